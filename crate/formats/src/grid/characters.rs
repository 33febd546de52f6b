//! Rows in which each character is a cell.

use super::layout::marks_floor;
use super::rows::{Row, with_blank_rows};
use crate::sheet::Sheet;
use crate::source::Source;
use crate::{FormatCause, FormatNotice};
use mazelab_grid::legend::is_separator;

fn new_sheet(width: usize, rows: &[Row]) -> Result<Sheet, FormatNotice> {
    Sheet::new(width, rows.len()).map_err(|error| error.or_at(rows[0].line.number))
}

/// Spaces only pad.
pub fn without_spaces(rows: &[Row]) -> Result<Sheet, FormatNotice> {
    let mut sheet = new_sheet(rows[0].marks(), rows)?;
    for row in rows {
        let (text, before) = (row.text(), sheet.cells.len());
        let mut rest = text;
        while let Some((character, after)) = sheet.push_known(rest) {
            if !is_separator(character) {
                sheet.push_character(character, &|| {
                    row.place_of(&text[text.len() - after.len() - character.len_utf8()..])
                })?;
            }
            rest = after;
        }
        if sheet.cells.len() - before != sheet.width {
            return Err(row.wrong_length(sheet.width, sheet.cells.len() - before));
        }
    }
    Ok(sheet)
}

/// A space is a cell. Editors strip trailing ones, so a short row is blank to its end.
pub fn with_spaces<'a>(
    source: &Source<'a>,
    rows: Vec<Row<'a>>,
    warnings: &mut Vec<FormatNotice>,
) -> Result<Sheet, FormatNotice> {
    let indent = |row: &Row| {
        if row.is_enclosed() { 0 } else { row.text().len() - row.text().trim_ascii_start().len() }
    };
    let indent = rows.iter().map(indent).min().unwrap_or(0);
    let length = rows.iter().map(Row::length).max().unwrap_or(0);
    let is_closed = |row: &Row| {
        row.length() == length
            && row.text().ends_with(['#', '*', 'X', 'x', '1', '█'])
            && !row.text()[indent..].starts_with(' ')
    };
    // Where every row is walled at both ends, a blank line is none.
    let is_walled = rows.iter().all(is_closed)
        && (rows.len() < 4 || rows.iter().any(|row| row.text()[indent..].contains(' ')));
    let rows = with_blank_rows(source, rows, &|blank| !is_walled && blank.len() == length, warnings);
    let cells = |row: &Row<'a>| row.text().get(indent..).unwrap_or_default();
    let count = |mark: char| rows.iter().map(|row| cells(row).matches(mark).count()).sum::<usize>();
    let has_spaces = rows.iter().any(|row| cells(row).is_empty() || cells(row).contains(' '));
    // Where the floor has a symbol too, only a wall down the right side shows that the rows are meant so.
    let ends_in_wall = |row: &&Row| {
        rows[0].text().chars().last().is_some_and(|wall| wall != '.' && row.text().ends_with(wall))
    };
    let is_floor_blank = has_spaces
        && (!marks_floor(&rows) || 4 * rows.iter().filter(ends_in_wall).count() >= 3 * rows.len())
        && 4 * count(' ') >= count('.');
    let has_outline = !is_floor_blank && has_uneven_outline(&rows);
    warnings.extend(has_outline.then(|| FormatCause::UnevenRows.into()));
    let must_be_even = !is_floor_blank && !has_outline;
    if let Some(row) = rows.iter().find(|row| must_be_even && row.length() != rows[0].length()) {
        return Err(row.wrong_length(rows[0].length() - indent, row.length().saturating_sub(indent)));
    }
    warnings.extend(slip(&rows));
    let texts: Vec<_> = rows.iter().map(cells).collect();
    let pitch = if is_spaced_out(&texts) {
        warnings.push(FormatCause::SpacedOut.into());
        2
    } else if is_doubled(&texts) && (!texts[0].is_ascii() || texts[0].contains("[]")) {
        warnings.push(FormatCause::DoubleWidth.into());
        2
    } else {
        warnings.extend(
            (has_spaces && rows.len() > 4 && is_doubled(&texts)).then(|| FormatCause::MaybeDoubled.into()),
        );
        1
    };
    let mut sheet = new_sheet((length - indent).div_ceil(pitch), &rows)?;
    for (row, text) in rows.iter().zip(texts) {
        let end = sheet.cells.len() + sheet.width;
        let mut characters = text.char_indices();
        while let Some(first) = characters.next() {
            let second = if pitch == 2 { characters.next() } else { None };
            let (offset, character) = second.filter(|_| first.1 == ' ').unwrap_or(first);
            sheet.push_character(character, &|| row.place_of(&text[offset..]))?;
        }
        while sheet.cells.len() < end {
            sheet.push_character(' ', &|| (row.line.number, length as u32))?;
        }
    }
    Ok(sheet)
}

/// Whether rows differ in length because the map is no rectangle, as in a roguelike, and not by a slip. Either
/// spaces pad them to one length, or several differ and each ends in a wall.
pub fn has_uneven_outline(rows: &[Row]) -> bool {
    let count = |length: usize| rows.iter().filter(|row| row.length() == length).count();
    if count(rows[0].length()) == rows.len() {
        return false;
    }
    let padded = |row: &Row| row.length() + if row.is_enclosed() { 0 } else { row.line.tail.len() };
    let is_padded = rows.iter().all(|row| padded(row) == padded(&rows[0]));
    let indent = |row: &Row| row.text().len() - row.text().trim_start().len();
    let is_one_odd = rows.iter().take(2).any(|row| count(row.length()) + 1 == rows.len())
        && rows.iter().all(|row| indent(row) == indent(&rows[0]));
    is_padded || (!is_one_odd && rows.iter().all(|row| row.text().trim_end().ends_with(['#', '█'])))
}

/// A row that ends in a wall one character from where the rows on both sides do.
fn slip(rows: &[Row]) -> Option<FormatNotice> {
    let ending = |row: &Row| row.text().chars().last();
    rows.windows(3).find_map(|three| {
        let [above, own, below] = [0, 1, 2].map(|at| three[at].length());
        let is_slip = above == below
            && own.abs_diff(above) == 1
            && three.iter().all(|row| ending(row) == ending(&rows[0]));
        is_slip.then(|| three[1].wrong_length(above, own))
    })
}

/// `" ".join(row)` leaves every other column blank, and would let routes through every wall.
fn is_spaced_out(rows: &[&str]) -> bool {
    let has_wall = |row: &&str| {
        row.chars()
            .step_by(2)
            .collect::<Vec<_>>()
            .windows(3)
            .any(|three| three[0] != ' ' && three == [three[0]; 3])
    };
    rows.len() > 2
        && rows.iter().all(|row| row.chars().skip(1).step_by(2).all(|mark| mark == ' '))
        && has_wall(&rows[0])
}

/// A terminal's cells are tall, so programs print each block twice.
fn is_doubled(rows: &[&str]) -> bool {
    let is_pair = |pair: &[char]| match *pair {
        ['[', ']'] => true,
        [one, other] => one == other || (one.is_ascii() && other.is_ascii() && (one == ' ' || other == ' ')),
        _ => pair[0].is_ascii(),
    };
    let is_even = |row: &&str| row.chars().collect::<Vec<_>>().chunks(2).all(is_pair);
    rows.len() > 2 && rows[0].chars().count() >= 6 && rows.iter().all(is_even)
}

/// Takes off a box of lines round the rows.
pub fn take_off_frame(rows: &mut Vec<Row>, warnings: &mut Vec<FormatNotice>) -> bool {
    const SIDES: [char; 4] = ['|', '│', '┃', '║'];
    let is_rule = |row: &Row| {
        row.length() > 2 && row.text().trim().chars().all(|mark| "+-=_┌┐└┘─╔╗╚╝═┏┓┗┛━╭╮╰╯".contains(mark))
    };
    let [top, between @ .., bottom] = &rows[..] else { return false };
    let inside = between.iter().map(|row| {
        let text = row.text().trim().strip_prefix(SIDES)?.strip_suffix(SIDES)?;
        (!text.contains(SIDES)).then(|| row.part(text))
    });
    let Some(inside) = inside
        .collect::<Option<Vec<_>>>()
        .filter(|inside| !inside.is_empty() && is_rule(top) && is_rule(bottom))
    else {
        return false;
    };
    warnings.push(FormatCause::Frame.into());
    *rows = inside;
    true
}
