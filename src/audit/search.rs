//! Tries each usual cause, and then each pair of them, and says only what the digits can bear.

use super::printed::Printed;
use super::slip::{Slip, simplest};
use super::walk::{Walk, Walker};
use crate::limits::Limit;
use crate::model::{Scaling, finite};
use crate::pace::{Pace, Stage, blocks};
use crate::scenario::KEYS;
use crate::{Scenario, Trial};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// A cause is named only if luck would fit the digits less often than this.
const LUCK: f64 = 1e-3;

/// From the least said to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    /// Nothing that was tried gives these numbers.
    Unexplained,
    /// They hold `NaN` or infinity, as any run that overflows does.
    Overflowed,
    /// Something fits, but with so few digits that may be luck.
    Vague,
    Explained,
    Matches,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Explanation {
    pub causes: Vec<Slip>,
    /// The settings, as they would be typed, that make the lab do the same. Empty if there are none.
    pub settings: Vec<(&'static str, String)>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Finding {
    pub outcome: Outcome,
    /// The step that was compared.
    pub step: usize,
    /// The numbers as they were read, and the lab's.
    pub theirs: Vec<Option<f64>>,
    pub ours: Vec<Option<f64>>,
    /// The lab's own run fits their digits.
    pub agrees: bool,
    /// If it does not, the significant digits that the two share.
    pub digits: u32,
    /// Each of these fits their digits.
    pub explanations: Vec<Explanation>,
    /// Their model, in the data's own units.
    pub point: Option<Vec<f64>>,
}

/// A program with these causes, and where it went.
struct Suspect {
    causes: Vec<Slip>,
    walk: Rc<Walk>,
}

impl Suspect {
    /// What it prints when asked for `step` steps.
    fn prints(&self, step: usize, trial: &Trial) -> Vec<f64> {
        let (problem, mut theta) = (&self.walk.problem, self.walk.theta(step));
        for cause in &self.causes {
            match *cause {
                Slip::OffByOne { extra } => theta = self.walk.theta(step.wrapping_add_signed(extra.into())),
                Slip::Steps { steps } => theta = trial.run.theta(steps).to_vec(),
                Slip::Solved => theta.clone_from(&problem.best.theta),
                Slip::OwnUnits => theta = problem.coefficients(&theta),
                Slip::InterceptLast => theta.rotate_left(1),
                _ => {}
            }
        }
        theta
    }

    /// The model that `printed` stands for, if this program printed it.
    fn model(&self, mut printed: Vec<f64>) -> Option<Vec<f64>> {
        printed.rotate_right(usize::from(self.causes.contains(&Slip::InterceptLast)));
        let own = self.causes.contains(&Slip::OwnUnits);
        let model = if own { printed } else { self.walk.problem.coefficients(&printed) };
        model.into_iter().map(finite).collect()
    }
}

struct Search<'a> {
    trial: &'a Trial,
    printed: &'a Printed,
    /// The steps that are compared.
    steps: &'a [usize],
    /// The lab itself, which has no causes, comes first.
    suspects: Vec<Suspect>,
}

/// Compares `printed` with the run's last step, and with the step at the `playhead`.
pub async fn audit(trial: &Trial, printed: &Printed, playhead: usize, pace: &Pace) -> Option<Finding> {
    let end = trial.run.plan.steps;
    let steps: Vec<usize> =
        [end].into_iter().chain((playhead < trial.run.last()).then_some(playhead)).collect();
    let stops: Vec<usize> = steps.iter().flat_map(|&step| step.saturating_sub(1)..=step + 1).collect();

    let usual = Slip::usual(trial, printed.labelled);
    let mut singles: Vec<Vec<Slip>> =
        [Vec::new()].into_iter().chain(usual.iter().map(|&cause| vec![cause])).collect();
    singles.extend(other_step(trial, printed, &stops).await.map(|steps| vec![Slip::Steps { steps }]));
    let pairs = usual.iter().enumerate().flat_map(|(at, &first)| {
        usual[at + 1..]
            .iter()
            .filter(move |second| first.goes_with(**second))
            .map(move |&second| vec![first, second])
    });
    let rounds = [singles, pairs.collect()];

    let (mut search, mut walker) =
        (Search { trial, printed, steps: &steps, suspects: Vec::new() }, Walker::new(trial, stops));
    let (total, mut best) = (rounds.iter().map(Vec::len).sum(), None);
    for round in rounds {
        for causes in round {
            pace.rest(Stage::Descending, search.suspects.len(), total).await;
            if let Some(walk) = walker.walk(&causes).await {
                let unscaled = simplest(walk.problem.scaling, &trial.scenario) == Scaling::None;
                if !(unscaled && causes.iter().any(|cause| cause.needs_scaling())) {
                    search.suspects.push(Suspect { causes, walk });
                }
            }
        }
        // Of two findings that say as much, the one with fewer causes is taken, and then the last step's.
        let findings = steps.iter().rev().map(|&step| search.judge(step));
        best = findings.chain(best).max_by_key(|finding: &Finding| finding.outcome);
        if best
            .as_ref()
            .is_some_and(|best| best.agrees || printed.overflowed() || best.outcome == Outcome::Explained)
        {
            break;
        }
    }
    best
}

/// The latest step of the lab's own run that fits, if none of those in `tried` does.
async fn other_step(trial: &Trial, printed: &Printed, tried: &[usize]) -> Option<usize> {
    let (mut found, pace) = (None, Pace::default());
    for block in blocks(trial.run.last() + 1, 20 * trial.problem.parameters()) {
        pace.rest(Stage::Descending, block.start, trial.run.last()).await;
        for step in block.filter(|&step| printed.fits(trial.run.theta(step))) {
            found = Some(Some(step).filter(|step| !tried.contains(step))?);
        }
    }
    found
}

impl Search<'_> {
    fn judge(&self, step: usize) -> Finding {
        let (lab, printed) = (&self.suspects[0], self.printed);
        let ours = lab.prints(step, self.trial);
        let agrees = printed.fits(&ours);
        let mut fitting: Vec<&Suspect> = self.suspects[1..]
            .iter()
            .filter(|suspect| printed.fits(&suspect.prints(step, self.trial)))
            .collect();
        // A pair says nothing if one of its causes is enough.
        let enough: Vec<Slip> =
            fitting.iter().filter(|fit| fit.causes.len() == 1).map(|fit| fit.causes[0]).collect();
        fitting.retain(|fit| fit.causes.len() == 1 || !fit.causes.iter().any(|cause| enough.contains(cause)));

        let outcome = match () {
            () if printed.overflowed() => Outcome::Overflowed,
            () if agrees && printed.luck(&vec![0.0; ours.len()]) <= LUCK => Outcome::Matches,
            () if !agrees && fitting.iter().any(|fit| self.is_beyond_luck(fit)) => Outcome::Explained,
            () if agrees || !fitting.is_empty() => Outcome::Vague,
            () => Outcome::Unexplained,
        };
        let author = fitting.first().filter(|_| outcome == Outcome::Explained).unwrap_or(&lab);
        let finites = |values: &[f64]| values.iter().copied().map(finite).collect();
        Finding {
            outcome,
            step,
            theirs: finites(&printed.values()),
            ours: finites(&ours),
            agrees,
            digits: if agrees { 0 } else { printed.agreement(&ours) },
            explanations: fitting.iter().map(|fit| self.explain(&fit.causes, step)).collect(),
            point: author.model(printed.values()),
        }
    }

    /// The digits must tell it well from each program that has only some of its causes.
    fn is_beyond_luck(&self, suspect: &Suspect) -> bool {
        // The more that was tried, the more chances luck had.
        let tries = match suspect.causes[..] {
            [Slip::Steps { .. }] => self.trial.run.last() as f64 / 10.0,
            _ => 1.0,
        };
        let mut simpler = self.suspects.iter().filter(|other| {
            other.causes.len() < suspect.causes.len()
                && other.causes.iter().all(|cause| suspect.causes.contains(cause))
        });
        simpler.all(|other| {
            let added = (suspect.causes.len() - other.causes.len()) as i32;
            let luck = |&step: &usize| self.printed.luck(&other.prints(step, self.trial)) * tries.max(1.0);
            self.steps.iter().map(luck).all(|luck| luck <= LUCK.powi(added))
        })
    }

    fn explain(&self, causes: &[Slip], step: usize) -> Explanation {
        let (trial, plan) = (self.trial, &self.trial.run.plan);
        let before = Scenario { rate: Some(plan.rate), steps: step as u32, ..trial.scenario.clone() };
        let mut after = before.clone();
        let possible = causes.iter().all(|cause| cause.apply(&mut after, trial))
            && Limit::Steps.check(after.steps as usize).is_ok()
            && Limit::History.check(after.steps as usize * plan.start.len()).is_ok();
        // The rate is stated even where it stays, since `auto` would move with the rest.
        let keys = KEYS.iter().filter(|&&key| before.get(key) != after.get(key) || key == "rate");
        let mut settings: Vec<_> = keys.filter_map(|&key| Some((key, after.get(key)?.text()))).collect();
        if step == plan.steps {
            settings.push(("playhead", "end".to_owned()));
        } else if let Some((key, _)) = settings.iter_mut().find(|(key, _)| *key == "steps") {
            *key = "playhead";
        }
        settings.retain(|_| possible && after != before);
        Explanation { causes: causes.to_vec(), settings }
    }
}
