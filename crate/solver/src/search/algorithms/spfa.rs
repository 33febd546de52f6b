//! SPFA: Bellman–Ford with a FIFO queue of the states whose label has changed. A state that already
//! waits keeps its place. O(states²) at worst.

use super::Spec;
use crate::question::Measure;
use crate::search::fit::Ties;
use crate::search::labels::{Labels, Per};
use crate::search::{Finding, Search};
use crate::trace::Recorder;
use std::collections::VecDeque;

pub(super) const SPEC: Spec = Spec { ties: Ties::All, ..Spec::new(&Measure::ALL, run) };

fn run(search: Search<Recorder>) -> Finding {
    let (mut labels, starts) = Labels::new(search, Per::State)?;
    let mut queue: VecDeque<_> = starts.map(|id| labels.get(id).state).collect();
    // By label.
    let mut waiting = vec![true; queue.len()];
    while let Some(id) = queue.pop_front().and_then(|state| labels.held(state)) {
        waiting[id as usize] = false;
        for arrival in labels.expand(id)? {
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
