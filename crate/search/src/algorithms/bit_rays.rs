//! Finds the route with the fewest turns, as `rays` does, but handles many cells at once. The maze is cut
//! into *tiles* of 8×8 cells, and a set of a tile's cells is one `u64`. O(cells).
//!
//! Round k extends straight lines from the cells that round k − 1 reached, so it reaches the cells that need
//! k lines. A line lies on an *axis*: 0 is north and south, and 1 is east and west.
//!
//! No parents are stored. Cells on one line are at most one round apart, so each cell's round modulo 3 is
//! enough to trace the path back. Steps are counted only while tracing back, among the few cells where a
//! route with the fewest turns can turn.

use super::{Runner, rays};
use crate::listener::Listener;
use crate::profile::{Profile, Support, Ties, exact_between_single_ends, only_rules};
use crate::rules::{Graph, Measure, Path, Rule};
use crate::tags::Tags;
use crate::{Search, SearchResult, Strategy};
use mazelab_grid::indexes::tiles::{Tiles, shift};
use mazelab_grid::sort::sort_by_rank;
use mazelab_grid::{Cell, Direction, Point, for_each_side};

pub(super) const PROFILE: Profile = Profile {
    ties: Ties::Steps,
    rules: only_rules(&[Rule::Rubble, Rule::Numbers]),
    ..Profile::specialized(&[Measure::Turns], grade)
};

pub(super) const RUNNER: Runner = runner!(|search| run(search));

fn grade(graph: &Graph, strategy: Strategy) -> Support {
    rays::grade(graph, strategy).and(exact_between_single_ends(graph, strategy))
}

/// The sets of cells that are kept for a tile. The first four are the queued cells, at index
/// `2 * (round % 2) + axis`. `EXTENDED` and `ROUND` are the indices of the others.
type Bitmaps = [u64; 8];
/// One bitmap for each axis: the cells whose line has been extended.
const EXTENDED: usize = 4;
/// The low and the high bit of each cell's *round code*, which is `round % 3 + 1`. Code 0 means not reached.
const ROUND: usize = 6;

fn run<L: Listener>(search: Search<L>) -> SearchResult {
    let Search { graph, listener, mut budget, scratch, .. } = search;
    let (maze, tiles) = (graph.maze, graph.maze.tiles());
    let (bitmaps, [mut this_round, mut next_round]) =
        scratch.for_tiles::<8>(tiles, maze.point(graph.starts[0]));
    let [(start_tile, start_bit), (goal_tile, goal_bit)] =
        [graph.starts[0], graph.goals[0]].map(|end| tiles.locate(maze.point(end)));
    // For each cell: its own tag, and for each axis the tag of the cell that its line was extended from.
    let (mut tags, mut sources) = (Tags::new(maze), [Tags::<L>::new(maze), Tags::new(maze)]);
    tags.visit(listener, None, graph.starts[0], 0);
    bitmaps[start_tile][ROUND] = start_bit;
    // A stack entry is `2 * tile + axis`.
    for axis in 0..2 {
        this_round.add(2 * start_tile + axis, &mut bitmaps[start_tile][2 + axis], start_bit);
    }
    let mut round = 1;
    // The second condition skips the search if the start is the goal.
    while !this_round.is_empty() && start_bit != goal_bit * u64::from(start_tile == goal_tile) {
        // `now` and `later` are the indices of the queued cells of this round and of the next.
        let (now, later, code) = (2 * (round & 1), 2 * (!round & 1), round as u64 % 3 + 1);
        let mut tiles_swept = 0;
        while let Some(entry) = this_round.pop() {
            let (tile, axis, exits) = (entry / 2, entry & 1, &tiles.exits[entry / 2]);
            let [one, other] = [Direction::from_index(axis), Direction::from_index(axis + 2)];
            let here = &mut bitmaps[tile];
            let (visited, unextended) = (here[ROUND] | here[ROUND + 1], !here[EXTENDED + axis]);
            let mut lines = std::mem::take(&mut here[now + axis]) & unextended;
            // Extends the lines inside the tile, until no new cell is reached.
            let mut newest = lines;
            while newest != 0 {
                if L::RECORDS {
                    for cell in tiles.cells(maze, tile, newest) {
                        let bit = tiles.locate(maze.point(cell)).1;
                        if round_code(here, bit) == (round as u64 + 2) % 3 + 1 {
                            sources[axis].set(listener, cell, tags.get(cell));
                        }
                        let source = sources[axis].get(cell);
                        for side in [one, other].into_iter().filter(|side| exits[*side as usize] & bit != 0) {
                            sources[axis].set(listener, graph.beside(cell, side), source);
                        }
                        if visited & bit == 0 {
                            tags.visit(listener, Some(source), cell, round as u32 - 1);
                        }
                    }
                }
                let (forward, backward) = (newest & exits[axis], newest & exits[axis + 2]);
                let spread = if axis == 0 {
                    shift(forward, Direction::North).0 | shift(backward, Direction::South).0
                } else {
                    shift(forward, Direction::East).0 | shift(backward, Direction::West).0
                };
                newest = spread & unextended & !lines;
                lines |= newest;
            }
            let reached = lines & !visited;
            listener.flooded(reached);
            here[EXTENDED + axis] |= lines;
            here[ROUND] |= reached * (code & 1);
            here[ROUND + 1] |= reached * (code >> 1);
            if tile == goal_tile && reached & goal_bit != 0 {
                return Ok(Some(Path::from_reversed_cells(
                    graph.maze,
                    &trace_back_from_goal(graph, tiles, bitmaps, round),
                )));
            }
            // In the next round, the new cells turn onto the other axis.
            next_round.add(
                entry ^ 1,
                &mut here[later + (axis ^ 1)],
                reached & (exits[axis ^ 1] | exits[axis ^ 3]),
            );
            // Lines that leave the tile continue in its neighbour, still in this round.
            let mut cross = |side: Direction| {
                let neighbour = tiles.beside(tile, side);
                let entering =
                    shift(lines & exits[side as usize], side).1 & !bitmaps[neighbour][EXTENDED + axis];
                this_round.add(2 * neighbour + axis, &mut bitmaps[neighbour][now + axis], entering);
            };
            for_each_side!(side => {
                if side as usize & 1 == axis {
                    cross(side);
                }
            });
            tiles_swept += 1;
        }
        budget.spend(tiles_swept)?;
        (this_round, next_round, round) = (next_round, this_round, round + 1);
    }
    Ok((graph.starts == graph.goals).then(|| Path::from_reversed_cells(maze, &graph.goals)))
}

/// A cell's value in the two `ROUND` bitmaps.
#[inline(always)]
fn round_code(bitmaps: &Bitmaps, bit: u64) -> u64 {
    u64::from(bitmaps[ROUND] & bit != 0) | u64::from(bitmaps[ROUND + 1] & bit != 0) << 1
}

/// A cell at which a route with the fewest turns may turn.
#[derive(Clone, Copy)]
struct Corner {
    at: Point,
    /// The number of steps to the goal.
    steps: u32,
    /// The index of the next corner toward the goal.
    next: usize,
}

/// Returns the corners of a best route, from the goal back to the start. The corner before one in round k is
/// a cell of round k − 1 on the same line. If steps break ties, every such cell is kept with its fewest steps
/// to the goal. Otherwise the first one is used.
fn trace_back_from_goal(graph: &Graph, tiles: &Tiles, bitmaps: &[Bitmaps], rounds: usize) -> Vec<Cell> {
    let (maze, breaks_ties) = (graph.maze, graph.order.measures.len() > 1);
    let mut corners = vec![Corner { at: maze.point(graph.goals[0]), steps: 0, next: usize::MAX }];
    // `corners[first..]` are the corners of the round that was traced last.
    let (mut first, mut sources, mut found) = (0, Vec::new(), Vec::new());
    for round in (0..rounds as u64).rev() {
        let has_one_corner = corners.len() == first + 1;
        for side in Direction::STRAIGHT {
            let (dx, dy) = side.delta();
            sources.extend(
                (first..corners.len())
                    .filter(|&index| maze.moves()[maze.cell(corners[index].at).index()] & side.bit() != 0),
            );
            if !has_one_corner {
                // Groups the corners by line, so that the rearmost corner of each line is popped first.
                sort_by_rank(&mut sources, |&index| {
                    let (x, y) = (corners[index].at.x as i32, corners[index].at.y as i32);
                    (i64::from(x * dy + y * dx) << 32) - i64::from(x * dx + y * dy)
                });
            }
            while let Some(next) = sources.pop() {
                let mut corner_at = Corner { next, ..corners[next] };
                let (mut tile, mut bit) = tiles.locate(corner_at.at);
                while tiles.exits[tile][side as usize & 3] & bit != 0 && (breaks_ties || found.is_empty()) {
                    (corner_at.at, corner_at.steps) = (corner_at.at.toward(side), corner_at.steps + 1);
                    (tile, bit) = tiles.locate(corner_at.at);
                    if round_code(&bitmaps[tile], bit) == round % 3 + 1 {
                        found.push(corner_at);
                    } else if let Some(next) = sources.pop_if(|&mut next| corners[next].at == corner_at.at)
                        && corners[next].steps < corner_at.steps
                    {
                        corner_at = Corner { next, ..corners[next] };
                    }
                }
            }
        }
        if found.len() > 1 {
            sort_by_rank(&mut found, |corner| {
                (maze.cell(corner.at).index() as i64) << 32 | i64::from(corner.steps)
            });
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
