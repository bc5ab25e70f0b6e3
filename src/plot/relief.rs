//! The loss as heights over a square floor: 0 at the lowest, and 1 at the rim, where the surface is cut off.

use super::bands::Ellipses;
use super::geometry::{Map, Point, Rect, at};
use crate::model::{Parabola, Problem, Sine};

const SCANS: usize = 96;

enum Ground {
    Level,
    /// With the level of the rim.
    Bowl(Ellipses, f64),
    /// For evenly spaced b, the loss over the floor's x.
    Waves(Vec<Parabola>),
}

pub struct Relief {
    floor: Rect,
    ground: Ground,
    /// Cuts across the part that lies under the rim, side by side.
    pub sections: Vec<(Point, Point)>,
}

impl Relief {
    /// The rim lies a little above `start`.
    pub fn bowl(floor: Rect, ellipses: Option<Ellipses>, start: Point) -> Self {
        let Some(ellipses) = ellipses else {
            let [a, b, c, d] = floor.corners();
            return Self { floor, ground: Ground::Level, sections: vec![(a, b), (d, c)] };
        };
        let half = floor.size().x / 2.0;
        let rim =
            (1.12 * ellipses.level(floor.clamp(start))).max(ellipses.level(floor.centre()) + 0.5 * half);
        let sections =
            ellipses.sections(rim).into_iter().filter_map(|(left, right)| floor.clip(left, right)).collect();
        Self { floor, ground: Ground::Bowl(ellipses, rim), sections }
    }

    /// `map` takes (a, b) to the floor.
    pub fn waves(floor: Rect, sine: &Sine, problem: &Problem, map: &Map) -> Self {
        let (back, lowest) = (map.inverse(), problem.best.mse);
        let span = (2.4 * (problem.design.y.root_mean_square().powi(2) - lowest)).max(1e-200);
        let (mut scans, mut sections) = (Vec::new(), Vec::new());
        for index in 0..=SCANS {
            let y = floor.min.toward(floor.max, index as f64 / SCANS as f64).y;
            let own = sine.parabola(back.point(at(0.0, y)).y / problem.transform.divisors[0]);
            let scan = Parabola {
                a: map.point(at(own.a, back.to.y)).x,
                weight: (own.weight * back.x.x * back.x.x / span).max(1e-200),
                lowest: (own.lowest - lowest) / span,
            };
            let half = ((1.0 - scan.lowest) / scan.weight).max(0.0).sqrt();
            sections.push((floor.clamp(at(scan.a - half, y)), floor.clamp(at(scan.a + half, y))));
            scans.push(scan);
        }
        Self { floor, ground: Ground::Waves(scans), sections }
    }

    pub fn height(&self, point: Point) -> f64 {
        match &self.ground {
            Ground::Level => 0.0,
            Ground::Bowl(ellipses, rim) => (ellipses.level(point) / rim).powi(2),
            Ground::Waves(scans) => {
                let along = (point.y - self.floor.min.y) / self.floor.size().y * SCANS as f64;
                let index = (along as usize).min(SCANS - 1);
                let of = |scan: &Parabola| scan.lowest + scan.weight * (point.x - scan.a).powi(2);
                let (here, next) = (of(&scans[index]), of(&scans[index + 1]));
                here + (next - here) * (along - index as f64)
            }
        }
    }

    /// The height, where the surface is drawn.
    pub fn surface(&self, point: Point) -> Option<f64> {
        self.floor.grown(0.01).contains(point).then(|| self.height(point)).filter(|&height| height <= 1.001)
    }

    /// The turn from which its shape shows best: a little off the line of its valley.
    pub fn best_yaw(&self) -> f64 {
        match &self.ground {
            Ground::Bowl(ellipses, _) if ellipses.roundness < 0.8 => {
                0.5 - libm::atan2(ellipses.steep.y, ellipses.steep.x)
            }
            Ground::Waves(_) => -1.05,
            _ => 0.5,
        }
    }
}
