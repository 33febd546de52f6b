//! 0-1 BFS: a deque in which free moves go to the front and the others to the back. O(states).

use super::Spec;
use crate::question::Measure;
use crate::search::labels::{Labels, Per};
use crate::search::listener::Why;
use crate::search::{Finding, Search};
use crate::trace::Recorder;
use std::collections::VecDeque;

pub(super) const SPEC: Spec = Spec::new(&Measure::COUNTED, run);

fn run(search: Search<Recorder>) -> Finding {
    let (mut labels, starts) = Labels::new(search, Per::State)?;
    let mut deque: VecDeque<_> = starts.collect();
    // A reversal, or a door into a locked cell, adds two: it joins the deque one layer later.
    let mut held_back = Vec::new();
    let mut layer = 0;
    loop {
        let front = deque.front().map(|&id| labels.value(labels.get(id)));
        if front != Some(layer) {
            deque.extend(held_back.drain(..));
        }
        let Some(id) = deque.pop_front() else { return Ok(None) };
        layer = labels.value(labels.get(id));
        if labels.held(labels.get(id).state) != Some(id) {
            labels.skip(id, Why::Superseded);
            continue;
        }
        let arrivals = labels.expand(id)?;
        if labels.is_goal(id) {
            labels.abandon(deque.into_iter().chain(held_back));
            return Ok(Some(labels.back_from(id)));
        }
        for arrival in arrivals {
            let Some(kept) = labels.keep_if_better(arrival, Labels::value)? else { continue };
            match labels.value(&arrival) - layer {
                0 => deque.push_front(kept),
                1 => deque.push_back(kept),
                _ => held_back.push(kept),
            }
        }
    }
}
