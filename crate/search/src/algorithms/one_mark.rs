//! Deliberately wrong: a priority queue with one visited flag for each cell, set when the cell is first
//! queued.
//!
//! It loses a later path to the same cell that has broken fewer walls, has more fuel left, or simply costs
//! less.

use super::Runner;
use crate::heap::Heap;
use crate::labels::{LabelScope, Labels};
use crate::listener::Why;
use crate::profile::{Grade, OtherLimits, Profile};
use crate::rules::Measure;
use crate::{Recorder, Search, SearchResult};

pub(super) const PROFILE: Profile = Profile {
    other_limits: OtherLimits::EnforcesAll,
    prunes: true,
    ..Profile::general(&Measure::MINIMIZED, |_, _| Ok(Grade::Flawed))
};

pub(super) const RUNNER: Runner = Runner { recorded: |search| run(search, true), silent: None };

pub(super) fn run(search: Search<Recorder>, prunes: bool) -> SearchResult {
    let graph = search.graph;
    let (mut labels, starts) = Labels::new(search, LabelScope::Cell)?;
    let (mut heap, mut successors) = (Heap::new(), Vec::new());
    starts.for_each(|id| heap.push((labels.value(labels.get(id)), id), id));
    while let Some((_, id)) = heap.pop() {
        labels.expand(id, &mut successors)?;
        if labels.is_goal(id) {
            labels.report_still_queued(heap.drain());
            return Ok(Some(labels.trace_back(id)));
        }
        for &successor in &successors {
            if prunes && !graph.within_limits(successor.path_cost.counts) {
                labels.drop(&successor, Why::OverLimit);
            } else if labels.current(successor.state).is_some() {
                labels.drop(&successor, Why::Marked);
            } else {
                let id = labels.keep(successor)?;
                heap.push((labels.value(&successor), id), id);
            }
        }
    }
    Ok(None)
}
