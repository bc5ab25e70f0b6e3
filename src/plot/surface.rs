//! The bowl in three dimensions, with the path on it and the contours beneath.
//!
//! The flat plot is drawn on a square floor. Its marks are then laid down twice: as they are, and
//! lifted onto the surface, where a line of sight to each point decides whether it shows.

use super::Scene;
use super::bands::Ellipses;
use super::camera::Camera;
use super::contour::{bowl, levels, path};
use super::figure::{Figure, Mark, join};
use super::geometry::{Map, Point, Rect, at};
use super::plane::Plane;
use super::relief::Relief;
use super::style::Ink;
use crate::model::Shape;

/// Half the floor's side; the heights of the bottom and of the rim above it.
const HALF: f64 = 200.0;
const BOTTOM: f64 = 165.0;
const RIM: f64 = 285.0;
const FLOOR: Rect = Rect { min: at(0.0, 0.0), max: at(2.0 * HALF, 2.0 * HALF) };
const TILES: usize = 1200;

/// A parallel view from above.
struct View {
    relief: Relief,
    /// From the floor to the screen, and the pixels that a unit of height rises.
    map: Map,
    rise: f64,
    /// Along the floor towards the eye, and how steeply the line of sight climbs.
    toward: Point,
    climb: f64,
}

fn altitude(height: f64) -> f64 {
    BOTTOM + (RIM - BOTTOM) * height
}

impl View {
    fn new(relief: Relief, camera: &Camera, area: Rect) -> Self {
        let (sine, cosine) = libm::sincos(camera.yaw + relief.best_yaw());
        let (tilt, upright) = libm::sincos(camera.pitch);
        let tall = 2.75 * HALF * tilt + RIM * upright;
        let scale = (area.size().x / (2.85 * HALF)).min(area.size().y / tall);
        let to = area.centre() + at(0.0, 0.48 * RIM * upright * scale);
        let map = Map {
            from: FLOOR.centre(),
            to,
            x: at(cosine, sine * tilt) * scale,
            y: at(-sine, cosine * tilt) * scale,
        };
        Self { relief, map, rise: upright * scale, toward: at(sine, cosine), climb: tilt / upright }
    }

    fn raised(&self, point: Point, altitude: f64) -> Point {
        self.map.point(point) - at(0.0, altitude * self.rise)
    }

    /// Whether the line of sight to a point on the surface clears it. With `underside`, it may come from below.
    fn sees(&self, point: Point, height: f64, underside: bool) -> bool {
        let reach = ((RIM - altitude(height)) / self.climb).min(2.8 * HALF);
        let mut from_above = (!underside).then_some(true);
        (1..=(reach / 7.0) as usize + 1).all(|index| {
            let distance = (7.0 * index as f64 - 5.0).min(reach.max(0.5));
            let place = point + self.toward * distance;
            let above = altitude(height) + self.climb * distance > altitude(self.relief.height(place));
            !FLOOR.contains(place) || *from_above.get_or_insert(above) == above
        })
    }

    /// Draws flat marks on the surface. What is hidden is drawn with the opacity `hidden`.
    fn lift(&self, figure: &mut Figure, marks: &[Mark], hidden: f64) {
        let lifted = |point: Point| {
            let height = self.relief.surface(point)?;
            Some((self.raised(point, altitude(height)), self.sees(point, height, hidden == 0.0)))
        };
        for mark in marks {
            match *mark {
                Mark::Line { ref points, ink, width } => {
                    let mut runs = [Vec::new(), Vec::new()];
                    let mut before = lifted(points[0]);
                    for pair in points.windows(2) {
                        let parts = ((pair[1] - pair[0]).length() / 6.0) as usize + 1;
                        for part in 1..=parts {
                            let now = lifted(pair[0].toward(pair[1], part as f64 / parts as f64));
                            if let Some(((from, seen), (to, also))) = before.zip(now) {
                                join(&mut runs[usize::from(seen && also)], from, to);
                            }
                            before = now;
                        }
                    }
                    for (runs, ink) in
                        runs.into_iter().zip([ink.faded(hidden), ink]).filter(|(_, ink)| ink.0 & 0xff > 0)
                    {
                        figure.marks.extend(runs.into_iter().map(|points| Mark::Line { points, ink, width }));
                    }
                }
                Mark::Dot { centre, radius, ink } => {
                    let seen = lifted(centre).filter(|&(_, seen)| seen);
                    figure.marks.extend(seen.map(|(centre, _)| Mark::Dot { centre, radius, ink }));
                }
                Mark::Area { .. } | Mark::Text { .. } => {}
            }
        }
    }

    /// Draws flat marks on the floor.
    fn lay(&self, figure: &mut Figure, marks: &[Mark], opacity: f64) {
        let laid = |points: &[Point]| points.iter().map(|&point| self.map.point(point)).collect();
        figure.marks.extend(marks.iter().filter_map(|mark| match *mark {
            Mark::Line { ref points, ink, width } => {
                Some(Mark::Line { points: laid(points), ink: ink.faded(opacity), width })
            }
            Mark::Area { ref corners, ink } => Some(Mark::Area { corners: laid(corners), ink }),
            Mark::Dot { .. } | Mark::Text { .. } => None,
        }));
    }

    /// The surface's tiles, the farthest first, lit from above and to the left of the eye.
    fn tiles(&self, figure: &mut Figure) {
        let (palette, sections) = (figure.look.palette.clone(), &self.relief.sections);
        let across = (TILES / sections.len().max(1)).min(30);
        let light = self.toward * 0.35 + self.toward.across() * 0.6;
        let mut tiles = Vec::new();
        for pair in sections.windows(2) {
            for column in 0..across {
                let corners = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(row, side)| {
                    let point = pair[row].0.toward(pair[row].1, (column + side) as f64 / across as f64);
                    self.raised(point, altitude(self.relief.height(point).min(1.0)))
                });
                let share = (column as f64 + 0.5) / across as f64;
                let middle =
                    pair[0].0.toward(pair[0].1, share).toward(pair[1].0.toward(pair[1].1, share), 0.5);
                let height = self.relief.height(middle);
                let rise = |way: Point| (self.relief.height(middle + way) - height) * (RIM - BOTTOM);
                let slope = at(rise(at(1.0, 0.0)), rise(at(0.0, 1.0)));
                let lit = (0.72 - slope.dot(light)) / (1.0 + slope.dot(slope)).sqrt();
                let ink: Ink = if slope.dot(self.toward) < self.climb {
                    palette
                        .paper
                        .toward(palette.bowl, 0.95 - 0.6 * height.min(1.0))
                        .toward(palette.data, 0.2 * (0.9 - lit).clamp(0.0, 1.0))
                } else {
                    palette.bowl.toward(palette.data, 0.35 + 0.3 * lit.clamp(-1.0, 1.0))
                };
                // Each tile overlaps its neighbours by a little, or the paper would show in the seams.
                let centre = corners[0].toward(corners[2], 0.5);
                let corners = corners.map(|corner| corner + (corner - centre).unit() * 1.1);
                if corners.iter().all(|corner| corner.is_finite()) {
                    let depth = middle.dot(self.toward);
                    let place = tiles.partition_point(|&(other, _)| other <= depth);
                    tiles.insert(place, (depth, Mark::Area { corners: corners.to_vec(), ink }));
                }
            }
        }
        figure.marks.extend(tiles.into_iter().map(|(_, tile)| tile));
    }

    /// Names the floor's two nearer sides, and the upright axis at its leftmost corner.
    fn axes(&self, figure: &mut Figure) {
        let look = figure.look.clone();
        let leftmost =
            FLOOR.corners().into_iter().min_by(|a, b| self.map.point(*a).x.total_cmp(&self.map.point(*b).x));
        let foot = leftmost.unwrap_or_default();
        let top = self.raised(foot, RIM + 25.0);
        figure.arrow(self.map.point(foot), top, look.palette.muted);
        figure.label(top, at(0.0, -1.0), &look.labels.height, look.palette.ink);
        for (along, name) in [(at(1.0, 0.0), &look.labels.x), (at(0.0, -1.0), &look.labels.y)] {
            let outward = along.across() * along.across().dot(self.toward).signum();
            let side = |reach: f64| self.map.point(FLOOR.centre() + outward * (HALF + 9.0) + along * reach);
            figure.arrow(side(-0.6 * HALF), side(0.6 * HALF), look.palette.muted);
            figure.label(
                side(0.0),
                self.map.vector(outward),
                &look.shorten(name, 14.0 * look.em),
                look.palette.ink,
            );
        }
    }
}

pub(super) fn draw(scene: &Scene, plane: &Plane, camera: &Camera) -> Figure {
    let Scene { trial, look, .. } = *scene;
    let (problem, palette) = (&*trial.problem, &look.palette);
    let mut map = camera.map(FLOOR, true);
    let (start, best) = (plane.project(&trial.run.plan.start), plane.project(&problem.best.theta));
    let home = Camera::home(trial, plane).map(FLOOR, true);
    if problem.linear().is_some() && FLOOR.contains(home.point(best)) {
        // A bowl shows best whole, so its bottom goes in the middle and the start near the edge.
        let scale = (0.84 * HALF / home.vector(start - best).length()).min(1.0) * camera.zoom;
        map = Map { from: best, to: FLOOR.centre(), x: home.x * scale, y: home.y * scale };
    }
    let blank = || Figure { area: FLOOR, marks: Vec::new(), ..Figure::new(look) };
    let (mut ground, mut paths) = (blank(), blank());
    let ellipses = Ellipses::seen(bowl(scene, plane), &map, FLOOR);
    levels(&mut ground, trial, ellipses.as_ref(), &map, 1.0);
    let ends: Vec<_> =
        scene.alike().into_iter().map(|run| (run, path(&mut paths, &run, plane, &map, 1.0))).collect();
    let relief = match &problem.shape {
        Shape::Linear(_) => Relief::bowl(FLOOR, ellipses, map.point(start)),
        Shape::Sine(sine) => Relief::waves(FLOOR, sine, problem, &map),
    };

    let mut figure = Figure::new(look);
    let view = View::new(relief, camera, figure.area.grown(-0.5 * look.em));
    view.lay(&mut figure, &ground.marks, 1.0);
    view.lay(&mut figure, &paths.marks, 0.5);
    for (run, now) in ends.iter().filter(|(_, now)| FLOOR.contains(*now)) {
        let top = view.raised(*now, altitude(view.relief.height(*now).min(1.0)));
        figure.dashed(&[view.map.point(*now), top], run.ink(), 1.2);
        figure.marker(view.map.point(*now), run.index, 3.5, run.ink());
    }
    view.axes(&mut figure);
    view.tiles(&mut figure);
    for mark in &mut ground.marks {
        if let Mark::Line { ink, .. } = mark {
            *ink = palette.data.faded(0.7);
        }
    }
    view.lift(&mut figure, &ground.marks, 0.0);
    view.lift(&mut figure, &paths.marks, 0.3);

    let on_surface = |point: Point| Some(view.raised(point, altitude(view.relief.surface(point)?)));
    if let Some(best) = on_surface(map.point(best)) {
        figure.cross(best, palette.ink);
        figure.label(best, at(1.0, 0.7), &look.labels.best, palette.ink);
    }
    if let Some(start) = on_surface(map.point(start)) {
        figure.ring(start, 6.0, scene.ink());
        figure.label(start, at(0.0, -1.0), &look.labels.start, palette.ink);
    }
    for (run, now) in &ends {
        match on_surface(*now) {
            Some(now) => figure.playhead(now, run),
            None => figure.beyond(at(0.0, -1.0), &look.labels.outside, run.ink()),
        }
    }
    figure
}
