//! HDU 1242, Rescue: the least time from any friend to the angel, when a guard's cell takes two.

use super::marked::{Marks, read_size, write_size};
use super::{Judge, Problem, Several, opens_with, read_until_the_end};
use crate::formats::tokens::Tokens;
use crate::formats::{Codec, Format, Writing};
use crate::notice::{Cause, Feature, Notice};
use crate::puzzle::Puzzle;
use crate::search::Question;

const MARKS: Marks = Marks { several_starts: true, ..Marks::new(*b"#ra", ". # a r x") };
const GUARD: u8 = 2;
const NO_ROUTE: &str = "Poor ANGEL has to stay in the prison all his life.";

pub const CODEC: Codec = Codec {
    resembles: |source| opens_with(source, 2),
    read: |source, reading| read_until_the_end(source, reading, read_case),
    holds: &[Feature::Blocks, Feature::Terrain],
    write,
};

pub const JUDGE: Judge = Judge {
    several: Some(Several::UntilTheEnd),
    question: |_| Question::default(),
    verdict: |route| route.map_or(NO_ROUTE.into(), |route| (route.cost as u64).to_string()),
};

fn read_case(tokens: &mut Tokens, _: &mut Vec<Notice>) -> Result<Puzzle, Notice> {
    let size = read_size(tokens)?;
    let maze = MARKS.read_with(tokens, size, |plan, at, character| {
        plan.update(at, |square| square.with_terrain(GUARD));
        character.eq_ignore_ascii_case(&b'x')
    })?;
    Ok(Problem::Hdu1242.puzzle(maze, &Question::default()))
}

fn write(Puzzle { maze, .. }: &Puzzle, out: &mut Writing) -> Result<(), Notice> {
    if maze.squares().iter().any(|square| square.terrain() > GUARD) {
        return Err(Cause::TerrainPast { format: Format::Hdu1242, most: GUARD.into() }.into());
    }
    write_size(maze, out);
    MARKS.write_with(maze, Format::Hdu1242, out, &|at| (maze.square(at).terrain() == GUARD).then_some(b'x'))
}
