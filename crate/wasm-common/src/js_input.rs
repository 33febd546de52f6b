//! Reads the values that JavaScript passes to Rust. A [`JsInput`] is such a value together with its name, so
//! that an error can say which argument or field is wrong, and which values it allows.
//!
//! serde is not used here. Its errors describe Rust types, and it visits the whole of a wrong value to
//! describe it, which overflows the stack if the value is deeply nested.

use crate::{Fallible, Thrown, to_value};
use js_sys::{Array, Object, Reflect, Symbol, Uint8Array};
use mazelab_grid::{Allowed, GridError, excerpt};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// A type that can be read from JavaScript.
pub trait FromJsInput: Sized {
    fn from_input(input: &JsInput) -> Fallible<Self>;
}

/// A JavaScript value, with the name to use for it in error messages.
pub struct JsInput<'a> {
    pub name: &'a str,
    /// The position in its list, counted from 1. It is 0 for a value that is not in a list.
    entry: u32,
    value: JsValue,
}

impl<'a> JsInput<'a> {
    pub fn new(name: &'a str, value: JsValue) -> Self {
        Self { name, entry: 0, value }
    }

    pub fn read<T: FromJsInput>(&self) -> Fallible<T> {
        T::from_input(self)
    }

    pub fn invalid_value(&self, allowed: Allowed) -> Thrown {
        GridError::Invalid { name: self.name.into(), entry: self.entry, allowed }.into()
    }

    /// Rejects this field as unknown. Ignoring a misspelt field would silently lose its walls or its limit.
    pub fn unknown<T>(&self) -> Fallible<T> {
        Err(GridError::UnknownField { name: excerpt(self.name) }.into())
    }

    /// Returns a property of this object, or `undefined` if this is not an object.
    pub fn get<'b>(&self, name: &'b str) -> JsInput<'b> {
        JsInput::new(name, Reflect::get(&self.value, &name.into()).unwrap_or_default())
    }

    /// Visits each property that is not `undefined`.
    pub fn for_each_defined(&self, visit: &mut dyn FnMut(&JsInput) -> Fallible<()>) -> Fallible<()> {
        let object = Object::try_from(&self.value).filter(|object| !Array::is_array(object));
        for key in Object::keys(object.ok_or_else(|| self.invalid_value(Allowed::Fields))?) {
            let value = Reflect::get(&self.value, &key).unwrap_or_default();
            if !value.is_undefined() {
                visit(&JsInput::new(&key.as_string().unwrap_or_default(), value))?;
            }
        }
        Ok(())
    }

    /// Visits each property that is neither `undefined` nor `null`.
    pub fn for_each_non_null(&self, visit: &mut dyn FnMut(&JsInput) -> Fallible<()>) -> Fallible<()> {
        self.for_each_defined(&mut |field| if field.is_null() { Ok(()) } else { visit(field) })
    }

    pub fn is_null(&self) -> bool {
        self.value.is_null()
    }

    pub fn is_missing(&self) -> bool {
        self.value.is_null_or_undefined()
    }

    /// Reads the value, or returns `default` if it is `null`.
    pub fn or<T: FromJsInput>(&self, default: T) -> Fallible<T> {
        if self.is_null() { Ok(default) } else { self.read() }
    }

    pub fn reject_unknown_fields(&self, names: &[&str]) -> Fallible<()> {
        self.for_each_non_null(&mut |field| {
            if names.contains(&field.name) { Ok(()) } else { field.unknown() }
        })
    }

    /// The entries of an array, a typed array or any other collection.
    pub fn entries(&self) -> Fallible<impl Iterator<Item = JsInput<'a>>> {
        let list = match self.value.dyn_ref::<Array>() {
            Some(array) => array.clone(),
            None if self.value.is_object() && Symbol::iterator().js_in(&self.value) => {
                Array::from(&self.value)
            }
            None => return Err(self.invalid_value(Allowed::List)),
        };
        Ok((0..list.length()).map(move |index| JsInput { entry: index + 1, value: list.get(index), ..*self }))
    }

    /// Reads each entry of a list with `read`. Use it where the entry type cannot implement [`FromJsInput`].
    pub fn list<T>(&self, read: impl Fn(&JsInput) -> Fallible<T>) -> Fallible<Vec<T>> {
        self.entries()?.map(|entry| read(&entry)).collect()
    }

    pub fn pair<T: FromJsInput>(&self, allowed: Allowed) -> Fallible<(T, T)> {
        let read = || {
            let mut entries = self.entries().ok()?;
            Some((entries.next()?.read().ok()?, entries.next()?.read().ok()?))
        };
        read().ok_or_else(|| self.invalid_value(allowed))
    }

    /// Reads one of the choices, by the name that it has when it is serialized.
    pub fn one_of<T: Serialize>(&self, choices: impl Iterator<Item = T> + Clone) -> Fallible<T> {
        choices.clone().find(|choice| to_value(choice) == self.value).ok_or_else(|| {
            let names = choices.filter_map(|choice| to_value(&choice).as_string()).collect();
            self.invalid_value(Allowed::OneOf { names })
        })
    }

    pub fn integer_in_range(&self, min: f64, max: f64) -> Fallible<f64> {
        let number =
            self.value.as_f64().filter(|number| number.fract() == 0.0 && (min..=max).contains(number));
        number.ok_or_else(|| self.invalid_value(Allowed::Whole { least: min, most: max }))
    }

    pub fn json(&self) -> Option<String> {
        js_sys::JSON::stringify(&self.value).ok()?.as_string()
    }

    pub fn bytes(&self) -> Fallible<Vec<u8>> {
        self.value.dyn_ref().map(Uint8Array::to_vec).ok_or_else(|| self.invalid_value(Allowed::List))
    }
}

impl FromJsInput for u32 {
    fn from_input(input: &JsInput) -> Fallible<Self> {
        Ok(input.integer_in_range(0.0, Self::MAX.into())? as Self)
    }
}

impl FromJsInput for i32 {
    fn from_input(input: &JsInput) -> Fallible<Self> {
        Ok(input.integer_in_range(Self::MIN.into(), Self::MAX.into())? as Self)
    }
}

impl FromJsInput for f64 {
    fn from_input(input: &JsInput) -> Fallible<Self> {
        input
            .value
            .as_f64()
            .filter(|number| number.is_finite())
            .ok_or_else(|| input.invalid_value(Allowed::Number))
    }
}

impl FromJsInput for bool {
    fn from_input(input: &JsInput) -> Fallible<Self> {
        input.value.as_bool().ok_or_else(|| input.invalid_value(Allowed::Flag))
    }
}

impl FromJsInput for String {
    fn from_input(input: &JsInput) -> Fallible<Self> {
        input.value.as_string().ok_or_else(|| input.invalid_value(Allowed::Text))
    }
}

impl<T: FromJsInput> FromJsInput for Option<T> {
    fn from_input(input: &JsInput) -> Fallible<Self> {
        (!input.is_missing()).then(|| input.read()).transpose()
    }
}

impl<T: FromJsInput> FromJsInput for Vec<T> {
    fn from_input(input: &JsInput) -> Fallible<Self> {
        input.list(T::from_input)
    }
}
