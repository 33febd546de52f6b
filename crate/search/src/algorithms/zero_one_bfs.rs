//! 0-1 BFS: a deque in which free moves go to the front and the others to the back. The deque holds the ids
//! of *labels*, which are paths to states. O(states).

use super::Runner;
use crate::heap::Heap;
use crate::labels::{LabelScope, Labels};
use crate::listener::{Listener, Why};
use crate::profile::{Profile, exact};
use crate::rules::Measure;
use crate::{Search, SearchResult};
use std::collections::VecDeque;

pub(super) const PROFILE: Profile = Profile::general(&Measure::COUNTED, exact);

pub(super) const RUNNER: Runner = runner!(|search| run(search));

fn run<L: Listener>(search: Search<L>) -> SearchResult {
    let (mut labels, starts) = Labels::new(search, LabelScope::State)?;
    let (mut deque, mut successors): (VecDeque<_>, _) = (starts.collect(), Vec::new());
    // Turning back counts as two turns, which is too much for the deque. Such a move waits in this heap until
    // its cost is at most 1 above that of the deque's front.
    let mut held_back = Heap::new();
    loop {
        let front = deque.front().map(|&id| labels.value(labels.get(id)));
        let Some(lowest_cost) = front.or(held_back.min_key().map(|&(value, _)| value)) else {
            return Ok(None);
        };
        while held_back.min_key().is_some_and(|&(value, _)| value <= lowest_cost + 1) {
            deque.extend(held_back.pop().map(|(_, id)| id));
        }
        let Some(id) = deque.pop_front() else { return Ok(None) };
        if labels.current(labels.get(id).state) != Some(id) {
            labels.skip(id, Why::Superseded);
            continue;
        }
        labels.expand(id, &mut successors)?;
        if labels.is_goal(id) {
            labels.report_still_queued(deque.into_iter().chain(held_back.drain()));
            return Ok(Some(labels.trace_back(id)));
        }
        for &successor in &successors {
            let Some(kept) = labels.keep_if_better(successor, Labels::value)? else { continue };
            match labels.value(&successor) - lowest_cost {
                0 => deque.push_front(kept),
                1 => deque.push_back(kept),
                more => held_back.push((lowest_cost + more, kept), kept),
            }
        }
    }
}
