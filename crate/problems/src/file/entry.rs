//! A TOML file as values that know their names and lines, so that a refusal can give both.

use crate::error::AtLine;
use crate::{Flaw, Notice, ProblemCause};
use mazelab_formats::FormatCause;
use mazelab_formats::limits::MAX_PROBLEM_BYTES;
use mazelab_grid::{Allowed, GridError, LegendFlaw, excerpt};
use serde::{Serialize, Serializer};
use std::ops::Range;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

#[derive(Serialize)]
#[serde(untagged)]
enum Value {
    Text(String),
    Whole(i64),
    Flag(bool),
    List(#[serde(serialize_with = "values")] Vec<Entry>),
    Table(Vec<Entry>),
    Other,
}

fn values<S: Serializer>(entries: &[Entry], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(entries.iter().map(|entry| &entry.value))
}

/// A table is serialized as a list of these, which keeps its order.
#[derive(Serialize)]
pub struct Entry {
    pub name: String,
    #[serde(skip)]
    pub line: u32,
    /// Where the value stands in the file, in bytes.
    #[serde(skip)]
    pub span: Range<usize>,
    value: Value,
}

fn line_of(text: &str, offset: usize) -> u32 {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() as u32 + 1
}

impl Entry {
    pub fn parse(text: &str) -> Result<Self, Notice> {
        if text.len() > MAX_PROBLEM_BYTES {
            return Err(ProblemCause::Flaw {
                flaw: Flaw::TooLong,
                found: (MAX_PROBLEM_BYTES >> 10).to_string(),
            }
            .into());
        }
        let table = DeTable::parse(text).map_err(|error| {
            let line = line_of(text, error.span().map_or(0, |span| span.start));
            ProblemCause::Flaw {
                flaw: Flaw::Syntax,
                found: excerpt(text.lines().nth(line as usize - 1).unwrap_or("")),
            }
            .at(line)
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
        fields.sort_by_key(|(name, _)| name.span().start);
        Value::Table(fields.into_iter().map(|(name, value)| Self::new(text, name.get_ref(), value)).collect())
    }

    fn new(text: &str, name: &str, spanned: &Spanned<DeValue>) -> Self {
        let value = match spanned.get_ref() {
            DeValue::String(string) => Value::Text(string.to_string()),
            DeValue::Integer(whole) => {
                i64::from_str_radix(whole.as_str(), whole.radix()).map_or(Value::Other, Value::Whole)
            }
            DeValue::Boolean(flag) => Value::Flag(*flag),
            DeValue::Array(list) => {
                Value::List(list.iter().map(|entry| Self::new(text, name, entry)).collect())
            }
            DeValue::Table(table) => Self::table(text, table),
            _ => Value::Other,
        };
        Self { name: name.into(), line: line_of(text, spanned.span().start), span: spanned.span(), value }
    }

    pub fn refusal(&self, allowed: Allowed) -> Notice {
        GridError::Invalid { name: excerpt(&self.name), entry: 0, allowed }.at(self.line)
    }

    pub fn flaw(&self, flaw: Flaw, found: &str) -> Notice {
        ProblemCause::Flaw { flaw, found: excerpt(found) }.at(self.line)
    }

    pub fn legend_flaw(&self, flaw: LegendFlaw, found: &str) -> Notice {
        GridError::Legend { flaw, found: excerpt(found) }.at(self.line)
    }

    pub fn unknown(&self) -> Notice {
        GridError::UnknownField { name: excerpt(&self.name) }.at(self.line)
    }

    pub fn fields(&self) -> Result<&[Self], Notice> {
        match &self.value {
            Value::Table(fields) => Ok(fields),
            _ => Err(self.flaw(Flaw::Section, &self.name)),
        }
    }

    pub fn has_only(&self, names: &[&str]) -> Result<(), Notice> {
        self.fields()?
            .iter()
            .find(|field| !names.contains(&&field.name[..]))
            .map_or(Ok(()), |field| Err(field.unknown()))
    }

    pub fn get(&self, name: &str) -> Option<&Self> {
        self.fields().ok()?.iter().find(|field| field.name == name)
    }

    pub fn need(&self, name: &str) -> Result<&Self, Notice> {
        self.get(name).ok_or_else(|| FormatCause::MissingField { name: name.into() }.at(self.line))
    }

    /// A field that may be left out.
    pub fn optional<'a, T>(
        &'a self,
        name: &str,
        read: impl FnOnce(&'a Self) -> Result<T, Notice>,
    ) -> Result<Option<T>, Notice> {
        self.get(name).map(read).transpose()
    }

    /// A lone value is a list of one.
    pub fn list(&self) -> &[Self] {
        if let Value::List(entries) = &self.value { entries } else { std::slice::from_ref(self) }
    }

    pub fn is_list(&self) -> bool {
        matches!(self.value, Value::List(_))
    }

    pub fn text(&self) -> Result<&str, Notice> {
        if let Value::Text(text) = &self.value { Ok(text) } else { Err(self.refusal(Allowed::Text)) }
    }

    /// Text, or a whole number that stands for its digits.
    pub fn word(&self) -> Result<String, Notice> {
        if let Value::Whole(whole) = self.value { Ok(whole.to_string()) } else { self.text().map(Into::into) }
    }

    pub fn flag(&self) -> Result<bool, Notice> {
        if let Value::Flag(flag) = self.value { Ok(flag) } else { Err(self.refusal(Allowed::Flag)) }
    }

    pub fn whole(&self, least: i64, most: i64) -> Result<i64, Notice> {
        match self.value {
            Value::Whole(whole) if (least..=most).contains(&whole) => Ok(whole),
            _ => Err(self.refusal(Allowed::Whole { least: least as f64, most: most as f64 })),
        }
    }

    pub fn one_of<T: Clone>(&self, choices: &[(&str, T)]) -> Result<T, Notice> {
        let chosen = choices.iter().find(|(name, _)| self.text() == Ok(name));
        chosen.map(|(_, choice)| choice.clone()).ok_or_else(|| self.refusal(names_of(choices)))
    }
}

pub fn names_of<T>(choices: &[(&str, T)]) -> Allowed {
    Allowed::OneOf { names: choices.iter().map(|(name, _)| (*name).into()).collect() }
}
