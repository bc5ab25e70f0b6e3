//! Runs as CSV and as NumPy programs. `tests/cases/programs.js` runs the programs with Python.

use crate::common::{EXACT, assert_close, change, patch, run, run_on, stocked_lab};
use descent_lab::data::{Column, Table, Values};
use descent_lab::export::{Remarks, Sheet, portable, program, svg, titled};
use descent_lab::plot::{Figure, Ink, Look};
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

fn code(trial: &Trial, labels: &[String]) -> String {
    let playhead = trial.scenario.playhead.map_or(usize::MAX, |step| step as usize);
    program(trial, labels, playhead, "data.csv", &Remarks::default()).text
}

#[test]
fn a_row_holds_the_step_rows_touched_loss_theta_and_coefficients() {
    // Centred, x is −1, 0, 1. The first batch is its first two rows, and the second the last alone.
    let trial = run_on(EXACT, "x=x&y=y&scaling=center&rate=0.5&batch=2&order=fixed&steps=2");
    let rows = records(Sheet::of_runs(trial, &headings(7)));
    assert_eq!(rows.len(), 4);
    assert_close(&numbers(&rows[1]), &[0.0, 0.0, 83.0 / 6.0, 0.0, 0.0, 0.0, 0.0], "start");
    assert_close(&numbers(&rows[2]), &[1.0, 2.0, 42.125 / 6.0, 2.0, -0.75, 3.5, -0.75], "step 1");
    assert_close(&numbers(&rows[3]), &[2.0, 3.0, 0.078125 / 6.0, 4.875, 2.125, 0.625, 2.125], "step 2");
}

#[test]
fn a_sheet_loses_no_bit_and_no_row_between_blocks() {
    let trial = run("rate=0.0001&steps=5000");
    let rows = records(Sheet::of_runs(Rc::clone(&trial), &headings(7)));
    assert_eq!(rows.len(), 5002);
    for (step, row) in rows[1..].iter().map(|row| numbers(row)).enumerate() {
        assert_eq!((row[0], row[2], &row[3..5]), (step as f64, trial.loss(step), trial.run.theta(step)));
    }
}

#[test]
fn a_run_that_ends_early_leaves_empty_cells_beside_a_longer_one() {
    let rows = records(Sheet::of_runs(run("rate=50&compare=x%3Dsize,age%26rate%3Dauto"), &headings(15)));
    assert_eq!(rows.len(), 1002);
    assert!(rows[1001][1..7].iter().all(String::is_empty));
    assert_eq!(numbers(&rows[1001][7..])[0], 80_000.0);
}

#[test]
fn a_heading_stays_text_in_a_spreadsheet() {
    let names = ["=1+1", " +1", "-1", "@SUM(A1)", "\t=1", "a\r\n=1,\"\"\"", "집값"].map(str::to_owned);
    let rows = records(Sheet::of_runs(run("steps=0"), &names));
    assert_eq!(rows[0], ["'=1+1", "' +1", "'-1", "'@SUM(A1)", "' =1", "a  =1,\"\"\"", "집값"]);
}

#[test]
fn the_data_sheet_has_the_columns_and_rows_in_use() {
    let trial = change(&mut stocked_lab(), "data=penguins&x=bill_length_mm^2,sex=male");
    let rows = records(Sheet::of_data(&trial));
    // 333 of the 344 penguins have every measurement.
    assert_eq!(rows.len(), 334);
    assert_eq!(rows[..2], [["bill_length_mm", "sex=male", "body_mass_g"], ["39.1", "1", "3750"]]);
}

#[test]
fn a_name_stays_text_in_a_program() {
    let names = ["</script>\"\"\"\\", "집값\u{202e}"];
    let columns = names.map(|name| Column { name: name.to_owned(), values: Values::Numbers(vec![1.0, 2.0]) });
    let patch = Patch::default()
        .with("x", Value::List(vec![names[0].into()]))
        .with("y", names[1].into())
        .with("compare", "rate=1".into());
    let trial = Lab::default().run_on(Some(Table::new(columns.into()).unwrap()), &patch).unwrap();
    let text = code(&trial, &["one\nexit()".to_owned()]);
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
        let trial = change(&mut stocked_lab(), &link);
        let labels: Vec<String> = (1..=trial.runs().count()).map(|run| format!("run {run}")).collect();
        let path = format!("{}/tests/cases/programs/{name}.py", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(
            statements(&code(&trial, &labels)),
            statements(&std::fs::read_to_string(path).unwrap()),
            "{name}"
        );
    }
}

#[test]
fn a_compared_run_keeps_its_data_sets_own_start_on_a_copy_of_the_table() {
    let settings = patch("data=houses&x=size,age&steps=3&compare=x%3Dsize");
    let table = (*run("steps=0").problem.design.table).clone();
    let settings = portable(settings, &table).unwrap();
    let trial = Lab::default().run_on(Some(table), &settings).unwrap();
    assert_eq!(trial.rivals[0].run.theta(0), [230.0, -130.0]);
}

#[test]
fn an_svg_has_the_figures_size_and_font_and_keeps_text_as_text() {
    let (palette, labels) = Default::default();
    let mut look =
        Look { width: 300.0, height: 200.0, em: 10.0, font: "\"><a".to_owned(), pane: 0, palette, labels };
    (look.palette.ink, look.palette.muted) = (Ink(0xff), Ink(0xff));
    let title = "<img src=x onerror=alert(1)> & a title that is too long for one line of it\u{1}";
    let text = svg(titled(Figure::of(&look, Vec::new()), title, "step 3"));
    // Three lines of 14 pixels, and a margin of 10, stand above the plot.
    assert!(text.contains(r#"width="300" height="252" viewBox="0 0 4800 4032""#), "{text}");
    assert!(text.contains(r#"font-family="&quot;&gt;&lt;a" font-size="159.6"#), "{text}");
    assert!(text.contains("&lt;img src=x onerror=alert(1)&gt; &amp;") && !text.contains('\u{1}'), "{text}");
    assert_eq!((text.matches("<svg").count(), text.matches("<text").count()), (1, 3));
}
