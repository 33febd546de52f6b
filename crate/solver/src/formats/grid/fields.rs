//! Rows in which spaces only pad, and whose cells may have separators between them.

use super::rows::{Row, with_blank_rows};
use super::{new_plan, set_cell};
use crate::formats::source::{Source, is_separator, skipped};
use crate::maze::Plan;
use crate::notice::{Cause, Item, Notice, excerpt};

const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// For rows with no `.` or `0`: whether they are a table even so.
pub fn are_separated(rows: &[Row]) -> bool {
    let is_digits = |row: &Row| {
        row.words().all(|word| word.len() == 1) && row.text().contains(|c: char| c.is_ascii_digit())
    };
    rows.iter().any(|row| row.text().trim().trim_end_matches(',').contains(DELIMITERS))
        || rows.iter().all(|row| is_digits(row) && row.marks() > 1 && row.marks() == rows[0].marks())
}

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// Each character is a cell.
    Compact,
    /// Each word is a cell: a character, or a number such as 1.0.
    Words,
    /// A spreadsheet's fields, with nothing in the open ones.
    Sparse,
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit()) && word.parse::<f64>().is_ok()
}

fn layout(rows: &[Row], marks_open_cells: bool) -> Layout {
    let Some(last) = rows.last() else { return Layout::Compact };
    let is_table = |row: &Row| {
        row.words().nth(1).is_some() && row.words().all(|word| word.len() == 1 || is_number(word))
    };
    let has_decimals = last.words().any(|word| word.contains(['.', 'e', 'E']) && is_number(word));
    match () {
        () if !marks_open_cells && rows.iter().any(|row| row.text().trim().contains(DELIMITERS)) => {
            Layout::Sparse
        }
        () if is_table(last) && (has_decimals || last.words().nth(1).is_some_and(|word| word.len() == 1)) => {
            Layout::Words
        }
        () if is_table(&rows[0]) && rows[0].words().all(|word| word.len() == 1) => Layout::Words,
        () => Layout::Compact,
    }
}

fn cells<'a>(row: &Row<'a>, layout: Layout) -> Vec<&'a str> {
    match layout {
        Layout::Sparse => {
            row.text().split(DELIMITERS).map(|field| field.trim_matches(is_separator)).collect()
        }
        _ => row.words().collect(),
    }
}

pub fn read<'a>(
    source: &Source<'a>,
    mut rows: Vec<Row<'a>>,
    marks_open_cells: bool,
    warnings: &mut Vec<Notice>,
) -> Result<Plan, Notice> {
    let layout = layout(&rows, marks_open_cells);
    if layout == Layout::Sparse {
        rows =
            with_blank_rows(source, rows, &|blank| blank.contains([',', ';']) || blank.starts_with("\t\t"));
    }
    if has_column_numbers(&rows) {
        warnings.push(skipped(&rows.remove(0).line));
    }
    let numbered = has_row_numbers(&rows);
    if numbered {
        warnings.push(Cause::RowNumbers.into());
        rows.iter_mut()
            .for_each(|row| row.start = row.words().nth(1).map_or(row.start, |word| row.offset_of(word)));
    }
    let layout = if numbered { self::layout(&rows, marks_open_cells) } else { layout };
    let count = |row: &Row| if layout == Layout::Compact { row.marks() } else { cells(row, layout).len() };
    let width = if layout == Layout::Sparse { rows.iter().map(count).max() } else { rows.first().map(count) }
        .unwrap_or(0);
    let mut plan = new_plan(width, &rows)?;
    for (y, row) in rows.iter().enumerate() {
        let mut found = 0;
        let mut put = |character: u8, offset: usize| {
            found += 1;
            if found <= width {
                set_cell(&mut plan, (found - 1, y), character, &row.line, offset)
            } else {
                Ok(())
            }
        };
        if layout == Layout::Compact {
            let mut marks = row.text().bytes().enumerate().filter(|&(_, byte)| !is_separator(byte.into()));
            marks.try_for_each(|(offset, byte)| put(byte, row.start + offset))?;
        } else {
            cells(row, layout)
                .into_iter()
                .try_for_each(|cell| put(character(cell, row)?, row.offset_of(cell)))?;
        }
        if found != width && layout != Layout::Sparse {
            return Err(Cause::RowLength { expected: width as u32, found: found as u32 }.at(row.line.number));
        }
    }
    Ok(plan)
}

fn character(cell: &str, row: &Row) -> Result<u8, Notice> {
    let digit = || {
        cell.parse::<f64>().ok().filter(|value| {
            (0.0..=9.0).contains(value) && value.fract() == 0.0 && cell.contains(['.', 'e', 'E'])
        })
    };
    match cell.as_bytes() {
        [] => Ok(b' '),
        &[character] => Ok(character),
        _ => digit()
            .map(|value| b'0' + value as u8)
            .ok_or_else(|| Cause::Expected { item: Item::Cell, found: excerpt(cell) }.at(row.line.number)),
    }
}

/// Whether the words count up from 0 or 1, to at least 2.
fn count_up<'a>(words: impl Iterator<Item = Option<&'a str>>) -> bool {
    let mut numbers = words.map(|word| word?.trim_end_matches([':', '.']).parse::<usize>().ok());
    let Some(Some(first @ (0 | 1))) = numbers.next() else { return false };
    numbers
        .try_fold(first, |last, next| next.filter(|&next| next == last + 1))
        .is_some_and(|last| last >= first + 2)
}

/// Counting could be terrain, but not in a maze that has no other.
fn has_terrain(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.words().skip(1).any(|word| word.contains(|c| matches!(c, '2'..='9'))))
}

fn has_column_numbers(rows: &[Row]) -> bool {
    rows.len() > 1 && count_up(rows[0].words().map(Some)) && !has_terrain(&rows[1..])
}

fn has_row_numbers(rows: &[Row]) -> bool {
    count_up(rows.iter().map(|row| row.words().nth(1).and(row.words().next()))) && !has_terrain(rows)
}
