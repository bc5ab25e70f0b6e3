//! Compared runs: each is the run that its settings give alone, named by what differs.

use crate::common::*;
use descent_lab::limits::Limit;
use descent_lab::plot::Board;
use descent_lab::scenario::Value;
use descent_lab::{Fault, Lab, Patch, Trial};
use std::rc::Rc;

fn comparing(lab: &mut Lab, runs: &str) -> Result<Rc<Trial>, Fault> {
    lab.run(&Patch::default().with("compare", runs.into()))
}

fn names(trial: &Trial) -> Vec<String> {
    trial.differences().into_iter().map(|differs| Value::Settings(differs).text()).collect()
}

#[test]
fn a_compared_run_is_the_run_that_its_settings_give_alone() {
    let runs = ["rate=1e-1", "rate=0.3&batch=8", "scaling=standard&loss=mse", "x=size,age&optimizer=adam"];
    let trial = comparing(&mut Lab::default(), &runs.join("; ")).unwrap();
    for (report, settings) in trial.report(40).compare.iter().zip(runs) {
        assert_eq!(report.theta, run(settings).report(40).theta, "{settings}");
    }
    assert_eq!(trial.rivals.len(), 4);
}

#[test]
fn runs_are_named_by_the_settings_that_take_effect_and_differ() {
    let trial =
        comparing(&mut Lab::default(), "rate=0.1&momentum=0.5&seed=9; rate=0.1&batch=8; batch=500").unwrap();
    assert_eq!(
        names(&trial),
        ["rate=0.5&batch=all", "rate=0.1&batch=all", "rate=0.1&batch=8", "rate=0.5&batch=all"]
    );
}

#[test]
fn a_kept_run_stays_as_it_is_and_is_not_worked_out_again() {
    let mut lab = Lab::default();
    let first = change(&mut lab, "batch=8");
    lab.run(&Patch::default().with("compare", Value::List(vec![first.pinned()]))).unwrap();
    let later = change(&mut lab, "x=size,age&scaling=standard&rate=0.2&batch=all&steps=5&seed=3&loss=mse");
    assert!(Rc::ptr_eq(&later.rivals[0].run, &first.run));
    lab.seek(900);
    assert_eq!(lab.step(), 900, "the playhead goes as far as the longest run");
}

#[test]
fn the_table_of_runs_gives_every_loss_in_the_main_convention() {
    let mut lab = Lab::default();
    lab.run_on(Some(table("x,y\n0,0\n1,1\n2,0\n")), &patch("loss=mse")).unwrap();
    let runs = comparing(&mut lab, "loss=half-sse; loss=rmse").unwrap().status(None).runs;
    // The best line is y = 1/3, whose residuals are 1/3, −2/3 and 1/3.
    assert_close(&runs.iter().map(|run| run.loss.unwrap()).collect::<Vec<_>>(), &[2.0 / 9.0; 3], "MSE");
    assert_eq!(runs[0].touched, runs[0].steps.map(|steps| 3.0 * steps));
}

#[test]
fn runs_share_a_contour_only_in_the_same_coordinates() {
    let mut lab = Lab::default();
    change(&mut lab, "scaling=standard");
    let views =
        Board::new(comparing(&mut lab, "rate=0.1; scaling=none; scaling=none&batch=4").unwrap()).views();
    assert_eq!(views.panes.iter().map(|pane| pane.run).collect::<Vec<_>>(), [2, 0]);
}

#[test]
fn a_bad_compared_run_is_named_and_changes_nothing() {
    let mut lab = Lab::default();
    comparing(&mut lab, "rate=0.1").unwrap();
    let before = lab.scenario().clone();
    let mut refusal = |runs| comparing(&mut lab, runs).err().unwrap();
    assert_eq!(refusal("rate=0.1; y=age"), Fault::SharedSetting { key: "y".to_owned() }.in_run(1));
    assert!(
        matches!(refusal("rate=-1"), Fault::InRun { run: 1, fault } if matches!(*fault, Fault::BadValue { .. }))
    );
    assert!(
        matches!(refusal("x=siz"), Fault::InRun { run: 1, fault } if matches!(*fault, Fault::UnknownColumn { .. }))
    );
    assert!(matches!(refusal("&;&;&;&;&;&;&"), Fault::PastLimit { limit: Limit::Runs, .. }));
    assert_eq!(*lab.scenario(), before);
}

#[test]
fn a_link_carries_compared_runs_whose_names_hold_its_own_signs() {
    let (mut lab, text) = (Lab::default(), "\"a&b;c%+\",d,y\n1,2,3\n2,1,5\n4,4,4\n");
    let runs = Value::List(vec![
        Value::Settings(vec![("x".to_owned(), "a&b;c%+".into())]),
        Value::Settings(Vec::new()),
    ]);
    let trial = lab.run_on(Some(table(text)), &patch("x=d").with("compare", runs)).unwrap();
    let restored = run_on(text, &trial.scenario.link());
    assert_eq!(restored.scenario, trial.scenario);
    assert_eq!(restored.rivals[0].scenario.x, ["a&b;c%+"]);
}

#[test]
fn other_data_keeps_the_comparison_but_not_its_terms_or_start() {
    let mut lab = Lab::default();
    comparing(&mut lab, "x=size,age&start=1,2,3&batch=4").unwrap();
    assert_eq!(change(&mut lab, "data=line").scenario.get("compare").unwrap().text(), "batch=4");
}

#[test]
fn the_workings_of_each_optimizer_give_its_next_step() {
    for optimizer in ["momentum", "nesterov", "adagrad", "rmsprop", "adam"] {
        let trial = run(&format!("optimizer={optimizer}&batch=16&decay=0.1"));
        for step in [0, 1, 30] {
            let (workings, theta) = (trial.workings(step), trial.run.theta(step));
            let by_hand = theta
                .iter()
                .zip(&workings.memory)
                .map(|(part, memory)| part - workings.rate * memory.d.unwrap());
            assert_close(&by_hand.collect::<Vec<_>>(), trial.run.theta(step + 1), optimizer);
        }
    }
}
