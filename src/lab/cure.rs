//! Changes that would make a run go better, each with what it would achieve where that is known.

use super::trial::{Trial, plan};
use crate::decimal::round_to;
use crate::descent::{Forecast, Judgement, Plan, Rates, Run, Verdict, auto_rate};
use crate::limits::Limit;
use crate::model::Scaling;
use crate::pace::Pace;
use crate::scenario::Scenario;
use serde::Serialize;
use tsify::Tsify;

/// The most multiplications spent on trying one cure.
const MOST_TRIED: f64 = 5e5;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Change {
    Rate {
        rate: f64,
    },
    /// `rate` is given where the user's own would not suit the new bowl; `steady` says that the rate stays.
    Scaling {
        scaling: Scaling,
        rate: Option<f64>,
        steady: bool,
    },
    Steps {
        steps: u32,
    },
    Decay {
        decay: f64,
    },
    Batch {
        batch: u32,
    },
    /// For the sine model.
    Start {
        start: [f64; 2],
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Cure {
    pub change: Change,
    /// The steps that it would then take to converge.
    pub needs: Option<f64>,
}

impl Trial {
    /// The scenario after `change`, and the control that makes it.
    fn changed(&self, change: &Change) -> (Scenario, &'static str) {
        let mut scenario = self.scenario.clone();
        let control = match *change {
            Change::Rate { rate } => (scenario.rate = Some(rate), "rate"),
            Change::Scaling { scaling, rate, .. } => {
                ((scenario.scaling, scenario.rate) = (scaling, rate.or(scenario.rate)), "scaling")
            }
            Change::Steps { steps } => (scenario.steps = steps, "steps"),
            Change::Decay { decay } => (scenario.decay = decay, "decay"),
            Change::Start { start } => (scenario.start = Some(start.to_vec()), "start"),
            Change::Batch { batch } => (scenario.batch = Some(batch), "batch"),
        };
        (scenario, control.1)
    }

    /// Offered only through a control that is shown.
    pub(super) fn cure(&self, change: Change) -> Option<Cure> {
        let (scenario, control) = self.changed(&change);
        self.scenario.offers(control).then(|| Cure { needs: self.needs(&scenario), change })
    }

    /// False if trying the cure shows that it does not help. One with a closed form, or too costly, is trusted.
    pub(super) async fn helps(&self, cure: &Cure, pace: &Pace) -> bool {
        let scenario = self.changed(&cure.change).0;
        let (problem, plan) = (self.regression.problem(scenario.scaling), plan(&scenario, &self.regression));
        let (linear, count) = (problem.linear().is_some(), problem.count());
        let read = if linear && plan.batching.is_none() { 0 } else { count };
        let per_step = if linear { plan.batching.map_or(problem.parameters(), |b| b.size) } else { count };
        let cost = (plan.steps as f64 * per_step as f64 + read as f64) * problem.parameters() as f64;
        if cure.needs.is_some() || cost > MOST_TRIED {
            // More steps of a noisy run may well gain nothing.
            return plan.batching.is_none() || !matches!(cure.change, Change::Steps { .. });
        }
        let rows = if read > 0 { problem.rows(pace).await } else { problem.no_rows() };
        let run = Run::descend(problem, &rows, plan, pace).await;
        if run.excess.is_empty() {
            return false;
        }
        let then = Judgement::of(&run, problem, Rates::new(problem, &run.plan).limit);
        let late = |run: &Run| {
            let tail = &run.excess[run.last() - run.last() / 10..];
            tail.iter().map(|excess| excess / tail.len() as f64).sum::<f64>()
        };
        match (self.judgement.converged_at, then.converged_at) {
            _ if then.verdict == Verdict::Diverged => false,
            (Some(now), then) => then.is_some_and(|then| 4 * then < 3 * now),
            (None, then) => {
                then.is_some() || self.judgement.verdict == Verdict::Stuck || late(&run) < late(&self.run)
            }
        }
    }

    /// The steps that a variation on this scenario takes to converge, if it has a closed form.
    pub(super) fn needs(&self, scenario: &Scenario) -> Option<f64> {
        Forecast::of(self.regression.problem(scenario.scaling), &plan(scenario, &self.regression))?
            .steps_needed()
    }

    pub(super) fn rate_cure(&self, rate: f64) -> Option<Cure> {
        self.cure(Change::Rate { rate }).filter(|_| rate != self.run.plan.rate)
    }

    pub(super) fn scaling_cure(&self, scaling: Scaling) -> Option<Cure> {
        let (now, auto) = (self.run.plan.rate, auto_rate(&self.regression, scaling, &self.run.plan));
        let unsuited =
            self.scenario.rate.is_some_and(|rate| !(auto / 6.0..=auto * 1.2).contains(&rate) && rate != auto);
        let rate = (unsuited && self.scenario.offers("rate")).then_some(auto);
        let steady = rate.or(self.scenario.rate).unwrap_or(auto) == now;
        self.cure(Change::Scaling { scaling, rate, steady })
    }

    /// A decay that calms mini-batches by the end of the run.
    pub(super) fn settling_cure(&self) -> Option<Cure> {
        let decay = round_to(20.0 / self.run.plan.steps.max(1) as f64, 1);
        self.cure(Change::Decay { decay }).filter(|_| self.run.plan.decay < decay)
    }

    /// Enough steps for the run to be called converged, if the limits allow so many.
    pub(super) fn steps_cure(&self, needed: Option<f64>) -> Option<Cure> {
        let steps =
            round_to(needed.map_or(10.0 * self.run.plan.steps.max(1) as f64, |needed| 1.2 * needed + 2.0), 2)
                .ceil();
        let most = Limit::Steps.most().min(
            Limit::History.most() / (self.problem.parameters() * (1 + self.scenario.compare.len())) as u32,
        );
        self.cure(Change::Steps { steps: steps as u32 })
            .filter(|_| steps <= most.into() && steps as usize > self.run.plan.steps)
    }

    /// The decay that ends nearest the minimum, found by trying some. For a linear model with full batches.
    pub(super) async fn decay_cure(&self, pace: &Pace) -> Option<Cure> {
        let (mut best, rows) = ((self.run.excess[self.run.last()] / 4.0, None), self.problem.no_rows());
        for fall in [3.0, 10.0, 30.0, 100.0, 300.0, 1000.0] {
            let decay = round_to(fall / self.run.plan.steps.max(1) as f64, 1);
            let run = Run::descend(&self.problem, &rows, Plan { decay, ..self.run.plan.clone() }, pace).await;
            // A cycle has two sides, and the worse one counts.
            let end = run.excess.iter().rev().take(2).fold(0.0, |worst, &excess| excess.max(worst));
            if end < best.0 && best.0 > crate::descent::tolerance(&self.problem) / 4.0 {
                best = (end, Some(decay));
            }
        }
        self.cure(Change::Decay { decay: best.1? })
    }
}
