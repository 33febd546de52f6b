//! The `drawing` format: walls drawn in text between *posts* (`+`), as in the maze files of robot contests.
//!
//! ```text
//! +---+---+
//! | S   G |
//! +---+---+
//! ```
//!
//! The writer uses 4 characters per cell. The reader accepts any regular spacing of posts, called the pitch.

mod cells;
mod line;
pub mod strokes;

use super::ends::{self, cell_characters};
use super::guess::{self, GridKind};
use super::source::{Line, Source, skipped, unprintables, without_caption};
use super::tokens::is_integer;
use super::{Format, FormatReader, FormatWriter, Hints, Reading, Writing, grid};
use crate::error::AtLine;
use crate::puzzle::Puzzle;
use crate::{FormatCause, FormatNotice, Item};
use line::{DrawingLine, is_post};
use mazelab_grid::{Direction, Edge, Feature, MazeData, Point, excerpt};

pub const READER: FormatReader = FormatReader { resembles, read };
pub const WRITER: FormatWriter = FormatWriter {
    supported_features: &[Feature::Blocks, Feature::Walls, Feature::Doors, Feature::Terrain],
    write,
};

/// The lines of the drawing itself, without a title, a caption or a size header.
fn drawing_lines<'s, 'a>(source: &'s Source<'a>, warnings: &mut Vec<FormatNotice>) -> &'s [Line<'a>] {
    warnings.extend(source.title_warning());
    let lines = without_caption(source.body(), warnings);
    let is_size = |line: &Line| line.words().count() <= 2 && line.words().all(is_integer);
    let header = lines.iter().take(2.min(lines.len() - 1)).take_while(|line| is_size(line)).count();
    warnings.extend(lines[..header].first().map(skipped));
    &lines[header..]
}

/// Whether the text looks like a drawing. It could also be a grid with a frame, if it has no posts along its
/// top, or a table, if every cell has a box around it.
fn resembles(source: &Source) -> bool {
    let lines = drawing_lines(source, &mut Vec::new());
    let top = lines[0].text.trim_start().as_bytes();
    let posts: Vec<_> = (0..top.len()).filter(|&column| is_post(top[column])).collect();
    let has_regular_posts = top.iter().all(|&byte| is_post(byte) || b" -Dd".contains(&byte))
        && top.contains(&b'-')
        && posts.len() > 1
        && posts[1] > 1
        && posts.iter().enumerate().all(|(index, &column)| column == index * posts[1]);
    let has_post_lines = lines.iter().skip(1).take(2).any(|line| {
        line.text.trim_start().starts_with(char::from(top[0]))
            && line.text.trim().bytes().all(|byte| is_post(byte) || b" -Dd*".contains(&byte))
    });
    let parses = || {
        let outcome = read_with_posts(
            lines,
            &Hints { allows_unknown_symbols: true, ..Hints::default() },
            &mut Reading::default(),
        );
        outcome.err().is_none_or(|error| matches!(error.cause, FormatCause::BlankLine))
    };
    let is_drawn = (has_regular_posts
        && ((posts.len() > 2 && (has_post_lines || lines.len() < 4)) || parses()))
        || strokes::as_drawing(lines).is_some();
    is_drawn && !grid::is_table(source)
}

/// If the text is not in the usual style, converts it from another style and tries again.
fn read(source: &Source, hints: &Hints, reading: &mut Reading) -> Result<(), FormatNotice> {
    let lines = drawing_lines(source, &mut reading.warnings);
    read_with_posts(lines, hints, reading).or_else(|error| {
        let redrawn = strokes::as_drawing(lines).ok_or(error)?;
        let lines: Vec<_> = redrawn
            .iter()
            .map(|(number, text)| Line { number: *number, text: text.trim_end(), tail: "" })
            .collect();
        read_with_posts(&lines, hints, reading)
    })
}

fn read_with_posts(lines: &[Line], hints: &Hints, reading: &mut Reading) -> Result<(), FormatNotice> {
    let top = lines[0].text.trim_start_matches([' ', '\t']);
    let indent = lines[0].text.len() - top.len();
    let pitch = top
        .bytes()
        .skip(1)
        .position(is_post)
        .map(|gap| gap + 1)
        .filter(|&pitch| pitch > 1 && is_post(top.as_bytes()[0]));
    let pitch = pitch.ok_or_else(|| expected_posts(&lines[0]))?;
    let width = (top.len() - 1).div_ceil(pitch);

    MazeData::check_size(width as u64, (lines.len() as u64 / 2).max(1))
        .map_err(|error| error.at(lines[0].number))?;

    let rows = split_rows(lines, indent, width * pitch + 1)?;
    if rows.len() < 3 || rows.len().is_multiple_of(2) {
        return Err(FormatCause::Missing { item: Item::Posts }.at(lines[lines.len() - 1].number));
    }
    let size = MazeData::check_size(width as u64, rows.len() as u64 / 2)
        .map_err(|error| error.at(lines[0].number))?;
    let (grid, edges) = cells::read(&rows, pitch, size)?;
    let edge = |at: Point, side: Direction| {
        let (post, row) = (at.x as usize * pitch, 2 * at.y as usize);
        match side {
            Direction::North => rows[row].horizontal_edge(post, pitch),
            Direction::South => rows[row + 2].horizontal_edge(post, pitch),
            Direction::West => rows[row + 1].vertical_edge(post),
            _ => rows[row + 1].vertical_edge(post + pitch),
        }
    };
    // Checks the outer wall. A maze cannot have a door there, so the first one gets a warning.
    let (mut border_door, (right, bottom)) = (None, (size.0 - 1, size.1 - 1));
    for y in 0..=bottom {
        let stride = if y == 0 || y == bottom { 1 } else { right.max(1) as usize };
        for at in (0..=right).step_by(stride).map(|x| Point::new(x, y)) {
            for side in Direction::STRAIGHT
                .into_iter()
                .filter(|&side| at.toward(side).x > right || at.toward(side).y > bottom)
            {
                if edge(at, side)? == Edge::Door {
                    border_door.get_or_insert(
                        rows[(2 * y + 1).wrapping_add_signed(side.delta().1) as usize].line.number,
                    );
                }
            }
        }
    }
    let mut maze = guess::to_maze_data(&grid, GridKind::Drawing, hints, reading)?;
    for (y, edges) in (0..).zip(edges.chunks(width)) {
        cells::add_edges(maze.row_mut(y), edges);
    }
    // Free these first, so that `build` can reuse the memory.
    drop((grid, edges));
    reading.warnings.extend(border_door.map(|line| FormatCause::BorderDoor.at(line)));
    let gaps = ends::gaps(&maze, &|at, side| !matches!(edge(at, side), Ok(Edge::Wall)));
    ends::infer(&mut maze, &gaps, &mut reading.warnings);
    reading.add(maze.build().into())
}

fn expected_posts(line: &Line) -> FormatNotice {
    FormatCause::Expected { item: Item::Posts, found: excerpt(line.text) }.at(line.number)
}

/// Checks that lines of posts and lines of cells alternate, and that none exceeds `length`. A row of cells
/// without walls is a blank line, which `Source` has dropped, so it is put back here.
fn split_rows<'a>(
    lines: &[Line<'a>],
    indent: usize,
    length: usize,
) -> Result<Vec<DrawingLine<'a>>, FormatNotice> {
    let mut rows: Vec<DrawingLine> = Vec::new();
    for &line in lines {
        let row = DrawingLine { line, indent };
        let is_invalid = |(offset, byte): (usize, u8)| {
            !byte.is_ascii() || (offset < indent && !byte.is_ascii_whitespace())
        };
        let bytes_to_check = if unprintables(line.text).next().is_none() { indent } else { usize::MAX };
        if let Some(offset) = line.text.bytes().take(bytes_to_check).enumerate().position(is_invalid) {
            return Err(line.unexpected(offset, "+ o - | D S G # 2-9"));
        }
        let found = line.text.len() - indent;
        if found > length || (row.is_posts() && found < length) {
            return Err(
                FormatCause::RowLength { expected: length as u32, found: found as u32 }.at(line.number)
            );
        }
        match (rows.last(), row.is_posts()) {
            (Some(last), true) if last.is_posts() && line.number > last.line.number + 1 => {
                if [last.line, line].iter().all(|line| line.text.matches("  ").count() <= indent / 2 + 1) {
                    return Err(FormatCause::BlankLine.at(last.line.number + 1));
                }
                rows.push(DrawingLine { line: Line { text: "", ..line }, indent });
            }
            (Some(last), true) if last.is_posts() => {
                return Err(
                    FormatCause::Expected { item: Item::Row, found: excerpt(line.text) }.at(line.number)
                );
            }
            (Some(last), false) if !last.is_posts() => return Err(expected_posts(&line)),
            _ => {}
        }
        rows.push(row);
    }
    Ok(rows)
}

fn write(Puzzle { maze, .. }: &Puzzle, out: &mut Writing) -> Result<(), FormatNotice> {
    let characters = cell_characters(maze, b' ', Format::Drawing, out);
    if maze.starts.is_empty() || maze.goals.is_empty() {
        out.warn(FormatCause::EndsNotKept { format: Format::Drawing.name().into() });
    }
    let edge =
        |at: Point, side| if maze.contains(at.toward(side)) { maze.edge(at, side) } else { Edge::Wall };
    let text = &mut out.text;
    text.reserve(8 * maze.padded_len());
    text.extend(["+", &"---+".repeat(maze.width() as usize), "\n"]);
    for y in 0..maze.height() {
        let row = || (0..maze.width()).map(move |x| Point::new(x, y));
        text.push('|');
        for at in row() {
            let side = match edge(at, Direction::East) {
                Edge::Open => ' ',
                Edge::Wall => '|',
                _ => 'D',
            };
            text.extend([' ', characters[maze.cell(at).index()].into(), ' ', side]);
        }
        text.push_str("\n+");
        text.extend(row().map(|at| match edge(at, Direction::South) {
            Edge::Open => "   +",
            Edge::Wall => "---+",
            _ => "-D-+",
        }));
        text.push('\n');
    }
    Ok(())
}
