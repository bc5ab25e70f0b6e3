//! Checking, merging and resetting settings, their limits, and links.

use crate::common::*;
use descent_lab::descent::{Optimizer, Order};
use descent_lab::limits::Limit;
use descent_lab::model::{Loss, Scaling};
use descent_lab::scenario::{KEYS, Value};
use descent_lab::{Fault, Lab, Patch, Scenario};
use proptest::prelude::*;

fn refusal(link: &str) -> Fault {
    Lab::default().run(&patch(link)).err().unwrap_or_else(|| panic!("{link} was accepted"))
}

/// The scenario after each of these changes in turn.
fn after(links: &[&str]) -> Scenario {
    let mut lab = stocked_lab();
    links.iter().for_each(|link| drop(change(&mut lab, link)));
    lab.scenario().clone()
}

#[test]
fn a_bad_value_names_its_key() {
    let numbers = "rate=0 rate=-1 rate=NaN rate=inf rate=1e999 rate= momentum=1 momentum=-0.1 decay=-1 batch=0 \
                   batch=1.5 seed=-1 seed=4294967296 steps=1000001 rows=0 start=1,a plane=1,1 plane=0,2";
    // A lesson is checked by the page, and a compared run has tests of its own.
    let words =
        KEYS.iter().filter(|key| !["lesson", "compare"].contains(key)).map(|key| format!("{key}=nonsense"));
    for link in numbers.split(' ').map(str::to_owned).chain(words) {
        let (Fault::BadValue { key, .. } | Fault::UnknownColumn { key, .. }) = refusal(&link) else {
            panic!("{link}: {}", refusal(&link))
        };
        assert_eq!(key, link.split('=').next().unwrap());
    }
}

#[test]
fn an_unknown_key_or_column_suggests_the_nearest() {
    let nearest = |link| match refusal(link) {
        Fault::UnknownKey { nearest, .. } | Fault::UnknownColumn { nearest, .. } => {
            nearest.unwrap_or_default()
        }
        other => panic!("{other}"),
    };
    let links = ["scalling=none", "learning-rate=1", "x=log(sise)", "y=Price", "qqqqqq=1"];
    assert_eq!(links.map(nearest), ["scaling", "rate", "size", "price", ""]);
}

#[test]
fn a_model_that_cannot_be_built_says_why() {
    assert_eq!(refusal("x="), Fault::NoTerms);
    assert_eq!(refusal("start=1,2,3"), Fault::StartLength { expected: 2, found: 3 });
    assert_eq!(refusal("start=1e300,0"), Fault::StartTooFar);
    assert_eq!(refusal("model=sine&x=size,age"), Fault::SineTerms { found: 2 });
    assert_eq!(refusal("data=own"), Fault::NoOwnTable);
    assert_eq!(Patch::from_link("v=2").err(), Some(Fault::NewerLink { version: "2".to_owned() }));
}

#[test]
fn a_refused_change_leaves_the_lab_as_it_was() {
    let mut lab = Lab::default();
    let before = change(&mut lab, "scaling=standard&rate=0.3");
    // Some are refused at once, and some only after a pass over the rows.
    let tables = [None, None, None, Some("x,y\n1e200,1\n"), Some("x,y\n?,1\n1,?\n")];
    for (text, link) in tables.into_iter().zip(["steps=5&rate=0", "data=line&x=no", "start=1e300,0", "", ""])
    {
        assert!(lab.run_on(text.map(table), &patch(link)).is_err(), "{link}");
        assert!(std::rc::Rc::ptr_eq(lab.trial().unwrap(), &before));
        assert_eq!(lab.run(&patch("data=own")).err(), Some(Fault::NoOwnTable));
        assert_eq!(lab.scenario(), &before.scenario);
    }
    assert_eq!(change(&mut lab, "").run.thetas, before.run.thetas);
}

#[test]
fn new_data_resets_what_belongs_to_the_data_and_keeps_the_rest() {
    let own = "x=age&y=size&model=sine&start=1,2&playhead=3&loss=mse";
    assert_eq!(after(&[own, "data=penguins"]), after(&["data=penguins&loss=mse"]));
    assert_eq!(after(&[own, "data=houses"]), after(&[own]));
    let kept = after(&[own, "start=4,5&playhead=7&data=line"]);
    assert_eq!((kept.start, kept.playhead), (Some(vec![4.0, 5.0]), Some(7)));
}

#[test]
fn loading_a_table_resets_them_even_after_another_table() {
    let mut lab = Lab::default();
    lab.run_on(Some(table(SMALL)), &patch("x=b&y=a&start=1,2&playhead=3")).unwrap();
    let next = &lab.run_on(Some(table(EXACT)), &patch("")).unwrap().scenario;
    assert_eq!((&*next.x[0], &*next.y, &next.start, next.playhead), ("x", "y", &None, None));
}

#[test]
fn new_terms_or_a_new_intercept_reset_the_start_unless_the_same_change_sets_it() {
    let start = |link| after(&["start=1,2", link]).start;
    assert_eq!(["x=age", "x=size,age", "intercept=false"].map(start), [None, None, None]);
    for link in ["x=size", "intercept=true", "scaling=whiten", "start=1,2&x=age"] {
        assert_eq!(start(link), Some(vec![1.0, 2.0]), "{link}");
    }
}

#[test]
fn a_lab_that_reuses_earlier_work_gives_the_run_of_a_fresh_one() {
    let mut lab = Lab::default();
    let links = "batch=8 scaling=standard intercept=false x=size,age y=bedrooms against=rows batch=all loss=rmse \
                 data=line batch=4 dataseed=2 noise=3 model=sine start=1,1 scaling=range rows=7 seed=5";
    for link in links.split(' ') {
        let reused = change(&mut lab, link);
        assert_eq!(reused.run.thetas, run(&reused.scenario.link()).run.thetas, "{link}");
    }
}

#[test]
fn each_limit_admits_its_most_and_refuses_one_more() {
    let terms = |count| format!("x={}", join(vec!["x"; count]));
    let pairs = [
        (Limit::Terms, terms(64), terms(65)),
        (Limit::Power, "x=x^12".to_owned(), "x=x^13".to_owned()),
        (Limit::Cells, terms(32) + "&rows=500000", terms(32) + "&rows=500001"),
        (Limit::History, terms(31) + "&steps=500000", terms(31) + "&steps=500001"),
    ];
    // Limits are checked before any work is done.
    let begin = |link: &str| Lab::default().begin(None, &patch(&format!("data=line&{link}")));
    for (limit, most, more) in pairs {
        assert_eq!(begin(&most), Ok(()), "{limit:?}");
        assert!(
            matches!(begin(&more), Err(Fault::PastLimit { limit: found, .. }) if found == limit),
            "{limit:?}"
        );
    }
    assert_eq!(begin("rows=1000000&steps=1000000"), Ok(()));
    assert!(begin("rows=1000001").is_err());
}

#[test]
fn values_too_large_or_small_to_square_are_refused() {
    let fault = |cell: &str| try_on(&format!("x,y\n0,1\n{cell},2\n"), "").err();
    let refused = |large| Some(Fault::Magnitude { name: "x".to_owned(), large });
    assert_eq!(
        ["1e100", "-1.1e100", "1e-100", "9e-101"].map(fault),
        [None, refused(true), None, refused(false)]
    );
}

#[test]
fn a_list_with_a_gap_is_refused_rather_than_closed_up() {
    assert!(matches!(refusal("start=1,,2"), Fault::BadValue { key, .. } if key == "start"));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_link_restores_its_scenario(
        data in prop::sample::select(vec!["houses", "textbook", "line", "curve", "wave"]),
        (scaling, loss, optimizer, order) in (word::<Scaling>(), word::<Loss>(), word::<Optimizer>(), word::<Order>()),
        (rate, decay, momentum) in (magnitude(-300.0, 300.0), magnitude(-20.0, 12.0), 0.0..1.0),
        (seed, batch) in (any::<u32>(), 1..200),
        more in prop::sample::subsequence(vec![
            "start=zero", "playhead=end", "intercept=false", "panels=fit,numbers", "controls=none", "rate=auto",
            "notation=wb", "theme=dark", "autoplay", "lang=en", "plane=extremes", "exact=false",
        ], 0..6),
    ) {
        let scenario = run(&format!(
            "data={data}&scaling={scaling}&loss={loss}&optimizer={optimizer}&order={order}&rate={rate}&decay={decay}\
             &momentum={momentum}&seed={seed}&batch={batch}&steps=3&{}", more.join("&"),
        )).scenario.clone();
        prop_assert_eq!(&run(&format!("#{}", scenario.link())).scenario, &scenario);
    }

    #[test]
    fn a_link_restores_names_with_any_punctuation(
        names in prop::collection::vec(prop::collection::vec(
            prop::sample::select(vec!["a", "é", ",", "\"", "&", "=", "%2C", "+", "#", "a b"]), 1..5,
        ), 1..4),
    ) {
        let scenario = Scenario { x: names.iter().map(|parts| parts.concat()).collect(), ..Scenario::default() };
        let written = patch(&scenario.link()).0.into_iter().find(|(key, _)| key == "x").unwrap().1.unwrap();
        prop_assert_eq!(written.items().iter().map(Value::text).collect::<Vec<_>>(), scenario.x);
    }
}
