//! Parses a grid whose cells are separated, either by spaces (`0 1 0`) or by a delimiter such as a comma
//! (`0,1,0`). A *field* is the text between two delimiters.

use super::layout::{WALLS_AND_ENDS, has_floor_symbol};
use super::rows::{Row, with_blank_rows};
use crate::error::AtLine;
use crate::scan::SEPARATORS;
use crate::source::{Source, is_boolean};
use crate::symbol_grid::SymbolGrid;
use crate::{FormatCause, FormatNotice, Item};
use mazelab_grid::excerpt;
use mazelab_grid::legend::{Symbol, symbol_for_word};

/// A larger number is more likely an id or a date than a cell.
const MAX_TILE: i64 = (1 << 24) - 1;

/// Parses a cell: a character, or an integer in any notation that programs and spreadsheets use.
pub fn symbol(cell: &str) -> Option<Symbol> {
    let is_padded = cell.len() > 1 && cell.starts_with('0') && cell.bytes().all(|byte| byte.is_ascii_digit());
    let parse_number = || {
        // C and Java add a type suffix to numbers.
        let value =
            crate::decimal::parse(&cell.trim_end_matches(['f', 'F', 'L', 'u', 'U']).replace(',', "."))?;
        (cell.contains(|ch: char| ch.is_ascii_digit()) && !cell.starts_with('.') && value.fract() == 0.0)
            .then(|| Symbol::of_word(&(value as i64).to_string()))?
    };
    if is_padded {
        None
    } else {
        Symbol::of_word(cell)
            .or_else(|| symbol_for_word(cell).map(Symbol::of_character))
            .or_else(parse_number)
            .filter(|symbol| !symbol.is_number() || symbol.value().abs() <= MAX_TILE)
    }
}

/// Adds one cell to the grid. An empty field becomes a space.
#[inline(always)]
pub fn push(grid: &mut SymbolGrid, row: &Row, cell: &str) -> Result<(), FormatNotice> {
    let place = || row.position_of(cell);
    match *cell.as_bytes() {
        [] => grid.push_character(' ', &place),
        [byte] => grid.push_character(byte.into(), &place),
        _ => {
            let invalid =
                || FormatCause::Expected { item: Item::Cell, found: excerpt(cell) }.at(row.line.number);
            grid.has_booleans |= is_boolean(cell);
            grid.push(symbol(cell).ok_or_else(invalid)?, &place).map(drop)
        }
    }
}

pub fn parse_words(rows: &[Row]) -> Result<SymbolGrid, FormatNotice> {
    let mut grid = SymbolGrid::new(rows[0].words().count(), rows.len())
        .map_err(|error| error.or_at(rows[0].line.number))?;
    for row in rows {
        let before = grid.cells.len();
        row.words().try_for_each(|word| push(&mut grid, row, word))?;
        if grid.cells.len() - before != grid.width {
            return Err(row.wrong_length(grid.width, grid.cells.len() - before));
        }
    }
    Ok(grid)
}

/// The field delimiter, if any. If the delimiter is not a comma, a comma is a decimal point.
pub fn delimiter(rows: &[Row]) -> Option<char> {
    let sample = || {
        rows.iter().step_by(rows.len().div_ceil(64)).map(|row| row.text().trim().trim_end_matches([',', ';']))
    };
    let has = |ch: char| sample().any(|text| text.contains(ch));
    let is_decimal = |word: &str| {
        word.split_once(',')
            .is_some_and(|(_, decimals)| !decimals.is_empty() && decimals.bytes().all(|byte| byte == b'0'))
    };
    let are_decimals = sample().all(|text| text.contains(' ') && text.split(' ').all(is_decimal));
    let has_padded_commas = sample().any(|text| text.contains(",\t"));
    if has(';') {
        Some(';')
    } else if has('\t') && !has_padded_commas {
        Some('\t')
    } else if are_decimals {
        Some(' ')
    } else if has(',') {
        Some(',')
    } else {
        None
    }
}

/// Splits a row at the delimiter, except inside double quotes.
fn fields<'a>(row: &Row<'a>, delimiter: char) -> impl Iterator<Item = &'a str> {
    let (text, mut start) = (row.text(), 0);
    // Trailing tabs were trimmed from the line, but each one ends an empty field.
    let tabs = if delimiter == '\t' && !row.line.tail.contains(' ') { row.line.tail.len() } else { 0 };
    std::iter::from_fn(move || {
        let (bytes, mut end, mut is_quoted) = (text.as_bytes(), start, false);
        while end < bytes.len() && (is_quoted || bytes[end] != delimiter as u8) {
            is_quoted ^= bytes[end] == b'"';
            end += 1;
        }
        match text.get(std::mem::replace(&mut start, end + 1)..end) {
            Some(field) => Some(SEPARATORS.trim(field)),
            None => (end <= text.len() + tabs).then(|| &text[text.len()..]),
        }
    })
}

/// Whether each column has any content, and whether any row has an empty field before its last one.
fn used_columns(rows: &[Row], delimiter: char) -> (Vec<bool>, bool) {
    let (mut is_used, mut has_inner_blank) = (Vec::new(), false);
    for row in rows {
        let mut follows_blank = false;
        for (x, field) in fields(row, delimiter).enumerate() {
            if x == is_used.len() {
                is_used.push(false);
            }
            is_used[x] |= !field.is_empty();
            has_inner_blank |= std::mem::replace(&mut follows_blank, field.is_empty());
        }
    }
    (is_used, has_inner_blank)
}

/// An empty field is a cell. If the floor has its own symbol, empty rows and empty outer columns are ignored.
pub fn parse_fields<'a>(
    source: &Source<'a>,
    mut rows: Vec<Row<'a>>,
    delimiter: char,
    warnings: &mut Vec<FormatNotice>,
) -> Result<SymbolGrid, FormatNotice> {
    let (mut is_used, has_inner_blank) = used_columns(&rows, delimiter);
    let last_is_blank = |row: &Row| fields(row, delimiter).last() == Some("");
    let has_blank = has_inner_blank || (is_used.last() == Some(&true) && rows.iter().any(last_is_blank));
    let is_only_walls = || rows.iter().flat_map(Row::words).all(|word| WALLS_AND_ENDS.contains(word));
    // The `.` and `0` in `1.0` are not floor symbols.
    let is_floor = |field| matches!(symbol(field).and_then(Symbol::character), Some('.' | '0'));
    let has_floor =
        has_floor_symbol(&rows) && rows.iter().flat_map(|row| fields(row, delimiter)).any(is_floor);
    let is_floor_blank = !has_floor && (has_blank || is_only_walls());
    if is_floor_blank {
        // An empty last column after a full one comes from trailing delimiter. But if the first column is
        // empty too, both are a margin of floor around the maze.
        let last_cell = |row: &Row<'a>| fields(row, delimiter).nth(is_used.len() - 2).unwrap_or("");
        let is_trailing =
            matches!(is_used[..], [true, .., false]) && rows.iter().all(|row| !last_cell(row).is_empty());
        // No warning is needed if it is behind an unbroken wall, since no route could use it.
        if is_trailing && rows.iter().any(|row| last_cell(row) != last_cell(&rows[0])) {
            warnings.push(FormatCause::EmptyColumn.into());
        }
        let width = is_used.len() - usize::from(is_trailing);
        rows =
            with_blank_rows(source, rows, &|blank| blank.matches(delimiter).count() + 1 >= width, warnings);
        is_used = vec![true; width];
    } else {
        // Empty inner columns are cells, unless they alternate with the used columns.
        if is_used.windows(2).any(|pair| pair == [true; 2]) {
            let (first, last) =
                (is_used.iter().position(|&used| used), is_used.iter().rposition(|&used| used));
            is_used[first.unwrap_or(0)..last.unwrap_or(0)].fill(true);
        }
        // Report a row that is too long, instead of reporting all the others as too short.
        let first = fields(&rows[0], delimiter).count();
        if let Some(row) =
            rows.iter().find(|row| fields(row, delimiter).skip(first).any(|field| !field.is_empty()))
        {
            return Err(row.wrong_length(first, fields(row, delimiter).count()));
        }
    }
    let width = is_used.iter().filter(|&&is_used| is_used).count();
    let mut grid = SymbolGrid::new(width, rows.len()).map_err(|error| error.or_at(rows[0].line.number))?;
    for row in &rows {
        let before = grid.cells.len();
        let mut used = fields(row, delimiter).zip(&is_used).filter(|(_, is_used)| **is_used);
        used.try_for_each(|(field, _)| push(&mut grid, row, field))?;
        let found = grid.cells.len() - before;
        if found < width && !is_floor_blank {
            return Err(row.wrong_length(width, found));
        }
        (found..width).try_for_each(|_| push(&mut grid, row, &row.text()[..0]))?;
    }
    Ok(grid)
}
