//! Breadth-first search: states in order of steps, each marked when it is first queued. O(states).

use super::Runner;
use crate::fit::{Profile, Takes, exact};
use crate::listener::{Listener, Why};
use crate::rules::{Effects, Measure};
use crate::trail::{Link, Trail};
use crate::{Finding, Search};

pub(super) const PROFILE: Profile = Profile {
    takes: Takes::AllBut(Effects::LONG_MOVES),
    fields: true,
    ..Profile::general(&[Measure::Steps], exact)
};

pub(super) const RUNNER: Runner =
    Runner { recorded: |search| run(search), silent: Some(|search| run(search)) };

pub(super) fn run<L: Listener>(search: Search<L>) -> Finding {
    if !L::LISTENS && search.graph.has_only_sides() {
        flood::<L, true>(search)
    } else {
        flood::<L, false>(search)
    }
}

/// With `BY_SIDES` it skips measuring the moves, which is half of the work.
#[inline(never)]
fn flood<L: Listener, const BY_SIDES: bool>(search: Search<L>) -> Finding {
    let Search { graph, listener, mut meter, scratch, .. } = search;
    // Whatever else is asked, this search knows nothing of turns.
    let graph = &graph.unlimited(&[Measure::Steps]);
    let mut trail = Trail::new(graph);
    let (mut level, mut next, mut spare) = (Vec::new(), Vec::new(), Vec::new());
    for opening in graph.openings() {
        trail.mark(opening.to, Link::START)?;
        level.push((opening.to, listener.reached(None, &opening, 0)));
    }
    let mut steps = 0;
    while !level.is_empty() {
        meter.spend(level.len())?;
        for (position, &(state, tag)) in level.iter().enumerate() {
            listener.expanded(tag, state.cell);
            scratch.field.note(state.cell, steps.into());
            if graph.is_finished(state) {
                level[position + 1..].iter().chain(&next).for_each(|(_, tag)| listener.abandoned(*tag));
                return Ok(Some(trail.back_from(state)));
            }
            if BY_SIDES {
                graph.each_side(
                    state,
                    #[inline(always)]
                    |to| {
                        if trail.reach_beside(state, to)? {
                            next.push((to, listener.queued(Some(tag), to.cell, steps + 1)));
                        }
                        Ok(())
                    },
                )?;
                continue;
            }
            graph.each_move(
                state,
                &mut spare,
                #[inline(always)]
                |step| {
                    if trail.reach(state, step)? {
                        next.push((step.to, listener.reached(Some(tag), step, steps + 1)));
                    } else {
                        listener.refused(tag, step, Why::Marked);
                    }
                    Ok(())
                },
            )?;
        }
        std::mem::swap(&mut level, &mut next);
        next.clear();
        steps += 1;
    }
    Ok(None)
}
