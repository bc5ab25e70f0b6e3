//! Which separator a text uses: the one that cuts its first lines into even rows of numbers.

use super::Phase;
use super::cell::Cell;
use super::row::{Row, Sample};
use super::split::{Separator, Splitter};
use crate::pace::Pace;

/// A tie goes to the earlier, which is less likely to stand inside a cell.
const CANDIDATES: [Separator; 6] = [
    Separator::Byte(b'\t'),
    Separator::Byte(b';'),
    Separator::Byte(b'|'),
    Separator::Byte(b','),
    Separator::Spaces,
    Separator::Gaps,
];

pub async fn separator(text: &str, pace: &Pace) -> Separator {
    let mut best = (0, Separator::Byte(b','));
    for candidate in CANDIDATES {
        let (mut sample, mut source) = (Sample::default(), Splitter::new(text, candidate));
        // A flaw is reported when the rows are read in earnest.
        while sample.grow(&mut source).unwrap_or(false) {
            Phase::Unpacking.rest(pace, 1, 1).await;
        }
        let score = score(&sample, candidate);
        // Spaces stand in many a cell, so they must do clearly better than another separator.
        let margin = if matches!(best.1, Separator::Byte(_)) { best.0 / 20 } else { 0 };
        if score > best.0 + margin {
            best = (score, candidate);
        }
        Phase::Unpacking.rest(pace, 1, 1).await;
    }
    best.1
}

fn score(sample: &Sample, candidate: Separator) -> usize {
    let width = sample.width();
    let is_data = |row: &Row| row.len() == width && !row.is_hashed() && row.numbers().next().is_some();
    let (above, data) = sample.rows.split_at(sample.rows.iter().position(is_data).unwrap_or(0));
    // A header that fits the rows outweighs cells such as "555 1234", which spaces would cut into numbers.
    let weight = match (above.last().is_some_and(|row| row.len() == width), candidate) {
        (true, Separator::Byte(_)) => 1200,
        (true, _) => 1020,
        (false, _) => 1000,
    };
    weight * data.iter().map(|row| merit(row, width)).sum::<usize>() / sample.rows.len().max(1)
}

fn merit(row: &Row, width: usize) -> usize {
    if row.len() < 2 || width < 2 {
        return 0;
    }
    // Such as "5 2" or "5 €;2", when "1,5 2,5" is cut at its commas.
    let joined = |index: usize| {
        let text = row.text(index);
        row.cell(index).is_word()
            && (text.contains(['\t', ';', '|', '"'])
                || text.split_whitespace().all(|part| !Cell::of(part).is_word()))
    };
    let clean = !(0..row.extent().min(50)).any(joined);
    2 * row.numbers().take(2).count() + usize::from(row.len() == width) + usize::from(clean)
}
