//! Links depend on every bit of the generator and the shuffle, so both are pinned.

use crate::common::*;
use descent_lab::data::Random;
use descent_lab::descent::{Batching, batch_stops};
use descent_lab::keyword::named;
use serde_json::{Value as Json, json};

#[test]
fn the_generator_gives_the_output_of_the_pcg32_reference_demo() {
    let mut random = Random::new(42, 54);
    let found = [(); 6].map(|()| (random.uniform() * 2f64.powi(32)) as u32);
    assert_eq!(found, [0xa15c02b7, 0x7b47f409, 0xba1d3330, 0x83d2f293, 0xbfa4784b, 0xcbed606e]);
}

#[test]
fn three_epochs_of_each_order_match_python() {
    for case in cases(include_str!("../cases/batches.json")) {
        let whole = |key: &str| case[key].as_u64().unwrap() as usize;
        let order = named(case["order"].as_str().unwrap()).unwrap();
        let batching =
            Batching { rows: whole("rows"), size: whole("size"), order, seed: whole("seed") as u32 };
        let found: Vec<_> = (0..9).map(|step| batching.at(step)).collect();
        assert_eq!(json!(found), case["batches"], "{batching:?}");
        for steps in 0..=9 {
            assert_eq!(batching.touched(steps), found[..steps].concat().len() as f64, "{batching:?}");
        }
    }
}

#[test]
fn a_seeded_link_gives_the_run_that_python_does() {
    let case: Json = serde_json::from_str(include_str!("../cases/minibatch.json")).unwrap();
    let report = run(case["link"].as_str().unwrap()).report(case["step"].as_u64().unwrap() as usize);
    let expected = json!({ "step": case["step"], "theta": case["theta"], "loss": case["loss"] });
    assert_matches(&json!(report), &expected, "houses");
}

#[test]
fn a_batch_of_all_the_rows_or_more_is_the_full_batch() {
    for batch in [80, 81, u32::MAX] {
        assert_eq!(run(&format!("batch={batch}&order=random")).run.thetas, run("batch=all").run.thetas);
    }
}

#[test]
fn the_sliders_stops_rise_from_one_row_to_all_and_leave_no_tiny_last_batch() {
    for rows in (1..600).chain([2930, 99_991, 1_000_000]) {
        let stops = batch_stops(rows);
        assert_eq!((stops[0], stops[stops.len() - 1]), (1, rows));
        assert!(stops.is_sorted_by(|a, b| a < b), "{stops:?}");
        assert!(stops.iter().all(|size| rows % size == 0 || 2 * (rows % size) >= *size), "{stops:?}");
    }
}
