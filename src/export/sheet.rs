//! CSV files, written a block at a time.

use super::inputs::Inputs;
use crate::Trial;
use crate::scenario::Value;
use std::rc::Rc;

/// About a millisecond of work.
const BLOCK_BYTES: usize = 64 * 1024;

/// Adds one row's cells to a list. `None` is an empty cell.
type Filler = dyn Fn(usize, &mut Vec<Option<f64>>);

/// A table of numbers at full precision. It yields its text in blocks.
pub struct Sheet {
    header: Option<String>,
    fill: Box<Filler>,
    rows: usize,
    written: usize,
}

impl Sheet {
    /// A row for each step: the step, and then for each run its rows touched, loss, θ and coefficients.
    /// Runs stand side by side, so that the longest still fits a spreadsheet.
    pub fn of_runs(trial: Rc<Trial>, headings: &[String]) -> Self {
        let rows = trial.longest() + 1;
        let fill = move |step: usize, cells: &mut Vec<Option<f64>>| {
            cells.push(Some(step as f64));
            for trial in trial.runs() {
                let Trial { run, problem, .. } = trial;
                if step > run.last() {
                    cells.resize(cells.len() + 2 + 2 * problem.parameters(), None);
                    continue;
                }
                let theta = run.theta(step);
                let numbers = [run.touched(step, problem.count()), trial.loss(step)];
                let coefficients = problem.coefficients(theta);
                cells.extend(
                    numbers.iter().chain(theta).chain(&coefficients).copied().map(crate::model::finite),
                );
            }
        };
        Self { header: Some(header(headings)), fill: Box::new(fill), rows, written: 0 }
    }

    /// The data that the runs' program reads.
    pub fn of_data(trial: &Trial) -> Self {
        let inputs = Inputs::of(trial);
        let (header, rows) = (header(&inputs.names), inputs.rows.len());
        let fill = move |row: usize, cells: &mut Vec<Option<f64>>| {
            cells.extend((0..inputs.names.len()).map(|column| Some(inputs.cell(row, column))));
        };
        Self { header: Some(header), fill: Box::new(fill), rows, written: 0 }
    }

    /// The share that has been written.
    pub fn progress(&self) -> f64 {
        self.written as f64 / self.rows.max(1) as f64
    }
}

impl Iterator for Sheet {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let (mut block, mut cells) = (self.header.take().unwrap_or_default(), Vec::new());
        while self.written < self.rows && block.len() < BLOCK_BYTES {
            (self.fill)(self.written, &mut cells);
            for cell in cells.drain(..) {
                block.extend(cell.map(|number| Value::Number(number).text()));
                block.push(',');
            }
            block.pop();
            block.push_str("\r\n");
            self.written += 1;
        }
        (!block.is_empty()).then_some(block)
    }
}

/// One line, after the byte-order mark by which Excel knows UTF-8.
fn header(names: &[String]) -> String {
    let cell = |name: &String| {
        let name = name.replace(char::is_control, " ");
        // A spreadsheet would take these for the start of a formula, quoted or not.
        let guard = if name.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        format!("\"{guard}{}\"", name.replace('"', "\"\""))
    };
    format!("\u{feff}{}\r\n", names.iter().map(cell).collect::<Vec<_>>().join(","))
}
