//! What a plot is drawn from: one run, at the playhead.

use super::style::{Ink, Look};
use crate::lab::Trial;
use std::rc::Rc;

/// A model that is pointed at, as a trial's parameters.
pub(super) type Pointed<'a> = Option<(&'a Trial, &'a [f64])>;

#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub main: &'a Trial,
    /// The run in hand, and its place among the main trial's runs.
    pub trial: &'a Trial,
    pub index: usize,
    pub look: &'a Look,
    /// The step that all runs share, and the one that this run has reached by then.
    pub playhead: usize,
    pub step: usize,
    /// While playing, the fraction of the way to the next step.
    pub glide: f64,
    pub hover: Pointed<'a>,
    /// A student's own result, in the data's units.
    pub mark: Option<&'a [f64]>,
}

impl<'a> Scene<'a> {
    /// The same moment in another run.
    pub fn of(&self, index: usize) -> Self {
        let trial = self.main.runs().nth(index).unwrap_or(self.main);
        Self { trial, index, step: self.playhead.min(trial.run.last()), ..*self }
    }

    /// Every run, in the order of painting, which leaves the main one on top.
    pub fn all(&self) -> Vec<Self> {
        (0..=self.main.rivals.len()).rev().map(|index| self.of(index)).collect()
    }

    /// Those of them that move in this run's coordinates.
    pub fn alike(&self) -> Vec<Self> {
        let mut scenes = self.all();
        scenes.retain(|other| Rc::ptr_eq(&other.trial.problem, &self.trial.problem));
        scenes
    }

    pub fn alone(&self) -> bool {
        self.main.rivals.is_empty()
    }

    pub fn ink(&self) -> Ink {
        let palette = &self.look.palette;
        *self.index.checked_sub(1).and_then(|rival| palette.rivals.get(rival)).unwrap_or(&palette.accent)
    }

    /// What tells this run from the others.
    pub fn name(&self) -> &'a str {
        self.look.labels.runs.get(self.index).map_or("", String::as_str)
    }

    /// θ at the playhead.
    pub fn theta(&self) -> Vec<f64> {
        let run = &self.trial.run;
        let pairs = run.theta(self.step).iter().zip(run.theta(run.last().min(self.step + 1)));
        pairs
            .map(|(here, next)| if self.glide > 0.0 { here + (next - here) * self.glide } else { *here })
            .collect()
    }

    /// The model under the pointer in this run's coordinates, if it is one of the same kind.
    pub fn hovered(&self) -> Option<Vec<f64>> {
        let (owner, theta) =
            self.hover.filter(|(owner, _)| Rc::ptr_eq(&owner.regression, &self.trial.regression))?;
        let (own, problem) = (&owner.problem, &self.trial.problem);
        Some(if Rc::ptr_eq(own, problem) { theta.to_vec() } else { problem.theta(&own.coefficients(theta)) })
    }

    /// The same for the student's result.
    pub fn marked(&self) -> Option<Vec<f64>> {
        let suits = |mark: &&[f64]| {
            Rc::ptr_eq(&self.main.regression, &self.trial.regression)
                && mark.len() == self.trial.problem.parameters()
        };
        self.mark.filter(suits).map(|mark| self.trial.problem.theta(mark))
    }
}
