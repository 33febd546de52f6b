//! The heap loop that Dijkstra's algorithm, A* and greedy search share. O(states · log states).
//!
//! A path's cost is a [`Rank`], which packs all the minimized measures (such as turns and then steps) into
//! one value that can be compared. A state's cost is final when the state is first popped. Costs are stored
//! in the heap entries and not in a table, so the search needs one byte for each state and can handle the
//! largest maze.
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
    /// The estimate is the cost of collecting the door keys that are still needed.
    CostPlusTour(Tour),
}

struct QueueEntry<Tag> {
    state: State,
    /// How the state was reached, for tracing the path back.
    link: Link,
    /// The `high` part of the path's rank. The heap key has the other parts, but an estimate changes this
    /// one.
    rank_high: u64,
    /// The listener's id for this path.
    tag: Tag,
}

pub(super) fn run<L: Listener>(search: Search<L>, priority: &Priority) -> SearchResult {
    run_sorted_by(search, priority, |_, _| ())
}

/// Sorts the heap by the result of `sort_first`, and then by the priority. A [`Rank`] holds only integers, so
/// a priority with a fraction must come from `sort_first`.
pub(super) fn run_sorted_by<L: Listener, First: Ord>(
    search: Search<L>,
    priority: &Priority,
    sort_first: impl Fn(Rank, State) -> First,
) -> SearchResult {
    let Search { graph, listener, mut budget, scratch, .. } = search;
    let (order, shift) = (&graph.order, graph.order.first_shift());
    let (mut visited, mut heap, mut buffer) = (Visited::new(graph), Heap::new(), Vec::new());
    let mut pushed = 0u32;
    // On a tie Dijkstra pops the oldest entry. The others pop the newest, which is nearest the goal. The
    // result is `None` if the tour shows that the state cannot reach a goal.
    let mut heap_key = |rank: Rank, state: State| {
        pushed += 1;
        let (oldest_first, newest_first) = (pushed, u32::MAX - pushed);
        let key = match priority {
            Priority::CostPlusTour(estimate) => {
                Rank { high: rank.high.saturating_add(estimate.remaining_from(state)?), ..rank }
                    .with_tie_breaker(newest_first)
            }
            Priority::CostPlusEstimate(estimate) => {
                Rank { high: rank.high + (estimate.remaining_from(state.cell) << shift), ..rank }
                    .with_tie_breaker(newest_first)
            }
            Priority::Estimate(estimate) => {
                Rank { high: estimate.precise(state.cell), middle: 0, low: 0, peak_and_tie: 0 }
                    .with_tie_breaker(newest_first)
            }
            Priority::Cost => rank.with_tie_breaker(oldest_first),
        };
        Some((sort_first(rank, state), key))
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
        let Some(key) = heap_key(rank, start.to) else { continue };
        let tag = listener.queued_move(None, &start, graph.layer(order.first_of(rank)));
        estimator.inspect(|estimate| listener.estimated(tag, estimate));
        heap.push(key, QueueEntry { state: start.to, link: Link::START, rank_high: rank.high, tag });
    }
    while let Some(((_, key), QueueEntry { state, link, rank_high, tag })) = heap.pop() {
        if !visited.insert(state, link)? {
            listener.skipped(tag, Why::Marked);
            continue;
        }
        let so_far = Rank { high: rank_high, ..key };
        budget.spend(1)?;
        listener.expanded(tag, state.cell);
        scratch.distance_map.update(state.cell, order.first_of(so_far));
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
                    // The table starts with zeros, so it holds `u64::MAX - high`, and larger is better.
                    let best = best_queued.get_mut(graph.memory_key(next.to), graph.slot(next.to))?;
                    let inverted = u64::MAX - rank.high;
                    if inverted < *best {
                        listener.dropped_move(tag, next, Why::Worse);
                        return Ok(());
                    }
                    *best = inverted;
                }
                let Some(key) = heap_key(rank, next.to) else { return Ok(()) };
                let tag = listener.queued_move(Some(tag), next, graph.layer(order.first_of(rank)));
                estimator.inspect(|estimate| listener.estimated(tag, estimate));
                heap.push(
                    key,
                    QueueEntry {
                        state: next.to,
                        link: visited.link(state, next)?,
                        rank_high: rank.high,
                        tag,
                    },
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
