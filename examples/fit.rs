//! Reads a table as the page does, and prints its fit.
//!
//! ```text
//! cargo run --example fit -- data/houses.csv 'y=price&x=size&scaling=standard'
//! ```

use descent_lab::data::read::{Choices, read};
use descent_lab::keyword::Keyword;
use descent_lab::{Lab, Patch};
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let path = arguments.next().ok_or("usage: fit FILE [SETTINGS, as in a link] [SHEET]")?;
    let settings = Patch::from_link(&arguments.next().unwrap_or_default())?;
    let choices = Choices { sheet: arguments.next(), ..Choices::default() };

    let reading = read(&std::fs::read(path)?, &choices)?;
    for column in &reading.preview.columns {
        eprintln!("{}: {}, {} missing", column.name, column.kind.name(), column.missing);
        column.ambiguous.iter().for_each(|ambiguity| eprintln!("  {ambiguity:?}"));
    }
    reading.preview.notes.iter().for_each(|note| eprintln!("{note:?}"));

    let mut lab = Lab::default();
    let report = lab.run_on(Some(reading.table), &settings)?.report(usize::MAX);
    println!("{} from {} rows ({} left out)", lab.scenario().y, report.rows, report.skipped_rows);
    println!("descent: {:?} after {} steps", report.verdict, report.step);
    let lead = lab.scenario().has_lead().then_some("(constant)");
    let terms = lead.into_iter().chain(report.terms.iter().map(String::as_str));
    let shown = |value: &Option<f64>| value.map_or("-".to_owned(), |value| format!("{value:.11e}"));
    println!("{:>20} {:>20}", "best fit", "descent");
    for ((term, best), reached) in terms.zip(&report.best.coefficients).zip(&report.coefficients) {
        println!("{:>20} {:>20}  {term}", shown(best), shown(reached));
    }
    Ok(())
}
