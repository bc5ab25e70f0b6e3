//! A row of cells, from text or from a sheet.

use super::cell::Cell;
use super::flaw::{Bound, Flaw};
use super::number::Number;
use super::preview::Excerpt;
use super::split::Separator;

#[derive(Clone, Default)]
pub struct Row {
    pub line: usize,
    /// It starts with a quotation mark.
    pub quoted: bool,
    text: String,
    /// Where each cell ends in `text`, and its value if a sheet holds it as a number.
    cells: Vec<(usize, Option<f64>)>,
    /// The number of cells up to the last that is not empty.
    extent: usize,
    size: usize,
}

impl Row {
    pub fn clear(&mut self) {
        self.text.clear();
        self.cells.clear();
        (self.extent, self.size) = (0, 0);
    }

    #[inline(always)]
    pub fn push(&mut self, text: &str, number: Option<f64>) {
        let bare = matches!(text.as_bytes(), [b'!'..=b'~', .., b'!'..=b'~'] | [b'!'..=b'~']);
        let text = if bare { text } else { text.trim_matches(is_blank) };
        self.size += text.len() + 4;
        // One cell past the bound is enough to show that the row is past it.
        if self.cells.len() <= Bound::Columns.most() {
            self.text.push_str(text);
            self.cells.push((self.text.len(), number));
        }
        if !text.is_empty() {
            self.extent = self.cells.len();
        }
    }

    /// The same line, with other cells.
    pub fn with<'a>(&self, texts: impl Iterator<Item = &'a str>) -> Self {
        let mut row = Self { line: self.line, ..Self::default() };
        texts.for_each(|text| row.push(text, None));
        row
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn extent(&self) -> usize {
        self.extent
    }

    /// About what it costs to read, in bytes.
    pub fn size(&self) -> usize {
        self.size + 16
    }

    /// Empty past the row's end.
    #[inline(always)]
    pub fn text(&self, index: usize) -> &str {
        let Some(&(end, _)) = self.cells.get(index) else { return "" };
        &self.text[if index == 0 { 0 } else { self.cells[index - 1].0 }..end]
    }

    /// The number that a sheet holds in this cell.
    #[inline(always)]
    pub fn held(&self, index: usize) -> Option<f64> {
        self.cells.get(index)?.1
    }

    pub fn cell(&self, index: usize) -> Cell {
        self.held(index)
            .map_or_else(|| Cell::of(self.text(index)), |value| Cell::Number(Number::plain(value)))
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        (0..self.extent).map(|index| self.text(index))
    }

    /// The cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.texts().filter(|text| !text.is_empty())
    }

    pub fn numbers(&self) -> impl Iterator<Item = f64> {
        (0..self.extent).filter_map(|index| self.cell(index).number())
    }

    /// It starts with `#`, and not as `#N/A` does.
    pub fn is_hashed(&self) -> bool {
        !self.quoted && self.text(0).starts_with('#') && self.cell(0) == Cell::Text
    }

    pub fn excerpt(&self) -> Excerpt {
        Excerpt::new(self.line, &self.filled().take(30).collect::<Vec<_>>().join(" "))
    }
}

/// Spaces, and what copying and joining files leaves behind unseen.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\0' | '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}')
}

pub trait Rows {
    /// Fills `row`, perhaps with nothing, and says whether there was one.
    fn next(&mut self, row: &mut Row) -> Result<bool, Flaw>;
    /// How much is done, and of how much.
    fn progress(&self) -> (usize, usize);
    /// A sheet has none.
    fn separator(&self) -> Option<Separator>;
}

/// The first rows that are not empty: enough to judge the rest by.
#[derive(Default)]
pub struct Sample {
    pub rows: Vec<Row>,
    size: usize,
}

impl Sample {
    /// Reads a few rows more, and says whether the sample wants others still.
    pub fn grow(&mut self, source: &mut dyn Rows) -> Result<bool, Flaw> {
        let (mut row, mut spent) = (Row::default(), 0);
        while spent < 50_000 {
            if self.rows.len() >= 400
                || (self.rows.len() >= 12 && self.size > 100_000)
                || !source.next(&mut row)?
            {
                return Ok(false);
            }
            spent += row.size();
            if row.extent > 0 {
                self.size += row.size();
                self.rows.push(row.clone());
            }
        }
        Ok(true)
    }

    /// The commonest number of cells among the rows that may be data. A tie goes to the earliest.
    pub fn width(&self) -> usize {
        let of = |wanted: &dyn Fn(&Row) -> bool| {
            let widths: Vec<usize> = self.rows.iter().filter(|row| wanted(row)).map(Row::len).collect();
            widths
                .iter()
                .copied()
                .rev()
                .max_by_key(|width| widths.iter().filter(|other| *other == width).count())
        };
        of(&|row| !row.is_hashed() && row.numbers().nth(1).is_some()).or_else(|| of(&|_| true)).unwrap_or(0)
    }
}
