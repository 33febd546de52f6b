//! Tells how a grid's cells are parted: by delimiters, by spaces, or not at all.

use super::rows::Row;
use super::{characters, indexes, table};
use crate::FormatNotice;
use crate::sheet::Sheet;
use crate::source::Source;

/// A grid of these alone leaves its floor blank.
pub const WALLS_AND_ENDS: &str = "#*Xx█%SsGgEeTt";

pub fn sheet<'a>(
    source: &Source<'a>,
    mut rows: Vec<Row<'a>>,
    warnings: &mut Vec<FormatNotice>,
) -> Result<Sheet, FormatNotice> {
    indexes::take_off(&mut rows, warnings);
    if characters::take_off_frame(&mut rows, warnings) && !are_words(&rows) && !marks_floor(&rows) {
        return characters::with_spaces(source, rows, warnings);
    }
    match table::delimiters(&rows) {
        Some(delimiters) => table::of_fields(source, rows, delimiters, warnings),
        None if are_words(&rows) => table::of_words(&rows),
        None if marks_floor(&rows) && !spaces_are_cells(&rows) => characters::without_spaces(&rows),
        None => characters::with_spaces(source, rows, warnings),
    }
}

/// Whether the floor has a standard symbol, and so needs no spaces.
pub fn marks_floor(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.text().contains('.') || row.text().contains('0'))
}

/// Whether each word is a cell. A row with too few is then a slip, and has no spaces for cells.
fn are_words(rows: &[Row]) -> bool {
    // `111` in a row is more likely three walls than a price.
    let is_run =
        |word: &str| word.len() > 2 && word.bytes().all(|byte| byte == b'1' || byte == b'0') && word != "100";
    let is_cell = |word: &str| word.len() == 1 || (table::symbol(word).is_some() && !is_run(word));
    let sample: Vec<_> = rows.iter().step_by(rows.len().div_ceil(64)).collect();
    let width = rows[0].words().count();
    let is_even = sample.iter().all(|row| row.words().count() == width);
    let is_tight = sample.iter().all(|row| !row.text().trim().contains("  "));
    let names_floor = sample.iter().flat_map(|row| row.words()).any(|word| !WALLS_AND_ENDS.contains(word));
    let has_decimals = width > 1
        && rows[0].words().any(|word| word.len() > 1 && word.contains('.') && word.parse::<f64>().is_ok());
    let has_cells = |row: &Row| row.words().all(is_cell);
    let are_cells = (has_cells(&rows[0]) || has_decimals)
        && 2 * sample.iter().filter(|row| has_cells(row)).count() >= sample.len();
    let is_spaced = width > 1 && (is_even || (is_tight && marks_floor(rows)));
    (has_decimals && is_even) || (is_spaced && names_floor && are_cells)
}

/// Spaces that only pad leave every row with as many marks.
fn spaces_are_cells(rows: &[Row]) -> bool {
    let has_inner_space = rows.iter().any(|row| row.text().trim().contains(' '));
    let is_same = |count: &dyn Fn(&Row) -> usize| rows.iter().all(|row| count(row) == count(&rows[0]));
    let gaps = |row: &Row| row.text().match_indices(' ').map(|(column, _)| column).sum();
    match (has_inner_space, is_same(&|row| row.marks())) {
        (true, true) => is_same(&|row| row.length()) && !is_same(&gaps),
        (true, false) => true,
        (false, has_same_marks) => {
            (!has_same_marks && is_same(&|row| row.length())) || characters::has_uneven_outline(rows)
        }
    }
}
