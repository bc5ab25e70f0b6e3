//! Points, rectangles and maps between planes.

use line_clipping::{LineSegment, Polygon, Window, cohen_sutherland, sutherland_hodgman};
use serde::{Deserialize, Serialize};
use std::ops::{Add, Mul, Sub};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[inline(always)]
pub const fn at(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f64 {
        libm::hypot(self.x, self.y)
    }

    /// The same direction with length 1; to the right if it has none.
    pub fn unit(self) -> Self {
        let length = self.length();
        if length.is_normal() { at(self.x / length, self.y / length) } else { at(1.0, 0.0) }
    }

    /// Turned by a right angle.
    pub fn across(self) -> Self {
        at(-self.y, self.x)
    }

    pub fn toward(self, other: Self, fraction: f64) -> Self {
        self + (other - self) * fraction
    }

    pub fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        at(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        at(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        at(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub fn around(centre: Point, half: Point) -> Self {
        Self { min: centre - half, max: centre + half }
    }

    /// The least rectangle that holds this one and `point`.
    pub fn with(self, point: Point) -> Self {
        let Self { min, max } = self;
        Self {
            min: at(min.x.min(point.x), min.y.min(point.y)),
            max: at(max.x.max(point.x), max.y.max(point.y)),
        }
    }

    pub fn centre(self) -> Point {
        self.min.toward(self.max, 0.5)
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    pub fn grown(self, by: f64) -> Self {
        Self { min: self.min - at(by, by), max: self.max + at(by, by) }
    }

    pub fn corners(self) -> [Point; 4] {
        [self.min, at(self.max.x, self.min.y), self.max, at(self.min.x, self.max.y)]
    }

    #[inline(always)]
    pub fn contains(self, point: Point) -> bool {
        self.min.x <= point.x && point.x <= self.max.x && self.min.y <= point.y && point.y <= self.max.y
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }

    /// The nearest point inside.
    pub fn clamp(self, point: Point) -> Point {
        at(point.x.min(self.max.x).max(self.min.x), point.y.min(self.max.y).max(self.min.y))
    }

    /// Where a ray from the centre leaves.
    pub fn edge(self, direction: Point) -> Point {
        let half = at(self.size().x.max(0.0), self.size().y.max(0.0)) * 0.5;
        self.centre() + direction * (half.x / direction.x.abs()).min(half.y / direction.y.abs())
    }

    fn window(self) -> Window {
        Window::new(self.min.x, self.max.x, self.min.y, self.max.y)
    }

    /// The part of a segment that is inside.
    pub fn clip(self, from: Point, to: Point) -> Option<(Point, Point)> {
        const FAR: f64 = 1e9;
        if self.contains(from) && self.contains(to) {
            return Some((from, to));
        }
        // A far end is first drawn in along the segment, since cutting from it would lose every digit.
        let near = |point: Point| point.x.abs() < FAR && point.y.abs() < FAR;
        let (from, to) = match (near(from), near(to)) {
            (true, true) => (from, to),
            (true, false) if to.is_finite() => (from, from + (to - from).unit() * FAR),
            (false, true) if from.is_finite() => (to + (from - to).unit() * FAR, to),
            _ => return None,
        };
        let cut = cohen_sutherland::clip_line(LineSegment::new(from.into(), to.into()), self.window())?;
        Some((at(cut.p1.x, cut.p1.y), at(cut.p2.x, cut.p2.y)))
    }

    pub fn clip_polygon(self, corners: &[Point]) -> Vec<Point> {
        let polygon = Polygon { vertices: corners.iter().map(|&corner| corner.into()).collect() };
        sutherland_hodgman::clip_polygon(&polygon, self.window())
            .vertices
            .iter()
            .map(|corner| at(corner.x, corner.y))
            .collect()
    }
}

impl From<Point> for line_clipping::Point {
    fn from(point: Point) -> Self {
        Self::new(point.x, point.y)
    }
}

/// An affine map, kept relative to a pair of matching points so that far from 0 it loses no digits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Map {
    pub from: Point,
    pub to: Point,
    /// The images of the two unit vectors.
    pub x: Point,
    pub y: Point,
}

impl Map {
    /// Takes `data` onto `area`, with y upwards.
    pub fn fitting(data: Rect, area: Rect) -> Self {
        let (span, size) = (data.size(), area.size());
        Self {
            from: data.centre(),
            to: area.centre(),
            x: at(size.x / span.x, 0.0),
            y: at(0.0, -size.y / span.y),
        }
    }

    #[inline(always)]
    pub fn vector(&self, vector: Point) -> Point {
        at(self.x.x * vector.x + self.y.x * vector.y, self.x.y * vector.x + self.y.y * vector.y)
    }

    #[inline(always)]
    pub fn point(&self, point: Point) -> Point {
        let moved = self.vector(at(point.x - self.from.x, point.y - self.from.y));
        at(self.to.x + moved.x, self.to.y + moved.y)
    }

    pub fn determinant(&self) -> f64 {
        self.x.x * self.y.y - self.y.x * self.x.y
    }

    pub fn inverse(&self) -> Self {
        let scale = 1.0 / self.determinant();
        Self {
            from: self.to,
            to: self.from,
            x: at(self.y.y, -self.x.y) * scale,
            y: at(-self.y.x, self.x.x) * scale,
        }
    }

    /// This map, and then `next`.
    pub fn then(&self, next: &Self) -> Self {
        Self { from: self.from, to: next.point(self.to), x: next.vector(self.x), y: next.vector(self.y) }
    }

    pub fn toward(&self, other: &Self, fraction: f64) -> Self {
        let (x, y) = (self.x.toward(other.x, fraction), self.y.toward(other.y, fraction));
        Self { from: other.from, to: self.point(other.from).toward(other.to, fraction), x, y }
    }

    pub fn is_finite(&self) -> bool {
        [self.from, self.to, self.x, self.y].iter().all(|point| point.is_finite())
    }
}
