//! Luogu P1649, Obstacle Course: the fewest turns on a square field.

use super::marked::Marks;
use super::{Judge, Problem, count_or_minus_one, fewest, opens_with, read_one};
use crate::formats::tokens::Tokens;
use crate::formats::{Codec, Format, Writing};
use crate::limits::MAX_SIDE;
use crate::notice::{Cause, Feature, Item, Notice};
use crate::puzzle::Puzzle;
use crate::rules::Measure;
use crate::search::Question;

const MARKS: Marks = Marks::new(*b"xAB", ". x A B");

pub const CODEC: Codec = Codec {
    resembles: |source| opens_with(source, 1),
    read: |source, reading| read_one(source, reading, read_case),
    holds: &[Feature::Blocks],
    write,
};

pub const JUDGE: Judge = Judge {
    several: None,
    question: |_| fewest(Measure::Turns),
    verdict: |route| count_or_minus_one(route.map(|route| route.turns)),
};

fn read_case(tokens: &mut Tokens, _: &mut Vec<Notice>) -> Result<Puzzle, Notice> {
    let size = tokens.count(Item::Rows, 1..=MAX_SIDE).map(|side| (side, side))?;
    Ok(Problem::LuoguP1649.puzzle(MARKS.read(tokens, size)?, &Question::default()))
}

fn write(Puzzle { maze, .. }: &Puzzle, out: &mut Writing) -> Result<(), Notice> {
    if maze.width() != maze.height() {
        return Err(Cause::NotSquare { format: Format::LuoguP1649 }.into());
    }
    out.numbers(&[maze.width().into()]);
    MARKS.write(maze, Format::LuoguP1649, out)
}
