//! Breadth-first search from both the starts and the goals. Each round expands a whole level of the half that
//! has the shorter queue. O(cells).
//!
//! The two halves share no cell before a level is expanded, so the first cell that they share lies on a
//! shortest route.

use super::Runner;
use crate::listener::{Listener, Why};
use crate::profile::{Profile, exact, only_rules};
use crate::rules::{Leg, Measure, Path, Rule, State};
use crate::visited::{Link, Visited};
use crate::{Search, SearchResult};
use mazelab_grid::Direction;

/// The search from the goals uses the moves out of each cell, so every move must be reversible.
pub(super) const PROFILE: Profile = Profile {
    diagonals: true,
    rules: only_rules(&[Rule::Numbers]),
    ..Profile::specialized(&[Measure::Steps], exact)
};

pub(super) const RUNNER: Runner = runner!(|search| run(search));

/// The search from the starts, or the one from the goals.
struct Half<'a, Tag> {
    visited: Visited<'a>,
    /// Its queue: the states that are `steps` steps away, each with the listener's id for it.
    level: Vec<(State, Tag)>,
    steps: u32,
}

fn run<L: Listener>(search: Search<L>) -> SearchResult {
    let Search { graph, listener, mut budget, .. } = search;
    let graph = &graph.unlimited(&[Measure::Steps]);
    let mut halves = [(); 2].map(|()| Half { visited: Visited::new(graph), level: Vec::new(), steps: 0 });
    for (half, ends) in halves.iter_mut().zip([&graph.starts, &graph.goals]) {
        for end in ends.iter().filter_map(|&cell| graph.start_move(cell)) {
            half.visited.insert(end.to, Link::START)?;
            half.level.push((end.to, listener.queued_move(None, &end, 0)));
        }
    }
    if let Some(&start) = graph.starts.iter().find(|&&cell| graph.is_goal(cell)) {
        return Ok(Some(Path { start, legs: Vec::new() }));
    }
    let mut moves = Vec::new();
    while halves.iter().all(|half| !half.level.is_empty()) {
        let current = usize::from(halves[1].level.len() < halves[0].level.len());
        let mut level = std::mem::take(&mut halves[current].level).into_iter();
        budget.spend(level.len())?;
        halves[current].steps += 1;
        while let Some((state, tag)) = level.next() {
            listener.expanded(tag, state.cell);
            graph.useful_moves(state, &mut moves);
            for step in &moves {
                let half = &mut halves[current];
                if !half.visited.reach(state, step)? {
                    listener.dropped_move(tag, step, Why::Marked);
                    continue;
                }
                half.level.push((step.to, listener.queued_move(Some(tag), step, half.steps)));
                if halves[1 - current].visited.contains(step.to) {
                    let waiting = level.as_slice().iter().chain(&halves[0].level).chain(&halves[1].level);
                    waiting.for_each(|(_, tag)| listener.still_queued(*tag));
                    let [mut path, rest] = [0, 1].map(|half| halves[half].visited.trace_back(step.to));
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
