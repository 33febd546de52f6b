//! The loop behind Dijkstra's algorithm, A* and greedy search. O(states · log states).
//!
//! A state is settled when it first leaves the heap. The measures so far travel in the heap and not in
//! a table, so the search needs one byte a state and fits the largest maze.

use crate::bounds::Tour;
use crate::estimate::Estimate;
use crate::heap::Heap;
use crate::limits::MAX_LABELS;
use crate::listener::{Listener, Why};
use crate::meter::OverBudget;
use crate::rules::{Effects, Rank, Rule, State};
use crate::table::Table;
use crate::trail::{Link, Trail};
use crate::{Finding, Search};

pub(super) enum Priority<'a> {
    SoFar,
    SoFarAndLeft(Estimate<'a>),
    Left(Estimate<'a>),
    SoFarAndTour(Tour),
}

struct Waiting<Tag> {
    state: State,
    link: Link,
    /// The first word of the rank so far; the key holds the others.
    so_far: u64,
    tag: Tag,
}

pub(super) fn run<L: Listener>(search: Search<L>, priority: &Priority) -> Finding {
    run_sorted_by(search, priority, |_, _| ())
}

/// The heap is sorted by `first_key`, and then by the priority. A [`Rank`] holds only whole numbers, so a
/// value with a fraction must stand before it.
pub(super) fn run_sorted_by<L: Listener, Key: Ord>(
    search: Search<L>,
    priority: &Priority,
    first_key: impl Fn(Rank, State) -> Key,
) -> Finding {
    let Search { graph, listener, mut meter, scratch, .. } = search;
    let (order, shift) = (&graph.order, graph.order.first_shift());
    let (mut trail, mut heap, mut spare) = (Trail::new(graph), Heap::new(), Vec::new());
    let mut pushed = 0u32;
    // Among equals Dijkstra takes the oldest, and the others the newest, which is nearest the goal.
    // A state from which no tour leads to a goal has no key.
    let mut key = |rank: Rank, state: State| {
        pushed += 1;
        let key = match priority {
            Priority::SoFarAndTour(left) => {
                Rank(rank.0.saturating_add(left.from(state)?), rank.1, rank.2, rank.3).tied_by(!pushed)
            }
            Priority::SoFarAndLeft(left) => {
                Rank(rank.0 + (left.from(state.cell) << shift), rank.1, rank.2, rank.3).tied_by(!pushed)
            }
            Priority::Left(left) => Rank(left.precise(state.cell), 0, 0, 0).tied_by(!pushed),
            _ => rank.tied_by(pushed),
        };
        Some((first_key(rank, state), key))
    };
    let estimate = match priority {
        Priority::SoFarAndLeft(left) | Priority::Left(left) => Some(left),
        _ => None,
    };
    // Long moves and jumps reach a state from so many sides that it pays to queue only the better ones.
    let has_many_moves = graph.has(Effects::LONG_MOVES) || graph.rules().has(Rule::Moves);
    let mut least_queued: Option<Table<u64>> = has_many_moves.then(|| Table::new(graph.slots()));
    for start in graph.openings() {
        let rank = order.rank(&start.adds);
        let Some(key) = key(rank, start.to) else { continue };
        let tag = listener.reached(None, &start, graph.layer(order.first_of(rank)));
        estimate.inspect(|estimate| listener.estimated(tag, estimate));
        heap.push(key, Waiting { state: start.to, link: Link::START, so_far: rank.0, tag });
    }
    while let Some(((_, Rank(_, second, third, peak)), Waiting { state, link, so_far, tag })) = heap.pop() {
        if !trail.mark(state, link)? {
            listener.skipped(tag, Why::Superseded);
            continue;
        }
        let so_far = Rank(so_far, second, third, peak);
        meter.spend(1)?;
        listener.expanded(tag, state.cell);
        scratch.field.note(state.cell, order.first_of(so_far));
        if graph.is_finished(state) {
            if listener.keeps_steps() {
                heap.drain().for_each(|waiting| listener.abandoned(waiting.tag));
            }
            return Ok(Some(trail.back_from(state)));
        }
        graph.each_move(
            state,
            &mut spare,
            #[inline(always)]
            |next| {
                if trail.has(next.to) {
                    listener.refused(tag, next, Why::Marked);
                    return Ok(());
                }
                let rank = so_far.plus(order.rank(&next.adds)).ok_or(OverBudget)?;
                if let Some(least_queued) = &mut least_queued {
                    // Complemented, so that zero is no arrival.
                    let least = least_queued.get_mut(graph.layer_key(next.to), graph.slot(next.to))?;
                    if !rank.0 < *least {
                        listener.refused(tag, next, Why::Worse);
                        return Ok(());
                    }
                    *least = !rank.0;
                }
                let Some(key) = key(rank, next.to) else { return Ok(()) };
                let tag = listener.reached(Some(tag), next, graph.layer(order.first_of(rank)));
                estimate.inspect(|estimate| listener.estimated(tag, estimate));
                heap.push(
                    key,
                    Waiting { state: next.to, link: trail.link(state, next)?, so_far: rank.0, tag },
                );
                Ok(())
            },
        )?;
        if heap.len() > MAX_LABELS {
            return Err(OverBudget);
        }
    }
    Ok(None)
}
