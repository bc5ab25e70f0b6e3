//! Rows into a table.

use super::cell::Cell;
use super::column::Draft;
use super::flaw::{Bound, Flaw};
use super::footer::{self, Tail};
use super::layout::{Layout, names};
use super::marks::Custom;
use super::preview::{Choices, Kind, Note, Preview, Tally};
use super::row::{Row, Rows, Sample};
use super::split::Separator;
use super::{Phase, Reading};
use crate::data::Table;
use crate::pace::Pace;
use std::collections::VecDeque;

/// About a millisecond's worth of `Row::size`.
const BLOCK: usize = 100_000;

pub async fn read(source: &mut dyn Rows, choices: &Choices, pace: &Pace) -> Result<Reading, Flaw> {
    let mut sample = Sample::default();
    while sample.grow(source)? {
        Phase::Rows.rest(pace, 0, 1).await;
    }
    if sample.rows.is_empty() {
        return Err(Flaw::Empty);
    }
    sample.rows.iter().try_for_each(|row| Bound::Columns.check(row.extent()))?;
    let mut layout = Layout::of(sample, source.separator(), choices.header);
    let mut body = std::mem::take(&mut layout.body).into_iter();
    let mut grid = Grid::new(layout, source.separator());

    // The last rows are held back, since they may be a footer.
    let (mut tail, mut row, mut spent) = (VecDeque::new(), Row::default(), BLOCK);
    loop {
        if spent >= BLOCK {
            let (done, total) = source.progress();
            Phase::Rows.rest(pace, done, total).await;
            spent = 0;
        }
        match body.next() {
            Some(sampled) => row = sampled,
            None if source.next(&mut row)? => {}
            None => break,
        }
        spent += row.size();
        if row.extent() > 0 && !grid.skips(&row) {
            tail.push_back(std::mem::take(&mut row));
            if tail.len() > footer::LONGEST {
                row = tail.pop_front().unwrap_or_default();
                grid.add(&row)?;
            }
        }
    }
    grid.end(tail.make_contiguous())?;
    grid.finish(choices, pace).await
}

struct Grid {
    layout: Layout,
    separator: Option<Separator>,
    drafts: Vec<Draft>,
    rows: usize,
    /// The last row's line, and the least that a line has advanced by, which an empty line exceeds.
    line: usize,
    gap: usize,
    comments: Tally,
    second: Tally,
    footer: Tally,
    short: Tally,
    uneven: Tally,
    /// The number of cells in the first uneven row.
    found: usize,
}

impl Grid {
    fn new(layout: Layout, separator: Option<Separator>) -> Self {
        let drafts = (0..layout.header.as_ref().map_or(0, Row::extent)).map(|_| Draft::default()).collect();
        let [comments, second, footer, short, uneven] = Default::default();
        Self {
            layout,
            separator,
            drafts,
            rows: 0,
            line: 0,
            gap: usize::MAX,
            comments,
            second,
            footer,
            short,
            uneven,
            found: 0,
        }
    }

    /// Whether `row` is no data, though it stands among the data.
    fn skips(&mut self, row: &Row) -> bool {
        let Layout { header, numeric, width, .. } = &self.layout;
        let (gap, usual) = (row.line.saturating_sub(self.line), self.gap);
        self.line = row.line;
        let has_numbers = || row.numbers().next().is_some();
        let names_all = || (0..numeric.len()).all(|index| !numeric[index] || row.cell(index) == Cell::Text);
        // Data, too, may start with a label such as #1.
        let is_comment = || {
            numeric.first() == Some(&true) || width.is_some_and(|width| width != row.len()) || !has_numbers()
        };
        let tally = if self.second.count > 0 {
            &mut self.second
        } else if header.as_ref().is_some_and(|header| header.texts().eq(row.texts())) {
            // Files that are joined repeat their header.
            return true;
        } else if row.is_hashed() && is_comment() {
            &mut self.comments
        } else if footer::is_subtotal(row, numeric) {
            &mut self.footer
        } else if gap > usual && row.extent() > 1 && numeric.contains(&true) && names_all() {
            &mut self.second
        } else {
            self.gap = usual.min(gap);
            return false;
        };
        tally.add(|| row.excerpt());
        true
    }

    fn add(&mut self, row: &Row) -> Result<(), Flaw> {
        let index = self.rows;
        self.rows += 1;
        Bound::Rows.check(self.rows)?;
        if let Some(width) = self.layout.width.filter(|width| *width != row.len()) {
            // Between spaces, an empty cell leaves no trace of which it was.
            if row.extent() > width || !matches!(self.separator, Some(Separator::Byte(_))) {
                self.found = if self.uneven.count == 0 { row.extent() } else { self.found };
                self.uneven.add(|| row.excerpt());
                return Ok(());
            }
            if row.len() < self.layout.header.as_ref().map_or(width, Row::extent) {
                self.short.add(|| row.excerpt());
            }
        }
        if self.drafts.len() < row.extent() {
            Bound::Columns.check(row.extent())?;
            self.drafts.resize_with(row.extent(), Draft::default);
        }
        Bound::Cells.check(self.rows * self.drafts.len())?;
        for (column, draft) in self.drafts[..row.extent()].iter_mut().enumerate() {
            draft.push(index, row.line, row.text(column), row.held(column));
        }
        Ok(())
    }

    fn end(&mut self, rows: &[Row]) -> Result<(), Flaw> {
        for (at, row) in rows.iter().enumerate() {
            let tail = Tail { rows, drafts: &self.drafts, numeric: &self.layout.numeric };
            if self.rows > 0 && tail.has(at) {
                self.footer.add(|| row.excerpt());
            } else {
                self.add(row)?;
            }
        }
        Ok(())
    }

    /// Why these rows make no table to fit, if they do not.
    fn check(&self) -> Result<(), Flaw> {
        let used = self.drafts.iter().filter(|draft| !draft.is_blank()).count();
        match (&self.uneven.first, self.layout.width) {
            _ if self.rows == 0 => Err(Flaw::NoRows),
            (_, Some(1)) => Err(Flaw::OneColumn),
            (Some(first), Some(expected)) if 20 * self.uneven.count > self.rows => {
                Err(Flaw::UnevenRows { line: first.line, found: self.found, expected })
            }
            _ if used < 2 && self.drafts.len() < 2 => Err(Flaw::OneColumn),
            _ => Ok(()),
        }
    }

    async fn finish(self, choices: &Choices, pace: &Pace) -> Result<Reading, Flaw> {
        self.check()?;
        let Self { layout: Layout { header, titles, .. }, rows, .. } = self;
        let given = |index: usize| header.as_ref().map_or("", |header| header.text(index));
        let mut drafts: Vec<_> = self.drafts.into_iter().enumerate().collect();
        drafts.retain(|(index, draft)| !draft.is_blank() || !given(*index).is_empty());
        let names = names(drafts.iter().map(|(index, _)| given(*index)));
        let numeric = || drafts.iter().map(|(_, draft)| draft).filter(|draft| draft.is_numeric());
        let custom = Custom::of(numeric().map(|draft| &draft.marks), self.separator);
        let strays = drafts
            .iter()
            .filter(|(_, draft)| !draft.is_numeric())
            .filter_map(|(_, draft)| draft.first_stray());
        let example = strays.max_by_key(|stray| stray.text.contains(|letter: char| letter.is_ascii_digit()));
        let example = example.map(|stray| stray.text.clone());

        let notes = [
            titles.note(|count, first| Note::Titles { count, first }),
            self.comments.note(|count, first| Note::Comments { count, first }),
            self.footer.note(|count, first| Note::Footer { count, first }),
            self.second.note(|count, first| Note::SecondTable { count, first }),
            self.uneven.note(|count, first| Note::Uneven { count, first }),
            self.short.note(|count, first| Note::Short { count, first }),
        ];
        let notes = notes.into_iter().flatten().collect();
        let mut preview =
            Preview { sheets: vec![], sheet: None, header: header.is_some(), columns: vec![], notes };
        let (mut columns, total) = (Vec::new(), drafts.len());
        for ((_, draft), name) in drafts.into_iter().zip(names) {
            Phase::Columns.rest(pace, columns.len(), total).await;
            let other_reading = choices.other_reading.contains(&name);
            let finished = draft.finish(name, rows, custom, other_reading);
            columns.push(finished.column);
            preview.columns.push(finished.preview);
            preview.notes.extend(finished.notes);
        }

        let count = |kind: Kind| preview.columns.iter().filter(|column| column.kind == kind).count();
        if count(Kind::Numbers) < 2 {
            let numeric =
                columns.iter().find(|column| column.numbers().is_some()).map(|column| column.name.clone());
            return Err(if total < 2 { Flaw::OneColumn } else { Flaw::TooFewNumbers { numeric, example } });
        }
        Ok(Reading { table: Table { columns, rows }, preview })
    }
}
