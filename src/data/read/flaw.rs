//! Why a file was refused. The wording lives with each language.

use crate::keyword::keywords;
use crate::limits::Limit;
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Flaw {
    Empty,
    NotATable {
        format: Format,
    },
    PastBound {
        bound: Bound,
        most: usize,
    },
    DamagedWorkbook,
    UnknownSheet {
        name: String,
        sheets: Vec<String>,
    },
    /// A quotation mark opens a cell that runs on over the rows after it.
    OpenQuote {
        line: usize,
    },
    /// Many rows do not fit the columns; this is the first.
    UnevenRows {
        line: usize,
        found: usize,
        expected: usize,
    },
    OneColumn,
    NoRows,
    /// `numeric` names the only column of numbers, if there is one; `example` is a cell that is no number.
    TooFewNumbers {
        numeric: Option<String>,
        example: Option<String>,
    },
}

impl std::fmt::Display for Flaw {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        std::fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for Flaw {}

keywords! {
    pub enum Bound {
        Bytes = "bytes",
        Unzipped = "unzipped",
        Rows = "rows",
        Columns = "columns",
        /// Rows × columns. Text with no empty cells reaches the bound on bytes first.
        Cells = "cells",
        RowBytes = "rowBytes",
    }
}

impl Bound {
    pub const fn most(self) -> usize {
        match self {
            Self::Bytes | Self::Unzipped => 100_000_000,
            Self::Rows => Limit::Rows.most() as usize,
            Self::Columns => Limit::Columns.most() as usize,
            Self::Cells => 50_000_000,
            Self::RowBytes => 1_000_000,
        }
    }

    #[inline(always)]
    pub fn check(self, found: usize) -> Result<(), Flaw> {
        if found <= self.most() { Ok(()) } else { Err(Flaw::PastBound { bound: self, most: self.most() }) }
    }
}

keywords! {
    /// What people open by mistake.
    pub enum Format {
        Image = "image",
        Pdf = "pdf",
        /// An .xls file, or an .xlsx with a password: the two share a container.
        OldWorkbook = "oldWorkbook",
        OtherWorkbook = "otherWorkbook",
        Document = "document",
        Archive = "archive",
        Markup = "markup",
        Json = "json",
        Binary = "binary",
    }
}

impl Format {
    pub(super) fn of_bytes(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..]
            | [0xFF, 0xD8, 0xFF, ..]
            | [b'G', b'I', b'F', b'8', _, b'a', ..]
            | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(Self::Image),
            [b'%', b'P', b'D', b'F', ..] => Some(Self::Pdf),
            [0xD0, 0xCF, 0x11, 0xE0, ..] => Some(Self::OldWorkbook),
            [b'{', b'\\', b'r', b't', b'f', ..] => Some(Self::Document),
            [0x1F, 0x8B, ..] | [b'7', b'z', 0xBC, ..] | [b'R', b'a', b'r', b'!', ..] => Some(Self::Archive),
            _ => None,
        }
    }

    pub(super) fn of_text(text: &str) -> Option<Self> {
        let start: String = text.chars().take(4096).collect::<String>().trim().to_ascii_lowercase();
        let opens = |openings: &[&str]| openings.iter().any(|opening| start.starts_with(opening));
        let json =
            start.strip_prefix(['{', '[']).is_some_and(|rest| rest.trim().starts_with(['"', '{', '[']));
        if start.matches('\0').count() > 1 {
            Some(Self::Binary)
        } else if opens(&["<!doctype", "<html", "<?xml", "<svg", "<table"]) {
            Some(Self::Markup)
        } else {
            json.then_some(Self::Json)
        }
    }
}
