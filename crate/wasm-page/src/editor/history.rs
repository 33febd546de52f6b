//! The undo and redo stacks. All test cases of a document share them.

use super::change::Change;
use crate::limits::MAX_UNDO_BYTES;
use mazelab_formats::puzzle::Puzzle;

pub struct Step {
    /// The index of the case that it changed.
    pub case: u32,
    pub change: Change,
}

#[derive(Default)]
pub struct History {
    undo_stack: Vec<Step>,
    redo_stack: Vec<Step>,
}

impl History {
    /// Drops the oldest steps to stay within `MAX_UNDO_BYTES`. The new step is always kept.
    pub fn push(&mut self, step: Step) {
        self.redo_stack.clear();
        let kept = self.latest(MAX_UNDO_BYTES.saturating_sub(step.change.bytes())).len();
        self.undo_stack.drain(..self.undo_stack.len() - kept);
        self.undo_stack.push(step);
    }

    /// Returns the most recent steps that fit in `max_bytes`.
    pub fn latest(&self, max_bytes: usize) -> &[Step] {
        let mut bytes = 0;
        let too_old = self.undo_stack.iter().rposition(|step| {
            bytes += step.change.bytes();
            bytes > max_bytes
        });
        &self.undo_stack[too_old.map_or(0, |last| last + 1)..]
    }

    pub fn undo(&mut self, case: u32, puzzle: &mut Puzzle) -> bool {
        take_step(&mut self.undo_stack, &mut self.redo_stack, case, puzzle)
    }

    pub fn redo(&mut self, case: u32, puzzle: &mut Puzzle) -> bool {
        take_step(&mut self.redo_stack, &mut self.undo_stack, case, puzzle)
    }

    pub fn undo_case(&self) -> Option<u32> {
        self.undo_stack.last().map(|step| step.case)
    }

    pub fn redo_case(&self) -> Option<u32> {
        self.redo_stack.last().map(|step| step.case)
    }
}

fn take_step(from: &mut Vec<Step>, to: &mut Vec<Step>, case: u32, puzzle: &mut Puzzle) -> bool {
    let Some(mut step) = from.pop_if(|step| step.case == case) else { return false };
    step.change.swap_with(puzzle);
    to.push(step);
    true
}
