//! What became of a run.

use super::optimizer::Optimizer;
use super::run::Run;
use crate::keyword::keywords;
use crate::model::{Loss, Problem, Shape};

keywords! {
    pub enum Verdict {
        Converged = "converged",
        Slow = "slow",
        Noisy = "noisy",
        Oscillating = "oscillating",
        Diverged = "diverged",
        Stuck = "stuck",
    }
}

#[derive(Clone, Copy)]
pub struct Judgement {
    pub verdict: Verdict,
    pub converged_at: Option<usize>,
}

/// A run has converged once its MSE stays within this of the minimum.
pub fn tolerance(problem: &Problem) -> f64 {
    1e-6 * problem.design.yardstick()
}

impl Judgement {
    pub fn of(run: &Run, problem: &Problem, limit: Option<f64>) -> Self {
        let (plan, excess, last) = (&run.plan, &run.excess, run.last());
        let rmse = plan.loss == Loss::Rmse;
        let predictable =
            plan.batching.is_none() && plan.decay == 0.0 && (!rmse || plan.optimizer == Optimizer::Gd);
        let limit = limit.filter(|_| predictable);
        let mse = |step: usize| problem.best.mse + excess[step];
        let exploded = mse(last) > 1e6 * mse(0).max(problem.design.y.deviation.powi(2));
        let over = limit.is_some_and(|limit| plan.rate > limit * (1.0 + 1e-9));
        let tolerance = tolerance(problem);
        let settled = excess.iter().rposition(|&excess| excess > tolerance).map_or(0, |step| step + 1);

        let verdict = if !rmse && (run.overflowed || over || exploded) {
            Verdict::Diverged
        } else if !run.overflowed && settled <= last && 10 * (last - settled) >= last {
            Verdict::Converged
        } else if is_stuck(run, problem) {
            Verdict::Stuck
        } else if !run.overflowed
            && match limit {
                Some(limit) if plan.rate < limit * (1.0 - 1e-9) => true,
                // Exactly at the limit, the steepest direction never gains, whatever rounding and the others do.
                Some(_) if !over => false,
                _ => is_improving(excess),
            }
        {
            Verdict::Slow
        } else if plan.batching.is_some() {
            Verdict::Noisy
        } else {
            Verdict::Oscillating
        };
        Self { verdict, converged_at: (verdict == Verdict::Converged).then_some(settled) }
    }
}

/// The loss falls at each step of the last quarter, or averages under 0.9 of the quarter before.
fn is_improving(excess: &[f64]) -> bool {
    let quarter = ((excess.len() - 1) / 4).max(1);
    let Some(from) = excess.len().checked_sub(2 * quarter) else { return true };
    let (before, after) = excess[from..].split_at(quarter);
    let falling = excess[from + quarter - 1..].windows(2).all(|pair| pair[1] < pair[0]);
    falling || after.iter().sum::<f64>() < 0.9 * before.iter().sum::<f64>()
}

/// The run has come to rest, or only jitters, on the saddle or in a dip that is not the lowest.
fn is_stuck(run: &Run, problem: &Problem) -> bool {
    let Shape::Sine(sine) = &problem.shape else { return false };
    let (last, tolerance) = (run.last(), tolerance(problem));
    // The origin is in no dip, but its gradient is 0 in every batch, so no rate leaves it.
    if run.theta(last) == [0.0; 2] {
        return true;
    }
    let tail = last - last.div_ceil(10);
    let frequency = |step: usize| run.theta(step)[1] / problem.transform.divisors[0];
    let resting = match run.plan.batching {
        None => run.excess[tail..].iter().all(|excess| (excess - run.excess[last]).abs() <= tolerance),
        Some(_) => {
            !is_improving(&run.excess) && (frequency(tail) - frequency(last)).abs() < 2.0 * sine.radian
        }
    };
    // A run that hardly moves is at rest too, so it must also be near the bottom of its dip.
    resting && last > 0 && {
        let bottom = sine.parabola(sine.settle(frequency(last))).lowest - problem.best.mse;
        let near = run.plan.batching.is_some() || run.excess[last] - bottom < 1e4 * tolerance;
        near && bottom > 1e3 * tolerance
    }
}
