//! Rows of [X, y] laid out for SIMD, and the kernel in which descent spends its time.

use wide::f64x2;

/// Repeats `$body` for each `$lane` under the constant `$count`, with no loop left, so that a row
/// stays in registers even in a build optimised for size.
macro_rules! each_lane {
    ($lane:ident < $count:ident, $body:expr) => {
        each_lane!($lane, $count, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16)
    };
    ($lane:ident, $count:ident, $body:expr, $($index:literal)*) => {
        $(if let Some($lane) = const { if $index < $count { Some($index % $count) } else { None } } { $body; })*
        for $lane in 17..$count { $body; }
    };
}

type Kernel = fn(rows: &[f64x2], chosen: &[u32], theta: &[f64x2], gradient: &mut [f64x2]) -> f64;

/// The widths, in pairs of numbers, that have a kernel. A row is padded to the next one.
const KERNELS: [(usize, Kernel); 9] = [
    (2, kernel::<2>),
    (3, kernel::<3>),
    (4, kernel::<4>),
    (5, kernel::<5>),
    (7, kernel::<7>),
    (9, kernel::<9>),
    (13, kernel::<13>),
    (17, kernel::<17>),
    (33, kernel::<33>),
];

/// With θ extended by −1, a row's residual is one dot product. Writes Σ r·row, and returns Σ r².
fn kernel<const LANES: usize>(
    rows: &[f64x2],
    chosen: &[u32],
    theta: &[f64x2],
    gradient: &mut [f64x2],
) -> f64 {
    let (rows, _) = rows.as_chunks::<LANES>();
    let (theta, gradient) = (&theta[..LANES], &mut gradient[..LANES]);
    let (mut sum, mut squares) = ([f64x2::ZERO; LANES], 0.0);
    for &index in chosen {
        let row = &rows[index as usize];
        // Two running sums halve the chain of dependent additions.
        let mut parts = [row[0] * theta[0], row[1] * theta[1]];
        each_lane!(
            lane < LANES,
            if lane > 1 {
                parts[lane % 2] += row[lane] * theta[lane]
            }
        );
        let [low, high] = (parts[0] + parts[1]).to_array();
        let residual = low + high;
        squares += residual * residual;
        each_lane!(lane < LANES, sum[lane] += row[lane] * f64x2::splat(residual));
    }
    each_lane!(lane < LANES, gradient[lane] = sum[lane]);
    squares
}

/// A vector as wide as a row.
pub struct Lanes(Vec<f64x2>);

impl Lanes {
    #[inline(always)]
    pub fn numbers(&self) -> &[f64] {
        bytemuck::cast_slice(&self.0)
    }

    #[inline(always)]
    pub fn numbers_mut(&mut self) -> &mut [f64] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

pub struct Rows {
    parameters: usize,
    lanes: usize,
    kernel: Kernel,
    data: Vec<f64x2>,
}

impl Rows {
    pub(super) fn with_capacity(parameters: usize, rows: usize) -> Self {
        let fitting = KERNELS.into_iter().find(|(lanes, _)| 2 * lanes > parameters);
        let (lanes, kernel) = fitting.unwrap_or(KERNELS[KERNELS.len() - 1]);
        Self { parameters, lanes, kernel, data: Vec::with_capacity(lanes * rows) }
    }

    /// Adds `count` rows of zeros, and yields each for filling: X's columns, then y.
    pub(super) fn grow(&mut self, count: usize) -> impl Iterator<Item = &mut [f64]> {
        let from = self.data.len();
        self.data.resize(from + count * self.lanes, f64x2::ZERO);
        bytemuck::cast_slice_mut(&mut self.data[from..]).chunks_exact_mut(2 * self.lanes)
    }

    /// A row of X, and its y.
    pub fn row(&self, index: usize) -> (&[f64], f64) {
        let row: &[f64] = bytemuck::cast_slice(&self.data[index * self.lanes..][..self.lanes]);
        (&row[..self.parameters], row[self.parameters])
    }

    /// θ in the form that the kernel takes.
    pub fn extend(&self, theta: &[f64]) -> Lanes {
        let mut lanes = Lanes(vec![f64x2::ZERO; self.lanes]);
        lanes.numbers_mut()[..theta.len()].copy_from_slice(theta);
        lanes.numbers_mut()[self.parameters] = -1.0;
        lanes
    }

    /// Writes Xᵀr over the chosen rows, and returns ‖r‖².
    #[inline(always)]
    pub fn gradient(&self, chosen: &[u32], theta: &Lanes, gradient: &mut Lanes) -> f64 {
        (self.kernel)(&self.data, chosen, &theta.0, &mut gradient.0)
    }

    /// ‖r‖² over all rows, which must form an upper triangle.
    #[inline(always)]
    pub(super) fn triangle_squares(&self, theta: &Lanes) -> f64 {
        let (mut squares, mut rest, mut skip) = (0.0, &self.data[..], 0);
        let used = self.parameters / 2 + 1;
        // Rows go in pairs, since both of a pair start in the same lane.
        while let Some((upper, below)) = rest.split_at_checked(self.lanes) {
            let (lower, below) = below.split_at_checked(self.lanes).unwrap_or((&[f64x2::ZERO; 33], &[]));
            let (mut first, mut second) = (f64x2::ZERO, f64x2::ZERO);
            for ((upper, lower), theta) in
                upper[skip..used].iter().zip(&lower[skip..used]).zip(&theta.0[skip..used])
            {
                first += *upper * *theta;
                second += *lower * *theta;
            }
            let ([a, b], [c, d]) = (first.to_array(), second.to_array());
            squares += (a + b) * (a + b) + (c + d) * (c + d);
            (rest, skip) = (below, skip + 1);
        }
        squares
    }
}
