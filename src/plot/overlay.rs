//! The current mini-batch on the contour: its own bowl and minimum, and its gradient beside the full one.

use super::Scene;
use super::bands::Ellipses;
use super::figure::Figure;
use super::geometry::Map;
use super::plane::Plane;

/// A larger batch's bowl cannot be told from the full one, and would be slow to find in each frame.
const LARGEST: usize = 20_000;

pub(super) fn draw(figure: &mut Figure, scene: &Scene, plane: &Plane, map: &Map) {
    let Scene { trial, look, step, .. } = *scene;
    let Some(batching) = trial.run.plan.batching.filter(|batching| batching.size <= LARGEST) else { return };
    let (batch, theta, ink) = (batching.at(step), trial.run.theta(step), look.palette.batch);
    let now = map.point(plane.project(theta));
    if !figure.area.contains(now) {
        return;
    }
    figure.reserve(now);

    let rows = trial.rows().filter(|_| trial.problem.linear().is_some());
    let bowl = rows.map(|rows| plane.slice(rows, &mut batch.iter().map(|&row| row as usize), theta));
    if let Some(ellipses) = bowl.and_then(|bowl| Ellipses::new(&map.inverse().then(&bowl), figure.area)) {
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

    // The arrows point downhill, and share a scale that makes the longer one easy to see.
    let (own, whole) = (trial.gradient(step, Some(&batch)).1, trial.gradient(step, None).1);
    let [own, whole] = [own, whole].map(|gradient| map.vector(plane.project(&gradient)));
    let scale = -look.size(56.0) / own.length().max(whole.length());
    if scale.is_normal() {
        figure.arrow(now, now + whole * scale, look.palette.ink);
        figure.arrow(now, now + own * scale, ink);
    }
}
