//! Workbooks, put together here from their XML.

use super::*;
use descent_lab::data::read::{Bound, Format, Note};
use std::io::{Cursor, Write};
use zip::CompressionMethod;
use zip::write::{SimpleFileOptions, ZipWriter};

pub fn zipped(parts: &[(String, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(vec![]));
    for (name, text) in parts {
        zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Deflated))
            .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Sheets by name, each as the XML of its rows. Style 1 is a date.
pub fn parts(sheets: &[(&str, &str)]) -> Vec<(String, String)> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let (mut listed, mut links, mut parts) = (String::new(), String::new(), vec![]);
    for (index, (name, rows)) in sheets.iter().enumerate() {
        listed += &format!(r#"<sheet name="{name}" sheetId="{index}" r:id="s{index}"/>"#);
        links += &format!(
            r#"<Relationship Id="s{index}" Type="{KINDS}/worksheet" Target="worksheets/{index}.xml"/>"#
        );
        parts.push((
            format!("xl/worksheets/{index}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let root = format!(r#"<Relationship Id="w" Type="{KINDS}/officeDocument" Target="xl/workbook.xml"/>"#);
    let styles = r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>"#;
    parts.extend([
        ("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")),
        (
            "xl/workbook.xml".into(),
            format!(r#"<workbook xmlns:r="{KINDS}"><sheets>{listed}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        ("xl/styles.xml".into(), styles.into()),
    ]);
    parts
}

fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    zipped(&parts(sheets))
}

/// Rows of cells between `|`, from B1 on. `@` makes a number a date.
pub fn rows(text: &str) -> String {
    let row = |(index, line): (usize, &str)| {
        let cell = |(cell, letter): (&str, char)| {
            let place = format!(r#"r="{letter}{}""#, index + 1);
            match cell.strip_prefix('@') {
                _ if cell.is_empty() => format!("<c {place}/>"),
                Some(days) => format!(r#"<c {place} s="1"><v>{days}</v></c>"#),
                _ if cell.parse::<f64>().is_ok() => format!("<c {place}><v>{cell}</v></c>"),
                _ if cell.starts_with('#') => format!(r#"<c {place} t="e"><v>{cell}</v></c>"#),
                _ => format!(r#"<c {place} t="inlineStr"><is><t>{cell}</t></is></c>"#),
            }
        };
        format!(
            r#"<row r="{}">{}</row>"#,
            index + 1,
            line.split('|').zip('B'..).map(cell).collect::<String>()
        )
    };
    text.lines().enumerate().map(row).collect()
}

#[test]
fn reads_a_sheet_as_it_reads_text() {
    let sheet =
        rows("Rents\n\nday|size|rent\n@45000|1.234|1,5\n@45001|#DIV/0!|2\n\n@45002|5.678\nTotal|6.912|3.5");
    let read = reading(workbook(&[("A", &sheet)]));
    assert_eq!(shown(&read), "day: Dates | size: 1.234 _ 5.678 | rent: 1.5 2 _");
    assert_eq!(read.preview.columns[0].cells[0], "2023-03-15");
    assert_eq!(read.preview.columns[1].ambiguous, None);
    let footer = Note::Footer { count: 1, first: excerpt(8, "Total 6.912 3.5") };
    assert_eq!(read.preview.notes, [Note::Titles { count: 1, first: excerpt(1, "Rents") }, footer]);
}

#[test]
fn takes_the_first_sheet_with_a_table_or_the_chosen_one() {
    let book = workbook(&[("Notes", &rows("Read me")), ("A", &rows("1|2\n3|5")), ("B", &rows("7|8\n9|6"))]);
    let chosen = |sheet: &str| read(&book, &Choices { sheet: Some(sheet.into()), ..Choices::default() });
    let sheets = vec!["Notes".to_owned(), "A".into(), "B".into()];
    let preview = reading(&book).preview;
    assert_eq!((preview.sheet.as_deref(), &preview.sheets), (Some("A"), &sheets));
    assert_eq!(shown(&chosen("B").unwrap()), "c1: 7 9 | c2: 8 6");
    assert_eq!(chosen("Notes").unwrap_err(), Flaw::NoRows);
    assert_eq!(chosen("C").unwrap_err(), Flaw::UnknownSheet { name: "C".into(), sheets });
}

#[test]
fn a_sparse_sheet_costs_only_what_it_holds() {
    let with = |place: &str| {
        let far = format!(r#"<row r="1048576"><c r="{place}1048576"><v>9</v></c></row>"#);
        workbook(&[("A", &(rows("1|2\n3|5") + &far))])
    };
    assert_eq!(shown(&reading(with("B"))), "c1: 1 3 9 | c2: 2 5 _");
    assert_eq!(flaw(with("XFD")), Flaw::PastBound { bound: Bound::Columns, most: 1000 });
}

#[test]
fn refuses_a_bomb_even_if_it_understates_its_size() {
    let mut bomb = workbook(&[("A", &" ".repeat(100_000_000))]);
    let past = Flaw::PastBound { bound: Bound::Unzipped, most: 100_000_000 };
    assert_eq!(flaw(&bomb), past);
    // The first entry of the central directory has its unzipped size at byte 24.
    let entry = bomb.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    bomb[entry + 24..entry + 28].copy_from_slice(&1000u32.to_le_bytes());
    assert!([past, Flaw::DamagedWorkbook].contains(&flaw(&bomb)));
}

#[test]
fn tells_a_damaged_workbook_from_another_archive() {
    let book = workbook(&[("A", &rows("1|2\n3|5"))]);
    assert_eq!(flaw(&book[..book.len() / 2]), Flaw::DamagedWorkbook);
    assert_eq!(flaw(workbook(&[("A", "<row><c r=\"1A\"><v>")])), Flaw::DamagedWorkbook);
    for (name, format) in [
        ("a.csv", Format::Archive),
        ("content.xml", Format::OtherWorkbook),
        ("word/document.xml", Format::Document),
    ] {
        assert_eq!(flaw(zipped(&[(name.into(), "1,2".into())])), Flaw::NotATable { format });
    }
}
