//! A case of a problem to start drawing from.

use super::cases::{Maker, STEP_WORK, Shape, Wish};
use super::sketch::Style;
use crate::CheckError;
use mazelab_formats::puzzle::Puzzle;
use mazelab_grid::{Direction, Edge, Maze, Point};
use mazelab_problems::Problem;
use mazelab_problems::input::Form;
use mazelab_problems::rules::Size;
use mazelab_search::Question;

/// A number that a case sets starts here, where its limits allow.
const FIRST_LIMIT: i64 = 2;

/// A case with as little in it as the problem allows, as near to a size as it allows.
pub fn template(problem: &Problem, width: u32, height: u32) -> Result<Puzzle, CheckError> {
    if matches!(problem.input.form, Form::Plane) {
        return Ok(problem.puzzle(house(width, height)?, &Question::default())?);
    }
    let (limits, mut maker) = (&problem.limits, Maker::new(problem, 0));
    let least = maker.size(Wish { longest: height, shape: Shape::Full, style: Style::Bare });
    let side = |wished: u32, range: &mazelab_problems::limits::Range| wished.max(*range.start());
    let wished = Size {
        floors: least.floors.min(2),
        rows: side(height, &limits.rows),
        columns: side(width, &limits.columns),
    };
    let sizes = [wished, Size { floors: wished.floors, ..least }];
    let bare = sizes.into_iter().flat_map(|size| [size; 20]).filter(|&size| limits.allows_size(size));
    let budget = maker.budget(STEP_WORK);
    let attempts = bare.map_while(|size| maker.is_within(budget).then(|| maker.attempt(size, Style::Bare)));
    let mut cases: Vec<_> = attempts.flatten().take(20).collect();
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
        if limits.numbers[index].max.is_some() {
            FIRST_LIMIT.min(*range.end()).max(*range.start())
        } else {
            2 * i64::from(size.rows + size.columns)
        }
    };
    let numbers: Vec<_> = (0..problem.input.numbers.len()).map(number).collect();
    Ok(problem.puzzle(maze, &problem.rules.question(size, &numbers)?)?)
}

/// One door, with Nemo inside.
fn house(width: u32, height: u32) -> Result<Maze, CheckError> {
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
