//! Flawed: a priority queue that marks a cell when it is first queued, whatever else the state holds.
//!
//! It loses an arrival that has broken fewer walls, has more fuel left, or is simply better but later.

use super::Runner;
use crate::fit::{Grade, OtherLimits, Profile};
use crate::heap::Heap;
use crate::labels::{Labels, Per};
use crate::listener::Why;
use crate::rules::Measure;
use crate::{Finding, Recorder, Search};

pub(super) const PROFILE: Profile = Profile {
    other_limits: OtherLimits::KeepsAll,
    prunes: true,
    ..Profile::general(&Measure::MINIMIZED, |_, _| Ok(Grade::Flawed))
};

pub(super) const RUNNER: Runner = Runner { recorded: |search| run(search, true), silent: None };

pub(super) fn run(search: Search<Recorder>, prunes: bool) -> Finding {
    let graph = search.graph;
    let (mut labels, starts) = Labels::new(search, Per::Cell)?;
    let (mut heap, mut arrivals) = (Heap::new(), Vec::new());
    starts.for_each(|id| heap.push((labels.value(labels.get(id)), id), id));
    while let Some((_, id)) = heap.pop() {
        labels.expand(id, &mut arrivals)?;
        if labels.is_goal(id) {
            labels.abandon(heap.drain());
            return Ok(Some(labels.back_from(id)));
        }
        for &arrival in &arrivals {
            if prunes && !graph.within_limits(arrival.tally.counts) {
                labels.drop(&arrival, Why::OverLimit);
            } else if labels.held(arrival.state).is_some() {
                labels.drop(&arrival, Why::Marked);
            } else {
                let id = labels.keep(arrival)?;
                heap.push((labels.value(&arrival), id), id);
            }
        }
    }
    Ok(None)
}
