//! Files that make no table, and the limits.

use super::*;
use descent_lab::data::read::{Bound, Format, read_paced};
use descent_lab::pace::{Pace, advance};

#[test]
fn names_what_a_file_is_instead() {
    let files: [(&[u8], Format); 8] = [
        (b"\x89PNG\r\n\x1a\n", Format::Image),
        (b"\xff\xd8\xff\xe0", Format::Image),
        (b"%PDF-1.7\n1 0 obj\n2 0 obj", Format::Pdf),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", Format::OldWorkbook),
        (b"\x1f\x8b\x08", Format::Archive),
        (b"\n<!DOCTYPE html>\n1,2\n3,4", Format::Markup),
        (b"[[1,2],\n[3,4]]", Format::Json),
        (b"\x93NUMPY\x01\x00v\x00", Format::Binary),
    ];
    for (file, format) in files {
        assert_eq!(flaw(file), Flaw::NotATable { format });
    }
}

#[test]
fn names_what_a_table_lacks() {
    let few = |numeric: Option<&str>, example: &str| Flaw::TooFewNumbers {
        numeric: numeric.map(Into::into),
        example: Some(example.into()),
    };
    for (file, expected) in [
        ("", Flaw::Empty),
        (" \n\r\n,,\n", Flaw::Empty),
        ("x,y\n", Flaw::NoRows),
        ("x\n1\n2\n3", Flaw::OneColumn),
        ("1.5\n2.5", Flaw::OneColumn),
        ("height\n1,75\n1,82", Flaw::OneColumn),
        ("1,200\n950\n2,050", Flaw::OneColumn),
        ("a,b\np,q\np,r", few(None, "q")),
        ("a,b\n1,5 kg\n2,7 kg", few(Some("a"), "5 kg")),
        ("x,y\n1,2\n\"3,4\n5,6\n", Flaw::OpenQuote { line: 3 }),
        ("k,x,y\n\"p\",1,2\n\"q,3,4\n\"r\",5,6\n", Flaw::OpenQuote { line: 3 }),
        ("x,y\n1,2,5\n2,3,5", Flaw::UnevenRows { line: 2, found: 3, expected: 2 }),
        ("k,x,y\np,12,250,000\nq,15,310,000", Flaw::UnevenRows { line: 2, found: 4, expected: 3 }),
        ("a b c\r\n1 2 3\r\n4 6\r\n7 8 9", Flaw::UnevenRows { line: 3, found: 2, expected: 3 }),
    ] {
        assert_eq!(flaw(file), expected, "{file:?}");
    }
}

#[test]
fn reads_up_to_each_limit_and_refuses_past_it() {
    let past = |bound, most| Flaw::PastBound { bound, most };
    let wide = |columns: usize| format!("{}\n", vec!["7"; columns].join(",")).repeat(2);
    assert_eq!(reading(wide(1000)).table.columns.len(), 1000);
    assert_eq!(flaw(wide(1001)), past(Bound::Columns, 1000));
    assert_eq!(reading(format!("1,2{}\n", ",".repeat(16_382)).repeat(2)).table.columns.len(), 2);
    let long = |rows: usize| format!("x,y\n{}", "1,2\n".repeat(rows));
    assert_eq!(reading(long(1_000_000)).table.rows, 1_000_000);
    assert_eq!(flaw(long(1_000_001)), past(Bound::Rows, 1_000_000));
    assert_eq!(flaw(vec![0; 100_000_001]), past(Bound::Bytes, 100_000_000));
    assert_eq!(flaw("é".repeat(600_000)), past(Bound::RowBytes, 1_000_000));
    assert_eq!(flaw(wide(1000).repeat(300) + &"1\n".repeat(60_000)), past(Bound::Cells, 50_000_000));
}

#[test]
fn a_large_file_is_read_in_slices_with_progress_that_only_grows() {
    let (pace, choices) = (Pace::default(), Choices::default());
    let mut work = std::pin::pin!(read_paced("1.5,2\n".repeat(200_000).into_bytes(), &choices, &pace));
    let mut fractions = vec![];
    while advance(work.as_mut()).is_pending() {
        fractions.push(pace.progress().unwrap().fraction);
    }
    assert!(fractions.is_sorted() && fractions.last() > Some(&0.9));
    assert!(fractions.windows(2).all(|pair| pair[1] - pair[0] < 0.05));
}
