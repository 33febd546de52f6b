//! Depth-first search with an explicit stack. It finds a route if there is one. O(states).

use super::Spec;
use crate::limits::MAX_LABELS;
use crate::maze::Direction;
use crate::question::Measure;
use crate::search::fit::Grade;
use crate::search::listener::{Listener, Why};
use crate::search::meter::OverBudget;
use crate::search::trail::{Before, Trail};
use crate::search::{Finding, Search};
use crate::trace::Recorder;

pub(super) const SPEC: Spec = Spec { grade: |_| Ok(Grade::NotAlwaysBest), ..Spec::new(&Measure::ALL, run) };

fn run(search: Search<Recorder>) -> Finding {
    let Search { space, listener, mut meter, .. } = search;
    let space = &space.clone().asking(&[Measure::Steps], [None; 3]);
    let mut trail = Trail::new(space);
    let starts = space.starts.iter().map(|&cell| space.start(cell));
    let mut stack: Vec<_> =
        starts.map(|start| (start, Before::from(start), 0, listener.queued(None, start.cell, 0))).collect();
    while let Some((state, before, depth, tag)) = stack.pop() {
        if !trail.mark(state, before)? {
            listener.skipped(tag, Why::Marked);
            continue;
        }
        meter.spend(1)?;
        listener.expanded(tag, state.cell);
        if space.is_goal(state.cell) {
            stack.iter().rev().for_each(|(.., tag)| listener.abandoned(*tag));
            return Ok(Some(trail.back_from(state)));
        }
        for direction in Direction::among(space.exits(state)) {
            let arrival = space.after(state, direction);
            if trail.has(arrival) {
                listener.dropped(tag, arrival.cell, Why::Marked);
            } else {
                stack.push((
                    arrival,
                    state.into(),
                    depth + 1,
                    listener.queued(Some(tag), arrival.cell, depth + 1),
                ));
            }
        }
        if stack.len() > 2 * MAX_LABELS {
            return Err(OverBudget);
        }
    }
    Ok(None)
}
