//! `drawing`: walls between posts, as micromouse builders keep them.
//!
//! We write 4 characters a cell and read any even spacing of posts.

mod cells;
mod strip;
pub mod strokes;

use super::ends::{self, cell_characters};
use super::guess::{self, Setting};
use super::source::{Line, Source, skipped, unprintables, without_caption};
use super::tokens::is_integer;
use super::{Codec, Format, Hints, Reading, Writing, grid};
use crate::error::AtLine;
use crate::puzzle::Puzzle;
use crate::{FormatCause, FormatNotice, Item};
use mazelab_grid::{Direction, Edge, Feature, Plan, Point, excerpt};
use strip::{Strip, is_post};

pub const CODEC: Codec = Codec {
    resembles,
    read,
    holds: &[Feature::Blocks, Feature::Walls, Feature::Doors, Feature::Terrain],
    write,
};

/// Without a title, a caption, or a line that gives the size.
fn drawn_lines<'s, 'a>(source: &'s Source<'a>, warnings: &mut Vec<FormatNotice>) -> &'s [Line<'a>] {
    warnings.extend(source.title());
    let lines = without_caption(source.body(), warnings);
    let is_size = |line: &Line| line.words().count() <= 2 && line.words().all(is_integer);
    let header = lines.iter().take(2.min(lines.len() - 1)).take_while(|line| is_size(line)).count();
    warnings.extend(lines[..header].first().map(skipped));
    &lines[header..]
}

/// A box with no posts along it is a frame round a grid, unless it reads as a drawing. A box round
/// every cell is a table.
fn resembles(source: &Source) -> bool {
    let lines = drawn_lines(source, &mut Vec::new());
    let top = lines[0].text.trim_start().as_bytes();
    let posts: Vec<_> = (0..top.len()).filter(|&column| is_post(top[column])).collect();
    let is_posted = top.iter().all(|&byte| is_post(byte) || b" -Dd".contains(&byte))
        && top.contains(&b'-')
        && posts.len() > 1
        && posts[1] > 1
        && posts.iter().enumerate().all(|(index, &column)| column == index * posts[1]);
    let has_post_lines = lines.iter().skip(1).take(2).any(|line| {
        line.text.trim_start().starts_with(char::from(top[0]))
            && line.text.trim().bytes().all(|byte| is_post(byte) || b" -Dd*".contains(&byte))
    });
    let is_whole = || {
        let outcome =
            read_posted(lines, &Hints { is_draft: true, ..Hints::default() }, &mut Reading::default());
        outcome.err().is_none_or(|error| error.cause == FormatCause::BlankLine)
    };
    let is_drawn = (is_posted && ((posts.len() > 2 && (has_post_lines || lines.len() < 4)) || is_whole()))
        || strokes::as_drawing(lines).is_some();
    is_drawn && !grid::is_table(source)
}

fn read(source: &Source, hints: &Hints, reading: &mut Reading) -> Result<(), FormatNotice> {
    let lines = drawn_lines(source, &mut reading.warnings);
    read_posted(lines, hints, reading).or_else(|error| {
        let redrawn = strokes::as_drawing(lines).ok_or(error)?;
        let lines: Vec<_> = redrawn
            .iter()
            .map(|(number, text)| Line { number: *number, text: text.trim_end(), tail: "" })
            .collect();
        read_posted(&lines, hints, reading)
    })
}

fn read_posted(lines: &[Line], hints: &Hints, reading: &mut Reading) -> Result<(), FormatNotice> {
    let top = lines[0].text.trim_start_matches([' ', '\t']);
    let indent = lines[0].text.len() - top.len();
    let no_posts =
        |line: &Line| FormatCause::Expected { item: Item::Posts, found: excerpt(line.text) }.at(line.number);
    let pitch = top
        .bytes()
        .skip(1)
        .position(is_post)
        .map(|gap| gap + 1)
        .filter(|&pitch| pitch > 1 && is_post(top.as_bytes()[0]));
    let pitch = pitch.ok_or_else(|| no_posts(&lines[0]))?;
    let width = (top.len() - 1).div_ceil(pitch);

    Plan::check_size(width as u64, (lines.len() as u64 / 2).max(1))
        .map_err(|error| error.at(lines[0].number))?;

    // Post lines and cell lines in turn. A row with no wall in it is blank, and so has no line.
    let mut strips: Vec<Strip> = Vec::new();
    for &line in lines {
        let strip = Strip { line, indent };
        let stray = |(offset, byte): (usize, u8)| {
            !byte.is_ascii() || (offset < indent && !byte.is_ascii_whitespace())
        };
        let doubtful = if unprintables(line.text).next().is_none() { indent } else { usize::MAX };
        if let Some(offset) = line.text.bytes().take(doubtful).enumerate().position(stray) {
            return Err(line.unexpected(offset, "+ o - | D S G # 2-9"));
        }
        let (expected, found) = (width * pitch + 1, line.text.len() - indent);
        if found > expected || (strip.is_posts() && found < expected) {
            return Err(
                FormatCause::RowLength { expected: expected as u32, found: found as u32 }.at(line.number)
            );
        }
        match (strips.last(), strip.is_posts()) {
            (Some(last), true) if last.is_posts() && line.number > last.line.number + 1 => {
                if [last.line, line].iter().all(|line| line.text.matches("  ").count() <= indent / 2 + 1) {
                    return Err(FormatCause::BlankLine.at(last.line.number + 1));
                }
                strips.push(Strip { line: Line { text: "", ..line }, indent });
            }
            (Some(last), true) if last.is_posts() => {
                return Err(
                    FormatCause::Expected { item: Item::Row, found: excerpt(line.text) }.at(line.number)
                );
            }
            (Some(last), false) if !last.is_posts() => return Err(no_posts(&line)),
            _ => {}
        }
        strips.push(strip);
    }
    if strips.len() < 3 || strips.len().is_multiple_of(2) {
        return Err(FormatCause::Missing { item: Item::Posts }.at(lines[lines.len() - 1].number));
    }
    let size =
        Plan::check_size(width as u64, strips.len() as u64 / 2).map_err(|error| error.at(lines[0].number))?;
    let (sheet, edges) = cells::read(&strips, pitch, size)?;
    let edge = |at: Point, side: Direction| {
        let (post, row) = (at.x as usize * pitch, 2 * at.y as usize);
        match side {
            Direction::North => strips[row].span(post, pitch),
            Direction::South => strips[row + 2].span(post, pitch),
            Direction::West => strips[row + 1].side(post),
            _ => strips[row + 1].side(post + pitch),
        }
    };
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
                        strips[(2 * y + 1).wrapping_add_signed(side.delta().1) as usize].line.number,
                    );
                }
            }
        }
    }
    let mut plan = guess::plan(&sheet, Setting::Drawing, hints, reading)?;
    for (y, edges) in (0..).zip(edges.chunks(width)) {
        cells::add_edges(plan.row_mut(y), edges);
    }
    // Building can then use their memory.
    drop((sheet, edges));
    reading.warnings.extend(border_door.map(|line| FormatCause::BorderDoor.at(line)));
    let gaps = ends::gaps(&plan, &|at, side| edge(at, side) != Ok(Edge::Wall));
    ends::infer(&mut plan, &gaps, &mut reading.warnings);
    reading.add(plan.build().into())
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
