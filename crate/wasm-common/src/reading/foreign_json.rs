//! JSON from other programs: a map from Tiled, or an object with a grid in one of its fields.

use crate::{Fallible, Field};
use mazelab_formats::tiled::{self, Layer, Tiles};
use mazelab_formats::{Format, Hints};
use mazelab_problems::files::read_hinted;
use mazelab_problems::{Notice, Reading};

/// `None` if it is neither.
pub fn read(file: &Field, hints: &Hints) -> Fallible<Option<Reading>> {
    let mut layers = Vec::new();
    collect_layers(file, &mut layers)?;
    if layers.is_empty() {
        return read_grid(file, hints);
    }
    let orientation = file.get("orientation").read::<String>().unwrap_or_default();
    Ok(Some(tiled::read(layers, &orientation, hints).map_err(|error| error.about("Tiled"))?.widened()))
}

/// A map and a group both have layers inside.
fn collect_layers(field: &Field, layers: &mut Vec<Layer>) -> Fallible<()> {
    if let Ok(mut inner) = field.get("layers").entries() {
        return inner.try_for_each(|layer| collect_layers(&layer, layers));
    }
    let text = |name| field.get(name).read::<String>().unwrap_or_default();
    let tiles = match (field.get("data").read(), field.get("data").read()) {
        _ if field.get("chunks").entries().is_ok() => Tiles::Chunks,
        (Ok(listed), _) => Tiles::Listed(listed),
        (_, Ok(packed)) => Tiles::Base64 { text: packed, compression: text("compression") },
        _ => return Ok(()),
    };
    let (width, height) = (field.get("width").read()?, field.get("height").read()?);
    layers.push(Layer { name: text("name"), width, height, tiles });
    Ok(())
}

/// The grid is the longest list of rows. Any pair of numbers goes above it under its name, as it may be an end.
fn read_grid(file: &Field, hints: &Hints) -> Fallible<Option<Reading>> {
    let (mut pairs, mut grid) = (String::new(), Vec::new());
    file.each_field(&mut |field| {
        let named = |names: &[&str]| names.iter().find_map(|name| field.get(name).read::<u32>().ok());
        let (x, y) = (named(&["x", "col", "column"]), named(&["y", "row"]));
        if let Ok([one, other]) = field.read::<Vec<u32>>().as_deref() {
            pairs += &format!("Field {}: {one}, {other}\n", field.name);
        } else if let (Some(x), Some(y)) = (x, y) {
            pairs += &format!("Field {}: {y}, {x}\n", field.name);
        } else if let Ok(rows) = field.entries() {
            let is_row = |row: &Field| row.entries().is_ok() || row.read::<String>().is_ok();
            let rows: Option<Vec<_>> = rows.map(|row| row.json().filter(|_| is_row(&row))).collect();
            grid = rows.filter(|rows| rows.len() > grid.len()).unwrap_or_else(|| std::mem::take(&mut grid));
        }
        Ok(())
    })?;
    // Our own file with its version left out has a better message.
    if grid.len() < 2 || file.get("cells").read::<Vec<String>>().is_ok() {
        return Ok(None);
    }
    let unplaced = |notice: &mut Notice| notice.line = None;
    let mut outcome = read_hinted(&(pairs + &grid.join("\n")), Some(Format::Grid.name()), hints);
    match &mut outcome {
        Ok(reading) => reading.warnings.iter_mut().for_each(unplaced),
        Err(error) => unplaced(error),
    }
    Ok(Some(outcome?))
}
