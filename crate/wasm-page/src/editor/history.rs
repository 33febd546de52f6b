//! Undo and redo, in one order for all the cases of a document.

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
    past: Vec<Step>,
    future: Vec<Step>,
}

impl History {
    /// Forgets the oldest steps past the bound, but never the newest.
    pub fn push(&mut self, step: Step) {
        self.future.clear();
        let kept = self.latest(MAX_UNDO_BYTES.saturating_sub(step.change.bytes())).len();
        self.past.drain(..self.past.len() - kept);
        self.past.push(step);
    }

    /// As many of the last steps as fit.
    pub fn latest(&self, most_bytes: usize) -> &[Step] {
        let mut bytes = 0;
        let too_old = self.past.iter().rposition(|step| {
            bytes += step.change.bytes();
            bytes > most_bytes
        });
        &self.past[too_old.map_or(0, |last| last + 1)..]
    }

    pub fn undo(&mut self, case: u32, puzzle: &mut Puzzle) -> bool {
        take_step(&mut self.past, &mut self.future, case, puzzle)
    }

    pub fn redo(&mut self, case: u32, puzzle: &mut Puzzle) -> bool {
        take_step(&mut self.future, &mut self.past, case, puzzle)
    }

    pub fn undo_case(&self) -> Option<u32> {
        self.past.last().map(|step| step.case)
    }

    pub fn redo_case(&self) -> Option<u32> {
        self.future.last().map(|step| step.case)
    }
}

fn take_step(from: &mut Vec<Step>, to: &mut Vec<Step>, case: u32, puzzle: &mut Puzzle) -> bool {
    let Some(mut step) = from.pop_if(|step| step.case == case) else { return false };
    step.change.swap_with(puzzle);
    to.push(step);
    true
}
