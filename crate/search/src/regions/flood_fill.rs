//! Finds regions in the way that people write it: scan the cells in reading order, and start a BFS or a DFS
//! from each one that has no label yet. O(cells).

use super::{Joins, Regions};
use crate::Algorithm;
use crate::budget::{Budget, OverBudget};
use crate::listener::{Listener, Why};
use crate::rules::Graph;
use mazelab_grid::Cell;
use std::collections::VecDeque;

/// A cell gets its label when it is pushed, so BFS and DFS differ only in the end that they pop from.
pub fn run(
    graph: &Graph,
    joins: &Joins,
    algorithm: Algorithm,
    listener: &mut impl Listener,
    mut budget: Budget,
) -> Result<Regions, OverBudget> {
    let maze = graph.maze;
    let index = |cell: Cell| {
        let at = maze.point(cell);
        (at.y * maze.width() + at.x) as usize
    };
    let mut regions = Regions { labels: vec![0; maze.area()], list: Vec::new() };
    let (mut queue, mut moves) = (VecDeque::new(), Vec::new());
    for (position, first) in maze.points().enumerate() {
        let cell = maze.cell(first);
        if regions.labels[position] != 0 || !joins.counts(cell) {
            continue;
        }
        let Some(start) = graph.start_move(cell) else { continue };
        let label = regions.begin(first);
        regions.labels[position] = label;
        queue.push_back((start.to, 0, listener.queued_move(None, &start, 0)));
        while let Some((state, depth, tag)) =
            if algorithm == Algorithm::Dfs { queue.pop_back() } else { queue.pop_front() }
        {
            budget.spend(1)?;
            listener.expanded(tag, state.cell);
            regions.list[label as usize - 1].size += 1;
            graph.useful_moves(state, &mut moves);
            for next in &moves {
                if std::mem::replace(&mut regions.labels[index(next.to.cell)], label) == 0 {
                    queue.push_back((next.to, depth + 1, listener.queued_move(Some(tag), next, depth + 1)));
                } else {
                    listener.dropped_move(tag, next, Why::Marked);
                }
            }
        }
    }
    regions.mark_border(maze.width(), maze.floor_height(), maze.margin());
    Ok(regions)
}
