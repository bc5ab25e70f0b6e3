//! The path of a run, thinned so that a million steps stay quick and a long zig-zag stays readable.
//!
//! A segment is left out where others already start and end. Only the middle of a very long stretch is sampled.

use super::figure::{Figure, join};
use super::geometry::{Point, Rect};
use super::style::Ink;
use std::ops::Range;

/// The first and last steps of a stretch are always drawn, so the eye can follow them.
const ALWAYS: usize = 24;
/// A long stretch is read in bursts of this many steps, so that a zig-zag still shows both its sides.
const BURST: usize = 64;
const LEVELS: usize = 5;
const MOST_DOTS: usize = 160;

/// Which cells have been visited, on a few grids at once: each has one bit of every byte.
struct Visits {
    area: Rect,
    columns: usize,
    cells: Vec<u8>,
}

impl Visits {
    fn new(area: Rect) -> Self {
        let columns = area.size().x as usize / 2 + 2;
        Self { area, columns, cells: vec![0; columns * (area.size().y as usize / 2 + 2)] }
    }

    /// Marks the point's cell on a `grid` of 2 << `level` pixels, and says whether it was new.
    #[inline(always)]
    fn first(&mut self, point: Point, grid: usize, level: usize) -> bool {
        let (column, row) = (
            (point.x - self.area.min.x) as usize >> (level + 1),
            (point.y - self.area.min.y) as usize >> (level + 1),
        );
        self.cells
            .get_mut(row * self.columns + column)
            .is_some_and(|cell| std::mem::replace(cell, *cell | 1 << grid) & 1 << grid == 0)
    }
}

pub struct Trace {
    runs: Vec<Vec<Point>>,
    dots: Vec<Point>,
    /// Where the path first leaves the view, and which way.
    exit: Option<(Point, Point)>,
    /// From 1 for a sparse path, down towards 0 as its ink would pile up.
    lightness: f64,
}

impl Trace {
    /// The path from `from`, through `steps`, to `to`. It reads about twice `most` of the steps, at most.
    #[inline(always)]
    pub fn new(
        figure: &Figure,
        from: Point,
        steps: Range<usize>,
        to: Point,
        most: usize,
        place: impl Fn(usize) -> Point,
    ) -> Self {
        let mut tracer = Tracer::new(figure, from);
        let (mut step, leap) = (steps.start, steps.len() / most * BURST);
        while step < steps.end {
            let point = place(step);
            let (x, y) = (point.x - tracer.anchor.x, point.y - tracer.anchor.y);
            if x * x + y * y > 9.0 {
                tracer.reach(point, step - steps.start < ALWAYS || steps.end - step < ALWAYS, true);
            }
            step += 1;
            if step % BURST == 0 && step > steps.start + most && step + leap + ALWAYS < steps.end {
                step += leap;
            }
        }
        tracer.reach(to, true, false);
        tracer.trace.lightness = (figure.look.size(2500.0) / tracer.ink.max(1.0)).sqrt().min(1.0);
        tracer.trace
    }

    /// The steps made so far.
    pub fn draw_past(self, figure: &mut Figure, ink: Ink, opacity: f64) {
        let paper = figure.look.palette.paper;
        if self.lightness > 0.7 {
            self.runs.iter().for_each(|run| figure.rule(run.clone(), paper.faded(0.6 * opacity), 4.5));
        }
        let (ink, width) =
            (ink.faded(opacity * (0.35 + 0.65 * self.lightness)), (2.0 * self.lightness.powi(2)).max(1.0));
        self.draw(figure, ink, width, 3.1);
    }

    /// The steps still to come.
    pub fn draw_future(mut self, figure: &mut Figure, ink: Ink, opacity: f64) {
        let ink = ink.faded(opacity * (0.12 + 0.45 * self.lightness));
        // In a cloud of steps, hairlines with few dots read as well, and paint in half the time.
        let cloud = self.lightness <= 0.7 || self.runs.len() > 8;
        let width = if cloud { 1.0 } else { 1.4 };
        self.dots.truncate(if cloud { ALWAYS } else { MOST_DOTS });
        self.draw(figure, ink, width, 2.1);
    }

    fn draw(self, figure: &mut Figure, ink: Ink, width: f64, radius: f64) {
        let radius = radius * (0.5 + 0.5 * self.lightness);
        self.runs.into_iter().for_each(|run| figure.rule(run, ink, width));
        self.dots.into_iter().for_each(|dot| figure.dot(dot, radius, ink));
        if let Some((tip, direction)) = self.exit {
            figure.arrowhead(tip, direction, ink);
        }
    }
}

struct Tracer {
    trace: Trace,
    area: Rect,
    nearby: Rect,
    anchor: Point,
    /// A grid for the lines of each level, and then one for the dots.
    visits: Visits,
    dot_gap: f64,
    ink: f64,
}

impl Tracer {
    fn new(figure: &Figure, anchor: Point) -> Self {
        let (area, trace) =
            (figure.area, Trace { runs: Vec::new(), dots: Vec::new(), exit: None, lightness: 1.0 });
        Self {
            trace,
            area,
            nearby: area.grown(area.size().length() / 2.0),
            anchor,
            visits: Visits::new(area),
            dot_gap: figure.look.size(6.0),
            ink: 0.0,
        }
    }

    fn reach(&mut self, point: Point, always: bool, dotted: bool) {
        let anchor = std::mem::replace(&mut self.anchor, point);
        // Once a diverging run is far out, its passes through the view would only hatch it.
        if !(self.area.contains(anchor) || self.area.contains(point) || self.nearby.contains(point)) {
            return;
        }
        let Some((from, to)) = self.area.clip(anchor, point) else { return };
        if to != point && from == anchor && self.trace.exit.is_none() {
            self.trace.exit = Some((to, (to - from).unit()));
        }
        // The longer a segment, the farther it must be from the others to be worth its ink.
        let length = (to.x - from.x).abs().max((to.y - from.y).abs());
        let level =
            ((length as u32 / 3).max(1).ilog2() as usize).min(LEVELS - 1 - usize::from(self.ink < 20_000.0));
        if !(self.visits.first(from, level, level) | self.visits.first(to, level, level) | always) {
            return;
        }
        self.ink += length;
        join(&mut self.trace.runs, from, to);
        let dots = &mut self.trace.dots;
        let apart =
            dots.last().is_none_or(|&last| (last - point).dot(last - point) > self.dot_gap * self.dot_gap);
        if dotted
            && to == point
            && apart
            && (always || dots.len() < MOST_DOTS && self.visits.first(point, LEVELS, 2))
        {
            dots.push(point);
        }
    }
}
