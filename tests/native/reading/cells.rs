//! What a column makes of its cells.

use super::*;
use descent_lab::data::read::{Ambiguity, Note};

/// A tab-separated file with these cells in its column `v`.
fn file(cells: &str) -> String {
    let rows = cells.split('|').enumerate().map(|(index, cell)| format!("{index}\t{}\t{cell}\n", index % 2));
    format!("a\tb\tv\n{}", rows.collect::<String>())
}

#[track_caller]
fn assert_columns(cases: &[(&str, &str)]) {
    for (cells, expected) in cases {
        assert_eq!(shown(&reading(file(cells))).split_once("v: ").unwrap().1, *expected, "{cells}");
    }
}

#[test]
fn reads_numbers_as_people_write_them() {
    assert_columns(&[
        ("1,5|2,250|.|,5", "1.5 2.25 _ 0.5"),
        ("1.234,5|2.000|17", "1234.5 2000 17"),
        ("1,234.5|2,000|1,000,000", "1234.5 2000 1000000"),
        ("1 234,5|2\u{a0}000|3\u{202f}000\u{202f}000", "1234.5 2000 3000000"),
        ("1'234.5|12,34,567|0.125", "1234.5 1234567 0.125"),
        ("$5|-$1,200.50|$-3|($4.25)|$ -", "5 -1200.5 -3 -4.25 _"),
        ("5 €|R$ 2,50|₩300|400원|7 EUR", "5 2.5 300 400 7"),
        ("12%|7.5 %|-3%", "12 7.5 -3"),
        ("1e3|2.5E-2|−1.5e−1|+4|5.|6-", "1000 0.025 -0.15 4 5 -6"),
        ("1,5E+03|2", "1500 2"),
        ("１２．５|－３|'7|=\"8\"", "12.5 -3 7 8"),
        ("1.5|2,5|3.25", "1.5 2.5 3.25"),
        ("0.1234567890123456789|123456789012345678", "0.12345678901234568 123456789012345680"),
        ("1||NA|n/a|?|-|—|NaN|null|#N/A|#DIV/0!|None|2", "1 _ _ _ _ _ _ _ _ _ _ _ 2"),
    ]);
    assert_eq!(reading(file("12%|7%")).preview.notes, [Note::Percent { column: "v".into() }]);
}

#[test]
fn a_date_is_never_a_number() {
    for dates in [
        "2024-01-31|2024-02-01",
        "31.01.2024|1.2.24",
        "1/31/2024|2/1/2024",
        "2024. 1. 31.|2024. 2. 1.",
        "2024년 1월|2024년 2월",
        "Jan 31, 2024|1-Feb",
        "2024-01-31T09:00:00Z|2024-01-31 10:00",
        "9:30|10:45 PM",
        "2024-01|2024-02",
        "20240131|20240201",
        "202401|202412",
        "2024.01|2024.10",
    ] {
        assert_columns(&[(dates, "Dates")]);
    }
    assert_columns(&[
        ("20240131|20245000", "20240131 20245000"),
        ("2012.917|2013.083", "2012.917 2013.083"),
        ("2012|2013", "2012 2013"),
        ("1,5|01. Feb|2,5", "1.5 _ 2.5"),
    ]);
}

#[test]
fn a_count_of_days_is_a_date_if_its_column_says_so() {
    assert_read(&[("Date,pay,y\n45000,45000,1\n45001,45001,2", "Date: Dates | pay: 45000 45001 | y: 1 2")]);
}

#[test]
fn text_with_few_values_is_labels() {
    assert_columns(&[
        ("yes|no|NA| yes |None", "'yes' 'no' _ 'yes' 'None'"),
        ("A|B|3|A", "'A' 'B' '3' 'A'"),
        ("5k|3M|12 kg", "'5k' '3M' '12 kg'"),
        ("a|b|c|d|e|f|g|h|i|j|k|l", "Text"),
    ]);
}

#[test]
fn a_stray_cell_is_missing_and_is_reported() {
    for stray in ["1O", "1.2.3", "12 kg", "inf", "1e999", "3-4", "<5", "1,2,3", "--5"] {
        let read = reading(file(&format!("7|{stray}|8|9")));
        assert!(shown(&read).ends_with("v: 7 _ 8 9"), "{stray}");
        assert_eq!(
            read.preview.notes,
            [Note::Strays { column: "v".into(), count: 1, first: excerpt(3, stray) }]
        );
        assert_eq!(read.preview.columns[2].missing, 1);
    }
    // Where commas separate thousands, 12,34 is a slip.
    assert_columns(&[("1,234.5|12,34|5,678|9.5", "1234.5 _ 5678 9.5")]);
    let mostly_remarks = reading(file(&["0.5|not measured|not measured"; 12].join("|")));
    assert_eq!(mostly_remarks.table.columns[2].cell(3), 0.5);
}

#[test]
fn an_ambiguous_column_says_which_reading_it_took_and_offers_the_other() {
    for (file, cell, taken, other) in [
        ("a,v\n1,\"1,234\"\n2,\"5,678\"", "1,234", 1234.0, 1.234),
        ("a;v\n1;1,234\n2;5,678", "1,234", 1.234, 1234.0),
        ("a;v\n1.5;1,234\n2;5,678", "1,234", 1234.0, 1.234),
        ("a;v\n1,5;1.234\n2;5.678", "1.234", 1234.0, 1.234),
        ("a\tv\n1\t1.234\n2\t950", "1.234", 1234.0, 1.234),
        ("a,v\n\"1,5\",1.234\n2,5.678", "1.234", 1.234, 1234.0),
    ] {
        for (other_reading, taken, other) in [(vec![], taken, other), (vec!["v".into()], other, taken)] {
            let read = read(file.as_bytes(), &Choices { other_reading, ..Choices::default() }).unwrap();
            assert_eq!(read.table.columns[1].cell(0), taken, "{file}");
            assert_eq!(
                read.preview.columns[1].ambiguous,
                Some(Ambiguity { cell: cell.into(), taken, other })
            );
        }
    }
}

#[test]
fn the_last_cell_can_settle_a_columns_format() {
    for (last, first) in [("2,5", 1.234), ("2.5", 1234.0), ("0,125", 1.234), ("1,000,000", 1234.0)] {
        let read = reading(file(&format!("{}{last}", "1,234|".repeat(20_000))));
        assert_eq!((read.table.columns[2].cell(0), &read.preview.columns[2].ambiguous), (first, &None));
    }
}
