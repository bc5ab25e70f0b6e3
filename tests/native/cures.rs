//! A cure, once applied, does what it claims.

use crate::common::*;
use descent_lab::Trial;
use descent_lab::descent::Verdict;
use descent_lab::keyword::Keyword;
use descent_lab::lab::{Cause, Change, Cure};

fn link(change: &Change) -> String {
    match *change {
        Change::Rate { rate } => format!("rate={rate}"),
        Change::Scaling { scaling, rate: None, .. } => format!("scaling={}", scaling.name()),
        Change::Scaling { scaling, rate: Some(rate), .. } => {
            format!("scaling={}&rate={rate}", scaling.name())
        }
        Change::Steps { steps } => format!("steps={steps}"),
        Change::Decay { decay } => format!("decay={decay}"),
        Change::Start { start } => format!("start={}", join(start)),
        Change::Batch { batch } => format!("batch={batch}"),
    }
}

/// The mean excess loss over the last tenth of a run.
fn late_excess(trial: &Trial) -> f64 {
    let tail = &trial.run.excess[trial.run.last() - trial.run.last() / 10..];
    tail.iter().map(|excess| excess / tail.len() as f64).sum()
}

/// The claim that the cure broke, if it broke one.
fn broken_claim(before: &Trial, cure: &Cure, after: &Trial) -> Option<&'static str> {
    let (was, now) = (end(before), end(after));
    let in_reach = cure.needs.filter(|needs| *needs <= 0.9 * now.step as f64);
    let better = match (was.converged_at, now.converged_at) {
        (Some(was), now) => now.is_some_and(|now| now < was),
        (None, now) => now.is_some() || late_excess(after) < late_excess(before),
    };
    if now.verdict == Verdict::Diverged {
        Some("it diverges")
    } else if cure.needs.is_some() && now.converged_at != in_reach.map(|needs| needs as usize) {
        Some("it needs another number of steps")
    } else if matches!(cure.change, Change::Scaling { steady, .. } if steady != (now.rate == was.rate)) {
        Some("it is wrong about the rate staying")
    } else {
        // Noise gives a stuck run a chance, and promises no more.
        (!better && was.verdict != Verdict::Stuck).then_some("it is no better")
    }
}

/// Tries every cure for these methods, on each built-in set and at rates from far too low to far too high.
fn check(methods: &[&str]) {
    let (mut lab, mut broken, mut tried) = (stocked_lab(), Vec::new(), 0);
    for data in built_in_sets() {
        for (scaling, method) in ["none", "standard"].iter().flat_map(|s| methods.iter().map(move |m| (s, m)))
        {
            let base = format!("data={data}&scaling={scaling}&{method}");
            let mut alone = |link: &str| lab.run(&patch(link).alone()).unwrap();
            let auto = end(&alone(&base)).rate;
            let rates = [0.01, 1.2, 3.5, 100.0].map(|times| format!("{base}&rate={:.2e}", times * auto));
            for settings in rates.iter().chain([&base]) {
                let before = alone(settings);
                for cure in &before.advice.cures {
                    let after = alone(&format!("{settings}&{}", link(&cure.change)));
                    let (cause, change) = (&before.advice.cause, &cure.change);
                    let claim = broken_claim(&before, cure, &after);
                    broken.extend(claim.map(|claim| format!("{settings}: {cause:?}, {change:?}: {claim}")));
                    tried += 1;
                }
            }
        }
    }
    assert!(tried > 30 * methods.len(), "only {tried} cures were offered");
    assert!(broken.is_empty(), "{} of {tried}: {broken:#?}", broken.len());
}

#[test]
fn cures_for_plain_descent_work() {
    check(&["steps=1000", "steps=8", "loss=half-sse", "decay=1"]);
}

#[test]
fn cures_for_rmse_work() {
    check(&["loss=rmse", "loss=rmse&noise=0"]);
}

#[test]
fn cures_for_mini_batches_work() {
    check(&["batch=1", "batch=10", "batch=79"]);
}

#[test]
fn cures_for_other_optimizers_work() {
    check(&["optimizer=momentum", "optimizer=adam", "optimizer=rmsprop"]);
}

#[test]
fn a_short_last_batch_is_cured_by_even_batches() {
    let advice = &run("scaling=standard&batch=79&rate=0.3").advice;
    assert_eq!(advice.cause, Cause::ShortLastBatch { size: 1 });
    assert_eq!(advice.cures[0].change, Change::Batch { batch: 40 });
}

#[test]
fn a_cure_is_offered_only_through_a_control_that_is_shown() {
    let offered = |controls| run(&format!("rate=5&controls={controls}")).advice.cures.len();
    assert_eq!(["all", "rate", "scaling,batch", "none"].map(offered), [1, 1, 0, 0]);
}
