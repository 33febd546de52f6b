//! The `grid` format: one symbol per cell, as people type it and as programs and spreadsheets print it.
//!
//! Reading has three steps. The modules below find the rows and cells, `guess` decides what each symbol
//! means, and then the start and the goal are placed.

mod array;
mod bars;
mod characters;
mod header;
mod indexes;
mod layout;
mod rows;
mod table;

use super::ends::{self, cell_characters};
use super::guess::{self, GridKind};
use super::source::{Line, Source, without_caption};
use super::symbol_grid::SymbolGrid;
use super::{Format, FormatReader, FormatWriter, Hints, Reading, Writing, wall_bits};
use crate::puzzle::Puzzle;
use crate::{FormatCause, FormatNotice};
use bars::Table;
use header::Header;
use mazelab_grid::legend::{Legend, Symbol};
use mazelab_grid::{Feature, MazeData};

pub const READER: FormatReader = FormatReader { resembles: |_| true, read };
pub const WRITER: FormatWriter =
    FormatWriter { supported_features: &[Feature::Blocks, Feature::Terrain], write };

/// Whether the text is a table. A table's borders can look like the walls of a drawing.
pub(crate) fn is_table(source: &Source) -> bool {
    Table::find(source).is_some()
}

/// Finds the cells in a table, in a program's array or in plain rows, and the numbers around them.
fn find_cells(
    source: &Source,
    legend: &Legend,
    warnings: &mut Vec<FormatNotice>,
) -> Result<(Header, SymbolGrid), FormatNotice> {
    let are_bars_cells = legend.meaning(Symbol::of_character('|')).is_some();
    if let Some(table) = Table::find(source).filter(|_| !are_bars_cells) {
        let is_rule =
            |line: &Line| table.rules.binary_search_by_key(&line.number, |rule| rule.number).is_ok();
        let lines = source.lines.iter().copied().filter(|line| !is_rule(line)).collect();
        let header = Header::take(&Source::of_lines(lines), &mut table.rows.clone(), warnings);
        return Ok((header, table.into_grid(warnings)?));
    }
    let brackets_are_cells = rows::brackets_are_cells(source, legend);
    let array = if brackets_are_cells { None } else { array::without_code(source, warnings)? };
    let array = array.as_deref().map(|text| Source::with_fences(text, &[])).transpose()?;
    // An array's title is already removed, and its rows of letters must not be mistaken for one.
    let (source, lines) = match &array {
        Some(array) => (array, &array.lines[..]),
        None => (source, without_caption(source.body(), &mut Vec::new())),
    };
    let mut rows = rows::find(lines, brackets_are_cells)?;
    let header = Header::take(source, &mut rows, warnings);
    rows::check_one_maze(&rows)?;
    let grid = match brackets_are_cells {
        true => characters::with_spaces(source, rows, warnings),
        false => layout::parse(source, rows, warnings),
    };
    Ok((header, grid?))
}

fn read(source: &Source, hints: &Hints, reading: &mut Reading) -> Result<(), FormatNotice> {
    let (header, grid) = find_cells(source, &hints.legend, &mut reading.warnings)?;
    header.check_size(&grid, &mut reading.warnings)?;
    let (mut maze, gaps) = match wall_bits::from_grid(&grid).filter(|_| hints.legend.entries.is_empty()) {
        Some((maze, gaps)) => {
            reading.warnings.push(FormatCause::WallBits.into());
            (maze, Some(gaps))
        }
        None => (guess::to_maze_data(&grid, GridKind::Grid, hints, reading)?, None),
    };
    drop(grid);
    header.mark_ends(&mut maze, &mut reading.warnings);
    match gaps {
        Some(gaps) => ends::infer(&mut maze, &gaps, &mut reading.warnings),
        None => {
            let gaps = ends::gaps_in_blocks(&maze);
            ends::place_at_gaps(&mut maze, &gaps, &mut reading.warnings);
        }
    }
    reading.add(maze.build().into())
}

fn write(Puzzle { maze, .. }: &Puzzle, out: &mut Writing) -> Result<(), FormatNotice> {
    let characters = cell_characters(maze, b'.', Format::Grid, out);
    let lacks_end = maze.starts.is_empty() || maze.goals.is_empty();
    if lacks_end
        && ends::place_at_gaps(&mut MazeData::clone(maze), &ends::gaps_in_blocks(maze), &mut Vec::new())
    {
        out.warn(FormatCause::EndsNotKept { format: Format::Grid.name().into() });
    }
    out.write_rows(maze, &|at| characters[maze.cell(at).index()]);
    Ok(())
}
