//! The stops and marks of the learning-rate slider.

use super::trial::Trial;
use crate::decimal::scaled;
use serde::Serialize;
use tsify::Tsify;

/// Round numbers, about evenly spread over a decade on a logarithmic scale.
const DECADE: [u8; 30] = [
    10, 11, 12, 13, 14, 15, 16, 17, 18, 20, 22, 24, 25, 27, 30, 32, 35, 37, 40, 43, 46, 50, 55, 60, 63, 66,
    70, 80, 85, 90,
];
const DECADES: i32 = 4;

#[derive(Serialize, Tsify)]
pub struct RateSlider {
    pub stops: Vec<f64>,
    /// Where the rate, its limit and the fastest rate lie along the slider, from 0 to 1.
    pub at: f64,
    pub limit: Option<Mark>,
    /// Left out where it would crowd the limit.
    pub fastest: Option<Mark>,
}

#[derive(Serialize, Tsify)]
pub struct Mark {
    pub rate: f64,
    pub at: f64,
}

impl RateSlider {
    /// The range depends on the problem and never on the rate, so it holds still while it is dragged.
    pub fn of(trial: &Trial) -> Self {
        let limit = trial.rates.limit.filter(|&limit| limit > 0.0);
        let anchor = limit.map_or(0.0, |limit| 2.0 * limit).max(if limit > Some(trial.auto_rate()) {
            0.0
        } else {
            4.0 * trial.auto_rate()
        });
        let top = libm::log10(anchor).floor().clamp(-300.0, 300.0) as i32 + 1;

        let decades =
            (top - DECADES..top).flat_map(|power| DECADE.map(|digits| scaled(digits.into(), power - 1)));
        let stops: Vec<f64> = decades.chain([scaled(1, top)]).collect();
        let place = |rate: f64| {
            let below = stops.partition_point(|&stop| stop <= rate).clamp(1, stops.len() - 1) - 1;
            let between = (rate - stops[below]) / (stops[below + 1] - stops[below]);
            (below as f64 + between.clamp(0.0, 1.0)) / (stops.len() - 1) as f64
        };
        let mark = |rate| Mark { rate, at: place(rate) };
        let fastest = trial.rates.fastest.filter(|&rate| limit.is_some_and(|limit| rate < 0.75 * limit));
        Self { at: place(trial.run.plan.rate), limit: limit.map(mark), fastest: fastest.map(mark), stops }
    }
}
