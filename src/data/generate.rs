//! Made-up data, each kind shaped to make one point.

use super::random::Random;
use super::table::{Column, Table, Values};
use crate::pace::{Pace, Stage, blocks};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Generator {
    /// y = 4 + 3x, for x from 0 to 2.
    Line,
    /// A price for land that keeps rising with its size, much as the square root does.
    Curve,
    /// A rising price for sizes from 1 to 1,000, whose powers span 1e3, 1e6 and 1e9.
    Powers,
    /// y = 20 + 2·x1 + 3·x2, for centred features with a chosen correlation and ratio of deviations.
    Pair,
    /// y = 2·sin(1.5x) + 1.3·sin(2.6x), for evenly spaced x from −4 to 4. The second wave makes a local minimum.
    Wave,
}

impl Generator {
    /// The settings that it takes notice of.
    pub fn settings(self) -> &'static [&'static str] {
        &["rows", "noise", "dataseed", "correlation", "ratio"][..if self == Self::Pair { 5 } else { 3 }]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub generator: Generator,
    pub rows: usize,
    /// A multiple of the generator's usual noise.
    pub noise: f64,
    pub seed: u32,
    pub correlation: f64,
    pub ratio: f64,
}

impl Recipe {
    /// The columns, with no rows.
    pub fn outline(&self) -> Table {
        let names: &[&str] = match self.generator {
            Generator::Line | Generator::Wave => &["x", "y"],
            Generator::Curve | Generator::Powers => &["size", "price"],
            Generator::Pair => &["x1", "x2", "y"],
        };
        let column = |name: &&str| Column { name: (*name).to_owned(), values: Values::Numbers(Vec::new()) };
        Table { columns: names.iter().map(column).collect(), rows: 0 }
    }

    pub async fn generate(&self, pace: &Pace) -> Table {
        let mut table = Table { rows: self.rows, ..self.outline() };
        let mut columns = vec![Vec::new(); table.columns.len()];
        // Batches take their streams from 0 up, so that data and order are never correlated.
        let mut random = Random::new(self.seed, 1 << 40);
        for block in blocks(self.rows, 100) {
            pace.rest(Stage::Generating, block.start, self.rows).await;
            for row in block {
                for (column, value) in columns.iter_mut().zip(self.row(row, &mut random)) {
                    column.push(value);
                }
            }
        }
        if let [first, second, y] = &mut columns[..] {
            self.shape_pair(first, second, y);
        }
        for (column, numbers) in table.columns.iter_mut().zip(columns) {
            column.values = Values::Numbers(numbers);
        }
        table
    }

    fn row(&self, row: usize, random: &mut Random) -> [f64; 3] {
        let noise = self.noise * random.normal();
        // The first two rows take the ends of the range, so that it is the same for every seed.
        let along = if row < 2 { row as f64 } else { random.uniform() };
        let between = |low: f64, high: f64| low + (high - low) * along;
        let (x, y): (f64, fn(f64, f64) -> f64) = match self.generator {
            Generator::Line => (between(0.0, 2.0), |x, noise| 4.0 + 3.0 * x + noise),
            // Most plots are small, which bends a quadratic down just past the largest.
            Generator::Curve => {
                (0.02 + 3.98 * along * along, |x, noise| 40.0 + 135.0 * x.sqrt() + 5.0 * x + 9.0 * noise)
            }
            Generator::Powers => (between(1.0, 1000.0), |x, noise| rising(x / 1000.0) + 12.0 * noise),
            Generator::Wave => (8.0 * (row as f64 + 0.5) / self.rows as f64 - 4.0, |x, noise| {
                2.0 * libm::sin(1.5 * x) + 1.3 * libm::sin(2.6 * x) + 0.25 * noise
            }),
            Generator::Pair => return [random.normal(), random.normal(), 2.0 * noise],
        };
        [x, y(x, noise), 0.0]
    }

    /// Gives the sample itself, not only its source, the chosen correlation and ratio.
    fn shape_pair(&self, first: &mut [f64], second: &mut [f64], y: &mut [f64]) {
        standardise(first);
        let shared = first.iter().zip(&*second).map(|(a, b)| a * b).sum::<f64>() / self.rows as f64;
        second.iter_mut().zip(&*first).for_each(|(b, a)| *b -= shared * a);
        standardise(second);
        let apart = (1.0 - self.correlation * self.correlation).sqrt();
        for ((a, b), y) in first.iter_mut().zip(second).zip(y) {
            *b = self.correlation * *a + apart * *b;
            *a *= self.ratio;
            *y += 20.0 + 2.0 * *a + 3.0 * *b;
        }
    }
}

/// A price for a size from 0 to 1: steep at first, then nearly level, and never falling.
fn rising(size: f64) -> f64 {
    80.0 + 260.0 * size / (size + 0.18) + 20.0 * size
}

fn standardise(values: &mut [f64]) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let deviation = (values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / count).sqrt();
    // One or two rows leave the second feature nothing of its own but rounding.
    let scale = if deviation > 1e-9 { 1.0 / deviation } else { 0.0 };
    values.iter_mut().for_each(|value| *value = (*value - mean) * scale);
}
