//! Test inputs for someone's own solution to a judge problem, and ways to make a failing one smaller.
//!
//! Every input is valid and within the judge's ranges, so a right program is never accused.

mod hdu1728;
mod poj2049;
mod shrink;

pub use shrink::smaller;

use crate::files::{read, write};
use crate::generate::Dice;
use crate::judges::Problem;
use crate::puzzle::Puzzle;

pub const PROBLEMS: [Problem; 2] = [Problem::Hdu1728, Problem::Poj2049];

/// Batches, cases in each, and the longest side in each, small first. `None` is the judge's largest.
const STAGES: [(u32, u32, Option<u32>); 5] =
    [(1, 30, Some(3)), (6, 100, Some(6)), (8, 100, Some(10)), (5, 40, Some(25)), (3, 8, None)];

pub fn batch_count() -> u32 {
    STAGES.iter().map(|(batches, ..)| batches).sum()
}

/// The cases of one run of the program. Sizes vary within a batch, which exposes state left over from
/// an earlier case.
pub fn batch(problem: Problem, seed: u32, index: u32) -> Vec<Puzzle> {
    let stage = STAGES.iter().flat_map(|stage| (0..stage.0).map(move |_| stage)).nth(index as usize);
    let &(_, count, side) = stage.unwrap_or(&STAGES[0]);
    cases(problem, &mut Dice::new(u64::from(seed) << 32 | u64::from(index)), (0..count).map(|_| side))
}

/// One input of 100 cases from tiny to the largest, to run by hand.
pub fn sampler(problem: Problem, seed: u32) -> Vec<Puzzle> {
    let side = |index: u32| (index < 98).then_some(4 + index / 10);
    cases(problem, &mut Dice::new(seed.into()), (0..100).map(side))
}

fn cases(problem: Problem, dice: &mut Dice, sides: impl Iterator<Item = Option<u32>>) -> Vec<Puzzle> {
    let case = match problem {
        Problem::Hdu1728 => hdu1728::case,
        Problem::Poj2049 => poj2049::case,
        _ => return Vec::new(),
    };
    (0..).zip(sides).filter_map(|(turn, side)| case(dice, turn, side).ok()).filter_map(as_read).collect()
}

/// A case as a program will read it, so that what is expected of it is what its text says.
fn as_read(case: Puzzle) -> Option<Puzzle> {
    let format = case.origin?.problem.format();
    read(&write(&[case], format, false).ok()?.text, Some(format)).ok()?.puzzles.pop()
}
