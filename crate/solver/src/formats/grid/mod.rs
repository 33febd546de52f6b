//! `grid`: one character per cell, and 0/1 matrices as programs and spreadsheets print them.

mod fields;
mod rows;
mod spaces;

use super::ends::{cell_characters, read_cell};
use super::source::{Line, Source};
use super::{Codec, Format, Reading, Writing, drawing, mms, movingai};
use crate::maze::{Plan, Point};
use crate::notice::{Cause, Feature, Notice};
use crate::puzzle::Puzzle;
use rows::Row;

pub const CODEC: Codec = Codec { resembles, read, holds: &[Feature::Blocks, Feature::Terrain], write };

const ALLOWED: &str = ". # * X S G E T 0-9";

/// Rules out a broken file of another format, which might otherwise pass for terrain.
fn resembles(source: &Source) -> bool {
    [&drawing::CODEC, &mms::CODEC, &movingai::CODEC].iter().all(|other| !(other.resembles)(source))
}

fn read(source: &Source, reading: &mut Reading) -> Result<(), Notice> {
    let rows = rows::find(source, &mut reading.warnings)?;
    let marks_open_cells = rows.iter().any(|row| row.text().bytes().any(|byte| byte == b'.' || byte == b'0'));
    let plan = if marks_open_cells || fields::are_separated(&rows) {
        fields::read(source, rows, marks_open_cells, &mut reading.warnings)?
    } else {
        spaces::read(source, rows, &mut reading.warnings)?
    };
    reading.add(plan.build().into())
}

fn new_plan(width: usize, rows: &[Row]) -> Result<Plan, Notice> {
    let first = rows.first().ok_or(Cause::Empty)?;
    let (width, height) =
        Plan::check_size(width as u64, rows.len() as u64).map_err(|error| error.or_at(first.line.number))?;
    Plan::new(width, height)
}

/// `offset` is where the character stands in its line.
#[inline(always)]
fn set_cell(
    plan: &mut Plan,
    (x, y): (usize, usize),
    character: u8,
    line: &Line,
    offset: usize,
) -> Result<(), Notice> {
    let known =
        read_cell(plan, Point::new(x as u32, y as u32), if character == b'1' { b'#' } else { character });
    if known { Ok(()) } else { Err(line.unexpected(offset, ALLOWED)) }
}

fn write(Puzzle { maze, .. }: &Puzzle, out: &mut Writing) -> Result<(), Notice> {
    let characters = cell_characters(maze, b'.', Format::Grid, out);
    out.rows(maze, &|at| characters[maze.cell(at).index()]);
    Ok(())
}
