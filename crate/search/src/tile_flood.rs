//! A 0-1 BFS that handles many cells at once. The maze is cut into *tiles* of 8×8 cells, and a set of a
//! tile's cells is one `u64`. Each move is either *free* or *costly*. A round takes one costly move, and then
//! *floods*: it takes free moves until no new cell is reached.

use super::budget::{Budget, OverBudget};
use super::listener::Listener;
use super::state_table::StateTable;
use super::tags::Tags;
use super::tile_stack::TileStack;
use crate::rules::Graph;
use mazelab_grid::indexes::tiles::{Tiles, shift};
use mazelab_grid::{Cell, Direction, for_each_side};

/// The sets of cells that are kept for a tile. The constants below are their indices.
type Bitmaps = [u64; 5];
const VISITED: usize = 0;
/// Visited cells whose free moves have not been tried yet. `TO_PAY` is the same for costly moves.
const TO_FLOOD: usize = 1;
const TO_PAY: usize = 2;
/// The low and the high bit of the direction in which each cell was entered.
const ENTERED: usize = 3;

/// All the moves of a tile, and its costly moves, each indexed by direction.
type Moves = ([u64; 4], [u64; 4]);

pub struct Flood<'a, L: Listener> {
    graph: &'a Graph<'a>,
    tiles: &'a Tiles,
    listener: &'a mut L,
    tags: Tags<L>,
    bitmaps: &'a mut [Bitmaps],
    /// The tiles that have cells in `TO_FLOOD`, and those that have cells in `TO_PAY`.
    to_flood: TileStack<'a>,
    to_pay: TileStack<'a>,
    round: u32,
    /// The cells reached, indexed by tile and by round modulo 3. It is filled only if the caller allocates
    /// it, and the last round then runs to its end.
    pub by_round: Option<StateTable<[u64; 3]>>,
}

impl<'a, L: Listener> Flood<'a, L> {
    pub fn new(
        graph: &'a Graph<'a>,
        listener: &'a mut L,
        (bitmaps, [to_flood, to_pay]): (&'a mut [Bitmaps], [TileStack<'a>; 2]),
    ) -> Self {
        let (tiles, tags) = (graph.maze.tiles(), Tags::new(graph.maze));
        Self { graph, tiles, listener, tags, bitmaps, to_flood, to_pay, round: 0, by_round: None }
    }

    /// Marks cells as visited, and returns those that were new.
    #[inline(always)]
    fn enter(&mut self, bitmaps: &mut Bitmaps, tile: usize, cells: u64, side: Direction) -> u64 {
        let new = cells & !bitmaps[VISITED];
        bitmaps[VISITED] |= new;
        bitmaps[ENTERED] |= new * (side as u64 & 1);
        bitmaps[ENTERED + 1] |= new * (side as u64 >> 1);
        if L::RECORDS && new != 0 {
            for cell in self.tiles.cells(self.graph.maze, tile, new) {
                let from = self.tags.get(self.graph.beside(cell, side.opposite()));
                self.tags.visit(self.listener, Some(from), cell, self.round);
            }
        }
        new
    }

    /// Marks cells as visited, and queues the new ones to be flooded from.
    #[inline(always)]
    fn enter_later(&mut self, bitmaps: &mut [Bitmaps], tile: usize, cells: u64, side: Direction) {
        if cells != 0 {
            let new = self.enter(&mut bitmaps[tile], tile, cells, side);
            self.listener.flooded(new);
            self.to_flood.add(tile, &mut bitmaps[tile][TO_FLOOD], new);
        }
    }

    /// Searches from the first of the `ends`, and returns whether it reached the second. `moves` gives the
    /// moves of a tile.
    pub fn run(
        &mut self,
        ends: [Cell; 2],
        budget: &mut Budget,
        moves: &mut dyn FnMut(usize) -> Moves,
    ) -> Result<bool, OverBudget> {
        let (tiles, bitmaps) = (self.tiles, std::mem::take(&mut self.bitmaps));
        let [(first_tile, first_bit), (last_tile, last_bit)] =
            ends.map(|end| tiles.locate(self.graph.maze.point(end)));
        self.tags.visit(self.listener, None, ends[0], 0);
        bitmaps[first_tile][VISITED] = first_bit;
        self.to_flood.add(first_tile, &mut bitmaps[first_tile][TO_FLOOD], first_bit);
        while !self.to_flood.is_empty() {
            let mut tiles_flooded = 0;
            while (bitmaps[last_tile][VISITED] & last_bit == 0 || self.by_round.is_some())
                && let Some(tile) = self.to_flood.pop()
            {
                let ((exits, costly), mut here) = (moves(tile), bitmaps[tile]);
                let free = [
                    exits[0] & !costly[0],
                    exits[1] & !costly[1],
                    exits[2] & !costly[2],
                    exits[3] & !costly[3],
                ];
                let entered = std::mem::take(&mut here[TO_FLOOD]);
                // Takes free moves inside the tile, until no new cell is reached.
                let (mut reached, mut before) = (entered, 0);
                while reached != before {
                    before = reached;
                    for_each_side!(side => {
                        reached |= self.enter(&mut here, tile, shift(reached & free[side as usize], side).0, side);
                    });
                }
                self.listener.flooded(reached & !entered);
                if let Some(by_round) = &mut self.by_round {
                    by_round.get_mut(0, tile)?[self.round as usize % 3] |= reached;
                }
                let has_costly =
                    exits[0] & costly[0] | exits[1] & costly[1] | exits[2] & costly[2] | exits[3] & costly[3];
                self.to_pay.add(tile, &mut here[TO_PAY], reached & has_costly);
                bitmaps[tile] = here;
                for_each_side!(side => {
                    self.enter_later(bitmaps, tiles.beside(tile, side), shift(reached & free[side as usize], side).1, side);
                });
                tiles_flooded += 1;
            }
            if bitmaps[last_tile][VISITED] & last_bit != 0 {
                self.bitmaps = bitmaps;
                return Ok(true);
            }
            budget.spend(tiles_flooded)?;
            self.round += 1;
            // Nothing more can be reached for free, so the next round begins with the costly moves.
            while let Some(tile) = self.to_pay.pop() {
                let (cells, (exits, costly)) = (std::mem::take(&mut bitmaps[tile][TO_PAY]), moves(tile));
                for_each_side!(side => {
                    let (inside, outside) = shift(cells & exits[side as usize] & costly[side as usize], side);
                    self.enter_later(bitmaps, tile, inside, side);
                    self.enter_later(bitmaps, tiles.beside(tile, side), outside, side);
                });
            }
        }
        Ok(false)
    }

    /// The path from a visited cell back to `first`.
    pub fn trace_back(&self, mut cell: Cell, first: Cell) -> Vec<Cell> {
        let (mut cells, mut at) = (vec![cell], self.graph.maze.point(cell));
        while cell != first {
            let (tile, bit) = self.tiles.locate(at);
            let entered = usize::from(self.bitmaps[tile][ENTERED] & bit != 0)
                | usize::from(self.bitmaps[tile][ENTERED + 1] & bit != 0) << 1;
            let back = Direction::from_index(entered).opposite();
            (cell, at) = (self.graph.beside(cell, back), at.toward(back));
            cells.push(cell);
        }
        cells
    }
}
