//! JavaScript values in and out.

use descent_lab::scenario::Value;
use descent_lab::{Fault, Patch};
use js_sys::{Array, Object};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const SCENARIO: &str = descent_lab::scenario::TYPESCRIPT;

pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

/// A fault is thrown as a plain object, which tells it from a trap.
pub fn thrown(fault: Fault) -> JsValue {
    to_js(&fault)
}

fn value(js: &JsValue, nested: bool) -> Value {
    if let Some(list) = js.dyn_ref::<Array>().filter(|_| !nested) {
        return Value::List(list.iter().map(|item| value(&item, true)).collect());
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
    let entries = Object::entries(settings);
    let pairs = entries
        .iter()
        .map(|entry| entry.unchecked_into::<Array>())
        .filter(|pair| !pair.get(1).is_undefined());
    let setting = |pair: Array| {
        (
            pair.get(0).as_string().unwrap_or_default(),
            (!pair.get(1).is_null()).then(|| value(&pair.get(1), false)),
        )
    };
    Patch(pairs.map(setting).collect())
}
