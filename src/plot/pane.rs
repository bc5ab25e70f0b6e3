//! One contour, with the state that it keeps between frames. Runs in the same coordinates share one.

use super::bands::Ellipses;
use super::camera::Camera;
use super::contour::{self, Ground, Morph};
use super::figure::Figure;
use super::geometry::{Map, Point, Rect, at};
use super::plane::Plane;
use super::{Scene, profile, surface};
use crate::decimal::round_to;
use crate::lab::Trial;
use crate::model::{Model, Scaling, finite};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// What a contour shows, for its caption and labels.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PaneView {
    /// The first run in these coordinates.
    pub run: usize,
    pub scaling: Scaling,
    pub model: Model,
    pub terms: Vec<String>,
    pub parameters: usize,
    /// The parameters on the axes; `None` for the steepest and flattest directions.
    pub pair: Option<(usize, usize)>,
    /// The length over the width of the ellipses on that plane, and of the whole bowl.
    pub stretch: Option<f64>,
    pub whole_stretch: Option<f64>,
    /// With more than two parameters, the slice is a true picture only if the others do not move its centre.
    pub shadow: bool,
    /// How many times one axis is magnified against the other.
    pub distortion: f64,
}

pub(super) struct Pane {
    /// The first run in these coordinates, and its place among the runs.
    pub trial: Rc<Trial>,
    pub run: usize,
    /// Its start is the main run's, and so can be moved.
    pub steerable: bool,
    /// The user has zoomed or panned since the last reset.
    pub explored: bool,
    pub morph: Option<Morph>,
    plane: Plane,
    camera: Camera,
    /// The view that a reset gives.
    home: Camera,
    ground: Ground,
    /// The map, the rectangle and θ when it was last drawn flat.
    shown: Option<(Map, Rect, Vec<f64>)>,
}

impl Pane {
    pub fn new(main: &Rc<Trial>, run: usize) -> Self {
        let rival = run.checked_sub(1);
        let trial = rival.map_or(Rc::clone(main), |rival| Rc::new(main.rivals[rival].clone()));
        let plane = Plane::of(&trial);
        let steerable = rival.is_none_or(|rival| main.scenario.compare[rival].follows_start());
        let (camera, ground) = (Camera::home(&trial, &plane), Ground::NONE);
        Self {
            camera,
            home: camera,
            ground,
            trial,
            run,
            steerable,
            explored: false,
            morph: None,
            plane,
            shown: None,
        }
    }

    /// Takes over the view of `old`, and says whether it suits. With `held`, it suits wherever the start has gone.
    pub fn inherit(&mut self, old: &Self, held: bool, editing: bool) -> bool {
        let (before, now) = (&old.trial.scenario, &self.trial.scenario);
        let edited = editing
            && (&before.x, &before.y, before.scaling, before.has_lead())
                == (&now.x, &now.y, now.scaling, now.has_lead());
        let same_bowl = Rc::ptr_eq(&old.trial.problem, &self.trial.problem) && old.plane == self.plane;
        if !(same_bowl || edited) || before.axes != now.axes {
            return false;
        }
        if same_bowl {
            self.ground = old.ground.clone();
        }
        self.shown.clone_from(&old.shown);
        let start_in_view = self.trial.problem.parameters() == 1 || self.start().is_some();
        if held || start_in_view || before.start == now.start {
            (self.camera, self.explored) = (old.camera, old.explored);
        }
        self.morph.clone_from(&old.morph);
        true
    }

    /// Grows out of `old`, if that showed the same model in other coordinates.
    pub fn grow_from(&mut self, old: &Self) {
        let rescaled =
            Rc::ptr_eq(&old.trial.regression, &self.trial.regression) && self.plane.pair == old.plane.pair;
        let shown = old.shown.as_ref().filter(|_| rescaled && self.trial.problem.parameters() > 1);
        self.morph = shown.map(|&(map, ..)| Morph {
            trial: Rc::clone(&old.trial),
            plane: old.plane.clone(),
            map,
            progress: 0.0,
        });
    }

    pub fn view(&self) -> PaneView {
        let (trial, problem, aspect) = (&self.trial, &self.trial.problem, self.camera.aspect);
        let ellipses = self
            .plane
            .bowl(trial, &problem.best.theta)
            .and_then(|bowl| Ellipses::new(&bowl, Rect::around(bowl.from, at(0.0, 0.0))));
        PaneView {
            run: self.run,
            scaling: problem.scaling,
            model: trial.scenario.model,
            terms: problem.design.terms.iter().map(|term| term.label(&problem.design.table)).collect(),
            parameters: problem.parameters(),
            pair: self.plane.pair,
            stretch: ellipses.and_then(|ellipses| finite(1.0 / ellipses.roundness)),
            whole_stretch: problem.linear().and_then(|linear| linear.spectrum.condition()).map(f64::sqrt),
            shadow: problem.parameters() > 2 && !self.is_centred(),
            distortion: aspect.max(1.0 / aspect),
        }
    }

    /// The slice through the start has its lowest point under the best fit.
    fn is_centred(&self) -> bool {
        let (trial, plane) = (&self.trial, &self.plane);
        let (start, best) = (&trial.run.plan.start, &trial.problem.best.theta);
        let lifted = |bowl: Map| {
            bowl.point(plane.project(best)).length() < 1e-6 * trial.problem.design.yardstick().sqrt()
        };
        plane.pair.is_some() && plane.bowl(trial, start).is_some_and(lifted)
    }

    fn is_surface(&self) -> bool {
        self.trial.scenario.surface && self.trial.problem.parameters() > 1
    }

    pub fn draw(&mut self, scene: &Scene) -> Figure {
        if self.is_surface() {
            self.shown = None;
            return surface::draw(scene, &self.plane, &self.camera);
        }
        let (figure, map) = match self.trial.problem.parameters() {
            1 => profile::draw(scene, &self.camera, &mut self.ground),
            _ => contour::draw(scene, &self.plane, &self.camera, self.morph.as_ref(), &mut self.ground),
        };
        self.shown = Some((map, figure.area, scene.theta()));
        figure
    }

    /// Where the start was drawn, if it is in view.
    pub fn start(&self) -> Option<Point> {
        let (trial, start) = (&self.trial, self.plane.project(&self.trial.run.plan.start));
        let start = if trial.problem.parameters() == 1 { at(start.x, trial.loss(0)) } else { start };
        let (map, area, _) = self.shown.as_ref()?;
        Some(map.point(start)).filter(|&place| area.contains(place))
    }

    /// The view is not the one that a reset would give.
    pub fn moved(&self) -> bool {
        self.camera != self.home
    }

    /// θ at a place inside the axes.
    pub fn theta_at(&self, place: Point) -> Option<Vec<f64>> {
        let (map, _, theta) = self.shown.as_ref().filter(|(_, area, _)| area.contains(place))?;
        Some(self.plane.lift(theta, map.inverse().point(place)))
    }

    /// The start, in the data's own units, that lies at a place. It has no more digits than put it within a pixel of there.
    pub fn start_at(&self, place: Point) -> Option<Vec<f64>> {
        let (map, area, _) = self.shown.as_ref().filter(|_| self.steerable)?;
        let (problem, place) = (&self.trial.problem, area.grown(-1.0).clamp(place));
        let exact =
            problem.coefficients(&self.plane.lift(&self.trial.run.plan.start, map.inverse().point(place)));
        let landing = |start: &[f64]| map.point(self.plane.project(&problem.theta(start)));
        let rounded = |digits| exact.iter().map(|&value| round_to(value, digits)).collect::<Vec<f64>>();
        (3..=15).map(rounded).find(|start| (landing(start) - landing(&exact)).length() < 0.75)
    }

    /// A drag of so many pixels pans the contour, and turns the surface.
    pub fn drag(&mut self, by: Point) {
        self.explored = true;
        match &self.shown {
            _ if self.is_surface() => self.camera.turn(by),
            Some((map, ..)) => self.camera.pan(map.inverse().vector(by)),
            None => {}
        }
    }

    /// Zooms about a place, or else about the playhead if it is in view.
    pub fn zoom(&mut self, factor: f64, about: Option<Point>) {
        let fixed = self.shown.as_ref().map(|(map, area, theta)| {
            let playhead = Some(map.point(self.plane.project(theta))).filter(|&place| area.contains(place));
            map.inverse().point(about.or(playhead).unwrap_or(area.centre()))
        });
        self.camera.zoom_about(fixed, factor);
        self.explored = true;
    }

    pub fn reset_view(&mut self) {
        (self.camera, self.explored) = (self.home, false);
    }
}
