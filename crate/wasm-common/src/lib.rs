//! Code that all wasm modules share, for passing questions, answers and errors to and from JavaScript.
//!
//! Small values are written with serde and read through a [`JsInput`]. Large ones are passed as typed arrays.
//! This crate exports no function to JavaScript, so each module contains only the parts that it calls.

pub mod answer;
pub mod arguments;
mod js_input;
pub mod question;
pub mod reading;

pub use js_input::{FromJsInput, JsInput};

use js_sys::{Object, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// It is smaller and faster than the standard allocator for wasm.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// An error as JavaScript catches it: an object with a `cause`, and a `line` if the error has one.
#[derive(Debug)]
pub struct Thrown(JsValue);

pub type Fallible<T> = Result<T, Thrown>;

impl<Error: std::error::Error + Serialize> From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(as_notice(to_value(&error)))
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(notice): Thrown) -> Self {
        notice
    }
}

/// Wraps an error in `{ cause }` unless it already has that shape, as errors with line numbers do.
pub fn as_notice(error: JsValue) -> JsValue {
    if JsValue::from("cause").js_in(&error) {
        return error;
    }
    let notice = Object::new();
    Reflect::set(&notice, &"cause".into(), &error).map_or_else(|failure| failure, |_| notice.into())
}

/// Serializes a value for JavaScript. This cannot fail for Mazelab's own types.
pub fn to_value(value: &impl Serialize) -> JsValue {
    value
        .serialize(&serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true))
        .unwrap_or_else(JsValue::from)
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_value(value))
}

/// Reads an argument. `name` appears in the error message if the value is invalid.
pub fn from_js<T: Tsify + FromJsInput>(name: &str, value: Ts<T>) -> Fallible<T> {
    JsInput::new(name, value.into()).read()
}

/// Calls a progress function, if there is one.
pub fn report_progress(progress: &Option<js_sys::Function>, amount: f64) {
    if let Some(progress) = progress {
        let _ = progress.call1(&JsValue::NULL, &amount.into());
    }
}

/// Copies items that consist of `u32` fields into a typed array.
pub fn to_u32_array<T: bytemuck::Pod>(items: &[T]) -> js_sys::Uint32Array {
    js_sys::Uint32Array::from(bytemuck::cast_slice::<T, u32>(items))
}

pub fn from_u32_array<T: bytemuck::Pod>(array: &js_sys::Uint32Array) -> Vec<T> {
    let mut items = vec![T::zeroed(); array.length() as usize * 4 / size_of::<T>()];
    array.copy_to(bytemuck::cast_slice_mut(&mut items));
    items
}
