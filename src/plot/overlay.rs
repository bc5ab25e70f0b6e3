//! The current step on the contour: a mini-batch's own bowl and gradient, and where an optimizer really goes.

use super::Scene;
use super::bands::Ellipses;
use super::figure::Figure;
use super::geometry::{Map, Point};
use super::plane::Plane;
use crate::descent::Optimizer;

/// A larger batch's bowl cannot be told from the full one, and would be slow to find in each frame.
const LARGEST: usize = 20_000;
const ARROW: f64 = 56.0;

pub(super) fn draw(figure: &mut Figure, scene: &Scene, plane: &Plane, map: &Map) {
    let Scene { trial, look, step, .. } = *scene;
    let (run, ink) = (&trial.run, look.palette.ink);
    let now = map.point(plane.project(run.theta(step)));
    let batching = run.plan.batching.filter(|batching| batching.size <= LARGEST);
    let bends = run.plan.optimizer != Optimizer::Gd && step < run.last();
    if !figure.area.contains(now) || !(bends || batching.is_some()) {
        return;
    }
    figure.reserve(now);
    let downhill = |batch: Option<&[u32]>| map.vector(plane.project(&trial.gradient(step, batch).1)) * -1.0;
    let direction = |figure: &mut Figure, way: Point, name, ink| {
        if way.length().is_normal() {
            let tip = now + way.unit() * look.size(ARROW);
            figure.arrow(now, tip, ink);
            figure.label(tip, way, name, ink);
        }
    };
    if let Some(batch) = batching.map(|batching| batching.at(step)) {
        batch_bowl(figure, scene, plane, map, &batch);
        // The two share a scale that makes the longer one easy to see.
        let (own, whole) = (downhill(Some(&batch)), downhill(None));
        let scale = look.size(ARROW) / own.length().max(whole.length());
        if scale.is_normal() {
            figure.arrow(now, now + whole * scale, ink);
            figure.arrow(now, now + own * scale, look.palette.batch);
        }
    } else if run.plan.batching.is_none() {
        direction(figure, downhill(None), &look.labels.downhill, ink);
    }
    if bends {
        let taken = map.vector(plane.project(run.theta(step + 1)) - plane.project(run.theta(step)));
        direction(figure, taken, &look.labels.taken, look.palette.accent);
    }
}

fn batch_bowl(figure: &mut Figure, scene: &Scene, plane: &Plane, map: &Map, batch: &[u32]) {
    let Scene { trial, look, step, .. } = *scene;
    let (theta, ink) = (trial.run.theta(step), look.palette.batch);
    let rows = trial.rows().filter(|_| trial.problem.linear().is_some());
    let bowl = rows.map(|rows| plane.slice(rows, &mut batch.iter().map(|&row| row as usize), theta));
    let Some(ellipses) = Ellipses::seen(bowl, map, figure.area) else {
        return;
    };
    let now = map.point(plane.project(theta));
    let (gap, lowest) = (figure.area.size().length() / 21.0, ellipses.lowest(now));
    for (level, opacity) in [(0.5, 0.85), (1.5, 0.6), (3.0, 0.35)] {
        figure.line(&ellipses.outline(level * gap), ink.faded(opacity), 1.0);
    }
    if ellipses.roundness > 1e-9 {
        figure.ring(lowest, 4.5, ink);
    } else {
        let floor = ellipses.outline(0.0);
        figure.dashed(&floor[..floor.len() / 2], ink, 1.2);
    }
    figure.label(lowest, lowest - now, &look.labels.batch, ink);
}
