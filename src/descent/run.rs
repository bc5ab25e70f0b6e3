//! A run: every step of descent, stored so that seeking is indexing.

use super::batches::{Batches, Batching};
use super::optimizer::{Memory, Optimizer, REMEMBERED, Stepper};
use crate::model::{Lanes, Loss, Problem, Rows};
use crate::pace::{Pace, Stage, blocks};
use std::ops::Range;

/// All that decides a run on a given problem.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub loss: Loss,
    pub optimizer: Optimizer,
    pub momentum: f64,
    pub rate: f64,
    pub decay: f64,
    /// `None` is the full batch.
    pub batching: Option<Batching>,
    pub steps: usize,
    pub start: Vec<f64>,
}

impl Plan {
    /// α at update `step`.
    #[inline(always)]
    pub fn rate_at(&self, step: usize) -> f64 {
        if self.decay == 0.0 { self.rate } else { self.rate / (1.0 + self.decay * step as f64) }
    }
}

pub struct Run {
    pub plan: Plan,
    /// θ at each step, one after another.
    pub thetas: Vec<f64>,
    /// The MSE above its minimum at each step, over all rows.
    pub excess: Vec<f64>,
    /// With mini-batches, the MSE of the batch that leads on from each step.
    pub batch_mse: Vec<f64>,
    /// The run ended early, at its last step with finite numbers.
    pub overflowed: bool,
    memories: Vec<Memory>,
}

impl Run {
    /// `rows` may be empty for a full-batch run of a linear model.
    pub async fn descend(problem: &Problem, rows: &Rows, plan: Plan, pace: &Pace) -> Self {
        let (parameters, states) = (problem.parameters(), plan.steps + 1);
        let whole = if problem.linear().is_some() { parameters * parameters } else { 40 * problem.count() };
        let cost = 20 + whole + plan.batching.map_or(0, |batching| batching.size * (4 + 2 * parameters));
        let mut walk = Walk {
            theta: rows.extend(&plan.start),
            gradient: rows.extend(&[]),
            stepper: Stepper::new(plan.optimizer, plan.momentum, parameters),
            batches: plan.batching.map(|batching| Batches::from_epoch(batching, 0)),
        };
        let batch_states = if plan.batching.is_some() { states } else { 0 };
        let mut run = Self {
            thetas: Vec::with_capacity(states * parameters),
            excess: Vec::with_capacity(states),
            batch_mse: Vec::with_capacity(batch_states),
            overflowed: false,
            memories: Vec::new(),
            plan,
        };
        for block in blocks(states, cost) {
            pace.rest(Stage::Descending, block.start, states).await;
            extend_with_zeros(&mut run.thetas, block.end * parameters);
            extend_with_zeros(&mut run.excess, block.end);
            extend_with_zeros(&mut run.batch_mse, block.end.min(batch_states));
            walk.take(block, problem, rows, &mut run);
            if run.overflowed {
                break;
            }
        }
        run.memories = walk.stepper.history;
        run
    }

    pub fn last(&self) -> usize {
        self.excess.len().saturating_sub(1)
    }

    pub fn theta(&self, step: usize) -> &[f64] {
        let parameters = self.plan.start.len();
        &self.thetas[step * parameters..][..parameters]
    }

    /// What the optimizer remembers of the first few parameters as it leaves `step`. Plain descent remembers nothing.
    pub fn memory(&self, step: usize) -> &[Memory] {
        let count = self.plan.start.len().min(REMEMBERED);
        self.memories.get(step * count..(step + 1) * count).unwrap_or_default()
    }

    /// The rows read in the first `steps` steps, out of `rows` in all.
    pub fn touched(&self, steps: usize, rows: usize) -> f64 {
        self.plan.batching.map_or(steps as f64 * rows as f64, |batching| batching.touched(steps))
    }
}

/// Copies from a block of zeros, since `resize` writes one number at a time in a build optimised for size.
fn extend_with_zeros(values: &mut Vec<f64>, length: usize) {
    let from = values.len();
    values.resize(length.min(from + 8), 0.0);
    while values.len() < length {
        values.extend_from_within(from..from + (values.len() - from).min(length - values.len()));
    }
}

/// The state that descent carries from one step to the next.
struct Walk {
    theta: Lanes,
    gradient: Lanes,
    stepper: Stepper,
    batches: Option<Batches>,
}

impl Walk {
    /// Makes the `steps`, and adds them to the run.
    #[inline(never)]
    fn take(&mut self, steps: Range<usize>, problem: &Problem, rows: &Rows, run: &mut Run) {
        let Self { theta, gradient, stepper, batches } = self;
        let Run { plan, thetas, excess, batch_mse, overflowed, .. } = run;
        let (parameters, count, negligible) = (problem.parameters(), problem.count(), problem.negligible());
        let (loss, floor, from) = (plan.loss, problem.best.mse, steps.start);
        let (thetas, excess) =
            (&mut thetas[from * parameters..steps.end * parameters], &mut excess[steps.clone()]);
        let history = steps.clone().zip(thetas.chunks_exact_mut(parameters));
        if let Some(batches) = batches {
            for ((step, before), mse) in history.zip(&mut batch_mse[steps]) {
                let batch = batches.draw();
                let share = 1.0 / batch.len() as f64;
                *mse = problem.batch_gradient(rows, batch, theta, gradient) * share;
                stepper.step(
                    theta,
                    gradient,
                    loss.gain(*mse, batch.len(), negligible) * share,
                    plan.rate_at(step),
                    before,
                );
            }
            problem.full_excesses(rows, thetas, excess);
        } else {
            for ((step, before), excess) in history.zip(&mut *excess) {
                *excess = problem.full_gradient(rows, theta, gradient);
                stepper.step(
                    theta,
                    gradient,
                    loss.gain(floor + *excess, count, negligible),
                    plan.rate_at(step),
                    before,
                );
            }
        }
        // A parameter that is not finite spoils the loss too, so this one test covers both.
        let most = f64::MAX / loss.value(1.0, count).max(1.0) - floor;
        if let Some(at) = excess.iter().position(|excess| !(..=most).contains(&excess.abs())) {
            *overflowed = true;
            run.thetas.truncate((from + at) * parameters);
            run.excess.truncate(from + at);
            run.batch_mse.truncate(from + at);
        }
    }
}
