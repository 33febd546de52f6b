//! The `mms` format of a maze robot simulator: one line `X Y N E S W` per cell. The origin is at the bottom
//! left, and 1 means a wall on that side.

use super::source::{Line, Source, without_caption};
use super::tokens::{Tokens, is_integer};
use super::{Format, FormatReader, FormatWriter, Hints, Reading, Writing, ends};
use crate::error::AtLine;
use crate::limits::MAX_LINES;
use crate::puzzle::Puzzle;
use crate::{FormatCause, FormatNotice, Item};
use mazelab_grid::limits::MAX_SIDE;
use mazelab_grid::{Direction, Edge, Feature, MazeData, Point};

pub const READER: FormatReader = FormatReader { resembles, read };
pub const WRITER: FormatWriter = FormatWriter { supported_features: &[Feature::Walls], write };

/// A 0/1 matrix can also have six columns, but read as `mms` it would lack the outer wall.
fn resembles(source: &Source) -> bool {
    let record = |line: &Line| {
        let numbers: Vec<u32> = line.words().take(7).map(|word| word.parse().ok()).collect::<Option<_>>()?;
        <[u32; 6]>::try_from(numbers).ok().filter(|numbers| numbers[2..].iter().all(|&flag| flag <= 1))
    };
    let lines = records(source);
    let head: Vec<_> = lines.iter().take(8).filter_map(record).collect();
    let gaps = head
        .iter()
        .filter(|&&[x, y, _, _, south, west]| (x == 0 && west == 0) || (y == 0 && south == 0))
        .count();
    let reading = || {
        let mut reading = Reading::default();
        read(source, &Hints::default(), &mut reading).ok().map(|()| reading)
    };
    if 2 * head.len() <= lines.len().min(8) {
        false
    } else if head.iter().any(|&[x, y, ..]| x.max(y) > 1) {
        gaps == 0 || (gaps <= 2 && reading().is_some())
    } else {
        gaps == 0 && lines.len() > 1 && reading().is_some()
    }
}

/// The lines after any heading such as `X Y N E S W`.
fn records<'s, 'a>(source: &'s Source<'a>) -> &'s [Line<'a>] {
    match source.body() {
        [heading, rest @ ..] if !rest.is_empty() && !heading.words().any(is_integer) => rest,
        lines => lines,
    }
}

struct Record {
    line: u32,
    x: u32,
    y: u32,
    walls: u8,
}

fn read(source: &Source, _: &Hints, reading: &mut Reading) -> Result<(), FormatNotice> {
    reading.warnings.extend(source.title_warning());
    let lines = without_caption(records(source), &mut reading.warnings);
    let mut records = Vec::with_capacity(lines.len());
    for line in lines {
        let mut tokens = Tokens::new(std::slice::from_ref(line));
        let (x, y) = (tokens.count(Item::X, 0..=MAX_SIDE - 1)?, tokens.count(Item::Y, 0..=MAX_SIDE - 1)?);
        let mut walls = 0;
        for side in Direction::STRAIGHT {
            walls |= side.bit() * tokens.count(Item::WallFlag, 0..=1)? as u8;
        }
        tokens.finish(&mut reading.warnings)?;
        records.push(Record { line: line.number, x, y, walls });
    }
    let length = |coordinate: fn(&Record) -> u32| records.iter().map(coordinate).max().unwrap_or(0) + 1;
    let mut maze = MazeData::new(length(|record| record.x), length(|record| record.y))?;
    let top = maze.height() - 1;
    let mut cell_walls: Vec<Option<u8>> = vec![None; maze.padded_len()];
    for &Record { line, x, y, walls } in &records {
        let at = Point::new(x, top - y);
        if cell_walls[maze.cell(at).index()].replace(walls).is_some() {
            return Err(FormatCause::RepeatedCell { at: Point::new(x, y) }.at(line));
        }
        for side in Direction::STRAIGHT {
            let neighbour = cell_walls[maze.cell(at.toward(side)).index()];
            let has_wall = walls & side.bit() != 0;
            if neighbour.is_some_and(|other| (other & side.opposite().bit() != 0) != has_wall) {
                return Err(FormatCause::WallMismatch { at: Point::new(x, y) }.at(line));
            }
            maze.set_edge(at, side, if has_wall { Edge::Wall } else { Edge::Open });
        }
    }
    let walls = |at: Point| cell_walls[maze.cell(at).index()];
    if let Some(at) = maze.points().find(|&at| walls(at).is_none()) {
        return Err(
            FormatCause::MissingCell { at: Point::new(at.x, top - at.y) }.at(lines[lines.len() - 1].number)
        );
    }
    let gaps = ends::gaps(&maze, &|at, side| walls(at).is_some_and(|walls| walls & side.bit() == 0));
    ends::infer(&mut maze, &gaps, &mut reading.warnings);
    reading.add(maze.build().into())
}

fn write(Puzzle { maze, .. }: &Puzzle, out: &mut Writing) -> Result<(), FormatNotice> {
    if maze.area() > MAX_LINES {
        return Err(FormatCause::TooManyLines { most: MAX_LINES as u32 }.into());
    }
    // The format stores no start or goal, so this warns unless reading would guess the same ones.
    let mut unmarked = MazeData::new(maze.width(), maze.height())?;
    ends::infer(&mut unmarked, &[], &mut Vec::new());
    if (&unmarked.starts, &unmarked.goals) != (&maze.starts, &maze.goals) {
        out.warn(FormatCause::EndsNotKept { format: Format::Mms.name().into() });
    }
    for x in 0..maze.width() {
        for y in 0..maze.height() {
            let moves = maze.moves()[maze.cell(Point::new(x, maze.height() - 1 - y)).index()];
            let [north, east, south, west] =
                Direction::STRAIGHT.map(|side| i64::from(moves & side.bit() == 0));
            out.write_numbers(&[x.into(), y.into(), north, east, south, west]);
        }
    }
    Ok(())
}
