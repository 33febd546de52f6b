//! HDU 1728: can the goal be reached within k turns?

use super::marked::{first_ends, read_size, write_size};
use super::{Judge, Problem, Several, fewest, opens_with, read_cases};
use crate::formats::source::Source;
use crate::formats::tokens::Tokens;
use crate::formats::{Codec, Format, Reading, Writing};
use crate::limits::MAX_CASES;
use crate::maze::{Point, Square};
use crate::notice::{Cause, Feature, Item, Notice};
use crate::puzzle::Puzzle;
use crate::rules::Measure;
use crate::search::Question;

const MOST_TURNS: u32 = 10;
const LONGEST_SIDE: u32 = 100;

pub const CODEC: Codec =
    Codec { resembles: |source| opens_with(source, 3), read, holds: &[Feature::Blocks], write };

pub const JUDGE: Judge = Judge {
    several: Some(Several::Counted),
    question: |given| Question { max_turns: given.max_turns.or(Some(MOST_TURNS)), ..fewest(Measure::Turns) },
    verdict: |route| if route.is_some() { "yes" } else { "no" }.into(),
};

fn read(source: &Source, reading: &mut Reading) -> Result<(), Notice> {
    let mut tokens = Tokens::new(source.body());
    let count = tokens.count(Item::Cases, 0..=MAX_CASES as u32)? as usize;
    read_cases(tokens, reading, &|_, read| read < count, read_case)
}

fn read_case(tokens: &mut Tokens, warnings: &mut Vec<Notice>) -> Result<Puzzle, Notice> {
    let (width, height) = read_size(tokens)?;
    let mut plan = tokens.rows((width, height), ". *", &mut |plan, at, character| {
        *plan.square_mut(at) = if character == b'*' { Square::BLOCKED } else { Square::OPEN };
        matches!(character, b'.' | b'*')
    })?;
    let max_turns = Some(tokens.count(Item::Limit, 0..=u32::MAX)?);
    // x is the column, though the header gives the rows first.
    let mut end = || {
        Ok::<_, Notice>(Point::new(
            tokens.count(Item::X, 1..=width)? - 1,
            tokens.count(Item::Y, 1..=height)? - 1,
        ))
    };
    let (start, goal) = (end()?, end()?);
    if plan.square(goal).is_blocked() {
        warnings.push(Cause::BlockedGoal.at(tokens.line()));
    }
    if plan.square(start).is_blocked() && start != goal {
        warnings.push(Cause::BlockedStart.at(tokens.line()));
        *plan.square_mut(start) = Square::OPEN;
    }
    (plan.starts, plan.goals) = (vec![start], vec![goal]);
    Ok(Problem::Hdu1728.puzzle(plan.build(), &Question { max_turns, ..Question::default() }))
}

fn write(Puzzle { maze, question, .. }: &Puzzle, out: &mut Writing) -> Result<(), Notice> {
    let (start, goal) = first_ends(maze)?;
    let turns = question.max_turns.unwrap_or(MOST_TURNS);
    if maze.starts.len() + maze.goals.len() > 2 {
        out.warn(Cause::EndsNotKept { format: Format::Hdu1728 });
    }
    if maze.width().max(maze.height()) > LONGEST_SIDE || turns > MOST_TURNS {
        out.warn(Cause::PastJudgeRange { format: Format::Hdu1728 });
    }
    write_size(maze, out);
    out.rows(maze, &|at| if maze.square(at).is_blocked() { b'*' } else { b'.' });
    out.numbers(&[turns, start.x + 1, start.y + 1, goal.x + 1, goal.y + 1].map(i64::from));
    Ok(())
}
