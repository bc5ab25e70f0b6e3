//! The main run and those compared with it: working them out together, and how they stand.

use super::advice::Advice;
use super::shelf::Source;
use super::trial::{Order, Trial};
use crate::descent::{Optimizer, Verdict};
use crate::fault::Fault;
use crate::limits::Limit;
use crate::model::finite;
use crate::pace::Pace;
use crate::scenario::{OF_RUN, Scenario, Value};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// Every run's order, the main one first.
pub(super) struct Contest(Vec<Order>);

impl Contest {
    pub fn check(main: Scenario, rivals: Vec<Scenario>, source: Source) -> Result<Self, Fault> {
        let mut orders = Vec::new();
        for (index, scenario) in [main].into_iter().chain(rivals).enumerate() {
            orders.push(Order::check(scenario, source.clone()).map_err(|fault| blame(fault, index))?);
        }
        Limit::History.check(orders.iter().map(Order::history).sum())?;
        Ok(Self(orders))
    }

    pub async fn fulfil(self, earlier: Option<Rc<Trial>>, pace: Rc<Pace>) -> Result<Trial, Fault> {
        let (alone, mut trials) = (self.0.len() == 1, Vec::new());
        for (index, order) in self.0.into_iter().enumerate() {
            let known = trials.iter().chain(earlier.iter().flat_map(|earlier| earlier.runs())).collect();
            trials.push(
                order.fulfil(known, index == 0, alone, &pace).await.map_err(|fault| blame(fault, index))?,
            );
        }
        let mut main = trials.remove(0);
        main.advice = Advice::on(&main, &pace).await;
        main.rivals = trials;
        Ok(main)
    }
}

fn blame(fault: Fault, run: usize) -> Fault {
    if run == 0 { fault } else { fault.in_run(run - 1) }
}

/// A run's row in the table of runs.
#[derive(Serialize, Tsify)]
pub struct Standing {
    /// Its value of each setting in which the runs differ, with terms as they are printed.
    #[tsify(type = "Partial<Scenario>")]
    pub differs: Value,
    pub verdict: Verdict,
    /// The steps that it takes to converge. For a slow run this is a forecast, where there is one.
    pub steps: Option<f64>,
    /// The rows touched in those steps.
    pub touched: Option<f64>,
    /// The rows touched until it first gets 99% of the way from its first loss to the lowest.
    pub near: Option<f64>,
    /// At its last step, in the main run's convention. A run that diverges has none worth giving.
    pub loss: Option<f64>,
}

impl Trial {
    /// This run, and then those compared with it.
    pub fn runs(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(&self.rivals)
    }

    /// The last step of the longest run.
    pub fn longest(&self) -> usize {
        self.runs().map(|trial| trial.run.last()).max().unwrap_or(0)
    }

    /// A setting as it takes effect; `None` where it has none.
    fn effective(&self, key: &str) -> Option<Value> {
        let plan = &self.run.plan;
        match key {
            "rate" => Some(Value::Number(plan.rate)),
            "batch" if plan.batching.is_none() => Some("all".into()),
            "order" | "seed" if plan.batching.is_none() => None,
            "momentum" if !matches!(plan.optimizer, Optimizer::Momentum | Optimizer::Nesterov) => None,
            _ => self.scenario.get(key),
        }
    }

    /// The settings that keep this run as it is, whatever becomes of the main one.
    pub fn pinned(&self) -> Value {
        let setting =
            |key: &&str| Some(((*key).to_owned(), self.effective(key).or_else(|| self.scenario.get(key))?));
        Value::Settings(OF_RUN.iter().filter_map(setting).collect())
    }

    /// For each of `runs()`, its value of the settings in which they differ.
    pub fn differences(&self) -> Vec<Vec<(String, Value)>> {
        let mut differences = vec![Vec::new(); 1 + self.rivals.len()];
        let same_model = self.runs().all(|trial| Rc::ptr_eq(&trial.regression, &self.regression));
        // Models with other parameters cannot but start elsewhere.
        for &key in OF_RUN.iter().filter(|&&key| same_model || key != "start") {
            let values: Vec<Option<Value>> = self.runs().map(|trial| trial.effective(key)).collect();
            let first = values.iter().flatten().next();
            if values.iter().flatten().any(|value| Some(value) != first) {
                for (own, value) in differences.iter_mut().zip(values) {
                    own.extend(value.map(|value| (key.to_owned(), value)));
                }
            }
        }
        differences
    }

    /// Empty when nothing is compared.
    pub(super) fn standings(&self) -> Vec<Standing> {
        let standing = |(trial, mut differs): (&Self, Vec<(String, Value)>)| {
            let (run, count, verdict) = (&trial.run, trial.problem.count(), trial.judgement.verdict);
            let (steps, touched) = match trial.judgement.converged_at {
                Some(step) => (Some(step as f64), Some(run.touched(step, count))),
                None => {
                    let needs = trial.needs(&trial.scenario).filter(|_| verdict == Verdict::Slow);
                    (needs, needs.and_then(|steps| finite(steps * count as f64)))
                }
            };
            let loss = finite(trial.problem.loss(self.scenario.loss, run.excess[run.last()]))
                .filter(|_| verdict != Verdict::Diverged);
            let near = run
                .excess
                .iter()
                .position(|&excess| excess <= run.excess[0] / 100.0)
                .map(|step| run.touched(step, count));
            let design = &trial.problem.design;
            for (_, terms) in differs.iter_mut().filter(|(key, _)| key == "x") {
                *terms = Value::List(
                    design.terms.iter().map(|term| Value::Text(term.label(&design.table))).collect(),
                );
            }
            Standing { differs: Value::Settings(differs), verdict, steps, touched, near, loss }
        };
        if self.rivals.is_empty() {
            Vec::new()
        } else {
            self.runs().zip(self.differences()).map(standing).collect()
        }
    }
}
