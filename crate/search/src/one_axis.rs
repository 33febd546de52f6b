//! Counts the cells in reach under limits on the steps east and west. O(cells).
//!
//! On any route to a cell, the steps east less the steps west are the same. So the route with the fewest
//! west has the fewest east too, and one label a cell is enough.

use crate::rules::{Graph, Measure, Rule, RuleSet};
use mazelab_grid::{Cell, Direction};

/// `None` unless the graph is of that kind.
pub fn cells_within_one_axis(graph: &Graph) -> Option<u32> {
    let (maze, &[start]) = (graph.maze, &graph.starts[..]) else { return None };
    let is_plain = graph.rules().is_within(RuleSet::of(&[Rule::Goal, Rule::MaxEast, Rule::MaxWest]))
        && graph.limits == [None; 3]
        && graph.lock_kinds == 0
        && !graph.terms.diagonal;
    let most = |way| {
        graph.all_limits().find(|&(limited, _)| limited == way).map_or(i64::MAX, |(_, most)| most.into())
    };
    let (most_east, most_west, start_x) =
        (most(Measure::East), most(Measure::West), i64::from(maze.point(start).x));
    let mut is_reached = vec![false; maze.padded_len()];
    // The cells with so many steps west, and those with one more.
    let (mut level, mut next): (Vec<Cell>, _) = (is_plain.then(|| vec![start])?, Vec::new());
    let (mut reached, mut west) = (0, 0);
    while !level.is_empty() && west <= most_west {
        while let Some(cell) = level.pop() {
            if is_reached[cell.index()] || i64::from(maze.point(cell).x) - start_x + west > most_east {
                continue;
            }
            is_reached[cell.index()] = true;
            reached += 1;
            for side in Direction::among(graph.ways_out(cell)) {
                let beside = graph.beside(cell, side);
                if !is_reached[beside.index()] {
                    if side == Direction::West { &mut next } else { &mut level }.push(beside);
                }
            }
        }
        std::mem::swap(&mut level, &mut next);
        west += 1;
    }
    Some(reached)
}
