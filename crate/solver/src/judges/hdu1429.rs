//! HDU 1429: the fewest steps past locked cells, if strictly fewer than t.

use super::marked::{Marks, read_size};
use super::{Judge, Problem, Several, count_or_minus_one, fewest, opens_with, read_until_the_end};
use crate::formats::tokens::Tokens;
use crate::formats::{Codec, Format, Writing};
use crate::maze::{Kind, Point};
use crate::notice::{Cause, Feature, Item, Notice};
use crate::puzzle::Puzzle;
use crate::rules::Measure;
use crate::search::Question;

const MARKS: Marks = Marks::new(*b"*@^", ". * @ ^ A-J a-j");
/// Stands for t when the question has no limit.
const AMPLE_TIME: u32 = 1_000_000_000;

pub const CODEC: Codec = Codec {
    resembles: |source| opens_with(source, 3),
    read: |source, reading| read_until_the_end(source, reading, read_case),
    holds: &[Feature::Blocks, Feature::LockedCells, Feature::Keys],
    write,
};

pub const JUDGE: Judge = Judge {
    several: Some(Several::UntilTheEnd),
    question: |given| Question {
        max_steps: given.max_steps.or(Some(AMPLE_TIME - 1)),
        ..fewest(Measure::Steps)
    },
    verdict: |route| count_or_minus_one(route.map(|route| route.steps)),
};

fn read_case(tokens: &mut Tokens, _: &mut Vec<Notice>) -> Result<Puzzle, Notice> {
    let size = read_size(tokens)?;
    // The ends differ, so a limit of 0 steps is as hopeless as a t of 0.
    let max_steps = Some(tokens.count(Item::Limit, 0..=u32::MAX)?.saturating_sub(1));
    let maze = MARKS.read_with(tokens, size, |plan, at, character| {
        let Some(kind) = Kind::from_letter(character) else { return false };
        if character.is_ascii_uppercase() {
            plan.update(at, |square| square.with_lock(Some(kind)));
        } else {
            plan.set_keys(at, kind.bit());
        }
        true
    })?;
    Ok(Problem::Hdu1429.puzzle(maze, &Question { max_steps, ..Question::default() }))
}

fn write(Puzzle { maze, question, .. }: &Puzzle, out: &mut Writing) -> Result<(), Notice> {
    if maze.key_cells().any(|(at, keys)| keys.count_ones() > 1 || maze.square(at).lock().is_some()) {
        return Err(Cause::Crowded { format: Format::Hdu1429 }.into());
    }
    let time = question.max_steps.map_or(AMPLE_TIME, |steps| steps.saturating_add(1));
    out.numbers(&[maze.height(), maze.width(), time].map(i64::from));
    let letter = |at: Point| {
        let key = Kind::among(maze.keys(at)).next().map(|kind| kind.letter().to_ascii_lowercase());
        maze.square(at).lock().map(Kind::letter).or(key).map(|letter| letter as u8)
    };
    MARKS.write_with(maze, Format::Hdu1429, out, &letter)
}
