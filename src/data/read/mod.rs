//! Reading users' files: bytes become rows, rows get a layout, and each column decides what it holds.

mod cell;
mod column;
mod dialect;
mod flaw;
mod footer;
mod grid;
mod layout;
mod marks;
mod number;
mod preview;
mod row;
mod split;
mod text;
mod workbook;

pub use flaw::{Bound, Flaw, Format};
pub use preview::{Ambiguity, Choices, ColumnPreview, Excerpt, Kind, Note, Preview};

use super::Table;
use crate::pace::{Pace, Stage, finish};
use split::Splitter;

#[derive(Debug)]
pub struct Reading {
    pub table: Table,
    pub preview: Preview,
}

/// Reads a file all at once.
pub fn read(bytes: &[u8], choices: &Choices) -> Result<Reading, Flaw> {
    finish(read_paced(bytes.to_vec(), choices, &Pace::default()))
}

/// Reads a file, resting every few milliseconds.
pub async fn read_paced(bytes: Vec<u8>, choices: &Choices, pace: &Pace) -> Result<Reading, Flaw> {
    Bound::Bytes.check(bytes.len())?;
    if workbook::is_zip(&bytes) {
        return workbook::read(&bytes, choices, pace).await;
    }
    if let Some(format) = Format::of_bytes(&bytes) {
        return Err(Flaw::NotATable { format });
    }
    let text = text::decode(bytes, pace).await;
    if let Some(format) = Format::of_text(&text) {
        return Err(Flaw::NotATable { format });
    }
    let separator = dialect::separator(&text, pace).await;
    grid::read(&mut Splitter::new(&text, separator), choices, pace).await
}

/// The parts of the work, as shares of the progress bar.
#[derive(Clone, Copy)]
enum Phase {
    Unpacking,
    Rows,
    Columns,
}

impl Phase {
    fn rest(self, pace: &Pace, done: usize, total: usize) -> impl Future<Output = ()> {
        let (from, span) = match self {
            Self::Unpacking => (0.0, 100.0),
            Self::Rows => (100.0, 850.0),
            Self::Columns => (950.0, 50.0),
        };
        let share = (done as f64 / total.max(1) as f64).min(1.0);
        pace.rest(Stage::Surveying, (from + span * share) as usize, 1000)
    }
}
