//! Tables from which A* gets lower bounds on the cost of a route. The search crate computes them, and edits
//! repair them.
//!
//! A table starts with each cell's cost to one *landmark*, or minus its cost from there. What matters is that no
//! step lowers the value by more than the step costs. A route then costs at least the difference between the
//! values at its ends. An edit keeps that true by lowering values, so the bounds slowly get weaker.

use crate::{Cell, Direction, Maze, Point};
use std::collections::VecDeque;

#[derive(Clone, Debug, Default)]
pub struct Landmarks {
    pub tables: Vec<Vec<i32>>,
    pub has_diagonals: bool,
    /// True until the maze is edited.
    pub is_fresh: bool,
}

impl Landmarks {
    /// The value of a cell that has no route to the landmark. Every other value is nearer to zero.
    pub const UNREACHED: i32 = 1 << 29;

    /// The lengths of a straight and of a diagonal step in the tables. The ratio is just below √2.
    pub const fn lengths(has_diagonals: bool) -> [u32; 2] {
        if has_diagonals { [128, 181] } else { [1, 0] }
    }

    /// Call this after the cell has been edited.
    pub(super) fn repair_around(&mut self, maze: &Maze, point: Point) {
        self.is_fresh = false;
        let (lengths, mut lowered) = (Self::lengths(self.has_diagonals), VecDeque::<Cell>::new());
        for values in &mut self.tables {
            for at in Direction::ALL.map(|direction| point.toward(direction)).into_iter().chain([point]) {
                if maze.is_open(at) {
                    lowered.push_back(maze.cell(at));
                }
            }
            while let Some(cell) = lowered.pop_front() {
                let exits =
                    maze.exits_with_diagonals(cell, false) & if self.has_diagonals { 255 } else { 15 };
                // A step can be taken back, so these are also the steps into the cell.
                for direction in Direction::among(exits) {
                    let cost = lengths[usize::from(direction.is_diagonal())] * maze.number_at(cell);
                    let (before, most) =
                        (cell.offset(maze.offset(direction)), values[cell.index()] + cost as i32);
                    if values[before.index()] > most {
                        values[before.index()] = most;
                        lowered.push_back(before);
                    }
                }
            }
        }
    }
}
