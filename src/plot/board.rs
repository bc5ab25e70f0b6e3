//! The state that the plots keep between frames: the contours' views, the pointer, the axes that hold still.

use super::backdrop::Backdrop;
use super::figure::Figure;
use super::fit_view::FitView;
use super::geometry::{Point, Rect};
use super::pane::{Pane, PaneView};
use super::style::Look;
use super::{Scene, fit, loss};
use crate::descent::Verdict;
use crate::keyword::{Keyword, keywords};
use crate::lab::Trial;
use crate::model::{Scaling, finite};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

keywords! {
    pub enum Plot { Contour = "contour", Fit = "fit", Loss = "loss", }
}

/// What the plots show, for their captions and labels.
#[derive(Serialize, Tsify)]
pub struct Views {
    pub panes: Vec<PaneView>,
    pub along: Option<String>,
    pub held: bool,
    /// The rows drawn in the fit plot.
    pub points: usize,
    pub morphing: bool,
}

/// The plots as they were last drawn.
#[derive(Serialize, Tsify)]
pub struct Drawn {
    /// For each contour: where its start can be picked up, whether its view is other than a reset
    /// would give, and whether the user has zoomed or panned.
    pub panes: Vec<(Option<Point>, bool, bool)>,
    /// The fit plot's rectangle, and the values that it spans.
    pub fit: Option<(Rect, Rect)>,
}

/// The model at a point of a contour.
#[derive(Serialize, Tsify)]
pub struct Probe {
    pub pane: usize,
    pub coefficients: Vec<f64>,
    pub loss: f64,
}

pub struct Board {
    trial: Rc<Trial>,
    panes: Vec<Pane>,
    fit: FitView,
    fit_area: Option<Rect>,
    fit_backdrop: Backdrop<bool>,
    /// The axes to keep during a drag: for a loss that falls, and for one that climbs and would leave those at once.
    loss_windows: [Option<Rect>; 2],
    loss_backdrop: Backdrop<loss::Frame>,
    /// A pane, and θ under the pointer there.
    hover: Option<(usize, Vec<f64>)>,
    /// A student's own result, in the data's units.
    pub mark: Option<Vec<f64>>,
    /// While a control is being dragged, no view moves, except to show that the loss has begun to climb.
    pub held: bool,
    /// Nor does it when the table changes, while its points are being edited.
    pub editing: bool,
}

/// A pane for each set of coordinates, in the order of their scalings, so that none changes places with the toggle.
fn panes(main: &Rc<Trial>) -> Vec<Pane> {
    let mut panes: Vec<Pane> = Vec::new();
    for &scaling in Scaling::ALL {
        for (run, trial) in main.runs().enumerate().filter(|(_, trial)| trial.problem.scaling == scaling) {
            if !panes.iter().any(|pane| Rc::ptr_eq(&pane.trial.problem, &trial.problem)) {
                panes.push(Pane::new(main, run));
            }
        }
    }
    panes
}

impl Board {
    pub fn new(trial: Rc<Trial>) -> Self {
        let (panes, fit) = (panes(&trial), FitView::of(&trial));
        Self {
            trial,
            panes,
            fit,
            fit_area: None,
            fit_backdrop: Backdrop::NONE,
            loss_windows: [None; 2],
            loss_backdrop: Backdrop::NONE,
            hover: None,
            mark: None,
            held: false,
            editing: false,
        }
    }

    /// Moves on to a new run, keeping each view unless it no longer suits.
    pub fn show(&mut self, trial: Rc<Trial>) {
        let old = std::mem::replace(&mut self.trial, trial);
        let (trial, old_panes) = (&self.trial, std::mem::replace(&mut self.panes, panes(&self.trial)));
        let (before, now) = (&old.scenario, &trial.scenario);
        let new_view = !Rc::ptr_eq(&old.problem.design, &trial.problem.design)
            || before.along != now.along
            || before.compare != now.compare;
        if new_view || !Rc::ptr_eq(&old.problem, &trial.problem) {
            self.fit_backdrop = Backdrop::NONE;
        }
        if new_view {
            let range = std::mem::replace(&mut self.fit, FitView::of(trial)).range;
            if self.editing && before.x == now.x && before.y == now.y && self.fit.fits_in(range) {
                self.fit.range = range;
            }
        }
        self.mark.take_if(|_| !Rc::ptr_eq(&old.problem.design, &trial.problem.design));
        let single = old_panes.len() == 1 && self.panes.len() == 1;
        for pane in &mut self.panes {
            if !old_panes.iter().any(|old| pane.inherit(old, self.held, self.editing)) {
                old_panes.iter().filter(|_| single).for_each(|old| pane.grow_from(old));
                self.loss_windows = [None; 2];
            }
        }
        self.hover = None;
    }

    pub fn views(&self) -> Views {
        Views {
            panes: self.panes.iter().map(Pane::view).collect(),
            along: self.fit.along.map(|column| self.trial.problem.design.table.columns[column].name.clone()),
            held: self.fit.held,
            points: self.fit.sample.len(),
            morphing: self.panes.iter().any(|pane| pane.morph.is_some()),
        }
    }

    /// `glide` is the fraction of the way from `step` to the next.
    pub fn draw(&mut self, plot: Plot, look: &Look, step: usize, glide: f64) -> Figure {
        let main = &*self.trial;
        let owner = self.hover.as_ref().map(|(pane, theta)| (Rc::clone(&self.panes[*pane].trial), theta));
        let hover = owner.as_ref().map(|(trial, theta)| (&**trial, &theta[..]));
        let mark = self.mark.as_deref();
        let scene =
            Scene { main, trial: main, index: 0, look, playhead: step, step, glide, hover, mark }.of(0);
        match plot {
            Plot::Fit => {
                let figure = fit::draw(&scene, &self.fit, &mut self.fit_backdrop);
                self.fit_area = Some(figure.area);
                figure
            }
            Plot::Loss => {
                if !self.held {
                    self.loss_windows = [None; 2];
                }
                let kept = &mut self.loss_windows[usize::from(main.judgement.verdict == Verdict::Diverged)];
                kept.take_if(|window| !loss::starts_in(&scene, *window));
                let window = *kept.get_or_insert_with(|| loss::window(&scene));
                loss::draw(&scene, window, &mut self.loss_backdrop)
            }
            Plot::Contour => {
                let last = self.panes.len() - 1;
                let pane = &mut self.panes[look.pane.min(last)];
                pane.draw(&scene.of(pane.run))
            }
        }
    }

    pub fn drawn(&self) -> Drawn {
        Drawn {
            panes: self
                .panes
                .iter()
                .map(|pane| (pane.start().filter(|_| pane.steerable), pane.moved(), pane.explored))
                .collect(),
            fit: self.fit_area.map(|area| (area, self.fit.range)),
        }
    }

    /// Sets how far the morph has got; at 1 it is over.
    pub fn morph(&mut self, progress: f64) {
        for pane in &mut self.panes {
            pane.morph.take_if(|morph| {
                morph.progress = progress;
                progress >= 1.0
            });
        }
    }

    /// Points at a place on a contour, or at nothing.
    pub fn hover(&mut self, pane: usize, place: Option<Point>) -> Option<Probe> {
        self.hover = None;
        let (theta, problem) = (self.panes.get(pane)?.theta_at(place?)?, &self.panes[pane].trial.problem);
        let coefficients = problem.coefficients(&theta);
        let loss = finite(problem.loss(self.trial.scenario.loss, problem.excess(&theta)))?;
        self.hover = Some((pane, theta));
        coefficients.iter().all(|value| value.is_finite()).then_some(Probe { pane, coefficients, loss })
    }

    /// The start, in the data's own units, that lies at a place on a contour.
    pub fn start_at(&self, pane: usize, place: Point) -> Option<Vec<f64>> {
        self.panes.get(pane)?.start_at(place)
    }

    pub fn drag(&mut self, pane: usize, by: Point) {
        self.panes.get_mut(pane).into_iter().for_each(|pane| pane.drag(by));
    }

    pub fn zoom(&mut self, pane: usize, factor: f64, about: Option<Point>) {
        self.panes.get_mut(pane).into_iter().for_each(|pane| pane.zoom(factor, about));
    }

    pub fn reset_view(&mut self, pane: usize) {
        self.panes.get_mut(pane).into_iter().for_each(Pane::reset_view);
    }
}
