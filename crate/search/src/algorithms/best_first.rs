//! The loop behind Dijkstra's algorithm, A* and greedy search. O(states · log states).
//!
//! A state is settled when it is first popped. Path costs are stored in the heap entries and not in a table,
//! so the search needs one byte for each state and can handle the largest maze.
//!
//! It is separate from [`crate::distance_queue`] because it orders by several measures and accepts priorities
//! that decrease. That generality makes it about three times slower on a plain weighted grid.

use crate::bounds::Tour;
use crate::budget::OverBudget;
use crate::estimate::Estimator;
use crate::heap::Heap;
use crate::limits::MAX_LABELS;
use crate::listener::{Listener, Why};
use crate::rules::{Effects, Rank, Rule, State};
use crate::state_table::StateTable;
use crate::visited::{Link, Visited};
use crate::{Search, SearchResult};

/// What the heap is ordered by.
pub(super) enum Priority<'a> {
    Cost,
    CostPlusEstimate(Estimator<'a>),
    Estimate(Estimator<'a>),
    CostPlusTour(Tour),
}

struct QueueEntry<Tag> {
    state: State,
    link: Link,
    /// The first word of the rank so far. The heap key holds the other words.
    so_far: u64,
    tag: Tag,
}

pub(super) fn run<L: Listener>(search: Search<L>, priority: &Priority) -> SearchResult {
    run_sorted_by(search, priority, |_, _| ())
}

/// Sorts the heap by `first_key` and then by the priority. A [`Rank`] holds only integers, so a priority with
/// a fraction must go in `first_key`.
pub(super) fn run_sorted_by<L: Listener, Key: Ord>(
    search: Search<L>,
    priority: &Priority,
    first_key: impl Fn(Rank, State) -> Key,
) -> SearchResult {
    let Search { graph, listener, mut budget, scratch, .. } = search;
    let (order, shift) = (&graph.order, graph.order.first_shift());
    let (mut visited, mut heap, mut buffer) = (Visited::new(graph), Heap::new(), Vec::new());
    let mut pushed = 0u32;
    // On a tie Dijkstra pops the oldest entry. The others pop the newest, which is nearest the goal. A state
    // has no key if the key tour shows that it cannot reach a goal.
    let mut key = |rank: Rank, state: State| {
        pushed += 1;
        let key = match priority {
            Priority::CostPlusTour(estimate) => {
                Rank(rank.0.saturating_add(estimate.from(state)?), rank.1, rank.2, rank.3)
                    .with_tie_breaker(!pushed)
            }
            Priority::CostPlusEstimate(estimate) => {
                Rank(rank.0 + (estimate.from(state.cell) << shift), rank.1, rank.2, rank.3)
                    .with_tie_breaker(!pushed)
            }
            Priority::Estimate(estimate) => {
                Rank(estimate.precise(state.cell), 0, 0, 0).with_tie_breaker(!pushed)
            }
            _ => rank.with_tie_breaker(pushed),
        };
        Some((first_key(rank, state), key))
    };
    let estimator = match priority {
        Priority::CostPlusEstimate(estimate) | Priority::Estimate(estimate) => Some(estimate),
        _ => None,
    };
    // Long moves and jumps reach a state from so many cells that it is faster to queue only improvements.
    let has_many_moves = graph.has(Effects::LONG_MOVES) || graph.rules().has(Rule::Moves);
    let mut best_queued: Option<StateTable<u64>> = has_many_moves.then(|| StateTable::new(graph.slots()));
    for start in graph.start_moves() {
        let rank = order.rank(&start.adds);
        let Some(key) = key(rank, start.to) else { continue };
        let tag = listener.queued_move(None, &start, graph.layer(order.first_of(rank)));
        estimator.inspect(|estimate| listener.estimated(tag, estimate));
        heap.push(key, QueueEntry { state: start.to, link: Link::START, so_far: rank.0, tag });
    }
    while let Some(((_, Rank(_, second, third, peak)), QueueEntry { state, link, so_far, tag })) = heap.pop()
    {
        if !visited.insert(state, link)? {
            listener.skipped(tag, Why::Superseded);
            continue;
        }
        let so_far = Rank(so_far, second, third, peak);
        budget.spend(1)?;
        listener.expanded(tag, state.cell);
        scratch.field.update(state.cell, order.first_of(so_far));
        if graph.is_finished(state) {
            if listener.keeps_steps() {
                heap.drain().for_each(|entry| listener.still_queued(entry.tag));
            }
            return Ok(Some(visited.trace_back(state)));
        }
        graph.each_move(
            state,
            &mut buffer,
            #[inline(always)]
            |next| {
                if visited.contains(next.to) {
                    listener.dropped_move(tag, next, Why::Marked);
                    return Ok(());
                }
                let rank = so_far.plus(order.rank(&next.adds)).ok_or(OverBudget)?;
                if let Some(best_queued) = &mut best_queued {
                    // The value is stored complemented, so that zero means not queued yet.
                    let best = best_queued.get_mut(graph.memory_key(next.to), graph.slot(next.to))?;
                    if !rank.0 < *best {
                        listener.dropped_move(tag, next, Why::Worse);
                        return Ok(());
                    }
                    *best = !rank.0;
                }
                let Some(key) = key(rank, next.to) else { return Ok(()) };
                let tag = listener.queued_move(Some(tag), next, graph.layer(order.first_of(rank)));
                estimator.inspect(|estimate| listener.estimated(tag, estimate));
                heap.push(
                    key,
                    QueueEntry { state: next.to, link: visited.link(state, next)?, so_far: rank.0, tag },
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
