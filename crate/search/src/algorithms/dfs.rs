//! Depth-first search with an explicit stack. It finds a route if there is one. O(states).

use super::Runner;
use crate::budget::OverBudget;
use crate::limits::MAX_LABELS;
use crate::listener::{Listener, Why};
use crate::profile::{Grade, Profile, SupportedRules};
use crate::rules::{Effects, Measure};
use crate::visited::{Link, Visited};
use crate::{Search, SearchResult};

pub(super) const PROFILE: Profile = Profile {
    rules: SupportedRules::AllBut(Effects::DEADLINES),
    ..Profile::general(&Measure::MINIMIZED, |_, _| Ok(Grade::NotAlwaysBest))
};

pub(super) const RUNNER: Runner = runner!(|search| run(search));

fn run<L: Listener>(search: Search<L>) -> SearchResult {
    let Search { graph, listener, mut budget, .. } = search;
    let graph = &graph.unlimited(&[Measure::Steps]);
    let (mut visited, mut moves) = (Visited::new(graph), graph.start_moves());
    // Each entry has a state, how it was reached, its depth, and the listener's id for it.
    let mut stack: Vec<_> =
        moves.iter().map(|start| (start.to, Link::START, 0, listener.queued_move(None, start, 0))).collect();
    while let Some((state, link, depth, tag)) = stack.pop() {
        if !visited.insert(state, link)? {
            listener.skipped(tag, Why::Marked);
            continue;
        }
        budget.spend(1)?;
        listener.expanded(tag, state.cell);
        if graph.is_finished(state) {
            stack.iter().rev().for_each(|(.., tag)| listener.still_queued(*tag));
            return Ok(Some(visited.trace_back(state)));
        }
        graph.useful_moves(state, &mut moves);
        for next in &moves {
            if visited.contains(next.to) {
                listener.dropped_move(tag, next, Why::Marked);
            } else {
                stack.push((
                    next.to,
                    visited.link(state, next)?,
                    depth + 1,
                    listener.queued_move(Some(tag), next, depth + 1),
                ));
            }
        }
        if stack.len() > 2 * MAX_LABELS {
            return Err(OverBudget);
        }
    }
    Ok(None)
}
