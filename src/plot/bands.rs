//! The contours: exact ellipses for a linear model, and scanned outlines for the sine.

use super::figure::Figure;
use super::geometry::{Map, Point, Rect, at};
use super::style::Palette;
use crate::model::{Problem, Sine};

/// A bowl on the screen, along its own axes. Distances are in pixels, and a level is known by its
/// half-width: the ellipse of level w is `across`² + (`along` / stretch)² = w².
pub struct Ellipses {
    centre: Point,
    /// The unit vector along which the bowl is steepest.
    pub steep: Point,
    /// The width over the length, from 0 for a straight valley to 1 for circles.
    pub roundness: f64,
    /// The centre of the view, as a level's two parts.
    offset: Point,
    /// Half the view's diagonal.
    reach: f64,
}

impl Ellipses {
    /// `bowl` takes the screen to residuals. `None` if it is level everywhere.
    pub fn new(bowl: &Map, area: Rect) -> Option<Self> {
        let scale = 1.0 / bowl.x.length().max(bowl.y.length());
        let (x, y) = (bowl.x * scale, bowl.y * scale);
        let (sine, cosine) = libm::sincos(libm::atan2(2.0 * x.dot(y), x.dot(x) - y.dot(y)) / 2.0);
        let image = x * cosine + y * sine;
        let (slope, turned) = (image.length(), x.across().dot(y));
        let residual = bowl.point(area.centre()) * (scale / slope);
        let offset = at(residual.dot(image.unit()), residual.dot(image.unit().across()) * turned.signum());
        let roundness = (turned.abs() / (slope * slope)).min(1.0);
        let ellipses = Self {
            centre: area.centre(),
            steep: at(cosine, sine),
            roundness,
            offset,
            reach: area.size().length() / 2.0 + 4.0,
        };
        offset.is_finite().then_some(ellipses)
    }

    /// The same for a `bowl` on a plane, which `map` takes to the screen.
    pub fn seen(bowl: Option<Map>, map: &Map, area: Rect) -> Option<Self> {
        Self::new(&map.inverse().then(&bowl?), area)
    }

    #[inline(always)]
    fn parts(&self, point: Point) -> Point {
        let away = point - self.centre;
        self.offset + at(away.dot(self.steep), self.roundness * away.dot(self.steep.across()))
    }

    /// The level through `point`. Far down a trench, levels count from the floor in view and not from
    /// the distant minimum, or none would show the trench's shape.
    pub fn level(&self, point: Point) -> f64 {
        let parts = self.parts(point);
        let (along, base) = (parts.y.abs(), self.base());
        (parts.x * parts.x + (along - base) * (along + base)).max(0.0).sqrt()
    }

    fn base(&self) -> f64 {
        if self.roundness < 1.0 / 30.0 {
            (self.offset.y.abs() - self.roundness * self.reach).max(0.0)
        } else {
            0.0
        }
    }

    /// The lowest point, or in a straight valley the point on its floor nearest to `near`.
    pub fn lowest(&self, near: Point) -> Point {
        let parts = self.parts(near);
        near - self.steep * parts.x
            - self.steep.across() * if self.roundness > 1e-9 { parts.y / self.roundness } else { 0.0 }
    }

    /// The part of a level's outline that can be in view, closed.
    pub fn outline(&self, level: f64) -> Vec<Point> {
        close(self.sections(level))
    }

    /// The same, as cuts across the valley.
    pub fn sections(&self, level: f64) -> Vec<(Point, Point)> {
        let base = self.base();
        let radius = libm::hypot(level, base);
        let (mut from, mut to) = (-self.reach, self.reach);
        if self.roundness > 1e-12 {
            from = from.max((-radius - self.offset.y) / self.roundness);
            to = to.min((radius - self.offset.y) / self.roundness);
        }
        if from >= to {
            return Vec::new();
        }
        // Cosine spacing puts points at equal angles round a whole ellipse.
        let count = 14 + (2.2 * (to - from).sqrt()) as usize;
        let section = |index: usize| {
            let along = (from + to) / 2.0
                + (to - from) / 2.0 * libm::cos(std::f64::consts::PI * index as f64 / count as f64);
            let part = (self.offset.y + self.roundness * along).abs();
            let half = (level * level - (part - base) * (part + base)).max(0.0).sqrt();
            let side = |across: f64| {
                self.centre
                    + self.steep.across() * along
                    + self.steep * (across - self.offset.x).clamp(-1e6, 1e6)
            };
            (side(-half), side(half))
        };
        (0..=count).map(section).collect()
    }
}

/// The outline through pairs of left and right points.
fn close(sections: Vec<(Point, Point)>) -> Vec<Point> {
    let left = sections.iter().map(|section| section.0);
    left.clone().chain(sections.iter().rev().map(|section| section.1)).chain(left.take(1)).collect()
}

impl Figure {
    /// Fills an outline, at a `depth` from 0 on the highest wall to 1 at the bottom.
    fn band(&mut self, outline: &[Point], depth: f64) {
        let Palette { paper, bowl, data, .. } = self.look.palette;
        if depth > 0.0 {
            self.fill(outline, paper.toward(bowl, 0.1 + 0.9 * depth * depth.sqrt()));
        }
        self.line(outline, data.faded(0.3 + 0.3 * depth), 0.9);
    }

    /// Levels `gap` pixels apart across the valley, and closer ones that show rings near its floor.
    pub(super) fn ellipses(&mut self, bowl: Option<&Ellipses>, gap: f64) {
        let (area, palette) = (self.area, &self.look.palette);
        self.fill(&area.corners(), palette.paper.toward(palette.bowl, 0.1));
        let Some(bowl) = bowl else { return };
        let highest = area.corners().map(|corner| bowl.level(corner)).into_iter().fold(0.0, f64::max);
        let lowest = (bowl.level(area.centre()) - bowl.reach).max(0.0);
        let walls = ((lowest / gap) as u64).max(1)..=(highest / gap) as u64;
        let inner = std::iter::successors(Some(gap), |level| Some(level / 2.0))
            .take_while(|&level| level > self.look.size(7.0) && level > self.look.size(70.0) * bowl.roundness)
            .map(|level| level / 2.0);
        let levels: Vec<f64> = walls.rev().take(80).map(|index| index as f64 * gap).chain(inner).collect();
        for (index, &level) in levels.iter().enumerate() {
            self.band(&bowl.outline(level), (index + 1) as f64 / levels.len() as f64);
        }
    }

    /// The sine model's contours. `map` takes (a, b) to the screen.
    pub(super) fn waves(&mut self, sine: &Sine, problem: &Problem, map: &Map) {
        // Between the lowest loss (−1) and that of a = 0 (0), crowded near 0, where the shallow dips are.
        const LEVELS: [f64; 18] = [
            3.0, 2.0, 1.3, 0.8, 0.45, 0.22, 0.09, 0.025, -0.008, -0.025, -0.055, -0.11, -0.2, -0.35, -0.52,
            -0.7, -0.86, -0.96,
        ];
        // The outer walls, which show only from afar, keep the background's colour.
        const WALLS: [f64; 6] = [40.0, 27.0, 18.0, 12.0, 7.5, 4.8];
        self.ellipses(None, 0.0);
        let (area, back) = (self.area, map.inverse());
        let scan = |index: usize| {
            let y = area.min.y + 2.0 * index as f64 - 4.0;
            (y, sine.parabola(back.point(at(0.0, y)).y / problem.transform.divisors[0]))
        };
        let scans: Vec<_> = (0..area.size().y as usize / 2 + 5).map(scan).collect();
        let plateau = problem.design.y.root_mean_square().powi(2);
        for (index, &share) in WALLS.iter().chain(&LEVELS).enumerate() {
            let depth = (index + 1).saturating_sub(WALLS.len()) as f64 / LEVELS.len() as f64;
            let level = plateau + share * (plateau - problem.best.mse);
            let column = |a: f64| map.point(at(a, back.to.y)).x.clamp(-1e4, 1e5);
            let mut sections = Vec::new();
            for pair in scans.windows(2) {
                let [(above, before), (y, now)] = pair else { continue };
                if (before.lowest < level) != (now.lowest < level) {
                    let tip = at(column(before.a), *above).toward(
                        at(column(now.a), *y),
                        (level - before.lowest) / (now.lowest - before.lowest),
                    );
                    sections.push((tip, tip));
                }
                if now.lowest < level {
                    let half = ((level - now.lowest) / now.weight.max(1e-200)).sqrt();
                    sections.push((at(column(now.a - half), *y), at(column(now.a + half), *y)));
                }
                if !sections.is_empty() && (now.lowest >= level || *y == scans[scans.len() - 1].0) {
                    self.band(&close(std::mem::take(&mut sections)), depth);
                }
            }
        }
    }
}
