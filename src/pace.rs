//! Long work in slices. It is written as an `async fn` that rests between blocks, so that the page
//! can poll it for a few milliseconds at a time, and cancel it by dropping it.

use crate::keyword::keywords;
use serde::Serialize;
use std::cell::Cell;
use std::future::poll_fn;
use std::ops::Range;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};
use tsify::Tsify;

keywords! {
    pub enum Stage {
        Generating = "generating",
        Surveying = "surveying",
        Solving = "solving",
        Scaling = "scaling",
        Descending = "descending",
    }
}

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Progress {
    pub stage: Stage,
    pub fraction: f64,
}

#[derive(Default)]
pub struct Pace(Cell<Option<Progress>>);

impl Pace {
    pub fn progress(&self) -> Option<Progress> {
        self.0.get()
    }

    /// Records progress and hands control back to whoever polls.
    pub fn rest(&self, stage: Stage, done: usize, total: usize) -> impl Future<Output = ()> {
        self.0.set(Some(Progress { stage, fraction: done as f64 / total.max(1) as f64 }));
        let mut rested = false;
        poll_fn(move |_| if std::mem::replace(&mut rested, true) { Poll::Ready(()) } else { Poll::Pending })
    }
}

/// `0..total` in blocks of about a millisecond, when one item costs about `cost` multiplications.
pub fn blocks(total: usize, cost: usize) -> impl Iterator<Item = Range<usize>> {
    let size = (500_000 / cost.max(1)).max(1);
    (0..total).step_by(size).map(move |from| from..total.min(from + size))
}

/// Does one block of `work`.
pub fn advance<W: Future + ?Sized>(work: Pin<&mut W>) -> Poll<W::Output> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

/// Does all of `work`.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = advance(work.as_mut()) {
            return result;
        }
    }
}
