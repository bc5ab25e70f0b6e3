//! Why a bowl is stretched, and which scaling makes it round.

use super::trial::Trial;
use crate::model::Scaling;
use serde::Serialize;
use tsify::Tsify;

/// Terms are given by their place in the model.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Stretch {
    /// A term lies far from 0, so that its slope and the intercept trade off.
    Offset {
        term: usize,
        mean: f64,
    },
    /// One term's deviation is `times` another's. `None` is the intercept, whose column is all ones.
    Unequal {
        wide: Option<usize>,
        narrow: Option<usize>,
        times: f64,
    },
    /// Dividing by the range leaves the terms' deviations well under the intercept's 1.
    Range {
        deviation: f64,
    },
    Correlated {
        first: usize,
        second: usize,
        correlation: f64,
    },
}

impl Stretch {
    /// Centring, then dividing, then whitening each take a factor off the condition. The cause is the
    /// one that takes most, but correlation only where no simpler scaling would help much.
    pub fn of(trial: &Trial) -> Option<(Self, Scaling)> {
        let (regression, problem) = (&trial.regression, &trial.problem);
        let spread =
            |scaling| Some(regression.problem(scaling).linear()?.spectrum.spread().unwrap_or(f64::MAX));
        let centred = match problem.scaling {
            Scaling::None => Scaling::Center,
            Scaling::MinMax => Scaling::Range,
            other => other,
        };
        let (now, centred, standard) =
            (spread(problem.scaling)?, spread(centred)?, spread(Scaling::Standard)?);
        if now < 3.0 * standard
            && let Some((first, second, correlation)) =
                regression.most_correlated().filter(|_| standard > 2.0)
        {
            return Some((Self::Correlated { first, second, correlation }, Scaling::Whiten));
        }
        let transform = &problem.transform;
        let terms =
            || problem.design.summaries.iter().enumerate().filter(|(_, summary)| !summary.is_constant());
        let spans = terms().map(|(term, summary)| {
            let size = if transform.lead == 1 { summary.deviation } else { summary.root_mean_square() };
            (Some(term), size / transform.divisors[term])
        });
        let spans: Vec<_> = spans.chain((transform.lead == 1).then_some((None, 1.0))).collect();
        let by_size = |a: &&(Option<usize>, f64), b: &&(Option<usize>, f64)| a.1.total_cmp(&b.1);
        // Two terms that differ widely are named rather than a term and the intercept.
        let (wide, narrow) = (spans.iter().max_by(by_size)?, spans.iter().min_by(by_size)?);
        let narrowest_term = spans.iter().filter(|span| span.0.is_some()).min_by(by_size)?;
        let narrow = if wide.1 > 3.0 * narrowest_term.1 { narrowest_term } else { narrow };
        let stretch = if matches!(problem.scaling, Scaling::Range | Scaling::MinMax) {
            Self::Range { deviation: narrow.1 }
        } else if now / centred > centred / standard {
            let farthest = terms().max_by(|a, b| {
                (a.1.mean / a.1.deviation).abs().total_cmp(&(b.1.mean / b.1.deviation).abs())
            })?;
            Self::Offset { term: farthest.0, mean: farthest.1.mean }
        } else {
            Self::Unequal { wide: wide.0, narrow: narrow.0, times: wide.1 / narrow.1 }
        };
        let sample = trial.scenario.toggle == Scaling::StandardSample;
        Some((stretch, if sample { Scaling::StandardSample } else { Scaling::Standard }))
    }
}
