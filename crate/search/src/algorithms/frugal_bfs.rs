//! Fewest steps within a limit on doors. It is breadth-first search that visits a state again whenever it
//! reaches it with fewer doors than before. O(states · limit).

use super::Runner;
use crate::budget::OverBudget;
use crate::limits::MAX_LABELS;
use crate::listener::{Listener, Why};
use crate::profile::{OtherLimits, Profile, SupportedRules, exact};
use crate::rules::{Effects, Leg, Measure, Path};
use crate::state_table::StateTable;
use crate::{Search, SearchResult};
use mazelab_grid::{Cell, Direction};

pub(super) const PROFILE: Profile = Profile {
    rules: SupportedRules::AllBut(Effects::LONG_MOVES),
    other_limits: OtherLimits::EnforcesDoors,
    prunes: true,
    ..Profile::general(&[Measure::Steps], exact)
};

pub(super) const RUNNER: Runner = runner!(|search| run(search));

/// A node takes 8 bytes, an eighth of what other searches store for a path.
const MAX_NODES: usize = 8 * MAX_LABELS;

/// The last step of a path. `parent` is the index of the node before it.
#[derive(Clone, Copy)]
enum Node {
    Start(Cell),
    Step { step_type: u8, parent: u32 },
}

fn run<L: Listener>(search: Search<L>) -> SearchResult {
    let Search { graph, listener, mut budget, .. } = search;
    let graph = &graph.clone().with_objective(&[Measure::Steps], graph.limits);
    // The fewest doors so far for each state. The table starts with zeros, so it holds `!doors`, which is
    // `u32::MAX - doors`. Zero then means not reached, and a larger value is better.
    let mut inverted_doors: StateTable<u32> = StateTable::new(graph.slots());
    // An entry of a level has a state, its doors, the index of its node, and the listener's id for it.
    let (mut nodes, mut level, mut next_level, mut buffer) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let (mut steps, has_fast_path) = (0, !L::RECORDS && graph.has_only_straight_steps());
    // One door more than the limit, inverted like the values in `inverted_doors`.
    let inverted_too_many =
        !graph.limits[Measure::Doors as usize].map_or(u32::MAX, |limit| limit.saturating_add(1));
    for start_move in
        graph.start_moves().into_iter().filter(|start_move| graph.within_limits(start_move.adds.counts))
    {
        let [so_far, _, doors] = start_move.adds.counts;
        *inverted_doors.get_mut(graph.memory_key(start_move.to), graph.slot(start_move.to))? = !doors;
        level.push((start_move.to, doors, nodes.len() as u32, listener.queued_move(None, &start_move, 0)));
        nodes.push(Node::Start(start_move.to.cell));
        steps = so_far;
    }
    while !level.is_empty() {
        budget.spend(level.len())?;
        steps += 1;
        for (position, &(state, doors, parent, tag)) in level.iter().enumerate() {
            listener.expanded(tag, state.cell);
            if graph.is_finished(state) {
                level[position + 1..]
                    .iter()
                    .chain(&next_level)
                    .for_each(|(.., tag)| listener.still_queued(*tag));
                return Ok(Some(trace_back(&nodes, parent)));
            }
            // The fast path computes a move's doors only if a cheap lower bound on them is an improvement.
            if has_fast_path {
                graph.each_neighbour(
                    state,
                    #[inline(always)]
                    |to| {
                        let best = inverted_doors.get_mut(graph.memory_key(to), graph.slot(to))?;
                        let step_type = to.heading.unwrap_or(0);
                        let side = Direction::from_index(step_type.into());
                        let at_least = doors + u32::from(graph.passes_door(state.cell, side));
                        if !at_least > (*best).max(inverted_too_many) {
                            let doors = doors + graph.doors(state.cell, side);
                            if !doors > *best && graph.within_limits([steps, 0, doors]) {
                                *best = !doors;
                                let tag = listener.queued(Some(tag), to.cell, steps);
                                next_level.push((to, doors, nodes.len() as u32, tag));
                                nodes.push(Node::Step { step_type, parent });
                            }
                        }
                        Ok(())
                    },
                )?;
                continue;
            }
            graph.useful_moves(state, &mut buffer);
            for step in &buffer {
                let doors = doors + step.adds.counts[Measure::Doors as usize];
                let best = inverted_doors.get_mut(graph.memory_key(step.to), graph.slot(step.to))?;
                if !doors <= *best {
                    listener.dropped_move(tag, step, Why::Dominated);
                } else if !graph.within_limits([steps, 0, doors]) {
                    listener.dropped_move(tag, step, Why::OverLimit);
                } else {
                    *best = !doors;
                    next_level.push((
                        step.to,
                        doors,
                        nodes.len() as u32,
                        listener.queued_move(Some(tag), step, steps),
                    ));
                    nodes.push(Node::Step { step_type: Leg::of(step).step_type, parent });
                }
            }
        }
        if nodes.len() > MAX_NODES {
            return Err(OverBudget);
        }
        std::mem::swap(&mut level, &mut next_level);
        next_level.clear();
    }
    Ok(None)
}

fn trace_back(nodes: &[Node], mut last: u32) -> Path {
    let mut legs = Vec::new();
    loop {
        match nodes[last as usize] {
            Node::Start(start) => return Path::from_reversed_legs(start, legs),
            Node::Step { step_type, parent } => {
                legs.push(Leg { step_type, steps: 1 });
                last = parent;
            }
        }
    }
}
