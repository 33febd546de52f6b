//! A FIFO queue and one best turn count per cell; an equal or better arrival is queued again.
//!
//! Exact, because an arrival one turn worse can do nothing that the best cannot do by turning. Ties
//! multiply, so the time is exponential in the worst case.

use super::Runner;
use crate::fit::{Profile, exact};
use crate::labels::{Labels, Per};
use crate::listener::Why;
use crate::rules::Measure;
use crate::{Finding, Recorder, Search};
use std::cmp::Ordering;
use std::collections::VecDeque;

pub(super) const PROFILE: Profile =
    Profile { prunes: true, revisits: true, ..Profile::kernel(&[Measure::Turns], exact) };

pub(super) const RUNNER: Runner = Runner { recorded: |search| run(search, true), silent: None };

pub(super) fn run(search: Search<Recorder>, keeps_ties: bool) -> Finding {
    // Only ties need the limit to keep them in check.
    let limit = search.graph.first_limit().filter(|_| keeps_ties).map_or(u64::MAX, u64::from);
    let (mut labels, starts) = Labels::new(search, Per::Cell)?;
    let mut arrivals = Vec::new();
    let mut queue: VecDeque<_> = starts.collect();
    while let Some(id) = queue.pop_front() {
        labels.expand(id, &mut arrivals)?;
        for &arrival in &arrivals {
            let turns = labels.value(&arrival);
            match labels.held(arrival.state).map(|best| turns.cmp(&labels.value(labels.get(best)))) {
                _ if turns > limit => labels.drop(&arrival, Why::OverLimit),
                Some(Ordering::Greater) => labels.drop(&arrival, Why::Worse),
                Some(Ordering::Equal) if !keeps_ties => labels.drop(&arrival, Why::Tied),
                _ => queue.push_back(labels.keep(arrival)?),
            }
        }
    }
    Ok(labels.best_at_goal())
}
