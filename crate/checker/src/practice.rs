//! A few small cases on which to see how a program searches.

use super::cases::{Maker, STEP_WORK, Shape, Wish};
use super::sketch::Style;
use crate::CheckError;
use mazelab_formats::puzzle::Puzzle;
use mazelab_problems::Problem;

const SIDES: [u32; 12] = [3, 4, 5, 4, 5, 6, 3, 4, 5, 6, 4, 5];
const TRIES: usize = 8;

/// Each with its text. They have routes of some length, and most are not square.
pub fn practice_cases(problem: &Problem) -> Result<Vec<(Puzzle, String)>, CheckError> {
    let (mut maker, mut cases) = (Maker::new(problem, 1), Vec::new());
    let budget = maker.budget(STEP_WORK);
    for (index, longest) in SIDES.into_iter().enumerate() {
        let style = if index < 3 { Style::Bare } else { Style::Any };
        let wish = Wish { longest, shape: Shape::Any, style };
        let tries = (0..TRIES).map_while(|_| maker.is_within(budget).then(|| maker.random(wish)));
        let mut tried = tries.collect::<Result<Vec<_>, _>>()?;
        tried.retain(|case| !case.puzzle.maze.starts.is_empty());
        let best = tried.into_iter().max_by_key(|case| {
            let (size, steps) = (case.size(), case.solution.route.as_ref().map_or(0, |route| route.steps));
            (case.is_found, steps.min(longest), size.rows.min(size.columns).min(3), size.rows != size.columns)
        });
        cases.extend(best.map(|case| (case.puzzle.clone(), case.text.clone())));
    }
    Ok(cases)
}
