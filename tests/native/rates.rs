//! The rate that `auto` picks.

use crate::common::*;
use descent_lab::descent::{Optimizer, Verdict, batch_stops};
use descent_lab::model::{Loss, Scaling};

#[test]
fn on_houses_it_is_a_half_with_scaling_off_and_on() {
    assert_eq!(["none", "standard"].map(|scaling| end(&run(&format!("scaling={scaling}"))).rate), [0.5; 2]);
}

#[test]
fn on_houses_the_toggle_leaves_it_alone_at_every_batch_size() {
    for batch in batch_stops(80) {
        let rate = |scaling| end(&run(&format!("scaling={scaling}&batch={batch}"))).rate;
        assert_eq!(rate("none"), rate("standard"), "batch {batch}");
    }
}

#[test]
fn it_zigzags_in_a_stretched_bowl_and_goes_straight_in_a_round_one() {
    let (stretched, round) = (run("scaling=none"), run("scaling=standard"));
    assert!(stretched.advice.zigzag && !round.advice.zigzag);
    assert!((10..=20).contains(&end(&round).converged_at.unwrap()));
}

#[test]
fn a_rate_that_the_user_set_is_never_changed() {
    let mut lab = stocked_lab();
    for link in ["rate=0.123", "scaling=standard", "batch=1", "loss=half-sse", "data=ames"] {
        assert_eq!(end(&change(&mut lab, link)).rate, 0.123, "{link}");
    }
}

/// The settings, of those given, under which a run spikes to `most` times its first MSE, or diverges.
fn unstable(most: f64, links: impl Fn(usize) -> Vec<String>) -> Vec<String> {
    let (mut lab, mut unstable) = (stocked_lab(), Vec::new());
    for data in built_in_sets() {
        let rows = end(&change(&mut lab, &format!("data={data}&steps=200"))).rows;
        for scaling in names::<Scaling>() {
            for link in links(rows) {
                let link = format!("data={data}&scaling={scaling}&{link}");
                let trial = change(&mut lab, &link);
                let mse = |excess: &f64| trial.problem.best.mse + excess;
                let spike = trial.run.excess.iter().map(mse).fold(0.0, f64::max) / mse(&trial.run.excess[0]);
                let rate = end(&trial).rate;
                assert_eq!(format!("{rate:.1e}").parse(), Ok(rate), "{link} has more than two digits");
                if spike > most || trial.advice.verdict == Verdict::Diverged {
                    unstable.push(format!("{link}: {spike:.1}-fold at {rate}"));
                }
            }
        }
    }
    unstable
}

#[test]
fn it_is_stable_for_every_set_scaling_loss_and_batch_size() {
    let unstable = unstable(10.0, |rows| {
        let sizes =
            |loss| batch_stops(rows).into_iter().map(move |batch| format!("loss={loss}&batch={batch}"));
        names::<Loss>().flat_map(sizes).collect()
    });
    assert!(unstable.is_empty(), "{unstable:#?}");
}

#[test]
fn it_is_stable_for_every_optimizer() {
    // AdaGrad's first step is α long in every parameter, however small the gradient, so it may overshoot more.
    let unstable = unstable(20.0, |_| {
        let sizes = |optimizer| ["1", "8", "all"].map(|batch| format!("optimizer={optimizer}&batch={batch}"));
        names::<Optimizer>().flat_map(sizes).collect()
    });
    assert!(unstable.is_empty(), "{unstable:#?}");
}
