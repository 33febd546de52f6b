//! `grid`: one character per cell, and 0/1 matrices.

use super::ends::{cell_characters, read_cell};
use super::source::{Line, Source, is_separator, without_caption};
use super::tokens::is_integer;
use super::{Format, Reading, Spec, Writing, drawing, mms, movingai};
use crate::maze::{Plan, Point};
use crate::notice::{Cause, Feature, Notice};
use crate::puzzle::Puzzle;

pub const SPEC: Spec = Spec { resembles, read, holds: &[Feature::Blocks, Feature::Terrain], write };

const ALLOWED: &str = ". # * X S G E T 0-9";

/// Rules out a broken file of another format, which might otherwise pass for terrain.
fn resembles(source: &Source) -> bool {
    [&drawing::SPEC, &mms::SPEC, &movingai::SPEC].iter().all(|other| !(other.resembles)(source))
}

fn read(source: &Source, reading: &mut Reading) -> Result<(), Notice> {
    let mut lines: Vec<Line> = without_caption(source.body(), &mut reading.warnings).to_vec();
    // `maze = [[0, 1],` as copied from a program.
    if let Some(first) =
        source.lines.len().checked_sub(source.body().len() + 1).map(|title| source.lines[title])
        && let Some((_, row)) = first.text.split_once('=').filter(|(_, row)| row.contains(['[', '{']))
    {
        lines.insert(0, Line { text: row, ..first });
    }
    let mut rows = split_rows(&lines);
    if has_size_header(&rows) {
        reading.warnings.push(Cause::SizeHeader.at(rows.remove(0).number));
    }
    let first = *rows.first().ok_or(Cause::Empty)?;
    check_one_maze(&rows)?;
    let spaces_are_open =
        rows.iter().all(|row| !row.text.trim_start().contains(['.', '0', ',', ';', '\t', '[']));
    let plan = if spaces_are_open && !is_spaced_out(&rows) {
        read_with_spaces(&rows)?
    } else {
        read_separated(&rows, first)?
    };
    reading.add(plan.build().into())
}

/// A matrix in brackets may have several rows on a line, and lines of brackets alone.
fn split_rows<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let rows = lines
        .iter()
        .flat_map(|line| line.text.split_inclusive([']', '}']).map(|text| Line { text, ..*line }));
    rows.filter(|row| row.words().next().is_some()).collect()
}

fn cells_in(row: &Line) -> usize {
    row.text.chars().filter(|&character| !is_separator(character)).count()
}

/// Two numbers above the grid that give its size, either way round.
fn has_size_header(rows: &[Line]) -> bool {
    let [header, first, ..] = rows else { return false };
    let numbers: Vec<_> =
        header.words().take(3).map(|word| word.parse::<usize>().ok().filter(|_| is_integer(word))).collect();
    let (width, height) = (Some(cells_in(first)), Some(rows.len() - 1));
    let is_a_row = cells_in(header) == cells_in(first) && header.words().count() == first.words().count();
    !is_a_row
        && (numbers == [height, width]
            || numbers == [width, height]
            || (numbers == [width] && width == height))
}

/// Digits with a space between each two: a matrix that happens to have no 0.
fn is_spaced_out(rows: &[Line]) -> bool {
    let digits = |row: &Line| {
        row.words().all(|word| word.len() == 1) && row.text.contains(|c: char| c.is_ascii_digit())
    };
    rows.iter().all(|row| digits(row) && cells_in(row) > 1 && cells_in(row) == cells_in(&rows[0]))
}

/// Blank lines mean nothing, unless there is a start on each side of one: that is two mazes.
fn check_one_maze(rows: &[Line]) -> Result<(), Notice> {
    let gap = |y: usize| rows[y].number - rows[y - 1].number;
    let spacing = (1..rows.len()).map(gap).min().unwrap_or(0).max(1);
    let has_start = |part: &[Line]| part.iter().any(|row| row.text.contains(['S', 's']));
    match (1..rows.len()).find(|&y| gap(y) > spacing) {
        Some(y) if has_start(&rows[..y]) && has_start(&rows[y..]) => {
            Err(Cause::BlankLine.at(rows[y - 1].number + 1))
        }
        _ => Ok(()),
    }
}

fn read_separated(rows: &[Line], first: Line) -> Result<Plan, Notice> {
    let width = cells_in(&first);
    let mut plan = new_plan(width, rows)?;
    let by_words = first.words().count() > 1 && first.words().all(|word| word.len() == 1);
    for (y, row) in (0..).zip(rows) {
        let mut x = 0;
        let mut after_cell = false;
        for (offset, byte) in row.text.bytes().enumerate() {
            if is_separator(byte.into()) {
                after_cell = false;
                continue;
            }
            // In a spaced-out matrix, 10 or 0.5 is not two or three cells.
            let joined = std::mem::replace(&mut after_cell, true) && by_words && byte.is_ascii_digit();
            if joined
                || !byte.is_ascii()
                || (x < width && !read_grid_cell(&mut plan, Point::new(x as u32, y), byte))
            {
                return Err(row.unexpected(offset, ALLOWED));
            }
            x += 1;
        }
        if x != width {
            return Err(Cause::RowLength { expected: width as u32, found: x as u32 }.at(row.number));
        }
    }
    Ok(plan)
}

/// Editors strip trailing spaces, so a short row is open to its end.
fn read_with_spaces(rows: &[Line]) -> Result<Plan, Notice> {
    let indent = rows.iter().map(|row| row.text.len() - row.text.trim_ascii_start().len()).min().unwrap_or(0);
    let width = rows.iter().map(|row| row.text.len() - indent).max().unwrap_or(0);
    let any_spaces = rows.iter().any(|row| row.text[indent..].contains(' '));
    let mut plan = new_plan(width, rows)?;
    for (y, row) in (0..).zip(rows) {
        for (x, byte) in row.text.bytes().skip(indent).enumerate() {
            if !read_grid_cell(&mut plan, Point::new(x as u32, y), byte) {
                return Err(row.unexpected(indent + x, ALLOWED));
            }
        }
    }
    match rows.iter().find(|row| row.text.len() != rows[0].text.len()) {
        Some(row) if !any_spaces => {
            let length = |row: &Line| (row.text.len() - indent) as u32;
            Err(Cause::RowLength { expected: length(&rows[0]), found: length(row) }.at(row.number))
        }
        _ => Ok(plan),
    }
}

fn new_plan(width: usize, rows: &[Line]) -> Result<Plan, Notice> {
    let (width, height) =
        Plan::check_size(width as u64, rows.len() as u64).map_err(|error| error.or_at(rows[0].number))?;
    Plan::new(width, height)
}

#[inline(always)]
fn read_grid_cell(plan: &mut Plan, at: Point, character: u8) -> bool {
    read_cell(plan, at, if character == b'1' { b'#' } else { character })
}

fn write(Puzzle { maze, .. }: &Puzzle, out: &mut Writing) -> Result<(), Notice> {
    let characters = cell_characters(maze, b'.', Format::Grid, out);
    out.rows(maze, &|at| characters[maze.cell(at).index()]);
    Ok(())
}
