//! Totals and remarks, which mostly stand under a table. A total that was taken for data would be a huge outlier.

use super::cell::{Cell, among};
use super::column::Draft;
use super::number::Mark;
use super::row::Row;

/// How many of the last rows may be a footer.
pub const LONGEST: usize = 12;

const TOTALS: &str = "total totals subtotal sum summe gesamt gesamtergebnis insgesamt zwischensumme somme \
    totaux totale totaal 합계 총계 총합계 소계 合計 合计 总计 итого всего";
/// These are also names, grades and states, so it takes more than the word to make a summary.
const STATISTICS: &str = "average avg mean median std stdev sd min max count mittelwert durchschnitt \
    moyenne suma soma promedio média 계 평균 平均";

/// The row's first cell, and its column, if that is one of `words`: "Total:", "Grand total", "Total (EUR)".
fn label<'a>(row: &'a Row, words: &str) -> Option<(usize, &'a str)> {
    let (index, text) = row.texts().enumerate().find(|(_, text)| !text.is_empty())?;
    let lower = text.split(['(', ':', '.']).next().filter(|start| start.len() < 24)?.trim().to_lowercase();
    let word = lower.trim_start_matches("grand ").trim_end_matches(" général").trim_end_matches(" general");
    among(words, word).then_some((index, text))
}

/// A row anywhere in the table that has a word such as "Subtotal" in a first column of numbers.
pub fn is_subtotal(row: &Row, numeric: &[bool]) -> bool {
    numeric.first() == Some(&true)
        && row.text(0).as_bytes().first().is_some_and(|byte| *byte >= b'A')
        && label(row, TOTALS).or_else(|| label(row, STATISTICS)).is_some()
}

/// Whether the first of `rows` is their total, as statistics offices have it, and no label that recurs.
pub fn is_headed_by_total(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    label(first, TOTALS).is_some_and(|(index, text)| rest.iter().all(|row| row.text(index) != text))
}

/// The last rows of a file, and the columns that the rows before them made.
pub struct Tail<'a> {
    pub rows: &'a [Row],
    pub drafts: &'a [Draft],
    pub numeric: &'a [bool],
}

impl Tail<'_> {
    /// Whether the row `at` belongs to the footer.
    pub fn has(&self, at: usize) -> bool {
        let is_last = self.rows[at + 1..].iter().all(|row| self.is_remark(row) || self.is_summary(row));
        let row = &self.rows[at];
        let is_sum = || self.agrees(row, 2, &|value, sum, count| count > 3.0 && is_near(value, sum, 1e-9));
        self.is_summary(row) || (is_last && (self.is_remark(row) || is_sum()))
    }

    fn is_label(&self, column: usize, text: &str) -> bool {
        self.drafts.get(column).is_some_and(|draft| draft.has_word(text))
    }

    /// Words alone, such as a source.
    fn is_remark(&self, row: &Row) -> bool {
        let is_word = |index: usize| row.cell(index).is_word();
        let misplaced =
            (0..row.extent()).any(|index| is_word(index) && self.numeric.get(index) == Some(&true));
        let wordy = row.numbers().next().is_none()
            && (misplaced
                || (row.extent() == 1 && row.cell(0) == Cell::Text && !self.is_label(0, row.text(0))));
        wordy || (misplaced && row.text(0).ends_with(':'))
    }

    /// It starts with a word such as "Total", which is not one of its column's labels.
    fn is_summary(&self, row: &Row) -> bool {
        let named = |row| label(row, TOTALS).or_else(|| label(row, STATISTICS));
        let Some((index, text)) = named(row) else { return false };
        let recurs = self.is_label(index, text)
            || self.rows.iter().filter(|other| other.text(index) == text).count() > 1;
        let is_mean_or_sum =
            |value, sum, count| is_near(value, sum / count, 0.01) || is_near(value, sum, 0.01);
        !recurs
            && (label(row, TOTALS).is_some()
                || self.rows.iter().filter_map(named).any(|(_, other)| other != text)
                || self.agrees(row, 1, &is_mean_or_sum))
    }

    /// Whether most of the row's numbers, and `least` of them, pass `test` with their column's sum and count.
    fn agrees(&self, row: &Row, least: usize, test: &dyn Fn(f64, f64, f64) -> bool) -> bool {
        let passes = |(index, draft): &(usize, &Draft)| {
            let Cell::Number(number) = row.cell(*index) else { return false };
            let under =
                |mark: Mark| test(number.under(mark), draft.sums[mark as usize], draft.numbers as f64);
            under(Mark::Point) || under(Mark::Comma)
        };
        let found = self.drafts.iter().enumerate().filter(passes).count();
        found >= least && 2 * found > row.numbers().count()
    }
}

fn is_near(value: f64, to: f64, tolerance: f64) -> bool {
    (value - to).abs() < tolerance * value.abs()
}
