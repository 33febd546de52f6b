//! Tables from which A* gets lower bounds on the cost of a route. The search crate computes them, and edits
//! repair them.
//!
//! A table starts with each cell's cost to one *landmark*, or minus its cost from there. What matters is that no
//! step lowers the value by more than the step costs. A route then costs at least the difference between the
//! values at its ends. An edit keeps that true by lowering values, so the bounds slowly get weaker.

use crate::{Cell, Direction, Maze, Point};
use std::collections::VecDeque;

/// An edit that lowers more values than this in a table discards that table.
const MAX_REPAIRED: usize = 1 << 15;

#[derive(Clone, Debug, Default)]
pub struct Landmarks {
    /// A table that has been discarded is empty.
    pub tables: Vec<Vec<i32>>,
    /// The landmarks. A *round* computes or renews their tables one by one, and `next` is the index of the next table.
    pub cells: Vec<Point>,
    pub next: usize,
    /// The cells that searches have expanded since the last table was computed.
    pub work: u64,
    /// Whether the maze has not been edited since the round began.
    pub is_fresh: bool,
}

impl Landmarks {
    /// The value of a cell that has no route to the landmark. Every other value is nearer to zero.
    pub const UNREACHED: i32 = 1 << 29;

    /// The lengths of a straight and of a diagonal step in the tables. The ratio is just below √2.
    pub const fn lengths(has_diagonals: bool) -> [u32; 2] {
        if has_diagonals { [128, 181] } else { [1, 0] }
    }

    pub fn begin_round(&mut self, cells: Vec<Point>) {
        (self.cells, self.next, self.is_fresh) = (cells, 0, true);
    }

    pub fn is_round_over(&self) -> bool {
        self.next >= 2 * self.cells.len()
    }

    pub fn is_up_to_date(&self) -> bool {
        self.is_fresh && self.is_round_over()
    }

    pub fn lacks_tables(&self) -> bool {
        self.tables.len() < 2 * self.cells.len() || self.tables.iter().any(Vec::is_empty)
    }

    pub fn set_next_table(&mut self, table: Vec<i32>) {
        match self.tables.get_mut(self.next) {
            Some(old) => *old = table,
            None => self.tables.push(table),
        }
        self.next += 1;
    }
}

/// Call this after the cell has been edited.
pub(super) fn repair_around(tables: &mut [Vec<i32>], maze: &Maze, has_diagonals: bool, point: Point) {
    let (lengths, directions) = (Landmarks::lengths(has_diagonals), if has_diagonals { 255 } else { 15 });
    // A step can be taken back, so a cell's exits are also the steps into it.
    let steps_into =
        |cell: Cell| (cell, maze.exits_with_diagonals(cell, false) & directions, maze.number_at(cell));
    let around = Direction::among(directions).map(|direction| point.toward(direction)).chain([point]);
    let changed: Vec<_> = around.filter(|&at| maze.is_open(at)).map(|at| steps_into(maze.cell(at))).collect();
    let mut lowered = VecDeque::new();
    for values in tables.iter_mut().filter(|values| !values.is_empty()) {
        let (mut changed, mut repaired) = (changed.iter().copied(), 0);
        while let Some((cell, exits, price)) = changed.next().or_else(|| lowered.pop_front().map(steps_into))
        {
            repaired += 1;
            if repaired > MAX_REPAIRED {
                lowered.clear();
                *values = Vec::new();
                break;
            }
            for direction in Direction::among(exits) {
                let cost = lengths[usize::from(direction.is_diagonal())] * price;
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
