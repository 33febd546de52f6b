//! CSES 1193, Labyrinth: a shortest route, spelled out.

use super::marked::{Marks, read_size, write_size};
use super::{Judge, Problem, fewest, opens_with, read_one};
use crate::formats::route::letter;
use crate::formats::tokens::Tokens;
use crate::formats::{Codec, Format, Writing};
use crate::maze::Direction;
use crate::notice::{Feature, Notice};
use crate::puzzle::Puzzle;
use crate::rules::{Measure, Route};
use crate::search::Question;

const MARKS: Marks = Marks::new(*b"#AB", ". # A B");

pub const CODEC: Codec = Codec {
    resembles: |source| opens_with(source, 2),
    read: |source, reading| read_one(source, reading, read_case),
    holds: &[Feature::Blocks],
    write,
};

pub const JUDGE: Judge = Judge {
    several: None,
    question: |_| fewest(Measure::Steps),
    verdict: |route| route.map_or("NO".into(), |route| format!("YES\n{}\n{}", route.steps, moves(route))),
};

fn read_case(tokens: &mut Tokens, _: &mut Vec<Notice>) -> Result<Puzzle, Notice> {
    let size = read_size(tokens)?;
    Ok(Problem::Cses1193.puzzle(MARKS.read(tokens, size)?, &Question::default()))
}

fn write(Puzzle { maze, .. }: &Puzzle, out: &mut Writing) -> Result<(), Notice> {
    write_size(maze, out);
    MARKS.write(maze, Format::Cses1193, out)
}

fn moves(route: &Route) -> String {
    route.path.windows(2).filter_map(|pair| Direction::between(pair[0], pair[1])).map(letter).collect()
}
