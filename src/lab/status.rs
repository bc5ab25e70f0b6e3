//! All that the page shows about a run, apart from the numbers of one step.

use super::advice::Advice;
use super::contest::Standing;
use super::shelf::Source;
use super::sliders::RateSlider;
use super::trial::Trial;
use crate::descent::batch_stops;
use crate::model::{Factor, Function, Skip, Summary};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub advice: Advice,
    pub runs: Vec<Standing>,
    /// The columns that some run reads.
    pub columns_read: Vec<usize>,
    pub first_loss: f64,
    /// Of the longest run.
    pub last_step: usize,
    /// The step after which the main run overflows.
    pub overflowed: Option<usize>,
    pub rate_slider: RateSlider,
    /// The rows in a batch; all of them for the full batch.
    pub batch: usize,
    pub steps_per_epoch: usize,
    /// The start, in the data's own units.
    pub start: Vec<f64>,
    /// What depends only on the data, the model and the scaling. Left out where the reader has it already.
    pub model: Option<ModelStatus>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ModelStatus {
    pub columns: Vec<ColumnStatus>,
    pub table_rows: usize,
    /// The settings that shape this data set, if it is generated.
    pub shaped_by: Vec<String>,
    pub skips: Vec<Skip>,
    pub terms: Vec<TermStatus>,
    pub batch_stops: Vec<usize>,
    pub best_theta: Vec<f64>,
}

#[derive(Serialize, Tsify)]
pub struct ColumnStatus {
    pub name: String,
    pub numeric: bool,
    pub levels: Vec<String>,
    /// Some term is made from it.
    pub used: bool,
}

#[derive(Serialize, Tsify)]
pub struct TermStatus {
    pub name: String,
    /// As it is printed: `size²` for `size^2`.
    pub label: String,
    pub columns: Vec<String>,
    /// If the term is a power of one column: that column's name, and the power.
    pub power: Option<(String, u32)>,
    pub summary: Summary,
    pub shift: f64,
    pub divisor: f64,
    /// The least and greatest value after scaling. Not known for whitened terms.
    pub scaled: Option<(f64, f64)>,
    pub constant: bool,
    /// It adds nothing to the terms before it.
    pub collinear: bool,
}

impl Trial {
    /// `known` is a trial whose status the reader already has.
    pub fn status(&self, known: Option<&Self>) -> Status {
        let (problem, batching) = (&self.problem, self.run.plan.batching);
        let same_problem = known.is_some_and(|known| std::rc::Rc::ptr_eq(&known.problem, problem));
        Status {
            advice: self.advice.clone(),
            runs: self.standings(),
            columns_read: self.columns_read(),
            first_loss: self.loss(0),
            last_step: self.longest(),
            overflowed: self.run.overflowed.then(|| self.run.last()),
            rate_slider: RateSlider::of(self),
            batch: batching.map_or(problem.count(), |batching| batching.size),
            steps_per_epoch: batching.map_or(1, |batching| batching.per_epoch()),
            start: self.scenario.start.clone().unwrap_or_else(|| vec![0.0; problem.parameters()]),
            model: (!same_problem).then(|| self.model_status()),
        }
    }

    fn columns_read(&self) -> Vec<usize> {
        let mut columns = Vec::new();
        for design in self.runs().map(|trial| &trial.problem.design) {
            columns.extend(design.features());
            columns.extend(design.target.factors.iter().map(|factor| factor.column));
        }
        columns
    }

    fn model_status(&self) -> ModelStatus {
        let (design, transform) = (&self.problem.design, &self.problem.transform);
        let (features, collinear) = (design.features(), self.regression.collinear());
        let columns = design.table.columns.iter().enumerate().map(|(index, column)| ColumnStatus {
            name: column.name.clone(),
            numeric: column.numbers().is_some(),
            levels: column.levels().to_vec(),
            used: features.contains(&index),
        });
        let terms =
            design.terms.iter().zip(&design.summaries).enumerate().map(|(index, (term, &summary))| {
                let (shift, divisor) = (transform.shifts[index], transform.divisors[index]);
                let scaled = |value: f64| (value - shift) / divisor;
                TermStatus {
                    name: term.name.clone(),
                    label: term.label(&design.table),
                    columns: term
                        .factors
                        .iter()
                        .map(|factor| design.table.columns[factor.column].name.clone())
                        .collect(),
                    power: match term.factors[..] {
                        [Factor { column, function: Function::Power(power) }] => {
                            Some((design.table.columns[column].name.clone(), power))
                        }
                        _ => None,
                    },
                    summary,
                    // What rounding leaves of a mean of 0 is not worth printing.
                    shift: if shift.abs() < 1e-12 * summary.largest() { 0.0 } else { shift },
                    divisor,
                    scaled: transform.mixing.is_none().then(|| (scaled(summary.min), scaled(summary.max))),
                    constant: summary.is_constant(),
                    collinear: collinear.contains(&index),
                }
            });
        ModelStatus {
            columns: columns.collect(),
            shaped_by: match &self.source {
                Source::Recipe(recipe) => {
                    recipe.generator.settings().iter().map(|&key| key.to_owned()).collect()
                }
                Source::Table(_) => Vec::new(),
            },
            table_rows: design.table.rows,
            skips: design.skips.clone(),
            terms: terms.collect(),
            batch_stops: batch_stops(design.rows.len()),
            best_theta: self.problem.best.theta.clone(),
        }
    }
}
