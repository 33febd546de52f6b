//! `drawing`: walls between posts, as micromouse builders keep them.
//!
//! We write 4 characters a cell and read any even spacing of posts.

use super::ends::{self, cell_characters, read_cell};
use super::source::{Line, Source, without_caption};
use super::{Codec, Format, Reading, Writing};
use crate::maze::{Direction, Edge, Plan, Point};
use crate::notice::{Cause, Feature, Item, Notice, excerpt};
use crate::puzzle::Puzzle;

pub const CODEC: Codec = Codec {
    resembles: |source| {
        let first = source.body()[0].text.trim_start().as_bytes();
        is_post(first[0]) && first.iter().all(|&byte| is_post(byte) || b" -Dd".contains(&byte))
            || (is_post(first[0]) && first.get(1..3) == Some(b"--"))
    },
    read,
    holds: &[Feature::Blocks, Feature::Walls, Feature::Doors, Feature::Terrain],
    write,
};

fn is_post(byte: u8) -> bool {
    matches!(byte, b'+' | b'o' | b'O')
}

/// One line, addressed by column after the drawing's indentation. Past its end it is all spaces.
#[derive(Clone, Copy)]
struct Strip<'a> {
    line: Line<'a>,
    indent: usize,
}

impl Strip<'_> {
    #[inline(always)]
    fn at(&self, column: usize) -> u8 {
        self.line.text.as_bytes().get(self.indent + column).map_or(b' ', u8::to_ascii_uppercase)
    }

    fn unexpected(&self, column: usize, allowed: &str) -> Notice {
        self.line.unexpected(self.indent + column, allowed)
    }

    fn is_posts(&self) -> bool {
        is_post(self.at(0))
    }

    fn side(&self, column: usize) -> Result<Edge, Notice> {
        match self.at(column) {
            b' ' => Ok(Edge::Open),
            b'|' => Ok(Edge::Wall),
            b'D' => Ok(Edge::Door),
            _ => Err(self.unexpected(column, "| D")),
        }
    }

    /// The edge between the post at a column and the next.
    fn span(&self, post: usize, pitch: usize) -> Result<Edge, Notice> {
        if !is_post(self.at(post + pitch)) {
            let found = (self.line.text.len() - self.indent) as u32;
            let short = Cause::RowLength { expected: (post + pitch + 1) as u32, found }.at(self.line.number);
            return Err(if post + pitch < found as usize {
                self.unexpected(post + pitch, "+ o")
            } else {
                short
            });
        }
        let mut edge = Edge::Open;
        for column in post + 1..post + pitch {
            match self.at(column) {
                b' ' => {}
                b'-' if edge == Edge::Door => {}
                b'-' => edge = Edge::Wall,
                b'D' => edge = Edge::Door,
                _ => return Err(self.unexpected(column, "- D")),
            }
        }
        Ok(edge)
    }
}

fn read(source: &Source, reading: &mut Reading) -> Result<(), Notice> {
    let lines = without_caption(source.body(), &mut reading.warnings);
    let top = lines[0].text.trim_start_matches([' ', '\t']);
    let indent = lines[0].text.len() - top.len();
    let no_posts =
        |line: &Line| Cause::Expected { item: Item::Posts, found: excerpt(line.text) }.at(line.number);
    let pitch = top
        .bytes()
        .skip(1)
        .position(is_post)
        .map(|gap| gap + 1)
        .filter(|&pitch| pitch > 1 && is_post(top.as_bytes()[0]));
    let pitch = pitch.ok_or_else(|| no_posts(&lines[0]))?;
    let width = (top.len() - 1).div_ceil(pitch);

    Plan::check_size(width as u64, (lines.len() as u64 / 2).max(1))
        .map_err(|error| error.or_at(lines[0].number))?;

    // Post lines and cell lines in turn. A row with no wall in it is blank, and so has no line.
    let mut strips: Vec<Strip> = Vec::new();
    for &line in lines {
        let strip = Strip { line, indent };
        let stray = |(offset, byte): (usize, u8)| {
            !byte.is_ascii() || (offset < indent && !byte.is_ascii_whitespace())
        };
        if let Some(offset) = line.text.bytes().enumerate().position(stray) {
            return Err(line.unexpected(offset, "+ o - | D S G # 2-9"));
        }
        let (expected, found) = (width * pitch + 1, line.text.len() - indent);
        if found > expected || (strip.is_posts() && found < expected) {
            return Err(Cause::RowLength { expected: expected as u32, found: found as u32 }.at(line.number));
        }
        match (strips.last(), strip.is_posts()) {
            (Some(last), true) if last.is_posts() && line.number > last.line.number + 1 => {
                if [last.line, line].iter().all(|line| line.text.matches("  ").count() <= indent / 2 + 1) {
                    return Err(Cause::BlankLine.at(last.line.number + 1));
                }
                strips.push(Strip { line: Line { text: "", ..line }, indent });
            }
            (Some(last), true) if last.is_posts() => {
                return Err(Cause::Expected { item: Item::Row, found: excerpt(line.text) }.at(line.number));
            }
            (Some(last), false) if !last.is_posts() => return Err(no_posts(&line)),
            _ => {}
        }
        strips.push(strip);
    }
    if strips.len() < 3 || strips.len().is_multiple_of(2) {
        return Err(Cause::Missing { item: Item::Posts }.at(lines[lines.len() - 1].number));
    }
    let size = Plan::check_size(width as u64, strips.len() as u64 / 2)
        .map_err(|error| error.or_at(lines[0].number))?;
    let mut plan = Plan::new(size.0, size.1)?;
    let mut border = Border::default();
    for (row, strip) in (0u32..).zip(&strips) {
        if row % 2 == 0 {
            read_posts(&mut plan, strip, row / 2, pitch, &mut border)
        } else {
            read_cells(&mut plan, strip, row / 2, pitch, &mut border)
        }?;
    }
    reading.warnings.extend(border.door.map(|line| Cause::BorderDoor.at(line)));
    ends::infer(&mut plan, &border.gaps, &mut reading.warnings);
    reading.add(plan.build().into())
}

/// What the outer wall has besides wall.
#[derive(Default)]
struct Border {
    gaps: Vec<Point>,
    door: Option<u32>,
    /// The last gap cell on the north, east, south and west side, so that a wide gap counts once.
    last: [Option<Point>; 4],
}

impl Border {
    fn note(&mut self, edge: Edge, at: Point, side: Direction, strip: &Strip) {
        if edge == Edge::Door {
            self.door.get_or_insert(strip.line.number);
        }
        if edge != Edge::Wall {
            let before = self.last[side as usize].replace(at);
            if before.is_none_or(|before| before.x.abs_diff(at.x) + before.y.abs_diff(at.y) > 1) {
                self.gaps.push(at);
            }
        }
    }
}

fn read_posts(
    plan: &mut Plan,
    strip: &Strip,
    y: u32,
    pitch: usize,
    border: &mut Border,
) -> Result<(), Notice> {
    for x in 0..plan.width() {
        let edge = strip.span(x as usize * pitch, pitch)?;
        if y == 0 {
            border.note(edge, Point::new(x, y), Direction::North, strip);
        } else if y == plan.height() {
            border.note(edge, Point::new(x, y - 1), Direction::South, strip);
        } else {
            plan.update(Point::new(x, y - 1), |square| square.with_south(edge));
        }
    }
    Ok(())
}

fn read_cells(
    plan: &mut Plan,
    strip: &Strip,
    y: u32,
    pitch: usize,
    border: &mut Border,
) -> Result<(), Notice> {
    border.note(strip.side(0)?, Point::new(0, y), Direction::West, strip);
    for x in 0..plan.width() {
        let (at, post) = (Point::new(x, y), x as usize * pitch);
        let marks = (post + 1..post + pitch).filter(|&column| strip.at(column) != b' ');
        let mut first = None;
        for (column, character) in marks.map(|column| (column, strip.at(column))) {
            // A blocked cell may be filled, as `###`. Any other mark stands alone.
            let known = match first.replace(character) {
                Some(before) => before == character && plan.square(at).is_blocked(),
                None => character == b'1' || read_cell(plan, at, character),
            };
            if !known {
                return Err(strip.unexpected(column, "S G # 1-9"));
            }
        }
        let edge = strip.side(post + pitch)?;
        plan.update(at, |square| square.with_east(edge));
        if x + 1 == plan.width() {
            border.note(edge, at, Direction::East, strip);
        }
    }
    Ok(())
}

fn write(Puzzle { maze, .. }: &Puzzle, out: &mut Writing) -> Result<(), Notice> {
    let characters = cell_characters(maze, b' ', Format::Drawing, out);
    if maze.starts.is_empty() || maze.goals.is_empty() {
        out.warn(Cause::EndsNotKept { format: Format::Drawing.name().into() });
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
