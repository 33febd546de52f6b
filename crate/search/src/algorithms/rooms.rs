//! Fewest doors, ties by steps: breadth-first search one layer of rooms at a time. O(cells).
//!
//! A layer meets its doors in order of steps, so merging that list into the next layer's search keeps
//! it in order of steps too, with no heap.

use super::Runner;
use crate::fit::{Fit, Grade, Profile, Ties, only};
use crate::listener::{Listener, Why};
use crate::rules::{Graph, Measure, Path, Rule};
use crate::{Finding, Search, Strategy, Unsupported};
use mazelab_grid::{Cell, Direction, for_each_side};

pub(super) const PROFILE: Profile = Profile {
    ties: Ties::Steps,
    takes: only(&[Rule::Rubble, Rule::Numbers]),
    ..Profile::kernel(&[Measure::Doors], grade)
};

pub(super) const RUNNER: Runner =
    Runner { recorded: |search| run(search), silent: Some(|search| run(search)) };

/// No step may pass two doors.
pub(super) fn grade(graph: &Graph, _: Strategy) -> Fit {
    if graph.has_rubble_and_doors() { Err(Unsupported::Rules) } else { Ok(Grade::Exact) }
}

/// A cell's mark is this, or one more than the direction that it was entered in.
const START: u8 = 5;

struct Doorway<Tag> {
    cell: Cell,
    mark: u8,
    steps: u32,
    tag: Tag,
}

fn run<L: Listener>(search: Search<L>) -> Finding {
    let Search { graph, listener, mut meter, scratch, .. } = search;
    let moves = graph.maze.moves();
    scratch.rooms.clear();
    scratch.rooms.resize(moves.len(), 0);
    let marks = &mut scratch.rooms[..];
    let start = |&cell| Doorway { cell, mark: START, steps: 0, tag: listener.queued(None, cell, 0) };
    let mut beyond: Vec<_> = graph.starts.iter().map(start).collect();
    let (mut level, mut next) = (Vec::new(), Vec::new());
    let mut doors = 0;
    while !beyond.is_empty() {
        let mut doorways = std::mem::take(&mut beyond).into_iter().peekable();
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
                    listener.skipped(doorway.tag, Why::Superseded);
                }
            }
            meter.spend(level.len())?;
            steps += 1;
            for (position, &(cell, tag)) in level.iter().enumerate() {
                listener.expanded(tag, cell);
                if graph.is_goal(cell) {
                    level[position + 1..].iter().chain(&next).for_each(|(_, tag)| listener.abandoned(*tag));
                    doorways.chain(beyond).for_each(|doorway| listener.abandoned(doorway.tag));
                    return Ok(Some(Path::back_through(graph.maze, &back_from(cell, marks, graph))));
                }
                let ways = moves[cell.index()];
                for_each_side!(side => {
                    if ways & side.bit() != 0 {
                        let (cell, mark) = (graph.beside(cell, side), side as u8 + 1);
                        if marks[cell.index()] != 0 {
                            listener.dropped(tag, cell, Why::Marked);
                        } else if ways >> 4 & side.bit() == 0 {
                            marks[cell.index()] = mark;
                            next.push((cell, listener.queued(Some(tag), cell, doors)));
                        } else {
                            beyond.push(Doorway { cell, mark, steps, tag: listener.queued(Some(tag), cell, doors + 1) });
                        }
                    }
                });
            }
            std::mem::swap(&mut level, &mut next);
            next.clear();
        }
        doors += 1;
    }
    Ok(None)
}

fn back_from(mut cell: Cell, marks: &[u8], graph: &Graph) -> Vec<Cell> {
    let mut cells = vec![cell];
    while marks[cell.index()] != START {
        cell = graph.beside(cell, Direction::from_index(usize::from(marks[cell.index()] - 1)).opposite());
        cells.push(cell);
    }
    cells
}
