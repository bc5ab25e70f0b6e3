//! Further runs on the same data, each given by the settings in which it differs.

use super::codec::{Codec, expect};
use super::patch::Patch;
use super::settings::{Scenario, unknown};
use super::value::Value;
use crate::fault::{Expected, Fault, Form};
use crate::limits::Limit;

/// The settings that shape a run on given data.
pub const OF_RUN: &[&str] = &[
    "x",
    "model",
    "intercept",
    "start",
    "scaling",
    "loss",
    "optimizer",
    "momentum",
    "rate",
    "decay",
    "batch",
    "order",
    "seed",
    "steps",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Variation(pub Vec<(String, Value)>);

impl Variation {
    /// It has the main run's parameters, and moves with its start.
    pub fn follows_start(&self) -> bool {
        !self.0.iter().any(|(key, _)| OF_RUN[..4].contains(&key.as_str()))
    }

    /// Drops the settings that mean something only for one target of one table.
    pub(super) fn loosen(&mut self) {
        self.0.retain(|(key, _)| !matches!(key.as_str(), "x" | "model" | "start"));
    }
}

pub(super) struct Variations;

impl Codec<Vec<Variation>> for Variations {
    fn read(&self, value: &Value) -> Option<Vec<Variation>> {
        let typed = |run: &str| {
            // A plus is a sign here, as in 1e+3, and never a space.
            let run = run.replace('+', "%2B");
            let pairs = form_urlencoded::parse(run.as_bytes());
            Variation(pairs.map(|(key, value)| (key.trim().to_owned(), value.trim().into())).collect())
        };
        let given = |run: &Value| match run {
            Value::Settings(settings) => Some(Variation(settings.clone())),
            Value::Text(run) => Some(typed(run)),
            _ => None,
        };
        match value {
            Value::Text(text) => Some(
                text.split(';')
                    .map(str::trim)
                    .filter(|run| !matches!(*run, "" | "none"))
                    .map(typed)
                    .collect(),
            ),
            runs => runs.items().iter().map(given).collect(),
        }
    }
    fn write(&self, runs: &Vec<Variation>) -> Value {
        Value::List(runs.iter().map(|run| Value::Settings(run.0.clone())).collect())
    }
    fn expected(&self) -> Expected {
        expect(Form::Runs, &["none"])
    }
}

impl Scenario {
    /// The scenario of each compared run. It also puts their values into the form that the settings have.
    pub fn rivals(&mut self, defaults: &Self) -> Result<Vec<Self>, Fault> {
        Limit::Runs.check(self.compare.len())?;
        let base = Self { compare: Vec::new(), ..self.clone() };
        let rival = |(index, variation): (usize, &mut Variation)| {
            let mut patch = Patch::default();
            for (key, value) in &variation.0 {
                if !OF_RUN.contains(&key.as_str()) {
                    let shared = base.get(key).map(|_| Fault::SharedSetting { key: key.clone() });
                    return Err(shared.unwrap_or_else(|| unknown(key)).in_run(index));
                }
                patch = patch.with(key, value.clone());
            }
            let rival = base.merge(&patch, defaults, false).map_err(|fault| fault.in_run(index))?;
            for (key, value) in &mut variation.0 {
                *value = rival.get(key).unwrap_or(Value::Flag(false));
            }
            Ok(rival)
        };
        self.compare.iter_mut().enumerate().map(rival).collect()
    }
}
