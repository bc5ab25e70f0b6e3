//! A column as its cells arrive, and what it turns out to hold.

use super::cell::{Cell, among, is_compact_date};
use super::marks::{Custom, Marks};
use super::number::{Mark, Number, Spelling};
use super::preview::{ColumnPreview, Excerpt, Kind, Note, Tally, clipped};
use crate::data::{Column, MISSING, Values, tidy};
use std::collections::HashMap;

/// More distinct values than this are free text.
const LEVELS: usize = 100;
const SHOWN: usize = 5;

#[derive(Default)]
pub struct Draft {
    /// A number where there is a spelling; elsewhere a word's index, or `NaN`. Missing cells at the end are left off.
    values: Vec<f64>,
    spellings: Vec<Option<Spelling>>,
    /// The first distinct cells that are no numbers: the index of each, and what it is.
    words: HashMap<String, (usize, Cell)>,
    /// The cells for which `words` had no room.
    overflow: usize,
    pub numbers: usize,
    /// The sum of the numbers, under each `Mark`.
    pub sums: [f64; 2],
    dates: usize,
    absent: usize,
    strays: Tally,
    percent: bool,
    shown: Vec<String>,
    pub marks: Marks,
}

pub struct Finished {
    pub column: Column,
    pub preview: ColumnPreview,
    pub notes: Vec<Note>,
}

impl Draft {
    #[inline(always)]
    pub fn push(&mut self, row: usize, line: usize, text: &str, held: Option<f64>) {
        if row < SHOWN {
            self.shown.resize(row, String::new());
            self.shown.push(clipped(text));
        }
        let (value, spelling) = match held.map(Number::plain).or_else(|| Number::parse(text)) {
            Some(number) => {
                self.numbers += 1;
                self.sums =
                    [self.sums[0] + number.under(Mark::Point), self.sums[1] + number.under(Mark::Comma)];
                self.percent |= text.as_bytes().last() == Some(&b'%');
                self.marks.add(number, text, line);
                (number.value, Some(number.spelling))
            }
            None if text.is_empty() => return,
            None => (self.word(text, line), None),
        };
        if self.values.len() < row {
            self.pad(row);
        }
        self.values.push(value);
        self.spellings.push(spelling);
    }

    fn pad(&mut self, rows: usize) {
        self.values.resize(rows, f64::NAN);
        self.spellings.resize(rows, None);
    }

    fn word(&mut self, text: &str, line: usize) -> f64 {
        let (index, cell) = self.words.get(text).copied().unwrap_or_else(|| {
            let word = (self.words.len(), Cell::of_words(text));
            if word.0 <= LEVELS {
                self.words.insert(text.to_owned(), word);
            }
            word
        });
        match cell {
            Cell::Missing => return f64::NAN,
            Cell::Absent => self.absent += 1,
            _ => self.strays.add(|| Excerpt::new(line, text)),
        }
        self.dates += usize::from(cell == Cell::Date);
        self.overflow += usize::from(index > LEVELS);
        index as f64
    }

    pub fn has_word(&self, text: &str) -> bool {
        self.words.contains_key(text)
    }

    pub fn is_blank(&self) -> bool {
        self.values.is_empty()
    }

    /// Its other cells are a few slips, or a remark such as "not measured", which may outnumber measurements.
    pub fn is_numeric(&self) -> bool {
        let distinct = self.words.values().filter(|(_, cell)| cell.is_word()).count();
        let remark = distinct <= 2 && self.overflow == 0 && self.marks.has_fractions();
        (self.numbers > self.strays.count || (remark && self.numbers > 10))
            && distinct + self.overflow <= 2.max(self.numbers / 4)
    }

    pub fn first_stray(&self) -> Option<&Excerpt> {
        self.strays.first.as_ref()
    }

    pub fn finish(mut self, name: String, rows: usize, custom: Custom, other_reading: bool) -> Finished {
        self.pad(rows);
        self.shown.resize(rows.min(SHOWN), String::new());
        let filled = self.numbers + self.strays.count + self.absent;
        let cells = std::mem::take(&mut self.shown);
        let mut preview = ColumnPreview {
            name: name.clone(),
            kind: Kind::Text,
            missing: rows - filled,
            ambiguous: None,
            cells,
        };
        let mut notes = Vec::new();
        let mut cells = self.values.iter().zip(&self.spellings);
        // A spreadsheet's count of days can be told only by its column's name.
        let dated = among("date datum fecha 날짜 일자", &name);
        let is_date = |value: f64| is_compact_date(value) || (dated && (1e4..8e4).contains(&value));
        let compact = cells.all(|(value, spelling)| spelling.is_none() || is_date(*value));
        let (kind, values) = if filled == 0 {
            (Kind::Empty, Values::Other)
        } else if 2 * self.dates >= filled || (compact && self.is_numeric()) {
            (Kind::Dates, Values::Other)
        } else if self.is_numeric() {
            (Kind::Numbers, self.into_numbers(custom, other_reading, &mut preview, &mut notes))
        } else {
            self.labels().map_or((Kind::Text, Values::Other), |labels| (Kind::Labels, labels))
        };
        Finished { column: Column { name, values }, preview: ColumnPreview { kind, ..preview }, notes }
    }

    fn into_numbers(
        mut self,
        custom: Custom,
        other_reading: bool,
        preview: &mut ColumnPreview,
        notes: &mut Vec<Note>,
    ) -> Values {
        let decision = self.marks.decide(custom, other_reading);
        let misfit = (decision.misfits.count > 0).then_some(Spelling::Needs(decision.mark.other()));
        for (value, spelling) in self.values.iter_mut().zip(self.spellings) {
            *value = match spelling {
                Some(spelling) if Some(spelling) != misfit => {
                    Number { value: *value, spelling }.under(decision.mark)
                }
                _ => f64::NAN,
            };
        }
        preview.missing += self.strays.count + self.absent + decision.misfits.count;
        preview.ambiguous = decision.ambiguous;
        let column = || preview.name.clone();
        for strays in [self.strays, decision.misfits] {
            notes.extend(strays.note(|count, first| Note::Strays { column: column(), count, first }));
        }
        notes.extend(self.percent.then(|| Note::Percent { column: column() }));
        Values::Numbers(self.values)
    }

    /// Levels in the order in which they first appear, unless they are too many, or hardly repeat.
    fn labels(&self) -> Option<Values> {
        let mut words = vec![""; self.words.len()];
        self.words.iter().for_each(|(word, (index, _))| words[*index] = word);
        let (mut levels, mut codes) = (Vec::<String>::new(), Vec::with_capacity(self.values.len()));
        let mut code = |level: String| {
            let code = levels.iter().position(|known| *known == level).unwrap_or(levels.len());
            levels.extend((code == levels.len()).then_some(level));
            (code < LEVELS).then_some(code as u8)
        };
        let (mut of_words, mut of_numbers) = (vec![None; words.len()], Vec::<(f64, u8)>::new());
        for (&value, spelling) in self.values.iter().zip(&self.spellings) {
            codes.push(if value.is_nan() {
                MISSING
            } else if spelling.is_none() {
                let known = of_words.get_mut(value as usize)?;
                *known = known.or_else(|| code(tidy(words[value as usize])));
                (*known)?
            } else {
                let at = of_numbers.partition_point(|known| known.0 < value);
                if of_numbers.get(at).is_none_or(|known| known.0 != value) {
                    of_numbers.insert(at, (value, code(value.to_string())?));
                }
                of_numbers[at].1
            });
        }
        let filled = self.numbers + self.strays.count + self.absent;
        (levels.len() <= 10.max(filled / 2)).then_some(Values::Labels { levels, codes })
    }
}
