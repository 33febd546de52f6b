//! BOJ 6087, Laser Communication: the fewest mirrors. Its header gives the width first.

use super::marked::Marks;
use super::{Judge, Problem, count_or_minus_one, fewest, opens_with, read_one};
use crate::formats::tokens::Tokens;
use crate::formats::{Codec, Format, Writing};
use crate::limits::MAX_SIDE;
use crate::notice::{Feature, Item, Notice};
use crate::puzzle::Puzzle;
use crate::rules::Measure;
use crate::search::Question;

const MARKS: Marks = Marks::new(*b"*CC", ". * C");

pub const CODEC: Codec = Codec {
    resembles: |source| opens_with(source, 2),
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
    let size = (tokens.count(Item::Columns, 1..=MAX_SIDE)?, tokens.count(Item::Rows, 1..=MAX_SIDE)?);
    Ok(Problem::Boj6087.puzzle(MARKS.read(tokens, size)?, &Question::default()))
}

fn write(Puzzle { maze, .. }: &Puzzle, out: &mut Writing) -> Result<(), Notice> {
    out.numbers(&[maze.width().into(), maze.height().into()]);
    MARKS.write(maze, Format::Boj6087, out)
}
