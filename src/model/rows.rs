//! Rows of [X, y] laid out for SIMD, and the kernel in which descent spends its time.

use super::pair::Pair;

/// Repeats `$body` for each `$lane` under the constant `$count`, with no loop left, so that a row
/// stays in registers even in a build optimised for size.
macro_rules! each_lane {
    ($lane:ident < $count:ident, $body:expr) => {
        each_lane!($lane, $count, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16)
    };
    ($lane:ident, $count:ident, $body:expr, $($index:literal)*) => {
        $(if let Some($lane) = const { if $index < $count { Some($index % $count) } else { None } } { $body; })*
        for $lane in 17..$count.max(17) { $body; }
    };
}

type Kernel = fn(rows: &[Pair], chosen: &[u32], theta: &[Pair], gradient: &mut [Pair]) -> f64;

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
fn kernel<const LANES: usize>(rows: &[Pair], chosen: &[u32], theta: &[Pair], gradient: &mut [Pair]) -> f64 {
    let (rows, _) = rows.as_chunks::<LANES>();
    let (theta, gradient) = (&theta[..LANES], &mut gradient[..LANES]);
    let (mut sum, mut squares) = ([Pair::ZERO; LANES], Pair::ZERO);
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
        let residual = (parts[0] + parts[1]).total();
        squares += residual * residual;
        each_lane!(lane < LANES, sum[lane] += row[lane] * residual);
    }
    each_lane!(lane < LANES, gradient[lane] = sum[lane]);
    squares.first()
}

/// A vector as wide as a row.
pub struct Lanes(Vec<Pair>);

impl Lanes {
    /// Adds `factor` times `other` to as many numbers as `before` holds, having first copied them there.
    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Self, factor: f64, before: &mut [f64]) {
        let (pairs, odd) = before.as_chunks_mut::<2>();
        let whole = pairs.len();
        for ((own, &other), before) in self.0.iter_mut().zip(&other.0).zip(pairs) {
            *before = bytemuck::cast(*own);
            *own += other * Pair::splat(factor);
        }
        if let [before] = odd {
            // Written as a pair, since the kernel would stall on reading a pair of which half was just stored.
            let own = self.0[whole];
            *before = own.first();
            self.0[whole] = Pair::new(own.first() + other.0[whole].first() * factor, own.second());
        }
    }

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
    data: Vec<Pair>,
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
        self.data.resize(from + count * self.lanes, Pair::ZERO);
        bytemuck::cast_slice_mut(&mut self.data[from..]).chunks_exact_mut(2 * self.lanes)
    }

    /// A row of X, and its y.
    pub fn row(&self, index: usize) -> (&[f64], f64) {
        let row: &[f64] = bytemuck::cast_slice(&self.data[index * self.lanes..][..self.lanes]);
        (&row[..self.parameters], row[self.parameters])
    }

    /// θ in the form that the kernel takes.
    pub fn extend(&self, theta: &[f64]) -> Lanes {
        let mut lanes = Lanes(vec![Pair::ZERO; self.lanes]);
        lanes.numbers_mut()[..theta.len()].copy_from_slice(theta);
        lanes.numbers_mut()[self.parameters] = -1.0;
        lanes
    }

    /// Writes Xᵀr over the chosen rows, and returns ‖r‖².
    #[inline(always)]
    pub fn gradient(&self, chosen: &[u32], theta: &Lanes, gradient: &mut Lanes) -> f64 {
        (self.kernel)(&self.data, chosen, &theta.0, &mut gradient.0)
    }

    /// ‖r‖² for each θ in `thetas`, over all rows, which must form an upper triangle.
    ///
    /// Eight θ go at once, side by side, so each entry is read once for all of them.
    pub(super) fn triangle_squares(&self, thetas: &[f64], out: &mut [f64]) {
        const PAIRS: usize = 4;
        let parameters = self.parameters;
        let entries: &[f64] = bytemuck::cast_slice(&self.data);
        let mut group = vec![[Pair::ZERO; PAIRS]; parameters];
        for (thetas, out) in thetas.chunks(2 * PAIRS * parameters).zip(out.chunks_mut(2 * PAIRS)) {
            let numbers: &mut [[f64; 2 * PAIRS]] = bytemuck::cast_slice_mut(&mut group);
            for (slot, theta) in thetas.chunks_exact(parameters).take(2 * PAIRS).enumerate() {
                numbers.iter_mut().zip(theta).for_each(|(parts, part)| parts[slot] = *part);
            }
            let mut squares = [Pair::ZERO; PAIRS];
            for (skip, row) in entries.chunks_exact(2 * self.lanes).enumerate() {
                let mut residuals = [Pair::splat(-row[parameters]); PAIRS];
                for (&entry, parts) in row[skip..].iter().zip(&group[skip..]) {
                    each_lane!(pair < PAIRS, residuals[pair] += Pair::splat(entry) * parts[pair]);
                }
                each_lane!(pair < PAIRS, squares[pair] += residuals[pair] * residuals[pair]);
            }
            let squares: [f64; 2 * PAIRS] = bytemuck::cast(squares);
            out.copy_from_slice(&squares[..out.len()]);
        }
    }
}
