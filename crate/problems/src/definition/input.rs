//! Parses the `[input]` section of a problem file: the layout of one test case, how cells are written, and how
//! cases are combined into one input. For a LeetCode problem, `method` is set.

use super::entry::Entry;
use super::layout::{self, identifier};
use crate::input::{Cases, Cells, Form, Input, Layout, Word};
use crate::{FileError, Notice};
use mazelab_grid::legend::Legend;

pub fn read(section: &Entry, legend: Option<&Legend>) -> Result<Input, Notice> {
    section.check_keys(&[
        "layout",
        "cases",
        "until",
        "cells",
        "first",
        "method",
        "blankBetweenCases",
        "blankAfterFloors",
    ])?;
    let flag = |name| section.optional(name, Entry::flag).map(Option::unwrap_or_default);
    let method = section.optional("method", |field| identifier(field, field.text()?))?;
    let choices = [("one", Cases::One), ("counted", Cases::Counted), ("to-the-end", Cases::ToTheEnd)];
    let cases = match (section.get("cases"), section.get("until")) {
        (Some(field), Some(_)) => return Err(field.error(FileError::Beside, "until")),
        (Some(field), _) | (_, Some(field)) if method.is_some() && !matches!(field.text(), Ok("one")) => {
            return Err(field.error(FileError::Beside, "method"));
        }
        (Some(field), None) => field.one_of(&choices)?,
        (None, Some(field)) => Cases::Until(field.word()?),
        (None, None) => Cases::One,
    };
    let (field, mut numbers) = (section.require("layout")?, Vec::new());
    let form = match field.text() {
        Ok("poj2049") => Form::Plane,
        Ok("luogu-p4011") => {
            numbers = ["kinds", "edges", "keys"].map(Into::into).into();
            Form::Edges
        }
        _ => {
            let mut layout = Layout::new();
            for line in field.list() {
                layout::read_line(line, method.is_some(), &mut layout, &mut numbers)?;
            }
            layout.cells = read_cells(section, method.is_some(), legend)?;
            layout.blank_after_floors = flag("blankAfterFloors")?;
            layout::check(field, &layout, method.is_some(), &cases)?;
            if layout.marks().is_some() && legend.is_none_or(|legend| legend.entries.len() != 2) {
                return Err(field.error(FileError::Marks, ""));
            }
            Form::Grid(layout)
        }
    };
    if matches!(form, Form::Plane) && cases != Cases::Until("-1 -1".into()) {
        return Err(field.error(FileError::Needs, "until = \"-1 -1\""));
    }
    let first = section.optional("first", |field| field.integer(0, 1))?;
    let has_coordinates = |layout: &Layout| layout.words().any(|word| matches!(word, Word::Coordinate(..)));
    if first.is_none() && matches!(&form, Form::Grid(layout) if has_coordinates(layout)) {
        return Err(field.error(FileError::Needs, "first = 0, or first = 1"));
    }
    Ok(Input {
        form,
        cases,
        blank_between_cases: flag("blankBetweenCases")?,
        first: first.unwrap_or(0) as i32,
        numbers,
        method,
    })
}

fn read_cells(section: &Entry, is_method: bool, legend: Option<&Legend>) -> Result<Cells, Notice> {
    let choices: &[_] = match is_method {
        true => &[Cells::Numbers, Cells::Strings, Cells::Characters],
        false => &[Cells::Joined, Cells::Spaced],
    };
    let choices = Vec::from_iter(choices.iter().map(|&cells| (cells.name(), cells)));
    let cells = section.optional("cells", |field| field.one_of(&choices))?.unwrap_or(choices[0].1);
    let field = section.get("cells").unwrap_or(section);
    let has_characters =
        legend.is_some_and(|legend| legend.entries.iter().any(|entry| !entry.symbols.first.is_number()));
    match cells {
        Cells::Numbers if has_characters => Err(field.error(FileError::Needs, "cells = \"strings\"")),
        Cells::Numbers | Cells::Spaced => Ok(cells),
        _ if legend.is_some_and(Legend::is_wide) => Err(field
            .error(FileError::Needs, if is_method { "cells = \"numbers\"" } else { "cells = \"spaced\"" })),
        _ => Ok(cells),
    }
}
