//! A lower bound on the cost from a cell to the goal.

use super::steps::{Moves, Steps};
use crate::rules::Hex;
use mazelab_grid::indexes::Landmarks;
use mazelab_grid::{Cell, Point};

/// The rates of jumps are fractions with this many binary places.
const FRACTION_BITS: u32 = 16;
/// A higher rate, times the side of a maze, could overflow.
const MAX_RATE: u64 = 1 << 33;
/// Each further landmark tightens the bound less, and costs as much to look up.
const LANDMARKS_USED: usize = 4;

/// With `long` and `short` as the larger and the smaller difference in coordinates, the bound is the larger of
/// `long * per_long + short * per_short` and `(long + short) * per_either`, or what a landmark gives.
pub struct Heuristic<'a> {
    goal: Point,
    /// Among hexagons, `long` is the number of steps.
    hex: Option<Hex>,
    per_long: u64,
    per_short: u64,
    per_either: u64,
    /// Each table comes with its value at the goal.
    landmarks: Vec<(&'a [i32], i32)>,
    /// What a difference of 1 in those tables costs.
    per_difference: u64,
}

impl<'a> Heuristic<'a> {
    pub const ZERO: Self = Self {
        goal: Point::new(0, 0),
        hex: None,
        per_long: 0,
        per_short: 0,
        per_either: 0,
        landmarks: Vec::new(),
        per_difference: 0,
    };

    pub fn toward(steps: &Steps, goal: Point) -> Self {
        let least_price = steps.least_price();
        let rate = |length: u64| (length * least_price).min(MAX_RATE) << FRACTION_BITS;
        let (mut per_long, mut per_short, mut per_either) = (rate(steps.unit), 0, 0);
        match steps.moves {
            _ if least_price == 0 => return Self::ZERO,
            Moves::Straight => per_short = per_long,
            Moves::Diagonal(_) => per_short = rate(steps.table[4].length.min(2 * steps.unit) - steps.unit),
            Moves::Hex(_) => {}
            Moves::Jumps => {
                (per_long, per_either) = (u64::MAX, u64::MAX);
                for step in &steps.table {
                    let (dx, dy) = (u64::from(step.dx.unsigned_abs()), u64::from(step.dy.unsigned_abs()));
                    per_long = per_long.min(rate(step.length) / dx.max(dy));
                    per_either = per_either.min(rate(step.length) / (dx + dy));
                }
            }
        }
        Self { goal, hex: steps.hex(), per_long, per_short, per_either, ..Self::ZERO }
    }

    /// Adds the maze's landmarks that give the highest bounds at the start.
    pub fn with_landmarks(mut self, steps: &Steps<'a>, [start, goal]: [Point; 2]) -> Self {
        let (maze, has_diagonals) = (steps.maze, steps.moves != Moves::Straight);
        let tables = if steps.suits_landmarks() { &maze.landmarks(has_diagonals).tables[..] } else { &[] };
        if tables.is_empty() {
            return self;
        }
        let [straight, diagonal] = Landmarks::lengths(has_diagonals).map(u64::from);
        self.per_difference =
            (steps.unit / straight).min(steps.lengths.diagonal.checked_div(diagonal).unwrap_or(u64::MAX));
        self.landmarks = tables
            .iter()
            .filter_map(|table| Some((&table[..], *table.get(maze.cell(goal).index())?)))
            .collect();
        while self.landmarks.len() > LANDMARKS_USED {
            let bounds =
                self.landmarks.iter().map(|&(table, at_goal)| table[maze.cell(start).index()] - at_goal);
            let weakest = bounds.zip(0..).min().map_or(0, |(_, index)| index);
            self.landmarks.swap_remove(weakest);
        }
        self
    }

    #[inline(always)]
    pub fn at(&self, cell: Cell, at: Point) -> u64 {
        let (dx, dy) = (at.x.abs_diff(self.goal.x), at.y.abs_diff(self.goal.y));
        let long = match self.hex {
            None => dx.max(dy),
            Some(hex) => hex.steps(at, self.goal),
        };
        let (long, short) = (u64::from(long), u64::from(dx.min(dy)));
        let exact = (long * self.per_long + short * self.per_short).max((long + short) * self.per_either);
        let mut difference = 0;
        for &(table, at_goal) in &self.landmarks {
            difference = difference.max(table[cell.index()] - at_goal);
        }
        // Costs are whole numbers, so the bound can be rounded up.
        ((exact + (1 << FRACTION_BITS) - 1) >> FRACTION_BITS).max(difference as u64 * self.per_difference)
    }
}
