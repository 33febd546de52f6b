//! Rows in which each word or field is a cell.

use super::layout::{WALLS_AND_ENDS, marks_floor};
use super::rows::{Row, with_blank_rows};
use crate::error::AtLine;
use crate::sheet::Sheet;
use crate::source::{Source, is_boolean};
use crate::{FormatCause, FormatNotice, Item};
use mazelab_grid::excerpt;
use mazelab_grid::legend::{Symbol, is_separator, named_cell};

/// A character, or a whole number however a program or a spreadsheet spells it.
pub fn symbol(cell: &str) -> Option<Symbol> {
    let is_padded = cell.len() > 1 && cell.starts_with('0') && cell.bytes().all(|byte| byte.is_ascii_digit());
    let spelled = || {
        // C and Java mark a number's type with a last letter.
        let value: f64 = cell.trim_end_matches(['f', 'F', 'L', 'u', 'U']).replace(',', ".").parse().ok()?;
        (cell.contains(|mark: char| mark.is_ascii_digit()) && !cell.starts_with('.') && value.fract() == 0.0)
            .then(|| Symbol::of_word(&(value as i64).to_string()))?
    };
    if is_padded {
        None
    } else {
        Symbol::of_word(cell).or_else(|| named_cell(cell).map(Symbol::of_character)).or_else(spelled)
    }
}

#[inline(always)]
pub fn push(sheet: &mut Sheet, row: &Row, cell: &str) -> Result<(), FormatNotice> {
    let place = || row.place_of(cell);
    match *cell.as_bytes() {
        [] => sheet.push_character(' ', &place),
        [byte] => sheet.push_character(byte.into(), &place),
        _ => {
            let unread =
                || FormatCause::Expected { item: Item::Cell, found: excerpt(cell) }.at(row.line.number);
            sheet.has_booleans |= is_boolean(cell);
            sheet.push(symbol(cell).ok_or_else(unread)?, &place).map(drop)
        }
    }
}

pub fn of_words(rows: &[Row]) -> Result<Sheet, FormatNotice> {
    let mut sheet =
        Sheet::new(rows[0].words().count(), rows.len()).map_err(|error| error.or_at(rows[0].line.number))?;
    for row in rows {
        let before = sheet.cells.len();
        row.words().try_for_each(|word| push(&mut sheet, row, word))?;
        if sheet.cells.len() - before != sheet.width {
            return Err(row.wrong_length(sheet.width, sheet.cells.len() - before));
        }
    }
    Ok(sheet)
}

/// What parts the fields, if the rows have any. Where something else does, a comma is a decimal point.
pub fn delimiters(rows: &[Row]) -> Option<&'static [char]> {
    let sample = || {
        rows.iter().step_by(rows.len().div_ceil(64)).map(|row| row.text().trim().trim_end_matches([',', ';']))
    };
    let has = |mark: char| sample().any(|text| text.contains(mark));
    let is_decimal = |word: &str| {
        word.split_once(',')
            .is_some_and(|(_, places)| !places.is_empty() && places.bytes().all(|byte| byte == b'0'))
    };
    let are_decimals = sample().all(|text| text.contains(' ') && text.split(' ').all(is_decimal));
    let has_padded_commas = sample().any(|text| text.contains(",\t"));
    match () {
        () if has(';') => Some(&[';']),
        () if has('\t') && !has_padded_commas => Some(&['\t']),
        () if are_decimals => Some(&[' ']),
        () if has(',') => Some(&[',']),
        () => None,
    }
}

fn fields<'a>(row: &Row<'a>, delimiters: &'static [char]) -> impl Iterator<Item = &'a str> {
    let (text, mut is_quoted) = (row.text(), false);
    let parts = move |mark: char| {
        is_quoted ^= mark == '"';
        !is_quoted && delimiters.contains(&mark)
    };
    // A line's end is trimmed, and its tabs with it.
    let tabs = if delimiters == ['\t'] && !row.line.tail.contains(' ') { row.line.tail.len() } else { 0 };
    text.split(parts)
        .map(|field| field.trim_matches(is_separator))
        .chain(std::iter::repeat_n(&text[text.len()..], tabs))
}

/// An empty field is a cell. Where the floor has a symbol, rows of nothing but those are not, nor such columns at a side.
pub fn of_fields<'a>(
    source: &Source<'a>,
    mut rows: Vec<Row<'a>>,
    delimiters: &'static [char],
    warnings: &mut Vec<FormatNotice>,
) -> Result<Sheet, FormatNotice> {
    let (mut is_used, mut has_inner_blank) = (Vec::new(), false);
    for row in &rows {
        let mut follows_blank = false;
        for (x, field) in fields(row, delimiters).enumerate() {
            if x == is_used.len() {
                is_used.push(false);
            }
            is_used[x] |= !field.is_empty();
            has_inner_blank |= std::mem::replace(&mut follows_blank, field.is_empty());
        }
    }
    let last_is_blank = |row: &Row| fields(row, delimiters).last() == Some("");
    let has_blank = has_inner_blank || (is_used.last() == Some(&true) && rows.iter().any(last_is_blank));
    let is_only_walls = || rows.iter().flat_map(Row::words).all(|word| WALLS_AND_ENDS.contains(word));
    // The point and the 0 of `1.0` are no floor.
    let is_floor = |field| matches!(symbol(field).and_then(Symbol::character), Some('.' | '0'));
    let has_floor = marks_floor(&rows) && rows.iter().flat_map(|row| fields(row, delimiters)).any(is_floor);
    let is_sparse = !has_floor && (has_blank || is_only_walls());
    if is_sparse {
        // After a column of walls, a last one with nothing in it is only a delimiter at each line's end,
        // unless the first is empty too: that is a margin of floor round the maze.
        let last_cell = |row: &Row<'a>| fields(row, delimiters).nth(is_used.len() - 2).unwrap_or("");
        let is_trailing =
            matches!(is_used[..], [true, .., false]) && rows.iter().all(|row| !last_cell(row).is_empty());
        // Behind an unbroken wall, no route could have used it.
        if is_trailing && rows.iter().any(|row| last_cell(row) != last_cell(&rows[0])) {
            warnings.push(FormatCause::EmptyColumn.into());
        }
        let width = is_used.len() - usize::from(is_trailing);
        rows =
            with_blank_rows(source, rows, &|blank| blank.matches(delimiters).count() + 1 >= width, warnings);
        is_used = vec![true; width];
    } else {
        // Empty columns are cells between others, unless they come after every one.
        if is_used.windows(2).any(|pair| pair == [true; 2]) {
            let (first, last) =
                (is_used.iter().position(|&used| used), is_used.iter().rposition(|&used| used));
            is_used[first.unwrap_or(0)..last.unwrap_or(0)].fill(true);
        }
        // One long row must not make every other seem short.
        let first = fields(&rows[0], delimiters).count();
        if let Some(row) =
            rows.iter().find(|row| fields(row, delimiters).skip(first).any(|field| !field.is_empty()))
        {
            return Err(row.wrong_length(first, fields(row, delimiters).count()));
        }
    }
    let width = is_used.iter().filter(|&&is_used| is_used).count();
    let mut sheet = Sheet::new(width, rows.len()).map_err(|error| error.or_at(rows[0].line.number))?;
    for row in &rows {
        let before = sheet.cells.len();
        let mut used = fields(row, delimiters).zip(&is_used).filter(|(_, is_used)| **is_used);
        used.try_for_each(|(field, _)| push(&mut sheet, row, field))?;
        let found = sheet.cells.len() - before;
        if found < width && !is_sparse {
            return Err(row.wrong_length(width, found));
        }
        (found..width).try_for_each(|_| push(&mut sheet, row, &row.text()[..0]))?;
    }
    Ok(sheet)
}
