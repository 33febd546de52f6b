//! Collects what a search without a goal finds: every cell's distance, or the cell that is nearest to a goal.

use crate::nearest::squared_distance;
use crate::rules::Hex;
use mazelab_grid::{Cell, Maze, Point};

/// The default collects nothing.
#[derive(Default)]
pub struct ExpandedCells {
    /// For each cell, its lowest value of the first measure. Empty unless a distance map is wanted.
    pub values: Vec<u64>,
    pub nearest: Option<Nearest>,
}

pub struct Nearest {
    pub goals: Vec<Point>,
    pub hex: Option<Hex>,
    /// The length of a row of cells, with the border.
    pub stride: u32,
    /// The limit on the first measure.
    pub max_value: u64,
    /// The squared distance from a goal, the value and the index of the best cell so far.
    pub best: Option<(u32, u64, u32)>,
}

impl ExpandedCells {
    pub fn for_distance_map(maze: &Maze) -> Self {
        Self { values: vec![u64::MAX; maze.padded_len()], nearest: None }
    }

    #[inline(always)]
    pub fn add(&mut self, cell: Cell, value: u64) {
        if let Some(best) = self.values.get_mut(cell.index()) {
            *best = value.min(*best);
        } else if let Some(nearest) = &mut self.nearest {
            nearest.add(cell, value);
        }
    }
}

impl Nearest {
    #[inline(never)]
    fn add(&mut self, cell: Cell, value: u64) {
        let at = Point::new(cell.0 % self.stride - 1, cell.0 / self.stride - 1);
        for &goal in &self.goals {
            let candidate = (squared_distance(self.hex, at, goal), value, cell.0);
            if value <= self.max_value && self.best.is_none_or(|best| candidate < best) {
                self.best = Some(candidate);
            }
        }
    }
}
