//! Agreement with the independent implementation in `tests/cases/generate.py`.

use crate::common::*;
use descent_lab::Trial;
use descent_lab::descent::Verdict;
use descent_lab::lab::{Cause, Change, Stretch};
use descent_lab::model::Scaling;
use serde_json::Value as Json;
use std::rc::Rc;

fn topic(name: &str) -> Vec<Json> {
    let mut cases = cases(include_str!("../cases/numpy.json"));
    cases.retain(|case| case["name"] == name);
    assert!(!cases.is_empty(), "no case is named {name}");
    cases
}

fn check(name: &str) -> Vec<Rc<Trial>> {
    topic(name).iter().map(check_case).collect()
}

#[test]
fn every_scaling_matches() {
    assert_eq!(check("scaling").len(), names::<Scaling>().count());
}

#[test]
fn with_no_intercept_no_scaling_subtracts_anything() {
    check("no intercept");
}

#[test]
fn every_loss_matches_with_full_and_small_batches() {
    check("loss");
}

#[test]
fn decay_counts_updates_from_zero() {
    check("decay");
}

#[test]
fn every_order_of_batches_matches() {
    check("order");
}

#[test]
fn every_optimizer_matches() {
    check("optimizer");
}

#[test]
fn a_flat_bowl_has_the_best_fit_of_least_norm() {
    check("least norm");
}

#[test]
fn a_raw_cubic_keeps_its_digits_at_a_condition_near_1e23() {
    let trial = &check("cubic")[0];
    // The tiny numbers here would pass any absolute tolerance, so they are compared as ratios.
    let (report, expected) = (end(trial), &topic("cubic")[0]["report"]);
    let ratio = |found: Option<f64>, expected: &Json| found.unwrap() / expected.as_f64().unwrap();
    let cubed = ratio(report.best.coefficients[3], &expected["best"]["coefficients"][3]);
    assert_close(&[ratio(report.rate_limit, &expected["rateLimit"]), cubed], &[1.0; 2], "ratios");

    assert_eq!(report.verdict, Verdict::Slow);
    assert!(trial.status(None).model.unwrap().terms.iter().all(|term| !term.collinear && !term.constant));
    let cause = &trial.advice.cause;
    assert!(
        matches!(cause, Cause::Stretched { why: Stretch::Unequal { wide: Some(2), .. }, .. }),
        "{cause:?}"
    );
    assert!(trial.advice.needs.unwrap() > 1e22);
}

#[test]
fn a_standardised_cubic_is_still_stretched_and_is_offered_whitening() {
    let text = topic("cubic")[0]["table"].as_str().unwrap().to_owned();
    let advice = &run_on(&text, "x=size,size^2,size^3&scaling=standard").advice;
    assert!(matches!(advice.cause, Cause::Stretched { why: Stretch::Correlated { .. }, .. }), "{advice:?}");
    assert!(matches!(advice.cures[0].change, Change::Scaling { scaling: Scaling::Whiten, .. }));
    let whitened = end(&run_on(&text, "x=size,size^2,size^3&scaling=whiten"));
    assert_close(&[whitened.condition.unwrap()], &[1.0], "whitened");
}
