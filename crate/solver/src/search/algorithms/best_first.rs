//! The loop behind Dijkstra's algorithm, A* and greedy search. O(states · log states).
//!
//! A state is settled when it first leaves the heap. The measures so far travel in the heap and not in
//! a table, so the search needs one byte a state and fits the largest maze.

use crate::limits::MAX_LABELS;
use crate::maze::Direction;
use crate::search::estimate::Estimate;
use crate::search::heap::Heap;
use crate::search::listener::{Listener, Why};
use crate::search::meter::OverBudget;
use crate::search::space::State;
use crate::search::tally::Rank;
use crate::search::trail::{Before, Trail};
use crate::search::{Finding, Search};
use crate::trace::Recorder;

pub(super) enum Priority<'a> {
    SoFar,
    SoFarAndLeft(Estimate<'a>),
    Left(Estimate<'a>),
}

struct Waiting {
    state: State,
    before: Before,
    /// The first word of the rank so far; the key holds the other two.
    so_far: u64,
    tag: u32,
}

pub(super) fn run(search: Search<Recorder>, priority: Priority) -> Finding {
    let Search { space, listener, mut meter, .. } = search;
    let shift = space.order.first_shift();
    let mut trail = Trail::new(space);
    let mut heap = Heap::new();
    let mut pushed = 0u32;
    // Among equals Dijkstra takes the oldest, and the others the newest, which is nearest the goal.
    let mut key = |rank: Rank, state: State| {
        pushed += 1;
        match &priority {
            Priority::SoFar => (rank, pushed),
            Priority::SoFarAndLeft(left) => {
                (Rank(rank.0 + (left.from(state.cell) << shift), rank.1, rank.2), !pushed)
            }
            Priority::Left(left) => (Rank(left.from(state.cell), rank.1, rank.2), !pushed),
        }
    };
    for &cell in &space.starts {
        let (state, tag) = (space.start(cell), listener.queued(None, cell, 0));
        heap.push(key(Rank::default(), state), Waiting { state, before: state.into(), so_far: 0, tag });
    }
    while let Some(((Rank(_, second, third), _), Waiting { state, before, so_far, tag })) = heap.pop() {
        if !trail.mark(state, before)? {
            listener.skipped(tag, Why::Superseded);
            continue;
        }
        meter.spend(1)?;
        listener.expanded(tag, state.cell);
        if space.is_goal(state.cell) {
            if listener.keeps_steps() {
                heap.drain().for_each(|waiting| listener.abandoned(waiting.tag));
            }
            return Ok(Some(trail.back_from(state)));
        }
        for direction in Direction::among(space.exits(state)) {
            let arrival = space.after(state, direction);
            if trail.has(arrival) {
                listener.dropped(tag, arrival.cell, Why::Marked);
                continue;
            }
            let price = space.order.rank(&space.price(state, direction));
            let rank = Rank(so_far, second, third).plus(price).ok_or(OverBudget)?;
            let tag = listener.queued(Some(tag), arrival.cell, space.layer(rank.0 >> shift));
            heap.push(
                key(rank, arrival),
                Waiting { state: arrival, before: state.into(), so_far: rank.0, tag },
            );
        }
        if heap.len() > MAX_LABELS {
            return Err(OverBudget);
        }
    }
    Ok(None)
}
