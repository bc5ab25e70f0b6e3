//! Why a change was refused. The wording lives with each language; this is the cause and its facts.

use crate::limits::Limit;
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Fault {
    UnknownKey {
        key: String,
        nearest: Option<String>,
    },
    BadValue {
        key: String,
        value: String,
        expected: Expected,
    },
    UnknownColumn {
        key: String,
        name: String,
        nearest: Option<String>,
    },
    /// A column of text stands where a number is needed; `example` is a term that would work.
    NotNumeric {
        key: String,
        name: String,
        example: Option<String>,
    },
    UnknownLevel {
        column: String,
        level: String,
        levels: Vec<String>,
    },
    /// A compared run may not differ in this.
    SharedSetting {
        key: String,
    },
    /// The fault lies in a compared run, counted from 1.
    InRun {
        run: usize,
        fault: Box<Fault>,
    },
    NoTerms,
    SineTerms {
        found: usize,
    },
    StartLength {
        expected: usize,
        found: usize,
    },
    StartTooFar,
    /// No row has all the values in use; `name` is the column or term that lacks most.
    NoUsableRows {
        name: String,
        undefined: bool,
    },
    Magnitude {
        name: String,
        large: bool,
    },
    PastLimit {
        limit: Limit,
        most: u32,
        found: f64,
    },
    /// A built-in table that loads on use has not been given to the lab yet.
    NeedsTable {
        name: String,
    },
    NoOwnTable,
    TooFewNumbers,
    DamagedTable,
    NewerLink {
        version: String,
    },
    MissingValue {
        name: String,
    },
}

/// What a setting accepts.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Expected {
    pub form: Form,
    /// Words that are accepted as well.
    pub words: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Form {
    Word,
    Words,
    Whole { least: u32, most: u32 },
    Between { least: f64, most: f64 },
    Positive,
    Fraction,
    Numbers,
    Pair,
    Name,
    Names,
    Runs,
}

impl Fault {
    pub fn in_run(self, index: usize) -> Self {
        Self::InRun { run: index + 1, fault: Box::new(self) }
    }
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        std::fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for Fault {}
