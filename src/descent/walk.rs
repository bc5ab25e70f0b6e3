//! The loop of descent.

use super::batches::Batches;
use super::optimizer::{Optimizer, Stepper};
use super::run::{Plan, Run};
use crate::model::{Lanes, Problem, Rows};
use std::ops::Range;

/// Steps are made this many at a time, in buffers that stay in the cache, and then added to the run.
const STRIDE: usize = 256;

/// The state that descent carries from one step to the next.
pub(super) struct Walk<'a> {
    problem: &'a Problem,
    rows: &'a Rows,
    theta: Lanes,
    gradient: Lanes,
    pub stepper: Stepper,
    batches: Option<Batches>,
}

impl<'a> Walk<'a> {
    pub fn new(plan: &Plan, problem: &'a Problem, rows: &'a Rows) -> Self {
        Self {
            problem,
            rows,
            theta: rows.extend(&plan.start),
            gradient: rows.extend(&[]),
            stepper: Stepper::new(plan.optimizer, plan.momentum, problem.parameters()),
            batches: plan.batching.map(|batching| Batches::from_epoch(batching, 0)),
        }
    }

    /// Makes the `steps`, and adds them to the run, which ends at its last step with a finite loss.
    pub fn take(&mut self, steps: Range<usize>, run: &mut Run) {
        let (problem, parameters) = (self.problem, self.problem.parameters());
        let (mut thetas, mut excess, mut mse) =
            (vec![0.0; STRIDE * parameters], [0.0; STRIDE], [0.0; STRIDE]);
        // A parameter that is not finite spoils the loss too, so one test covers both.
        let most = f64::MAX / run.plan.loss.value(1.0, problem.count()).max(1.0) - problem.best.mse;
        for from in steps.clone().step_by(STRIDE) {
            let count = STRIDE.min(steps.end - from);
            let (thetas, excess) = (&mut thetas[..count * parameters], &mut excess[..count]);
            if self.batches.is_some() {
                self.in_batches(&run.plan, from, thetas, &mut mse[..count]);
                problem.full_excesses(self.rows, thetas, excess);
            } else {
                self.in_full(&run.plan, from, thetas, excess);
            }
            let mut kept = 0;
            while kept < count && excess[kept].abs() <= most {
                kept += 1;
            }
            run.thetas.extend_from_slice(&thetas[..kept * parameters]);
            run.excess.extend_from_slice(&excess[..kept]);
            run.batch_mse.extend_from_slice(&mse[..if self.batches.is_some() { kept } else { 0 }]);
            run.overflowed = kept < count;
            if run.overflowed {
                return;
            }
        }
    }

    #[inline(never)]
    fn in_full(&mut self, plan: &Plan, from: usize, thetas: &mut [f64], excess: &mut [f64]) {
        let Self { problem, rows, theta, gradient, stepper, .. } = self;
        let (count, negligible) = (problem.count(), problem.negligible());
        let mut history = thetas.chunks_exact_mut(problem.parameters());
        for at in 0..excess.len() {
            let Some(before) = history.next() else { return };
            excess[at] = problem.full_gradient(rows, theta, gradient);
            let gain = plan.loss.gain(problem.best.mse + excess[at], count, negligible);
            stepper.step(theta, gradient, gain, plan.rate_at(from + at), before);
        }
    }

    #[inline(never)]
    fn in_batches(&mut self, plan: &Plan, from: usize, thetas: &mut [f64], mse: &mut [f64]) {
        let (Self { problem, rows, theta, gradient, stepper, batches: Some(batches) }, Some(batching)) =
            (self, plan.batching)
        else {
            return;
        };
        let (loss, negligible) = (plan.loss, problem.negligible());
        let single = batching.size == 1 && plan.optimizer == Optimizer::Gd && problem.linear().is_some();
        let (mut history, mut at) = (thetas.chunks_exact_mut(problem.parameters()), 0);
        while at < mse.len() {
            let drawn = batches.draw(mse.len() - at);
            if single {
                for &row in drawn {
                    let (Some(before), rate) = (history.next(), plan.rate_at(from + at)) else { return };
                    mse[at] = rows.descend_one(
                        row,
                        theta,
                        before,
                        #[inline(always)]
                        |r| -rate * loss.gain(r * r, 1, negligible) * r,
                    );
                    at += 1;
                }
                continue;
            }
            for batch in drawn.chunks(batching.size) {
                let (Some(before), share) = (history.next(), 1.0 / batch.len() as f64) else { return };
                mse[at] = problem.batch_gradient(rows, batch, theta, gradient) * share;
                let gain = loss.gain(mse[at], batch.len(), negligible) * share;
                stepper.step(theta, gradient, gain, plan.rate_at(from + at), before);
                at += 1;
            }
        }
    }
}
