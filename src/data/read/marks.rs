//! Which decimal mark a column uses.

use super::number::{Mark, Number, Spelling};
use super::preview::{Ambiguity, Excerpt, Tally};
use super::split::Separator;

/// What the spellings in a column say. Each array is indexed by `Mark`.
#[derive(Default)]
pub struct Marks {
    needs: [Tally; 2],
    /// The first cell that can be read either way.
    either: [Option<(String, Number)>; 2],
    /// One of those is not a round hundred.
    unround: bool,
    /// A number such as 950 stands beside them, as it would beside 1.250 for 1250.
    hundreds: bool,
}

/// What the whole file says, for a column that does not settle the matter itself.
#[derive(Clone, Copy)]
pub struct Custom {
    shown: [bool; 2],
    separator: Option<Separator>,
}

impl Custom {
    pub fn of<'a>(columns: impl Iterator<Item = &'a Marks>, separator: Option<Separator>) -> Self {
        let mut shown = [false; 2];
        columns.filter_map(Marks::shown).for_each(|mark| shown[mark as usize] = true);
        Self { shown, separator }
    }
}

pub struct Decision {
    pub mark: Mark,
    pub ambiguous: Option<Ambiguity>,
    /// The cells that need the other mark, where that separates thousands. They count as strays.
    pub misfits: Tally,
}

impl Marks {
    #[inline(always)]
    pub fn add(&mut self, number: Number, text: &str, line: usize) {
        match number.spelling {
            Spelling::Plain => self.hundreds |= (100.0..1000.0).contains(&number.value),
            Spelling::Needs(mark) => self.needs[mark as usize].add(|| Excerpt::new(line, text)),
            Spelling::Either(mark) => {
                self.either[mark as usize].get_or_insert_with(|| (text.to_owned(), number));
                self.unround = self.unround || !text.contains("00");
            }
        }
    }

    pub fn has_fractions(&self) -> bool {
        self.shown().is_some()
    }

    fn shown(&self) -> Option<Mark> {
        match [self.needs[0].count, self.needs[1].count] {
            [0, 0] => None,
            [points, commas] => Some(if commas > points { Mark::Comma } else { Mark::Point }),
        }
    }

    /// With `other`, an ambiguous column takes the less likely reading.
    pub fn decide(&mut self, custom: Custom, other: bool) -> Decision {
        if let Some(mark) = self.shown() {
            let rival = mark.other() as usize;
            let misfits = if self.either[rival].is_some() {
                std::mem::take(&mut self.needs[rival])
            } else {
                Tally::default()
            };
            return Decision { mark, ambiguous: None, misfits };
        }
        let commas = self.either[Mark::Comma as usize].is_some();
        let comma_is_likely = match (custom.shown, custom.separator) {
            ([true, false], _) => false,
            (_, Some(Separator::Byte(b','))) if !commas => false,
            ([false, true], _) => true,
            (_, separator) if commas => separator == Some(Separator::Byte(b';')) && !self.hundreds,
            (_, separator) => self.hundreds || (separator == Some(Separator::Byte(b';')) && !self.unround),
        };
        // 1.234 among other columns' decimal points is not worth a question.
        let open = commas || custom.shown != [true, false];
        let mark = if comma_is_likely != (other && open) { Mark::Comma } else { Mark::Point };
        let ambiguous = self.either.iter().flatten().next().filter(|_| open).map(|(cell, number)| {
            Ambiguity { cell: cell.clone(), taken: number.under(mark), other: number.under(mark.other()) }
        });
        Decision { mark, ambiguous, misfits: Tally::default() }
    }
}
