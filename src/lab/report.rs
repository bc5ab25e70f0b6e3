//! The numbers of one step, as the public interface gives them.

use super::trial::Trial;
use crate::descent::Verdict;
use crate::fault::Fault;
use crate::model::finite;
use crate::scenario::Value;
use serde::Serialize;
use tsify::Tsify;

/// No number here is infinite or `NaN`; one that does not exist is `None`.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// Updates made so far; step 0 is the start.
    pub step: usize,
    pub rows: usize,
    pub skipped_rows: usize,
    pub terms: Vec<String>,
    /// The parameters that descent moves, intercept first.
    pub theta: Vec<f64>,
    /// The same model in the data's own units.
    pub coefficients: Vec<Option<f64>>,
    pub loss: f64,
    pub rate: f64,
    pub best: BestFit,
    pub condition: Option<f64>,
    pub rate_limit: Option<f64>,
    pub verdict: Verdict,
    pub converged_at: Option<usize>,
    /// The same for each compared run.
    pub compare: Vec<Report>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct BestFit {
    pub coefficients: Vec<Option<f64>>,
    pub loss: f64,
}

pub(super) fn finites(values: &[f64]) -> Vec<Option<f64>> {
    values.iter().copied().map(finite).collect()
}

impl Trial {
    /// Past the end means the last step.
    pub fn report(&self, step: usize) -> Report {
        let compare = self.rivals.iter().map(|rival| rival.report(step)).collect();
        let (problem, step) = (&self.problem, step.min(self.run.last()));
        let theta = self.run.theta(step);
        Report {
            step,
            rows: problem.count(),
            skipped_rows: problem.design.table.rows - problem.count(),
            terms: self.scenario.x.clone(),
            theta: theta.to_vec(),
            coefficients: finites(&problem.coefficients(theta)),
            loss: self.loss(step),
            rate: self.run.plan.rate,
            best: BestFit {
                coefficients: finites(&problem.best.coefficients),
                loss: problem.loss(self.scenario.loss, 0.0),
            },
            condition: problem.linear().and_then(|linear| linear.spectrum.condition()),
            rate_limit: self.rates.limit,
            verdict: self.judgement.verdict,
            converged_at: self.judgement.converged_at,
            compare,
        }
    }

    /// The prediction at `step` for a value of each feature, in the data's own units.
    /// It is `None` where a term is undefined, or the result too large for a number.
    pub fn predict(&self, values: &[(String, Value)], step: usize) -> Result<Option<f64>, Fault> {
        let (problem, table) = (&self.problem, &self.problem.design.table);
        let mut cells = vec![f64::NAN; table.columns.len()];
        for index in problem.design.features() {
            let column = &table.columns[index];
            let given = values.iter().find(|(name, _)| table.position(name) == Some(index));
            let missing = || Fault::MissingValue { name: column.name.clone() };
            let value = &given.ok_or_else(missing)?.1;
            cells[index] = match (column.levels(), value.text()) {
                ([], _) => value.number().ok_or_else(missing)?,
                (levels, level) => match levels.iter().position(|known| *known == level) {
                    Some(code) => code as f64,
                    None => {
                        return Err(Fault::UnknownLevel {
                            column: column.name.clone(),
                            level,
                            levels: levels.to_vec(),
                        });
                    }
                },
            };
        }
        let row =
            problem.scaled(&mut problem.design.terms.iter().map(|term| term.value(&|column| cells[column])));
        Ok(finite(problem.predict(self.run.theta(step.min(self.run.last())), &row)))
    }
}
