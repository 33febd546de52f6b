//! Detects how the cells of a text grid are separated, and calls the parser for that style. They may have
//! delimiters (`0,1,0`), spaces (`0 1 0`), or nothing between them (`010`).

use super::rows::Row;
use super::{characters, indexes, table};
use crate::FormatNotice;
use crate::source::Source;
use crate::symbol_grid::SymbolGrid;

/// A grid that has only these characters uses spaces for its floor.
pub const WALLS_AND_ENDS: &str = "#*Xx█%SsGgEeTt";

pub fn parse<'a>(
    source: &Source<'a>,
    mut rows: Vec<Row<'a>>,
    warnings: &mut Vec<FormatNotice>,
) -> Result<SymbolGrid, FormatNotice> {
    indexes::remove(&mut rows, warnings);
    if characters::remove_frame(&mut rows, warnings) && !are_words(&rows) && !has_floor_symbol(&rows) {
        return characters::with_spaces(source, rows, warnings);
    }
    match table::delimiter(&rows) {
        Some(delimiter) => table::parse_fields(source, rows, delimiter, warnings),
        None if are_words(&rows) => table::parse_words(&rows),
        None if has_floor_symbol(&rows) && !spaces_are_cells(&rows) => characters::without_spaces(&rows),
        None => characters::with_spaces(source, rows, warnings),
    }
}

/// Whether the floor is written as `.` or `0`, so that spaces are not needed for it.
pub fn has_floor_symbol(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.text().contains('.') || row.text().contains('0'))
}

/// Whether each word is a cell. If so, a row with too few words is an error, and its spaces are not cells.
fn are_words(rows: &[Row]) -> bool {
    // `111` in a row is more likely three walls than a price.
    let is_bit_string =
        |word: &str| word.len() > 2 && word.bytes().all(|byte| byte == b'1' || byte == b'0') && word != "100";
    let is_cell = |word: &str| word.len() == 1 || (table::symbol(word).is_some() && !is_bit_string(word));
    let sample: Vec<_> = rows.iter().step_by(rows.len().div_ceil(64)).collect();
    let width = rows[0].words().count();
    let is_even = sample.iter().all(|row| row.words().count() == width);
    let has_single_spaces = sample.iter().all(|row| !row.text().trim().contains("  "));
    let has_floor_word = sample.iter().flat_map(|row| row.words()).any(|word| !WALLS_AND_ENDS.contains(word));
    let has_decimals = width > 1
        && rows[0]
            .words()
            .any(|word| word.len() > 1 && word.contains('.') && crate::decimal::parse(word).is_some());
    let has_cells = |row: &Row| row.words().all(is_cell);
    let are_cells = (has_cells(&rows[0]) || has_decimals)
        && 2 * sample.iter().filter(|row| has_cells(row)).count() >= sample.len();
    let is_spaced = width > 1 && (is_even || (has_single_spaces && has_floor_symbol(rows)));
    (has_decimals && is_even) || (is_spaced && has_floor_word && are_cells)
}

/// Whether spaces are cells. If they were only padding, every row would have the same number of other
/// characters.
fn spaces_are_cells(rows: &[Row]) -> bool {
    let has_inner_space = rows.iter().any(|row| row.text().trim().contains(' '));
    let is_same_in_all_rows = |count: &dyn Fn(&Row) -> usize| {
        let first = count(&rows[0]);
        rows.iter().all(|row| count(row) == first)
    };
    let sum_of_space_columns = |row: &Row| row.text().match_indices(' ').map(|(column, _)| column).sum();
    match (has_inner_space, is_same_in_all_rows(&|row| row.symbol_count())) {
        (true, true) => {
            is_same_in_all_rows(&|row| row.length()) && !is_same_in_all_rows(&sum_of_space_columns)
        }
        (true, false) => true,
        (false, has_same_count) => {
            (!has_same_count && is_same_in_all_rows(&|row| row.length()))
                || characters::has_irregular_shape(rows)
        }
    }
}
