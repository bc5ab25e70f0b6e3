//! The least-squares problem in standardised coordinates, from which every scaling follows.

use super::design::Design;
use super::dot;
use super::scaling::{Mixing, Scaling, Transform, times};
use nalgebra::DMatrix;

/// A term is collinear if it brings the least singular value under this.
const COLLINEAR: f64 = 1e-13;

/// For standardised parameters β, the mean squared error is ‖columns·β − target‖² + floor.
pub struct Basis {
    pub transform: Transform,
    /// The parameters whose columns are independent of those before them.
    pub independent: Vec<usize>,
    /// One row for each independent column.
    pub columns: DMatrix<f64>,
    pub target: Vec<f64>,
    pub floor: f64,
    /// The inverse of the independent columns, with rows of zeros for the rest.
    inverse: DMatrix<f64>,
}

impl Basis {
    pub fn new(design: &Design, factor: &DMatrix<f64>, intercept: bool) -> Self {
        let lead = usize::from(intercept);
        let transform = Transform::new(Scaling::Standard, design, lead, intercept);
        let (size, parameters) = (factor.nrows(), transform.parameters());
        // The last column is y.
        let all = matrix(size, parameters + 1, &|row, column| match column.checked_sub(lead) {
            None => factor[(row, 0)],
            Some(_) if column == parameters => factor[(row, size - 1)] + design.y.mean * factor[(row, 0)],
            Some(term) => {
                let summary = design.summaries[term];
                let offset = summary.mean - transform.shifts[term];
                (factor[(row, term + 1)] * summary.deviation + factor[(row, 0)] * offset)
                    / transform.divisors[term]
            }
        });
        // Rounding is relative to a column's uncentred size, so that is the scale on which to judge rank.
        let weight = |column: usize| match column.checked_sub(lead) {
            Some(term) => {
                transform.divisors[term] / design.summaries[term].root_mean_square().max(f64::MIN_POSITIVE)
            }
            None => 1.0,
        };
        let independent =
            independent(&matrix(size, parameters, &|row, column| all[(row, column)] * weight(column)));

        let rank = independent.len();
        let rest = (0..=parameters).filter(|column| !independent.contains(column));
        let order: Vec<usize> = independent.iter().copied().chain(rest).collect();
        let triangle = triangular(&all, &order);
        let mut columns = DMatrix::zeros(rank, parameters);
        for (at, &column) in order[..parameters].iter().enumerate() {
            // A column is made of those before it; what it has of later ones is rounding.
            for row in (0..rank).filter(|&row| independent[row] <= column) {
                columns[(row, column)] = triangle[(row, at)];
            }
        }
        let (target, residual) = triangle.as_slice()[parameters * triangle.nrows()..].split_at(rank);
        let square = invert(&triangle, rank);
        let inverse = matrix(parameters, rank, &|parameter, column| {
            independent.iter().position(|&index| index == parameter).map_or(0.0, |row| square[(row, column)])
        });
        Self {
            transform,
            independent,
            columns,
            target: target.to_vec(),
            floor: dot(residual, residual),
            inverse,
        }
    }

    /// The parameters, zero for collinear terms, whose fit in this basis is `fit`.
    pub fn solve(&self, fit: &[f64]) -> Vec<f64> {
        // Back substitution keeps more digits than multiplying by the inverse.
        let mut beta = vec![0.0; self.columns.ncols()];
        for (row, &own) in self.independent.iter().enumerate().rev() {
            let later: f64 =
                (own + 1..beta.len()).map(|column| self.columns[(row, column)] * beta[column]).sum();
            beta[own] = (fit[row] - later) / self.columns[(row, own)];
        }
        beta
    }

    pub fn collinear(&self) -> impl Iterator<Item = usize> {
        (0..self.columns.ncols()).filter(|column| !self.independent.contains(column))
    }

    pub fn column(&self, parameter: usize) -> &[f64] {
        &self.columns.as_slice()[parameter * self.target.len()..][..self.target.len()]
    }

    /// X's columns under `transform`, in this basis.
    pub fn columns_under(&self, transform: &Transform) -> DMatrix<f64> {
        let (rank, parameters) = self.columns.shape();
        if transform.mixing.is_some() {
            return matrix(rank, parameters, &|row, column| f64::from(self.independent[row] == column));
        }
        let fit = |column| {
            let unit: Vec<f64> = (0..parameters).map(|index| f64::from(index == column)).collect();
            times(&self.columns, &transform.carry(&unit, &self.transform))
        };
        DMatrix::from_vec(rank, parameters, (0..parameters).flat_map(fit).collect())
    }

    pub fn whitening(&self) -> Transform {
        let size = self.columns.ncols();
        let slot = |parameter| self.independent.iter().position(|&index| index == parameter);
        let mix = matrix(size, size, &|row, column| slot(column).map_or(0.0, |at| self.inverse[(row, at)]));
        let unmix = matrix(size, size, &|row, column| slot(row).map_or(0.0, |at| self.columns[(at, column)]));
        Transform { mixing: Some(Mixing { mix, unmix }), ..self.transform.clone() }
    }
}

pub(super) fn matrix(rows: usize, columns: usize, entry: &dyn Fn(usize, usize) -> f64) -> DMatrix<f64> {
    DMatrix::from_fn(rows, columns, entry)
}

/// R of the QR decomposition of the chosen columns, with a diagonal that is never negative.
pub(super) fn triangular(of: &DMatrix<f64>, columns: &[usize]) -> DMatrix<f64> {
    matrix(of.nrows(), columns.len(), &|row, at| of[(row, columns[at])]).qr().unpack_r()
}

/// The inverse of a triangle's leading block; infinite if it has none.
fn invert(triangle: &DMatrix<f64>, size: usize) -> DMatrix<f64> {
    let mut inverse = matrix(size, size, &|row, column| f64::from(row == column));
    if !matrix(size, size, &|row, column| triangle[(row, column)]).solve_upper_triangular_mut(&mut inverse) {
        inverse.fill(f64::INFINITY);
    }
    inverse
}

/// Takes columns in order, and keeps each that leaves the least singular value above `COLLINEAR`.
fn independent(columns: &DMatrix<f64>) -> Vec<usize> {
    let mut kept = Vec::new();
    for column in 0..columns.ncols() {
        kept.push(column);
        // Near the threshold, 1 / σmin is all but the whole of the inverse's Frobenius norm.
        let inverse = invert(&triangular(columns, &kept), kept.len());
        let independent = dot(inverse.as_slice(), inverse.as_slice()).sqrt() < 1.0 / COLLINEAR;
        if !independent {
            kept.pop();
        }
    }
    kept
}
