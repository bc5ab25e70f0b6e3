//! With one parameter there is no contour: the loss is a curve over it, shown with its tangent.

use super::Scene;
use super::axes::{self, Scale};
use super::camera::Camera;
use super::contour::{Footing, Ground, landmarks, playheads, trace};
use super::figure::Figure;
use super::geometry::{Map, Point, Rect, at};

/// Gives the figure, and the map from (θ, loss) to it.
pub(super) fn draw(scene: &Scene, camera: &Camera, ground: &mut Ground) -> (Figure, Map) {
    let Scene { trial, look, step, .. } = *scene;
    let (problem, run) = (&trial.problem, &trial.run);
    let point = |theta: f64| at(theta, problem.loss(run.plan.loss, problem.excess(&[theta])));
    let shown = |area: Rect| {
        let back = camera.map(area, false).inverse();
        let (left, right) = (back.point(area.min).x, back.point(area.max).x);
        let top = point(left).y.max(point(right).y).min(1e300);
        Rect { min: at(left, 0.0), max: at(right, if top.is_normal() { top } else { 1.0 }) }
    };
    let area = axes::area(look, Scale::Linear, 4.0, &|area| (0.0, shown(area).max.y));
    let data = shown(area);
    let map = Map::fitting(data, area);
    let place = |theta: f64| map.point(point(theta));

    let mut figure =
        ground.figure(look, Footing::Profile { camera: *camera, loss: run.plan.loss }, |figure| {
            figure.area = area;
            figure.axes(&map, [Scale::Linear; 2], true, 1.0);
            let curve: Vec<Point> =
                (0..=200).map(|index| place(data.min.toward(data.max, f64::from(index) / 200.0).x)).collect();
            figure.fill(
                &[&curve[..], &[area.max, at(area.min.x, area.max.y)]].concat(),
                look.palette.bowl.faded(0.35),
            );
            figure.line(&curve, look.palette.data, 2.0);
        });

    let touching = place(run.theta(step)[0]);
    let along = map.vector(at(1.0, trial.gradient(step, None).1[0])).unit() * look.size(90.0);
    figure.dashed(&[touching - along, touching + along], look.palette.ink, 1.3);
    let path = |other: Scene<'_>, figure: &mut Figure| {
        let own = &other.trial.run;
        trace(figure, &other, 1.0, |step| {
            map.point(at(own.theta(step)[0], problem.loss(run.plan.loss, own.excess[step])))
        })
    };
    let ends: Vec<_> = scene.alike().into_iter().map(|other| (other, path(other, &mut figure))).collect();
    if let Some(hover) = scene.hovered() {
        figure.ring(place(hover[0]), 4.5, look.palette.ink);
    }
    ends.iter().for_each(|&(_, now)| figure.reserve(now));
    let across = place(problem.best.theta[0]).x - place(run.plan.start[0]).x;
    let distance = (problem.best.theta[0] - data.centre().x).abs();
    landmarks(&mut figure, scene, &|theta| place(theta[0]), at(across, -across.abs()), distance);
    playheads(&mut figure, &ends);
    (figure, map)
}
