//! A flood of 8×8 cells at a time, over moves that are free or dear. Each round takes one more dear move, and
//! then every free one.

use super::listener::Listener;
use super::meter::{Meter, OverBudget};
use super::pile::Pile;
use super::tags::Tags;
use crate::rules::Graph;
use mazelab_grid::indexes::tiles::{Tiles, shift};
use mazelab_grid::{Cell, Direction, for_each_side};

/// A tile's five words.
type Marks = [u64; 5];
const SEEN: usize = 0;
/// Seen cells whose free moves have yet to be tried, and those whose dear ones have.
const TO_FLOOD: usize = 1;
const TO_PAY: usize = 2;
/// Two bits of the direction that each cell was entered in.
const ENTERED: usize = 3;

/// Of a tile, by direction: all its moves, and the dear ones.
type Moves = ([u64; 4], [u64; 4]);

pub struct Flood<'a, L: Listener> {
    graph: &'a Graph<'a>,
    tiles: &'a Tiles,
    listener: &'a mut L,
    tags: Tags<L>,
    marks: &'a mut [Marks],
    to_flood: Pile<'a>,
    to_pay: Pile<'a>,
    round: u32,
    /// By tile and round modulo 3: the cells reached. Empty unless that is wanted, and then the last round is finished.
    pub by_round: Vec<[u64; 3]>,
}

impl<'a, L: Listener> Flood<'a, L> {
    pub fn new(
        graph: &'a Graph<'a>,
        listener: &'a mut L,
        (marks, [to_flood, to_pay]): (&'a mut [Marks], [Pile<'a>; 2]),
    ) -> Self {
        let (tiles, tags) = (graph.maze.tiles(), Tags::new(graph.maze));
        Self { graph, tiles, listener, tags, marks, to_flood, to_pay, round: 0, by_round: Vec::new() }
    }

    /// Marks those of the cells that are new, and gives them.
    #[inline(always)]
    fn enter(&mut self, marks: &mut Marks, tile: usize, cells: u64, side: Direction) -> u64 {
        let new = cells & !marks[SEEN];
        marks[SEEN] |= new;
        marks[ENTERED] |= new * (side as u64 & 1);
        marks[ENTERED + 1] |= new * (side as u64 >> 1);
        if L::LISTENS && new != 0 {
            for cell in self.tiles.cells(self.graph.maze, tile, new) {
                let from = self.tags.get(self.graph.beside(cell, side.opposite()));
                self.tags.visit(self.listener, Some(from), cell, self.round);
            }
        }
        new
    }

    #[inline(always)]
    fn enter_later(&mut self, marks: &mut [Marks], tile: usize, cells: u64, side: Direction) {
        if cells != 0 {
            let new = self.enter(&mut marks[tile], tile, cells, side);
            self.listener.flooded(new);
            self.to_flood.add(tile, &mut marks[tile][TO_FLOOD], new);
        }
    }

    /// Gives whether it reached the second end.
    pub fn run(
        &mut self,
        ends: [Cell; 2],
        meter: &mut Meter,
        moves: &mut dyn FnMut(usize) -> Moves,
    ) -> Result<bool, OverBudget> {
        let (tiles, marks) = (self.tiles, std::mem::take(&mut self.marks));
        let [(first_tile, first_bit), (last_tile, last_bit)] =
            ends.map(|end| tiles.locate(self.graph.maze.point(end)));
        self.tags.visit(self.listener, None, ends[0], 0);
        marks[first_tile][SEEN] = first_bit;
        self.to_flood.add(first_tile, &mut marks[first_tile][TO_FLOOD], first_bit);
        while !self.to_flood.is_empty() {
            let mut tiles_flooded = 0;
            while (marks[last_tile][SEEN] & last_bit == 0 || !self.by_round.is_empty())
                && let Some(tile) = self.to_flood.pop()
            {
                let ((ways, dear), mut here) = (moves(tile), marks[tile]);
                let free = [ways[0] & !dear[0], ways[1] & !dear[1], ways[2] & !dear[2], ways[3] & !dear[3]];
                let entered = std::mem::take(&mut here[TO_FLOOD]);
                let (mut reached, mut before) = (entered, 0);
                while reached != before {
                    before = reached;
                    for_each_side!(side => {
                        reached |= self.enter(&mut here, tile, shift(reached & free[side as usize], side).0, side);
                    });
                }
                self.listener.flooded(reached & !entered);
                if let Some(by_round) = self.by_round.get_mut(tile) {
                    by_round[self.round as usize % 3] |= reached;
                }
                let has_dear = ways[0] & dear[0] | ways[1] & dear[1] | ways[2] & dear[2] | ways[3] & dear[3];
                self.to_pay.add(tile, &mut here[TO_PAY], reached & has_dear);
                marks[tile] = here;
                for_each_side!(side => {
                    self.enter_later(marks, tiles.beside(tile, side), shift(reached & free[side as usize], side).1, side);
                });
                tiles_flooded += 1;
            }
            if marks[last_tile][SEEN] & last_bit != 0 {
                self.marks = marks;
                return Ok(true);
            }
            meter.spend(tiles_flooded)?;
            self.round += 1;
            while let Some(tile) = self.to_pay.pop() {
                let (cells, (ways, dear)) = (std::mem::take(&mut marks[tile][TO_PAY]), moves(tile));
                for_each_side!(side => {
                    let (inside, outside) = shift(cells & ways[side as usize] & dear[side as usize], side);
                    self.enter_later(marks, tile, inside, side);
                    self.enter_later(marks, tiles.beside(tile, side), outside, side);
                });
            }
        }
        Ok(false)
    }

    /// The cells from one that was reached back to the first.
    pub fn back(&self, mut cell: Cell, first: Cell) -> Vec<Cell> {
        let (mut cells, mut at) = (vec![cell], self.graph.maze.point(cell));
        while cell != first {
            let (tile, bit) = self.tiles.locate(at);
            let entered = usize::from(self.marks[tile][ENTERED] & bit != 0)
                | usize::from(self.marks[tile][ENTERED + 1] & bit != 0) << 1;
            let back = Direction::from_index(entered).opposite();
            (cell, at) = (self.graph.beside(cell, back), at.toward(back));
            cells.push(cell);
        }
        cells
    }
}
