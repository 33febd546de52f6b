//! Breadth-first search that keeps the best number of turns for each cell, and queues the cell again for
//! every path that is at least as good.
//!
//! It is exact, because the best path can turn to any heading that a path with one more turn has. Ties
//! multiply, so the time is exponential in the worst case.

use super::Runner;
use crate::labels::{LabelScope, Labels};
use crate::listener::Why;
use crate::profile::{Profile, exact};
use crate::rules::Measure;
use crate::{Recorder, Search, SearchResult};
use std::cmp::Ordering;
use std::collections::VecDeque;

pub(super) const PROFILE: Profile =
    Profile { prunes: true, revisits: true, ..Profile::specialized(&[Measure::Turns], exact) };

pub(super) const RUNNER: Runner = Runner { recorded: |search| run(search, true), silent: None };

pub(super) fn run(search: Search<Recorder>, keeps_ties: bool) -> SearchResult {
    // The limit is used only to slow down the growth of ties.
    let limit = search.graph.first_limit().filter(|_| keeps_ties).map_or(u64::MAX, u64::from);
    let (mut labels, starts) = Labels::new(search, LabelScope::Cell)?;
    let mut successors = Vec::new();
    let mut queue: VecDeque<_> = starts.collect();
    while let Some(id) = queue.pop_front() {
        labels.expand(id, &mut successors)?;
        for &successor in &successors {
            let turns = labels.value(&successor);
            match labels.current(successor.state).map(|best| turns.cmp(&labels.value(labels.get(best)))) {
                _ if turns > limit => labels.drop(&successor, Why::OverLimit),
                Some(Ordering::Greater) => labels.drop(&successor, Why::Worse),
                Some(Ordering::Equal) if !keeps_ties => labels.drop(&successor, Why::Tied),
                _ => queue.push_back(labels.keep(successor)?),
            }
        }
    }
    Ok(labels.best_at_goal())
}
