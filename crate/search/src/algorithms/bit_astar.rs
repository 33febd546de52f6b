//! A* for fewest steps, 64 cells at a time. O(cells).
//!
//! Under the Manhattan heuristic a move toward the goal leaves a priority as it is and a move away adds
//! 2, so two stacks replace the heap: this wave and the next. Within a wave order does not matter, so a
//! whole tile floods with shifts. Neighbours differ by exactly one step, which makes the parity of each
//! cell's wave all that is needed to walk back.

use super::Runner;
use crate::fit::{Profile, exact_between_single_ends, only};
use crate::listener::Listener;
use crate::rules::{Graph, Measure, Path, Rule};
use crate::tags::Tags;
use crate::{Finding, Search};
use mazelab_grid::indexes::tiles::{Compass, Tiles, shift};
use mazelab_grid::{Cell, Direction, Point, for_each_side};

pub(super) const PROFILE: Profile = Profile {
    takes: only(&[Rule::Rubble, Rule::Numbers]),
    ..Profile::kernel(&[Measure::Steps], exact_between_single_ends)
};

pub(super) const RUNNER: Runner =
    Runner { recorded: |search| run(search), silent: Some(|search| run(search)) };

/// A tile's four words: the cells that wait in an even and in an odd wave, then these.
type Marks = [u64; 4];
const SEEN: usize = 2;
const ODD_WAVE: usize = 3;

pub(super) fn run<L: Listener>(search: Search<L>) -> Finding {
    let Search { graph, listener, mut meter, scratch, .. } = search;
    let (maze, tiles) = (graph.maze, graph.maze.tiles());
    let (start, goal) = (maze.point(graph.starts[0]), maze.point(graph.goals[0]));
    let compass = Compass::new(tiles, goal);
    let (marks, [mut this_wave, mut next_wave]) = scratch.for_tiles::<4>(tiles);
    let (reader, mut tags) = (Reader { graph, tiles, goal }, Tags::new(maze));
    let ((start_tile, start_bit), (goal_tile, goal_bit)) = (tiles.locate(start), tiles.locate(goal));
    this_wave.add(start_tile, &mut marks[start_tile][0], start_bit);
    let mut wave = 0;
    while !this_wave.is_empty() {
        let (now, later) = (wave & 1, !wave & 1);
        let mut tiles_flooded = 0;
        while let Some(tile) = this_wave.pop() {
            let unseen = !marks[tile][SEEN];
            let mut reached = std::mem::take(&mut marks[tile][now]) & unseen;
            if reached == 0 {
                continue;
            }
            let ways = tiles.ways[tile];
            let toward = compass.toward(tile, ways);
            let mut newest = reached;
            while newest != 0 {
                if L::LISTENS {
                    marks[tile][ODD_WAVE] |= newest * now as u64;
                    reader.tell(listener, &mut tags, marks, (tile, newest), wave as u32);
                }
                let mut spread = 0;
                for_each_side!(side => { spread |= shift(newest & toward[side as usize], side).0; });
                newest = spread & unseen & !reached;
                reached |= newest;
            }
            listener.flooded(reached);
            marks[tile][SEEN] |= reached;
            marks[tile][ODD_WAVE] |= reached * now as u64;
            if tile == goal_tile && reached & goal_bit != 0 {
                return Ok(Some(Path::back_through(graph.maze, &reader.back_from_goal(marks))));
            }
            let (mut turned_away, here) = (0, tile);
            for_each_side!(side => {
                let (inside, outside) = shift(reached & ways[side as usize], side);
                turned_away |= inside;
                if outside != 0 {
                    let tile = tiles.beside(here, side);
                    let (onward, marks) = (shift(reached & toward[side as usize], side).1, &mut marks[tile]);
                    let entering = outside & !marks[SEEN];
                    // The cells of one edge all face the goal or all face away.
                    if onward != 0 {
                        this_wave.add(tile, &mut marks[now], entering);
                    } else {
                        next_wave.add(tile, &mut marks[later], entering);
                    }
                }
            });
            next_wave.add(tile, &mut marks[tile][later], turned_away & unseen & !reached);
            tiles_flooded += 1;
        }
        meter.spend(tiles_flooded)?;
        (this_wave, next_wave, wave) = (next_wave, this_wave, wave + 1);
    }
    Ok(None)
}

/// Reads single cells' routes out of the marks.
struct Reader<'a> {
    graph: &'a Graph<'a>,
    tiles: &'a Tiles,
    goal: Point,
}

impl Reader<'_> {
    #[inline(always)]
    fn left_from(&self, at: Point) -> u32 {
        at.x.abs_diff(self.goal.x) + at.y.abs_diff(self.goal.y)
    }

    /// Whether the neighbour on one side of a seen cell is seen too, and one step nearer the start.
    #[inline(always)]
    fn leads_back(&self, marks: &[Marks], at: Point, side: Direction) -> bool {
        let (tile, bit) = self.tiles.locate(at);
        self.tiles.ways[tile][side as usize & 3] & bit != 0 && {
            let before = at.toward(side);
            let (tile_before, bit_before) = self.tiles.locate(before);
            let same_wave =
                (marks[tile_before][ODD_WAVE] & bit_before != 0) == (marks[tile][ODD_WAVE] & bit != 0);
            (marks[tile_before][SEEN] & bit_before != 0)
                & (same_wave == (self.left_from(before) > self.left_from(at)))
        }
    }

    #[inline(always)]
    fn way_back(&self, marks: &[Marks], at: Point) -> Option<Direction> {
        let mut found = None;
        for_each_side!(side => {
            if found.is_none() && self.leads_back(marks, at, side) {
                found = Some(side);
            }
        });
        found
    }

    fn tell<L: Listener>(
        &self,
        listener: &mut L,
        tags: &mut Tags<L>,
        marks: &mut [Marks],
        (tile, cells): (usize, u64),
        wave: u32,
    ) {
        let maze = self.graph.maze;
        let least = self.left_from(maze.point(self.graph.starts[0]));
        for cell in self.tiles.cells(maze, tile, cells) {
            let at = maze.point(cell);
            // One at a time, so that no cell is led back to one that has no tag yet.
            marks[tile][SEEN] |= self.tiles.locate(at).1;
            let back = if listener.is_detailed() { self.way_back(marks, at) } else { None };
            let from = back.map(|side| tags.get(self.graph.beside(cell, side)));
            let steps = least + 2 * wave - self.left_from(at);
            tags.visit(
                listener,
                from,
                cell,
                if self.graph.order.first() == Measure::Steps { steps } else { 0 },
            );
        }
    }

    /// Keeps straight on where it can, which gives few corners.
    fn back_from_goal(&self, marks: &[Marks]) -> Vec<Cell> {
        let (mut at, mut heading) = (self.goal, Direction::North);
        let mut corners = Vec::with_capacity(self.graph.maze.stride());
        corners.push(self.graph.goals[0]);
        loop {
            if !self.leads_back(marks, at, heading) {
                corners.push(self.graph.maze.cell(at));
                let Some(side) = self.way_back(marks, at) else { return corners };
                heading = side;
            }
            at = at.toward(heading);
        }
    }
}
