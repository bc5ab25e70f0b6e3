//! One step with its intermediate values, so that it can be checked by hand.

use super::report::finites;
use super::trial::Trial;
use crate::model::finite;
use serde::Serialize;
use tsify::Tsify;

const ROWS_SHOWN: usize = 4;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Workings {
    /// The first rows of the batch.
    pub rows: Vec<WorkedRow>,
    /// The rows in the batch.
    pub count: usize,
    /// ‖r‖², the loss, Xᵀr and the gradient, all over the batch.
    pub squares: Option<f64>,
    pub loss: Option<f64>,
    pub sums: Vec<Option<f64>>,
    pub gradient: Vec<Option<f64>>,
    /// With mini-batches, the gradient over all rows.
    pub full_gradient: Option<Vec<Option<f64>>>,
    /// For the first few parameters, with an optimizer that has a memory.
    pub memory: Vec<WorkedMemory>,
    /// α at this step.
    pub rate: f64,
    /// θ at the next step, unless this is the last.
    pub next: Option<Vec<f64>>,
}

#[derive(Serialize, Tsify)]
pub struct WorkedRow {
    /// Its place in the table, counted from 1.
    pub number: u32,
    pub x: Vec<f64>,
    pub y: f64,
    pub prediction: Option<f64>,
    pub residual: Option<f64>,
}

/// The running sums before and after this step's gradient, and the d of θ ← θ − αd.
#[derive(Serialize, Tsify)]
pub struct WorkedMemory {
    pub v: [Option<f64>; 2],
    pub s: [Option<f64>; 2],
    pub d: Option<f64>,
}

impl Trial {
    pub fn workings(&self, step: usize) -> Workings {
        let step = step.min(self.run.last());
        let (problem, run, batch) = (&self.problem, &self.run, self.batch(step));
        let count = batch.as_ref().map_or(problem.count(), Vec::len);
        let rows = (0..count.min(ROWS_SHOWN)).map(|at| {
            let index = batch.as_ref().map_or(at, |batch| batch[at] as usize);
            let (x, y) = (problem.row(index), problem.design.value(&problem.design.target, index));
            let prediction = problem.predict(run.theta(step), &x);
            WorkedRow {
                number: problem.design.rows[index] + 1,
                x,
                y,
                prediction: finite(prediction),
                residual: finite(prediction - y),
            }
        });
        let (mse, gradient) = self.gradient(step, batch.as_deref());
        let gain = run.plan.loss.gain(mse, count, problem.negligible());
        let sums: Vec<f64> =
            gradient.iter().map(|part| if gain > 0.0 { part / gain * count as f64 } else { 0.0 }).collect();
        let fading = (libm::pow(0.9, step as f64 + 1.0), libm::pow(0.999, step as f64 + 1.0));
        let memory = run.memory(step).iter().zip(&gradient).map(|(&before, &g)| {
            let mut after = before;
            let d = finite(after.update(run.plan.optimizer, g, run.plan.momentum, fading));
            WorkedMemory { v: [before.v, after.v].map(finite), s: [before.s, after.s].map(finite), d }
        });
        Workings {
            memory: memory.collect(),
            rows: rows.collect(),
            count,
            squares: finite(mse * count as f64),
            loss: finite(run.plan.loss.value(mse, count)),
            sums: finites(&sums),
            gradient: finites(&gradient),
            full_gradient: batch.is_some().then(|| finites(&self.gradient(step, None).1)),
            rate: run.plan.rate_at(step),
            next: (step < run.last()).then(|| run.theta(step + 1).to_vec()),
        }
    }
}
