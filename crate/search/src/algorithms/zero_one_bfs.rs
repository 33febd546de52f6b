//! 0-1 BFS: a deque in which free moves go to the front and the others to the back. O(states).

use super::Runner;
use crate::fit::{Profile, exact};
use crate::heap::Heap;
use crate::labels::{Labels, Per};
use crate::listener::Why;
use crate::rules::Measure;
use crate::{Finding, Recorder, Search};
use std::collections::VecDeque;

pub(super) const PROFILE: Profile = Profile::general(&Measure::COUNTED, exact);

pub(super) const RUNNER: Runner = Runner { recorded: run, silent: None };

fn run(search: Search<Recorder>) -> Finding {
    let (mut labels, starts) = Labels::new(search, Per::State)?;
    let (mut deque, mut arrivals): (VecDeque<_>, _) = (starts.collect(), Vec::new());
    // A move that adds more than one, such as a reversal, joins the deque once it is only one ahead.
    let mut held_back = Heap::new();
    loop {
        let front = deque.front().map(|&id| labels.value(labels.get(id)));
        let Some(layer) = front.or(held_back.least().map(|&(value, _)| value)) else { return Ok(None) };
        while held_back.least().is_some_and(|&(value, _)| value <= layer + 1) {
            deque.extend(held_back.pop().map(|(_, id)| id));
        }
        let Some(id) = deque.pop_front() else { return Ok(None) };
        if labels.held(labels.get(id).state) != Some(id) {
            labels.skip(id, Why::Superseded);
            continue;
        }
        labels.expand(id, &mut arrivals)?;
        if labels.is_goal(id) {
            labels.abandon(deque.into_iter().chain(held_back.drain()));
            return Ok(Some(labels.back_from(id)));
        }
        for &arrival in &arrivals {
            let Some(kept) = labels.keep_if_better(arrival, Labels::value)? else { continue };
            match labels.value(&arrival) - layer {
                0 => deque.push_front(kept),
                1 => deque.push_back(kept),
                more => held_back.push((layer + more, kept), kept),
            }
        }
    }
}
