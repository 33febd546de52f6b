//! `rays`, 64 cells at a time. O(cells).
//!
//! Cells on one line are at most one round apart, so each cell's round modulo 3 is enough to walk back.
//! Steps are counted only then, among the few cells that a route with the fewest turns can bend at.

use super::{Runner, rays};
use crate::fit::{Fit, Profile, Ties, exact_between_single_ends, only};
use crate::listener::Listener;
use crate::rules::{Graph, Measure, Path, Rule};
use crate::tags::Tags;
use crate::{Finding, Search, Strategy};
use mazelab_grid::indexes::tiles::{Tiles, shift};
use mazelab_grid::{Cell, Direction, Point, for_each_side};

pub(super) const PROFILE: Profile = Profile {
    ties: Ties::Steps,
    takes: only(&[Rule::Rubble, Rule::Numbers]),
    ..Profile::kernel(&[Measure::Turns], grade)
};

pub(super) const RUNNER: Runner =
    Runner { recorded: |search| run(search), silent: Some(|search| run(search)) };

fn grade(graph: &Graph, strategy: Strategy) -> Fit {
    rays::grade(graph, strategy).and(exact_between_single_ends(graph, strategy))
}

/// A tile's eight words. The first four are the cells that wait, by the round's parity and by axis.
type Marks = [u64; 8];
/// By axis: the cells whose line has been extended.
const DONE: usize = 4;
/// Two bits of one more than a cell's round modulo 3; zero until it is reached.
const ROUND: usize = 6;

fn run<L: Listener>(search: Search<L>) -> Finding {
    let Search { graph, listener, mut meter, scratch, .. } = search;
    let (maze, tiles) = (graph.maze, graph.maze.tiles());
    let (marks, [mut this_round, mut next_round]) = scratch.for_tiles::<8>(tiles);
    let [(start_tile, start_bit), (goal_tile, goal_bit)] =
        [graph.starts[0], graph.goals[0]].map(|end| tiles.locate(maze.point(end)));
    // By cell: its own tag, and for each axis the tag of the cell that its line was extended from.
    let (mut tags, mut sources) = (Tags::new(maze), [Tags::<L>::new(maze), Tags::new(maze)]);
    tags.visit(listener, None, graph.starts[0], 0);
    marks[start_tile][ROUND] = start_bit;
    for axis in 0..2 {
        this_round.add(2 * start_tile + axis, &mut marks[start_tile][2 + axis], start_bit);
    }
    let mut round = 1;
    while !this_round.is_empty() && start_bit != goal_bit * u64::from(start_tile == goal_tile) {
        let (now, later, code) = (2 * (round & 1), 2 * (!round & 1), round as u64 % 3 + 1);
        let mut tiles_swept = 0;
        while let Some(entry) = this_round.pop() {
            let (tile, axis, ways) = (entry / 2, entry & 1, &tiles.ways[entry / 2]);
            let [one, other] = [Direction::from_index(axis), Direction::from_index(axis + 2)];
            let here = &mut marks[tile];
            let (seen, undone) = (here[ROUND] | here[ROUND + 1], !here[DONE + axis]);
            let mut lines = std::mem::take(&mut here[now + axis]) & undone;
            let mut newest = lines;
            while newest != 0 {
                if L::LISTENS {
                    for cell in tiles.cells(maze, tile, newest) {
                        let bit = tiles.locate(maze.point(cell)).1;
                        if round_code(here, bit) == (round as u64 + 2) % 3 + 1 {
                            sources[axis].set(listener, cell, tags.get(cell));
                        }
                        let source = sources[axis].get(cell);
                        for side in [one, other].into_iter().filter(|side| ways[*side as usize] & bit != 0) {
                            sources[axis].set(listener, graph.beside(cell, side), source);
                        }
                        if seen & bit == 0 {
                            tags.visit(listener, Some(source), cell, round as u32 - 1);
                        }
                    }
                }
                let (forward, backward) = (newest & ways[axis], newest & ways[axis + 2]);
                let spread = if axis == 0 {
                    shift(forward, Direction::North).0 | shift(backward, Direction::South).0
                } else {
                    shift(forward, Direction::East).0 | shift(backward, Direction::West).0
                };
                newest = spread & undone & !lines;
                lines |= newest;
            }
            let reached = lines & !seen;
            listener.flooded(reached);
            here[DONE + axis] |= lines;
            here[ROUND] |= reached * (code & 1);
            here[ROUND + 1] |= reached * (code >> 1);
            if tile == goal_tile && reached & goal_bit != 0 {
                return Ok(Some(Path::back_through(graph.maze, &back_from_goal(graph, tiles, marks, round))));
            }
            next_round.add(
                entry ^ 1,
                &mut here[later + (axis ^ 1)],
                reached & (ways[axis ^ 1] | ways[axis ^ 3]),
            );
            let mut cross = |side: Direction| {
                let neighbour = tiles.beside(tile, side);
                let entering = shift(lines & ways[side as usize], side).1 & !marks[neighbour][DONE + axis];
                this_round.add(2 * neighbour + axis, &mut marks[neighbour][now + axis], entering);
            };
            for_each_side!(side => {
                if side as usize & 1 == axis {
                    cross(side);
                }
            });
            tiles_swept += 1;
        }
        meter.spend(tiles_swept)?;
        (this_round, next_round, round) = (next_round, this_round, round + 1);
    }
    Ok((graph.starts == graph.goals).then(|| Path::back_through(maze, &graph.goals)))
}

#[inline(always)]
fn round_code(marks: &Marks, bit: u64) -> u64 {
    u64::from(marks[ROUND] & bit != 0) | u64::from(marks[ROUND + 1] & bit != 0) << 1
}

#[derive(Clone, Copy)]
struct Corner {
    at: Point,
    /// To the goal.
    steps: u32,
    /// The index of the next corner that way.
    next: usize,
}

/// A route's corner before one of some round is a cell of the round before, in a line with it. With no ties to
/// break, the first such cell will do.
fn back_from_goal(graph: &Graph, tiles: &Tiles, marks: &[Marks], rounds: usize) -> Vec<Cell> {
    let (maze, breaks_ties) = (graph.maze, graph.order.measures.len() > 1);
    let mut corners = vec![Corner { at: maze.point(graph.goals[0]), steps: 0, next: usize::MAX }];
    let (mut first, mut sources, mut found) = (0, Vec::new(), Vec::new());
    for round in (0..rounds as u64).rev() {
        let has_one = corners.len() == first + 1;
        for side in Direction::STRAIGHT {
            let (dx, dy) = side.delta();
            sources.extend(
                (first..corners.len())
                    .filter(|&index| maze.moves()[maze.cell(corners[index].at).index()] & side.bit() != 0),
            );
            if !has_one {
                // By line, with the hindmost last.
                sources.sort_unstable_by_key(|&index| {
                    let (x, y) = (corners[index].at.x as i32, corners[index].at.y as i32);
                    (x * dy + y * dx, -x * dx - y * dy)
                });
            }
            while let Some(next) = sources.pop() {
                let mut walker = Corner { next, ..corners[next] };
                let (mut tile, mut bit) = tiles.locate(walker.at);
                while tiles.ways[tile][side as usize & 3] & bit != 0 && (breaks_ties || found.is_empty()) {
                    (walker.at, walker.steps) = (walker.at.toward(side), walker.steps + 1);
                    (tile, bit) = tiles.locate(walker.at);
                    if round_code(&marks[tile], bit) == round % 3 + 1 {
                        found.push(walker);
                    } else if let Some(next) = sources.pop_if(|&mut next| corners[next].at == walker.at)
                        && corners[next].steps < walker.steps
                    {
                        walker = Corner { next, ..corners[next] };
                    }
                }
            }
        }
        if found.len() > 1 {
            found.sort_unstable_by_key(|corner| (corner.at.y, corner.at.x, corner.steps, corner.next));
            found.dedup_by_key(|corner| corner.at);
        }
        first = corners.len();
        corners.append(&mut found);
    }
    let onward = std::iter::successors(corners.last(), |corner| corners.get(corner.next));
    let mut cells: Vec<_> = onward.map(|corner| maze.cell(corner.at)).collect();
    cells.reverse();
    cells
}
