//! The `pathfinding` crate on a grid, used as well as it can be: integer nodes, and successors that
//! allocate nothing. Each search builds its path, and returns its cost or -1.

use pathfinding::prelude::{astar, dijkstra};
use wasm_bindgen::prelude::*;

const MAX_RUBBLE: u32 = 3;

#[wasm_bindgen]
pub struct Grid {
    width: u32,
    /// Per cell: a bit for each possible move (north, east, south, west), then one for each with a door.
    moves: Vec<u8>,
}

fn cost<Node>(found: Option<(Vec<Node>, u32)>) -> i32 {
    std::hint::black_box(found).map_or(-1, |(_, cost)| cost as i32)
}

#[wasm_bindgen]
impl Grid {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u32, moves: Vec<u8>) -> Self {
        Self { width, moves }
    }

    /// Each neighbour, with the way to it and the doors on that way.
    fn neighbours(&self, cell: u32) -> impl Iterator<Item = (u32, u32, u32)> + use<> {
        let (moves, width) = (u32::from(self.moves[cell as usize]), self.width as i32);
        let ways = (0..4).filter(move |way| moves >> way & 1 == 1);
        ways.map(move |way| {
            (cell.wrapping_add_signed([-width, 1, width, -1][way as usize]), way, moves >> (4 + way) & 1)
        })
    }

    pub fn steps(&self, from: u32, to: u32) -> i32 {
        let (x, y) = (to % self.width, to / self.width);
        let left = |cell: &u32| (cell % self.width).abs_diff(x) + (cell / self.width).abs_diff(y);
        cost(astar(
            &from,
            |&cell| self.neighbours(cell).map(|(next, ..)| (next, 1)),
            left,
            |&cell| cell == to,
        ))
    }

    /// A node is a cell and a heading; heading 4 is the start's.
    pub fn turns(&self, from: u32, to: u32) -> i32 {
        let successors = |&node: &u32| {
            let onward = self.neighbours(node / 8).filter(move |&(_, way, _)| way ^ 2 != node % 8);
            onward.map(move |(next, way, _)| (next * 8 + way, u32::from(node % 8 != 4 && node % 8 != way)))
        };
        cost(dijkstra(&(from * 8 + 4), successors, |node| node / 8 == to))
    }

    /// A node is a cell and the rubble broken so far, which the door bits stand for.
    pub fn rubble(&self, from: u32, to: u32) -> i32 {
        let successors = |&node: &u32| {
            let onward = self.neighbours(node / 4).filter(move |&(.., doors)| node % 4 + doors <= MAX_RUBBLE);
            onward.map(move |(next, _, doors)| (next * 4 + node % 4 + doors, 1))
        };
        cost(dijkstra(&(from * 4), successors, |node| node / 4 == to))
    }

    /// The cells in one direction up to the first wall, each with its distance.
    fn line(&self, cell: u32, way: u32) -> impl Iterator<Item = (u32, u32)> {
        let stride = [-(self.width as i32), 1, self.width as i32, -1][way as usize];
        let next = move |&(cell, steps): &(u32, u32)| {
            (self.moves[cell as usize] >> way & 1 == 1).then(|| (cell.wrapping_add_signed(stride), steps + 1))
        };
        std::iter::successors(next(&(cell, 0)), next)
    }

    /// Runs of 4 to 10. A node is a cell and the axis of the run into it; axis 2 is the start's.
    pub fn runs(&self, from: u32, to: u32) -> i32 {
        let successors = |&node: &u32| {
            (0..4).filter(move |way| way % 2 != node % 4).flat_map(move |way| {
                self.line(node / 4, way)
                    .take(10)
                    .skip(3)
                    .map(move |(next, steps)| (next * 4 + way % 2, steps))
            })
        };
        cost(dijkstra(&(from * 4 + 2), successors, |node| node / 4 == to))
    }

    pub fn roll(&self, from: u32, to: u32) -> i32 {
        let successors = |&cell: &u32| (0..4).filter_map(move |way| self.line(cell, way).last());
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
