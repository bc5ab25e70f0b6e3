//! "Compare with my code". The faulty programs are those of `tests/cases/faulty.py`.

use crate::common::{EXACT, assert_close, cases, change, join, numbers, run, run_on, seeded};
use descent_lab::audit::{Finding, Outcome, Printed, Slip, Unreadable, audit};
use descent_lab::data::Random;
use descent_lab::model::{Loss, Scaling};
use descent_lab::pace::{Pace, finish};
use descent_lab::{Lab, Patch, Trial};
use proptest::prelude::*;
use serde_json::json;

const FAULTY: &str = include_str!("../cases/faulty.json");
/// From zero, the gradient is −(5, 34/3), so this ends at (0.5, 1.1333…).
const ONE_STEP: &str = "x=x&y=y&rate=0.1&steps=1";

fn check(trial: &Trial, text: &str) -> Finding {
    let printed = Printed::read(text, &trial.scenario).unwrap();
    let playhead = trial.scenario.playhead.map_or(usize::MAX, |step| step as usize);
    finish(audit(trial, &printed, playhead, &Pace::default())).unwrap()
}

fn causes(finding: &Finding) -> Vec<Vec<Slip>> {
    finding.explanations.iter().map(|explanation| explanation.causes.clone()).collect()
}

#[test]
fn each_faulty_program_is_named_and_nothing_else() {
    for case in cases(FAULTY) {
        let finding = check(
            &run(&format!("{}&playhead=end", case["link"].as_str().unwrap())),
            case["printed"].as_str().unwrap(),
        );
        let expected = match case["causes"] == json!([]) {
            true => (Outcome::Matches, json!([])),
            false => (Outcome::Explained, json!([case["causes"]])),
        };
        assert_eq!((finding.outcome, json!(causes(&finding))), expected, "{}", case["name"]);
    }
}

#[test]
fn the_settings_on_offer_make_the_lab_do_the_same() {
    let mut offers = 0;
    for case in cases(FAULTY) {
        let (mut lab, printed) = (Lab::default(), case["printed"].as_str().unwrap());
        let finding = check(&change(&mut lab, case["link"].as_str().unwrap()), printed);
        for offer in finding.explanations.iter().filter(|offer| !offer.settings.is_empty()) {
            let patch = offer
                .settings
                .iter()
                .fold(Patch::default(), |patch, (key, text)| patch.with(key, (**text).into()));
            let then = check(&lab.run(&patch).unwrap(), printed);
            // No setting changes how the numbers were printed.
            let left =
                offer.causes.iter().filter(|cause| matches!(cause, Slip::OwnUnits | Slip::InterceptLast));
            let left: Vec<_> = left.map(|&cause| vec![cause]).collect();
            assert!(if left.is_empty() { then.agrees } else { causes(&then) == left }, "{}", case["name"]);
            offers += 1;
        }
    }
    assert_eq!(offers, 20);
}

#[test]
fn random_numbers_are_matched_to_none() {
    let mut random = Random::new(7, 0);
    for link in
        ["steps=40", "scaling=standard&rate=0.05&steps=40&batch=12", "intercept=false&rate=0.01&steps=40"]
    {
        let trial = run(link);
        for round in 0..300 {
            // Most lie close to the lab's answer, where the causes crowd.
            let (spread, digits) = ([1.0, 0.1, 0.01][round % 3], [2, 4, 8, 8][round % 4]);
            let near = trial.run.theta(40).iter().map(|part| part * (1.0 + spread * random.normal()));
            let text = join(near.map(|value| format!("{value:.*e}", digits - 1)));
            let outcome = check(&trial, &text).outcome;
            assert!(
                if digits == 8 { outcome == Outcome::Unexplained } else { outcome != Outcome::Explained },
                "{link}: {text}"
            );
        }
    }
}

#[test]
fn a_match_is_to_the_digits_given() {
    let trial = run_on(EXACT, ONE_STEP);
    for (text, outcome) in [
        ("0.500 1.133", Outcome::Matches),
        ("0.5 1.1333333333333333", Outcome::Matches),
        ("0.500 1.134", Outcome::Unexplained),
        ("0.5 1", Outcome::Vague),
        ("0 1", Outcome::Vague),
    ] {
        assert_eq!(check(&trial, text).outcome, outcome, "{text}");
    }
    assert_eq!(check(&trial, "0.50000006 1.1333334").digits, 6);
}

#[test]
fn the_playhead_is_compared_as_well_as_the_end() {
    let trial = run_on(EXACT, "x=x&y=y&rate=0.1&steps=50&playhead=1");
    let (right, doubled) = (check(&trial, "0.5000 1.1333"), check(&trial, "1.0000 2.2667"));
    assert_eq!((right.outcome, right.step), (Outcome::Matches, 1));
    assert_eq!((causes(&doubled), doubled.step), (vec![vec![Slip::Loss { loss: Loss::Mse }]], 1));
}

#[test]
fn a_converged_run_is_said_to_hide_most_causes() {
    let finding = check(&run_on(EXACT, "x=x&y=y&scaling=center&rate=0.3"), "5.000000 2.000000");
    assert_eq!(finding.outcome, Outcome::Matches);
    assert!(causes(&finding).contains(&vec![Slip::OneByOne]));
    assert!(!causes(&finding).contains(&vec![Slip::FlippedSign]));
}

#[test]
fn causes_that_give_the_same_numbers_are_all_named() {
    // On two rows, a sum is twice a mean.
    let finding = check(&run_on("x,y\n1,3\n2,8\n", ONE_STEP), "1.10000 1.90000");
    assert_eq!(finding.outcome, Outcome::Explained);
    assert_eq!(causes(&finding), [Loss::Mse, Loss::HalfSse].map(|loss| vec![Slip::Loss { loss }]));
}

#[test]
fn an_overflow_lists_what_overflows_too() {
    let finding = check(&run("scaling=standard&rate=0.5&playhead=end"), "[nan -inf]");
    assert_eq!((finding.outcome, finding.agrees, &finding.point), (Outcome::Overflowed, false, &None));
    assert_eq!(causes(&finding), [vec![Slip::Loss { loss: Loss::HalfSse }], vec![Slip::SumOfSquares]]);
}

#[test]
fn their_point_is_read_in_their_own_coordinates() {
    // Centred, the step is 0.1 × (5, 4/3).
    let finding = check(&run_on(EXACT, ONE_STEP), "0.13333333 0.50000000");
    assert!(
        causes(&finding).contains(&vec![Slip::Scaling { scaling: Scaling::Center }, Slip::InterceptLast])
    );
    assert_close(&finding.point.unwrap(), &[0.5 - 2.0 * 0.13333333, 0.13333333], "point");
}

#[test]
fn usual_print_forms_are_read() {
    let scenario = &run("steps=0").scenario;
    for text in [
        "[-1250.5     0.025]",
        "array([[-1.2505e+03],\n       [ 2.5000e-02]], dtype=float32)",
        "[np.float64(-1250.5), np.float64(0.025)]",
        "tensor([-1250.5000, 0.0250], device='cuda:0', grad_fn=<SubBackward0>)",
        "<tf.Variable 'Variable:0' shape=(2,) dtype=float32, numpy=array([-1250.5, 0.025])>",
        "theta =\r\n\r\n  -1.2505e+03\r\n   2.5000e-02\r\n",
        "theta = 2×1\n   1.0e+03 *\n\n  -1.250500\n   0.000025",
        " Columns 1 and 2:\n  -1250.5   .025",
        "[1] -1250.500     0.025",
        "          [,1]\n[1,] -1250.500\n[2,]     0.025",
        "2-element Vector{Float64}:\n -1250.5\n     0.025",
        "0   -1250.500\n1       0.025\ndtype: float64",
        "w = 0.025, b = -1250.5",
        "{'b': -1250.5, 'w': 0.025}",
        "(w,b) found by gradient descent: (0.0250,-1250.5000)",
        "Iteration 900: Cost 3.4e+00 dj_dw: -3.7e-01, dj_db: 6.0e-01 w: 2.500e-02, b:-1.2505e+03",
        "Theta after 1500 iterations: -1250.5 0.025\ncost: 4.48",
        "theta[0] = -1250.5; theta(2): 0.025",
        "theta 0 = -1250.5 theta 1 = 0.025",
        "θ₀ = −1,250.5   θ₁ = 2.5×10⁻²",
        "- theta0: - 1.2505 * 10^3\n- 0.025",
        "Coef: [0.025] Intercept: -1250.5",
    ] {
        let values = Printed::read(text, scenario).unwrap_or_else(|why| panic!("{text}: {why:?}")).values();
        assert_close(&values, &[-1250.5, 0.025], text);
    }
    assert_eq!(numbers(&check(&run("steps=0"), "230,-130").theirs), [230.0, -130.0]);
}

#[test]
fn the_wrong_count_of_numbers_is_refused() {
    let refusal = |text: &str| Printed::read(text, &run("steps=0").scenario).unwrap_err();
    assert_eq!(refusal("hello"), Unreadable::Count { found: 0, expected: 2 });
    assert_eq!(refusal("1.5 2.5 3.5"), Unreadable::Count { found: 3, expected: 2 });
    assert_eq!(refusal(&"1 ".repeat(6000)), Unreadable::TooLong { most: 10_000 });
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_text_or_small_run_causes_a_panic(
        text in "([-0-9.e,×⁻²^*\\[\\]:wb \n]|1e999|nan|10|e-2147483648){0,14}",
        table in prop::sample::select(vec![EXACT, "x,y\n1,2\n", "x,y\n1,2\n1,?\n", "x,y\n0,0\n0,0\n"]),
        link in "(&batch=2)?(&model=sine)?(&loss=rmse)?(&scaling=whiten)?(&optimizer=adam)?&steps=[013]&playhead=0",
    ) {
        let trial = run_on(table, &format!("x=x&y=y{link}"));
        for text in [&*text, "1.5 2.5"] {
            if Printed::read(text, &trial.scenario).is_ok() {
                prop_assert!(check(&trial, text).point.iter().flatten().all(|part| part.is_finite()));
            }
        }
    }
}
