//! Plain full-batch descent in closed form: each mode shrinks by 1 − αλ at every step.

use super::optimizer::Optimizer;
use super::run::Plan;
use super::verdict::tolerance;
use crate::model::{Linear, Loss, Problem};

pub struct Forecast<'a> {
    linear: &'a Linear,
    start: Vec<f64>,
    offsets: Vec<f64>,
    /// The rate that has the same effect on half the MSE.
    rate: f64,
    tolerance: f64,
}

impl<'a> Forecast<'a> {
    /// For half the MSE.
    pub fn new(problem: &'a Problem, start: &[f64], rate: f64) -> Option<Self> {
        let linear = problem.linear()?;
        Some(Self {
            linear,
            start: start.to_vec(),
            offsets: linear.offsets(start),
            rate,
            tolerance: tolerance(problem),
        })
    }

    /// `None` unless the plan has a closed form.
    pub fn of(problem: &'a Problem, plan: &Plan) -> Option<Self> {
        let plain = plan.optimizer == Optimizer::Gd && plan.decay == 0.0 && plan.batching.is_none();
        let rate = plan.rate * plan.loss.gain(1.0, problem.count(), 0.0);
        (plain && plan.loss != Loss::Rmse).then(|| Self::new(problem, &plan.start, rate))?
    }

    /// The same for the average of all the paths that mini-batches could take.
    pub fn on_average(problem: &'a Problem, plan: &Plan) -> Option<Self> {
        let gain = |rows| plan.loss.gain(1.0, rows, 0.0);
        let rate = plan.rate * gain(plan.batching?.size) / gain(problem.count());
        Self::of(problem, &Plan { rate, batching: None, ..plan.clone() })
    }

    /// ln |1 − αλ|, which must keep its digits when αλ is 1e-23.
    fn log_shrink(&self, curvature: f64) -> f64 {
        let pull = self.rate * curvature;
        libm::log1p(if pull < 1.0 { -pull } else { pull - 2.0 }).max(-800.0)
    }

    pub fn excess(&self, steps: f64) -> f64 {
        let modes = self.linear.spectrum.modes.iter().zip(&self.offsets);
        modes
            .map(|(mode, offset)| (offset * libm::exp(steps * self.log_shrink(mode.curvature))).powi(2))
            .sum()
    }

    /// θ after a whole number of steps.
    pub fn theta(&self, steps: f64) -> Vec<f64> {
        let mut theta = self.start.clone();
        for (mode, offset) in self.linear.spectrum.modes.iter().zip(&self.offsets) {
            let change = libm::expm1(steps * self.log_shrink(mode.curvature));
            let flipped = self.rate * mode.curvature > 1.0 && steps % 2.0 == 1.0;
            let distance = offset / mode.curvature.sqrt() * if flipped { -2.0 - change } else { change };
            theta.iter_mut().zip(&mode.direction).for_each(|(part, direction)| *part += distance * direction);
        }
        theta
    }

    /// The first step that counts as converged, if one does.
    pub fn steps_needed(&self) -> Option<f64> {
        let reached = |steps| self.excess(steps) <= self.tolerance;
        if reached(0.0) {
            return Some(0.0);
        }
        let mut enough = std::iter::successors(Some(1.0), |steps| Some(steps * 16.0))
            .take(250)
            .find(|&steps| reached(steps))?;
        let mut short = 0.0;
        for _ in 0..60 {
            let middle = ((short + enough) / 2.0_f64).ceil();
            if reached(middle) { enough = middle } else { short = middle }
        }
        Some(enough)
    }
}
