//! Descent as a faulty program would make it. Unlike a run, it keeps only a few steps, and goes
//! on after the loss has overflowed, as a program that prints only θ does.

use super::slip::Slip;
use crate::Trial;
use crate::data::{Column, Table, Values};
use crate::descent::{Batches, Batching, Memory, Plan};
use crate::model::{Design, Lanes, Problem, Regression, Rows, dot};
use crate::pace::{Pace, Stage, blocks};
use crate::scenario::Scenario;
use std::rc::Rc;

/// Where a program was at some of its steps.
pub(super) struct Walk {
    pub problem: Rc<Problem>,
    stops: Vec<(usize, Vec<f64>)>,
}

impl Walk {
    /// `NaN` once it has overflowed.
    pub fn theta(&self, step: usize) -> Vec<f64> {
        let stop = self.stops.iter().find(|(at, _)| *at == step);
        stop.map_or(vec![f64::NAN; self.problem.parameters()], |(_, theta)| theta.clone())
    }
}

/// Makes each walk once, and shares what is costly among them.
pub(super) struct Walker<'a> {
    trial: &'a Trial,
    stops: Vec<usize>,
    walks: Vec<(Vec<Slip>, Rc<Walk>)>,
    headless: Option<Regression>,
    /// Only the latest, since each is as large as the data.
    rows: Option<(Rc<Problem>, Rows)>,
    /// The search shows its own progress, and not that of each walk.
    pace: Pace,
}

impl<'a> Walker<'a> {
    pub fn new(trial: &'a Trial, stops: Vec<usize>) -> Self {
        Self { trial, stops, walks: Vec::new(), headless: None, rows: None, pace: Pace::default() }
    }

    pub async fn walk(&mut self, causes: &[Slip]) -> Option<Rc<Walk>> {
        let causes: Vec<Slip> = causes.iter().copied().filter(|cause| cause.moves()).collect();
        if let Some((_, walk)) = self.walks.iter().find(|(known, _)| *known == causes) {
            return Some(Rc::clone(walk));
        }
        let trial = self.trial;
        let mut scenario = Scenario { rate: Some(trial.run.plan.rate), ..trial.scenario.clone() };
        for cause in &causes {
            cause.apply(&mut scenario, trial);
        }
        let regression = match &mut self.headless {
            _ if !causes.contains(&Slip::DroppedFirstRow) => &*trial.regression,
            Some(headless) => headless,
            empty => empty.insert(without_first_row(trial, &self.pace).await?),
        };
        let problem = Rc::clone(regression.problem(scenario.scaling));
        let Scenario { loss, order, seed, .. } = scenario;
        let size = scenario.batch.map(|size| size as usize).filter(|&size| size < problem.count());
        let plan = Plan {
            loss,
            rate: scenario.rate? * if causes.contains(&Slip::FlippedSign) { -1.0 } else { 1.0 },
            batching: size.map(|size| Batching { rows: problem.count(), size, order, seed }),
            start: scenario.start.map_or(vec![0.0; problem.parameters()], |start| problem.theta(&start)),
            ..trial.run.plan
        };
        let none = problem.no_rows();
        self.rows.take_if(|(own, _)| !Rc::ptr_eq(own, &problem));
        let rows = match &mut self.rows {
            _ if plan.batching.is_none() && problem.linear().is_some() => &none,
            Some((_, rows)) => rows,
            empty => &empty.insert((Rc::clone(&problem), problem.rows(&self.pace).await)).1,
        };
        let stops = descend(&problem, rows, &plan, &causes, &self.stops, &self.pace).await;
        let walk = Rc::new(Walk { problem, stops });
        self.walks.push((causes, Rc::clone(&walk)));
        Some(walk)
    }
}

async fn without_first_row(trial: &Trial, pace: &Pace) -> Option<Regression> {
    let design = &trial.problem.design;
    let used = |index| {
        design
            .terms
            .iter()
            .chain([&design.target])
            .any(|term| term.factors.iter().any(|factor| factor.column == index))
    };
    let mut columns = Vec::new();
    for (index, Column { name, values }) in design.table.columns.iter().enumerate() {
        pace.rest(Stage::Surveying, index, design.table.columns.len()).await;
        let values = match values {
            Values::Numbers(numbers) if used(index) => Values::Numbers(numbers[1..].to_vec()),
            Values::Labels { levels, codes } if used(index) => {
                Values::Labels { levels: levels.clone(), codes: codes[1..].to_vec() }
            }
            _ => Values::Other,
        };
        columns.push(Column { name: name.clone(), values });
    }
    let table = Rc::new(Table { columns, rows: design.table.rows - 1 });
    let design = Design::survey(table, design.terms.clone(), design.target.clone(), pace).await.ok()?;
    Some(Regression::solve(Rc::new(design), trial.scenario.model, trial.scenario.intercept, pace).await)
}

/// θ at each of the `stops` that it reaches.
async fn descend(
    problem: &Problem,
    rows: &Rows,
    plan: &Plan,
    causes: &[Slip],
    stops: &[usize],
    pace: &Pace,
) -> Vec<(usize, Vec<f64>)> {
    let (parameters, count, negligible) = (problem.parameters(), problem.count(), problem.negligible());
    let skipped = causes
        .contains(&Slip::SkippedFirstRow)
        .then(|| (problem.row(0), problem.design.value(&problem.design.target, 0)));
    // Writes the gradient's direction, and gives the number that multiplies it.
    let slope = |theta: &Lanes, batch: Option<&[u32]>, direction: &mut Lanes| {
        if let Some(batch) = batch {
            let share = 1.0 / batch.len() as f64;
            return share
                * plan.loss.gain(
                    share * problem.batch_gradient(rows, batch, theta, direction),
                    batch.len(),
                    negligible,
                );
        }
        let mse = problem.best.mse + problem.full_gradient(rows, theta, direction);
        if let Some((x, y)) = &skipped {
            let residual = (dot(x, theta.numbers()) - y) / count as f64;
            direction.numbers_mut().iter_mut().zip(x).for_each(|(part, x)| *part -= residual * x);
        }
        plan.loss.gain(mse, count, negligible)
    };

    let one_by_one = causes.contains(&Slip::OneByOne);
    let (mut memories, mut fading) = (vec![Memory::default(); parameters], (1.0_f64, 1.0_f64));
    let mut batches = plan.batching.map(|batching| Batches::from_epoch(batching, 0));
    let short = plan
        .batching
        .filter(|batching| causes.contains(&Slip::DroppedLastBatch) && batching.smallest() < batching.size);
    let (mut theta, mut direction, mut gain) = (rows.extend(&plan.start), rows.extend(&[]), 0.0);
    let read = plan
        .batching
        .map_or(if problem.linear().is_some() { parameters } else { count }, |batching| batching.size);
    let cost = 40 + read * if problem.linear().is_some() { 4 + 2 * parameters } else { 40 };
    let (mut found, states) = (Vec::new(), stops.iter().max().map_or(0, |last| last + 1));
    for block in blocks(states, cost * if one_by_one { parameters } else { 1 }) {
        pace.rest(Stage::Descending, block.start, states).await;
        for step in block {
            if stops.contains(&step) {
                found.push((step, theta.numbers()[..parameters].to_vec()));
            }
            if let Some((batches, batching)) = batches.as_mut().zip(short)
                && step > 0
                && step % (batching.per_epoch() - 1) == 0
            {
                batches.draw(1);
            }
            let batch = batches.as_mut().map(|batches| batches.draw(1));
            fading = ((fading.0 * 0.9).max(1e-20), (fading.1 * 0.999).max(1e-20));
            for (index, memory) in memories.iter_mut().enumerate() {
                if index == 0 || one_by_one {
                    gain = slope(&theta, batch, &mut direction);
                    // A gradient for each of many parameters, over a large batch, is too long for one block.
                    if cost > 500_000 {
                        pace.rest(Stage::Descending, step, states).await;
                    }
                }
                let g = gain * direction.numbers()[index];
                theta.numbers_mut()[index] -=
                    plan.rate_at(step) * memory.update(plan.optimizer, g, plan.momentum, fading);
            }
        }
        if !theta.numbers()[0].is_finite() {
            break;
        }
    }
    found
}
