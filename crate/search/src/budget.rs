//! Counts the work of a search, reports progress, and stops the search when it exceeds its budget.

use crate::limits::MAX_EXPANSIONS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OverBudget;

const REPORT_EVERY: u64 = 1 << 18;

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
    pub fn for_trial(limit: u64) -> Self {
        Self { spent: 0, limit, next_report: limit, report: &|_| {} }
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
