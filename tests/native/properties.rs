//! What holds for any ordinary table.

use crate::common::*;
use descent_lab::descent::{Forecast, Optimizer, Order, Verdict};
use descent_lab::model::{Loss, Scaling};
use proptest::collection::vec;
use proptest::prelude::*;

/// A table of one to four features, and the settings that use them all. Few rows make its bowl flat.
fn problem() -> impl Strategy<Value = (String, String)> {
    let rows = (2..6usize)
        .prop_flat_map(|width| vec(vec((-50..90).prop_map(|n| f64::from(n) / 10.0), width), 1..14));
    (rows, any::<bool>()).prop_map(|(rows, intercept)| {
        (csv(&rows), format!("y=y&x={}&intercept={intercept}", features(&rows)))
    })
}

fn squared_loss() -> impl Strategy<Value = &'static str> {
    prop::sample::select(vec!["half-mse", "mse", "half-sse"])
}

fn method() -> impl Strategy<Value = String> {
    (word::<Scaling>(), word::<Loss>(), word::<Optimizer>(), word::<Order>(), 1..16, 0..3, any::<u32>()).prop_map(
        |(scaling, loss, optimizer, order, batch, decay, seed)| {
            format!("scaling={scaling}&loss={loss}&optimizer={optimizer}&order={order}&batch={batch}&decay={decay}&seed={seed}")
        },
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn scaling_never_changes_the_best_fitted_values((text, model) in problem(), scaling in word::<Scaling>()) {
        let (raw, scaled) = (run_on(&text, &model), run_on(&text, &format!("{model}&scaling={scaling}")));
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        for index in 0..raw.problem.count() {
            let row = raw.problem.row(index);
            let expected = dot(&row, &numbers(&end(&raw).best.coefficients));
            let by_coefficients = dot(&row, &numbers(&end(&scaled).best.coefficients));
            let by_theta = dot(&scaled.problem.row(index), &scaled.problem.best.theta);
            prop_assert!((by_coefficients - expected).abs() < 1e-8 && (by_theta - expected).abs() < 1e-8);
        }
    }

    #[test]
    fn scaling_never_changes_the_starting_loss((text, model) in problem(), scaling in word::<Scaling>()) {
        let start = join([3, -1, 2, 5, -4].iter().take(run_on(&text, &model).problem.parameters()));
        let loss = |scaling| run_on(&text, &format!("{model}&start={start}&scaling={scaling}")).loss(0);
        assert_close(&[loss(scaling)], &[loss("none")], scaling);
    }

    #[test]
    fn plain_descent_never_rises_below_the_limit_and_blows_up_above_it(
        (text, model) in problem(), scaling in word::<Scaling>(), loss in squared_loss(),
        under in 0.01..0.999, over in 1.05..3.0,
    ) {
        let link = format!("{model}&scaling={scaling}&loss={loss}");
        let first = run_on(&text, &link);
        let Some(limit) = end(&first).rate_limit else { return Ok(()) };
        // A start of unrelated numbers is off the valley's floor.
        let start = join((2..).map(|n| f64::from(n).ln()).take(first.problem.parameters()));
        let at = |share: f64| run_on(&text, &format!("{link}&start={start}&rate={}", share * limit));
        let (stable, unstable) = (at(under), at(over));
        prop_assert!((0..1000).all(|step| stable.loss(step + 1) <= stable.loss(step) + 1e-12 * stable.loss(0)));
        prop_assert!(matches!(end(&stable).verdict, Verdict::Slow | Verdict::Converged));
        prop_assert!(end(&unstable).loss > 1e6 * unstable.loss(0));
        prop_assert_eq!(end(&unstable).verdict, Verdict::Diverged);
    }

    #[test]
    fn a_shorter_run_is_the_start_of_a_longer_one((text, model) in problem(), method in method(), steps in 0..60) {
        let thetas = |steps| run_on(&text, &format!("{model}&{method}&steps={steps}")).run.thetas.clone();
        prop_assert!(thetas(100).starts_with(&thetas(steps)));
    }

    #[test]
    fn no_loss_is_negative_or_under_the_best((text, model) in problem(), method in method()) {
        let trial = run_on(&text, &format!("{model}&{method}&steps=300"));
        let best = end(&trial).best.loss;
        prop_assert!(best >= 0.0 && (0..=300).all(|step| trial.report(step).loss >= best));
    }

    #[test]
    fn the_forecast_names_the_step_at_which_a_run_converges(
        (text, model) in problem(), scaling in word::<Scaling>(), loss in squared_loss(), share in 0.05..0.99,
    ) {
        let link = format!("{model}&scaling={scaling}&loss={loss}");
        let Some(limit) = end(&run_on(&text, &link)).rate_limit else { return Ok(()) };
        let trial = run_on(&text, &format!("{link}&rate={}&steps=5000", share * limit));
        let needed = Forecast::of(&trial.problem, &trial.run.plan).unwrap().steps_needed().unwrap();
        prop_assert_eq!(end(&trial).converged_at, (needed <= 4500.0).then_some(needed as usize));
    }
}
