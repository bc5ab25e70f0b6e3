//! What the fit plot shows of the data: which rows, along which feature, in what range.
//! It is worked out once for a model, since it reads every row.

use super::geometry::{Rect, at};
use crate::lab::Trial;
use crate::model::{Design, Function, Summary, Term};

/// Past this many rows, an evenly spread sample is drawn. The maths always uses every row.
const MOST_POINTS: usize = 3000;
/// Predicted against actual moves every point in every frame, so it draws fewer.
pub const MOST_MOVING: usize = 600;

pub struct FitView {
    /// The column along the x axis; `None` for predicted against actual.
    pub along: Option<usize>,
    /// Other features are held at their means, so the curve is not every row's own prediction.
    pub held: bool,
    /// Indices into the rows in use.
    pub sample: Vec<usize>,
    pub range: Rect,
    /// The least rectangle that holds the data.
    extent: Rect,
}

impl FitView {
    pub fn of(trial: &Trial) -> Self {
        let design = &*trial.problem.design;
        let (table, count, features) = (&design.table, design.rows.len(), design.features());
        let along = match (&trial.scenario.along, &features[..]) {
            (Some(name), _) => table.position(name),
            (None, &[only]) if table.columns[only].numbers().is_some() => Some(only),
            (None, _) => None,
        };
        let shown = count.min(MOST_POINTS);
        let mut sample: Vec<usize> =
            (0..shown).map(|index| (index as u64 * count as u64 / shown as u64) as usize).collect();

        // A curve is drawn well past the data, to show where it is heading.
        let straight = trial
            .runs()
            .flat_map(|run| &run.problem.design.terms)
            .all(|term| matches!(term.factors[..], [one] if one.function == Function::Power(1)));
        let (bottom, top) = padded(design.y.min, design.y.max, 0.08, if straight { 0.14 } else { 0.35 });
        let mut extent = Rect { min: at(design.y.min, design.y.min), max: at(design.y.max, design.y.max) };
        let (left, right) = match along.and_then(|column| table.columns[column].numbers()) {
            None => {
                sample = sample.iter().copied().step_by(shown.div_ceil(MOST_MOVING)).collect();
                (bottom, top)
            }
            Some(numbers) => {
                let (least, most) = extremes(design, numbers);
                // A sample must not hide the rows that pull hardest.
                if shown < count {
                    let target = design
                        .target
                        .factors
                        .first()
                        .and_then(|factor| table.columns[factor.column].numbers());
                    let (lowest, highest) = extremes(design, target.unwrap_or(numbers));
                    for (slot, row) in [least, most, lowest, highest].into_iter().enumerate() {
                        sample[slot] = row;
                    }
                }
                let value = |row: usize| numbers[design.rows[row] as usize];
                (extent.min.x, extent.max.x) = (value(least), value(most));
                padded(extent.min.x, extent.max.x, 0.06, if straight { 0.08 } else { 0.55 })
            }
        };
        Self {
            along,
            held: along.is_some() && features.len() > 1,
            sample,
            range: Rect { min: at(left, bottom), max: at(right, top) },
            extent,
        }
    }

    pub fn fits_in(&self, range: Rect) -> bool {
        range.contains(self.extent.min) && range.contains(self.extent.max)
    }

    /// For each term, the mean of its factors other than those of the `along` column.
    pub fn means(&self, design: &Design) -> Vec<f64> {
        let (count, shown) = (design.rows.len(), design.rows.len().min(MOST_POINTS));
        let mean = |(term, summary): (&Term, &Summary)| {
            let factors =
                term.factors.iter().copied().filter(|factor| Some(factor.column) != self.along).collect();
            let others = Term { factors, name: String::new() };
            match others.factors.len() {
                0 => 1.0,
                all if all == term.factors.len() => summary.mean,
                _ => {
                    (0..shown).map(|index| design.value(&others, index * count / shown)).sum::<f64>()
                        / shown as f64
                }
            }
        };
        design.terms.iter().zip(&design.summaries).map(mean).collect()
    }

    /// The terms' values where the `along` column is `x`, and all else is at its mean.
    pub fn terms_at<'a>(
        &'a self,
        design: &'a Design,
        means: &'a [f64],
        x: f64,
    ) -> impl Iterator<Item = f64> + 'a {
        design.terms.iter().zip(means).map(move |(term, mean)| {
            let own = term.factors.iter().filter(|factor| Some(factor.column) == self.along);
            mean * own.map(|factor| factor.apply(x)).product::<f64>()
        })
    }
}

/// The rows in use that have the least and the greatest of `numbers`.
fn extremes(design: &Design, numbers: &[f64]) -> (usize, usize) {
    let (mut least, mut most) = ((0, f64::INFINITY), (0, f64::NEG_INFINITY));
    for (index, &row) in design.rows.iter().enumerate() {
        let value = numbers[row as usize];
        least = if value < least.1 { (index, value) } else { least };
        most = if value > most.1 { (index, value) } else { most };
    }
    (least.0, most.0)
}

/// A range with room at both ends. It starts at 0 if that is near, since the intercept is read there.
fn padded(low: f64, high: f64, before: f64, after: f64) -> (f64, f64) {
    let (low, high) = (low.max(-1e300), high.min(1e300));
    let span = if high - low > 1e-12 * high.abs() {
        high - low
    } else {
        4.0 * high.abs().max(f64::from(high == 0.0))
    };
    (
        if (0.0..0.45 * span).contains(&low) && low < high { 0.0 } else { low - before * span },
        high + after * span,
    )
}
