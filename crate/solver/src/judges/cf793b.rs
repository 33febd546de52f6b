//! Codeforces 793B, Igor and his way to work: do two turns suffice?

use super::marked::{Marks, read_size, write_size};
use super::{Judge, Problem, fewest, opens_with, read_one};
use crate::formats::tokens::Tokens;
use crate::formats::{Codec, Format, Writing};
use crate::notice::{Feature, Notice};
use crate::puzzle::Puzzle;
use crate::rules::Measure;
use crate::search::Question;

const MARKS: Marks = Marks::new(*b"*ST", ". * S T");

pub const CODEC: Codec = Codec {
    resembles: |source| opens_with(source, 2),
    read: |source, reading| read_one(source, reading, read_case),
    holds: &[Feature::Blocks],
    write,
};

pub const JUDGE: Judge = Judge {
    several: None,
    question: |_| Question { max_turns: Some(2), ..fewest(Measure::Turns) },
    verdict: |route| if route.is_some() { "YES" } else { "NO" }.into(),
};

fn read_case(tokens: &mut Tokens, _: &mut Vec<Notice>) -> Result<Puzzle, Notice> {
    let size = read_size(tokens)?;
    Ok(Problem::Cf793b.puzzle(MARKS.read(tokens, size)?, &Question::default()))
}

fn write(Puzzle { maze, .. }: &Puzzle, out: &mut Writing) -> Result<(), Notice> {
    write_size(maze, out);
    MARKS.write(maze, Format::Cf793b, out)
}
