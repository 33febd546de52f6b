//! Cases aimed at the traps of HDU 1728.

use crate::generate::Dice;
use crate::judges::Problem;
use crate::maze::{Maze, Plan, Square};
use crate::notice::Notice;
use crate::puzzle::Puzzle;
use crate::rules::Measure;
use crate::search::Question;
use crate::search::{Algorithm, Solver};

/// The traps take turns, so that even a short batch has most of them.
pub fn case(dice: &mut Dice, turn: u32, side: Option<u32>) -> Result<Puzzle, Notice> {
    let longest = side.unwrap_or(100);
    let length = |dice: &mut Dice| dice.between(longest.div_ceil(2), longest);
    let size = match turn % 8 {
        0 | 1 => (longest, longest),
        3 => dice.pick(&[(longest, 1), (1, longest), (longest, 2), (2, longest), (1, 1)]),
        _ => (length(dice), length(dice)),
    };
    let mut maze = scatter(dice, size)?;
    let mut on_the_limit = dice.chance(0.5);
    match turn % 8 {
        5 if turn % 16 == 5 => maze.set_ends(&maze.starts.clone(), &maze.starts.clone()),
        // Ties in heading: look for a maze that fools a search with one mark per cell.
        1 | 4 | 6 if longest <= 25 => {
            let flawed = dice.pick(&[Algorithm::MarkOnce, Algorithm::DropTies]);
            for _ in 0..40 {
                if turns(&maze, flawed) != turns(&maze, Algorithm::Auto) {
                    break;
                }
                maze = scatter(dice, size)?;
            }
            on_the_limit = true;
        }
        _ => {}
    }
    let limit = match turns(&maze, Algorithm::Auto) {
        Some(needed) => needed.saturating_sub(u32::from(!on_the_limit)).clamp(1, 10),
        None => dice.between(1, 10),
    };
    Ok(Problem::Hdu1728.puzzle(maze, &Question { max_turns: Some(limit), ..Question::default() }))
}

fn scatter(dice: &mut Dice, (width, height): (u32, u32)) -> Result<Maze, Notice> {
    let mut plan = Plan::new(width, height)?;
    let density = dice.pick(if width.max(height) > 25 { &[0.03, 0.08, 0.15] } else { &[0.12, 0.22, 0.32] });
    for at in plan.points().filter(|_| dice.chance(density)) {
        *plan.square_mut(at) = Square::BLOCKED;
    }
    let mut ends = [dice.point(&plan), dice.point(&plan)];
    if dice.chance(0.4) {
        let (left, top) = (dice.below(2), dice.below(2));
        ends = [(left, top), (1 - left, 1 - top)].map(|(x, y)| (x * (width - 1), y * (height - 1)).into());
    }
    ends.iter().for_each(|&end| *plan.square_mut(end) = Square::OPEN);
    (plan.starts, plan.goals) = (vec![ends[0]], vec![ends[1]]);
    Ok(plan.build())
}

fn turns(maze: &Maze, algorithm: Algorithm) -> Option<u32> {
    let question = Question { algorithm, ..Question::minimizing(&[Measure::Turns]) };
    Some(Solver::new().solve(maze, &question).ok()?.route()?.turns)
}
