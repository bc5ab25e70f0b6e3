//! The bowl's principal directions and their curvatures: the eigenvectors and eigenvalues of H.

use super::{dot, finite};
use nalgebra::DMatrix;

/// A direction in which descent moves independently of all others.
pub struct Mode {
    /// An eigenvalue λ of H = XᵀX / n.
    pub curvature: f64,
    /// Its unit eigenvector, among the parameters.
    pub direction: Vec<f64>,
    /// The unit vector that picks this mode's part out of the residual.
    pub(super) residual: Vec<f64>,
}

pub struct Spectrum {
    /// The modes that curve at all, steepest first.
    pub modes: Vec<Mode>,
    /// Some direction has no curvature.
    pub flat: bool,
}

impl Spectrum {
    /// The singular value decomposition of `columns`, by one-sided Jacobi rotations.
    ///
    /// The usual methods find small singular values only to within the rounding of the largest, which
    /// leaves no digit of λmin for an unscaled cubic. Rotating rows never mixes two terms' scales.
    pub(super) fn of(columns: &DMatrix<f64>) -> Self {
        let (rank, parameters) = columns.shape();
        // Each row carries a row of the identity, which records the rotations.
        let row = |at| {
            (0..parameters)
                .map(move |column| columns[(at, column)])
                .chain((0..rank).map(move |i| f64::from(i == at)))
        };
        let mut rows: Vec<Vec<f64>> = (0..rank).map(|at| row(at).collect()).collect();
        for _sweep in 0..60 {
            let mut settled = true;
            for second in 1..rank {
                let (before, after) = rows.split_at_mut(second);
                for first in before {
                    settled &= !rotate(first, &mut after[0], parameters);
                }
            }
            if settled {
                break;
            }
        }
        let mut modes: Vec<Mode> = Vec::new();
        for mut direction in rows {
            let residual = direction.split_off(parameters);
            let curvature = dot(&direction, &direction).max(f64::MIN_POSITIVE);
            direction.iter_mut().for_each(|part| *part /= curvature.sqrt());
            modes.insert(
                modes.partition_point(|mode| mode.curvature >= curvature),
                Mode { curvature, direction, residual },
            );
        }
        Self { modes, flat: rank < parameters }
    }

    /// λmax.
    pub fn steepest(&self) -> Option<f64> {
        self.modes.first().map(|mode| mode.curvature)
    }

    /// The least curvature that is not 0.
    pub fn gentlest(&self) -> Option<f64> {
        self.modes.last().map(|mode| mode.curvature)
    }

    /// λmax / λmin.
    pub fn condition(&self) -> Option<f64> {
        self.spread().filter(|_| !self.flat)
    }

    /// The condition among the directions that curve: the one that sets descent's pace.
    pub fn spread(&self) -> Option<f64> {
        finite(self.steepest()? / self.gentlest()?)
    }
}

/// Rotates two rows so that their first `length` entries are orthogonal; false if they already were.
fn rotate(first: &mut [f64], second: &mut [f64], length: usize) -> bool {
    let (a, b) = (&first[..length], &second[..length]);
    let (aa, bb, ab) = (dot(a, a), dot(b, b), dot(a, b));
    if ab.abs() <= 1e-15 * aa.sqrt() * bb.sqrt() {
        return false;
    }
    let half = (bb - aa) / 2.0;
    let tangent = ab / (half + libm::hypot(half, ab).copysign(half));
    let cosine = 1.0 / (1.0 + tangent * tangent).sqrt();
    for (a, b) in first.iter_mut().zip(second) {
        (*a, *b) = (cosine * (*a - tangent * *b), cosine * (*b + tangent * *a));
    }
    true
}
