//! A blank maze to draw on.

use super::Problem;
use crate::maze::{Direction, Edge, Maze, Point};
use crate::puzzle::Puzzle;
use crate::search::Question;

const TURNS_AT_FIRST: u32 = 2;

/// Sets the ends of an open grid. For POJ 2049, builds a house with one door round Nemo.
pub fn template(maze: Maze, problem: Option<Problem>) -> Puzzle {
    let mut plan = maze.into_plan();
    let (right, bottom) = (plan.width() - 1, plan.height() - 1);
    (plan.starts, plan.goals) = (vec![Point::new(0, 0)], vec![Point::new(right, bottom)]);
    if problem == Some(Problem::Poj2049) {
        for at in plan.points().filter(|at| at.x % right.max(1) != 0 && at.y % bottom.max(1) != 0) {
            for side in Direction::STRAIGHT {
                let is_door = side == Direction::West && at.y == bottom / 2;
                if plan.on_border(at.toward(side)) {
                    plan.set_edge(at, side, if is_door { Edge::Door } else { Edge::Wall });
                }
            }
        }
        (plan.starts, plan.goals) = (vec![Point::new(0, bottom)], vec![Point::new(right / 2, bottom / 2)]);
    }
    match problem {
        Some(problem) => {
            problem.puzzle(plan.build(), &Question { max_turns: Some(TURNS_AT_FIRST), ..Question::default() })
        }
        None => plan.build().into(),
    }
}
