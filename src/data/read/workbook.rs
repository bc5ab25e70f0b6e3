//! Rows from an .xlsx workbook, a cell at a time, so that a sparse sheet costs only what it holds.

use super::flaw::{Bound, Flaw, Format};
use super::preview::Choices;
use super::row::{Row, Rows};
use super::split::Separator;
use super::{Phase, Reading, grid};
use crate::pace::Pace;
use calamine::{Cell, DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use std::io::{Cursor, Read};
use zip::ZipArchive;

pub fn is_zip(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

fn damaged<Cause>(_: Cause) -> Flaw {
    Flaw::DamagedWorkbook
}

pub async fn read(bytes: &[u8], choices: &Choices, pace: &Pace) -> Result<Reading, Flaw> {
    check_archive(bytes, pace).await?;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut listed = book.sheets_metadata().to_vec();
    listed.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    listed.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);
    let sheets: Vec<String> = listed.into_iter().map(|sheet| sheet.name).collect();
    if let Some(name) = choices.sheet.clone().filter(|name| !sheets.contains(name)) {
        return Err(Flaw::UnknownSheet { name, sheets });
    }

    let mut flaw = Flaw::Empty;
    for name in sheets.iter().filter(|name| choices.sheet.as_ref().is_none_or(|chosen| chosen == *name)) {
        let mut cells = book.worksheet_cells_reader(name).map_err(damaged)?;
        let last = cells.dimensions().end.0 as usize;
        let mut sheet = Sheet { cells: || cells.next_cell(), ahead: None, ended: false, line: 0, last };
        match grid::read(&mut sheet, choices, pace).await {
            Ok(mut reading) => {
                (reading.preview.sheet, reading.preview.sheets) = (Some(name.clone()), sheets.clone());
                return Ok(reading);
            }
            Err(grave @ (Flaw::PastBound { .. } | Flaw::DamagedWorkbook)) => return Err(grave),
            Err(first) if flaw == Flaw::Empty => flaw = first,
            Err(_) => {}
        }
    }
    Err(flaw)
}

/// Checks that it is a workbook, and within the bound once unzipped: by the sizes that it states, and then in fact.
async fn check_archive(bytes: &[u8], pace: &Pace) -> Result<(), Flaw> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let has = |name: &str| archive.index_for_name(name).is_some();
    if has("word/document.xml") || has("ppt/presentation.xml") {
        return Err(Flaw::NotATable { format: Format::Document });
    } else if has("content.xml") || has("xl/workbook.bin") || has("Index/Document.iwa") {
        return Err(Flaw::NotATable { format: Format::OtherWorkbook });
    } else if !has("[Content_Types].xml") && !has("xl/workbook.xml") {
        return Err(Flaw::NotATable { format: Format::Archive });
    }
    let stated = archive.decompressed_size().unwrap_or(0).try_into().unwrap_or(usize::MAX);
    Bound::Unzipped.check(stated)?;
    let (mut block, mut total) = (vec![0; 1 << 18], 0);
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?;
        while let count @ 1.. = part.read(&mut block).map_err(damaged)? {
            total += count;
            Bound::Unzipped.check(total)?;
            Phase::Unpacking.rest(pace, total, stated).await;
        }
    }
    Ok(())
}

struct Sheet<'a, Cells> {
    cells: Cells,
    /// The first cell of the next row.
    ahead: Option<Cell<DataRef<'a>>>,
    ended: bool,
    line: usize,
    last: usize,
}

impl<'a, Cells: FnMut() -> Result<Option<Cell<DataRef<'a>>>, XlsxError>> Rows for Sheet<'a, Cells> {
    fn next(&mut self, row: &mut Row) -> Result<bool, Flaw> {
        row.clear();
        let mut place = None;
        while !self.ended {
            let next =
                self.ahead.take().map_or_else(&mut self.cells, |cell| Ok(Some(cell))).map_err(damaged)?;
            let Some(cell) = next else {
                self.ended = true;
                break;
            };
            let (line, column) = cell.get_position();
            if *place.get_or_insert(line) != line {
                self.ahead = Some(cell);
                break;
            }
            self.line = (line as usize).saturating_add(1);
            if *cell.get_value() != DataRef::Empty {
                Bound::Columns.check((column as usize).saturating_add(1))?;
                if (column as usize) < row.len() {
                    return Err(Flaw::DamagedWorkbook);
                }
                (row.len()..column as usize).for_each(|_| row.push("", None));
                push(row, cell.get_value());
                Bound::RowBytes.check(row.size())?;
            }
        }
        row.line = self.line;
        Ok(place.is_some())
    }

    fn progress(&self) -> (usize, usize) {
        (self.line, self.last)
    }

    fn separator(&self) -> Option<Separator> {
        None
    }
}

fn push(row: &mut Row, value: &DataRef) {
    match value {
        DataRef::Int(number) => row.push(&number.to_string(), Some(*number as f64)),
        DataRef::Float(number) if number.is_finite() => row.push(&number.to_string(), Some(*number)),
        DataRef::SharedString(text) => row.push(text, None),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            row.push(text, None)
        }
        DataRef::Bool(flag) => row.push(if *flag { "TRUE" } else { "FALSE" }, None),
        DataRef::DateTime(date) => {
            let (year, month, day, hour, minute, ..) = date.to_ymd_hms_milli();
            let (day, time) = (format!("{year}-{month:02}-{day:02}"), format!("{hour:02}:{minute:02}"));
            let shown = match date.as_f64() {
                ..1.0 => time,
                days if days.fract() == 0.0 => day,
                _ => format!("{day} {time}"),
            };
            row.push(&shown, None);
        }
        DataRef::Float(_) | DataRef::Error(_) | DataRef::Empty => row.push("#N/A", None),
    }
}
