//! A run: every step of descent, stored so that seeking is indexing.

use super::batches::{Batches, Batching};
use super::optimizer::{Optimizer, Stepper};
use crate::model::{Lanes, Loss, Problem, Rows};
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
        self.rate / (1.0 + self.decay * step as f64)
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
        let mut run = Self {
            thetas: Vec::with_capacity(states * parameters),
            excess: Vec::with_capacity(states),
            batch_mse: Vec::with_capacity(if plan.batching.is_some() { states } else { 0 }),
            overflowed: false,
            plan,
        };
        for block in blocks(states, cost) {
            pace.rest(Stage::Descending, block.start, states).await;
            walk.take(block, problem, rows, &mut run);
            if run.overflowed {
                break;
            }
        }
        run
    }

    pub fn last(&self) -> usize {
        self.excess.len().saturating_sub(1)
    }

    pub fn theta(&self, step: usize) -> &[f64] {
        let parameters = self.plan.start.len();
        &self.thetas[step * parameters..][..parameters]
    }

    /// The rows read in the first `steps` steps, out of `rows` in all.
    pub fn touched(&self, steps: usize, rows: usize) -> f64 {
        self.plan.batching.map_or(steps as f64 * rows as f64, |batching| batching.touched(steps))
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
    fn take(&mut self, steps: std::ops::Range<usize>, problem: &Problem, rows: &Rows, run: &mut Run) {
        let Self { theta, gradient, stepper, batches } = self;
        let (parameters, count, negligible) = (problem.parameters(), problem.count(), problem.negligible());
        let (loss, floor) = (run.plan.loss, problem.best.mse);
        let from = run.thetas.len();
        run.thetas.resize(from + steps.len() * parameters, 0.0);
        for (step, kept) in steps.zip(run.thetas[from..].chunks_exact_mut(parameters)) {
            let (excess, gain) = match batches {
                None => {
                    let excess = problem.full_gradient(rows, theta, gradient);
                    (excess, loss.gain(floor + excess, count, negligible))
                }
                Some(batches) => {
                    let excess = problem.full_excess(rows, theta, gradient);
                    let batch = batches.draw();
                    let share = 1.0 / batch.len() as f64;
                    let mse = problem.batch_gradient(rows, batch, theta, gradient) * share;
                    run.batch_mse.push(mse);
                    (excess, loss.gain(mse, batch.len(), negligible) * share)
                }
            };
            // A parameter that is not finite spoils the loss too, so this one test covers both.
            if !(excess.is_finite() && loss.value(floor + excess.abs(), count).is_finite()) {
                run.overflowed = true;
                break;
            }
            run.excess.push(excess);
            let theta = &mut theta.numbers_mut()[..parameters];
            // Indexing keeps this a short loop; as a call to copy memory it would cost more than the step.
            for (kept, part) in kept.iter_mut().zip(&*theta) {
                *kept = part + 0.0;
            }
            stepper.step(theta, gradient.numbers(), gain, run.plan.rate_at(step));
        }
        run.thetas.truncate(run.excess.len() * parameters);
        run.batch_mse.truncate(run.excess.len());
    }
}
