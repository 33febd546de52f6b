//! Finds where a flawed search went wrong.

use super::{Action, Arrival, Trace};
use crate::maze::Maze;
use crate::question::{Measure, Question};
use crate::search::bounds::Bounds;
use crate::search::space::Space;

/// The position at which a search lost its last chance of the `best` value of the first measure.
///
/// An arrival is promising if its value plus the least that is left from it equals the best. Dropping
/// one does no harm when a promising one was kept in the same state. The last other drop is the fatal
/// one; if a promising arrival was still waiting at the end, the fault is that the search stopped.
pub fn fatal_step(maze: &Maze, question: &Question, trace: &Trace, best: u32) -> Option<u32> {
    let space = Space::new(maze, question).ok()?;
    let measure = space.order.first();
    let whole = trace.steps.len() == trace.summary.length as usize;
    if measure == Measure::Cost || space.lock_kinds != 0 || !whole {
        return None;
    }
    let bounds = Bounds::new(&space);
    let promising = |arrival: &Arrival| {
        let so_far = u64::from(arrival.counts[measure as usize]);
        bounds.from(arrival.state()).is_some_and(|left| so_far + left.get(measure) == u64::from(best))
    };
    let mut kept = vec![false; maze.padded_len() * space.headings];
    let mut fatal = None;
    for (position, step) in (1..).zip(&trace.steps) {
        let arrival = &trace.arrivals[step.arrival as usize];
        match step.action() {
            _ if !promising(arrival) => {}
            Action::Queued if arrival.left > trace.summary.length => return Some(trace.summary.length),
            Action::Queued => kept[space.slot(arrival.state())] = true,
            Action::Dropped if !kept[space.slot(arrival.state())] => fatal = Some(position),
            _ => {}
        }
    }
    fatal
}
