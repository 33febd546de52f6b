//! Inputs to run by hand, for a program that Mazelab cannot run, and a case to start drawing from.

use super::cases::{Case, Maker, Shape, Wish};
use super::plan::{Dealer, Round, longest_side};
use super::sketch::Style;
use super::trial::read_output;
use crate::maze::{Direction, Edge, Maze, Point};
use crate::notice::{Notice, excerpt};
use crate::problems::Problem;
use crate::problems::input::Form;
use crate::problems::output::Slip;
use crate::problems::rules::Size;
use crate::puzzle::Puzzle;
use crate::search::Question;
use serde::Serialize;
use std::rc::Rc;

const MOST_CASES: u32 = 100;
/// A number that a case sets starts here, where its limits allow.
const FIRST_LIMIT: i64 = 2;

/// One input, with as many cases as the problem allows, from tiny to the largest.
pub struct Sampler {
    problem: Problem,
    cases: Vec<Rc<Case>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Comparison {
    /// Text that is no answer, such as a prompt or a heading.
    Stray {
        line: u32,
        word: String,
    },
    Count {
        found: u32,
    },
    /// Each case's answer, and the indices of the wrong ones with their faults.
    Read {
        answers: Vec<String>,
        wrong: Vec<(u32, Slip)>,
    },
}

impl Sampler {
    pub fn new(problem: &Problem, seed: u32) -> Result<Self, Notice> {
        let (count, mut dealer) = (MOST_CASES.min(*problem.limits.cases.end()), Dealer::new(problem, seed));
        let mut cases = dealer.deal(&Round::Random { count: count / 3, least: 1, most: 8 })?;
        cases.extend(dealer.deal(&Round::Traps { count })?);
        cases.truncate(count as usize);
        if let [.., one, other] = &mut cases[..] {
            let mut largest = |style| {
                dealer.maker.random(Wish {
                    longest: longest_side(problem).min(200),
                    shape: Shape::Full,
                    style,
                })
            };
            (*one, *other) = (largest(Style::Bare)?, largest(Style::Any)?);
        }
        Ok(Self { problem: problem.clone(), cases })
    }

    pub fn input(&self) -> String {
        self.problem.framed(&self.cases.iter().map(|case| &case.text).collect::<Vec<_>>())
    }

    pub fn puzzles(&self) -> Vec<Puzzle> {
        self.cases.iter().map(|case| case.puzzle.clone()).collect()
    }

    pub fn compare(&self, output: &str) -> Comparison {
        // Reading on past the last case counts the answers that are too many.
        let twice = [&self.cases[..], &self.cases[..]].concat();
        let (mut seen, _) = read_output(&self.problem, &twice, output);
        let unread =
            seen.pop_if(|last| last.reply.is_none()).map(|last| last.output).filter(|rest| !rest.is_empty());
        if let Some(rest) = unread {
            let before = &output[..output.trim_end().len() - rest.len()];
            let word = excerpt(rest.split_whitespace().next().unwrap_or(""));
            return Comparison::Stray { line: before.matches('\n').count() as u32 + 1, word };
        }
        if seen.len() != self.cases.len() {
            return Comparison::Count { found: seen.len() as u32 };
        }
        let wrong = seen.iter().filter_map(|seen| Some((seen.number - 1, seen.slip.clone()?))).collect();
        Comparison::Read { answers: seen.into_iter().map(|seen| seen.output).collect(), wrong }
    }
}

/// A case with as little in it as the problem allows, as near to a size as it allows.
pub fn template(problem: &Problem, width: u32, height: u32) -> Result<Puzzle, Notice> {
    if matches!(problem.input.form, Form::Plane) {
        return problem.puzzle(house(width, height)?, &Question::default());
    }
    let (limits, mut maker) = (&problem.limits, Maker::new(problem, 0));
    let least = maker.size(Wish { longest: height, shape: Shape::Full, style: Style::Bare });
    let side = |wished: u32, range: &crate::problems::limits::Range| wished.max(*range.start());
    let wished = Size {
        floors: least.floors.min(2),
        rows: side(height, &limits.rows),
        columns: side(width, &limits.columns),
    };
    let sizes = [wished, Size { floors: wished.floors, ..least }];
    let bare = sizes.into_iter().flat_map(|size| [size; 20]).filter(|&size| limits.allows_size(size));
    let mut cases: Vec<_> = bare.filter_map(|size| maker.attempt(size, Style::Bare)).take(20).collect();
    // The one whose start is nearest the top left and whose route is longest looks most like a blank page.
    cases.sort_by_key(|case| {
        (
            case.size() != wished,
            case.is_trivial(),
            case.puzzle.maze.goals.last().map(|at| u32::MAX - at.x - at.y),
            case.puzzle.maze.starts.first().map(|at| at.x + at.y),
        )
    });
    let case = cases.into_iter().next().map_or_else(|| maker.random(Wish::any(height.min(12))), Ok)?;
    let (size, maze) = (case.size(), case.puzzle.maze.clone());
    let number = |index| {
        let range = limits.range(index, size);
        if limits.numbers[index].most.is_some() {
            FIRST_LIMIT.min(*range.end()).max(*range.start())
        } else {
            2 * i64::from(size.rows + size.columns)
        }
    };
    let numbers: Vec<_> = (0..problem.input.numbers.len()).map(number).collect();
    problem.puzzle(maze, &problem.rules.question(size, &numbers)?)
}

/// One door, with Nemo inside.
fn house(width: u32, height: u32) -> Result<Maze, Notice> {
    let mut plan = Maze::new(width, height)?.into_plan();
    let (right, bottom) = (width - 1, height - 1);
    for at in plan.points().filter(|at| at.x % right.max(1) != 0 && at.y % bottom.max(1) != 0) {
        for side in Direction::STRAIGHT {
            let is_door = side == Direction::West && at.y == bottom / 2;
            if plan.on_border(at.toward(side)) {
                plan.set_edge(at, side, if is_door { Edge::Door } else { Edge::Wall });
            }
        }
    }
    (plan.starts, plan.goals) = (vec![Point::new(0, bottom)], vec![Point::new(right / 2, bottom / 2)]);
    Ok(plan.build())
}
