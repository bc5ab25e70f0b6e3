//! Text into rows of cells.

use super::flaw::{Bound, Flaw};
use super::row::{Row, Rows};
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Separator {
    Byte(u8),
    Spaces,
    /// A tab or at least two spaces, so that a cell may hold single ones.
    Gaps,
}

pub struct Splitter<'a> {
    text: &'a str,
    at: usize,
    line: usize,
    separator: Separator,
    csv: Reader,
    field: Vec<u8>,
}

impl<'a> Splitter<'a> {
    pub fn new(text: &'a str, separator: Separator) -> Self {
        let delimiter = if let Separator::Byte(byte) = separator { byte } else { b' ' };
        let csv = ReaderBuilder::new().delimiter(delimiter).build();
        Self {
            text,
            at: 0,
            line: 1,
            separator,
            csv,
            field: vec![0; text.len().min(Bound::RowBytes.most()) + 1],
        }
    }

    /// The CSV parser takes a quotation mark for an opening one only if no space comes before it.
    #[inline(always)]
    fn skip_spaces(&mut self, end: usize) {
        let is_space = |byte: u8| matches!(byte, b' ' | b'\t') && self.separator != Separator::Byte(byte);
        while self.at < end && is_space(self.text.as_bytes()[self.at]) {
            self.at += 1;
        }
    }

    fn delimited(&mut self, row: &mut Row, end: usize) -> Result<(), Flaw> {
        let bytes = &self.text.as_bytes()[..end];
        loop {
            self.skip_spaces(end);
            let from = self.at;
            let (mut result, read, written) = self.csv.read_field(&bytes[from..], &mut self.field);
            self.at += read;
            let mut text = self.text.get(from..from + written).unwrap_or_default();
            if bytes.get(from) == Some(&b'"') {
                text = std::str::from_utf8(&self.field[..written]).unwrap_or_default();
                let breaks = line_ends(text.as_bytes());
                let ended = usize::from(matches!(result, ReadFieldResult::Field { .. }));
                if breaks > 0 && !is_closed(&bytes[from..self.at - ended]) {
                    return Err(Flaw::OpenQuote { line: self.line });
                }
                self.line += breaks;
            }
            row.push(text, None);
            if result == ReadFieldResult::InputEmpty {
                (result, ..) = self.csv.read_field(&[], &mut self.field);
            } else if result == (ReadFieldResult::Field { record_end: true }) && read > 0 {
                // The line's end is left to be counted.
                self.at -= 1;
            }
            if result != (ReadFieldResult::Field { record_end: false }) {
                return Ok(());
            }
        }
    }

    fn spaced(&mut self, row: &mut Row, end: usize) {
        let bytes = &self.text.as_bytes()[self.at..end];
        let length = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(bytes.len());
        let mut rest = self.text.get(self.at..self.at + length).unwrap_or_default().trim();
        self.at += length;
        while !rest.is_empty() {
            // A remark may follow the numbers, as NumPy allows.
            if rest.starts_with("# ") && row.cell(row.len().saturating_sub(1)).number().is_some() {
                break;
            }
            let quoted = rest.strip_prefix('"').and_then(|rest| rest.split_once('"'));
            let quoted = quoted.filter(|(_, after)| after.is_empty() || after.starts_with([' ', '\t']));
            let (cell, after) = quoted.unwrap_or_else(|| {
                let gap = |&(at, letter): &(usize, char)| match self.separator {
                    Separator::Gaps => {
                        letter == '\t' || (letter == ' ' && rest[at + 1..].starts_with([' ', '\t']))
                    }
                    _ => letter == '\t' || letter == ' ',
                };
                rest.split_at(rest.char_indices().find(gap).map_or(rest.len(), |(at, _)| at))
            });
            row.push(cell, None);
            rest = after.trim_start();
        }
    }
}

fn is_closed(quoted: &[u8]) -> bool {
    quoted.trim_ascii_end().ends_with(b"\"") && quoted.iter().filter(|byte| **byte == b'"').count() % 2 == 0
}

fn line_ends(bytes: &[u8]) -> usize {
    let ends = |&at: &usize| bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'));
    (0..bytes.len()).filter(ends).count()
}

impl Rows for Splitter<'_> {
    fn next(&mut self, row: &mut Row) -> Result<bool, Flaw> {
        let (bytes, from) = (self.text.as_bytes(), self.at);
        if from == bytes.len() {
            return Ok(false);
        }
        let end = bytes.len().min(from + Bound::RowBytes.most() + 1);
        self.skip_spaces(end);
        row.clear();
        (row.line, row.quoted) = (self.line, bytes.get(self.at) == Some(&b'"'));
        match (bytes.get(self.at), self.separator) {
            (None | Some(b'\n' | b'\r'), _) => {}
            (_, Separator::Byte(_)) => self.delimited(row, end)?,
            _ => self.spaced(row, end),
        }
        Bound::RowBytes.check(self.at - from)?;
        self.at += match bytes[self.at..] {
            [b'\r', b'\n', ..] => 2,
            [b'\r' | b'\n', ..] => 1,
            _ => 0,
        };
        self.line += 1;
        Ok(true)
    }

    fn progress(&self) -> (usize, usize) {
        (self.at, self.text.len())
    }

    fn separator(&self) -> Option<Separator> {
        Some(self.separator)
    }
}
