//! The parameters in a program's output, each known only to the digits that were printed.

use super::tokens::{Figure, Token, tokens};
use crate::Scenario;
use crate::model::Model;
use serde::Serialize;
use tsify::Tsify;

const MOST_CHARACTERS: usize = 10_000;
const INTERCEPT: &[&str] = &["b", "c", "bias", "intercept"];
const SLOPES: &[&str] = &["w", "m", "weight", "weights", "slope", "slopes", "coef"];
/// Words beside a number that is not a parameter.
const BEFORE_OTHERS: &[&str] = &[
    "cost",
    "loss",
    "j",
    "mse",
    "rmse",
    "error",
    "dj",
    "alpha",
    "lr",
    "rate",
    "iteration",
    "iter",
    "epoch",
    "step",
];
const AFTER_OTHERS: &[&str] = &["iterations", "epochs", "steps"];

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Unreadable {
    Count { found: usize, expected: usize },
    TooLong { most: usize },
}

#[derive(Clone, Debug)]
pub struct Printed {
    figures: Vec<Figure>,
    /// The text says which number is the intercept.
    pub(super) labelled: bool,
}

impl Printed {
    /// Finds the scenario's parameters in `text`. Labels such as `w` and `b` put them in the lab's order.
    pub fn read(text: &str, scenario: &Scenario) -> Result<Self, Unreadable> {
        if text.chars().count() > MOST_CHARACTERS {
            return Err(Unreadable::TooLong { most: MOST_CHARACTERS });
        }
        let expected = scenario.x.len() + usize::from(scenario.has_lead());
        let (plain, grouped) = (tokens(text, false), tokens(text, true));
        let readings = [parameters(&plain), parameters(&grouped), without_row_numbers(parameters(&plain))];
        let found = readings[0].len();
        let fitting = readings.into_iter().find(|figures| figures.len() == expected);
        let mut figures = fitting.ok_or(Unreadable::Count { found, expected })?;

        let first = |names: &[&str]| plain.iter().position(|token| is_among(Some(token), names));
        let (lead, rest) = match scenario.model {
            Model::Linear => (first(INTERCEPT).filter(|_| scenario.intercept), first(SLOPES)),
            Model::Sine => (first(&["a"]), first(&["b"])),
        };
        let labelled = lead.is_some() && rest.is_some();
        if labelled && lead > rest {
            figures.rotate_right(1);
        }
        Ok(Self { figures, labelled })
    }

    pub fn values(&self) -> Vec<f64> {
        self.figures.iter().map(|figure| figure.value).collect()
    }

    pub(super) fn overflowed(&self) -> bool {
        self.figures.iter().any(|figure| !figure.value.is_finite())
    }

    /// For each number, how far a value may lie from it: half of its last digit, and what two
    /// correct programs can differ by through rounding alone.
    fn margins(&self) -> impl Iterator<Item = (f64, f64)> {
        let largest = self.figures.iter().fold(0.0, |largest, figure| figure.value.abs().max(largest));
        self.figures
            .iter()
            .map(move |Figure { value, unit }| (*value, unit / 2.0 + 1e-10 * value.abs() + 1e-13 * largest))
    }

    /// Whether a program that ended at `values` could have printed this.
    pub(super) fn fits(&self, values: &[f64]) -> bool {
        if self.overflowed() {
            return values.iter().any(|value| !value.is_finite());
        }
        self.margins().zip(values).all(|((own, margin), value)| (own - value).abs() <= margin)
    }

    /// About how likely a point as far from `rival` as this one is to fit these digits by luck.
    pub(super) fn luck(&self, rival: &[f64]) -> f64 {
        let share = |((own, margin), rival): ((f64, f64), &f64)| {
            // Next to a rival that has overflowed, only the number's own digits count.
            let distance = if rival.is_finite() { (own - rival).abs().min(own.abs()) } else { own.abs() };
            (2.0 * margin / distance).min(1.0)
        };
        self.margins().zip(rival).map(share).product()
    }

    /// The significant digits to which every number agrees with `values`.
    pub(super) fn agreement(&self, values: &[f64]) -> u32 {
        let digits = |((own, margin), value): ((f64, f64), &f64)| match (own - value).abs() {
            error if error <= margin => u32::MAX,
            error => -libm::log10(error / own.abs()) as u32,
        };
        self.margins().zip(values).map(digits).min().unwrap_or(0)
    }
}

fn is_among(token: Option<&Token>, names: &[&str]) -> bool {
    matches!(token, Some(Token::Word(word)) if names.contains(&&**word))
}

/// The numbers that are not labelled as something else, such as a cost or a count of steps.
fn parameters(tokens: &[Token]) -> Vec<Figure> {
    let parameter = |(at, token): (usize, &Token)| match token {
        Token::Figure(figure) => {
            let other =
                is_among(tokens[..at].last(), BEFORE_OTHERS) || is_among(tokens.get(at + 1), AFTER_OTHERS);
            (!other).then_some(*figure)
        }
        Token::Word(_) | Token::LineEnd => None,
    };
    tokens.iter().enumerate().filter_map(parameter).collect()
}

/// pandas prints 0, 1, 2, … before the values.
fn without_row_numbers(figures: Vec<Figure>) -> Vec<Figure> {
    let numbered = |(row, pair): (usize, &[Figure])| match pair {
        [index, figure] if *index == (Figure { value: row as f64, unit: 1.0 }) => Some(*figure),
        _ => None,
    };
    figures.chunks(2).enumerate().map(numbered).collect::<Option<_>>().unwrap_or_default()
}
