//! Feature scaling, as a change of coordinates.

use super::design::Design;
use super::dot;
use crate::keyword::keywords;
use nalgebra::DMatrix;

keywords! {
    pub enum Scaling {
        None = "none",
        Center = "center",
        Standard = "standard",
        StandardSample = "standard-sample",
        Range = "range",
        MinMax = "minmax",
        Whiten = "whiten",
    }
}

/// Each term becomes (x − shift) / divisor; whitening then mixes the terms.
#[derive(Clone)]
pub struct Transform {
    /// How many parameters come before the terms' own: 1 for an intercept, else 0.
    pub lead: usize,
    pub shifts: Vec<f64>,
    pub divisors: Vec<f64>,
    pub mixing: Option<Mixing>,
}

/// A whitened row is the standardised row times `mix`; `unmix` carries parameters the other way.
#[derive(Clone)]
pub struct Mixing {
    pub mix: DMatrix<f64>,
    pub unmix: DMatrix<f64>,
}

impl Transform {
    /// `centred` is false for a model with no intercept, where subtracting anything would add one.
    pub(super) fn new(scaling: Scaling, design: &Design, lead: usize, centred: bool) -> Self {
        let count = design.rows.len() as f64;
        let of_term = |term: &super::Summary| {
            let (deviation, range) = if centred {
                (term.deviation, term.max - term.min)
            } else {
                (term.root_mean_square(), term.largest())
            };
            let (shift, divisor) = match scaling {
                Scaling::None => (0.0, 1.0),
                Scaling::Center => (term.mean, 1.0),
                Scaling::Standard | Scaling::Whiten => (term.mean, deviation),
                Scaling::StandardSample => (term.mean, deviation * (count / (count - 1.0)).sqrt()),
                Scaling::Range => (term.mean, range),
                Scaling::MinMax => (term.min, range),
            };
            (if centred { shift } else { 0.0 }, if term.is_constant() { 1.0 } else { divisor })
        };
        let (shifts, divisors) = design.summaries.iter().map(of_term).unzip();
        Self { lead, shifts, divisors, mixing: None }
    }

    pub fn parameters(&self) -> usize {
        self.lead + self.shifts.len()
    }

    /// The data's own units.
    pub fn raw(&self) -> Self {
        let terms = self.shifts.len();
        Self { lead: self.lead, shifts: vec![0.0; terms], divisors: vec![1.0; terms], mixing: None }
    }

    /// The parameters that give the same model as `theta` in the coordinates of `to`.
    pub fn carry(&self, theta: &[f64], to: &Self) -> Vec<f64> {
        let mut theta =
            self.mixing.as_ref().map_or_else(|| theta.to_vec(), |mixing| times(&mixing.mix, theta));
        for term in 0..self.shifts.len() {
            let slope = theta[self.lead + term] / self.divisors[term];
            theta[self.lead + term] = slope * to.divisors[term];
            if self.lead == 1 {
                theta[0] += slope * (to.shifts[term] - self.shifts[term]);
            }
        }
        to.mixing.as_ref().map_or(theta.clone(), |mixing| times(&mixing.unmix, &theta))
    }

    /// Turns `row`, which holds a leading 1 if there is an intercept and then the terms, into a row of X.
    pub fn scale(&self, row: &mut [f64]) {
        for ((value, shift), divisor) in row[self.lead..].iter_mut().zip(&self.shifts).zip(&self.divisors) {
            *value = (*value - shift) / divisor;
        }
        if let Some(Mixing { mix, .. }) = &self.mixing {
            // `mix` is upper triangular, so working from the end reads only unmixed values.
            for (index, column) in mix.as_slice().chunks_exact(mix.nrows()).enumerate().skip(self.lead).rev()
            {
                row[index] = dot(&row[..=index], column);
            }
        }
    }
}

pub(super) fn times(matrix: &DMatrix<f64>, vector: &[f64]) -> Vec<f64> {
    let entry = |row| vector.iter().enumerate().map(|(column, value)| matrix[(row, column)] * value).sum();
    (0..matrix.nrows()).map(entry).collect()
}
