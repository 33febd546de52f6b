//! A maze that someone has drawn, as a case of a problem.

use crate::CheckError;
use mazelab_formats::Writing;
use mazelab_formats::puzzle::Puzzle;
use mazelab_problems::input::GridCase;
use mazelab_problems::{Problem, ProblemCause};
use mazelab_search::Solver;

pub struct Drawn {
    pub text: String,
    /// As the program will read it, which may have its ends elsewhere.
    pub puzzle: Puzzle,
    /// Whether it keeps the statement's limits and promises.
    pub is_legal: bool,
}

impl Drawn {
    pub fn new(problem: &Problem, puzzle: &Puzzle) -> Result<Self, CheckError> {
        // This refuses a maze that the problem cannot hold, and says why.
        let warnings =
            mazelab_problems::files::write(std::slice::from_ref(puzzle), problem.id(), false)?.warnings;
        let mut out = Writing::default();
        problem.write(puzzle.widened()?.as_ref().unwrap_or(puzzle), &mut out)?;
        let size = |puzzle: &Puzzle| (puzzle.maze.width(), puzzle.maze.height());
        let read =
            problem.case_in(&out.text).filter(|read| size(read) == size(puzzle)).unwrap_or(puzzle.clone());
        let keeps_limits = match problem.layout() {
            Some(layout) => {
                problem.allows(layout, &GridCase::of(problem, layout, &read, &mut Writing::default())?)
            }
            None => {
                !warnings.iter().any(|warning| matches!(warning.cause, ProblemCause::PastJudgeRange { .. }))
            }
        };
        let solution =
            problem.solve(&mut Solver::new(), &read.maze, &problem.question(&read.maze, &read.question)?)?;
        let is_legal = keeps_limits && problem.keeps_route_promises(&read, &solution)?;
        Ok(Self { text: out.text, puzzle: read, is_legal })
    }
}
