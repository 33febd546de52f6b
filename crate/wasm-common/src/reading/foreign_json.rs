//! Reads JSON from other programs: a map from an editor, or an object with a grid in one of its fields.

use super::map_editors;
use crate::{Fallible, JsInput};
use mazelab_formats::{Format, Hints};
use mazelab_problems::files::read_hinted;
use mazelab_problems::{Notice, Reading};

/// Returns `None` if the file is neither a map nor an object with a grid.
pub fn read(file: &JsInput, hints: &Hints) -> Fallible<Option<Reading>> {
    map_editors::read(file, hints)?.map_or_else(|| read_grid(file, hints), |reading| Ok(Some(reading)))
}

/// Rewrites the object as a text grid and parses that. The longest list of rows is the grid. A pair of
/// numbers may be a start or a goal, so it becomes a line above the grid, such as `Field start: 0, 1`.
fn read_grid(file: &JsInput, hints: &Hints) -> Fallible<Option<Reading>> {
    let (mut pairs, mut grid) = (String::new(), Vec::new());
    file.for_each_non_null(&mut |field| {
        let named = |names: &[&str]| names.iter().find_map(|name| field.get(name).read::<u32>().ok());
        let (x, y) = (named(&["x", "col", "column"]), named(&["y", "row"]));
        if let Ok([one, other]) = field.read::<Vec<u32>>().as_deref() {
            pairs += &format!("Field {}: {one}, {other}\n", field.name);
        } else if let (Some(x), Some(y)) = (x, y) {
            pairs += &format!("Field {}: {y}, {x}\n", field.name);
        } else if let Ok(rows) = field.entries() {
            let is_row = |row: &JsInput| row.entries().is_ok() || row.read::<String>().is_ok();
            let rows: Option<Vec<_>> = rows.map(|row| row.json().filter(|_| is_row(&row))).collect();
            grid = rows.filter(|rows| rows.len() > grid.len()).unwrap_or_else(|| std::mem::take(&mut grid));
        }
        Ok(())
    })?;
    // A `cells` field suggests a Mazelab file without its version, for which the caller has a better error.
    if grid.len() < 2 || file.get("cells").read::<Vec<String>>().is_ok() {
        return Ok(None);
    }
    let clear_line = |notice: &mut Notice| notice.line = None;
    let mut outcome = read_hinted(&(pairs + &grid.join("\n")), Some(Format::Grid.name()), hints);
    match &mut outcome {
        Ok(reading) => reading.warnings.iter_mut().for_each(clear_line),
        Err(error) => clear_line(error),
    }
    Ok(Some(outcome?))
}
