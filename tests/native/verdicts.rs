//! Each row of the table of verdicts. On `ROUND`, a rate α leaves 1 − α of the distance after each step.

use crate::common::*;
use descent_lab::descent::Verdict::{self, *};
use descent_lab::lab::{Cause, Stretch};

/// H is the identity, and the best fit is 3 + 4x, with an MSE of 1. The variance of y is 17.
const ROUND: &str = "x,y\n-1,-2\n-1,0\n1,6\n1,8\n";

#[track_caller]
fn assert_verdict(link: &str, verdict: Verdict) {
    assert_eq!(end(&run_on(ROUND, link)).verdict, verdict, "{link}");
}

#[test]
fn a_rate_over_the_limit_has_diverged_before_that_shows() {
    assert_verdict("rate=2.00000001&steps=5", Diverged);
    assert_verdict("rate=2.000000001&steps=50", Oscillating);
    assert_verdict("rate=1.99999999&steps=50", Slow);
    assert_eq!(run_on(ROUND, "rate=2").advice.cause, Cause::AtLimit);
}

#[test]
fn momentum_moves_the_limit_to_where_runs_really_blow_up() {
    for (optimizer, limit) in [("momentum", 3.0), ("nesterov", 1.5)] {
        let link = |share: f64| format!("optimizer={optimizer}&momentum=0.5&rate={}", share * limit);
        assert_verdict(&link(0.98), Converged);
        assert_verdict(&link(1.02), Diverged);
        assert!(end(&run_on(ROUND, &link(1.02))).loss > 1e9);
    }
}

#[test]
fn an_overflow_ends_the_run_at_its_last_finite_step() {
    // The MSE is 25 × 1e20ᵗ, which is finite up to t = 15.
    let trial = run_on(ROUND, "rate=10000000001");
    assert_eq!(
        (end(&trial).step, end(&trial).verdict, trial.status(None).overflowed),
        (15, Diverged, Some(15))
    );
}

#[test]
fn an_unpredictable_run_has_diverged_once_its_mse_grows_a_millionfold() {
    // The MSE goes from 26 to about 25 × 4ᵗ, which passes 26e6 at t = 10.
    assert_verdict("rate=3&decay=1e-9&steps=10", Diverged);
    assert_verdict("rate=3&decay=1e-9&steps=9", Oscillating);
    assert_verdict("rate=3&decay=0.1", Converged);
}

#[test]
fn rmse_cycles_above_its_limit_and_never_diverges() {
    assert_verdict("loss=rmse&rate=1.9", Converged);
    for rate in ["2.5", "1e9", "1e300"] {
        assert_verdict(&format!("loss=rmse&rate={rate}"), Oscillating);
    }
    assert_eq!(end(&run_on(EXACT, "loss=rmse")).rate_limit, Some(0.0));
}

#[test]
fn convergence_must_hold_for_the_last_tenth() {
    // 25 / 4ᵗ is first under 17e-6 at t = 11.
    let converged_at = |steps| end(&run_on(ROUND, &format!("rate=0.5&steps={steps}"))).converged_at;
    assert_eq!([11, 12, 13, 1000].map(converged_at), [None, None, Some(11), Some(11)]);
}

#[test]
fn a_slow_run_says_how_near_it_is_and_how_many_steps_it_needs() {
    let advice = &run_on(ROUND, "rate=0.5&steps=3").advice;
    assert_eq!((advice.verdict, advice.needs), (Slow, Some(11.0)));
    assert_close(&[advice.gap.unwrap()], &[25.0 / 64.0], "gap");
}

#[test]
fn an_unpredictable_run_that_still_improves_is_slow() {
    assert_verdict("optimizer=adam&rate=0.001", Slow);
    assert_verdict("batch=1&rate=0.001", Slow);
    assert_verdict("rate=0.5&decay=10", Slow);
}

#[test]
fn mini_batches_that_have_stopped_improving_are_noisy() {
    assert_verdict("batch=1&order=fixed&rate=0.3", Noisy);
    assert_eq!(end(&run_on(EXACT, "batch=1&scaling=standard&rate=0.3")).verdict, Converged);
}

#[test]
fn a_constant_target_is_measured_by_its_mean_square_or_else_by_one() {
    // 25 / 4ᵗ ≤ 25e-6 from t = 10, and 9 / 4ᵗ ≤ 1e-6 from t = 12.
    assert_eq!(end(&run_on("x,y\n-1,5\n1,5\n", "rate=0.5")).converged_at, Some(10));
    assert_eq!(end(&run_on("x,y\n-1,0\n1,0\n", "rate=0.5&start=3,0")).converged_at, Some(12));
}

#[test]
fn a_sine_run_is_stuck_in_any_dip_but_the_lowest() {
    let rows =
        (0..40).map(|row| f64::from(row) / 5.0 - 3.9).map(|x| format!("{x},{}\n", 2.0 * (1.5 * x).sin()));
    let near = end(&run_on(&format!("x,y\n{}", rows.collect::<String>()), "model=sine&start=1.5,1.4"));
    assert_close(&numbers(&near.best.coefficients), &[2.0, 1.5], "the wave's own formula");
    assert_eq!((near.verdict, near.condition, near.rate_limit), (Converged, None, None));
    let shaken = end(&run("data=wave&batch=2"));
    assert!((shaken.theta[1] - 1.5).abs() < 0.3, "noise reaches the deepest valley: {:?}", shaken.theta);
    let far = run("data=wave");
    assert_eq!((far.advice.verdict, &far.advice.cause), (Stuck, &Cause::LocalMinimum));
    assert_eq!(run("data=wave&start=zero").advice.cause, Cause::Saddle);
}

#[test]
fn the_advice_names_the_reason_for_a_stretched_bowl() {
    let why = |link: &str| match run(link).advice.cause.clone() {
        Cause::Stretched { ratio, why } => (ratio, why),
        other => panic!("{link}: {other:?}"),
    };
    assert!(matches!(why("data=houses").1, Stretch::Offset { term: 0, .. }));
    assert!(matches!(why("data=textbook").1, Stretch::Unequal { wide: Some(0), narrow: Some(1), .. }));
    let (ratio, Stretch::Correlated { correlation, .. }) = why("data=pair&scaling=standard") else {
        panic!("correlation is not named")
    };
    assert_close(&[correlation, ratio * ratio], &[0.9, 1.9 / 0.1], "pair");
}
