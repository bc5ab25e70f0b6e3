//! Which rows each step sees. An epoch's batches depend only on the seed and the epoch.

use crate::data::Random;
use crate::keyword::keywords;

keywords! {
    pub enum Order {
        /// A new order in each epoch.
        Shuffle = "shuffle",
        /// The table's order.
        Fixed = "fixed",
        /// Drawn with replacement.
        Random = "random",
    }
}

/// Mini-batches of `size` out of `rows`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Batching {
    pub rows: usize,
    pub size: usize,
    pub order: Order,
    pub seed: u32,
}

impl Batching {
    pub fn per_epoch(&self) -> usize {
        self.rows.div_ceil(self.size)
    }

    /// The size of an epoch's last batch.
    pub fn smallest(&self) -> usize {
        if self.order == Order::Random { self.size } else { self.rows - (self.per_epoch() - 1) * self.size }
    }

    /// The rows read in the first `steps` steps.
    pub fn touched(&self, steps: usize) -> f64 {
        let short = (steps / self.per_epoch()) as f64 * (self.size - self.smallest()) as f64;
        steps as f64 * self.size as f64 - short
    }

    /// The batch that leads from `step` to the next.
    pub fn at(&self, step: usize) -> Vec<u32> {
        let mut batches = Batches::from_epoch(*self, (step / self.per_epoch()) as u64);
        let within = step % self.per_epoch();
        batches.draw(within + 1)[within * self.size..].to_vec()
    }
}

pub struct Batches {
    batching: Batching,
    table_order: Vec<u32>,
    order: Vec<u32>,
    random: Random,
    next_epoch: u64,
    position: usize,
}

impl Batches {
    pub fn from_epoch(batching: Batching, epoch: u64) -> Self {
        // Drawing with replacement fills the last batch too.
        let length = if batching.order == Order::Random {
            batching.per_epoch() * batching.size
        } else {
            batching.rows
        };
        let table_order: Vec<u32> = (0..length as u32).collect();
        let (order, random) = (table_order.clone(), Random::new(batching.seed, epoch));
        Self { batching, table_order, order, random, next_epoch: epoch + 1, position: 0 }
    }

    /// The rows of the next batches, one after another: `most` of them, or else the rest of the epoch.
    /// The shuffle is Fisher–Yates from the front, done as its rows are needed.
    pub fn draw(&mut self, most: usize) -> &[u32] {
        let Batching { rows, size, order, seed } = self.batching;
        if self.position >= rows {
            self.order.copy_from_slice(&self.table_order);
            (self.random, self.position) = (Random::new(seed, self.next_epoch), 0);
            self.next_epoch += 1;
        }
        let (mut random, indices) = (self.random.clone(), &mut *self.order);
        let (from, to) =
            (self.position, indices.len().min(self.position.saturating_add(most.saturating_mul(size))));
        match order {
            Order::Fixed => {}
            Order::Shuffle => {
                for at in from..to {
                    // `swap` would be a call in a build optimised for size.
                    let other = at + random.below((rows - at) as u32) as usize;
                    (indices[at], indices[other]) = (indices[other], indices[at]);
                }
            }
            Order::Random => {
                for index in &mut indices[from..to] {
                    *index = random.below(rows as u32);
                }
            }
        }
        (self.random, self.position) = (random, to);
        &self.order[from..to]
    }
}

/// Batch sizes for a slider, from 1 to `rows`. None leaves a last batch under half the size of the others.
pub fn batch_stops(rows: usize) -> Vec<usize> {
    let fullness = |size: usize| ((rows - 1) % size + 1) as f64 / size as f64;
    let growth = if rows <= 200 { 1.22 } else { 1.5 };
    let mut stops = vec![1];
    let mut from = 2;
    while from <= rows.div_ceil(2) {
        let to = ((from as f64 * growth) as usize).min(rows.div_ceil(2));
        // Of sizes that divide the rows equally well, the smallest is taken.
        let fullest = (from..=to.min(from + 2000)).rev().max_by(|&a, &b| fullness(a).total_cmp(&fullness(b)));
        stops.extend(fullest.filter(|&size| fullness(size) >= 0.5));
        from = to + 1;
    }
    stops.extend((rows > 1).then_some(rows));
    stops
}
