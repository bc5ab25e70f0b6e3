//! The plane through the parameters that the contour shows, and the loss on it.

use super::geometry::{Map, Point, at};
use crate::lab::Trial;
use crate::model::{Rows, dot};
use crate::scenario;

/// Two perpendicular unit vectors among the parameters.
#[derive(Clone, PartialEq)]
pub struct Plane {
    /// The two parameters, unless the plane is that of the steepest and flattest directions.
    pub pair: Option<(usize, usize)>,
    axes: [Vec<f64>; 2],
}

impl Plane {
    /// With one parameter, the second axis is empty and every point lies on the first.
    pub fn of(trial: &Trial) -> Self {
        let (problem, parameters) = (&trial.problem, trial.problem.parameters());
        let modes = problem.linear().map_or(&[][..], |linear| &linear.spectrum.modes);
        let pair = match (trial.scenario.plane, modes) {
            _ if problem.linear().is_none() => (0, 1),
            (scenario::Plane::Pair(first, second), _) => (first, second),
            (scenario::Plane::Auto, _) if parameters == 2 => (0, 1),
            (scenario::Plane::Auto, _) if problem.design.terms.len() == 2 => (1, 2),
            (_, [steepest, .., flattest]) => {
                // An eigenvector's sign is arbitrary, so its largest part is made positive.
                let signed = |axis: &[f64]| {
                    let largest =
                        axis.iter().copied().max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(1.0);
                    axis.iter().map(|part| part * largest.signum()).collect()
                };
                return Self { pair: None, axes: [signed(&steepest.direction), signed(&flattest.direction)] };
            }
            _ => (0, 1),
        };
        let unit = |own: usize| (0..parameters).map(|index| f64::from(index == own)).collect();
        Self { pair: Some(pair), axes: [unit(pair.0), unit(pair.1)] }
    }

    /// Where θ, or its shadow, lies on the plane.
    pub fn project(&self, theta: &[f64]) -> Point {
        if theta.len() == 1 { at(theta[0], 0.0) } else { self.project_at(theta, 0) }
    }

    /// The same for two parameters or more, which begin at `thetas[from]`.
    #[inline(always)]
    pub fn project_at(&self, thetas: &[f64], from: usize) -> Point {
        match self.pair {
            Some((first, second)) => at(thetas[from + first], thetas[from + second]),
            None => at(dot(&self.axes[0], &thetas[from..]), dot(&self.axes[1], &thetas[from..])),
        }
    }

    /// θ, moved within the plane to `point`.
    pub fn lift(&self, theta: &[f64], point: Point) -> Vec<f64> {
        let by = point - self.project(theta);
        theta
            .iter()
            .zip(&self.axes[0])
            .zip(&self.axes[1])
            .map(|((part, x), y)| part + by.x * x + by.y * y)
            .collect()
    }

    /// The bowl of the chosen rows, on the plane through θ: a map from the plane to two residuals,
    /// whose squares add up to the squared error above the slice's minimum.
    pub fn slice(&self, rows: &Rows, chosen: &mut dyn Iterator<Item = usize>, theta: &[f64]) -> Map {
        // A QR decomposition, one Givens rotation at a time. Each holds the rates along x and y, and the residual.
        let (mut upper, mut lower) = ([0.0; 3], [0.0; 3]);
        for index in chosen {
            let (x, y) = rows.row(index);
            let along = self.project(x);
            let mut row = [along.x, along.y, dot(x, theta) - y];
            for (pivot, kept) in [&mut upper, &mut lower].into_iter().enumerate() {
                let length = (kept[pivot] * kept[pivot] + row[pivot] * row[pivot]).sqrt();
                if length > 0.0 {
                    let (cosine, sine) = (kept[pivot] / length, row[pivot] / length);
                    for (kept, part) in kept.iter_mut().zip(&mut row).skip(pivot) {
                        (*kept, *part) = (cosine * *kept + sine * *part, cosine * *part - sine * *kept);
                    }
                }
            }
        }
        // What rounding leaves of a flat direction is no curvature.
        if lower[1] < 1e-13 * upper[1].abs() {
            lower = [0.0; 3];
        }
        Map {
            from: self.project(theta),
            to: at(upper[2], lower[2]),
            x: at(upper[0], 0.0),
            y: at(upper[1], lower[1]),
        }
    }

    /// The slice of the whole bowl. The sine model has none.
    pub fn bowl(&self, trial: &Trial, theta: &[f64]) -> Option<Map> {
        let linear = trial.problem.linear()?;
        Some(self.slice(&linear.summary, &mut (0..linear.rank()), theta))
    }
}
