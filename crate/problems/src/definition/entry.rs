//! Parses the TOML of a problem file into *entries*: values that keep their key and line number, so that
//! errors can give both.
//!
//! Serde derives would make the wasm much larger, and their errors are English text instead of data.

use crate::error::AtLine;
use crate::{FileError, Notice, ProblemCause};
use mazelab_formats::FormatCause;
use mazelab_formats::decimal;
use mazelab_formats::limits::MAX_PROBLEM_BYTES;
use mazelab_grid::sort::sort_by_rank;
use mazelab_grid::{Allowed, GridError, LegendFlaw, excerpt};
use serde::{Serialize, Serializer};
use std::ops::Range;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

#[derive(PartialEq, Serialize)]
#[serde(untagged)]
enum Value {
    Text(String),
    Integer(i64),
    Float(f64),
    Flag(bool),
    List(#[serde(serialize_with = "values")] Vec<Entry>),
    Table(Vec<Entry>),
    Other,
}

fn values<S: Serializer>(entries: &[Entry], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(entries.iter().map(|entry| &entry.value))
}

/// A key and its value. A table is serialized as a list of entries, which keeps their order.
#[derive(Serialize)]
pub struct Entry {
    pub name: String,
    #[serde(skip)]
    pub line: u32,
    /// The value's byte range in the file.
    #[serde(skip)]
    pub span: Range<usize>,
    value: Value,
}

/// Two entries are equal if they say the same, wherever they stand.
impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.value == other.value
    }
}

fn line_of(text: &str, offset: usize) -> u32 {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() as u32 + 1
}

impl Entry {
    pub fn parse(text: &str) -> Result<Self, Notice> {
        if text.len() > MAX_PROBLEM_BYTES {
            let found = (MAX_PROBLEM_BYTES >> 10).to_string();
            return Err(ProblemCause::FileError { kind: FileError::TooLong, found }.into());
        }
        let table = DeTable::parse(text).map_err(|error| {
            let line = line_of(text, error.span().map_or(0, |span| span.start));
            let found = excerpt(text.lines().nth(line as usize - 1).unwrap_or(""));
            ProblemCause::FileError { kind: FileError::Syntax, found }.at(line)
        })?;
        Ok(Self {
            name: String::new(),
            line: 1,
            span: 0..text.len(),
            value: Self::table(text, table.get_ref()),
        })
    }

    fn table(text: &str, table: &DeTable) -> Value {
        let mut fields: Vec<_> = table.iter().collect();
        sort_by_rank(&mut fields, |(name, _)| name.span().start as i64);
        Value::Table(fields.into_iter().map(|(name, value)| Self::new(text, name.get_ref(), value)).collect())
    }

    fn new(text: &str, name: &str, spanned: &Spanned<DeValue>) -> Self {
        let value = match spanned.get_ref() {
            DeValue::String(string) => Value::Text(string.to_string()),
            DeValue::Integer(integer) => {
                i64::from_str_radix(integer.as_str(), integer.radix()).map_or(Value::Other, Value::Integer)
            }
            DeValue::Float(float) => decimal::parse(float.as_str()).map_or(Value::Other, Value::Float),
            DeValue::Boolean(flag) => Value::Flag(*flag),
            DeValue::Array(list) => {
                Value::List(list.iter().map(|entry| Self::new(text, name, entry)).collect())
            }
            DeValue::Table(table) => Self::table(text, table),
            _ => Value::Other,
        };
        Self { name: name.into(), line: line_of(text, spanned.span().start), span: spanned.span(), value }
    }

    pub fn invalid_value(&self, allowed: Allowed) -> Notice {
        GridError::Invalid { name: excerpt(&self.name), entry: 0, allowed }.at(self.line)
    }

    pub fn error(&self, kind: FileError, found: &str) -> Notice {
        ProblemCause::FileError { kind, found: excerpt(found) }.at(self.line)
    }

    pub fn legend_error(&self, kind: LegendFlaw, found: &str) -> Notice {
        GridError::Legend { flaw: kind, found: excerpt(found) }.at(self.line)
    }

    pub fn unknown(&self) -> Notice {
        GridError::UnknownField { name: excerpt(&self.name) }.at(self.line)
    }

    pub fn fields(&self) -> Result<&[Self], Notice> {
        match &self.value {
            Value::Table(fields) => Ok(fields),
            _ => Err(self.error(FileError::Section, &self.name)),
        }
    }

    pub fn check_keys(&self, names: &[&str]) -> Result<(), Notice> {
        self.fields()?
            .iter()
            .find(|field| !names.contains(&&field.name[..]))
            .map_or(Ok(()), |field| Err(field.unknown()))
    }

    pub fn get(&self, name: &str) -> Option<&Self> {
        self.fields().ok()?.iter().find(|field| field.name == name)
    }

    pub fn require(&self, name: &str) -> Result<&Self, Notice> {
        self.get(name).ok_or_else(|| FormatCause::MissingField { name: name.into() }.at(self.line))
    }

    /// Reads a field if it is present.
    pub fn optional<'a, T>(
        &'a self,
        name: &str,
        read: impl FnOnce(&'a Self) -> Result<T, Notice>,
    ) -> Result<Option<T>, Notice> {
        self.get(name).map(read).transpose()
    }

    /// A single value counts as a list of one.
    pub fn list(&self) -> &[Self] {
        if let Value::List(entries) = &self.value { entries } else { std::slice::from_ref(self) }
    }

    pub fn is_list(&self) -> bool {
        matches!(self.value, Value::List(_))
    }

    pub fn text(&self) -> Result<&str, Notice> {
        if let Value::Text(text) = &self.value { Ok(text) } else { Err(self.invalid_value(Allowed::Text)) }
    }

    /// A string, or an integer converted to one.
    pub fn word(&self) -> Result<String, Notice> {
        if let Value::Integer(integer) = self.value {
            Ok(integer.to_string())
        } else {
            self.text().map(Into::into)
        }
    }

    pub fn flag(&self) -> Result<bool, Notice> {
        if let Value::Flag(flag) = self.value { Ok(flag) } else { Err(self.invalid_value(Allowed::Flag)) }
    }

    pub fn integer(&self, min: i64, max: i64) -> Result<i64, Notice> {
        match self.value {
            Value::Integer(integer) if (min..=max).contains(&integer) => Ok(integer),
            _ => Err(self.invalid_value(Allowed::Whole { least: min as f64, most: max as f64 })),
        }
    }

    /// A number may also be in a string, as the page's form writes a fraction.
    pub fn number(&self) -> Result<f64, Notice> {
        let number = match &self.value {
            Value::Integer(integer) => Some(*integer as f64),
            Value::Float(float) => Some(*float),
            Value::Text(text) => decimal::parse(text),
            _ => None,
        };
        number.ok_or_else(|| self.invalid_value(Allowed::Number))
    }

    pub fn one_of<T: Clone>(&self, choices: &[(&str, T)]) -> Result<T, Notice> {
        let chosen = choices.iter().find(|(name, _)| self.text().ok() == Some(name));
        chosen.map(|(_, choice)| choice.clone()).ok_or_else(|| self.invalid_value(names_of(choices)))
    }
}

pub fn names_of<T>(choices: &[(&str, T)]) -> Allowed {
    Allowed::OneOf { names: choices.iter().map(|(name, _)| (*name).into()).collect() }
}
