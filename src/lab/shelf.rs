//! The tables that a lab has at hand.

use crate::data::{DataSet, Origin, Recipe, Table};
use crate::fault::Fault;
use crate::keyword::Keyword;
use crate::scenario::Scenario;
use std::rc::Rc;

#[derive(Clone)]
pub enum Source {
    Table(Rc<Table>),
    Recipe(Recipe),
}

impl Source {
    pub fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Table(a), Self::Table(b)) => Rc::ptr_eq(a, b),
            (Self::Recipe(a), Self::Recipe(b)) => a == b,
            _ => false,
        }
    }
}

#[derive(Default)]
pub struct Shelf(Vec<(DataSet, Rc<Table>)>);

impl Shelf {
    pub fn put(&mut self, data: DataSet, text: &str) -> Result<Rc<Table>, Fault> {
        let table = Rc::new(Table::from_plain(text)?);
        self.0.push((data, Rc::clone(&table)));
        Ok(table)
    }

    pub fn source(&mut self, scenario: &Scenario, own: Option<&Rc<Table>>) -> Result<Source, Fault> {
        let Scenario { data, rows, noise, dataseed, correlation, ratio, .. } = *scenario;
        let kept = self.0.iter().find(|(kept, _)| *kept == data).map(|(_, table)| Rc::clone(table));
        Ok(match (data.origin(), kept) {
            (_, Some(table)) => Source::Table(table),
            (Origin::Inline(text), None) => Source::Table(self.put(data, text)?),
            (Origin::OnUse, None) => return Err(Fault::NeedsTable { name: data.name().to_owned() }),
            (Origin::User, None) => Source::Table(Rc::clone(own.ok_or(Fault::NoOwnTable)?)),
            (Origin::Generated(generator), None) => Source::Recipe(Recipe {
                generator,
                rows: rows as usize,
                noise,
                seed: dataseed,
                correlation,
                ratio,
            }),
        })
    }
}
