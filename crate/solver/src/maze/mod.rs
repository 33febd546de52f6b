//! The maze: a [`Plan`] together with what searches need from it, kept true through every edit.

mod census;
mod geometry;
mod plan;
mod reshape;
mod square;

pub use census::Census;
pub use geometry::{Cell, Direction, Heading, Point};
pub use plan::Plan;
pub use square::{Edge, Kind, Square};

use crate::notice::Notice;
use crate::search::Indexes;
use std::collections::BTreeMap;
use std::ops::Deref;

/// A grid of cells with walls and doors between them, and its starts and goals.
#[derive(Clone, Debug)]
pub struct Maze {
    plan: Plan,
    /// Per cell: the low nibble has a bit for each straight move that is possible, and the high
    /// nibble for each of those that passes a door or a lock.
    moves: Vec<u8>,
    census: Census,
    indexes: Indexes,
    /// The square and the keys under each cell that `set_blocked` blocked, unless it was plain floor.
    covered: BTreeMap<Cell, (Square, u16)>,
}

impl Maze {
    /// An open grid with no start or goal.
    pub fn new(width: u32, height: u32) -> Result<Self, Notice> {
        Ok(Plan::new(width, height)?.build())
    }

    /// Opening a cell that this blocked gives back its terrain, keys and lock.
    pub fn set_blocked(&mut self, point: Point, blocked: bool) {
        if !self.contains(point) || self.square(point).is_blocked() == blocked {
            return;
        }
        let (cell, square, keys) = (self.cell(point), self.square(point), self.keys(point));
        if blocked {
            if square.terrain() > 1 || square.lock().is_some() || keys != 0 {
                self.covered.insert(cell, (square, keys));
            }
            self.set_square(point, square.blocked());
        } else {
            let (under, keys) = self.covered.remove(&cell).unwrap_or((Square::OPEN, 0));
            self.set_square(point, square.with_terrain(under.terrain()).with_lock(under.lock()));
            self.set_keys(point, keys);
        }
    }

    /// Sets the edge on one side of a cell. The outer border cannot be changed.
    pub fn set_edge(&mut self, point: Point, side: Heading, edge: Edge) {
        if let Some((owner, square)) = self.plan.edge_change(point, side.into(), edge) {
            self.set_square(owner, square);
        }
    }

    /// Replaces the starts and goals, leaving out repeats and any that lie outside the grid.
    pub fn set_ends(&mut self, starts: &[Point], goals: &[Point]) {
        self.plan.starts = self.in_reading_order(starts);
        self.plan.goals = self.in_reading_order(goals);
    }
}

#[doc(hidden)]
impl Maze {
    fn from_plan(plan: Plan) -> Self {
        let mut moves = vec![0; plan.padded_len()];
        let mut census = Census::default();
        census.key_cells = plan.key_cells().count() as i32;
        for y in 0..plan.height() {
            let first = plan.cell(Point::new(0, y)).index();
            for (x, &square) in plan.row(y).iter().enumerate() {
                moves[first + x] = moves_from(&plan, first + x);
                census.count(square, 1);
            }
        }
        let (starts, goals) = (plan.starts.clone(), plan.goals.clone());
        let mut maze = Self { plan, moves, census, indexes: Indexes::default(), covered: BTreeMap::new() };
        maze.set_ends(&starts, &goals);
        maze
    }

    fn in_reading_order(&self, points: &[Point]) -> Vec<Point> {
        let mut cells: Vec<u32> =
            points.iter().filter(|p| self.contains(**p)).map(|p| self.cell(*p).0).collect();
        cells.sort_unstable();
        cells.dedup();
        cells.into_iter().map(|cell| self.point(Cell(cell))).collect()
    }

    pub fn into_plan(self) -> Plan {
        self.plan
    }

    #[inline(always)]
    pub fn moves(&self) -> &[u8] {
        &self.moves
    }

    pub fn census(&self) -> &Census {
        &self.census
    }

    pub(crate) fn indexes(&self) -> &Indexes {
        &self.indexes
    }

    pub fn set_square(&mut self, point: Point, square: Square) {
        if square.is_blocked() {
            self.set_keys(point, 0);
        }
        self.census.count(self.square(point), -1);
        self.census.count(square, 1);
        *self.plan.square_mut(point) = square;
        let cell = self.cell(point);
        self.moves[cell.index()] = moves_from(&self.plan, cell.index());
        for side in Direction::STRAIGHT {
            if self.contains(point.toward(side)) {
                let beside = cell.offset(self.offset(side)).index();
                self.moves[beside] = moves_from(&self.plan, beside);
            }
        }
        self.indexes = Indexes::default();
    }

    pub fn set_keys(&mut self, point: Point, keys: u16) {
        self.census.key_cells += i32::from(keys != 0) - i32::from(self.keys(point) != 0);
        self.plan.set_keys(point, keys);
    }
}

/// Reading goes straight to the plan; writing must go through the maze.
#[doc(hidden)]
impl Deref for Maze {
    type Target = Plan;

    #[inline(always)]
    fn deref(&self) -> &Plan {
        &self.plan
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.plan == other.plan
    }
}

#[inline(always)]
fn moves_from(plan: &Plan, index: usize) -> u8 {
    #[inline(always)]
    fn way(edge: Edge, beyond: Square) -> u8 {
        let possible = (edge != Edge::Wall) & !beyond.is_blocked();
        let gated = (edge != Edge::Open) | beyond.lock().is_some();
        u8::from(possible) | u8::from(possible & gated) << 4
    }
    let (squares, stride) = (plan.squares(), plan.stride());
    let (here, north, west) = (squares[index], squares[index - stride], squares[index - 1]);
    let ways = way(north.south(), north)
        | way(here.east(), squares[index + 1]) << 1
        | way(here.south(), squares[index + stride]) << 2
        | way(west.east(), west) << 3;
    ways * u8::from(!here.is_blocked())
}
