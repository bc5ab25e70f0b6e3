//! Totals and remarks under a table. A total that was taken for data would be a huge outlier.

use super::cell::{Cell, among};
use super::column::Draft;
use super::number::Mark;
use super::row::Row;

/// How many of the last rows may be a footer.
pub const LONGEST: usize = 12;

const SUMMARIES: &str = "total totals subtotal sum average avg mean median std stdev sd min max count \
    summe gesamt gesamtergebnis insgesamt mittelwert durchschnitt somme totaux moyenne totale totaal suma soma \
    promedio média 합계 총계 총합계 소계 계 평균 合計 合计 总计 平均 итого всего";

/// The last rows of a file, and the columns that the rows before them made.
pub struct Tail<'a> {
    pub rows: &'a [Row],
    pub drafts: &'a [Draft],
    pub numeric: &'a [bool],
    /// How many rows the columns have.
    pub before: usize,
}

impl Tail<'_> {
    /// How many of the rows are data.
    pub fn data(&self) -> usize {
        let is_footer = |at: &usize| self.is_remark(*at) || self.is_summary(*at) || self.is_sum(*at);
        (0..self.rows.len()).rev().take_while(is_footer).last().unwrap_or(self.rows.len())
    }

    /// Words alone, such as a source. A row that only lacks its numbers has as many cells as the others.
    fn is_remark(&self, at: usize) -> bool {
        let row = &self.rows[at];
        let is_word = |index: usize| row.cell(index) == Cell::Text;
        let misplaced =
            (0..row.extent()).any(|index| is_word(index) && self.numeric.get(index) == Some(&true));
        let wordy = row.numbers().next().is_none() || (is_word(0) && row.text(0).ends_with(':'));
        self.before + at > 0 && wordy && (misplaced || (row.extent() == 1 && is_word(0)))
    }

    /// It starts with a word such as "Total", which is not one of its column's labels.
    fn is_summary(&self, at: usize) -> bool {
        let row = &self.rows[at];
        let Some(index) = row.texts().position(|text| !text.is_empty()) else { return false };
        let text = row.text(index);
        let lower = text.to_lowercase();
        let words: Vec<&str> =
            lower.split([' ', ':', '(', ')', '.']).filter(|word| !word.is_empty()).collect();
        let named = match words[..] {
            // Max is a name, too.
            ["max" | "min"] if self.numeric.get(index) != Some(&true) => {
                self.rows.iter().any(|other| other.text(index) != text && among("min max", other.text(index)))
            }
            [word] | ["grand", word] | [word, "général" | "general" | "result" | "geral"] => {
                among(SUMMARIES, word)
            }
            [word, ..] => among(SUMMARIES, word) && self.numeric.get(index) == Some(&true),
            [] => false,
        };
        let seen = self.drafts.get(index).is_some_and(|draft| draft.has_word(text))
            || self.rows[..at].iter().any(|other| other.text(index) == text);
        named && !seen && self.before + at > 1
    }

    /// Whatever it is called, two or more of its numbers, and most of them, are the sums of their columns.
    fn is_sum(&self, at: usize) -> bool {
        let row = &self.rows[at];
        let sums = |index: &usize| {
            let Cell::Number(total) = row.cell(*index) else { return false };
            let recent = self.rows[..at].iter().filter_map(|row| match row.cell(*index) {
                Cell::Number(number) => Some(number),
                _ => None,
            });
            let mut sums = [0.0; 2];
            for number in self.drafts.get(*index).into_iter().flat_map(Draft::numbers).chain(recent) {
                sums = [sums[0] + number.under(Mark::Point), sums[1] + number.under(Mark::Comma)];
            }
            let totals = [total.under(Mark::Point), total.under(Mark::Comma)];
            sums.iter()
                .zip(totals)
                .any(|(sum, total)| total != 0.0 && (sum - total).abs() <= 1e-9 * total.abs())
        };
        // In a short table, 1, 2, 3 is no sum. A long one is judged by its first columns.
        let tried = (2_000_000 / (self.before + 1)).max(2);
        let columns: Vec<usize> =
            (0..row.extent()).filter(|index| row.cell(*index).number().is_some()).take(tried).collect();
        let found = columns.iter().filter(|index| sums(index)).count();
        self.before + at > 3 && found > 1 && 2 * found > columns.len()
    }
}
