//! What LeetCode calls, for the code that calls it in LeetCode's place.

use super::Problem;
use super::input::{Cells, Word};
use super::output::{Piece, Placeholder};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ValueKind {
    Flag,
    Number,
    Text,
    List,
    Matrix,
    Strings,
    Characters,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Method {
    pub name: String,
    pub parameters: Vec<ValueKind>,
    pub returns: ValueKind,
}

impl Problem {
    pub fn method(&self) -> Option<Method> {
        let (layout, found) = (self.layout()?, &self.output.found);
        let parameters = layout.lines.iter().map(|line| match (&line.words[..], layout.cells) {
            ([Word::Grid], Cells::Strings) => ValueKind::Strings,
            ([Word::Grid], Cells::Characters) => ValueKind::Characters,
            ([Word::Grid], _) => ValueKind::Matrix,
            ([_], _) => ValueKind::Number,
            _ => ValueKind::List,
        });
        let returns = match found.pieces.first() {
            _ if found.has(Placeholder::Field) => ValueKind::Matrix,
            Some(Piece::Text(text)) if text.starts_with('"') => ValueKind::Text,
            Some(Piece::Text(text)) if text == "true" || text == "false" => ValueKind::Flag,
            _ => ValueKind::Number,
        };
        Some(Method { name: self.input.method.clone()?, parameters: parameters.collect(), returns })
    }

    /// As LeetCode runs it: a case after another in one process, which shows what is left over.
    pub fn with_cases_in_a_row(&self) -> Self {
        let mut problem = self.clone();
        (problem.input.cases, problem.limits.cases) =
            (super::input::Cases::ToTheEnd, 1..=super::limits::Limits::USUAL_CASES);
        problem
    }
}
