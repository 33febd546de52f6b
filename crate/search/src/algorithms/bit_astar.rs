//! A* for fewest steps, which handles many cells at once. The maze is cut into *tiles* of 8×8 cells. A set of
//! a tile's cells is one `u64`, so a bit shift moves them all by one step. O(cells).
//!
//! A *wave* is all the cells that have the same priority. With the Manhattan heuristic, a move toward the
//! goal keeps the priority and a move away adds 2. Two stacks of tiles therefore replace the heap: the
//! current wave and the next. Order does not matter within a wave, so a whole tile is filled with bit shifts.
//!
//! No parents are stored. The distances of neighbours differ by exactly one step, so to trace the path back
//! it is enough to know whether each cell's wave is odd or even.

use super::Runner;
use crate::listener::Listener;
use crate::profile::{Profile, exact_between_single_ends, only_rules};
use crate::rules::{Graph, Measure, Path, Rule};
use crate::tags::Tags;
use crate::{Search, SearchResult};
use mazelab_grid::indexes::tiles::{Tiles, TowardMasks, shift};
use mazelab_grid::{Cell, Direction, Point, for_each_side};

pub(super) const PROFILE: Profile = Profile {
    rules: only_rules(&[Rule::Rubble, Rule::Numbers]),
    ..Profile::specialized(&[Measure::Steps], exact_between_single_ends)
};

pub(super) const RUNNER: Runner = runner!(|search| run(search));

/// The bitmaps of a tile: the cells queued for an even wave and for an odd wave, then `VISITED` and
/// `ODD_WAVE`.
type Bitmaps = [u64; 4];
const VISITED: usize = 2;
const ODD_WAVE: usize = 3;

pub(super) fn run<L: Listener>(search: Search<L>) -> SearchResult {
    let Search { graph, listener, mut budget, scratch, .. } = search;
    let (maze, tiles) = (graph.maze, graph.maze.tiles());
    let (start, goal) = (maze.point(graph.starts[0]), maze.point(graph.goals[0]));
    let toward_masks = TowardMasks::new(tiles, goal);
    let (bitmaps, [mut this_wave, mut next_wave]) = scratch.for_tiles::<4>(tiles, start);
    let (tracer, mut tags) = (PathTracer { graph, tiles, goal }, Tags::new(maze));
    let ((start_tile, start_bit), (goal_tile, goal_bit)) = (tiles.locate(start), tiles.locate(goal));
    this_wave.add(start_tile, &mut bitmaps[start_tile][0], start_bit);
    let mut wave = 0;
    while !this_wave.is_empty() {
        // The indices of the bitmaps that hold the queued cells of this wave and of the next.
        let (now, later) = (wave & 1, !wave & 1);
        let mut tiles_flooded = 0;
        while let Some(tile) = this_wave.pop() {
            let unvisited = !bitmaps[tile][VISITED];
            let mut reached = std::mem::take(&mut bitmaps[tile][now]) & unvisited;
            if reached == 0 {
                continue;
            }
            let exits = tiles.exits[tile];
            let toward = toward_masks.toward(tile, exits);
            // Spreads toward the goal inside the tile, until no new cell is reached.
            let mut newest = reached;
            while newest != 0 {
                if L::RECORDS {
                    bitmaps[tile][ODD_WAVE] |= newest * now as u64;
                    tracer.report(listener, &mut tags, bitmaps, (tile, newest), wave as u32);
                }
                let mut spread = 0;
                for_each_side!(side => { spread |= shift(newest & toward[side as usize], side).0; });
                newest = spread & unvisited & !reached;
                reached |= newest;
            }
            listener.flooded(reached);
            bitmaps[tile][VISITED] |= reached;
            bitmaps[tile][ODD_WAVE] |= reached * now as u64;
            if tile == goal_tile && reached & goal_bit != 0 {
                return Ok(Some(Path::from_reversed_cells(
                    graph.maze,
                    &tracer.trace_back_from_goal(bitmaps),
                )));
            }
            // Queues the other neighbours of the reached cells: those in adjacent tiles, and those in this
            // tile that lie away from the goal.
            let (mut turned_away, here) = (0, tile);
            for_each_side!(side => {
                let (inside, outside) = shift(reached & exits[side as usize], side);
                turned_away |= inside;
                if outside != 0 {
                    let tile = tiles.beside(here, side);
                    let (onward, bitmaps) = (shift(reached & toward[side as usize], side).1, &mut bitmaps[tile]);
                    let entering = outside & !bitmaps[VISITED];
                    // The moves across one edge of a tile go either all toward the goal or all away from it.
                    if onward != 0 {
                        this_wave.add(tile, &mut bitmaps[now], entering);
                    } else {
                        next_wave.add(tile, &mut bitmaps[later], entering);
                    }
                }
            });
            next_wave.add(tile, &mut bitmaps[tile][later], turned_away & unvisited & !reached);
            tiles_flooded += 1;
        }
        budget.spend(tiles_flooded)?;
        (this_wave, next_wave, wave) = (next_wave, this_wave, wave + 1);
    }
    Ok(None)
}

/// Recovers the path to a cell from the bitmaps.
struct PathTracer<'a> {
    graph: &'a Graph<'a>,
    tiles: &'a Tiles,
    goal: Point,
}

impl PathTracer<'_> {
    #[inline(always)]
    fn estimate(&self, at: Point) -> u32 {
        at.x.abs_diff(self.goal.x) + at.y.abs_diff(self.goal.y)
    }

    /// Whether the neighbour on one side of a visited cell is also visited, and one step nearer the start.
    #[inline(always)]
    fn leads_back(&self, bitmaps: &[Bitmaps], at: Point, side: Direction) -> bool {
        let (tile, bit) = self.tiles.locate(at);
        self.tiles.exits[tile][side as usize & 3] & bit != 0 && {
            let before = at.toward(side);
            let (tile_before, bit_before) = self.tiles.locate(before);
            // A move toward the goal stays in its wave, and a move away goes to the next wave.
            let same_wave =
                (bitmaps[tile_before][ODD_WAVE] & bit_before != 0) == (bitmaps[tile][ODD_WAVE] & bit != 0);
            (bitmaps[tile_before][VISITED] & bit_before != 0)
                & (same_wave == (self.estimate(before) > self.estimate(at)))
        }
    }

    #[inline(always)]
    fn direction_back(&self, bitmaps: &[Bitmaps], at: Point) -> Option<Direction> {
        let mut found = None;
        for_each_side!(side => {
            if found.is_none() && self.leads_back(bitmaps, at, side) {
                found = Some(side);
            }
        });
        found
    }

    /// Reports newly visited cells to the listener.
    fn report<L: Listener>(
        &self,
        listener: &mut L,
        tags: &mut Tags<L>,
        bitmaps: &mut [Bitmaps],
        (tile, cells): (usize, u64),
        wave: u32,
    ) {
        let maze = self.graph.maze;
        let start_estimate = self.estimate(maze.point(self.graph.starts[0]));
        for cell in self.tiles.cells(maze, tile, cells) {
            let at = maze.point(cell);
            // Cells are marked one at a time, so that a cell's parent always has a tag already.
            bitmaps[tile][VISITED] |= self.tiles.locate(at).1;
            let back = if listener.is_detailed() { self.direction_back(bitmaps, at) } else { None };
            let from = back.map(|side| tags.get(self.graph.beside(cell, side)));
            let steps = start_estimate + 2 * wave - self.estimate(at);
            tags.visit(
                listener,
                from,
                cell,
                if self.graph.order.first() == Measure::Steps { steps } else { 0 },
            );
        }
    }

    /// Goes straight on where it can, so that the path has few corners.
    fn trace_back_from_goal(&self, bitmaps: &[Bitmaps]) -> Vec<Cell> {
        let (mut at, mut heading) = (self.goal, Direction::North);
        let mut corners = Vec::with_capacity(self.graph.maze.stride());
        corners.push(self.graph.goals[0]);
        loop {
            if !self.leads_back(bitmaps, at, heading) {
                corners.push(self.graph.maze.cell(at));
                let Some(side) = self.direction_back(bitmaps, at) else { return corners };
                heading = side;
            }
            at = at.toward(heading);
        }
    }
}
