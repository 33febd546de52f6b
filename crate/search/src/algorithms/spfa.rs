//! SPFA: Bellman–Ford with a FIFO queue of the states whose label has changed. A state that already
//! waits keeps its place. O(states²) at worst.

use super::Runner;
use crate::fit::{Profile, Ties, exact};
use crate::labels::{Labels, Per};
use crate::rules::Measure;
use crate::{Finding, Recorder, Search};
use std::collections::VecDeque;

pub(super) const PROFILE: Profile =
    Profile { ties: Ties::All, revisits: true, ..Profile::general(&Measure::MINIMIZED, exact) };

pub(super) const RUNNER: Runner = Runner { recorded: run, silent: None };

fn run(search: Search<Recorder>) -> Finding {
    let (mut labels, starts) = Labels::new(search, Per::State)?;
    let mut arrivals = Vec::new();
    let mut queue: VecDeque<_> = starts.map(|id| labels.get(id).state).collect();
    // By label.
    let mut waiting = vec![true; queue.len()];
    while let Some(id) = queue.pop_front().and_then(|state| labels.held(state)) {
        waiting[id as usize] = false;
        labels.expand(id, &mut arrivals)?;
        for &arrival in &arrivals {
            let before = labels.held(arrival.state);
            let Some(kept) = labels.keep_if_better(arrival, Labels::rank)? else { continue };
            waiting.push(true);
            match before.filter(|&before| waiting[before as usize]) {
                Some(before) => labels.replace(before, kept),
                None => queue.push_back(arrival.state),
            }
        }
    }
    Ok(labels.best_at_goal())
}
