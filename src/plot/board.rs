//! The state that the plots keep between frames: the camera, the pointer, a morph under way.

use super::bands::Ellipses;
use super::camera::Camera;
use super::contour::{self, Morph};
use super::figure::Figure;
use super::fit_view::FitView;
use super::geometry::{Map, Point, Rect, at};
use super::plane::Plane;
use super::style::Look;
use super::{Scene, fit, loss, profile};
use crate::decimal::round_to;
use crate::keyword::keywords;
use crate::lab::Trial;
use crate::model::finite;
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

keywords! {
    pub enum Plot { Contour = "contour", Fit = "fit", Loss = "loss", }
}

/// What the plots show, for their captions and labels.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Views {
    /// The contour's parameters; `None` for the steepest and flattest directions.
    pub pair: Option<(usize, usize)>,
    /// The length over the width of the ellipses on that plane.
    pub stretch: Option<f64>,
    /// How many times one axis is magnified against the other.
    pub distortion: f64,
    pub along: Option<String>,
    pub held: bool,
    /// The rows drawn in the fit plot.
    pub points: usize,
    pub morphing: bool,
}

/// The contour as it was last drawn.
#[derive(Serialize, Tsify)]
pub struct Drawn {
    pub start: Option<(f64, f64)>,
    /// The view is not the one that a reset would give.
    pub moved: bool,
}

/// The model at a point of the contour.
#[derive(Serialize, Tsify)]
pub struct Probe {
    pub coefficients: Vec<f64>,
    pub loss: f64,
}

pub struct Board {
    trial: Rc<Trial>,
    plane: Plane,
    camera: Camera,
    fit: FitView,
    morph: Option<Morph>,
    hover: Option<Vec<f64>>,
    /// While a control is being dragged, no view moves.
    held: bool,
    loss_window: Option<Rect>,
    /// The contour's map, rectangle and θ when it was last drawn.
    shown: Option<(Map, Rect, Vec<f64>)>,
}

impl Board {
    pub fn new(trial: Rc<Trial>) -> Self {
        let (plane, fit) = (Plane::of(&trial), FitView::of(&trial));
        let camera = Camera::home(&trial, &plane);
        Self {
            trial,
            plane,
            camera,
            fit,
            morph: None,
            hover: None,
            held: false,
            loss_window: None,
            shown: None,
        }
    }

    /// Moves on to a new run, keeping each view unless it no longer suits.
    pub fn show(&mut self, trial: Rc<Trial>) {
        let old = std::mem::replace(&mut self.trial, trial);
        let (trial, plane) = (&self.trial, Plane::of(&self.trial));
        let (before, now) = (&old.scenario, &trial.scenario);
        if !Rc::ptr_eq(&old.problem.design, &trial.problem.design) || before.along != now.along {
            self.fit = FitView::of(trial);
        }
        let same_bowl =
            Rc::ptr_eq(&old.problem, &trial.problem) && plane == self.plane && before.axes == now.axes;
        let start_in_view = self.shown.as_ref().is_some_and(|(map, area, _)| {
            trial.problem.parameters() == 1 || area.contains(map.point(plane.project(&trial.run.plan.start)))
        });
        if !same_bowl {
            let rescaled = Rc::ptr_eq(&old.regression, &trial.regression) && plane.pair == self.plane.pair;
            let shown = self.shown.take().filter(|_| rescaled && trial.problem.parameters() > 1);
            self.morph = shown.map(|(map, ..)| Morph {
                trial: Rc::clone(&old),
                plane: self.plane.clone(),
                map,
                progress: 0.0,
            });
            (self.hover, self.loss_window) = (None, None);
        }
        if !same_bowl || !(self.held || start_in_view || before.start == now.start) {
            self.camera = Camera::home(trial, &plane);
        }
        self.plane = plane;
    }

    pub fn views(&self) -> Views {
        let (trial, aspect) = (&self.trial, self.camera.aspect);
        let ellipses = self
            .plane
            .bowl(trial, &trial.problem.best.theta)
            .and_then(|bowl| Ellipses::new(&bowl, Rect::around(bowl.from, at(0.0, 0.0))));
        let sample = self.fit.sample.len();
        Views {
            pair: self.plane.pair,
            stretch: ellipses.and_then(|ellipses| finite(1.0 / ellipses.roundness)),
            distortion: aspect.max(1.0 / aspect),
            along: self.fit.along.map(|column| trial.problem.design.table.columns[column].name.clone()),
            held: self.fit.held,
            points: if self.fit.along.is_some() {
                sample
            } else {
                sample.div_ceil(sample.div_ceil(fit::MOST_MOVING))
            },
            morphing: self.morph.is_some(),
        }
    }

    /// `glide` is the fraction of the way from `step` to the next.
    pub fn draw(&mut self, plot: Plot, look: &Look, step: usize, glide: f64) -> Figure {
        let (trial, last) = (&*self.trial, self.trial.run.last());
        let step = step.min(last);
        let (here, next) = (trial.run.theta(step), trial.run.theta(last.min(step + 1)));
        let theta = here
            .iter()
            .zip(next)
            .map(|(here, next)| if glide > 0.0 { here + (next - here) * glide } else { *here });
        let scene = Scene { trial, look, step, glide, theta: theta.collect(), hover: self.hover.as_deref() };
        match plot {
            Plot::Fit => fit::draw(&scene, &self.fit).0,
            Plot::Loss => {
                let window = self
                    .loss_window
                    .filter(|_| self.held)
                    .unwrap_or_else(|| loss::window(trial, step as f64 + glide));
                self.loss_window = Some(window);
                loss::draw(&scene, window).0
            }
            Plot::Contour => {
                let (figure, map) = match trial.problem.parameters() {
                    1 => profile::draw(&scene, &self.camera),
                    _ => contour::draw(&scene, &self.plane, &self.camera, self.morph.as_ref()),
                };
                self.shown = Some((map, figure.area, scene.theta));
                figure
            }
        }
    }

    pub fn drawn(&self) -> Drawn {
        let (trial, start) = (&self.trial, self.plane.project(&self.trial.run.plan.start));
        let start = if trial.problem.parameters() == 1 { at(start.x, trial.loss(0)) } else { start };
        let place = self
            .shown
            .as_ref()
            .and_then(|(map, area, _)| Some(map.point(start)).filter(|&place| area.contains(place)));
        Drawn {
            start: place.map(|place| (place.x, place.y)),
            moved: self.camera != Camera::home(trial, &self.plane),
        }
    }

    /// Sets how far the morph has got; at 1 it is over.
    pub fn morph(&mut self, progress: f64) {
        self.morph = self.morph.take().filter(|_| progress < 1.0).map(|morph| Morph { progress, ..morph });
    }

    pub fn hold(&mut self, held: bool) {
        self.held = held;
    }

    /// Points at a place on the contour, or at nothing.
    pub fn hover(&mut self, place: Option<Point>) -> Option<Probe> {
        self.hover = None;
        let (map, area, theta) = self.shown.as_ref()?;
        let theta = self.plane.lift(theta, map.inverse().point(place.filter(|&place| area.contains(place))?));
        let problem = &self.trial.problem;
        let (coefficients, loss) = (
            problem.coefficients(&theta),
            finite(problem.loss(self.trial.scenario.loss, problem.excess(&theta)))?,
        );
        self.hover = Some(theta);
        coefficients.iter().all(|value| value.is_finite()).then_some(Probe { coefficients, loss })
    }

    /// The start, in the data's own units, that lies at a place on the contour. It has no more
    /// digits than put it within a pixel of there.
    pub fn start_at(&self, place: Point) -> Option<Vec<f64>> {
        let (map, area, _) = self.shown.as_ref()?;
        let (problem, place) = (&self.trial.problem, area.grown(-1.0).clamp(place));
        let exact =
            problem.coefficients(&self.plane.lift(&self.trial.run.plan.start, map.inverse().point(place)));
        let landing = |start: &[f64]| map.point(self.plane.project(&problem.theta(start)));
        let rounded = |digits| exact.iter().map(|&value| round_to(value, digits)).collect::<Vec<f64>>();
        (3..=15).map(rounded).find(|start| (landing(start) - landing(&exact)).length() < 0.75)
    }

    pub fn pan(&mut self, by: Point) {
        if let Some((map, ..)) = &mut self.shown {
            self.camera.pan(map.inverse().vector(by));
        }
    }

    /// Zooms about a place on the contour, or else about the playhead if it is in view.
    pub fn zoom(&mut self, factor: f64, about: Option<Point>) {
        if let Some((map, area, theta)) = &self.shown {
            let playhead = Some(map.point(self.plane.project(theta))).filter(|&place| area.contains(place));
            self.camera.zoom_about(map.inverse().point(about.or(playhead).unwrap_or(area.centre())), factor);
        }
    }

    pub fn reset_view(&mut self) {
        self.camera = Camera::home(&self.trial, &self.plane);
    }
}
