//! Breadth-first search from both ends, a whole level at a time from the smaller side. O(cells).
//!
//! The two sides share no cell before a level is expanded, so the first cell that they share lies on a
//! shortest route.

use super::Runner;
use crate::listener::{Listener, Why};
use crate::profile::{Profile, exact, only_rules};
use crate::rules::{Leg, Measure, Path, Rule, State};
use crate::visited::{Link, Visited};
use crate::{Recorder, Search, SearchResult};
use mazelab_grid::Direction;

/// The search from the goals uses the moves out of each cell, so every move must be reversible.
pub(super) const PROFILE: Profile = Profile {
    diagonals: true,
    rules: only_rules(&[Rule::Numbers]),
    ..Profile::specialized(&[Measure::Steps], exact)
};

pub(super) const RUNNER: Runner = Runner { recorded: run, silent: None };

struct Side<'a> {
    visited: Visited<'a>,
    level: Vec<(State, u32)>,
    steps: u32,
}

fn run(search: Search<Recorder>) -> SearchResult {
    let Search { graph, listener, mut budget, .. } = search;
    let graph = &graph.unlimited(&[Measure::Steps]);
    let mut sides = [(); 2].map(|()| Side { visited: Visited::new(graph), level: Vec::new(), steps: 0 });
    for (side, ends) in sides.iter_mut().zip([&graph.starts, &graph.goals]) {
        for end in ends.iter().filter_map(|&cell| graph.start_move(cell)) {
            side.visited.insert(end.to, Link::START)?;
            side.level.push((end.to, listener.queued_move(None, &end, 0)));
        }
    }
    if let Some(&start) = graph.starts.iter().find(|&&cell| graph.is_goal(cell)) {
        return Ok(Some(Path { start, legs: Vec::new() }));
    }
    let mut moves = Vec::new();
    while sides.iter().all(|side| !side.level.is_empty()) {
        let own = usize::from(sides[1].level.len() < sides[0].level.len());
        let mut level = std::mem::take(&mut sides[own].level).into_iter();
        budget.spend(level.len())?;
        sides[own].steps += 1;
        while let Some((state, tag)) = level.next() {
            listener.expanded(tag, state.cell);
            graph.useful_moves(state, &mut moves);
            for step in &moves {
                let side = &mut sides[own];
                if !side.visited.reach(state, step)? {
                    listener.dropped_move(tag, step, Why::Marked);
                    continue;
                }
                side.level.push((step.to, listener.queued_move(Some(tag), step, side.steps)));
                if sides[1 - own].visited.contains(step.to) {
                    let waiting = level.as_slice().iter().chain(&sides[0].level).chain(&sides[1].level);
                    waiting.for_each(|(_, tag)| listener.still_queued(*tag));
                    let [mut path, rest] = [0, 1].map(|side| sides[side].visited.trace_back(step.to));
                    let reversed = |leg: &Leg| Leg {
                        step_type: Direction::from_index(leg.step_type.into()).opposite() as u8,
                        ..*leg
                    };
                    path.legs.extend(rest.legs.iter().rev().map(reversed));
                    return Ok(Some(path));
                }
            }
        }
    }
    Ok(None)
}
