//! What the topics share: ways to start a run, and to compare numbers.

use descent_lab::data::read::{Choices, read};
use descent_lab::data::{DataSet, Table};
use descent_lab::keyword::Keyword;
use descent_lab::scenario::Value;
use descent_lab::{Fault, Lab, Patch, Report, Trial};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value as Json;
use std::rc::Rc;

/// y = 1 + 2x exactly.
pub const EXACT: &str = "x,y\n1,3\n2,5\n3,7\n";
/// Two features, and no exact fit.
pub const SMALL: &str = "a,b,y\n1,7,4.5\n2,3,6\n4,8,11\n5,-1,7.5\n7,4,15\n8,9,19.5\n11,2,20\n";

/// Every test's table is read here.
pub fn table(text: &str) -> Table {
    read(text.as_bytes(), &Choices::default()).unwrap().table
}

/// Rows of numbers under the names `x0`, `x1`, … and, last, `y`.
pub fn csv(rows: &[Vec<f64>]) -> String {
    let lines = rows.iter().map(|row| join(row.iter().map(|cell| format!("{cell:e}"))));
    format!("{},y\n{}\n", features(rows), lines.collect::<Vec<_>>().join("\n"))
}

/// The names that `csv` gives to all columns but the last.
pub fn features(rows: &[Vec<f64>]) -> String {
    join((0..rows[0].len() - 1).map(|index| format!("x{index}")))
}

pub fn join(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(",")
}

pub fn patch(link: &str) -> Patch {
    Patch::from_link(link).unwrap()
}

/// A lab that has the tables that load on use.
pub fn stocked_lab() -> Lab {
    let mut lab = Lab::default();
    lab.provide(DataSet::Ames, include_str!("../../data/ames.csv")).unwrap();
    lab.provide(DataSet::Penguins, include_str!("../../data/penguins.csv")).unwrap();
    lab
}

pub fn built_in_sets() -> impl Iterator<Item = &'static str> {
    names::<DataSet>().filter(|&name| name != "own")
}

pub fn names<K: Keyword>() -> impl Iterator<Item = &'static str> {
    K::ALL.iter().map(|word| word.name())
}

#[track_caller]
pub fn change(lab: &mut Lab, link: &str) -> Rc<Trial> {
    lab.run(&patch(link)).unwrap_or_else(|fault| panic!("{link}: {fault}"))
}

#[track_caller]
pub fn run(link: &str) -> Rc<Trial> {
    change(&mut Lab::default(), link)
}

pub fn try_on(text: &str, link: &str) -> Result<Rc<Trial>, Fault> {
    Lab::default().run_on(Some(table(text)), &patch(link))
}

#[track_caller]
pub fn run_on(text: &str, link: &str) -> Rc<Trial> {
    try_on(text, link).unwrap_or_else(|fault| panic!("{link}: {fault}"))
}

pub fn end(trial: &Trial) -> Report {
    trial.report(usize::MAX)
}

pub fn numbers(values: &[Option<f64>]) -> Vec<f64> {
    values.iter().map(|value| value.unwrap()).collect()
}

/// Within 1e-9 relative, or 1e-12 absolute.
#[track_caller]
pub fn assert_close(found: &[f64], expected: &[f64], context: &str) {
    let close = |(a, b): (&f64, &f64)| (a - b).abs() <= (1e-9 * b.abs()).max(1e-12);
    let same = found.len() == expected.len() && found.iter().zip(expected).all(close);
    assert!(same, "{context}: found {found:?}, expected {expected:?}");
}

/// Checks all that `expected` states, and ignores what it leaves out.
pub fn assert_matches(found: &Json, expected: &Json, context: &str) {
    match (found, expected) {
        (Json::Object(found), Json::Object(expected)) => {
            for (key, expected) in expected {
                assert_matches(&found[key], expected, &format!("{context}: {key}"));
            }
        }
        (Json::Array(found), Json::Array(expected)) if found.len() == expected.len() => {
            found.iter().zip(expected).for_each(|(found, expected)| assert_matches(found, expected, context));
        }
        (Json::Number(found), Json::Number(expected)) => {
            assert_close(&[found.as_f64().unwrap()], &[expected.as_f64().unwrap()], context);
        }
        _ => assert_eq!(found, expected, "{context}"),
    }
}

fn value(json: &Json) -> Value {
    match json {
        Json::Bool(flag) => Value::Flag(*flag),
        Json::Number(number) => Value::Number(number.as_f64().unwrap()),
        Json::Array(items) => Value::List(items.iter().map(value).collect()),
        text => text.as_str().unwrap().into(),
    }
}

pub fn cases(json: &str) -> Vec<Json> {
    serde_json::from_str(json).unwrap()
}

/// Runs a case's `settings` on its `table` in a new lab, and checks its `report` and `predict` at the end.
pub fn check_case(case: &Json) -> Rc<Trial> {
    let pairs = |object: &Json| -> Vec<(String, Value)> {
        object.as_object().unwrap().iter().map(|(key, json)| (key.clone(), value(json))).collect()
    };
    let patch = Patch(pairs(&case["settings"]).into_iter().map(|(key, value)| (key, Some(value))).collect());
    let trial = Lab::default().run_on(Some(table(case["table"].as_str().unwrap())), &patch).unwrap();
    let context = case["settings"].to_string();
    assert_matches(&serde_json::to_value(end(&trial)).unwrap(), &case["report"], &context);
    if let Some(predict) = case.get("predict") {
        let found = trial.predict(&pairs(&predict["values"]), usize::MAX).unwrap();
        assert_matches(&found.into(), &predict["result"], "prediction");
    }
    trial
}

/// The same cases on every run, and no files left behind. `PROPTEST_CASES` asks for a longer search.
pub fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |more| more.parse().unwrap());
    let fixed = RngSeed::Fixed(1);
    Config { cases, rng_seed: fixed, failure_persistence: None, max_shrink_iters: 400, ..Config::default() }
}

pub fn word<K: Keyword>() -> impl Strategy<Value = &'static str> {
    prop::sample::select(names::<K>().collect::<Vec<_>>())
}

/// Evenly spread on a logarithmic scale from 10^`least` to 10^`most`.
pub fn magnitude(least: f64, most: f64) -> impl Strategy<Value = f64> {
    (least..most).prop_map(|power| 10f64.powf(power))
}
