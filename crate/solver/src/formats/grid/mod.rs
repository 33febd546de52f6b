//! `grid`: a symbol for each cell, as people type them and as programs and spreadsheets print them.

mod characters;
mod header;
mod indexes;
mod layout;
mod rows;
mod table;

use super::ends::{self, cell_characters};
use super::guess::{self, Setting};
use super::source::Source;
use super::{Codec, Format, Hints, Reading, Writing, wall_bits};
use crate::maze::Plan;
use crate::notice::{Cause, Feature, Notice};
use crate::puzzle::Puzzle;
use header::Header;

pub const CODEC: Codec =
    Codec { resembles: |_| true, read, holds: &[Feature::Blocks, Feature::Terrain], write };

fn read(source: &Source, hints: &Hints, reading: &mut Reading) -> Result<(), Notice> {
    let mut rows = rows::find(source, &hints.legend)?;
    let header = Header::take(source, &mut rows, &mut reading.warnings);
    rows::check_one_maze(&rows)?;
    let sheet = layout::sheet(source, rows, &hints.legend, &mut reading.warnings)?;
    header.check_size(&sheet, &mut reading.warnings)?;
    let (mut plan, gaps) = match wall_bits::of_sheet(&sheet).filter(|_| hints.legend.entries.is_empty()) {
        Some(walled) => {
            reading.warnings.push(Cause::WallBits.into());
            (walled.0, Some(walled.1))
        }
        None => (guess::plan(&sheet, Setting::Grid, hints, reading)?, None),
    };
    drop(sheet);
    header.mark_ends(&mut plan, &mut reading.warnings);
    match gaps {
        Some(gaps) => ends::infer(&mut plan, &gaps, &mut reading.warnings),
        None => {
            let gaps = ends::gaps_in_blocks(&plan);
            ends::take_gaps(&mut plan, &gaps, &mut reading.warnings);
        }
    }
    reading.add(plan.build().into())
}

fn write(Puzzle { maze, .. }: &Puzzle, out: &mut Writing) -> Result<(), Notice> {
    let characters = cell_characters(maze, b'.', Format::Grid, out);
    let lacks_end = maze.starts.is_empty() || maze.goals.is_empty();
    if lacks_end && ends::take_gaps(&mut Plan::clone(maze), &ends::gaps_in_blocks(maze), &mut Vec::new()) {
        out.warn(Cause::EndsNotKept { format: Format::Grid.name().into() });
    }
    out.rows(maze, &|at| characters[maze.cell(at).index()]);
    Ok(())
}
