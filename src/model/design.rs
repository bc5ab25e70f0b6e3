//! The terms and target in use, the rows that have them all, and their statistics.

use super::summary::{Summary, Tally};
use super::term::Term;
use crate::data::Table;
use crate::fault::Fault;
use crate::limits::MAGNITUDE;
use crate::pace::{Pace, Stage, blocks};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

pub struct Design {
    pub table: Rc<Table>,
    pub terms: Vec<Term>,
    pub target: Term,
    /// The table's rows that are in use.
    pub rows: Vec<u32>,
    pub summaries: Vec<Summary>,
    pub y: Summary,
    pub skips: Vec<Skip>,
}

/// Rows left out for one reason. A row counts under the first reason that it has.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Skip {
    /// The column that lacks a value, or the term that is undefined.
    pub name: String,
    /// The cell is there, but the term has no value for it: the log of a negative number, say.
    pub undefined: bool,
    pub count: usize,
    /// The first few such rows, counted from 1.
    pub rows: Vec<u32>,
}

impl Design {
    pub async fn survey(
        table: Rc<Table>,
        terms: Vec<Term>,
        target: Term,
        pace: &Pace,
    ) -> Result<Self, Fault> {
        let all: Vec<&Term> = terms.iter().chain([&target]).collect();
        let (mut rows, mut skips) = (Vec::with_capacity(table.rows), Vec::new());
        let mut tallies = vec![Tally::EMPTY; all.len()];
        for block in blocks(table.rows, 20 * all.len()) {
            pace.rest(Stage::Surveying, block.start, table.rows).await;
            let mut kept: Vec<u32> = (block.start as u32..block.end as u32).collect();
            let mut values = vec![0.0; kept.len()];
            for term in &all {
                term.fill(&table, &kept, &mut values);
                if values.iter().any(|value| value.is_nan()) {
                    let mut values = values.iter();
                    kept.retain(|&row| {
                        let usable = values.next().is_some_and(|value| !value.is_nan());
                        if !usable {
                            note_skip(&mut skips, &table, term, row);
                        }
                        usable
                    });
                }
                values.truncate(kept.len());
            }
            for (term, tally) in all.iter().zip(&mut tallies).filter(|_| !kept.is_empty()) {
                term.fill(&table, &kept, &mut values);
                tally.add(&values);
            }
            rows.append(&mut kept);
        }
        if rows.is_empty() {
            let worst = skips.into_iter().max_by_key(|skip| skip.count);
            let (name, undefined) = worst.map_or((target.name, false), |skip| (skip.name, skip.undefined));
            return Err(Fault::NoUsableRows { name, undefined });
        }
        let summaries = all.iter().zip(&tallies).map(|(term, tally)| within_range(term, tally.summary()));
        let mut summaries = summaries.collect::<Result<Vec<_>, _>>()?;
        let y = summaries.remove(terms.len());
        Ok(Self { table, terms, target, rows, summaries, y, skips })
    }

    /// The columns that the terms are made of, in order of first use.
    pub fn features(&self) -> Vec<usize> {
        let mut columns = Vec::new();
        for factor in self.terms.iter().flat_map(|term| &term.factors) {
            if !columns.contains(&factor.column) {
                columns.push(factor.column);
            }
        }
        columns
    }

    /// A term's value in one of the rows in use.
    pub fn value(&self, term: &Term, row: usize) -> f64 {
        term.value(&|column| self.table.columns[column].cell(self.rows[row] as usize))
    }

    /// The size against which a loss counts as small: y's variance, else its mean square, else 1.
    pub fn yardstick(&self) -> f64 {
        let sizes = [self.y.deviation, self.y.root_mean_square()];
        sizes.into_iter().find(|&size| size > 0.0).map_or(1.0, |size| size * size)
    }
}

fn within_range(term: &Term, summary: Summary) -> Result<Summary, Fault> {
    let largest = summary.largest();
    if largest > MAGNITUDE || (largest > 0.0 && largest < 1.0 / MAGNITUDE) {
        return Err(Fault::Magnitude { name: term.name.clone(), large: largest > 1.0 });
    }
    Ok(summary)
}

fn note_skip(skips: &mut Vec<Skip>, table: &Table, term: &Term, row: u32) {
    let mut columns = term.factors.iter().map(|factor| &table.columns[factor.column]);
    let lacking = columns.find(|column| column.cell(row as usize).is_nan());
    let (name, undefined) = lacking.map_or((&term.name, true), |column| (&column.name, false));
    let at = skips.iter().position(|skip| skip.name == *name).unwrap_or_else(|| {
        skips.push(Skip { name: name.clone(), undefined, count: 0, rows: Vec::new() });
        skips.len() - 1
    });
    skips[at].count += 1;
    if skips[at].rows.len() < 8 {
        skips[at].rows.push(row + 1);
    }
}
