//! Rows in which a space is an open cell.

use super::rows::{Row, with_blank_rows};
use super::{new_plan, set_cell};
use crate::formats::source::Source;
use crate::maze::Plan;
use crate::notice::{Cause, Notice};

/// Editors strip trailing spaces, so a short row is open to its end.
pub fn read<'a>(source: &Source<'a>, rows: Vec<Row<'a>>, warnings: &mut Vec<Notice>) -> Result<Plan, Notice> {
    let indent =
        rows.iter().map(|row| row.text().len() - row.text().trim_ascii_start().len()).min().unwrap_or(0);
    // Inside a string, leading spaces are cells.
    let indent = if rows.iter().any(|row| row.start > 0) { 0 } else { indent };
    let length = rows.iter().map(|row| row.text().len()).max().unwrap_or(0);
    let is_walled =
        rows.iter().all(|row| row.text().len() == length && row.text().ends_with(['#', '*', 'X', 'x', '1']));
    let rows = with_blank_rows(source, rows, &|blank| !is_walled && blank.len() == length);
    let cells = |row: &Row| row.text().len().saturating_sub(indent);
    let has_spaces = rows
        .iter()
        .any(|row| row.text().get(indent..).is_none_or(|text| text.is_empty() || text.contains(' ')));
    if let Some(row) = rows.iter().find(|row| cells(row) != cells(&rows[0]) && !has_spaces) {
        return Err(Cause::RowLength { expected: cells(&rows[0]) as u32, found: cells(row) as u32 }
            .at(row.line.number));
    }
    // `" ".join(row)` leaves every other column blank, and would let routes through every wall.
    let is_spaced_out = rows.len() > 2
        && rows[0].text().contains("# # #")
        && rows.iter().all(|row| row.text().bytes().skip(indent + 1).step_by(2).all(|byte| byte == b' '));
    warnings.extend(is_spaced_out.then(|| Cause::SpacedOut.into()));
    let pitch = 1 + usize::from(is_spaced_out);
    let mut plan = new_plan((length - indent).div_ceil(pitch), &rows)?;
    for (y, row) in rows.iter().enumerate() {
        for (x, byte) in row.text().bytes().skip(indent).step_by(pitch).enumerate() {
            set_cell(&mut plan, (x, y), byte, &row.line, row.start + indent + x * pitch)?;
        }
    }
    Ok(plan)
}
