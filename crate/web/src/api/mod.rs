//! What JavaScript calls. Small values cross with serde, bulk data as typed arrays, and a failure as a
//! thrown `Notice`.

pub mod answers;
#[cfg(feature = "full")]
pub mod files;
#[cfg(feature = "full")]
pub mod making;
pub mod names;
pub mod puzzle;

use js_sys::{Object, Reflect};
use mazelab_solver::Notice;
use mazelab_solver::notice::Cause;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Debug)]
pub struct Thrown(pub Notice);

pub type Fallible<T> = Result<T, Thrown>;

impl From<Notice> for Thrown {
    fn from(notice: Notice) -> Self {
        Self(notice)
    }
}

impl From<Cause> for Thrown {
    fn from(cause: Cause) -> Self {
        Self(cause.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(notice): Thrown) -> Self {
        to_value(&notice)
    }
}

/// Our own types always serialize.
fn to_value(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_value(value))
}

fn from_value<T: DeserializeOwned>(value: JsValue) -> Fallible<T> {
    let parse =
        |value: JsValue| serde_wasm_bindgen::from_value::<T>(value).map_err(|error| message(error.into()));
    parse(value.clone()).map_err(|detail| {
        // The error names no field, so look for the one that gives it alone.
        let fails_alone = |name: &JsValue| {
            let alone = Object::new();
            let _ = Reflect::get(&value, name).and_then(|field| Reflect::set(&alone, name, &field));
            parse(alone.into()).is_err_and(|other| other == detail)
        };
        let culprit = field_names(&value).find(fails_alone).and_then(|name| name.as_string());
        Cause::Invalid { detail: culprit.map_or(detail.clone(), |name| format!("{name}: {detail}")) }.into()
    })
}

fn field_names(value: &JsValue) -> impl Iterator<Item = JsValue> + use<> {
    Object::try_from(value).map(Object::keys).unwrap_or_default().into_iter()
}

pub fn from_js<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Fallible<T> {
    from_value(value.into())
}

fn message(error: JsValue) -> String {
    error.unchecked_into::<js_sys::Error>().message().into()
}

/// Calls a progress function, if there is one.
fn report(progress: &Option<js_sys::Function>, amount: f64) {
    if let Some(progress) = progress {
        let _ = progress.call1(&JsValue::NULL, &amount.into());
    }
}

fn words<T: bytemuck::Pod>(items: &[T]) -> js_sys::Uint32Array {
    js_sys::Uint32Array::from(bytemuck::cast_slice::<T, u32>(items))
}

pub fn from_words<T: bytemuck::Pod>(words: &js_sys::Uint32Array) -> Vec<T> {
    let mut items = vec![T::zeroed(); words.length() as usize * 4 / size_of::<T>()];
    words.copy_to(bytemuck::cast_slice_mut(&mut items));
    items
}
