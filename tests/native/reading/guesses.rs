//! The first model for a table.

use super::reading;
use descent_lab::data::guess;

/// The target and the feature, for 40 rows whose cells are functions of the row's index.
fn guessed(names: &str, columns: &[fn(usize) -> String]) -> String {
    let row = |index| columns.iter().map(|cell| cell(index)).collect::<Vec<_>>().join(",") + "\n";
    let (y, x) = guess(&reading(format!("{names}\n{}", (0..40).map(row).collect::<String>())).table).unwrap();
    format!("{y} from {x}")
}

const INDEX: fn(usize) -> String = |row| row.to_string();
const SIGNAL: fn(usize) -> String = |row| (row + row * 7 % 5).to_string();
const ECHO: fn(usize) -> String = |row| (3 * row + row % 7 * 4).to_string();
const NOISE: fn(usize) -> String = |row| (row * 17 % 11).to_string();
const CODE: fn(usize) -> String = |row| (row % 3).to_string();
const CONSTANT: fn(usize) -> String = |_| "1".into();
const SPARSE: fn(usize) -> String = |row| if row % 5 == 0 { ECHO(row) } else { String::new() };

#[test]
fn the_last_measurement_is_predicted_from_the_one_that_predicts_it_best() {
    assert_eq!(guessed("a,b,c,d", &[NOISE, SIGNAL, NOISE, ECHO]), "d from b");
    assert_eq!(guessed("a,b,origin,one,rare", &[SIGNAL, ECHO, CODE, CONSTANT, SPARSE]), "b from a");
}

#[test]
fn a_column_named_like_a_target_is_one() {
    assert_eq!(guessed("Sale price,a,b", &[ECHO, SIGNAL, NOISE]), "Sale price from a");
    assert_eq!(guessed("y,x", &[ECHO, SIGNAL]), "y from x");
}

#[test]
fn an_index_an_id_or_a_column_with_little_in_it_is_a_last_resort() {
    assert_eq!(guessed(",a,b", &[INDEX, NOISE, ECHO]), "b from a");
    assert_eq!(
        guessed("rare,one,a,b,HouseId,user_id", &[SPARSE, CONSTANT, NOISE, ECHO, SIGNAL, SIGNAL]),
        "b from a"
    );
    assert_eq!(guessed("id,day,b", &[INDEX, INDEX, ECHO]), "b from day");
    assert_eq!(guessed("a,b", &[INDEX, ECHO]), "b from a");
}
