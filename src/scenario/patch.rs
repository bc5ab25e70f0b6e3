//! Changing some settings, and resetting those that depend on them.

use super::compare::Variation;
use super::settings::{KEYS, Scenario, unknown};
use super::value::Value;
use crate::data::{DataSet, Table, guess};
use crate::fault::Fault;
use crate::model::Model;

/// The settings that belong to a data set, and so return to its own when it changes.
const OF_DATA: &[&str] = &[
    "rows",
    "noise",
    "dataseed",
    "correlation",
    "ratio",
    "y",
    "x",
    "model",
    "start",
    "playhead",
    "plane",
    "along",
];

/// Settings to merge into a scenario. `None` returns one to its default.
#[derive(Clone, Debug, Default)]
pub struct Patch(pub Vec<(String, Option<Value>)>);

impl Patch {
    pub fn with(mut self, key: &str, value: Value) -> Self {
        self.0.push((key.to_owned(), Some(value)));
        self
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|(own, _)| own == key)
    }

    /// The same settings, with every other one returned to its default.
    pub fn alone(self) -> Self {
        let others = KEYS.iter().filter(|key| !self.has(key)).map(|key| ((*key).to_owned(), None));
        Self(others.chain(self.0.iter().cloned()).collect())
    }

    /// The data set that results from this patch, when `current` is in use.
    pub fn data(&self, current: DataSet) -> Result<DataSet, Fault> {
        let mut scenario = Scenario { data: current, ..Scenario::default() };
        self.write(&mut scenario, &Scenario::default(), &|key| key == "data")?;
        Ok(scenario.data)
    }

    fn write(
        &self,
        scenario: &mut Scenario,
        defaults: &Scenario,
        wanted: &dyn Fn(&str) -> bool,
    ) -> Result<(), Fault> {
        for (key, value) in self.0.iter().filter(|(key, _)| wanted(key)) {
            let value = value.clone().or_else(|| defaults.get(key)).ok_or_else(|| unknown(key))?;
            scenario.set(key, &value)?;
        }
        Ok(())
    }

    pub fn gives(&self, key: &str) -> bool {
        self.0.iter().any(|(own, value)| own == key && value.is_some())
    }
}

impl Scenario {
    /// The defaults with this data set. `own` is the user's table, if there is one.
    pub fn for_data(data: DataSet, own: Option<&Table>) -> Result<Self, Fault> {
        let mut scenario = Self { data, ..Self::default() };
        Patch::from_link(data.preset())?.write(&mut scenario, &Self::default(), &|_| true)?;
        if data == DataSet::Own {
            let (y, x) = guess(own.ok_or(Fault::NoOwnTable)?)?;
            (scenario.y, scenario.x) = (y, vec![x]);
        }
        Ok(scenario)
    }

    /// This scenario after `patch`, whose order does not matter. `defaults` are those of the data
    /// set that results, and `new_data` says that its table is not the one in use.
    pub fn merge(&self, patch: &Patch, defaults: &Self, new_data: bool) -> Result<Self, Fault> {
        let mut next = self.clone();
        if new_data {
            let resets = Patch(OF_DATA.iter().map(|key| ((*key).to_owned(), None)).collect());
            resets.write(&mut next, defaults, &|_| true)?;
        }
        let before = next.clone();
        patch.write(&mut next, defaults, &|key| key != "data")?;
        next.data = defaults.data;

        let same_parameters =
            |a: &Self, b: &Self| a.x == b.x && a.model == b.model && a.has_lead() == b.has_lead();
        let changed = !same_parameters(&next, &before);
        // A data set's own start suits only its own model.
        if !patch.gives("start")
            && (changed
                || next.start == defaults.start && (new_data || next.y != before.y)
                || patch.has("start"))
        {
            let own = same_parameters(&next, defaults) && next.y == defaults.y;
            next.start = defaults.start.clone().filter(|_| own);
        }
        if (new_data || next.y != before.y) && !patch.has("compare") {
            next.compare.iter_mut().for_each(Variation::loosen);
        }
        if changed && !patch.has("plane") {
            next.plane = defaults.plane;
        }
        if changed && !patch.has("along") {
            next.along = None;
        }
        Ok(next)
    }

    /// The first parameter belongs to no term: it is the intercept, or the sine's amplitude.
    pub fn has_lead(&self) -> bool {
        self.intercept || self.model == Model::Sine
    }

    pub fn offers(&self, control: &str) -> bool {
        self.controls.contains(&control)
    }
}
