//! The loss contour, with the path, the start and the best fit.

use super::Scene;
use super::axes::{self, Scale};
use super::bands::Ellipses;
use super::camera::Camera;
use super::figure::Figure;
use super::geometry::{Map, Point, at};
use super::plane::Plane;
use super::ticks::rounded;
use super::trace::Trace;
use crate::descent::Run;
use crate::lab::Trial;
use crate::model::Shape;
use std::rc::Rc;

/// The picture before the scaling changed, from which the new one grows.
pub struct Morph {
    pub trial: Rc<Trial>,
    pub plane: Plane,
    /// From its plane to the screen.
    pub map: Map,
    /// From 0 at the old picture to 1 at the new.
    pub progress: f64,
}

/// Gives the figure, and the map from the plane to it.
pub(super) fn draw(scene: &Scene, plane: &Plane, camera: &Camera, morph: Option<&Morph>) -> (Figure, Map) {
    let Scene { trial, look, .. } = *scene;
    let mut figure = Figure::new(look);
    figure.area = axes::area(look, Scale::Linear, 4.0, &|area| {
        let back = camera.map(area, true).inverse();
        (back.point(area.max).y, back.point(area.min).y)
    });
    let settled = camera.map(figure.area, true);
    // With two parameters the bowl is the same through any point, and the best fit gives it most exactly.
    let through = if trial.problem.parameters() == 2 { &trial.problem.best.theta } else { &scene.theta };
    let bowl = plane.bowl(trial, through);
    let morphing =
        morph.zip(bowl).and_then(|(morph, bowl)| Some((morph, to_old_plane(morph, &bowl, scene.step)?)));
    let (map, progress) = match morphing {
        Some((morph, to_old)) => (to_old.then(&morph.map).toward(&settled, morph.progress), morph.progress),
        None => (settled, 1.0),
    };

    let ellipses = bowl.and_then(|bowl| Ellipses::new(&map.inverse().then(&bowl), figure.area));
    match &trial.problem.shape {
        Shape::Sine(sine) => figure.waves(sine, &trial.problem, &map),
        // Levels spread as the view zooms in, and split each time that their gap has doubled.
        Shape::Linear(_) => {
            let gap = (figure.area.size().length() / 21.0).max(look.size(22.0));
            figure.ellipses(
                ellipses.as_ref(),
                gap * camera.zoom / libm::pow(2.0, libm::log2(camera.zoom).round()),
            );
        }
    }
    figure.axes(&settled, [Scale::Linear; 2], false, progress * progress);
    figure.end_backdrop();

    let place = |theta: &[f64]| map.point(plane.project(theta));
    if let Some((morph, to_old)) = morphing {
        path(
            &mut figure,
            scene,
            &morph.trial.run,
            &morph.plane,
            &to_old.inverse().then(&map),
            1.0 - progress,
        );
    }
    let now = path(&mut figure, scene, &trial.run, plane, &map, progress);
    if let Some(hover) = scene.hover.map(place) {
        if let Some(ellipses) = &ellipses {
            figure.line(&ellipses.outline(ellipses.level(hover)), look.palette.ink.faded(0.55), 1.0);
        }
        figure.ring(hover, 4.5, look.palette.ink);
    }

    let (start, best) = (place(&trial.run.plan.start), place(&trial.problem.best.theta));
    [start, best].into_iter().for_each(|marker| figure.reserve(marker));
    let distance = (plane.project(&trial.problem.best.theta) - settled.from).length();
    let uphill = map.vector(plane.project(&trial.gradient(0, None).1));
    landmarks(&mut figure, start, uphill, best, distance);
    if progress == 1.0 {
        super::overlay::draw(&mut figure, scene, plane, &map);
    }
    playhead(&mut figure, now);
    (figure, settled)
}

/// The change of coordinates that takes the new bowl onto the old one, point for point.
fn to_old_plane(morph: &Morph, bowl: &Map, step: usize) -> Option<Map> {
    let old = morph.plane.bowl(&morph.trial, morph.trial.run.theta(step.min(morph.trial.run.last())))?;
    Some(bowl.then(&old.inverse())).filter(|map| map.is_finite() && map.determinant().is_normal())
}

/// Draws a run's path, and gives the playhead's place on it.
fn path(figure: &mut Figure, scene: &Scene, run: &Run, plane: &Plane, map: &Map, opacity: f64) -> Point {
    trace(figure, scene, run, opacity, |step| map.point(plane.project(run.theta(step))))
}

#[inline(always)]
pub(super) fn trace(
    figure: &mut Figure,
    scene: &Scene,
    run: &Run,
    opacity: f64,
    place: impl Fn(usize) -> Point + Copy,
) -> Point {
    let (step, last) = (scene.step.min(run.last()), run.last());
    let now = if scene.glide > 0.0 {
        place(step).toward(place(last.min(step + 1)), scene.glide)
    } else {
        place(step)
    };
    for (past, from, steps, to) in
        [(false, now, step + 1..last + 1, place(last)), (true, place(0), 1..step + 1, now)]
    {
        let trace = Trace::new(figure, from, steps, to, place);
        if past { trace.draw_past(figure, opacity) } else { trace.draw_future(figure, opacity) }
    }
    now
}

/// Marks and labels the start and the best fit. A best fit out of view gets an arrow and its `distance`.
pub(super) fn landmarks(figure: &mut Figure, start: Point, uphill: Point, best: Point, distance: f64) {
    let look = figure.look.clone();
    if figure.area.contains(best) {
        figure.cross(best, look.palette.ink);
        let aside = (start - best).unit().across();
        figure.label(
            best,
            if aside.y > 0.0 { aside * -1.0 } else { aside },
            &look.labels.best,
            look.palette.ink,
        );
    } else if distance.is_normal() {
        let text = look.labels.far.replace("{}", &rounded(distance));
        figure.beyond((best - figure.area.centre()).unit(), &text, look.palette.ink);
    }
    figure.ring(start, 8.0, look.palette.accent);
    figure.label(
        start,
        if uphill.length() > 0.0 { uphill } else { at(0.0, 1.0) },
        &look.labels.start,
        look.palette.ink,
    );
}

pub(super) fn playhead(figure: &mut Figure, now: Point) {
    let look = figure.look.clone();
    if figure.area.contains(now) {
        figure.playhead(now);
    } else {
        figure.beyond((now - figure.area.centre()).unit(), &look.labels.off_chart, look.palette.accent);
    }
}
