//! A linear model's bowl under one scaling, at a cost that does not depend on the number of rows.

use super::basis::Basis;
use super::dot;
use super::rows::{Lanes, Rows};
use super::scaling::Transform;
use super::spectrum::Spectrum;

pub struct Linear {
    /// A few rows that stand in for the data: their ‖r‖² is the MSE above its minimum, and
    /// their Xᵀr is the data's Xᵀr / n.
    pub summary: Rows,
    every: Vec<u32>,
    pub spectrum: Spectrum,
}

impl Linear {
    pub(super) fn new(basis: &Basis, transform: &Transform) -> Self {
        let columns = basis.columns_under(transform);
        let (rank, parameters) = columns.shape();
        let mut summary = Rows::with_capacity(parameters, rank);
        for (index, row) in summary.grow(rank).enumerate() {
            (0..parameters).for_each(|column| row[column] = columns[(index, column)]);
            row[parameters] = basis.target[index];
        }
        Self { summary, every: (0..rank as u32).collect(), spectrum: Spectrum::of(&columns) }
    }

    pub fn rank(&self) -> usize {
        self.every.len()
    }

    /// Writes Xᵀr / n, and returns the MSE above its minimum.
    #[inline(always)]
    pub fn gradient(&self, theta: &Lanes, gradient: &mut Lanes) -> f64 {
        self.summary.gradient(&self.every, theta, gradient)
    }

    /// How far θ is from the minimum along each mode, as that mode's part of the residual.
    /// The squares add up to the MSE above its minimum.
    pub fn offsets(&self, theta: &[f64]) -> Vec<f64> {
        let rows = (0..self.rank()).map(|index| self.summary.row(index));
        let residual: Vec<f64> = rows.map(|(x, y)| dot(x, theta) - y).collect();
        self.spectrum.modes.iter().map(|mode| dot(&mode.residual, &residual)).collect()
    }
}

/// The minimiser of least norm in the coordinates of `transform`.
pub(super) fn least_norm(basis: &Basis, transform: &Transform) -> Vec<f64> {
    let mut theta = basis.transform.carry(&basis.solve(&basis.target), transform);
    if transform.mixing.is_some() {
        // Whitening makes a collinear term 0, and leaves its parameter at 0.
        return theta;
    }
    let mut flats: Vec<Vec<f64>> = Vec::new();
    for column in basis.collinear() {
        let mut flat = basis.solve(basis.column(column));
        flat[column] = -1.0;
        let mut flat = basis.transform.carry(&flat, transform);
        // Twice, since once leaves rounding when the directions are nearly parallel.
        flats.iter().chain(&flats).for_each(|earlier| remove(&mut flat, earlier));
        let length = flat.iter().fold(0.0, |length, &part| libm::hypot(length, part));
        if length.is_normal() {
            flat.iter_mut().for_each(|part| *part /= length);
            remove(&mut theta, &flat);
            flats.push(flat);
        }
    }
    theta
}

fn remove(vector: &mut [f64], unit: &[f64]) {
    let along = dot(vector, unit);
    vector.iter_mut().zip(unit).for_each(|(part, unit)| *part -= along * unit);
}
