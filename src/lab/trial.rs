//! A scenario worked out in full: its data, its exact solution, its run and the verdict.

use super::advice::Advice;
use super::shelf::Source;
use crate::data::Table;
use crate::descent::{Batching, Judgement, Plan, Rates, Run, auto_rate};
use crate::fault::{Expected, Fault, Form};
use crate::limits::Limit;
use crate::model::{Design, Function, Model, Problem, Regression, Rows, Term};
use crate::pace::Pace;
use crate::scenario::{Against, Plane, Scenario};
use std::rc::Rc;

/// A compared run keeps no more scaled cells than this, since six large copies would exhaust a browser.
const KEPT_CELLS: usize = 1_000_000;

#[derive(Clone)]
pub struct Trial {
    pub scenario: Scenario,
    pub(super) source: Source,
    pub regression: Rc<Regression>,
    pub problem: Rc<Problem>,
    /// Every scaled row, once a run has needed them.
    pub(super) rows: Option<Rc<Rows>>,
    pub run: Rc<Run>,
    /// The same run with full batches, for a loss plot that compares their work.
    pub twin: Option<Rc<Run>>,
    pub rates: Rates,
    pub judgement: Judgement,
    pub advice: Advice,
    /// The compared runs, which have none of their own.
    pub rivals: Vec<Trial>,
}

/// A scenario that has passed every check that needs no pass over the rows.
pub(super) struct Order {
    scenario: Scenario,
    source: Source,
    terms: Vec<Term>,
    target: Term,
}

impl Order {
    pub fn check(scenario: Scenario, source: Source) -> Result<Self, Fault> {
        let (table, rows) = match &source {
            Source::Table(table) => (Rc::clone(table), table.rows),
            Source::Recipe(recipe) => (Rc::new(recipe.outline()), recipe.rows),
        };
        let count = scenario.x.len();
        Limit::Terms.check(count)?;
        let target = Term::parse(&scenario.y, &table, "y")?;
        let terms =
            scenario.x.iter().map(|term| Term::parse(term, &table, "x")).collect::<Result<Vec<_>, _>>()?;
        let parameters = count + usize::from(scenario.has_lead());
        Limit::Cells.check(rows * count)?;

        match &scenario.start {
            _ if count == 0 => return Err(Fault::NoTerms),
            _ if count > 1 && scenario.model == Model::Sine => return Err(Fault::SineTerms { found: count }),
            Some(start) if start.len() != parameters => {
                return Err(Fault::StartLength { expected: parameters, found: start.len() });
            }
            _ => check_views(&scenario, &table, &terms, parameters)?,
        }
        Ok(Self { scenario, source, terms, target })
    }

    /// The numbers that its run stores.
    pub fn history(&self) -> usize {
        self.scenario.steps as usize * (self.terms.len() + usize::from(self.scenario.has_lead()))
    }

    /// Does the work, taking from the `earlier` trials whatever still holds. It gives no advice yet.
    pub async fn fulfil(
        self,
        mut earlier: Vec<&Trial>,
        is_main: bool,
        with_twin: bool,
        pace: &Pace,
    ) -> Result<Trial, Fault> {
        let Self { scenario, source, terms, target } = self;
        let mut narrow = |suits: &dyn Fn(&Trial) -> bool| {
            earlier.retain(|trial| suits(trial));
            earlier.first().copied()
        };
        let table = match (narrow(&|old| old.source.is(&source)), &source) {
            (Some(earlier), _) => Rc::clone(&earlier.problem.design.table),
            (None, Source::Table(table)) => Rc::clone(table),
            (None, Source::Recipe(recipe)) => Rc::new(recipe.generate(pace).await),
        };
        let design = match narrow(&|old| old.scenario.x == scenario.x && old.scenario.y == scenario.y) {
            Some(earlier) => Rc::clone(&earlier.problem.design),
            None => Rc::new(Design::survey(table, terms, target, pace).await?),
        };
        let regression = match narrow(&|old| {
            (old.scenario.model, old.scenario.intercept) == (scenario.model, scenario.intercept)
        }) {
            Some(earlier) => Rc::clone(&earlier.regression),
            None => Rc::new(Regression::solve(design, scenario.model, scenario.intercept, pace).await),
        };
        let problem = Rc::clone(regression.problem(scenario.scaling));
        narrow(&|old| old.scenario.scaling == scenario.scaling);
        let plan = plan(&scenario, &regression);
        let mut rows = earlier.iter().find_map(|earlier| earlier.rows.clone());
        let done = |plan: &Plan| {
            let mut runs = earlier.iter().flat_map(|earlier| earlier.twin.iter().chain([&earlier.run]));
            runs.find(|run| run.plan == *plan).cloned()
        };
        // The plots read the rows of the main run and of a sine. Any other needs them only to descend.
        let is_sine = problem.linear().is_none();
        if rows.is_none() && (is_sine || plan.batching.is_some() && (is_main || done(&plan).is_none())) {
            rows = Some(Rc::new(problem.rows(pace).await));
        }

        let none = problem.no_rows();
        let descend = async |plan: Plan| match done(&plan) {
            Some(run) => run,
            None => Rc::new(Run::descend(&problem, rows.as_deref().unwrap_or(&none), plan, pace).await),
        };
        let run = descend(plan).await;
        if run.excess.is_empty() {
            return Err(Fault::StartTooFar);
        }
        let mut twin = None;
        if run.plan.batching.is_some() && scenario.against != Against::Steps && with_twin {
            twin =
                Some(descend(self::plan(&Scenario { batch: None, ..scenario.clone() }, &regression)).await);
        }
        rows.take_if(|_| !is_main && !is_sine && problem.count() * problem.parameters() > KEPT_CELLS);
        let rates = Rates::new(&problem, &run.plan);
        let judgement = Judgement::of(&run, &problem, rates.limit);
        let advice = Advice::none(judgement);
        Ok(Trial {
            scenario,
            source,
            regression,
            problem,
            rows,
            run,
            twin,
            rates,
            judgement,
            advice,
            rivals: Vec::new(),
        })
    }
}

/// The settings that choose a view must name something that this model has.
fn check_views(scenario: &Scenario, table: &Table, terms: &[Term], parameters: usize) -> Result<(), Fault> {
    let refuse = |key: &str, form, words| {
        let value = scenario.get(key).map(|value| value.text()).unwrap_or_default();
        Err(Fault::BadValue { key: key.to_owned(), value, expected: Expected { form, words } })
    };
    if matches!(scenario.plane, Plane::Pair(first, second) if first.max(second) >= parameters) {
        return refuse("plane", Form::Whole { least: 0, most: parameters as u32 - 1 }, Vec::new());
    }
    let factors = terms
        .iter()
        .flat_map(|term| &term.factors)
        .filter(|factor| !matches!(factor.function, Function::Is(_)));
    let mut features: Vec<String> = factors.map(|factor| table.columns[factor.column].name.clone()).collect();
    features.dedup();
    match &scenario.along {
        Some(column) if !features.contains(column) => {
            refuse("along", Form::Word, [features, vec!["auto".to_owned()]].concat())
        }
        _ => Ok(()),
    }
}

/// The plan that a scenario's settings make.
pub(super) fn plan(scenario: &Scenario, regression: &Regression) -> Plan {
    let Scenario { loss, optimizer, momentum, decay, order, seed, scaling, .. } = *scenario;
    let problem = regression.problem(scaling);
    let rows = problem.count();
    let size = scenario.batch.map(|size| size as usize).filter(|&size| size < rows);
    let mut plan = Plan {
        loss,
        optimizer,
        momentum,
        rate: 0.0,
        decay,
        batching: size.map(|size| Batching { rows, size, order, seed }),
        steps: scenario.steps as usize,
        start: scenario.start.as_ref().map_or(vec![0.0; problem.parameters()], |start| problem.theta(start)),
    };
    plan.rate = scenario.rate.unwrap_or_else(|| auto_rate(regression, scaling, &plan));
    plan
}

impl Trial {
    /// The chosen loss over all rows at `step`.
    pub fn loss(&self, step: usize) -> f64 {
        self.problem.loss(self.scenario.loss, self.run.excess[step])
    }

    /// The rate that `auto` would pick.
    pub fn auto_rate(&self) -> f64 {
        auto_rate(&self.regression, self.scenario.scaling, &self.run.plan)
    }

    /// The mini-batch that leads on from `step`.
    pub fn batch(&self, step: usize) -> Option<Vec<u32>> {
        self.run.plan.batching.map(|batching| batching.at(step))
    }

    /// Every scaled row, if this run read them.
    pub fn rows(&self) -> Option<&Rows> {
        self.rows.as_deref()
    }

    /// At `step`, the MSE and the gradient of the chosen loss over `batch`, or else over all rows.
    pub fn gradient(&self, step: usize, batch: Option<&[u32]>) -> (f64, Vec<f64>) {
        let (problem, none) = (&self.problem, self.problem.no_rows());
        let rows = self.rows().unwrap_or(&none);
        let (theta, mut gradient) = (rows.extend(self.run.theta(step)), rows.extend(&[]));
        let (mse, count, share) = match batch {
            None => {
                (problem.best.mse + problem.full_gradient(rows, &theta, &mut gradient), problem.count(), 1.0)
            }
            Some(batch) => {
                let share = 1.0 / batch.len() as f64;
                (problem.batch_gradient(rows, batch, &theta, &mut gradient) * share, batch.len(), share)
            }
        };
        let gain = share * self.scenario.loss.gain(mse, count, problem.negligible());
        (mse.max(0.0), gradient.numbers()[..problem.parameters()].iter().map(|part| gain * part).collect())
    }
}
