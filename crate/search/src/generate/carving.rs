//! Plays a generator's changes back and forth.

use bytemuck::{Pod, Zeroable};
use mazelab_grid::{Cell, Plan};

/// The bits of one square that a change flipped, so doing it again undoes it.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Cut {
    pub(super) cell: Cell,
    pub(super) flipped: u32,
}

pub struct Carving {
    plan: Plan,
    cuts: Vec<Cut>,
    position: usize,
}

impl Carving {
    /// Starts at the end, from the finished maze.
    pub fn new(plan: Plan, cuts: Vec<Cut>) -> Self {
        Self { plan, position: cuts.len(), cuts }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Where the last change was made, until the maze is finished.
    pub fn chisel(&self) -> Option<Cell> {
        Some(self.cuts[self.position.checked_sub(1).filter(|_| self.position < self.cuts.len())?].cell)
    }

    pub fn seek(&mut self, position: usize) {
        let position = position.min(self.cuts.len());
        for cut in &self.cuts[position.min(self.position)..position.max(self.position)] {
            self.plan.squares_mut()[cut.cell.index()].0 ^= cut.flipped as u16;
        }
        self.position = position;
    }
}
