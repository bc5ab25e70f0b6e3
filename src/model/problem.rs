//! What descent is asked to minimise: a model, under one scaling.

use super::design::Design;
use super::linear::Linear;
use super::rows::{Lanes, Rows};
use super::scaling::{Scaling, Transform};
use super::sine::{self, Sine};
use super::{Loss, dot};
use crate::pace::{Pace, Stage, blocks};
use std::rc::Rc;

pub enum Shape {
    Linear(Linear),
    Sine(Rc<Sine>),
}

pub struct Best {
    pub theta: Vec<f64>,
    pub coefficients: Vec<f64>,
    pub mse: f64,
}

pub struct Problem {
    pub design: Rc<Design>,
    pub scaling: Scaling,
    pub transform: Transform,
    pub shape: Shape,
    pub best: Best,
}

impl Problem {
    pub fn parameters(&self) -> usize {
        self.transform.parameters()
    }

    pub fn count(&self) -> usize {
        self.design.rows.len()
    }

    pub fn linear(&self) -> Option<&Linear> {
        match &self.shape {
            Shape::Linear(linear) => Some(linear),
            Shape::Sine(_) => None,
        }
    }

    /// An MSE up to this is rounding, and counts as 0.
    pub fn negligible(&self) -> f64 {
        (1e-12 * self.design.y.root_mean_square()).powi(2)
    }

    /// The chosen loss, from the MSE above its minimum.
    pub fn loss(&self, loss: Loss, excess: f64) -> f64 {
        loss.value((self.best.mse + excess).max(0.0), self.count())
    }

    pub fn coefficients(&self, theta: &[f64]) -> Vec<f64> {
        self.transform.carry(theta, &self.transform.raw())
    }

    pub fn theta(&self, coefficients: &[f64]) -> Vec<f64> {
        self.transform.raw().carry(coefficients, &self.transform)
    }

    /// The row of X for these values of the terms.
    pub fn scaled(&self, terms: &mut dyn Iterator<Item = f64>) -> Vec<f64> {
        let mut row = vec![1.0; self.transform.lead];
        row.extend(terms);
        self.transform.scale(&mut row);
        row
    }

    /// The row of X for one of the rows in use.
    pub fn row(&self, index: usize) -> Vec<f64> {
        self.scaled(&mut self.design.terms.iter().map(|term| self.design.value(term, index)))
    }

    /// The prediction for a row of X.
    pub fn predict(&self, theta: &[f64], row: &[f64]) -> f64 {
        match self.shape {
            Shape::Linear(_) => dot(theta, row),
            Shape::Sine(_) => theta[0] * libm::sin(theta[1] * row[1]),
        }
    }

    /// The MSE above its minimum at any θ. For the sine model on many rows it is a close estimate.
    pub fn excess(&self, theta: &[f64]) -> f64 {
        match &self.shape {
            Shape::Linear(linear) => {
                let mut excess = [0.0];
                linear.summary.triangle_squares(theta, &mut excess);
                excess[0]
            }
            Shape::Sine(sine) => {
                let parabola = sine.parabola(theta[1] / self.transform.divisors[0]);
                parabola.weight * (theta[0] - parabola.a).powi(2) + parabola.lowest - self.best.mse
            }
        }
    }

    /// Every row of X with its y, which mini-batches and the sine model need.
    pub async fn rows(&self, pace: &Pace) -> Rows {
        let (Design { table, terms, target, .. }, parameters) = (&*self.design, self.parameters());
        let mut rows = Rows::with_capacity(parameters, self.count());
        let mixing = if self.transform.mixing.is_some() { parameters } else { 0 };
        for block in blocks(self.count(), parameters * (20 + mixing)) {
            pace.rest(Stage::Scaling, block.start, self.count()).await;
            let mut values = vec![0.0; block.len()];
            let mut fresh: Vec<&mut [f64]> = rows.grow(block.len()).collect();
            fresh.iter_mut().for_each(|row| row[0] = 1.0);
            for (index, term) in terms.iter().chain([target]).enumerate() {
                term.fill(table, &self.design.rows[block.clone()], &mut values);
                fresh
                    .iter_mut()
                    .zip(&values)
                    .for_each(|(row, value)| row[self.transform.lead + index] = *value);
            }
            fresh.iter_mut().for_each(|row| self.transform.scale(row));
        }
        rows
    }

    /// Writes Xᵀr / n over all rows, and returns the MSE above its minimum. A linear model ignores `rows`.
    #[inline(always)]
    pub fn full_gradient(&self, rows: &Rows, theta: &Lanes, gradient: &mut Lanes) -> f64 {
        match &self.shape {
            Shape::Linear(linear) => linear.gradient(theta, gradient),
            Shape::Sine(_) => {
                let (count, gradient) = (self.count() as f64, gradient.numbers_mut());
                let squares = sine::gradient(rows, &mut (0..count as u32), theta.numbers(), gradient);
                gradient.iter_mut().for_each(|part| *part /= count);
                squares / count - self.best.mse
            }
        }
    }

    /// The same MSE alone, for each θ in `thetas`.
    pub fn full_excesses(&self, rows: &Rows, thetas: &[f64], out: &mut [f64]) {
        if let Shape::Linear(linear) = &self.shape {
            return linear.summary.triangle_squares(thetas, out);
        }
        let mut scratch = rows.extend(&[]);
        for (theta, out) in thetas.chunks_exact(self.parameters()).zip(out) {
            *out = self.full_gradient(rows, &rows.extend(theta), &mut scratch);
        }
    }

    /// Writes Xᵀr over a batch, and returns its ‖r‖².
    #[inline(always)]
    pub fn batch_gradient(&self, rows: &Rows, batch: &[u32], theta: &Lanes, gradient: &mut Lanes) -> f64 {
        match self.shape {
            Shape::Linear(_) => rows.gradient(batch, theta, gradient),
            Shape::Sine(_) => {
                sine::gradient(rows, &mut batch.iter().copied(), theta.numbers(), gradient.numbers_mut())
            }
        }
    }

    /// Stands in for `rows` where a full-batch linear run needs none.
    pub fn no_rows(&self) -> Rows {
        Rows::with_capacity(self.parameters(), 0)
    }
}
