//! Where the header and the data are, among a file's first rows.

use super::cell::Cell;
use super::footer::is_headed_by_total;
use super::preview::Tally;
use super::row::{Row, Sample};
use super::split::Separator;
use crate::data::tidy;
use std::collections::HashSet;

pub struct Layout {
    pub header: Option<Row>,
    pub titles: Tally,
    /// The rows of the sample that are data.
    pub body: Vec<Row>,
    /// The number of cells in a row. In a sheet, a row may have any number.
    pub width: Option<usize>,
    /// Which columns start with numbers.
    pub numeric: Vec<bool>,
}

/// The columns of numbers, by which rows are told apart.
struct Shape {
    numeric: Vec<bool>,
    count: usize,
    width: usize,
    separator: Option<Separator>,
}

impl Shape {
    fn of(sample: &Sample, separator: Option<Separator>) -> Self {
        let width = sample.width();
        let fits = |row: &&Row| separator.is_none() || row.len() == width;
        let mut votes = vec![0; sample.rows.iter().filter(fits).map(Row::extent).max().unwrap_or(0)];
        let holds_data = |row: &&Row| row.numbers().nth(usize::from(width > 2)).is_some();
        for row in sample.rows.iter().filter(fits).filter(holds_data) {
            for (index, vote) in votes.iter_mut().enumerate().take(row.extent()) {
                *vote += match row.cell(index) {
                    Cell::Number(_) => 1,
                    Cell::Text | Cell::Date => -1,
                    Cell::Missing | Cell::Absent => 0,
                };
            }
        }
        let numeric: Vec<bool> = votes.iter().map(|vote| *vote > 0).collect();
        Self { count: numeric.iter().filter(|numeric| **numeric).count(), numeric, width, separator }
    }

    fn cells(&self, row: &Row) -> impl Iterator<Item = Cell> {
        (0..self.numeric.len()).filter(|index| self.numeric[*index]).map(|index| row.cell(index))
    }

    fn numbers(&self, row: &Row) -> usize {
        self.cells(row).filter_map(Cell::number).count()
    }

    /// The words that stand where numbers belong.
    fn words(&self, row: &Row) -> usize {
        self.cells(row).filter(|cell| cell.is_word()).count()
    }

    fn is_spaced(&self) -> bool {
        matches!(self.separator, Some(Separator::Spaces | Separator::Gaps))
    }

    fn is_data(&self, row: &Row) -> bool {
        2 * self.numbers(row) > self.count && self.words(row) == 0
    }

    /// `row` as a header for these columns, if it can be one.
    fn header(&self, row: &Row, data: &Row) -> Option<Row> {
        let mut row = self.unhashed(row);
        // R and pandas put no name over the row names.
        let may_name = data.cell(0) == Cell::Text || matches!(data.text(0), "0" | "1");
        let row_names = data.quoted || (may_name && self.separator != Some(Separator::Byte(b',')));
        if self.separator.is_some()
            && row.len() > 1
            && row.len() + 1 == self.width
            && data.extent() == self.width
            && row_names
        {
            row = row.with(std::iter::once("").chain((0..row.len()).map(|index| row.text(index))));
        }
        let words = self.words(&row);
        let named =
            if self.numbers(&row) == 0 { words > 0 || self.count == 0 } else { 2 * words >= self.count };
        let lone = row.filled().count() == 1 && row.extent() < self.numeric.len();
        // Weka's and MATLAB's remarks.
        let remark = row.text(0).starts_with(['@', '%']) && row.len() != self.width;
        (named && !lone && !remark && (!self.is_spaced() || row.len() == self.width)).then_some(row)
    }

    /// The names without a `#` before them. They need not be separated as the data is.
    fn unhashed(&self, row: &Row) -> Row {
        let uncut = self.is_spaced() && row.len() == 1;
        if !row.is_hashed() && !uncut {
            return row.clone();
        }
        let first = row.text(0).trim_start_matches('#');
        let cells = || std::iter::once(first).chain(row.texts().skip(1));
        let words =
            || cells().flat_map(|cell| cell.split([' ', '\t', ',', ';'])).filter(|word| !word.is_empty());
        if (row.len() != self.width || self.is_spaced()) && words().count() == self.width {
            row.with(words())
        } else if first.is_empty() && row.len() == self.width {
            row.clone()
        } else {
            row.with(cells())
        }
    }

    /// The first sound row of data; failing that, the first with a number, or the second.
    fn first_data(&self, rows: &[Row]) -> usize {
        let sound = rows.iter().position(|row| self.is_data(row));
        sound.or_else(|| rows.iter().position(|row| self.numbers(row) > 0)).unwrap_or(1.min(rows.len()))
    }

    /// The header among the rows before `data`, and its place. Of two, one directly under the other,
    /// the second gives units. Otherwise the nearer is the header.
    fn best_header(&self, rows: &[Row], data: usize) -> Option<(usize, Row)> {
        let fit = |row: &Row| (self.numbers(row) == 0, row.extent() <= self.width, self.words(row));
        let mut found: Option<(usize, Row)> = None;
        for (index, row) in rows[..data].iter().enumerate() {
            let Some(header) = self.header(row, rows.get(data).unwrap_or(row)) else { continue };
            let stays = found.as_ref().is_some_and(|(at, best)| {
                let is_remark = rows[*at].is_hashed() || best.text(0).ends_with(':');
                let is_over = rows[index - 1].line + 1 == row.line && !is_remark;
                fit(best) > fit(&header) || (fit(best) == fit(&header) && is_over)
            });
            if !stays {
                found = Some((index, header));
            }
        }
        found
    }
}

/// Whether the first of `rows` names the columns with numbers: years, or 0, 1, 2, … as pandas does.
fn is_numbered(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let names: Vec<f64> = first.numbers().collect();
    let is_year = |value: f64| (1800.0..2100.0).contains(&value) && value.fract() == 0.0;
    let names_year = |index: usize| {
        let years = rest.iter().filter(|row| row.cell(index).number().is_some_and(is_year)).count();
        first.cell(index).number().is_none_or(|name| is_year(name) && 2 * years < rest.len())
    };
    let in_order = names.is_sorted_by(|a, b| if names.len() < first.len() { a <= b } else { a + 1.0 == *b });
    let fractions = rest.iter().all(|row| row.numbers().all(|value| value.fract() != 0.0));
    let indexed = first.text(0).is_empty() && rest.first().is_some_and(|row| row.text(0) == "0");
    let counts = first.filled().enumerate().all(|(index, name)| name == index.to_string());
    let by_years = in_order && (0..first.extent()).all(names_year);
    names.len() > 1
        && !rest.is_empty()
        && (by_years || (counts && (indexed || (fractions && names.len() > 2))))
}

impl Layout {
    /// `wanted` overrides the finding that there is a header, or none.
    pub fn of(sample: Sample, separator: Option<Separator>, wanted: Option<bool>) -> Self {
        let shape = Shape::of(&sample, separator);
        let mut rows = sample.rows;
        let mut data = shape.first_data(&rows);
        let mut found = shape.best_header(&rows, data);
        let named = found.as_ref().is_some_and(|(_, header)| shape.words(header) == shape.count);
        if !named && is_numbered(&rows[data..]) {
            found = Some((data, rows[data].clone()));
            data += 1 + shape.first_data(&rows[data + 1..]);
        }

        // A row of data with gaps or slips may come before the first sound one.
        let after = found.as_ref().map_or(0, |(at, _)| at + 1);
        let is_title = |row: &Row| match found {
            Some(_) => {
                let ruled = row.filled().all(|text| !text.contains(char::is_alphanumeric));
                shape.numbers(row) == 0 && (shape.words(row) > 0 || row.is_hashed() || ruled)
            }
            None => {
                shape.numbers(row) == 0
                    || row.is_hashed()
                    || (separator.is_some() && row.len() != shape.width)
            }
        };
        let mut start = (after..data).find(|index| !is_title(&rows[*index])).unwrap_or(data.max(after));
        match (wanted, &found) {
            (Some(true), None) if start < rows.len() => {
                found = Some((start, rows[start].clone()));
                start += 1;
            }
            (Some(false), Some((at, header))) => {
                (start, rows[*at]) = (*at, header.clone());
                found = None;
            }
            _ => {}
        }

        start += usize::from(is_headed_by_total(&rows[start..]));
        let body = rows.split_off(start);
        let mut titles = Tally::default();
        for (index, row) in rows.iter().enumerate() {
            // Excel's own hint at the separator is no news.
            if found.as_ref().is_none_or(|(at, _)| *at != index) && !row.text(0).starts_with("sep=") {
                titles.add(|| row.excerpt());
            }
        }
        let header = found.map(|(_, header)| header);
        let single =
            header.is_none() && separator == Some(Separator::Byte(b',')) && is_one_column(rows.last(), &body);
        let width = separator.map(|_| if single { 1 } else { header.as_ref().map_or(shape.width, Row::len) });
        Self { header, titles, body, width, numeric: shape.numeric }
    }
}

/// Whether the commas are inside the numbers: each line is one, and they have one name, or digits such as `,05`.
fn is_one_column(above: Option<&Row>, body: &[Row]) -> bool {
    let named = above.zip(body.first()).is_some_and(|(name, first)| {
        name.len() == 1
            && name.line + 1 == first.line
            && !name.text(0).starts_with(['#', '@', '%'])
            && name.cell(0) == Cell::Text
            && !name.text(0).starts_with("sep=")
    });
    let padded =
        |row: &Row| row.texts().skip(1).any(|text| matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..]));
    let is_number = |row: &Row| Cell::of(&row.texts().collect::<Vec<_>>().join(",")) != Cell::Text;
    (named || body.iter().any(padded)) && body.iter().all(is_number)
}

/// Tidy, distinct names. A column with none is called after its place: `c1`, `c2`, ….
pub fn names<'a>(given: impl Iterator<Item = &'a str>) -> Vec<String> {
    let given: Vec<String> = given.map(|name| tidy(&name.chars().take(200).collect::<String>())).collect();
    let (all, mut used) = (given.iter().collect::<HashSet<_>>(), HashSet::new());
    let distinct = |(index, own): (usize, &String)| {
        let base = if own.is_empty() { format!("c{}", index + 1) } else { own.clone() };
        let (mut name, mut copy) =
            (base.clone(), given[..index].iter().filter(|name| **name == base).count().max(1));
        while used.contains(&name) || (name != *own && all.contains(&name)) {
            copy += 1;
            name = format!("{base}_{copy}");
        }
        used.insert(name.clone());
        name
    };
    given.iter().enumerate().map(distinct).collect()
}
