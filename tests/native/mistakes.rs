//! The mistakes that learners make, each as a case of `tests/cases/mistakes.json`.

use crate::common::{cases, check_case};

const CASES: &str = include_str!("../cases/mistakes.json");

/// Each case's name, as the name of its test.
fn names() -> Vec<String> {
    let name = |case: &serde_json::Value| case["name"].as_str().unwrap().to_lowercase();
    cases(CASES).iter().map(|case| name(case).replace('\'', "").replace(' ', "_")).collect()
}

macro_rules! each_case {
    ($($name:ident,)*) => {
        $(#[test]
        fn $name() {
            let at = names().iter().position(|name| name == stringify!($name)).unwrap();
            check_case(&cases(CASES)[at]);
        })*

        #[test]
        fn every_case_has_a_test() {
            assert_eq!(names(), [$(stringify!($name)),*]);
        }
    };
}

each_case! {
    all_parameters_update_at_once,
    a_rate_just_over_the_limit_diverges,
    an_overflow_ends_the_run_with_finite_numbers,
    a_flat_loss_curve_on_a_valley_floor_is_not_convergence,
    a_prediction_takes_raw_units_after_scaling,
    octaves_deviation_gives_other_weights_and_the_same_line,
    a_summed_loss_needs_a_rate_n_times_smaller,
    the_short_last_batch_is_divided_by_its_own_size,
    a_constant_column_does_not_divide_by_zero,
    the_files_own_column_of_ones_shares_the_intercept,
    a_missing_cell_costs_one_row,
    a_squared_term_needs_a_smaller_rate,
    rmse_never_settles_on_an_exact_fit,
    no_intercept_gives_another_slope,
}
