//! Breadth-first search. It expands states in order of steps, and marks each as visited when it is queued.
//! O(states).

use super::Runner;
use crate::listener::{Listener, Why};
use crate::profile::{Profile, SupportedRules, exact};
use crate::rules::{Effects, Measure};
use crate::visited::{Link, Visited};
use crate::{Search, SearchResult};

pub(super) const PROFILE: Profile = Profile {
    rules: SupportedRules::AllBut(Effects::LONG_MOVES),
    distance_maps: true,
    ..Profile::general(&[Measure::Steps], exact)
};

pub(super) const RUNNER: Runner = runner!(|search| run(search));

pub(super) fn run<L: Listener>(search: Search<L>) -> SearchResult {
    if !L::RECORDS && search.graph.has_only_straight_steps() {
        search_by_levels::<L, true>(search)
    } else {
        search_by_levels::<L, false>(search)
    }
}

/// A *level* is all the states that need the same number of steps. Each is queued with its `tag`, the id by
/// which the listener knows it. If every move is one straight step, the costs of moves are not computed,
/// which saves half of the work.
#[inline(never)]
fn search_by_levels<L: Listener, const ONLY_STRAIGHT_STEPS: bool>(search: Search<L>) -> SearchResult {
    let Search { graph, listener, mut budget, scratch, .. } = search;
    // BFS ignores turns, so its states need no heading, whatever the question asks.
    let graph = &graph.unlimited(&[Measure::Steps]);
    let mut visited = Visited::new(graph);
    let (mut level, mut next_level, mut buffer) = (Vec::new(), Vec::new(), Vec::new());
    for start_move in graph.start_moves() {
        visited.insert(start_move.to, Link::START)?;
        level.push((start_move.to, listener.queued_move(None, &start_move, 0)));
    }
    let mut steps = 0;
    while !level.is_empty() {
        budget.spend(level.len())?;
        for (position, &(state, tag)) in level.iter().enumerate() {
            listener.expanded(tag, state.cell);
            scratch.expanded_cells.add(state.cell, steps.into());
            if graph.is_finished(state) {
                level[position + 1..]
                    .iter()
                    .chain(&next_level)
                    .for_each(|(_, tag)| listener.still_queued(*tag));
                return Ok(Some(visited.trace_back(state)));
            }
            if ONLY_STRAIGHT_STEPS {
                graph.each_neighbour(
                    state,
                    #[inline(always)]
                    |to| {
                        if visited.reach_neighbour(state, to)? {
                            next_level.push((to, listener.queued(Some(tag), to.cell, steps + 1)));
                        }
                        Ok(())
                    },
                )?;
                continue;
            }
            graph.each_move(
                state,
                &mut buffer,
                #[inline(always)]
                |step| {
                    if visited.reach(state, step)? {
                        next_level.push((step.to, listener.queued_move(Some(tag), step, steps + 1)));
                    } else {
                        listener.dropped_move(tag, step, Why::Marked);
                    }
                    Ok(())
                },
            )?;
        }
        std::mem::swap(&mut level, &mut next_level);
        next_level.clear();
        steps += 1;
    }
    Ok(None)
}
