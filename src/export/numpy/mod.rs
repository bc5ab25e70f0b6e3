//! A short NumPy program that repeats some runs, with only the parts that they use.

mod descent;
mod features;
mod model;

use super::inputs::Inputs;
use super::python::{comment, list, number, string};
use crate::Trial;
use crate::model::Model;
use crate::scenario::Notation;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A table with more cells than this is read from a file.
const MOST_INLINE: usize = 800;

/// The program's comments, in the user's language.
#[derive(Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Remarks {
    pub about: String,
    pub data: String,
    pub data_file: String,
    pub skipped: String,
    pub terms: String,
    pub scaling: String,
    pub uncentred: String,
    pub whitening: String,
    pub ones: String,
    pub model: String,
    pub own_units: String,
    pub random: String,
    pub batches: String,
    pub start: String,
    pub scaled_start: String,
    pub descent: String,
    pub overflow: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Program {
    pub text: String,
    /// It needs [`Sheet::of_data`](super::Sheet::of_data) beside it.
    pub reads_file: bool,
}

/// `labels` name the runs if there are several, and `file` is where a large table will be.
/// Each run prints its last step, and the one at `playhead`.
pub fn program(main: &Trial, labels: &[String], playhead: usize, file: &str, remarks: &Remarks) -> Program {
    let inputs = Inputs::of(main);
    let reads_file = inputs.rows.len() * inputs.names.len() > MOST_INLINE;
    let mut sections = vec![
        comment(&remarks.about) + "import numpy as np\n",
        data(&inputs, reads_file.then_some(file), remarks),
    ];
    // A later run restates only what differs from the one before.
    let mut in_force: [String; 6] = Default::default();
    for (index, trial) in main.runs().enumerate() {
        let writer = Writer { trial, inputs: &inputs, remarks };
        let features = [writer.terms(), writer.scaling()].join("\n");
        let parts =
            [features, writer.model(), writer.loss(), writer.show(), writer.random(), writer.batches()];
        if let Some(label) = labels.get(index).filter(|_| !main.rivals.is_empty()) {
            sections.push(format!("# {}\nprint({})\n", "-".repeat(86), string(label)));
        }
        for (part, known) in parts.into_iter().zip(&mut in_force) {
            if !part.is_empty() && part != *known {
                sections.push(part.trim_end().to_owned() + "\n");
                *known = part;
            }
        }
        sections.extend([writer.start(), writer.descent(playhead)]);
    }
    Program { text: sections.join("\n"), reads_file }
}

fn data(inputs: &Inputs, file: Option<&str>, remarks: &Remarks) -> String {
    let about = if file.is_some() { &remarks.data_file } else { &remarks.data };
    let skipped = if inputs.skips_rows() { &remarks.skipped } else { "" };
    let about = comment(&format!("{about} {skipped}"));
    if let Some(file) = file {
        return format!(
            "{about}table = np.loadtxt({}, delimiter=\",\", skiprows=1, ndmin=2, encoding=\"utf-8\")\n\
             data = dict(zip({}, table.T))\n",
            string(file),
            list(inputs.names.iter().map(|name| string(name)), ""),
        );
    }
    let entry = |(column, name): (usize, &String)| {
        let cells = (0..inputs.rows.len()).map(|row| number(inputs.cell(row, column)));
        format!("    {}: np.array({}),\n", string(name), list(cells, "    "))
    };
    format!("{about}data = {{\n{}}}\n", inputs.names.iter().enumerate().map(entry).collect::<String>())
}

/// Writes the sections of one run.
struct Writer<'a> {
    trial: &'a Trial,
    inputs: &'a Inputs,
    remarks: &'a Remarks,
}

/// How a program holds its parameters.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// One vector of this name, whose first entry goes with a column of ones if there is an intercept.
    Vector(&'static str),
    /// The intercept `b`, and the weights `w`.
    BiasAndWeights,
    Sine,
}

impl Writer<'_> {
    fn form(&self) -> Form {
        let scenario = &self.trial.scenario;
        match scenario.notation {
            _ if scenario.model == Model::Sine => Form::Sine,
            Notation::Theta => Form::Vector("theta"),
            Notation::Beta => Form::Vector("beta"),
            Notation::Wb if scenario.intercept => Form::BiasAndWeights,
            Notation::Wb => Form::Vector("w"),
        }
    }

    fn variables(&self) -> Vec<&'static str> {
        match self.form() {
            Form::Vector(name) => vec![name],
            Form::BiasAndWeights => vec!["b", "w"],
            Form::Sine => vec!["a", "b"],
        }
    }

    fn arguments(&self) -> String {
        self.variables().join(", ")
    }

    /// The name of the number of rows.
    fn count(&self) -> &'static str {
        if self.trial.scenario.notation == Notation::Beta { "n" } else { "m" }
    }

    /// The model is linear, and has an intercept.
    fn centred(&self) -> bool {
        self.trial.scenario.intercept && self.form() != Form::Sine
    }
}
