//! The lab's state over time. A change takes effect only once all of its work has succeeded.

use super::contest::Contest;
use super::shelf::Shelf;
use super::trial::Trial;
use crate::data::{DataSet, Table};
use crate::fault::Fault;
use crate::pace::{Pace, Progress, advance};
use crate::scenario::{Patch, Scenario};
use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;

/// What the user has asked for.
#[derive(Clone, Default)]
struct Wish {
    scenario: Scenario,
    /// The user's table, which stays at hand while a built-in set is shown.
    own: Option<Rc<Table>>,
}

struct Job {
    wish: Wish,
    pace: Rc<Pace>,
    work: Pin<Box<dyn Future<Output = Result<Trial, Fault>>>>,
}

#[derive(Default)]
pub struct Lab {
    shelf: Shelf,
    granted: Wish,
    trial: Option<Rc<Trial>>,
    job: Option<Job>,
}

impl Lab {
    /// Merges `patch`, and does all of its work.
    pub fn run(&mut self, patch: &Patch) -> Result<Rc<Trial>, Fault> {
        self.run_on(None, patch)
    }

    /// The same, on `table` if one is given.
    pub fn run_on(&mut self, table: Option<Table>, patch: &Patch) -> Result<Rc<Trial>, Fault> {
        self.begin(table, patch)?;
        loop {
            if let Some(result) = self.work() {
                return result;
            }
        }
    }

    /// Checks a change, and makes it the work in hand, merged with any change still under way.
    pub fn begin(&mut self, table: Option<Table>, patch: &Patch) -> Result<(), Fault> {
        let current = self.wish();
        let loaded = table.is_some();
        let own = table.map(Rc::new).or_else(|| current.own.clone());
        let data =
            if loaded && !patch.gives("data") { DataSet::Own } else { patch.data(current.scenario.data)? };
        let new_data =
            loaded || data != current.scenario.data || (self.trial.is_none() && self.job.is_none());
        let defaults = Scenario::for_data(data, own.as_deref())?;
        let mut scenario = current.scenario.merge(patch, &defaults, new_data)?;
        let rivals = scenario.rivals(&defaults)?;
        let source = self.shelf.source(&scenario, own.as_ref())?;
        let pace = Rc::new(Pace::default());
        let work = Box::pin(
            Contest::check(scenario.clone(), rivals, source)?.fulfil(self.trial.clone(), Rc::clone(&pace)),
        );
        self.job = Some(Job { wish: Wish { scenario, own }, pace, work });
        Ok(())
    }

    /// Does about a millisecond of the work in hand, and gives its result once there is one.
    pub fn work(&mut self) -> Option<Result<Rc<Trial>, Fault>> {
        let Poll::Ready(result) = advance(self.job.as_mut()?.work.as_mut()) else { return None };
        let wish = self.job.take()?.wish;
        let result = result.map(Rc::new);
        if let Ok(trial) = &result {
            (self.granted, self.trial) = (wish, Some(Rc::clone(trial)));
        }
        Some(result)
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    pub fn progress(&self) -> Option<Progress> {
        self.job.as_ref()?.pace.progress()
    }

    /// Hands over a built-in table that loads on use, as plain CSV.
    pub fn provide(&mut self, data: DataSet, text: &str) -> Result<(), Fault> {
        self.shelf.put(data, text).map(drop)
    }

    /// The last completed run.
    pub fn trial(&self) -> Option<&Rc<Trial>> {
        self.trial.as_ref()
    }

    /// The settings of the last completed run, with the playhead where it now stands.
    pub fn scenario(&self) -> &Scenario {
        &self.granted.scenario
    }

    /// The step at the playhead.
    pub fn step(&self) -> usize {
        self.granted.scenario.playhead.map_or(self.last(), |step| self.last().min(step as usize))
    }

    /// The last step of the longest run.
    pub fn last(&self) -> usize {
        self.trial.as_ref().map_or(0, |trial| trial.longest())
    }

    pub fn seek(&mut self, step: usize) {
        let step = step.min(self.last()) as u32;
        let before = self.granted.scenario.playhead.replace(step);
        // A change under way keeps the playhead moving, unless it has its own place for it.
        if let Some(job) = self.job.as_mut().filter(|job| job.wish.scenario.playhead == before) {
            job.wish.scenario.playhead = self.granted.scenario.playhead;
        }
    }

    fn wish(&self) -> &Wish {
        self.job.as_ref().map_or(&self.granted, |job| &job.wish)
    }
}
