//! The tests that run in wasm, and their shared helpers.

mod boundary;
mod gestures;

use js_sys::{Array, JSON, Reflect};
use mazelab_wasm_puzzle::Puzzle;
use mazelab_wasm_tools::reading::Reading;
use mazelab_wasm_tools::writing::json_file;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

pub fn parse(text: &str) -> Puzzle {
    Reading::of_text(text.into(), JsValue::UNDEFINED, JsValue::UNDEFINED).unwrap().into_puzzles().remove(0)
}

/// Returns the contents of the puzzle's `json` file, as an object.
pub fn document(puzzle: &Puzzle) -> JsValue {
    json_file(vec![puzzle.copy()], Array::new().into()).unwrap()
}

/// Parses JSON into an argument, as JavaScript would pass it.
pub fn js<T: Tsify>(json: &str) -> Ts<T> {
    Ts::new_unchecked(JSON::parse(json).unwrap())
}

pub fn field(value: impl Into<JsValue>, path: &str) -> JsValue {
    path.split('.').fold(value.into(), |value, name| Reflect::get(&value, &name.into()).unwrap())
}
