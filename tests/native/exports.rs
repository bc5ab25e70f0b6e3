//! Runs as CSV and as NumPy programs. `tests/cases/programs.js` runs the programs with Python.

use crate::common::{EXACT, assert_close, change, run, run_on, stocked_lab};
use descent_lab::data::{Column, Table, Values};
use descent_lab::export::{Remarks, Sheet, program};
use descent_lab::scenario::Value;
use descent_lab::{Lab, Patch, Trial};
use std::collections::BTreeMap;
use std::rc::Rc;

fn records(sheet: Sheet) -> Vec<Vec<String>> {
    let text: String = sheet.collect();
    let text = text.strip_prefix('\u{feff}').expect("Excel needs the mark");
    let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.into_records().map(|record| record.unwrap().iter().map(str::to_owned).collect()).collect()
}

fn numbers(record: &[String]) -> Vec<f64> {
    record.iter().map(|cell| cell.parse().unwrap()).collect()
}

fn headings(count: usize) -> Vec<String> {
    (0..count).map(|index| format!("c{index}")).collect()
}

fn code(runs: &[Rc<Trial>], labels: &[String]) -> String {
    let playhead = runs[0].scenario.playhead.map_or(usize::MAX, |step| step as usize);
    program(runs, labels, playhead, "data.csv", &Remarks::default()).text
}

#[test]
fn a_row_holds_the_step_rows_touched_loss_theta_and_coefficients() {
    // Centred, x is −1, 0, 1. The first batch is its first two rows, and the second the last alone.
    let trial = run_on(EXACT, "x=x&y=y&scaling=center&rate=0.5&batch=2&order=fixed&steps=2");
    let rows = records(Sheet::of_runs(vec![trial], &headings(7)));
    assert_eq!(rows.len(), 4);
    assert_close(&numbers(&rows[1]), &[0.0, 0.0, 83.0 / 6.0, 0.0, 0.0, 0.0, 0.0], "start");
    assert_close(&numbers(&rows[2]), &[1.0, 2.0, 42.125 / 6.0, 2.0, -0.75, 3.5, -0.75], "step 1");
    assert_close(&numbers(&rows[3]), &[2.0, 3.0, 0.078125 / 6.0, 4.875, 2.125, 0.625, 2.125], "step 2");
}

#[test]
fn a_sheet_loses_no_bit_and_no_row_between_blocks() {
    let trial = run("rate=0.0001&steps=5000");
    let rows = records(Sheet::of_runs(vec![Rc::clone(&trial)], &headings(7)));
    assert_eq!(rows.len(), 5002);
    for (step, row) in rows[1..].iter().map(|row| numbers(row)).enumerate() {
        assert_eq!((row[0], row[2], &row[3..5]), (step as f64, trial.loss(step), trial.run.theta(step)));
    }
}

#[test]
fn a_run_that_ends_early_leaves_empty_cells_beside_a_longer_one() {
    let rows = records(Sheet::of_runs(vec![run("rate=50"), run("x=size,age")], &headings(15)));
    assert_eq!(rows.len(), 1002);
    assert!(rows[1001][1..7].iter().all(String::is_empty));
    assert_eq!(numbers(&rows[1001][7..])[0], 80_000.0);
}

#[test]
fn a_heading_stays_text_in_a_spreadsheet() {
    let names = ["=1+1", " +1", "-1", "@SUM(A1)", "\t=1", "a\r\n=1,\"\"\"", "집값"].map(str::to_owned);
    let rows = records(Sheet::of_runs(vec![run("steps=0")], &names));
    assert_eq!(rows[0], ["'=1+1", "' +1", "'-1", "'@SUM(A1)", "' =1", "a  =1,\"\"\"", "집값"]);
}

#[test]
fn the_data_sheet_has_the_columns_and_rows_in_use() {
    let trial = change(&mut stocked_lab(), "data=penguins&x=bill_length_mm^2,sex=male");
    let rows = records(Sheet::of_data(&[trial]));
    // 333 of the 344 penguins have every measurement.
    assert_eq!(rows.len(), 334);
    assert_eq!(rows[..2], [["bill_length_mm", "sex=male", "body_mass_g"], ["39.1", "1", "3750"]]);
}

#[test]
fn a_name_stays_text_in_a_program() {
    let names = ["</script>\"\"\"\\", "집값\u{202e}"];
    let columns = names.map(|name| Column { name: name.to_owned(), values: Values::Numbers(vec![1.0, 2.0]) });
    let patch = Patch::default().with("x", Value::List(vec![names[0].into()])).with("y", names[1].into());
    let trial = Lab::default().run_on(Some(Table::new(columns.into()).unwrap()), &patch).unwrap();
    let text = code(&[Rc::clone(&trial), trial], &["one\nexit()".to_owned(), "two".to_owned()]);
    assert!(text.contains(r#"X = np.column_stack([data["\x3c/script>\"\"\"\\"]])"#), "{text}");
    assert!(text.contains(r#"y = data["집값\U0000202e"]"#), "{text}");
    assert!(text.contains(r#"print("one\U0000000aexit()")"#), "{text}");
}

#[test]
fn programs_are_those_that_python_has_run() {
    let statements = |text: &str| -> Vec<String> {
        text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(str::to_owned).collect()
    };
    let pinned: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../cases/programs.json")).unwrap();
    for (name, link) in pinned {
        let runs = vec![change(&mut stocked_lab(), &link)];
        let labels: Vec<String> = (1..=runs.len()).map(|run| format!("run {run}")).collect();
        let path = format!("{}/tests/cases/programs/{name}.py", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(
            statements(&code(&runs, &labels)),
            statements(&std::fs::read_to_string(path).unwrap()),
            "{name}"
        );
    }
}
