//! The loop that Dijkstra's algorithm, A* and greedy search share. O(states · log states).
//!
//! A path's cost is a [`Rank`], which packs all the minimized measures (such as turns and then steps) into
//! one value that can be compared. A state's cost is final when the state is first popped. Costs are stored
//! in the queue's entries and not in a table, so the search needs one byte for each state and can handle the
//! largest maze.
//!
//! It is separate from [`crate::distance_queue`] because it orders by several measures and accepts priorities
//! that decrease.

use crate::bounds::Tour;
use crate::budget::OverBudget;
use crate::estimate::Estimator;
use crate::limits::MAX_LABELS;
use crate::listener::{Listener, Why};
use crate::open_list::{OpenList, TieOrder};
use crate::rules::{Effects, Graph, Move, Order, Rank, Rule, STRAIGHT, State};
use crate::state_table::StateTable;
use crate::visited::{Link, Visited};
use crate::{Search, SearchResult};

/// What the queue is ordered by.
pub(super) enum Priority<'a> {
    Cost,
    CostPlusEstimate(Estimator<'a>),
    Estimate(Estimator<'a>),
    /// The estimate is the cost of collecting the door keys that are still needed.
    CostPlusTour(Tour),
}

impl Priority<'_> {
    /// The most important part of a path's priority. `None` if the tour shows that it cannot reach a goal.
    #[inline(always)]
    fn key(&self, order: &Order, rank: Rank, state: State) -> Option<u64> {
        Some(match self {
            Self::Cost => order.leading_part(rank),
            Self::CostPlusEstimate(estimate) if estimate.has_fractions() => {
                order.first_of(rank) + estimate.precise(state.cell) / STRAIGHT
            }
            Self::CostPlusEstimate(estimate) => {
                rank.high.saturating_add(estimate.remaining_from(state.cell) << order.first_shift())
            }
            Self::Estimate(estimate) => estimate.precise(state.cell),
            Self::CostPlusTour(tour) => rank.high.saturating_add(tour.remaining_from(state)?),
        })
    }

    /// The rest of the priority: the estimate's fraction, the later measures, and then the entry's age.
    fn tie_breaker<Tag>(&self, order: &Order, &Entry { rank, state, .. }: &Entry<Tag>) -> Rank {
        match self {
            Self::CostPlusEstimate(estimate) if estimate.has_fractions() => {
                let second_measure = rank.high & ((1 << order.first_shift()) - 1);
                Rank { high: (estimate.precise(state.cell) % STRAIGHT) << 32 | second_measure, ..rank }
            }
            _ => Rank { high: 0, ..rank },
        }
    }

    /// On a tie Dijkstra pops the oldest entry. The others pop the latest, which is nearest the goal.
    fn tie_order(&self, order: &Order) -> TieOrder {
        match (self, order.parts_compared()) {
            (Self::CostPlusEstimate(estimate), _) if estimate.has_fractions() => TieOrder::ByRank,
            (Self::Cost, 1) => TieOrder::Oldest,
            (_, 1) => TieOrder::Latest,
            (_, 2) => TieOrder::ByMiddle,
            _ => TieOrder::ByRank,
        }
    }
}

#[derive(Clone, Copy)]
struct Entry<Tag> {
    state: State,
    rank: Rank,
    /// How the state was reached, for tracing the path back.
    link: Link,
    /// The listener's id for this path.
    tag: Tag,
}

/// The entries stay in place while the open list moves their ids.
struct Queue<'a, L: Listener> {
    graph: &'a Graph<'a>,
    priority: &'a Priority<'a>,
    open_list: &'a mut OpenList,
    entries: Vec<Entry<L::Tag>>,
    free_ids: Vec<u32>,
    pushed: u32,
}

impl<L: Listener> Queue<'_, L> {
    /// `from` is the tag of the path that `taken` extends.
    #[inline(always)]
    fn push(&mut self, listener: &mut L, from: Option<L::Tag>, taken: &Move, rank: Rank, link: Link) {
        let (order, priority, state) = (&self.graph.order, self.priority, taken.to);
        let Some(key) = priority.key(order, rank, state) else { return };
        let layer = if L::RECORDS { self.graph.layer(order.first_of(rank)) } else { 0 };
        let tag = listener.queued_move(from, taken, layer);
        if let Priority::CostPlusEstimate(estimate) | Priority::Estimate(estimate) = priority {
            listener.estimated(tag, estimate);
        }
        self.pushed += 1;
        let rank = rank.with_tie_breaker(if matches!(priority, Priority::Cost) {
            self.pushed
        } else {
            !self.pushed
        });
        let id = self.free_ids.pop().unwrap_or(self.entries.len() as u32);
        match self.entries.get_mut(id as usize) {
            Some(entry) => *entry = Entry { state, rank, link, tag },
            None => self.entries.push(Entry { state, rank, link, tag }),
        }
        let entries = &self.entries;
        self.open_list.push(key, id, &move |id| priority.tie_breaker(order, &entries[id as usize]));
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<&Entry<L::Tag>> {
        let (order, priority, entries) = (&self.graph.order, self.priority, &self.entries);
        let id = self.open_list.pop(&move |id| priority.tie_breaker(order, &entries[id as usize]))?;
        self.free_ids.push(id);
        self.entries.get(id as usize)
    }
}

pub(super) fn run<L: Listener>(search: Search<L>, priority: &Priority) -> SearchResult {
    run_inline(search, priority)
}

/// A caller with a constant priority gets no code for the others.
#[inline(always)]
pub(super) fn run_inline<L: Listener>(search: Search<L>, priority: &Priority) -> SearchResult {
    let Search { graph, listener, mut budget, scratch, .. } = search;
    let (order, open_list) = (&graph.order, &mut scratch.open_list);
    open_list.reset(priority.tie_order(order));
    let mut queue =
        Queue { graph, priority, open_list, entries: Vec::new(), free_ids: Vec::new(), pushed: 0 };
    let (mut visited, mut buffer) = (Visited::new(graph), Vec::new());
    // Long moves and jumps reach a state from so many cells that it is faster to queue only improvements.
    let has_many_moves = graph.has(Effects::LONG_MOVES) || graph.rules().has(Rule::Moves);
    let mut best_queued: Option<StateTable<u64>> = has_many_moves.then(|| StateTable::new(graph.slots()));
    for start in graph.start_moves() {
        queue.push(listener, None, &start, order.rank(&start.adds), Link::START);
    }
    while let Some(&Entry { state, rank: so_far, link, tag }) = queue.pop() {
        if !visited.insert(state, link)? {
            listener.skipped(tag, Why::Marked);
            continue;
        }
        budget.spend(1)?;
        listener.expanded(tag, state.cell);
        scratch.expanded_cells.add(state.cell, order.first_of(so_far));
        if graph.is_finished(state) {
            while listener.keeps_steps()
                && let Some(entry) = queue.pop()
            {
                listener.still_queued(entry.tag);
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
                queue.push(listener, Some(tag), next, rank, visited.link(state, next)?);
                Ok(())
            },
        )?;
        if queue.entries.len() > MAX_LABELS {
            return Err(OverBudget);
        }
    }
    Ok(None)
}
