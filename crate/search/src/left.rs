//! The exact value still to come from every state that can be reached, by the first measure alone.
//!
//! It lists the whole graph, so it is for the small mazes in which routes and searches are examined.

use crate::SearchError;
use crate::limits::MAX_LISTED_STATES;
use crate::rules::{Graph, Move};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

/// A state's place, its memory, and what it has used of each limit on another measure.
type Key = (usize, u64, [u32; 3]);

pub struct CostLeft<'a> {
    graph: &'a Graph<'a>,
    places: HashMap<Key, usize>,
    /// `u64::MAX` where no route goes on.
    left: Vec<u64>,
    best: Option<u64>,
}

impl<'a> CostLeft<'a> {
    pub fn new(graph: &'a Graph<'a>) -> Result<Self, SearchError> {
        let mut table = Self { graph, places: HashMap::new(), left: Vec::new(), best: None };
        let first = graph.order.first();
        // By state: one way to it, and the moves into it with what each adds.
        let (mut arrivals, mut into, mut moves) = (Vec::new(), Vec::<Vec<_>>::new(), Vec::new());
        for opening in graph.openings() {
            table.list(opening, &mut arrivals);
        }
        let mut from = 0;
        while let Some(&arrival) = arrivals.get(from) {
            if arrivals.len() > MAX_LISTED_STATES {
                return Err(SearchError::Budget);
            }
            graph.legal_moves(arrival.to, &mut moves);
            for next in moves.iter().filter(|_| !graph.is_finished(arrival.to)) {
                let whole = arrival.then(next);
                if graph.within_limits(table.key(&whole).2) {
                    let to = table.list(whole, &mut arrivals);
                    into.resize_with(arrivals.len(), Vec::new);
                    into[to].push((from, next.adds.get(first)));
                }
            }
            from += 1;
        }
        into.resize_with(arrivals.len(), Vec::new);
        table.left = vec![u64::MAX; arrivals.len()];
        let finished = (0..arrivals.len()).filter(|&place| graph.is_finished(arrivals[place].to));
        let mut heap: BinaryHeap<_> = finished.map(|place| Reverse((0, place))).collect();
        while let Some(Reverse((left, place))) = heap.pop() {
            if left < table.left[place] {
                table.left[place] = left;
                heap.extend(
                    into[place].iter().map(|&(from, adds)| Reverse((table.joined(adds, left), from))),
                );
            }
        }
        table.best = graph.openings().iter().filter_map(|opening| table.best_through(opening)).min();
        Ok(table)
    }

    pub fn key(&self, whole: &Move) -> Key {
        let graph = self.graph;
        let used = |index: usize| {
            let is_limited = graph.limits[index].is_some() && index != graph.order.first() as usize;
            whole.adds.counts[index] * u32::from(is_limited)
        };
        (graph.slot(whole.to), whole.to.memory, [0, 1, 2].map(used))
    }

    fn list(&mut self, whole: Move, arrivals: &mut Vec<Move>) -> usize {
        let key = self.key(&whole);
        *self.places.entry(key).or_insert_with(|| {
            arrivals.push(whole);
            arrivals.len() - 1
        })
    }

    fn joined(&self, one: u64, other: u64) -> u64 {
        if self.graph.order.first().is_peak() { one.max(other) } else { one.saturating_add(other) }
    }

    pub fn states(&self) -> usize {
        self.left.len()
    }

    /// The value of the best route that begins so, if any keeps the limits.
    pub fn best_through(&self, whole: &Move) -> Option<u64> {
        let left = Some(self.left[*self.places.get(&self.key(whole))?]).filter(|&left| left != u64::MAX)?;
        let total = self.joined(whole.adds.get(self.graph.order.first()), left);
        self.graph.first_limit().is_none_or(|most| total <= most.into()).then_some(total)
    }

    pub fn is_on_a_best_route(&self, whole: &Move) -> bool {
        self.best.is_some() && self.best_through(whole) == self.best
    }
}
