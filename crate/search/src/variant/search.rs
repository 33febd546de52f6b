//! The one search loop that runs every [`SearchVariant`]. It is the usual loop of pop, expand and push, in
//! which the variant chooses the container and when a state is marked as visited.

use super::{Container, SearchVariant, Tie, Timing, VisitedKey};
use crate::budget::{Budget, OverBudget};
use crate::heap::Heap;
use crate::limits::MAX_LABELS;
use crate::listener::{Listener, Why};
use crate::rules::{Graph, Leg, MAX_COST, Move, Path, State};
use crate::{Search, SearchResult};
use mazelab_grid::Cell;
use std::collections::VecDeque;

/// One path. `tag` is the listener's id for it.
#[derive(Clone, Copy)]
pub(super) struct Node<Tag> {
    /// The whole path from the start, as one move.
    pub total: Move,
    /// The number of cells since the last turn.
    run: u32,
    parent: Option<u32>,
    tag: Tag,
}

/// What the visited set is indexed by besides the cell: a state's memory, and its other parts packed
/// together.
type Key = (u64, u64);

/// An entry of the visited set. The entries of one cell form a linked list.
#[derive(Clone, Copy, Default)]
struct Mark {
    key: Key,
    best_cost: u64,
    previous: usize,
}

pub(super) struct VariantSearch<'a, L: Listener> {
    variant: SearchVariant,
    graph: &'a Graph<'a>,
    listener: &'a mut L,
    /// The minimum and maximum length of a straight run, if the variant makes runs cell by cell.
    pub runs: Option<(u32, u32)>,
    pub max_nodes: usize,
    pub nodes: Vec<Node<L::Tag>>,
    /// The nodes that were expanded, or that ended the search.
    pub expanded: Vec<u32>,
    deque: VecDeque<u32>,
    /// Sorted by cost, then by the tie-breaker, and then by age.
    heap: Heap<(u64, u64, u32), u32>,
    /// For each cell, the index of its last mark. Index 0 means none.
    last_marks: Vec<u32>,
    marks: Vec<Mark>,
}

impl SearchVariant {
    /// Runs the variant as an algorithm, which tries its moves in the graph's own order.
    pub(crate) fn run<L: Listener>(self, Search { graph, listener, budget, .. }: Search<L>) -> SearchResult {
        let mut search = VariantSearch::new(self, graph, listener);
        let best = search.run(budget, |state, moves| graph.useful_moves(state, moves))?;
        Ok(best.map(|id| search.trace_back(id)))
    }
}

impl<'a, L: Listener> VariantSearch<'a, L> {
    pub fn new(variant: SearchVariant, graph: &'a Graph<'a>, listener: &'a mut L) -> Self {
        Self {
            variant,
            graph,
            listener,
            runs: None,
            max_nodes: MAX_LABELS,
            nodes: Vec::with_capacity(64),
            expanded: Vec::with_capacity(64),
            deque: VecDeque::new(),
            heap: Heap::new(),
            last_marks: vec![0; graph.maze.padded_len()],
            marks: vec![Mark::default()],
        }
    }

    /// Returns the best node that it finds at a goal. `list_moves` lists the moves to try from a state.
    pub fn run(
        &mut self,
        mut budget: Budget,
        mut list_moves: impl FnMut(State, &mut Vec<Move>),
    ) -> Result<Option<u32>, OverBudget> {
        let (timing, graph) = (self.variant.timing, self.graph);
        let marks_on_pop = matches!(timing, Timing::OnPop | Timing::EndsOnPush);
        for total in graph.start_moves() {
            let node = Node { total, run: 0, parent: None, tag: L::Tag::default() };
            if self.variant.marks_start && !marks_on_pop {
                self.mark(&node).ok();
            }
            self.push(node, &total, false)?;
        }
        let (mut moves, mut goals) = (Vec::new(), Vec::new());
        while let Some(id) = self.pop() {
            let node = self.nodes[id as usize];
            if marks_on_pop && let Err(why) = self.mark(&node) {
                self.listener.skipped(node.tag, why);
                continue;
            }
            budget.spend(1)?;
            self.listener.expanded(node.tag, node.total.to.cell);
            self.expanded.push(id);
            if self.is_finished(&node) {
                goals.push(id);
                match timing {
                    Timing::RelaxesPastGoal { .. } => {}
                    Timing::RelaxesToEnd => continue,
                    _ => break,
                }
            }
            list_moves(node.total.to, &mut moves);
            for next in &moves {
                let Some(child) = self.successor(id, next) else {
                    self.listener.dropped_move(node.tag, next, Why::OverLimit);
                    continue;
                };
                if !marks_on_pop && let Err(why) = self.mark(&child) {
                    self.listener.dropped_move(node.tag, next, why);
                    continue;
                }
                let child_id = self.push(child, next, self.cost(&child) == self.cost(&node))?;
                if timing == Timing::EndsOnPush && self.is_finished(&child) {
                    self.expanded.push(child_id);
                    return Ok(Some(child_id));
                }
                self.scan_line(child_id)?;
            }
        }
        while self.listener.keeps_steps()
            && let Some(id) = self.pop()
        {
            self.listener.still_queued(self.nodes[id as usize].tag);
        }
        Ok(goals.into_iter().min_by_key(|&id| graph.order.rank(&self.nodes[id as usize].total.adds)))
    }

    fn cost(&self, node: &Node<L::Tag>) -> u64 {
        node.total.adds.get(self.graph.order.first())
    }

    fn key(&self, &Node { total: Move { to, adds, .. }, run, .. }: &Node<L::Tag>) -> Key {
        let (graph, memory) = (self.graph, self.graph.memory_key(to));
        let used = graph
            .used_of_limits(adds.counts)
            .into_iter()
            .fold(0, |used, count| used << 12 | u64::from(count));
        let heading = to.heading.map_or(0, |heading| u64::from(heading) + 1);
        match self.variant.visited_key {
            VisitedKey::Cell => (0, 0),
            VisitedKey::Heading => (0, heading),
            VisitedKey::AnyResource => (0, u64::from(memory | used != 0)),
            VisitedKey::Count => (0, memory.count_ones().into()),
            VisitedKey::State if self.runs.is_some() => (memory, used << 24 | u64::from(run) << 8 | heading),
            VisitedKey::State => (memory, used << 24 | if graph.headings > 1 { heading } else { 0 }),
        }
    }

    /// Marks a node as visited. Fails if it already was, unless the variant relaxes and the cost improves.
    fn mark(&mut self, node: &Node<L::Tag>) -> Result<(), Why> {
        let (key, cost) = (self.key(node), self.cost(node));
        let last = &mut self.last_marks[node.total.to.cell.index()];
        let mut index = *last as usize;
        while index != 0 && self.marks[index].key != key {
            index = self.marks[index].previous;
        }
        match self.variant.timing {
            _ if index == 0 => {
                self.marks.push(Mark { key, best_cost: cost, previous: *last as usize });
                *last = self.marks.len() as u32 - 1;
            }
            Timing::OnPush | Timing::OnPop | Timing::EndsOnPush => return Err(Why::Marked),
            _ if cost < self.marks[index].best_cost => self.marks[index].best_cost = cost,
            _ if cost > self.marks[index].best_cost => return Err(Why::Worse),
            Timing::RelaxesPastGoal { keeps_ties: true } => {}
            _ => return Err(Why::Tied),
        }
        Ok(())
    }

    /// Queues a node and returns its id. `node` still has its parent's tag, `taken` is the move from the
    /// parent, and `is_free` says that this move costs nothing.
    fn push(&mut self, node: Node<L::Tag>, taken: &Move, is_free: bool) -> Result<u32, OverBudget> {
        if self.nodes.len() >= self.max_nodes || node.total.adds.cost > MAX_COST {
            return Err(OverBudget);
        }
        let (id, cost) = (self.nodes.len() as u32, self.cost(&node));
        match self.variant.container {
            Container::Deque if is_free => self.deque.push_front(id),
            Container::Queue | Container::Stack | Container::Deque => self.deque.push_back(id),
            Container::Heap(tie) => {
                let tie = match tie {
                    Tie::Oldest => 0,
                    Tie::Newest => !u64::from(id),
                    Tie::Position => node.total.to.cell.0.into(),
                    Tie::Arbitrary => {
                        // A hash of the id, which differs for each move order.
                        u64::from(id + 977 * self.variant.move_order).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 7
                    }
                };
                self.heap.push((cost, tie, id), id);
            }
        }
        let tag = self.listener.queued_move(node.parent.map(|_| node.tag), taken, self.graph.layer(cost));
        self.nodes.push(Node { tag, ..node });
        Ok(id)
    }

    fn pop(&mut self) -> Option<u32> {
        match self.variant.container {
            Container::Queue | Container::Deque => self.deque.pop_front(),
            Container::Stack => self.deque.pop_back(),
            Container::Heap(_) => self.heap.pop().map(|(_, id)| id),
        }
    }

    /// The node after a move, or `None` if the run lengths or the limits forbid the move.
    fn successor(&self, parent: u32, next: &Move) -> Option<Node<L::Tag>> {
        let from = &self.nodes[parent as usize];
        let turn = from.total.to.heading.zip(next.to.heading).filter(|(old, new)| old != new);
        let run = if turn.is_some() { 1 } else { from.run + 1 };
        let reverses = |(old, new)| self.graph.step_type(old).reverses(self.graph.step_type(new));
        let is_allowed = self.runs.is_none_or(|(min, max)| {
            run <= max && turn.is_none_or(|turn| from.run >= min && !reverses(turn))
        });
        let total = from.total.then(next);
        let is_kept = is_allowed && (!self.variant.prunes || self.graph.within_limits(total.adds.counts));
        is_kept.then_some(Node { total, run, parent: Some(parent), tag: from.tag })
    }

    fn is_finished(&self, node: &Node<L::Tag>) -> bool {
        self.graph.is_finished(node.total.to)
            && self.runs.is_none_or(|(min, _)| node.run == 0 || node.run >= min)
    }

    /// With `by_lines`, pushes the cells straight ahead of a node, up to the first that is visited or
    /// blocked.
    fn scan_line(&mut self, mut id: u32) -> Result<(), OverBudget> {
        while self.variant.by_lines
            && let from @ State { heading: Some(step_type), .. } = self.nodes[id as usize].total.to
            && let Ok(next) = self.graph.step(from, step_type, &mut Cell(0))
            && let Some(child) = self.successor(id, &next)
            && self.mark(&child).is_ok()
        {
            id = self.push(child, &next, true)?;
        }
        Ok(())
    }

    fn trace_back(&self, id: u32) -> Path {
        let (mut node, mut legs) = (&self.nodes[id as usize], Vec::new());
        while let Some(parent) = node.parent.map(|id| &self.nodes[id as usize]) {
            legs.push(Leg { steps: node.total.steps() - parent.total.steps(), ..Leg::of(&node.total) });
            node = parent;
        }
        Path::from_reversed_legs(node.total.to.cell, legs)
    }
}
