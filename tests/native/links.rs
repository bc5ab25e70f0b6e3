//! A stored link is a promise: version-1 links keep the numbers that tests/cases/links.py works out for them.

use crate::common::*;
use descent_lab::Patch;

#[test]
fn stored_links_keep_their_numbers() {
    // One lab opens them all, so that nothing may carry over from one link to the next.
    let mut lab = stocked_lab();
    for case in cases(include_str!("../cases/links.json")) {
        let link = case["link"].as_str().unwrap();
        let trial = lab.run(&Patch::from_link(link).unwrap().alone()).unwrap();
        let reports: Vec<_> = trial.runs().map(end).collect();
        assert_matches(&serde_json::to_value(reports).unwrap(), &case["runs"], link);
    }
}
