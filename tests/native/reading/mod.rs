//! Users' files, as people, spreadsheets and programs write them.

mod cells;
mod guesses;
mod layouts;
mod properties;
mod refusals;
mod workbooks;

use descent_lab::data::read::{Choices, Excerpt, Flaw, Reading, read};

#[track_caller]
fn reading(file: impl AsRef<[u8]>) -> Reading {
    let file = file.as_ref();
    read(file, &Choices::default())
        .unwrap_or_else(|flaw| panic!("{flaw}: {:?}", String::from_utf8_lossy(file)))
}

#[track_caller]
fn flaw(file: impl AsRef<[u8]>) -> Flaw {
    read(file.as_ref(), &Choices::default()).map(|reading| shown(&reading)).unwrap_err()
}

/// Each column as `name: cell cell …`, with `_` for a missing cell; or as `name: Kind` if no term can use it.
fn shown(reading: &Reading) -> String {
    let columns = reading.table.columns.iter().zip(&reading.preview.columns).map(|(column, preview)| {
        let cell = |row| match (column.cell(row), column.levels()) {
            (value, _) if value.is_nan() => "_".to_owned(),
            (value, []) => value.to_string(),
            (code, levels) => format!("'{}'", levels[code as usize]),
        };
        if column.numbers().is_none() && column.levels().is_empty() {
            return format!("{}: {:?}", column.name, preview.kind);
        }
        format!("{}: {}", column.name, (0..reading.table.rows).map(cell).collect::<Vec<_>>().join(" "))
    });
    columns.collect::<Vec<_>>().join(" | ")
}

/// Reports every file that is not read as expected.
#[track_caller]
fn assert_read(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|(file, expected)| {
        let found = read(file.as_bytes(), &Choices::default())
            .map_or_else(|flaw| flaw.to_string(), |read| shown(&read));
        (found != *expected).then(|| format!("{file:?}\n     gave {found}\n  and not {expected}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "\n{wrong}");
}

#[track_caller]
fn assert_all_read(files: &[&str], expected: &str) {
    assert_read(&files.iter().map(|file| (*file, expected)).collect::<Vec<_>>());
}

fn excerpt(line: usize, text: &str) -> Excerpt {
    Excerpt { line, text: text.to_owned() }
}
