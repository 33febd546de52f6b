//! A* for fewest steps, 64 cells at a time. O(cells).
//!
//! Under the Manhattan heuristic a move toward the goal leaves a priority as it is and a move away adds
//! 2, so two stacks replace the heap: this wave and the next. Within a wave order does not matter, so a
//! whole tile floods with shifts. Neighbours differ by exactly one step, which makes the parity of each
//! cell's wave all that is needed to walk back.

mod tiles;

use super::Spec;
use crate::maze::{Direction, Point};
use crate::question::Measure;
use crate::search::fit::{Grade, Misfit};
use crate::search::listener::Listener;
use crate::search::space::Space;
use crate::search::{Finding, Search, Waypoints};
pub use tiles::Tiles;

pub(super) const SPEC: Spec = Spec {
    grade: |space| match (space.starts.len(), space.goals.len()) {
        (1, 1) => Ok(Grade::Exact),
        _ => Err(Misfit::SeveralEnds),
    },
    silent: Some(|search| run(search)),
    ..Spec::basic(&[Measure::Steps], |search| run(search))
};

const WEST_EDGE: u64 = 0x0101_0101_0101_0101;
const EAST_EDGE: u64 = WEST_EDGE << 7;

#[derive(Clone, Copy, Default)]
struct Marks {
    seen: u64,
    odd_wave: u64,
    /// Cells that wait in an even and in an odd wave.
    waiting: [u64; 2],
}

#[derive(Default)]
pub(super) struct Scratch {
    marks: Vec<Marks>,
    /// Tiles with cells waiting in an even and in an odd wave.
    stacks: [Vec<u32>; 2],
}

/// Moves cells one step. Gives those that stay in their tile, and those that enter the next.
#[inline(always)]
fn shift(cells: u64, side: Direction) -> (u64, u64) {
    match side {
        Direction::North => (cells >> 8, cells << 56),
        Direction::East => ((cells & !EAST_EDGE) << 1, (cells & EAST_EDGE) >> 7),
        Direction::South => (cells << 8, cells >> 56),
        _ => ((cells & !WEST_EDGE) >> 1, (cells & WEST_EDGE) << 7),
    }
}

/// For each tile along an axis: the cells before the goal, and those after it.
fn sides_of(goal: u32, tiles: usize, first_lines: impl Fn(u32) -> u64) -> Vec<(u64, u64)> {
    let lines_before = |line: u32, tile: u32| first_lines((line + 8).saturating_sub(8 * tile).min(8));
    (0..tiles as u32).map(|tile| (lines_before(goal, tile), !lines_before(goal + 1, tile))).collect()
}

fn run<L: Listener>(search: Search<L>) -> Finding {
    let Search { space, listener, mut meter, scratch } = search;
    let maze = space.maze;
    let tiles = maze.indexes().tiles.get_or_init(|| Tiles::new(maze));
    let (start, goal) = (maze.point(space.starts[0]), maze.point(space.goals[0]));
    let columns = sides_of(goal.x, tiles.across, |count| WEST_EDGE * ((1 << count) - 1));
    let rows = sides_of(goal.y, tiles.ways.len() / tiles.across, |count| !u64::MAX.unbounded_shl(8 * count));
    let Scratch { marks, stacks } = &mut scratch.bit_astar;
    marks.clear();
    marks.resize(tiles.ways.len(), Marks::default());
    stacks.iter_mut().for_each(Vec::clear);
    let mut teller = Teller {
        space,
        tiles,
        goal,
        tags: vec![L::Tag::default(); if L::LISTENS { maze.padded_len() } else { 0 }],
    };
    let ((start_tile, start_bit), (goal_tile, goal_bit)) = (tiles.locate(start), tiles.locate(goal));
    let beside = [-(tiles.across as isize), 1, tiles.across as isize, -1];
    marks[start_tile].waiting[0] = start_bit;
    stacks[0].push(start_tile as u32);
    let mut wave = 0;
    while !stacks[wave & 1].is_empty() {
        let (now, later) = (wave & 1, !wave & 1);
        let mut tiles_flooded = 0;
        while let Some(tile) = stacks[now].pop() {
            let tile = tile as usize;
            let unseen = !marks[tile].seen;
            let mut reached = std::mem::take(&mut marks[tile].waiting[now]) & unseen;
            if reached == 0 {
                continue;
            }
            let (ways, (above, below), (left, right)) =
                (tiles.ways[tile], rows[tile / tiles.across], columns[tile % tiles.across]);
            let toward = [ways[0] & below, ways[1] & left, ways[2] & above, ways[3] & right];
            let mut newest = reached;
            while newest != 0 {
                if L::LISTENS {
                    marks[tile].odd_wave |= newest * now as u64;
                    teller.tell(listener, marks, tile, newest, wave as u32);
                }
                let mut spread = 0;
                for_each_side!(side => { spread |= shift(newest & toward[side as usize], side).0; });
                newest = spread & unseen & !reached;
                reached |= newest;
            }
            marks[tile].seen |= reached;
            marks[tile].odd_wave |= reached * now as u64;
            if tile == goal_tile && reached & goal_bit != 0 {
                return Ok(Some(teller.back_from_goal(marks)));
            }
            let mut wait = |tile: usize, cells: u64, wave: usize| {
                let marks = &mut marks[tile];
                let cells = cells & !marks.seen;
                if cells != 0 {
                    if marks.waiting[wave] == 0 {
                        stacks[wave].push(tile as u32);
                    }
                    marks.waiting[wave] |= cells;
                }
            };
            let mut turned_away = 0;
            for_each_side!(side => {
                let neighbour = tile.wrapping_add_signed(beside[side as usize]);
                let (inside, outside) = shift(reached & ways[side as usize] & !toward[side as usize], side);
                turned_away |= inside;
                wait(neighbour, outside, later);
                wait(neighbour, shift(reached & toward[side as usize], side).1, now);
            });
            wait(tile, turned_away, later);
            tiles_flooded += 1;
        }
        meter.spend(tiles_flooded)?;
        wave += 1;
    }
    Ok(None)
}

/// Reads single cells' routes out of the marks.
struct Teller<'a, Tag> {
    space: &'a Space<'a>,
    tiles: &'a Tiles,
    goal: Point,
    /// By cell, and only when someone listens.
    tags: Vec<Tag>,
}

impl<Tag: Copy> Teller<'_, Tag> {
    #[inline(always)]
    fn left_from(&self, at: Point) -> u32 {
        at.x.abs_diff(self.goal.x) + at.y.abs_diff(self.goal.y)
    }

    /// Whether the neighbour on one side of a seen cell is seen too, and one step nearer the start.
    #[inline(always)]
    fn leads_back(&self, marks: &[Marks], at: Point, odd: bool, side: Direction) -> bool {
        if self.space.maze.moves()[self.space.maze.cell(at).index()] & side.bit() == 0 {
            return false;
        }
        let before = at.toward(side);
        let (tile, bit) = self.tiles.locate(before);
        let same_wave = (marks[tile].odd_wave & bit != 0) == odd;
        marks[tile].seen & bit != 0 && same_wave == (self.left_from(before) > self.left_from(at))
    }

    fn way_back(&self, marks: &[Marks], at: Point, odd: bool) -> Option<Direction> {
        Direction::STRAIGHT.into_iter().find(|&side| self.leads_back(marks, at, odd, side))
    }

    fn tell<L: Listener<Tag = Tag>>(
        &mut self,
        listener: &mut L,
        marks: &mut [Marks],
        tile: usize,
        mut cells: u64,
        wave: u32,
    ) {
        let maze = self.space.maze;
        let least = self.left_from(maze.point(self.space.starts[0]));
        while cells != 0 {
            let at = self.tiles.point(tile, cells.trailing_zeros());
            let (cell, bit) = (maze.cell(at), cells & cells.wrapping_neg());
            cells ^= bit;
            // One at a time, so that no cell is led back to one that has no tag yet.
            marks[tile].seen |= bit;
            let from = self
                .way_back(marks, at, wave & 1 == 1)
                .map(|side| self.tags[self.space.beside(cell, side).index()]);
            self.tags[cell.index()] = listener.queued(from, cell, least + 2 * wave - self.left_from(at));
            listener.expanded(self.tags[cell.index()], cell);
        }
    }

    /// Keeps straight on where it can, which gives few corners.
    fn back_from_goal(&self, marks: &[Marks]) -> Waypoints {
        let (mut at, mut heading) = (self.goal, Direction::North);
        let mut corners = vec![self.space.goals[0]];
        loop {
            let (tile, bit) = self.tiles.locate(at);
            let odd = marks[tile].odd_wave & bit != 0;
            if !self.leads_back(marks, at, odd, heading) {
                corners.push(self.space.maze.cell(at));
                let Some(side) = self.way_back(marks, at, odd) else { return corners };
                heading = side;
            }
            at = at.toward(heading);
        }
    }
}
