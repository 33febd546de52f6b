//! Finds the route with the fewest doors, with ties broken by steps. O(cells).
//!
//! A *layer* is all the cells that need the same number of doors. One BFS covers each layer, and finds the
//! doors out of it in order of steps. The BFS of the next layer takes in each of those doors when it reaches
//! the same number of steps. So it stays in order of steps too, and no heap is needed.

use super::Runner;
use crate::listener::{Listener, Why};
use crate::profile::{Grade, Profile, Support, Ties, only_rules};
use crate::rules::{Graph, Measure, Path, Rule};
use crate::{Search, SearchResult, Strategy, Unsupported};
use mazelab_grid::{Cell, Direction, for_each_side};

pub(super) const PROFILE: Profile = Profile {
    ties: Ties::Steps,
    rules: only_rules(&[Rule::Rubble, Rule::Numbers]),
    ..Profile::specialized(&[Measure::Doors], grade)
};

pub(super) const RUNNER: Runner = runner!(|search| run(search));

/// It supports at most one door for each step.
pub(super) fn grade(graph: &Graph, _: Strategy) -> Support {
    if graph.has_rubble_and_doors() { Err(Unsupported::Rules) } else { Ok(Grade::Exact) }
}

/// The mark of a start. Any other visited cell is marked with the direction in which it was entered, plus
/// one.
const START: u8 = 5;

/// A cell just behind a door, which waits for the next layer.
struct Doorway<Tag> {
    cell: Cell,
    mark: u8,
    steps: u32,
    tag: Tag,
}

fn run<L: Listener>(search: Search<L>) -> SearchResult {
    let Search { graph, listener, mut budget, scratch, .. } = search;
    let moves = graph.maze.moves();
    scratch.rooms.clear();
    scratch.rooms.resize(moves.len(), 0);
    let marks = &mut scratch.rooms[..];
    let start = |&cell| Doorway { cell, mark: START, steps: 0, tag: listener.queued(None, cell, 0) };
    let mut next_doorways: Vec<_> = graph.starts.iter().map(start).collect();
    let (mut level, mut next_level) = (Vec::new(), Vec::new());
    let mut doors = 0;
    while !next_doorways.is_empty() {
        let mut doorways = std::mem::take(&mut next_doorways).into_iter().peekable();
        let mut steps = 0;
        loop {
            if level.is_empty() {
                let Some(first) = doorways.peek() else { break };
                steps = first.steps;
            }
            while let Some(doorway) = doorways.next_if(|doorway| doorway.steps == steps) {
                if marks[doorway.cell.index()] == 0 {
                    marks[doorway.cell.index()] = doorway.mark;
                    level.push((doorway.cell, doorway.tag));
                } else {
                    listener.skipped(doorway.tag, Why::Marked);
                }
            }
            budget.spend(level.len())?;
            steps += 1;
            for (position, &(cell, tag)) in level.iter().enumerate() {
                listener.expanded(tag, cell);
                if graph.is_goal(cell) {
                    level[position + 1..]
                        .iter()
                        .chain(&next_level)
                        .for_each(|(_, tag)| listener.still_queued(*tag));
                    doorways.chain(next_doorways).for_each(|doorway| listener.still_queued(doorway.tag));
                    return Ok(Some(Path::from_reversed_cells(graph.maze, &trace_back(cell, marks, graph))));
                }
                let exits = moves[cell.index()];
                for_each_side!(side => {
                    if exits & side.bit() != 0 {
                        let (cell, mark) = (graph.beside(cell, side), side as u8 + 1);
                        if marks[cell.index()] != 0 {
                            listener.dropped(tag, cell, Why::Marked);
                        } else if exits >> 4 & side.bit() == 0 {
                            // The upper four bits of `exits` are the doors, so this move passes none.
                            marks[cell.index()] = mark;
                            next_level.push((cell, listener.queued(Some(tag), cell, doors)));
                        } else {
                            next_doorways.push(Doorway { cell, mark, steps, tag: listener.queued(Some(tag), cell, doors + 1) });
                        }
                    }
                });
            }
            std::mem::swap(&mut level, &mut next_level);
            next_level.clear();
        }
        doors += 1;
    }
    Ok(None)
}

fn trace_back(mut cell: Cell, marks: &[u8], graph: &Graph) -> Vec<Cell> {
    let mut cells = vec![cell];
    while marks[cell.index()] != START {
        cell = graph.beside(cell, Direction::from_index(usize::from(marks[cell.index()] - 1)).opposite());
        cells.push(cell);
    }
    cells
}
