//! Remembers the regions that searches have exhausted, so that a sealed goal is found only once.

use super::steps::{Moves, Steps};
use mazelab_grid::Point;

#[derive(Default)]
pub struct SealedRegions {
    /// The maze's `passages_id` and the moves that the regions are for.
    known_for: Option<(u64, Moves)>,
    /// For each cell, the number of the last region that held it. Numbers up to `forgotten` mean no region.
    numbers: Vec<u32>,
    forgotten: u32,
    last_number: u32,
}

impl SealedRegions {
    /// Steps to neighbours can be taken back, so no route leaves a region or enters it.
    pub fn separates(&self, steps: &Steps, start: Point, goal: Point) -> bool {
        let number = |at: Point| self.numbers[steps.maze.cell(at).index()].max(self.forgotten);
        self.known_for == Some((steps.maze.passages_id(), steps.moves)) && number(start) != number(goal)
    }

    /// `region` is every cell that can be reached from some start.
    pub fn add(&mut self, steps: &Steps, region: &[Point]) {
        if steps.moves == Moves::Jumps {
            return;
        }
        if self.numbers.len() < steps.maze.padded_len() || self.last_number == u32::MAX {
            *self = Self { numbers: vec![0; steps.maze.padded_len()], ..Self::default() };
        }
        let subject = Some((steps.maze.passages_id(), steps.moves));
        if self.known_for != subject {
            (self.known_for, self.forgotten) = (subject, self.last_number);
        }
        self.last_number += 1;
        for &at in region {
            self.numbers[steps.maze.cell(at).index()] = self.last_number;
        }
    }
}
