//! Cases aimed at the traps of POJ 2049.

use crate::generate::Dice;
use crate::judges::Problem;
use crate::maze::{Direction, Edge, Plan, Point};
use crate::notice::Notice;
use crate::puzzle::Puzzle;
use crate::search::Question;

/// Cells between the walls at 1 and at 199.
const WIDEST: u32 = 198;

/// The traps take turns, so that even a short batch has most of them.
pub fn case(dice: &mut Dice, turn: u32, side: Option<u32>) -> Result<Puzzle, Notice> {
    let longest = side.unwrap_or(WIDEST);
    let (width, height) = match turn % 8 {
        0 => (longest, longest),
        1 => (dice.between(1, 2), longest),
        2 => (longest, dice.between(1, 2)),
        _ => (dice.between(1, longest.min(60)), dice.between(1, longest.min(60))),
    };
    // Some houses stand away from the origin, and the largest batches have one in the far corner.
    let mut margin = |length: u32| match (side, turn % 8) {
        (None, 3 | 4) => WIDEST - length,
        (_, 5) => dice.below(4).min(WIDEST - length),
        _ => 0,
    };
    let (left, bottom) = (1 + margin(width), 1 + margin(height));
    let mut plan = Plan::new(left + width + 1, bottom + height + 1)?;
    let inside = |at: Point| (left..left + width).contains(&at.x) && (1..=height).contains(&at.y);
    let (walls, doors) = (dice.pick(&[0.5, 0.7, 0.85, 1.0]), dice.pick(&[0.0, 0.25, 0.4, 0.6, 0.9]));
    let outer_walls = if turn % 8 == 6 { 0.85 } else { 1.0 };
    let is_empty = turn % 32 == 15;
    for at in plan.points().filter(|_| !is_empty) {
        for side in [Direction::East, Direction::South] {
            let share = match (inside(at), inside(at.toward(side))) {
                (true, true) => walls,
                (false, false) => continue,
                _ => outer_walls,
            };
            if dice.chance(share) {
                plan.set_edge(at, side, if dice.chance(doors) { Edge::Door } else { Edge::Wall });
            }
        }
    }
    let deep = |dice: &mut Dice, length: u32| {
        if dice.chance(0.3) { dice.pick(&[0, length / 2, length - 1]) } else { dice.below(length) }
    };
    let within = Point::new(left + deep(dice, width), 1 + deep(dice, height));
    plan.goals = vec![if turn % 16 == 11 { dice.point(&plan) } else { within }];
    plan.starts = vec![Point::new(0, plan.height() - 1)];
    let mut puzzle = Problem::Poj2049.puzzle(plan.build(), &Question::default());
    if let (7, Some(origin)) = (turn % 8, &mut puzzle.origin) {
        let far = dice.pick(&[199.5, 200.5, 250.5, 1000.5, 1234.5, 5000.5, 20000.5]);
        origin.far_goal = Some(dice.pick(&[(far, far), (far, 1.5), (1.5, far)]));
    }
    Ok(puzzle)
}
