//! JavaScript values in and out, for the shells in `src/bin`.

use crate::data::{Column, Table, Values};
use crate::plot::{Ink, Labels, Look, Palette};
use crate::scenario::Value;
use crate::{Fault, Patch};
use js_sys::{Array, Float64Array, Object, Reflect, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const SCENARIO: &str = crate::scenario::TYPESCRIPT;

#[wasm_bindgen(typescript_custom_section)]
const COLUMN: &str = "
/** A missing number is NaN. A label's code indexes `levels`, and 255 is missing. With neither, it is free text or dates. */
export interface ColumnData { name: string; numbers?: Float64Array; levels?: string[]; codes?: Uint8Array }
export interface TableData { rows: number; columns: ColumnData[] }";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "ColumnData")]
    pub type ColumnData;
    #[wasm_bindgen(method, getter)]
    fn name(this: &ColumnData) -> String;
    #[wasm_bindgen(method, getter)]
    fn numbers(this: &ColumnData) -> Option<Vec<f64>>;
    #[wasm_bindgen(method, getter)]
    fn levels(this: &ColumnData) -> Option<Vec<String>>;
    #[wasm_bindgen(method, getter)]
    fn codes(this: &ColumnData) -> Option<Vec<u8>>;
}

impl From<&ColumnData> for Column {
    fn from(data: &ColumnData) -> Self {
        let values = match (data.numbers(), data.levels().zip(data.codes())) {
            (Some(numbers), _) => Values::Numbers(numbers),
            (None, Some((levels, codes))) => Values::Labels { levels, codes },
            (None, None) => Values::Other,
        };
        Self { name: data.name(), values }
    }
}

/// The columns of a table that is being handed over.
#[derive(Default)]
pub struct Staged(Vec<Column>);

impl Staged {
    pub fn push(&mut self, column: &ColumnData) {
        self.0.push(column.into());
    }

    /// The columns as a table, if there are any.
    pub fn take(&mut self) -> Result<Option<Table>, JsValue> {
        let columns = std::mem::take(&mut self.0);
        (!columns.is_empty()).then(|| Table::new(columns)).transpose().map_err(thrown)
    }
}

#[derive(Serialize)]
struct Copied<'a> {
    name: &'a str,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    numbers: JsValue,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    levels: &'a [String],
    #[serde(with = "serde_wasm_bindgen::preserve")]
    codes: JsValue,
}

/// A copy of one of the table's columns as a `ColumnData`; `undefined` past the last.
/// Tables cross a column at a time, so that the page can rest in between.
pub fn column(table: &Table, index: usize) -> JsValue {
    let Some(column) = table.columns.get(index) else { return JsValue::UNDEFINED };
    let (numbers, codes) = match &column.values {
        Values::Numbers(numbers) => (Float64Array::from(&numbers[..]).into(), JsValue::UNDEFINED),
        Values::Labels { codes, .. } => (JsValue::UNDEFINED, Uint8Array::from(&codes[..]).into()),
        Values::Other => (JsValue::UNDEFINED, JsValue::UNDEFINED),
    };
    to_js(&Copied { name: &column.name, numbers, levels: column.levels(), codes })
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

/// A fault is thrown as a plain object, which tells it from a trap.
pub fn thrown(fault: Fault) -> JsValue {
    to_js(&fault)
}

/// A compared run's list lies at a depth of 2, and nothing lies deeper.
fn value(js: &JsValue, depth: usize) -> Value {
    if let Some(list) = js.dyn_ref::<Array>().filter(|_| depth <= 2) {
        return Value::List(list.iter().map(|item| value(&item, depth + 1)).collect());
    }
    if js.is_object() && depth <= 1 {
        let given = entries(js.unchecked_ref(), 2).into_iter().filter_map(|(key, value)| Some((key, value?)));
        return Value::Settings(given.collect());
    }
    let plain = js
        .as_bool()
        .map(Value::Flag)
        .or_else(|| js.as_f64().map(Value::Number))
        .or_else(|| js.as_string().map(Value::Text));
    plain.unwrap_or_else(|| Value::Text(format!("[{}]", js.js_typeof().as_string().unwrap_or_default())))
}

/// An object's entries. `null` stands for the default, and `undefined` for no entry at all.
pub fn patch(settings: &Object) -> Patch {
    Patch(entries(settings, 0))
}

fn entries(settings: &Object, depth: usize) -> Vec<(String, Option<Value>)> {
    let entries = Object::entries(settings);
    let pairs = entries
        .iter()
        .map(|entry| entry.unchecked_into::<Array>())
        .filter(|pair| !pair.get(1).is_undefined());
    let setting = |pair: Array| {
        (
            pair.get(0).as_string().unwrap_or_default(),
            (!pair.get(1).is_null()).then(|| value(&pair.get(1), depth)),
        )
    };
    pairs.map(setting).collect()
}

/// Read by hand, since deriving it would add 8 kB to the first load.
pub fn look(look: &JsValue) -> Look {
    let get = |object: &JsValue, key: &str| Reflect::get(object, &key.into()).unwrap_or_default();
    let (palette, labels) = (get(look, "palette"), get(look, "labels"));
    let number = |key| get(look, key).as_f64().unwrap_or(0.0);
    let as_ink = |value: JsValue| Ink(value.as_f64().unwrap_or(0.0) as u32);
    let as_word = |value: JsValue| value.as_string().unwrap_or_default();
    let (ink, word) = (|key| as_ink(get(&palette, key)), |key| as_word(get(&labels, key)));
    let list = |object, key| get(object, key).unchecked_into::<Array>();
    Look {
        width: number("width"),
        height: number("height"),
        em: number("em"),
        font: as_word(get(look, "font")),
        pane: number("pane") as usize,
        palette: Palette {
            paper: ink("paper"),
            ink: ink("ink"),
            muted: ink("muted"),
            grid: ink("grid"),
            accent: ink("accent"),
            data: ink("data"),
            bowl: ink("bowl"),
            batch: ink("batch"),
            rivals: list(&palette, "rivals").iter().map(as_ink).collect(),
        },
        labels: Labels {
            x: word("x"),
            y: word("y"),
            start: word("start"),
            best: word("best"),
            far: word("far"),
            outside: word("outside"),
            batch: word("batch"),
            full: word("full"),
            converged: word("converged"),
            downhill: word("downhill"),
            taken: word("taken"),
            yours: word("yours"),
            height: word("height"),
            runs: list(&labels, "runs").iter().map(as_word).collect(),
        },
    }
}
