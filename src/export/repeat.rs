//! Settings that make the same runs in a lab that has only a copy of the table.

use crate::data::{DataSet, Table};
use crate::scenario::{OF_RUN, Value};
use crate::{Fault, Patch, Scenario};

/// `settings` must state a whole scenario. A compared run can take its start from a built-in set's
/// own, of which a copy knows nothing, so here each one is spelled out.
pub fn portable(settings: Patch, table: &Table) -> Result<Patch, Fault> {
    let defaults = Scenario::for_data(settings.data(DataSet::Own)?, Some(table))?;
    let rivals = defaults.merge(&settings, &defaults, false)?.rivals(&defaults)?;
    let spelled = |rival: &Scenario| {
        Value::Settings(OF_RUN.iter().filter_map(|&key| Some((key.to_owned(), rival.get(key)?))).collect())
    };
    Ok(settings.with("data", "own".into()).with("compare", Value::List(rivals.iter().map(spelled).collect())))
}
