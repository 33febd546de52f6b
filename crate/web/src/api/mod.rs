//! What JavaScript calls. Small values go out with serde and come in as a `Field`, bulk data crosses as
//! typed arrays, and a failure as a thrown `Notice`.

pub mod answers;
mod arguments;
#[cfg(feature = "full")]
pub mod checking;
pub mod field;
#[cfg(feature = "full")]
mod foreign_json;
#[cfg(feature = "full")]
mod games;
#[cfg(feature = "full")]
pub mod json;
#[cfg(feature = "full")]
pub mod making;
pub mod names;
#[cfg(feature = "full")]
pub mod problems;
pub mod puzzle;
pub mod question;
#[cfg(feature = "full")]
mod quick;
#[cfg(feature = "full")]
pub mod reading;
mod review;
pub mod traces;
#[cfg(feature = "full")]
pub mod walking;
#[cfg(feature = "full")]
pub mod watching;
#[cfg(feature = "full")]
pub mod writing;

use field::{Field, FromField};
use mazelab_solver::Notice;
use mazelab_solver::notice::Cause;
use serde::Serialize;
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
    value
        .serialize(&serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true))
        .unwrap_or_else(JsValue::from)
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_value(value))
}

/// `name` is what a refusal calls the value.
pub fn from_js<T: Tsify + FromField>(name: &str, value: Ts<T>) -> Fallible<T> {
    Field::new(name, value.into()).read()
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
