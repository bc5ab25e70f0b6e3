//! The loss contour, with the path, the start and the best fit.

use super::Scene;
use super::axes::{self, Scale};
use super::backdrop::Backdrop;
use super::bands::Ellipses;
use super::camera::Camera;
use super::figure::Figure;
use super::geometry::{Map, Point, at};
use super::plane::Plane;
use super::ticks::rounded;
use super::trace::Trace;

use crate::lab::Trial;
use crate::model::{Loss, Shape};
use std::rc::Rc;

/// More names than this would hide the paths. Their markers and the legend tell them apart.
const MOST_NAMED: usize = 5;

/// The picture before the scaling changed, from which the new one grows.
#[derive(Clone)]
pub struct Morph {
    pub trial: Rc<Trial>,
    pub plane: Plane,
    /// From its plane to the screen.
    pub map: Map,
    /// From 0 at the old picture to 1 at the new.
    pub progress: f64,
}

/// What lies under the paths, for one problem and plane.
pub(super) type Ground = Backdrop<Footing>;

#[derive(Clone, PartialEq)]
pub(super) enum Footing {
    Contour { camera: Camera, bowl: Option<Map>, map: Map, progress: f64 },
    Profile { camera: Camera, loss: Loss },
}

/// Gives the figure, and the map from the plane to it.
pub(super) fn draw(
    scene: &Scene,
    plane: &Plane,
    camera: &Camera,
    morph: Option<&Morph>,
    ground: &mut Ground,
) -> (Figure, Map) {
    let Scene { trial, look, .. } = *scene;
    let area = axes::area(look, Scale::Linear, 4.0, &|area| {
        let back = camera.map(area, true).inverse();
        (back.point(area.max).y, back.point(area.min).y)
    });
    let settled = camera.map(area, true);

    let bowl = bowl(scene, plane);
    let morphing =
        morph.zip(bowl).and_then(|(morph, bowl)| Some((morph, to_old_plane(morph, &bowl, scene.step)?)));
    let (map, progress) = match morphing {
        Some((morph, to_old)) => (to_old.then(&morph.map).toward(&settled, morph.progress), morph.progress),
        None => (settled, 1.0),
    };

    let ellipses = Ellipses::seen(bowl, &map, area);
    let mut figure =
        ground.figure(look, Footing::Contour { camera: *camera, bowl, map, progress }, |figure| {
            figure.area = area;
            levels(figure, trial, ellipses.as_ref(), &map, camera.zoom);
            figure.axes(&settled, [Scale::Linear; 2], false, progress * progress);
        });

    if let Some((morph, to_old)) = morphing {
        let old = Scene { trial: &morph.trial, step: scene.playhead.min(morph.trial.run.last()), ..*scene };
        path(&mut figure, &old, &morph.plane, &to_old.inverse().then(&map), 1.0 - progress);
    }
    let place = |theta: &[f64]| map.point(plane.project(theta));
    let ends: Vec<_> =
        scene.alike().into_iter().map(|run| (run, path(&mut figure, &run, plane, &map, progress))).collect();
    if let Some(hover) = scene.hovered().map(|theta| place(&theta)) {
        if let Some(ellipses) = &ellipses {
            figure.line(&ellipses.outline(ellipses.level(hover)), look.palette.ink.faded(0.55), 1.0);
        }
        figure.ring(hover, 4.5, look.palette.ink);
    }

    ends.iter().for_each(|&(_, now)| figure.reserve(now));
    let distance = (plane.project(&trial.problem.best.theta) - settled.from).length();
    let uphill = map.vector(plane.project(&trial.gradient(0, None).1));
    landmarks(&mut figure, scene, &place, uphill, distance);
    if progress == 1.0 && scene.alone() {
        super::overlay::draw(&mut figure, scene, plane, &map);
    }
    playheads(&mut figure, &ends);
    (figure, settled)
}

/// The slice of the bowl at the playhead.
pub(super) fn bowl(scene: &Scene, plane: &Plane) -> Option<Map> {
    let trial = scene.trial;
    // With two parameters the bowl is the same through any point, and the best fit gives it most exactly.
    if trial.problem.parameters() == 2 {
        plane.bowl(trial, &trial.problem.best.theta)
    } else {
        plane.bowl(trial, &scene.theta())
    }
}

/// Fills the figure's area with the contours. `map` takes the plane there.
pub(super) fn levels(figure: &mut Figure, trial: &Trial, ellipses: Option<&Ellipses>, map: &Map, zoom: f64) {
    match &trial.problem.shape {
        Shape::Sine(sine) => figure.waves(sine, &trial.problem, map),
        // Levels spread as the view zooms in, and split each time that their gap has doubled.
        Shape::Linear(_) => {
            let gap = (figure.area.size().length() / 21.0).max(figure.look.size(22.0));
            figure.ellipses(ellipses, gap * zoom / libm::pow(2.0, libm::log2(zoom).round()));
        }
    }
}

/// The change of coordinates that takes the new bowl onto the old one, point for point.
fn to_old_plane(morph: &Morph, bowl: &Map, step: usize) -> Option<Map> {
    let old = morph.plane.bowl(&morph.trial, morph.trial.run.theta(step.min(morph.trial.run.last())))?;
    Some(bowl.then(&old.inverse())).filter(|map| map.is_finite() && map.determinant().is_normal())
}

/// Draws a run's path, and gives the playhead's place on it.
pub(super) fn path(figure: &mut Figure, scene: &Scene, plane: &Plane, map: &Map, opacity: f64) -> Point {
    let (thetas, parameters) = (&scene.trial.run.thetas[..], scene.trial.problem.parameters());
    trace(
        figure,
        scene,
        opacity,
        #[inline(always)]
        |step| map.point(plane.project_at(thetas, step * parameters)),
    )
}

#[inline(always)]
pub(super) fn trace(
    figure: &mut Figure,
    scene: &Scene,
    opacity: f64,
    place: impl Fn(usize) -> Point + Copy,
) -> Point {
    let (step, last, ink) = (scene.step, scene.trial.run.last(), scene.ink());
    let now = if scene.glide > 0.0 {
        place(step).toward(place(last.min(step + 1)), scene.glide)
    } else {
        place(step)
    };
    for (past, from, steps, to) in
        [(false, now, step + 1..last + 1, place(last)), (true, place(0), 1..step + 1, now)]
    {
        let trace = Trace::new(figure, from, steps, to, 100_000 / scene.trial.problem.parameters(), place);
        if past { trace.draw_past(figure, ink, opacity) } else { trace.draw_future(figure, ink, opacity) }
    }
    now
}

/// Marks and labels the starts, the best fit and the student's result. A best fit out of view gets an arrow and its `distance`.
pub(super) fn landmarks(
    figure: &mut Figure,
    scene: &Scene,
    place: &dyn Fn(&[f64]) -> Point,
    uphill: Point,
    distance: f64,
) {
    let Scene { trial, look, .. } = *scene;
    let (start, best) = (place(&trial.run.plan.start), place(&trial.problem.best.theta));
    [start, best].into_iter().for_each(|marker| figure.reserve(marker));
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
    scene.alike().iter().for_each(|run| figure.ring(place(&run.trial.run.plan.start), 8.0, run.ink()));
    figure.label(
        start,
        if uphill.length() > 0.0 { uphill } else { at(0.0, 1.0) },
        &look.labels.start,
        look.palette.ink,
    );
    if let Some(yours) = scene.marked().map(|theta| place(&theta)) {
        let ink = look.palette.batch;
        if figure.area.contains(yours) {
            figure.marker(yours, 5, 10.0, look.palette.paper);
            figure.marker(yours, 5, 8.0, ink);

            figure.label(yours, at(1.0, 1.0), &look.labels.yours, ink);
        } else {
            figure.beyond((yours - figure.area.centre()).unit(), &look.labels.yours, ink);
        }
    }
}

/// Marks where each run is now. One that is out of view gets an arrow.
pub(super) fn playheads(figure: &mut Figure, ends: &[(Scene, Point)]) {
    for (scene, now) in ends {
        let (name, away) =
            (if ends.len() > 1 { scene.name() } else { "" }, (*now - figure.area.centre()).unit());
        if !figure.area.contains(*now) {
            figure.beyond(away, if name.is_empty() { &scene.look.labels.outside } else { name }, scene.ink());
        } else if ends.len() <= MOST_NAMED
            && ends.iter().filter(|(_, other)| (*other - *now).length() < scene.look.size(14.0)).count() == 1
        {
            figure.label(*now, at(1.0, -0.4), name, scene.ink());
        }
    }
    ends.iter().for_each(|(scene, now)| figure.playhead(*now, scene));
}
