//! Counts the work of a search, reports progress, and stops the search when it exceeds its budget.

use crate::limits::MAX_EXPANSIONS;
use mazelab_grid::Maze;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OverBudget;

const REPORT_EVERY: u64 = 1 << 18;

/// A trial that fails then adds about 3% to the time of a search of the whole maze.
const CELLS_PER_TRIAL_EXPANSION: u64 = 128;
const MIN_AREA_FOR_TRIAL: usize = 256 * 256;

pub struct Budget<'a> {
    spent: u64,
    limit: u64,
    next_report: u64,
    report: &'a dyn Fn(u64),
}

impl<'a> Budget<'a> {
    pub fn new(report: &'a dyn Fn(u64)) -> Self {
        Self { spent: 0, limit: MAX_EXPANSIONS, next_report: REPORT_EVERY, report }
    }

    /// The budget of a *trial*: a short search that computes nothing for the whole maze beforehand.
    /// `None` in a small maze, where that would save little.
    pub fn for_trial(maze: &Maze) -> Option<Self> {
        let limit = maze.area() as u64 / CELLS_PER_TRIAL_EXPANSION;
        (maze.area() >= MIN_AREA_FOR_TRIAL).then_some(Self {
            spent: 0,
            limit,
            next_report: limit,
            report: &|_| {},
        })
    }

    pub fn is_trial(&self) -> bool {
        self.limit < MAX_EXPANSIONS
    }

    #[inline(always)]
    pub fn spend(&mut self, work: usize) -> Result<(), OverBudget> {
        self.spent += work as u64;
        if self.spent < self.next_report { Ok(()) } else { self.check() }
    }

    #[cold]
    fn check(&mut self) -> Result<(), OverBudget> {
        self.next_report = self.spent + REPORT_EVERY;
        (self.report)(self.spent);
        if self.spent >= self.limit { Err(OverBudget) } else { Ok(()) }
    }
}
