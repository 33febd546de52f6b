//! Reading JavaScript values, so that a refusal names the field and what it allows.
//!
//! serde's own refusals are English prose about Rust types, and it describes a wrong value by walking
//! all of it, which overflows the stack on a deep one.

use crate::{Fallible, Thrown, to_value};
use js_sys::{Array, Object, Reflect, Symbol, Uint8Array};
use mazelab_grid::{Allowed, GridError, excerpt};
use serde::Serialize;
use wasm_bindgen::prelude::*;

pub trait FromField: Sized {
    fn from_field(field: &Field) -> Fallible<Self>;
}

pub struct Field<'a> {
    pub name: &'a str,
    /// Its place in a list, from 1, or 0.
    entry: u32,
    value: JsValue,
}

impl<'a> Field<'a> {
    pub fn new(name: &'a str, value: JsValue) -> Self {
        Self { name, entry: 0, value }
    }

    pub fn read<T: FromField>(&self) -> Fallible<T> {
        T::from_field(self)
    }

    pub fn refusal(&self, allowed: Allowed) -> Thrown {
        GridError::Invalid { name: self.name.into(), entry: self.entry, allowed }.into()
    }

    /// A misspelt field would otherwise be passed over, and its walls or its limit lost.
    pub fn unknown<T>(&self) -> Fallible<T> {
        Err(GridError::UnknownField { name: excerpt(self.name) }.into())
    }

    /// One field of an object. It is `undefined` if this is no object.
    pub fn get<'b>(&self, name: &'b str) -> Field<'b> {
        Field::new(name, Reflect::get(&self.value, &name.into()).unwrap_or_default())
    }

    /// Hands over each field of an object that is not `undefined`.
    pub fn each_given(&self, take: &mut dyn FnMut(&Field) -> Fallible<()>) -> Fallible<()> {
        let object = Object::try_from(&self.value).filter(|object| !Array::is_array(object));
        for key in Object::keys(object.ok_or_else(|| self.refusal(Allowed::Fields))?) {
            let value = Reflect::get(&self.value, &key).unwrap_or_default();
            if !value.is_undefined() {
                take(&Field::new(&key.as_string().unwrap_or_default(), value))?;
            }
        }
        Ok(())
    }

    /// The same, less those that are `null`.
    pub fn each_field(&self, take: &mut dyn FnMut(&Field) -> Fallible<()>) -> Fallible<()> {
        self.each_given(&mut |field| if field.is_null() { Ok(()) } else { take(field) })
    }

    pub fn is_null(&self) -> bool {
        self.value.is_null()
    }

    /// `null` stands for the default.
    pub fn or<T: FromField>(&self, default: T) -> Fallible<T> {
        if self.is_null() { Ok(default) } else { self.read() }
    }

    pub fn has_only(&self, names: &[&str]) -> Fallible<()> {
        self.each_field(&mut |field| if names.contains(&field.name) { Ok(()) } else { field.unknown() })
    }

    /// The entries of an array, a typed array or any other collection.
    pub fn entries(&self) -> Fallible<impl Iterator<Item = Field<'a>>> {
        let list = match self.value.dyn_ref::<Array>() {
            Some(array) => array.clone(),
            None if self.value.is_object() && Symbol::iterator().js_in(&self.value) => {
                Array::from(&self.value)
            }
            None => return Err(self.refusal(Allowed::List)),
        };
        Ok((0..list.length()).map(move |index| Field { entry: index + 1, value: list.get(index), ..*self }))
    }

    /// The entries of a list, each read by a function. For a type of a crate that cannot implement [`FromField`].
    pub fn list<T>(&self, read: impl Fn(&Field) -> Fallible<T>) -> Fallible<Vec<T>> {
        self.entries()?.map(|entry| read(&entry)).collect()
    }

    pub fn pair<T: FromField>(&self, allowed: Allowed) -> Fallible<(T, T)> {
        let read = || {
            let mut entries = self.entries().ok()?;
            Some((entries.next()?.read().ok()?, entries.next()?.read().ok()?))
        };
        read().ok_or_else(|| self.refusal(allowed))
    }

    pub fn one_of<T: Serialize>(&self, choices: impl Iterator<Item = T> + Clone) -> Fallible<T> {
        choices.clone().find(|choice| to_value(choice) == self.value).ok_or_else(|| {
            let names = choices.filter_map(|choice| to_value(&choice).as_string()).collect();
            self.refusal(Allowed::OneOf { names })
        })
    }

    pub fn whole(&self, least: f64, most: f64) -> Fallible<f64> {
        let number =
            self.value.as_f64().filter(|number| number.fract() == 0.0 && (least..=most).contains(number));
        number.ok_or_else(|| self.refusal(Allowed::Whole { least, most }))
    }

    pub fn numbers(&self) -> Fallible<Vec<i32>> {
        self.value.dyn_ref().map(js_sys::Int32Array::to_vec).ok_or_else(|| self.refusal(Allowed::List))
    }

    pub fn json(&self) -> Option<String> {
        js_sys::JSON::stringify(&self.value).ok()?.as_string()
    }

    pub fn bytes(&self) -> Fallible<Vec<u8>> {
        self.value.dyn_ref().map(Uint8Array::to_vec).ok_or_else(|| self.refusal(Allowed::List))
    }
}

impl FromField for u32 {
    fn from_field(field: &Field) -> Fallible<Self> {
        Ok(field.whole(0.0, Self::MAX.into())? as Self)
    }
}

impl FromField for i32 {
    fn from_field(field: &Field) -> Fallible<Self> {
        Ok(field.whole(Self::MIN.into(), Self::MAX.into())? as Self)
    }
}

impl FromField for f64 {
    fn from_field(field: &Field) -> Fallible<Self> {
        field.value.as_f64().filter(|number| number.is_finite()).ok_or_else(|| field.refusal(Allowed::Number))
    }
}

impl FromField for bool {
    fn from_field(field: &Field) -> Fallible<Self> {
        field.value.as_bool().ok_or_else(|| field.refusal(Allowed::Flag))
    }
}

impl FromField for String {
    fn from_field(field: &Field) -> Fallible<Self> {
        field.value.as_string().ok_or_else(|| field.refusal(Allowed::Text))
    }
}

impl<T: FromField> FromField for Option<T> {
    fn from_field(field: &Field) -> Fallible<Self> {
        (!field.value.is_null_or_undefined()).then(|| field.read()).transpose()
    }
}

impl<T: FromField> FromField for Vec<T> {
    fn from_field(field: &Field) -> Fallible<Self> {
        field.list(T::from_field)
    }
}
