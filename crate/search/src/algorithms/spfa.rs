//! SPFA: Bellman–Ford with a FIFO queue of the states whose *label* (best path so far) has changed. A state
//! that is already queued keeps its position. O(states²) at worst.

use super::Runner;
use crate::labels::{LabelScope, Labels};
use crate::listener::Listener;
use crate::profile::{Profile, Ties, exact};
use crate::rules::Measure;
use crate::{Search, SearchResult};
use std::collections::VecDeque;

pub(super) const PROFILE: Profile =
    Profile { ties: Ties::All, revisits: true, ..Profile::general(&Measure::MINIMIZED, exact) };

pub(super) const RUNNER: Runner = runner!(|search| run(search));

fn run<L: Listener>(search: Search<L>) -> SearchResult {
    let (mut labels, starts) = Labels::new(search, LabelScope::State)?;
    let mut successors = Vec::new();
    let mut queue: VecDeque<_> = starts.map(|id| labels.get(id).state).collect();
    // For each label, whether it is in the queue.
    let mut is_queued = vec![true; queue.len()];
    while let Some(id) = queue.pop_front().and_then(|state| labels.current(state)) {
        is_queued[id as usize] = false;
        labels.expand(id, &mut successors)?;
        for &successor in &successors {
            let before = labels.current(successor.state);
            let Some(kept) = labels.keep_if_better(successor, Labels::rank)? else { continue };
            is_queued.push(true);
            match before.filter(|&before| is_queued[before as usize]) {
                Some(before) => labels.replace(before, kept),
                None => queue.push_back(successor.state),
            }
        }
    }
    Ok(labels.best_at_goal())
}
