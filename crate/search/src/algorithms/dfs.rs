//! Depth-first search with an explicit stack. It finds a route if there is one. O(states).

use super::Runner;
use crate::fit::{Grade, Profile, Takes};
use crate::limits::MAX_LABELS;
use crate::listener::{Listener, Why};
use crate::meter::OverBudget;
use crate::rules::{Effects, Measure};
use crate::trail::{Link, Trail};
use crate::{Finding, Recorder, Search};

pub(super) const PROFILE: Profile = Profile {
    takes: Takes::AllBut(Effects::DEADLINES),
    ..Profile::general(&Measure::MINIMIZED, |_, _| Ok(Grade::NotAlwaysBest))
};

pub(super) const RUNNER: Runner = Runner { recorded: run, silent: None };

fn run(search: Search<Recorder>) -> Finding {
    let Search { graph, listener, mut meter, .. } = search;
    let graph = &graph.unlimited(&[Measure::Steps]);
    let (mut trail, mut moves) = (Trail::new(graph), graph.openings());
    let mut stack: Vec<_> =
        moves.iter().map(|start| (start.to, Link::START, 0, listener.reached(None, start, 0))).collect();
    while let Some((state, link, depth, tag)) = stack.pop() {
        if !trail.mark(state, link)? {
            listener.skipped(tag, Why::Marked);
            continue;
        }
        meter.spend(1)?;
        listener.expanded(tag, state.cell);
        if graph.is_finished(state) {
            stack.iter().rev().for_each(|(.., tag)| listener.abandoned(*tag));
            return Ok(Some(trail.back_from(state)));
        }
        graph.useful_moves(state, &mut moves);
        for next in &moves {
            if trail.has(next.to) {
                listener.refused(tag, next, Why::Marked);
            } else {
                stack.push((
                    next.to,
                    trail.link(state, next)?,
                    depth + 1,
                    listener.reached(Some(tag), next, depth + 1),
                ));
            }
        }
        if stack.len() > 2 * MAX_LABELS {
            return Err(OverBudget);
        }
    }
    Ok(None)
}
