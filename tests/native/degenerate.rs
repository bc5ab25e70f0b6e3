//! Data with too little in it, or with cells that a term cannot use.

use crate::common::*;
use descent_lab::descent::Verdict;
use descent_lab::model::Scaling;
use descent_lab::scenario::Value;
use descent_lab::{Fault, Trial};

/// Whether each term is constant, and whether it is collinear.
fn flags(trial: &Trial) -> Vec<(bool, bool)> {
    trial.status(None).model.unwrap().terms.iter().map(|term| (term.constant, term.collinear)).collect()
}

fn predict(trial: &Trial, values: &[(&str, f64)]) -> Option<f64> {
    let values: Vec<_> =
        values.iter().map(|&(name, value)| (name.to_owned(), Value::Number(value))).collect();
    trial.predict(&values, usize::MAX).unwrap()
}

#[test]
fn constant_and_collinear_terms_are_named_and_the_run_goes_on() {
    let text = "c,k,f,y\n-1,0.1,30.2,1\n0.5,0.1,32.9,4\n2,0.1,35.6,7\n";
    for scaling in names::<Scaling>() {
        let trial = run_on(text, &format!("x=c,k,f&scaling={scaling}&steps=20000"));
        assert_eq!(flags(&trial), [(false, false), (true, true), (false, true)], "{scaling}");
        assert_eq!((end(&trial).condition, end(&trial).verdict), (None, Verdict::Converged), "{scaling}");
        assert!((predict(&trial, &[("c", 0.0), ("k", 0.1), ("f", 32.0)]).unwrap() - 3.0).abs() < 0.01);
    }
}

#[test]
fn whitening_makes_a_collinear_term_zero() {
    let trial = run_on(SMALL, "x=a,a,b&scaling=whiten");
    assert!((0..7).all(|row| trial.problem.row(row)[2] == 0.0));
}

#[test]
fn a_term_that_is_only_nearly_collinear_is_kept() {
    let trial = run_on("a,b,y\n1,1,1\n2,2.000000001,5\n3,3,2\n4,4,4\n", "x=a,b");
    assert_eq!(flags(&trial), [(false, false); 2]);
}

#[test]
fn one_row_is_fitted_exactly() {
    assert_close(&numbers(&end(&run_on("x,y\n2,10\n", "")).best.coefficients), &[2.0, 4.0], "least norm");
    for scaling in names::<Scaling>() {
        for intercept in [true, false] {
            let trial = run_on("x,y\n2,10\n", &format!("scaling={scaling}&intercept={intercept}"));
            assert_close(&[predict(&trial, &[("x", 2.0)]).unwrap()], &[10.0], scaling);
        }
    }
}

#[test]
fn more_terms_than_rows_pass_through_every_row() {
    for scaling in names::<Scaling>() {
        let trial = run_on("x,y\n-1,4\n2,-3\n", &format!("x=x,x^2,x^3,x^4&scaling={scaling}&steps=9000"));
        assert_eq!(flags(&trial), [(false, false), (false, true), (false, true), (false, true)]);
        assert_close(&[-1.0, 2.0].map(|x| predict(&trial, &[("x", x)]).unwrap()), &[4.0, -3.0], scaling);
    }
}

#[test]
fn a_column_of_zeros_with_no_intercept_leaves_nothing_to_fit() {
    let report = end(&run_on("x,y\n0,1\n0,3\n", "intercept=false"));
    assert_close(&[report.loss, report.best.loss, report.theta[0]], &[2.5, 2.5, 0.0], "flat");
    assert_eq!((report.condition, report.rate_limit), (None, None));
}

#[test]
fn the_log_of_a_negative_number_costs_its_row_and_is_named() {
    let trial = run_on("x,y\n1,1\n-2,9\n10,2\n0,9\n100,3\n5,?\n", "x=log(x)");
    assert_eq!((end(&trial).rows, end(&trial).skipped_rows), (3, 3));
    assert_close(&numbers(&end(&trial).best.coefficients), &[1.0, std::f64::consts::LOG10_E], "log");
    let skips = trial.status(None).model.unwrap().skips;
    let skips: Vec<_> = skips.iter().map(|skip| (&*skip.name, skip.undefined, &skip.rows[..])).collect();
    assert_eq!(skips, [("log(x)", true, &[2, 4][..]), ("y", false, &[6][..])]);
    assert_eq!(predict(&trial, &[("x", -1.0)]), None);
}

#[test]
fn a_term_that_no_row_has_is_refused_by_name() {
    let fault = try_on("x,y\n-1,1\n-2,2\n", "x=sqrt(x)").err();
    assert_eq!(fault, Some(Fault::NoUsableRows { name: "sqrt(x)".to_owned(), undefined: true }));
}

#[test]
fn a_columns_exact_name_wins_over_reading_it_as_a_term() {
    let trial = run_on("x,x^2,y\n1,5,10\n2,1,2\n3,2,4\n", "x=x^2");
    assert_close(&numbers(&end(&trial).best.coefficients), &[0.0, 2.0], "the column");
}

#[test]
fn an_indicator_fits_the_difference_of_two_means() {
    let trial = run_on("n,smoker,y\n1,no,1\n2,yes,10\n3,no,3\n4,yes,14\n", "x=smoker%3Dyes&y=y");
    assert_close(&numbers(&end(&trial).best.coefficients), &[2.0, 10.0], "means");
}

#[test]
fn units_change_nothing_but_the_units_of_the_answer() {
    let rows = [[1.0, 7.0, 4.5], [2.0, 3.0, 6.0], [4.0, 8.0, 11.0], [5.0, -1.0, 7.5]];
    let report = |[a, b, y]: [f64; 3]| {
        let rows = rows.map(|row| vec![row[0] * a, row[1] * b, row[2] * y]);
        let report = end(&run_on(&csv(&rows), "x=x0,x1&scaling=standard"));
        let best = numbers(&report.best.coefficients);
        [best[0] / y, best[1] * a / y, best[2] * b / y, report.converged_at.unwrap() as f64]
    };
    for units in [[1e90, 1e-90, 1.0], [1e-90, 1e-90, 1e90], [1e90, 1e90, 1e-90]] {
        assert_close(&report(units), &report([1.0; 3]), &format!("{units:?}"));
    }
}

#[test]
fn a_sine_of_a_constant_fits_the_mean() {
    // Bins divide by the range of x, which is 0 here.
    let rows: Vec<_> = (0..500).map(|row| vec![2.0, 3.0 + f64::from(row % 2) * 2.0]).collect();
    assert_close(&[end(&run_on(&csv(&rows), "model=sine&loss=mse&steps=1")).best.loss], &[1.0], "variance");
}
