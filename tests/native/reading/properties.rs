//! Any table survives any dialect, and no damage makes the reader panic.

use super::workbooks::{parts, rows, zipped};
use super::*;
use crate::common::seeded;
use descent_lab::data::{Table, guess};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

#[derive(Clone, Debug)]
struct Dialect {
    separator: &'static str,
    /// The decimal mark, and what stands between thousands.
    marks: (&'static str, &'static str),
    /// What stands before and after a number.
    dress: (&'static str, &'static str),
    minus: &'static str,
    missing: &'static str,
    ending: &'static str,
    above: &'static str,
    header: Option<&'static str>,
    quoted: bool,
    encoding: &'static str,
}

prop_compose! {
    fn dialect()(
        separator in select(&[",", ", ", ";", "\t", "|", " ", "   "][..]),
        marks in select(&[(".", ""), (".", ","), (",", ""), (",", "."), (",", "\u{a0}"), (".", "'")][..]),
        dress in select(&[("", ""), ("$", ""), ("", " €"), ("", "%")][..]),
        minus in select(&["-", "−"][..]),
        missing in select(&["", "NA", "?", "-"][..]),
        ending in select(&["\n", "\r\n", "\r", "\n\n"][..]),
        above in select(&["", "\n\n", "Measurements\n\n", "# run 7 of the spring term\n"][..]),
        header in proptest::option::of(select(&["", "#", "# "][..])),
        quoted in any::<bool>(),
        encoding in select(&["utf-8", "marked", "utf-16"][..]),
    ) -> Dialect {
        Dialect { separator, marks, dress, minus, missing, ending, above, header, quoted, encoding }
    }
}

/// Rows of hundredths. Only the first two rows are sure to be complete.
fn cents() -> impl Strategy<Value = Vec<Vec<Option<i64>>>> {
    let cell = || prop_oneof![-999..999i64, -999_999_999..999_999_999i64];
    (2..6usize).prop_flat_map(move |width| {
        let rest = vec(vec(proptest::option::weighted(0.9, cell()), width), 1..20);
        (vec(vec(cell().prop_map(Some), width), 2), rest).prop_map(|(first, rest)| {
            first.into_iter().chain(rest.into_iter().filter(|row| row.iter().any(Option::is_some))).collect()
        })
    })
}

impl Dialect {
    fn cell(&self, cents: Option<i64>) -> String {
        let text = cents.map_or(self.missing.to_owned(), |cents| {
            let mut whole = (cents.abs() / 100).to_string();
            (1..whole.len()).rev().skip(2).step_by(3).for_each(|at| whole.insert_str(at, self.marks.1));
            let (minus, (before, after)) = (if cents < 0 { self.minus } else { "" }, self.dress);
            format!("{minus}{before}{whole}{}{:02}{after}", self.marks.0, cents.abs() % 100)
        });
        let lost =
            text.contains(&self.separator[..1]) || (text.is_empty() && self.separator.starts_with(' '));
        if self.quoted || lost { format!("\"{text}\"") } else { text }
    }

    fn write(&self, rows: &[Vec<Option<i64>>]) -> Vec<u8> {
        let names: Vec<String> = (0..rows[0].len()).map(|index| format!("값{index}")).collect();
        let header = self.header.map(|hash| hash.to_owned() + &names.join(self.separator));
        let line =
            |row: &Vec<_>| row.iter().map(|cell| self.cell(*cell)).collect::<Vec<_>>().join(self.separator);
        let lines: Vec<String> = header.into_iter().chain(rows.iter().map(line)).collect();
        let text = (self.above.to_owned() + &lines.join("\n")).replace('\n', self.ending);
        match self.encoding {
            "utf-8" => text.into_bytes(),
            "marked" => format!("\u{feff}{text}").into_bytes(),
            _ => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        }
    }
}

/// Edits: where, how many bytes go, and what comes in their place.
fn damage(pieces: &'static str) -> impl Strategy<Value = Vec<(Index, usize, Vec<u8>)>> {
    let pieces: Vec<Vec<u8>> = pieces.split('~').map(Into::into).collect();
    let piece = prop_oneof![5 => select(pieces), 1 => vec(any::<u8>(), 0..3)];
    vec((any::<Index>(), prop_oneof![4 => 0..3usize, 1 => 0..200usize], piece), 1..12)
}

fn damaged(mut bytes: Vec<u8>, edits: Vec<(Index, usize, Vec<u8>)>) -> Vec<u8> {
    for (place, count, piece) in edits {
        let at = place.index(bytes.len() + 1);
        bytes.splice(at..bytes.len().min(at + count), piece);
    }
    bytes
}

/// Whatever is read is a sound table with distinct names, finite numbers, a true preview and a first model.
fn assert_sound(bytes: &[u8], header: Option<bool>) {
    let Ok(Reading { table, preview }) = read(bytes, &Choices { header, ..Choices::default() }) else {
        return;
    };
    assert_eq!(Table::new(table.columns.clone()).unwrap().rows, table.rows);
    for (index, column) in table.columns.iter().enumerate() {
        assert!(!column.name.is_empty() && table.position(&column.name) == Some(index));
        if let Some(numbers) = column.numbers() {
            assert_eq!(
                numbers.iter().filter(|value| value.is_finite()).count(),
                table.rows - preview.columns[index].missing
            );
        }
    }
    let (y, x) = guess(&table).unwrap();
    assert_ne!(y, x);
}

const TEXT: &str =
    "\"~,~;~\t~ ~\n~\r~#~.~-~e~0~1,234~(~%~€~１~\u{feff}~\u{a0}~\nTotal,~\nMax;~NA~x~2020~1e308~~\n\n";
const XML: &str =
    "<~>~\"~</row>~<row>~<c>~ s=\"1\"~ t=\"s\"~ t=\"b\"~9999999999~-~e308~ZZ~0~<v>1e300</v>~NaN~~&";

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_table_survives_every_dialect(rows in cents(), dialect in dialect()) {
        let file = dialect.write(&rows);
        let column = |index: usize| {
            let name = if dialect.header.is_some() { format!("값{index}") } else { format!("c{}", index + 1) };
            let cell = |row: &Vec<Option<i64>>| row[index].map_or("_".into(), |cents| (cents as f64 / 100.0).to_string());
            format!("{name}: {}", rows.iter().map(cell).collect::<Vec<_>>().join(" "))
        };
        let expected = (0..rows[0].len()).map(column).collect::<Vec<_>>().join(" | ");
        prop_assert_eq!(shown(&reading(&file)), expected, "{:?}", String::from_utf8_lossy(&file));
    }

    #[test]
    fn damaged_text_is_read_soundly_or_refused(rows in cents(), dialect in dialect(), edits in damage(TEXT), header: Option<bool>) {
        assert_sound(&damaged(dialect.write(&rows), edits), header);
    }

    #[test]
    fn a_damaged_workbook_is_read_soundly_or_refused(edits in damage(XML), count in 1..4usize, part in 0..11usize) {
        let sheet = rows("Title\nday|x|y\n@45000|1.5|2\n@0.5|#N/A|3,5\n@-1|4|7\nTotal|5.5|9");
        let edits = edits.into_iter().take(count).collect();
        let mut parts = parts(&[("A", &sheet)]);
        // The sheet is damaged most often; else another part, or the archive itself.
        let book = if let Some((_, xml)) = parts.get_mut(part.saturating_sub(4)) {
            *xml = String::from_utf8_lossy(&damaged(xml.clone().into_bytes(), edits)).into_owned();
            zipped(&parts)
        } else {
            damaged(zipped(&parts), edits)
        };
        assert_sound(&book, None);
    }
}
