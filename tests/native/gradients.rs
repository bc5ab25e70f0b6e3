//! Gradients against finite differences of a loss worked out here, row by row.

use crate::common::*;
use descent_lab::Trial;
use descent_lab::model::{Loss, Model, Scaling};

fn loss(trial: &Trial, theta: &[f64], batch: &[u32]) -> f64 {
    let (problem, count) = (&trial.problem, batch.len() as f64);
    let square = |&index: &u32| {
        let x = problem.row(index as usize);
        let prediction = match trial.scenario.model {
            Model::Linear => x.iter().zip(theta).map(|(x, theta)| x * theta).sum(),
            Model::Sine => theta[0] * (theta[1] * x[1]).sin(),
        };
        (prediction - problem.design.value(&problem.design.target, index as usize)).powi(2)
    };
    let squares: f64 = batch.iter().map(square).sum();
    match trial.scenario.loss {
        Loss::HalfMse => squares / count / 2.0,
        Loss::Mse => squares / count,
        Loss::Rmse => (squares / count).sqrt(),
        Loss::HalfSse => squares / 2.0,
    }
}

fn check_gradients(trial: &Trial) {
    let (all, link): (Vec<u32>, _) = ((0..trial.problem.count() as u32).collect(), trial.scenario.link());
    for step in 0..3 {
        let (theta, batch) = (trial.report(step).theta, trial.batch(step));
        assert_close(&[trial.report(step).loss], &[loss(trial, &theta, &all)], &link);
        for batch in [None, batch.as_deref()] {
            let gradient = trial.gradient(step, batch).1;
            let size = gradient.iter().fold(0.0, |size, part| part.abs().max(size));
            assert_eq!(gradient.len(), theta.len());
            for (index, found) in gradient.iter().enumerate() {
                let nudged = |by: f64| {
                    let mut theta = theta.clone();
                    theta[index] += by;
                    loss(trial, &theta, batch.unwrap_or(&all))
                };
                let slope = (nudged(1e-5) - nudged(-1e-5)) / 2e-5;
                assert!((found - slope).abs() <= 1e-6 * size, "{link}: {found} against {slope}");
            }
        }
    }
}

/// `model` under every loss and scaling, with full and small batches.
fn variations(model: &str) -> Vec<String> {
    let mut links = Vec::new();
    for loss in names::<Loss>() {
        for scaling in names::<Scaling>() {
            let link = |batch| format!("{model}&loss={loss}&scaling={scaling}&batch={batch}&steps=4");
            links.extend(["all", "1", "3"].map(link));
        }
    }
    links
}

#[test]
fn linear_gradients_agree_with_finite_differences() {
    for model in ["x=a,b,a*b&start=1,-2,3,0.5", "x=log(a),b^2&intercept=false&start=1,-2"] {
        variations(model).iter().for_each(|link| check_gradients(&run_on(SMALL, link)));
    }
}

#[test]
fn sine_gradients_agree_with_finite_differences() {
    variations("x=a&model=sine&start=3,0.4").iter().for_each(|link| check_gradients(&run_on(SMALL, link)));
}

#[test]
fn gradients_are_right_at_every_width_of_row() {
    for terms in (1..=35).chain([63, 64]) {
        let cell = |row: usize, column: usize| (((row + 1) * (column + 2)).pow(2) as f64).sin();
        let rows: Vec<Vec<f64>> = (0..70).map(|row| (0..=terms).map(|at| cell(row, at)).collect()).collect();
        check_gradients(&run_on(&csv(&rows), &format!("x={}&batch=5&steps=3", features(&rows))));
    }
}

#[test]
fn the_workings_lead_to_the_next_step() {
    for link in variations("x=a,b&start=1,-2,3&decay=0.5") {
        let trial = run_on(SMALL, &link);
        for step in 0..4 {
            let (workings, theta) = (trial.workings(step), trial.report(step).theta);
            let moved =
                theta.iter().zip(numbers(&workings.gradient)).map(|(at, part)| at - workings.rate * part);
            assert_close(&moved.collect::<Vec<_>>(), &trial.report(step + 1).theta, &link);
            assert_eq!(workings.next, Some(trial.report(step + 1).theta));
        }
        assert_eq!(trial.workings(4).next, None);
    }
}

#[test]
fn the_workings_are_those_of_a_hand_calculation() {
    let workings = run_on("x,y\n1,3\n?,1\n2,4\n4,9\n", "start=1,1&rate=0.3&loss=mse").workings(0);
    let row = |number, x, y: f64| serde_json::json!({ "number": number, "x": [1, x], "y": y, "prediction": 1 + x, "residual": f64::from(1 + x) - y });
    let expected = serde_json::json!({
        "rows": [row(1, 1, 3.0), row(3, 2, 4.0), row(4, 4, 9.0)],
        "count": 3, "squares": 18, "loss": 6, "sums": [-6, -19], "next": [2.2, 4.8], "fullGradient": null,
    });
    assert_matches(&serde_json::json!(workings), &expected, "workings");
}
