//! Separators, headers, and what stands round a table.

use super::*;
use descent_lab::data::read::Note;

const XY: &str = "x: 1.5 2 4 | y: 30 -5.25 7";
const BARE: &str = "c1: 1.5 2 4 | c2: 30 -5.25 7";

#[test]
fn finds_the_separator() {
    assert_all_read(
        &[
            "x,y\n1.5,30\n2,-5.25\n4,7",
            "x, y\r\n1.5, 30\r\n2, -5.25\r\n4, 7\r\n\u{1a}",
            "x;y\r1,5;30\r2;-5,25\r4;7\r",
            "x\ty\n1,5\t30\n2\t-5,25\n4\t7\n",
            "x y\n1,5 30\n2 -5,25\n4 7\n",
            "  x      y\n1.5     30\n  2  -5.25\n  4 \t    7\n",
            "x\t\ty\n1.5\t30\n2\t\t-5.25\n4\t\t\t7\n",
            "\"x\", \"y\"\n\"1,5\", \"30\"\n\"2\", \"-5,25\"\n\"4\", \"7\"\n",
            "sep=;\nx;y\n1.5;30\n2;-5.25\n4;7\n",
            "| x | y |\n|---|--:|\n| 1.5 | 30 |\n| 2 | -5.25 |\n| 4 | 7 |\n",
            "x,y,,\n,,,\n1.5,30,,\n\n2,-5.25,,\n4,7,,\n,,,\n",
            "x,y\n1.5,30,\n2,-5.25,\n4,7,\n",
            "\n    x,y\n    1.5,30\n    2,-5.25\n    4,7\n  ",
            "\n\t\t\"x\",y\n\t\t1.5,30\n\t\t2,-5.25\n\t\t4,7\n\t",
            "\n\t\tx\ty\n\t\t1.5\t30\n\t\t2\t-5.25\n\t\t4\t7\n\t",
        ],
        XY,
    );
}

#[test]
fn a_cell_may_hold_another_separator() {
    assert_read(&[
        (
            "n\ta\tb\nRoom 1\t2\t3\nRoom 2\t\t5\nRoom 1\t6\t7",
            "n: 'Room 1' 'Room 2' 'Room 1' | a: 2 _ 6 | b: 3 5 7",
        ),
        ("a;b\n1,234,567;2,345,678\n3,000,000;4", "a: 1234567 3000000 | b: 2345678 4"),
        ("tel\ta\tb\n555 1234\t2\t3\n555 9876\t4\t5", "tel: '555 1234' '555 9876' | a: 2 4 | b: 3 5"),
        ("1,25 2,25\n3,25 4,25\n5,25 -\n7,25 -", "c1: 1.25 3.25 5.25 7.25 | c2: 2.25 4.25 _ _"),
        ("1,5 2,5\n3,5 4,5", "c1: 1.5 3.5 | c2: 2.5 4.5"),
        ("1,5;2,5\n3,5;4,5", "c1: 1.5 3.5 | c2: 2.5 4.5"),
        ("\"a\nb\",\"c \"\"d\"\"\",e\n1,2,\"p,\nq\"\n3,4,r;s", "a b: 1 3 | c \"d\": 2 4 | e: 'p, q' 'r;s'"),
        (
            "city      floor area  rent\nNew York  40          9\nRome      55          3",
            "city: 'New York' 'Rome' | floor area: 40 55 | rent: 9 3",
        ),
        (
            "18.0   8   ?\t\"ford  pinto\"\n15.0   4   3504.\t\"vw\"\n9.0   4   2.\t\"vw\"",
            "c1: 18 15 9 | c2: 8 4 4 | c3: _ 3504 2 | c4: 'ford pinto' 'vw' 'vw'",
        ),
    ]);
}

#[test]
fn finds_the_header_under_titles_and_behind_a_hash() {
    assert_all_read(
        &[
            "Lab 3\n\nx,y\n1.5,30\n2,-5.25\n4,7",
            "Lab 3, spring 2024, group B\nx,y\n1.5,30\n2,-5.25\n4,7",
            "Name:,Ann\nYear:,2024\nx,y\n1.5,30\n2,-5.25\n4,7",
            "Lab 3;\n;\nx;y\ncm;kg\n1.5;30\n2;-5.25\n4;7",
            "x,y\n-,$\n1.5,30\n2,-5.25\n4,7",
            "Results of run 2 of 3\nx y\n1.5 30\n2 -5.25\n4 7",
            "# made by hand\n# x y\n1.5e+00 3.0e+01\n2.0e+00 -5.25e+00\n4.0e+00 7.0e+00",
            "# some data\n#x,y\n1.5,30\n# 9,9\n2,-5.25\n4,7",
            "# x y\n1.5,30\n2,-5.25\n4,7",
            "x,y\n1.5 30\n2 -5.25 # odd\n4 7",
            "x,y\n1.5,30\n2,-5.25\nx,y\n4,7",
            "# x,y\n1.5 30\n2 -5.25\n4 7",
            "x,y\n# in SI units\n1.5,30\n2,-5.25\n4,7",
        ],
        XY,
    );
    assert_all_read(
        &[
            "1.5,30\n2,-5.25\n4,7",
            "My first data\n1.5 30\n2 -5.25\n4 7",
            "% a, b, c\n@data\n1.5,30\n2,-5.25\n4,7",
            "3\n1.5,30\n2,-5.25\n4,7",
            "# 1 of 3\n1.5,30\n2,-5.25\n4,7",
        ],
        BARE,
    );
    let notes = reading("Lab 3\n\nby Ann\nx,y\n1,2\n# no\n3,5").preview.notes;
    let expected = [
        Note::Titles { count: 2, first: excerpt(1, "Lab 3") },
        Note::Comments { count: 1, first: excerpt(6, "# no") },
    ];
    assert_eq!(notes, expected);
}

#[test]
fn names_every_column_once() {
    assert_read(&[
        (",a,b\n0,5,6\n1,7,9", "c1: 0 1 | a: 5 7 | b: 6 9"),
        ("\"a\" \"b\"\n\"1\" 5 6\n\"2\" 7 9", "c1: 1 2 | a: 5 7 | b: 6 9"),
        ("\"a\",\"b\"\n\"p\",5,6\n\"q\",7,9", "c1: 'p' 'q' | a: 5 7 | b: 6 9"),
        ("   a  b\n0  5  6\n1  7  9", "c1: 0 1 | a: 5 7 | b: 6 9"),
        ("a,a,a_2,  b   c ,e\n1,2,3,4,\n5,6,7,8,", "a: 1 5 | a_3: 2 6 | a_2: 3 7 | b c: 4 8 | e: Empty"),
        ("#,Na,y\n1,5,6\n2,7,9", "#: 1 2 | Na: 5 7 | y: 6 9"),
        ("tag,a,b\n#1,5,6\n#2,7,9", "tag: '#1' '#2' | a: 5 7 | b: 6 9"),
        ("land,2019,2020\nPeru,5,6\nChad,7,9", "land: 'Peru' 'Chad' | 2019: 5 7 | 2020: 6 9"),
        (
            "Source,Bank,\n\nland,1960,1961,\nPeru,,,\nChad,7,9,\nMali,1,2,",
            "land: 'Peru' 'Chad' 'Mali' | 1960: _ 7 1 | 1961: _ 9 2",
        ),
        (
            "시도,2022,2022\n시도,인구,면적\n서울,5,6\n부산,7,9",
            "시도: '서울' '부산' | 2022: 5 7 | 2022_2: 6 9",
        ),
        ("1950,2000\n1200,2150", "c1: 1950 1200 | c2: 2000 2150"),
        (",0,1\n0,5,6\n1,7,9", "c1: 0 1 | 0: 5 7 | 1: 6 9"),
        ("0,1\n0.25,6.5\n0.5,9.5", "c1: 0 0.25 0.5 | c2: 1 6.5 9.5"),
        ("M,5,6\nF,7,9", "c1: 'M' 'F' | c2: 5 7 | c3: 6 9"),
        ("?,6\n7,9\n8,1", "c1: _ 7 8 | c2: 6 9 1"),
        ("k,a,b\np,NA,NA\nq,1,2\np,3,5", "k: 'p' 'q' 'p' | a: _ 1 3 | b: _ 2 5"),
        ("a,b\n1O,6\n7,9\n8,1", "a: _ 7 8 | b: 6 9 1"),
    ]);
}

#[test]
fn the_header_can_be_chosen() {
    let with = |header, file: &str| {
        let reading = read(file.as_bytes(), &Choices { header: Some(header), ..Choices::default() }).unwrap();
        assert_eq!(reading.preview.header, header);
        shown(&reading)
    };
    assert_eq!(with(true, "10,20\n1,2\n3,5"), "10: 1 3 | 20: 2 5");
    assert_eq!(with(false, "1O,20\n1,2\n3,5"), "c1: _ 1 3 | c2: 20 2 5");
}

#[test]
fn leaves_out_totals_and_remarks() {
    assert_all_read(
        &[
            "x,y\n1.5,30\n2,-5.25\n4,7\nTotal,31.75",
            "x,y\n1.5,30\n2,-5.25\nSubtotal,24.75\n4,7\n\nMittelwert:,10.58\nSource: our own survey",
            "x,y\n1.5,30\n2,-5.25\n4,7\n(3 rows)",
            "x,y\n1.5,30\n2,-5.25\n4,7\nRows:,3",
        ],
        XY,
    );
    let table = "k: 'p' 'q' 'p' 'q' | a: 1 2 4 9 | b: 5 7 6 2";
    let file = |above: &str, under: &str| format!("k,a,b\n{above}p,1,5\nq,2,7\np,4,6\nq,9,2\n{under}");
    for footer in
        ["Grand Total,16,", ",16,20", "All,16,20", "Average,4,5", "Min,1,2\nMax,9,7", "합계,16,20\n출처"]
    {
        assert_all_read(&[&file("", footer)], table);
    }
    assert_all_read(&[&file("합계,16,20\n", "")], table);
    assert_eq!(
        reading(file("", "\nSum,16,20")).preview.notes,
        [Note::Footer { count: 1, first: excerpt(7, "Sum 16 20") }]
    );
    for data in ["Max,3,3", "SD,3,3", "Average,8,8", "Total War,3,3", "p,16,3", "p,,"] {
        assert_eq!(reading(file("", data)).table.rows, 5, "{data}");
    }
    assert_eq!(reading(file("Total,3,3\n", "Total,4,4")).table.rows, 6);
}

#[test]
fn a_second_table_is_not_joined_to_the_first() {
    let read = reading("x,y\n1.5,30\n2,-5.25\n4,7\n\nu,v\n100,200\n300,400");
    assert_eq!(shown(&read), XY);
    assert_eq!(read.preview.notes, [Note::SecondTable { count: 3, first: excerpt(6, "u v") }]);
    assert_all_read(&["x,y\n\n1,2\n\nlost,lost\n\n3,5\n\n4,4"], "x: 1 _ 3 4 | y: 2 _ 5 4");
}

#[test]
fn a_row_that_does_not_fit_is_reported_and_not_guessed_at() {
    let rows = "1,2,3\n".repeat(30);
    let read = reading(format!("a,b,c\n{rows}1,200,5,6\n7,8\n{rows}"));
    let expected = [
        Note::Uneven { count: 1, first: excerpt(32, "1 200 5 6") },
        Note::Short { count: 1, first: excerpt(33, "7 8") },
    ];
    assert_eq!(read.preview.notes, expected);
    assert_eq!(read.preview.columns.iter().map(|column| column.missing).collect::<Vec<_>>(), [1, 1, 2]);
}

#[test]
fn decodes_what_excel_saves() {
    let korean = "주택 면적,방의 개수,매매 가격\r\n84,3,\"52,000\"\r\n59,2,\"1,031,000\"\r\n";
    let expected = "주택 면적: 84 59 | 방의 개수: 3 2 | 매매 가격: 52000 1031000";
    let marked = format!("\u{feff}{korean}");
    assert_eq!(shown(&reading(encoding_rs::EUC_KR.encode(korean).0)), expected);
    assert_eq!(shown(&reading(&marked)), expected);
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(shown(&reading(marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>())), expected);
    }
    let german = "Größe;Miete für März\r\n54,5;1.250,00 €\r\n70;980,50 €\r\n";
    assert_eq!(
        shown(&reading(encoding_rs::WINDOWS_1252.encode(german).0)),
        "Größe: 54.5 70 | Miete für März: 1250 980.5"
    );
}
