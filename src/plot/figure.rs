//! A plot as a list of marks in CSS pixels. Plotters clamps where it should clip, so marks are clipped here.

use super::geometry::{Point, Rect, at};
use super::style::{Ink, Look};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Mark {
    Line {
        points: Vec<Point>,
        ink: Ink,
        width: f64,
    },
    Area {
        corners: Vec<Point>,
        ink: Ink,
    },
    Dot {
        centre: Point,
        radius: f64,
        ink: Ink,
    },
    /// `align` is −1 where the text starts at `anchor`, 0 where it is centred, and 1 where it ends there.
    Text {
        anchor: Point,
        align: i8,
        text: String,
        ink: Ink,
        upright: bool,
    },
}

#[derive(Clone)]
pub struct Figure {
    pub look: Rc<Look>,
    /// What lies under the marks. Figures share it for as long as it stays the same.
    pub backdrop: Rc<Vec<Mark>>,
    pub marks: Vec<Mark>,
    /// The rectangle inside the axes.
    pub area: Rect,
    /// The places that labels must keep clear of.
    pub taken: Vec<Rect>,
}

impl Figure {
    pub(super) fn new(look: &Look) -> Self {
        let area = Rect { min: at(0.0, 0.0), max: at(look.width, look.height) };
        let paper = Mark::Area { corners: area.grown(1.0).corners().to_vec(), ink: look.palette.paper };
        Self {
            look: Rc::new(look.clone()),
            backdrop: Rc::default(),
            marks: vec![paper],
            area,
            taken: Vec::new(),
        }
    }

    /// A figure that was drawn elsewhere, ready to paint.
    pub fn of(look: &Look, marks: Vec<Mark>) -> Self {
        Self { marks, ..Self::new(look) }
    }

    /// Every mark, the backdrop's first.
    pub fn flattened(&self) -> Vec<Mark> {
        self.backdrop.iter().chain(&self.marks).cloned().collect()
    }

    /// A line that is not clipped. Widths and radii everywhere are as beside 13-pixel text.
    pub(super) fn rule(&mut self, points: Vec<Point>, ink: Ink, width: f64) {
        self.marks.push(Mark::Line { points, ink, width: self.look.size(width) });
    }

    pub(super) fn line(&mut self, points: &[Point], ink: Ink, width: f64) {
        for mut run in self.clipped(points) {
            // Joins along a straight line are slow to paint, and make its edges uneven.
            if is_straight(&run) {
                run.drain(1..run.len() - 1);
            }
            self.rule(run, ink, width);
        }
    }

    /// The unbroken stretches of a line that lie inside the axes.
    pub(super) fn clipped(&self, points: &[Point]) -> Vec<Vec<Point>> {
        let mut runs = Vec::new();
        for pair in points.windows(2) {
            if let Some((from, to)) = self.area.clip(pair[0], pair[1]) {
                join(&mut runs, from, to);
            }
        }
        runs
    }

    pub(super) fn dashed(&mut self, points: &[Point], ink: Ink, width: f64) {
        let (dash, period) = (self.look.size(5.0), self.look.size(9.5));
        let mut dashes = Vec::new();
        for run in self.clipped(points) {
            let mut travelled = 0.0;
            for pair in run.windows(2) {
                let length = (pair[1] - pair[0]).length();
                let place = |distance: f64| match (distance - travelled) / length {
                    ..=0.0 => pair[0],
                    fraction @ ..1.0 => pair[0].toward(pair[1], fraction),
                    _ => pair[1],
                };
                for index in (travelled / period) as usize..=((travelled + length) / period) as usize {
                    let from = index as f64 * period;
                    if from + dash > travelled {
                        join(&mut dashes, place(from), place(from + dash));
                    }
                }
                travelled += length;
            }
        }
        dashes.into_iter().for_each(|dash| self.rule(dash, ink, width));
    }

    pub(super) fn fill(&mut self, corners: &[Point], ink: Ink) {
        let corners = self.area.clip_polygon(corners);
        if corners.len() > 2 && corners.iter().all(|corner| corner.is_finite()) {
            self.marks.push(Mark::Area { corners, ink });
        }
    }

    /// Drawn only if its centre is inside the axes.
    pub(super) fn dot(&mut self, centre: Point, radius: f64, ink: Ink) {
        if self.area.grown(0.5).contains(centre) {
            self.marks.push(Mark::Dot { centre, radius: self.look.size(radius), ink });
        }
    }

    pub(super) fn text(&mut self, anchor: Point, align: i8, text: &str, ink: Ink) {
        self.marks.push(Mark::Text { anchor, align, text: text.to_owned(), ink, upright: false });
    }
}

/// Whether every step of a line leads on along the way from its first point to its last.
fn is_straight(points: &[Point]) -> bool {
    let way = points[points.len() - 1] - points[0];
    points.windows(2).all(|pair| {
        let step = pair[1] - pair[0];
        step.dot(way.across()).abs() < 1e-6 * step.dot(way)
    })
}

/// Adds a segment to the last of `runs` if it carries on from there, and else starts a run.
pub(super) fn join(runs: &mut Vec<Vec<Point>>, from: Point, to: Point) {
    match runs.last_mut().filter(|run| run.last() == Some(&from)) {
        Some(run) => run.push(to),
        None => runs.push(vec![from, to]),
    }
}
