//! The model a·sin(b·x), whose loss is not convex.
//!
//! For a fixed b the loss is a parabola in a. So the search for the lowest point, and the contours,
//! need only a scan over b.

use super::design::Design;
use super::rows::Rows;
use crate::pace::{Pace, Stage, blocks};

/// Data with more rows is merged into this many intervals of x for scanning.
const BINS: usize = 400;
const SCAN: usize = 4000;

/// Rows at about the same x: their share of all rows, and the sums of x and y over n.
#[derive(Clone, Copy, Default)]
struct Bin {
    share: f64,
    x: f64,
    y: f64,
}

pub struct Sine {
    bins: Vec<Bin>,
    mean_square: f64,
    /// A change of b that turns the farthest row's phase by one radian.
    pub radian: f64,
}

/// The MSE at one b is `weight`·(a − `a`)² + `lowest`.
pub struct Parabola {
    pub a: f64,
    pub weight: f64,
    pub lowest: f64,
}

impl Parabola {
    /// From the means of sin²(bx), y·sin(bx) and y².
    fn new(weight: f64, cross: f64, mean_square: f64) -> Self {
        let a = if weight > 1e-200 { cross / weight } else { 0.0 };
        Self { a, weight, lowest: (mean_square - a * cross).max(0.0) }
    }
}

impl Sine {
    pub(super) async fn new(design: &Design, pace: &Pace) -> Self {
        let (count, x) = (design.rows.len(), design.summaries[0]);
        let mut bins = vec![Bin::default(); count.min(BINS)];
        for block in blocks(count, 50) {
            pace.rest(Stage::Solving, block.start, count).await;
            for row in block {
                let value = design.value(&design.terms[0], row);
                let interval = ((value - x.min) / (x.max - x.min) * BINS as f64) as usize;
                let bin = &mut bins[if count <= BINS { row } else { interval.min(BINS - 1) }];
                bin.share += 1.0 / count as f64;
                bin.x += value / count as f64;
                bin.y += design.value(&design.target, row) / count as f64;
            }
        }
        bins.retain(|bin| bin.share > 0.0);
        let radian = if x.largest() > 0.0 { 1.0 / x.largest() } else { 1.0 };
        Self { bins, mean_square: design.y.root_mean_square().powi(2), radian }
    }

    /// The loss along a, at a frequency `b` in the data's own units.
    pub fn parabola(&self, b: f64) -> Parabola {
        let (mut weight, mut cross) = (0.0, 0.0);
        for bin in &self.bins {
            let sine = libm::sin(b * bin.x / bin.share);
            weight += bin.share * sine * sine;
            cross += bin.y * sine;
        }
        Parabola::new(weight, cross, self.mean_square)
    }

    /// The frequency at the bottom of the dip that `b` is in.
    pub fn settle(&self, mut b: f64) -> f64 {
        let (mut stride, mut lowest) = (self.radian / 8.0, self.parabola(b).lowest);
        for _ in 0..200 {
            let tries = [b - stride, b + stride].map(|b| (b, self.parabola(b).lowest));
            match tries.into_iter().find(|&(_, loss)| loss < lowest) {
                Some(better) => (b, lowest) = better,
                None => stride /= 2.0,
            }
        }
        b
    }

    /// The lowest point found, up to about one wave for every four rows: a, b and the MSE.
    pub(super) async fn search(&self, design: &Design, pace: &Pace) -> [f64; 3] {
        let highest = self.radian * (self.bins.len() as f64 * 0.75).clamp(8.0, 150.0);
        let mut best = (f64::INFINITY, 0.0);
        for block in blocks(SCAN, 30 * self.bins.len()) {
            pace.rest(Stage::Solving, block.start, SCAN).await;
            for b in block.map(|index| highest * (index + 1) as f64 / SCAN as f64) {
                let lowest = self.parabola(b).lowest;
                best = if lowest < best.0 { (lowest, b) } else { best };
            }
        }
        // Towards b = 0 the wave becomes a straight line, with an amplitude that grows without end.
        let least = self.radian / 4.0;
        let b = self.settle(best.1).abs().max(least);
        polish(self.parabola(b).a, b, least, design, pace).await
    }
}

/// Gauss–Newton steps on every row, which remove what binning left.
async fn polish(mut a: f64, mut b: f64, least: f64, design: &Design, pace: &Pace) -> [f64; 3] {
    let count = design.rows.len();
    let mut best = [0.0, 0.0, design.y.root_mean_square().powi(2)];
    for _ in 0..4 {
        let [mut aa, mut ab, mut bb, mut ar, mut br, mut squares] = [0.0; 6];
        for block in blocks(count, 80) {
            pace.rest(Stage::Solving, block.start, count).await;
            for row in block {
                let (x, y) = (design.value(&design.terms[0], row), design.value(&design.target, row));
                let (residual, [by_a, by_b]) = slopes([a, b], x, y);
                (aa, ab, bb) = (aa + by_a * by_a, ab + by_a * by_b, bb + by_b * by_b);
                (ar, br, squares) =
                    (ar + by_a * residual, br + by_b * residual, squares + residual * residual);
            }
        }
        if squares / (count as f64) < best[2] && b >= least {
            best = [a, b, squares / count as f64];
        }
        let determinant = aa * bb - ab * ab;
        (a, b) = (a - (bb * ar - ab * br) / determinant, b - (aa * br - ab * ar) / determinant);
    }
    best
}

/// A row's residual, and its derivatives by a and b.
fn slopes([a, b]: [f64; 2], x: f64, y: f64) -> (f64, [f64; 2]) {
    let (sine, cosine) = libm::sincos(b * x);
    (a * sine - y, [sine, a * x * cosine])
}

/// Writes Σ r·∇h over the chosen rows, and returns ‖r‖².
pub(super) fn gradient(
    rows: &Rows,
    chosen: &mut dyn Iterator<Item = u32>,
    theta: &[f64],
    gradient: &mut [f64],
) -> f64 {
    let [mut by_a, mut by_b, mut squares] = [0.0; 3];
    for index in chosen {
        let (x, y) = rows.row(index as usize);
        let (residual, slope) = slopes([theta[0], theta[1]], x[1], y);
        (by_a, by_b, squares) =
            (by_a + residual * slope[0], by_b + residual * slope[1], squares + residual * residual);
    }
    (gradient[0], gradient[1]) = (by_a, by_b);
    squares
}
