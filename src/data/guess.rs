//! A first model for a table that nobody has described.

use super::table::Table;
use crate::fault::Fault;

/// A column is judged by this many of its rows, evenly spread.
const SAMPLE: usize = 256;

/// Words in names, between spaces.
const IDS: &str = "id no index idx rank row unnamed zip zipcode nr 번호";
const TARGETS: &str = "price sales saleprice charges salary profit mpg medv score quality preis prix 가격";

#[derive(Clone, Copy)]
struct Candidate<'a> {
    name: &'a str,
    numbers: &'a [f64],
    /// 0 is constant, 1 an id, 2 mostly missing, 3 a row count with a name of its own, 4 a code, and 5 a measurement.
    worth: u8,
}

fn sampled(numbers: &[f64]) -> impl Iterator<Item = f64> {
    // An odd stride does not fall in step with rows that alternate.
    numbers.iter().copied().step_by((numbers.len() / SAMPLE) | 1)
}

fn mentions(name: &str, words: &str) -> bool {
    let known =
        |word: &[u8]| words.as_bytes().split(|byte| *byte == b' ').any(|own| own.eq_ignore_ascii_case(word));
    name.as_bytes().split(|byte| b" _.:(".contains(byte)).any(|word| !word.is_empty() && known(word))
}

fn worth(name: &str, numbers: &[f64]) -> u8 {
    let (mut seen, mut distinct) = ([f64::NAN; 4], 0);
    let (mut rows, mut present, mut whole, mut rising, mut last) = (0, 0, true, true, f64::NEG_INFINITY);
    for value in sampled(numbers) {
        rows += 1;
        if !value.is_nan() {
            present += 1;
            (whole, rising, last) = (whole && value == value.trunc(), rising && value > last, value);
            if distinct < seen.len() && !seen.contains(&value) {
                seen[distinct] = value;
                distinct += 1;
            }
        }
    }
    let counts =
        whole && rising && matches!(numbers, [first @ (0.0 | 1.0), second, ..] if *second == first + 1.0);
    let id = whole
        && (name.ends_with("Id")
            || name.ends_with("ID")
            || (mentions(name, IDS) && (rising || name.len() < 12)));
    match () {
        () if distinct < 2 => 0,
        () if id || (counts && name == "c1") => 1,
        () if 2 * present < rows => 2,
        () if counts => 3,
        () if distinct < seen.len() && present > 8 => 4,
        () => 5,
    }
}

/// The square of their correlation; 0 where there is none.
fn relation(xs: &[f64], ys: &[f64]) -> f64 {
    let (mut count, mut mean_x, mut mean_y, mut xx, mut xy, mut yy) = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
    for (x, y) in sampled(xs).zip(sampled(ys)).filter(|(x, y)| !(x + y).is_nan()) {
        count += 1.0;
        let (dx, dy) = (x - mean_x, y - mean_y);
        (mean_x, mean_y) = (mean_x + dx / count, mean_y + dy / count);
        (xx, xy, yy) = (xx + dx * (x - mean_x), xy + dx * (y - mean_y), yy + dy * (y - mean_y));
    }
    (xy / xx * xy / yy).max(0.0)
}

/// The names of a target and of one feature. The target is named like one, or else it is the last
/// column of measurements; the feature is the measurement that predicts it best.
pub fn guess(table: &Table) -> Result<(String, String), Fault> {
    let mut candidates = Vec::new();
    for column in &table.columns {
        if let (name, Some(numbers)) = (&*column.name, column.numbers()) {
            candidates.push(Candidate { name, numbers, worth: worth(name, numbers) });
        }
    }
    let as_target = |own: &&Candidate| match own.worth {
        _ if mentions(own.name, "y target") => 7,
        4.. if mentions(own.name, TARGETS) => 6,
        // Two columns are x and then y.
        _ if candidates.len() == 2 => 0,
        worth => worth,
    };
    let target = candidates.iter().max_by_key(as_target).ok_or(Fault::TooFewNumbers)?;
    // To three places, so that rounding does not decide between equals.
    let as_feature =
        |own: &&Candidate| (own.worth, (1000.0 * relation(own.numbers, target.numbers) + 0.5) as u32);
    let others = candidates.iter().rev().filter(|own| !std::ptr::eq(*own, target));
    // A shared table may have been cut down to its target and a column of labels.
    let feature = others.max_by_key(as_feature).unwrap_or(target);
    Ok((target.name.to_owned(), feature.name.to_owned()))
}
