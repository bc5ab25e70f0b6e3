//! A run: every step of descent, stored so that seeking is indexing.

use super::batches::Batching;
use super::optimizer::{Memory, Optimizer, REMEMBERED};
use super::walk::Walk;
use crate::model::{Loss, Problem, Rows};
use crate::pace::{Pace, Stage, blocks};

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
        let mut walk = Walk::new(&plan, problem, rows);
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
            walk.take(block, &mut run);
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
