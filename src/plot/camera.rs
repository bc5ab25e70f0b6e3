//! What part of the plane the contour shows. It never depends on the rate or the batch, so it holds
//! still while their sliders move.

use super::geometry::{Map, Point, Rect, at};
use super::plane::Plane;
use crate::descent::Forecast;
use crate::lab::Trial;
use crate::scenario::Axes;

/// The best fit is left out of the frame when it is this many times farther than descent can get.
const OUT_OF_REACH: f64 = 5.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Camera {
    /// What must be in view, before zooming.
    frame: Rect,
    /// Pixels for a unit of y over pixels for a unit of x; 1 unless the axes are fitted.
    pub aspect: f64,
    pub zoom: f64,
    /// For the surface: how far it is turned, and from how high it is seen, in radians.
    pub yaw: f64,
    pub pitch: f64,
}

impl Camera {
    /// Frames the start, the way that a brisk run would take from it, and the best fit if that is within reach.
    pub fn home(trial: &Trial, plane: &Plane) -> Self {
        let (problem, plan) = (&trial.problem, &trial.run.plan);
        let (start, best) = (plane.project(&plan.start), plane.project(&problem.best.theta));
        let mut frame = Rect { min: start, max: start };
        let fitted = trial.scenario.axes == Axes::Fit;
        let (aspect, least) = if let (Some(linear), Some(bowl)) =
            (problem.linear(), plane.bowl(trial, &plan.start))
        {
            let steepest = linear.spectrum.steepest().unwrap_or(1.0);
            if let Some(forecast) = Forecast::new(problem, &plan.start, 1.75 / steepest) {
                let doubling = std::iter::successors(Some(1), |steps| Some(steps * 2));
                for steps in doubling.take_while(|&steps| steps <= plan.steps.max(1000)) {
                    frame = frame.with(plane.project(&forecast.theta(steps as f64)));
                }
            }
            let size = frame
                .size()
                .length()
                .max(problem.design.yardstick().sqrt() / bowl.x.length().max(bowl.y.length()));
            if fitted || (best - frame.centre()).length() < OUT_OF_REACH * size {
                // Some room past the best fit lets the nearest rings close.
                frame = frame.with(best).with(start.toward(best, 1.28));
            }
            let aspect = bowl.y.length() / bowl.x.length();
            let aspect = if fitted && aspect.is_normal() { aspect.clamp(1e-100, 1e100) } else { 1.0 };
            // However near the start is, the view has room for the spread of y, which is the size of any noise.
            (aspect, problem.design.yardstick().sqrt() / bowl.x.length().max(bowl.y.length() / aspect) / 2.0)
        } else {
            frame = frame.with(at(-0.45 * best.x, 0.15 * best.y)).with(at(1.3 * best.x, 2.4 * best.y));
            let aspect = frame.size().x / frame.size().y;
            // On equal axes, waves far finer than a pixel would draw as noise.
            let fitted = fitted || !(1.0 / 12.0..12.0).contains(&aspect.abs());
            (if fitted && aspect.is_normal() { aspect.clamp(1e-100, 1e100) } else { 1.0 }, 0.0)
        };
        let (centre, half) = (frame.centre(), frame.size() * 0.61);
        let least = least
            .max(1e-9 * centre.x.abs())
            .max(1e-9 * centre.y.abs() * aspect)
            .max(half.x.max(half.y * aspect) / 100.0);
        let least = if least.is_normal() { least } else { 1.0 };
        Self {
            frame: Rect::around(centre, at(half.x.max(least), half.y.max(least / aspect))),
            aspect,
            zoom: 1.0,
            yaw: 0.0,
            pitch: 0.66,
        }
    }

    /// From the plane to the screen. With `level` false, only x is framed.
    pub fn map(&self, area: Rect, level: bool) -> Map {
        let (size, span) = (area.size(), self.frame.size());
        let scale = self.zoom
            * (size.x / span.x).min(if level { size.y / span.y / self.aspect } else { f64::INFINITY });
        Map {
            from: self.frame.centre(),
            to: area.centre(),
            x: at(scale, 0.0),
            y: at(0.0, -scale * self.aspect),
        }
    }

    /// Moves the picture by `by`, a vector on the plane.
    pub fn pan(&mut self, by: Point) {
        self.frame = Rect::around(self.frame.centre() - by, self.frame.size() * 0.5);
    }

    /// Turns the surface by a drag of so many pixels. It is always seen from above.
    pub fn turn(&mut self, by: Point) {
        self.yaw -= by.x / 130.0;
        self.pitch = (self.pitch + by.y / 190.0).clamp(0.08, std::f64::consts::FRAC_PI_2);
    }

    /// Zooms, keeping the point `fixed` of the plane where it is, or else the centre.
    pub fn zoom_about(&mut self, fixed: Option<Point>, factor: f64) {
        let (zoom, centre) = ((self.zoom * factor).clamp(1e-9, 1e5), self.frame.centre());
        self.pan((centre - fixed.unwrap_or(centre)) * (1.0 - self.zoom / zoom));
        self.zoom = zoom;
    }
}
