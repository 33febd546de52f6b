//! The `pathfinding` crate on a grid, tuned for a fair comparison: nodes are integers, and successors do not
//! allocate. Each search builds its path, and returns its cost, or -1 if there is none.

use pathfinding::prelude::{astar, dijkstra};
use wasm_bindgen::prelude::*;

const MAX_RUBBLE: u32 = 3;

#[wasm_bindgen]
pub struct Grid {
    width: u32,
    /// For each cell: four bits for the possible moves (north, east, south, west), then four for their doors.
    moves: Vec<u8>,
    prices: Vec<u8>,
}

fn cost<Node>(found: Option<(Vec<Node>, u32)>) -> i32 {
    std::hint::black_box(found).map_or(-1, |(_, cost)| cost as i32)
}

#[wasm_bindgen]
impl Grid {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u32, moves: Vec<u8>) -> Self {
        Self { width, moves, prices: Vec::new() }
    }

    /// Returns each neighbour, with its direction and the number of doors on the way.
    fn neighbours(&self, cell: u32) -> impl Iterator<Item = (u32, u32, u32)> + use<> {
        let (moves, width) = (u32::from(self.moves[cell as usize]), self.width as i32);
        let directions = (0..4).filter(move |direction| moves >> direction & 1 == 1);
        directions.map(move |direction| {
            (
                cell.wrapping_add_signed([-width, 1, width, -1][direction as usize]),
                direction,
                moves >> (4 + direction) & 1,
            )
        })
    }

    pub fn steps(&self, from: u32, to: u32) -> i32 {
        let (x, y) = (to % self.width, to / self.width);
        let heuristic = |cell: &u32| (cell % self.width).abs_diff(x) + (cell / self.width).abs_diff(y);
        cost(astar(
            &from,
            |&cell| self.neighbours(cell).map(|(next, ..)| (next, 1)),
            heuristic,
            |&cell| cell == to,
        ))
    }

    pub fn set_prices(&mut self, prices: Vec<u8>) {
        self.prices = prices;
    }

    pub fn cost(&self, from: u32, to: u32) -> i32 {
        let (x, y) = (to % self.width, to / self.width);
        let heuristic = |cell: &u32| (cell % self.width).abs_diff(x) + (cell / self.width).abs_diff(y);
        let successors =
            |&cell: &u32| self.neighbours(cell).map(|(next, ..)| (next, self.prices[next as usize].into()));
        cost(astar(&from, successors, heuristic, |&cell| cell == to))
    }

    /// A node is a cell and a heading. The start has the special heading 4.
    pub fn turns(&self, from: u32, to: u32) -> i32 {
        let successors = |&node: &u32| {
            let allowed =
                self.neighbours(node / 8).filter(move |&(_, direction, _)| direction ^ 2 != node % 8);
            allowed.map(move |(next, direction, _)| {
                (next * 8 + direction, u32::from(node % 8 != 4 && node % 8 != direction))
            })
        };
        cost(dijkstra(&(from * 8 + 4), successors, |node| node / 8 == to))
    }

    /// A node is a cell and the number of rubble cells broken so far. The door bits mark rubble here.
    pub fn rubble(&self, from: u32, to: u32) -> i32 {
        let successors = |&node: &u32| {
            let allowed =
                self.neighbours(node / 4).filter(move |&(.., doors)| node % 4 + doors <= MAX_RUBBLE);
            allowed.map(move |(next, _, doors)| (next * 4 + node % 4 + doors, 1))
        };
        cost(dijkstra(&(from * 4), successors, |node| node / 4 == to))
    }

    /// The cells in one direction up to the first wall, each with its distance.
    fn line(&self, cell: u32, direction: u32) -> impl Iterator<Item = (u32, u32)> {
        let stride = [-(self.width as i32), 1, self.width as i32, -1][direction as usize];
        let next = move |&(cell, steps): &(u32, u32)| {
            (self.moves[cell as usize] >> direction & 1 == 1)
                .then(|| (cell.wrapping_add_signed(stride), steps + 1))
        };
        std::iter::successors(next(&(cell, 0)), next)
    }

    /// Straight runs of 4 to 10 steps. A node is a cell and the axis of the last run. The start has axis 2.
    pub fn runs(&self, from: u32, to: u32) -> i32 {
        let successors = |&node: &u32| {
            (0..4).filter(move |direction| direction % 2 != node % 4).flat_map(move |direction| {
                self.line(node / 4, direction)
                    .take(10)
                    .skip(3)
                    .map(move |(next, steps)| (next * 4 + direction % 2, steps))
            })
        };
        cost(dijkstra(&(from * 4 + 2), successors, |node| node / 4 == to))
    }

    pub fn roll(&self, from: u32, to: u32) -> i32 {
        let successors = |&cell: &u32| (0..4).filter_map(move |direction| self.line(cell, direction).last());
        cost(dijkstra(&from, successors, |&cell| cell == to))
    }

    pub fn doors(&self, from: u32, to: u32) -> i32 {
        cost(dijkstra(
            &from,
            |&cell| self.neighbours(cell).map(|(next, _, doors)| (next, doors)),
            |&cell| cell == to,
        ))
    }
}
