//! The learning rates that matter for a problem: its limit, its fastest, and the one that `auto` picks.

use super::optimizer::Optimizer;
use super::run::Plan;
use crate::decimal::round_to;
use crate::model::{Loss, Problem, Regression, Scaling, Shape, finite};

/// For full batches. Neither exists for the sine model or an adaptive optimizer.
#[derive(Clone, Copy, Default)]
pub struct Rates {
    pub limit: Option<f64>,
    /// Of plain descent.
    pub fastest: Option<f64>,
}

impl Rates {
    pub fn new(problem: &Problem, plan: &Plan) -> Self {
        let rates = || {
            let spectrum = &problem.linear()?.spectrum;
            let (steepest, gentlest) = (spectrum.steepest()?, spectrum.gentlest()?);
            let factor = plan.optimizer.limit_factor(plan.momentum)?;
            // Near the minimum, every loss is half the MSE times its gain there.
            let gain = plan.loss.gain(problem.best.mse, problem.count(), problem.negligible());
            let per_gain = |rate: f64| finite(if gain > 0.0 { rate / gain } else { 0.0 });
            let fastest = per_gain(2.0 / (steepest + gentlest))
                .filter(|&rate| rate > 0.0 && plan.optimizer == Optimizer::Gd);
            Some(Self { limit: per_gain(2.0 * factor / steepest), fastest })
        };
        rates().unwrap_or_default()
    }
}

/// A stable rate of two digits that makes an instructive run. It ignores the plan's own rate and start.
pub fn auto_rate(regression: &Regression, scaling: Scaling, plan: &Plan) -> f64 {
    let rate =
        |scaling, plan: &Plan| round_to(unrounded(regression.problem(scaling), plan).clamp(1e-300, 1e300), 2);
    if plan.batching.is_some() && matches!(scaling, Scaling::None | Scaling::Standard) {
        // Where the scaling toggle leaves the full batch's rate alone, it leaves every batch's alone.
        let full = Plan { batching: None, ..plan.clone() };
        if rate(Scaling::None, &full) == rate(Scaling::Standard, &full) {
            return rate(Scaling::None, plan).min(rate(Scaling::Standard, plan));
        }
    }
    rate(scaling, plan)
}

fn unrounded(problem: &Problem, plan: &Plan) -> f64 {
    let size = problem.design.y.root_mean_square();
    let size = if size > 0.0 { size } else { 1.0 };
    let (steepest, reach) = match &problem.shape {
        Shape::Linear(linear) => {
            // α·λmax of 0.5 halves the distance in a round bowl; 1.6 overshoots a valley's floor.
            let stretch =
                linear.spectrum.spread().map_or(1.0, |spread| libm::log10(spread / 1.5).clamp(0.0, 1.0));
            (linear.spectrum.steepest().unwrap_or(1.0), 0.5 + 1.1 * stretch)
        }
        Shape::Sine(_) => {
            let x = problem.design.summaries[0].root_mean_square() / problem.transform.divisors[0];
            ((problem.best.theta[0] * x).powi(2).max(1.0) / 2.0, 0.6)
        }
    };
    // An adaptive step is about α long in each parameter, whatever the loss.
    let stride = size / steepest.sqrt();
    let memory = match plan.optimizer {
        Optimizer::Gd => 1.0,
        Optimizer::Momentum | Optimizer::Nesterov => (2.0 * (1.0 - plan.momentum)).min(1.0),
        Optimizer::AdaGrad => return stride,
        Optimizer::RmsProp => return stride / 40.0,
        Optimizer::Adam => return stride / 5.0,
    };
    // The lower of the two rates, and a little lower still where they are close.
    let (full, batch) = (reach / steepest, 1.0 / batch_curvature(problem, plan));
    let rate = full.min(batch) / (1.0 + (full.min(batch) / full.max(batch)).powi(4)).sqrt();
    // An exact fit leaves the RMSE no stable rate, so there it is one whose cycle is small.
    let mse = if plan.loss == Loss::Rmse { problem.best.mse.max(size * size / 1e4) } else { 1.0 };
    rate * memory / plan.loss.gain(mse, plan.batching.map_or(problem.count(), |batching| batching.size), 0.0)
}

/// About how much steeper than the full bowl an unlucky batch's can be.
fn batch_curvature(problem: &Problem, plan: &Plan) -> f64 {
    let (Some(batching), Some(linear)) = (plan.batching, problem.linear()) else { return 0.0 };
    let typical: f64 = linear.spectrum.modes.iter().map(|mode| mode.curvature).sum();
    let transform = &problem.transform;
    let extreme = problem.design.summaries.iter().enumerate().map(|(term, summary)| {
        let farthest = (summary.max - transform.shifts[term]).max(transform.shifts[term] - summary.min);
        (farthest / transform.divisors[term]).powi(2)
    });
    let row = typical + extreme.fold(0.0, f64::max);
    // Whitening stretches the directions in which the rows vary least, and with them the odd row.
    let row = if transform.mixing.is_some() { row.max(typical * typical) } else { row };
    let size = if plan.loss == Loss::HalfSse { batching.size } else { batching.smallest() } as f64;
    // Dividing by the size itself would be stable, but so noisy as to hide the way down.
    row * (1.0 - size / batching.rows as f64) / libm::pow(size, 0.7)
}
