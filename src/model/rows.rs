//! Rows of [X, y] laid out for SIMD, and the kernel in which descent spends its time.

use super::pair::Pair;

/// Repeats `$body` for each `$lane` under the constant `$count`, with no loop left, so that a row
/// stays in registers even in a build optimised for size.
macro_rules! each_lane {
    ($lane:ident < $count:ident, $body:expr) => {
        each_lane!($lane, $count, $body, 0 1 2 3 4)
    };
    ($lane:ident, $count:ident, $body:expr, $($index:literal)*) => {
        $(if let Some($lane) = const { if $index < $count { Some($index % $count) } else { None } } { $body; })*

    };
}

type Kernel = fn(rows: &[Pair], chosen: &[u32], theta: &[Pair], gradient: &mut [Pair]) -> f64;

/// Rows this many pairs wide stay in registers, and have a kernel of their own. A narrow row is padded to the next.
const KERNELS: [(usize, Kernel); 4] =
    [(2, narrow::<2>), (3, narrow::<3>), (4, narrow::<4>), (5, narrow::<5>)];

/// With θ extended by −1, a row's residual is one dot product. Writes Σ r·row, and returns Σ r².
fn narrow<const LANES: usize>(rows: &[Pair], chosen: &[u32], theta: &[Pair], gradient: &mut [Pair]) -> f64 {
    let (rows, _) = rows.as_chunks::<LANES>();
    let (Some(&theta), Some(gradient)) = (theta.first_chunk::<LANES>(), gradient.first_chunk_mut::<LANES>())
    else {
        return 0.0;
    };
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

/// The same for any width. Four rows go at once, so that θ and the sums are read once for all of them.
fn wide(rows: &[Pair], chosen: &[u32], theta: &[Pair], gradient: &mut [Pair]) -> f64 {
    const FOUR: usize = 4;
    let lanes = theta.len().min(gradient.len());
    let mut squares = Pair::ZERO;
    gradient.fill(Pair::ZERO);
    for group in chosen.chunks(FOUR) {
        // A short group is filled up with its first row, which then counts for nothing.
        let (mut four, mut residuals) = ([rows; FOUR], [Pair::ZERO; FOUR]);
        each_lane!(at < FOUR, four[at] = row(rows, *group.get(at).unwrap_or(&group[0]), lanes));
        for lane in 0..lanes {
            each_lane!(at < FOUR, residuals[at] += four[at][lane] * theta[lane]);
        }
        each_lane!(
            at < FOUR,
            residuals[at] = if at < group.len() { residuals[at].total() } else { Pair::ZERO }
        );
        each_lane!(at < FOUR, squares += residuals[at] * residuals[at]);
        for lane in 0..lanes {
            each_lane!(at < FOUR, gradient[lane] += four[at][lane] * residuals[at]);
        }
    }
    squares.first()
}

/// Slicing by a range would be a call in a build optimised for size.
#[inline(always)]
fn row(rows: &[Pair], index: u32, lanes: usize) -> &[Pair] {
    let Some((_, rest)) = rows.split_at_checked(index as usize * lanes) else { unreachable!() };
    let Some((row, _)) = rest.split_at_checked(lanes) else { unreachable!() };
    row
}

/// A vector as wide as a row.
pub struct Lanes(Vec<Pair>);

impl Lanes {
    /// Adds `factor` times `other` to as many numbers as `before` holds, having first copied them there.
    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Self, factor: f64, before: &mut [f64]) {
        self.add_pairs(&other.0, factor, before);
    }

    #[inline(always)]
    fn add_pairs(&mut self, other: &[Pair], factor: f64, before: &mut [f64]) {
        let own = &mut *self.0;
        let (pairs, odd) = before.as_chunks_mut::<2>();
        let whole = pairs.len();
        for lane in 0..whole {
            pairs[lane] = bytemuck::cast(own[lane]);
            own[lane] += other[lane] * Pair::splat(factor);
        }
        if let [before] = odd {
            // Written as a pair, since the kernel would stall on reading a pair of which half was just stored.
            *before = own[whole].first();
            own[whole] += other[whole].first_only() * Pair::splat(factor);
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
        let (lanes, kernel) = fitting.unwrap_or((parameters / 2 + 1, wide));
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

    /// Plain descent on one row, whose gradient is a multiple of the row itself: `factor` gives that
    /// multiple from the residual. It copies θ to `before`, and returns r².
    #[inline(always)]
    pub fn descend_one(
        &self,
        index: u32,
        theta: &mut Lanes,
        before: &mut [f64],
        factor: impl FnOnce(f64) -> f64,
    ) -> f64 {
        let own = &*theta.0;
        let row = row(&self.data, index, own.len());
        let mut parts = [row[0] * own[0], row[1] * own[1]];
        for lane in 2..own.len() {
            parts = [parts[1], parts[0] + row[lane] * own[lane]];
        }
        let residual = (parts[0] + parts[1]).total().first();
        theta.add_pairs(row, factor(residual), before);
        residual * residual
    }

    /// ‖r‖² for each θ in `thetas`, over all rows, which must form an upper triangle.
    ///
    /// Eight θ go at once, side by side, so each entry is read once for all of them.
    pub(super) fn triangle_squares(&self, thetas: &[f64], out: &mut [f64]) {
        const PAIRS: usize = 4;
        let parameters = self.parameters;
        let entries: &[f64] = bytemuck::cast_slice(&self.data);
        let mut group = vec![[Pair::ZERO; PAIRS]; parameters];
        let group = &mut *group;
        for (thetas, out) in thetas.chunks(2 * PAIRS * parameters).zip(out.chunks_mut(2 * PAIRS)) {
            let numbers: &mut [[f64; 2 * PAIRS]] = bytemuck::cast_slice_mut(group);
            let (mut rest, mut slot) = (thetas, 0);
            while let Some((theta, later)) = rest.split_at_checked(parameters).filter(|_| slot < 2 * PAIRS) {
                for column in 0..parameters {
                    numbers[column][slot] = theta[column];
                }
                (rest, slot) = (later, slot + 1);
            }
            let mut squares = [Pair::ZERO; PAIRS];
            let (mut rest, mut skip) = (entries, 0);
            while let Some((row, later)) = rest.split_at_checked(2 * self.lanes) {
                let mut residuals = [Pair::splat(-row[parameters]); PAIRS];
                for column in skip..parameters {
                    each_lane!(
                        pair < PAIRS,
                        residuals[pair] += Pair::splat(row[column]) * group[column][pair]
                    );
                }
                each_lane!(pair < PAIRS, squares[pair] += residuals[pair] * residuals[pair]);
                (rest, skip) = (later, skip + 1);
            }
            let squares: [f64; 2 * PAIRS] = bytemuck::cast(squares);
            match out.first_chunk_mut() {
                Some(whole) => *whole = squares,
                None => out.copy_from_slice(&squares[..out.len()]),
            }
        }
    }
}
