//! The statistics of one term over the rows in use.

use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Summary {
    pub min: f64,
    pub max: f64,
    pub mean: f64,
    /// Dividing by n.
    pub deviation: f64,
}

impl Summary {
    pub fn is_constant(&self) -> bool {
        self.min == self.max
    }

    pub fn root_mean_square(&self) -> f64 {
        (self.mean * self.mean + self.deviation * self.deviation).sqrt()
    }

    pub fn largest(&self) -> f64 {
        self.min.abs().max(self.max.abs())
    }
}

/// A summary built a block at a time, merged by the formula of Chan, Golub and LeVeque.
#[derive(Clone)]
pub(super) struct Tally {
    count: f64,
    min: f64,
    max: f64,
    mean: f64,
    squares: f64,
}

impl Tally {
    pub const EMPTY: Self =
        Self { count: 0.0, min: f64::INFINITY, max: f64::NEG_INFINITY, mean: 0.0, squares: 0.0 };

    pub fn add(&mut self, values: &[f64]) {
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let mut squares = 0.0;
        for &value in values {
            squares += (value - mean) * (value - mean);
            self.min = if value < self.min { value } else { self.min };
            self.max = if value > self.max { value } else { self.max };
        }
        let (gap, share) = (mean - self.mean, count / (self.count + count));
        self.squares += squares + gap * gap * self.count * share;
        self.mean += gap * share;
        self.count += count;
    }

    pub fn summary(&self) -> Summary {
        let Self { min, max, mean, .. } = *self;
        // The mean and deviation of 0.1, 0.1, 0.1 are not 0.1 and 0 in floating point.
        if min == max {
            return Summary { min, max, mean: min, deviation: 0.0 };
        }
        Summary { min, max, mean, deviation: (self.squares / self.count).sqrt() }
    }
}
