//! What the user may choose about a reading, and what they are told of it.

use crate::keyword::keywords;
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, Default)]
pub struct Choices {
    /// By default, the first sheet that holds a table.
    pub sheet: Option<String>,
    /// Whether the first row names the columns. By default, its cells decide.
    pub header: Option<bool>,
    /// The ambiguous columns that take their other reading.
    pub other_reading: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Preview {
    /// Empty unless the file is a workbook.
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    pub header: bool,
    pub columns: Vec<ColumnPreview>,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ColumnPreview {
    pub name: String,
    pub kind: Kind,
    pub missing: usize,
    pub ambiguous: Option<Ambiguity>,
    /// The first few cells, as the file has them.
    pub cells: Vec<String>,
}

keywords! {
    pub enum Kind {
        Numbers = "numbers",
        Labels = "labels",
        Text = "text",
        Dates = "dates",
        Empty = "empty",
    }
}

/// A cell such as `1,234`, in a column where no other cell settles what the mark means.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Ambiguity {
    pub cell: String,
    pub taken: f64,
    pub other: f64,
}

/// Some of the file's text, and its line, or its row in a sheet, counted from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Excerpt {
    pub line: usize,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Note {
    /// Lines above the data that are not its header: titles, comments, units, a total.
    Titles { count: usize, first: Excerpt },
    /// Lines among the data that start with `#`.
    Comments { count: usize, first: Excerpt },
    /// Totals, and remarks under the data.
    Footer { count: usize, first: Excerpt },
    /// Other names after an empty line, and all the lines from there on.
    SecondTable { count: usize, first: Excerpt },
    /// Rows whose cells cannot be matched to the columns. All their values are missing.
    Uneven { count: usize, first: Excerpt },
    /// Rows that end early. Their last values are missing.
    Short { count: usize, first: Excerpt },
    /// Cells that are no numbers, in a column of numbers. They are missing.
    Strays { column: String, count: usize, first: Excerpt },
    /// 12% was read as 12, as it is written.
    Percent { column: String },
}

/// `text`, cut to a length that suits a sentence.
pub(super) fn clipped(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// How often something happened, and where it first did.
#[derive(Default)]
pub(super) struct Tally {
    pub count: usize,
    pub first: Option<Excerpt>,
}

impl Tally {
    #[inline(always)]
    pub fn add(&mut self, excerpt: impl FnOnce() -> Excerpt) {
        self.count += 1;
        self.first.get_or_insert_with(excerpt);
    }

    pub fn note(self, note: impl FnOnce(usize, Excerpt) -> Note) -> Option<Note> {
        Some(note(self.count, self.first?))
    }
}

impl Excerpt {
    pub(super) fn new(line: usize, text: &str) -> Self {
        Self { line, text: clipped(text) }
    }
}
