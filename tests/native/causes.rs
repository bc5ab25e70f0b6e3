//! The sentence names the cause that is at work, and each data set makes its point.

use crate::common::*;
use descent_lab::descent::{Optimizer, Verdict};
use descent_lab::lab::{Cause, Change, Stretch};
use descent_lab::scenario::Value;

fn cause(link: &str) -> Cause {
    run(link).advice.cause.clone()
}

#[test]
fn a_rate_at_the_limit_oscillates_though_rounding_lowers_its_loss() {
    // A standardised bowl has λ = 1, so each step multiplies the error by 1 − 2 = −1.
    let trial = run("scaling=standard&rate=2");
    assert_eq!((trial.advice.verdict, &trial.advice.cause), (Verdict::Oscillating, &Cause::AtLimit));
}

#[test]
fn a_rate_that_a_cure_gave_is_not_then_called_too_low() {
    for link in ["batch=1", "optimizer=rmsprop"] {
        let cures = run(link).advice.cures.clone();
        let rate = cures
            .iter()
            .find_map(|cure| if let Change::Rate { rate } = cure.change { Some(rate) } else { None });
        assert_eq!(cause(&format!("{link}&rate={}", rate.unwrap())), Cause::Steadier, "{link}");
    }
    assert_eq!(cause("batch=1&rate=0.0001"), Cause::RateTooLow);
}

#[test]
fn decay_that_has_worked_asks_for_nothing_more() {
    let advice = run("batch=8&scaling=standard&decay=0.02").advice.clone();
    assert_eq!((advice.cause, advice.cures), (Cause::NearEnough, Vec::new()));
}

#[test]
fn the_bowl_is_not_blamed_where_scaling_would_not_help() {
    assert_eq!(cause("optimizer=adam"), Cause::Optimizer { optimizer: Optimizer::Adam });
}

#[test]
fn a_flat_bowl_is_not_called_round() {
    assert_eq!(run_on("x,y\n2,1\n2,3\n", "x=x&y=y").advice.cause, Cause::Flat);
}

#[test]
fn a_collinear_term_is_named_if_it_is_the_wide_one() {
    let trial = run_on("m,cm,y\n-1,-100,1\n0,0,3\n1,100,4\n", "x=m,cm&y=y");
    let Cause::Stretched { why: Stretch::Unequal { wide, .. }, .. } = trial.advice.cause else { panic!() };
    assert_eq!(wide, Some(1));
}

#[test]
fn an_escape_from_a_local_minimum_is_told() {
    assert_eq!((cause("data=wave"), cause("data=wave&batch=2")), (Cause::LocalMinimum, Cause::Escaped));
}

#[test]
fn the_sine_model_on_straight_data_stays_near_its_size() {
    let trial = run("model=sine");
    // The dearest house costs 401, and the wave must turn by a quarter of a radian over the data.
    assert!(trial.problem.best.coefficients[0] < 401.0 / 0.25_f64.sin());
    assert!(matches!(trial.advice.cures[0].change, Change::Start { .. }));
}

#[test]
fn on_the_rising_curve_only_the_quadratic_turns_down() {
    for (terms, rises) in [
        ("size,size^2", false),
        ("size,size^2,size^3", true),
        ("size,sqrt(size)", true),
        ("sqrt(size)", true),
    ] {
        let trial = run(&format!("data=curve&scaling=standard&x={terms}"));
        let price =
            |size: f64| trial.predict(&[("size".to_owned(), Value::Number(size))], 1000).unwrap().unwrap();
        assert_eq!([4.0, 5.0, 6.0, 12.0].map(price).is_sorted(), rises, "{terms}");
    }
}

#[test]
fn mini_batches_that_crawl_are_not_said_to_jitter() {
    let trial = run("rate=0.0025&batch=4");
    assert!((1..=10).all(|tenth| trial.loss(100 * tenth) < trial.loss(100 * (tenth - 1))));
    assert_eq!((trial.advice.verdict, &trial.advice.cause), (Verdict::Slow, &Cause::RateTooLow));
    assert_eq!(run("batch=4").advice.verdict, Verdict::Noisy);
}

#[test]
fn noise_that_passes_for_progress_is_not_cured_by_more_steps() {
    for batch in [2, 5, 16] {
        let trial = run(&format!("batch={batch}"));
        assert_eq!((trial.judgement.verdict, trial.advice.verdict), (Verdict::Slow, Verdict::Noisy));
        // Full batches at this rate have long since arrived, so the gap that is left is all noise.
        assert!(run(&format!("rate={}", trial.run.plan.rate)).judgement.converged_at.is_some());
        assert!(trial.advice.cures.iter().all(|cure| !format!("{cure:?}").contains("Steps")));
    }
    assert_eq!(run("batch=4&rate=0.01").advice.verdict, Verdict::Slow);
}
