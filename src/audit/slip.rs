//! The usual reasons why a student's program gives other numbers than the lab's.

use crate::descent::Order;
use crate::keyword::Keyword;
use crate::model::{Loss, Model, Scaling};
use crate::{Scenario, Trial};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Slip {
    /// The first row is not in the data at all, as when it is read as a header.
    DroppedFirstRow,
    Scaling {
        scaling: Scaling,
    },
    Loss {
        loss: Loss,
    },
    /// The loss is ‖r‖², with neither ½ nor mean.
    SumOfSquares,
    /// The gradient keeps the loss's ½.
    HalvedGradient,
    /// Each parameter's gradient is taken after those before it have moved.
    OneByOne,
    FlippedSign,
    /// The sum in the gradient starts at the second row; the scaling and the divisor count every row.
    SkippedFirstRow,
    DroppedLastBatch,
    Unshuffled,
    FullBatch,
    ZeroStart,
    /// The start's numbers, which are in the data's units, are taken as scaled parameters.
    UnconvertedStart,
    /// It made this many more steps than the lab.
    OffByOne {
        extra: i8,
    },
    /// It is the lab's own run, at quite another step.
    Steps {
        steps: usize,
    },
    /// It is the exact solution, which descent has not reached yet.
    Solved,
    /// It printed coefficients in the data's own units, and not the scaled θ.
    OwnUnits,
    InterceptLast,
}

impl Slip {
    /// Those that a program for this run could have. The costliest to set up come first.
    pub(super) fn usual(trial: &Trial, labelled: bool) -> Vec<Self> {
        let (scenario, plan, problem) = (&trial.scenario, &trial.run.plan, &trial.problem);
        let (linear, batching) = (scenario.model == Model::Linear, plan.batching);
        let has_first = problem.design.rows[0] == 0 && problem.count() > 1;
        let started = scenario.start.iter().flatten().any(|&part| part != 0.0);
        // An adaptive optimizer all but ignores the gradient's size.
        let proportional = plan.optimizer.limit_factor(plan.momentum).is_some();
        let scalings = Scaling::ALL.iter().map(|&scaling| {
            let distinct =
                simplest(scaling, scenario) == scaling && scaling != simplest(scenario.scaling, scenario);
            (Self::Scaling { scaling }, distinct)
        });
        let losses = Loss::ALL.iter().map(|&loss| (Self::Loss { loss }, loss != plan.loss));
        let others = [
            (Self::SumOfSquares, proportional),
            (Self::HalvedGradient, proportional && plan.loss == Loss::HalfMse),
            (Self::OneByOne, problem.parameters() > 1),
            (Self::FlippedSign, true),
            (Self::SkippedFirstRow, has_first && linear && batching.is_none() && plan.loss != Loss::Rmse),
            (Self::DroppedLastBatch, batching.is_some_and(|batching| batching.smallest() < batching.size)),
            (Self::Unshuffled, batching.is_some_and(|batching| batching.order != Order::Fixed)),
            (Self::FullBatch, batching.is_some()),
            (Self::ZeroStart, started),
            (Self::UnconvertedStart, started),
            (Self::OffByOne { extra: 1 }, true),
            (Self::OffByOne { extra: -1 }, plan.steps > 0),
            (Self::Solved, true),
            (Self::OwnUnits, true),
            (Self::InterceptLast, linear && scenario.intercept && !labelled),
        ];
        let all =
            [(Self::DroppedFirstRow, has_first)].into_iter().chain(scalings).chain(losses).chain(others);
        all.filter_map(|(cause, possible)| possible.then_some(cause)).collect()
    }

    /// It changes the steps, and not only which numbers are printed.
    pub(super) fn moves(self) -> bool {
        !matches!(
            self,
            Self::OffByOne { .. } | Self::Steps { .. } | Self::Solved | Self::OwnUnits | Self::InterceptLast
        )
    }

    /// Whether one program can have both.
    pub(super) fn goes_with(self, other: Self) -> bool {
        let family = |cause| match cause {
            Self::Loss { .. } | Self::SumOfSquares | Self::HalvedGradient => Self::SumOfSquares,
            Self::DroppedFirstRow | Self::SkippedFirstRow => Self::DroppedFirstRow,
            Self::ZeroStart | Self::UnconvertedStart => Self::ZeroStart,
            Self::OffByOne { .. } | Self::Steps { .. } | Self::Solved => Self::Solved,
            Self::Scaling { .. } => Self::Scaling { scaling: Scaling::None },
            alone => alone,
        };
        family(self) != family(other)
    }

    /// It makes no difference unless the terms are scaled.
    pub(super) fn needs_scaling(self) -> bool {
        matches!(self, Self::OwnUnits | Self::UnconvertedStart)
    }

    /// Makes the lab's settings do the same, if they can. The scenario's rate must be a number.
    pub(super) fn apply(self, scenario: &mut Scenario, trial: &Trial) -> bool {
        match self {
            Self::Scaling { scaling } => scenario.scaling = scaling,
            Self::Loss { loss } => scenario.loss = loss,
            Self::SumOfSquares => {
                (scenario.loss, scenario.rate) = (Loss::HalfSse, scenario.rate.map(|rate| rate * 2.0))
            }
            Self::HalvedGradient => scenario.rate = scenario.rate.map(|rate| rate / 2.0),
            Self::Unshuffled => scenario.order = Order::Fixed,
            Self::FullBatch => scenario.batch = None,
            Self::ZeroStart => scenario.start = None,
            Self::UnconvertedStart => {
                let problem = trial.regression.problem(scenario.scaling);
                scenario.start = scenario.start.as_ref().map(|start| problem.coefficients(start));
            }
            Self::OffByOne { extra } => scenario.steps = scenario.steps.saturating_add_signed(extra.into()),
            Self::Steps { steps } => scenario.steps = steps as u32,
            Self::OwnUnits | Self::InterceptLast => {}
            Self::DroppedFirstRow
            | Self::OneByOne
            | Self::FlippedSign
            | Self::SkippedFirstRow
            | Self::DroppedLastBatch
            | Self::Solved => return false,
        }
        true
    }
}

/// The first of the scalings that are the same as this one for this model.
pub(super) fn simplest(scaling: Scaling, scenario: &Scenario) -> Scaling {
    let centred = scenario.intercept && scenario.model == Model::Linear;
    match scaling {
        Scaling::Whiten if scenario.x.len() == 1 => Scaling::Standard,
        Scaling::Center if !centred => Scaling::None,
        Scaling::MinMax if !centred => Scaling::Range,
        _ => scaling,
    }
}
