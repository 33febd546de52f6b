//! Stores the labels of the searches that may reach a state more than once. A *label* is one path to a state:
//! its cost and its parent. This file also reports each label's events to the listener, so that those
//! searches stay short.

use super::Search;
use super::budget::OverBudget;
use super::listener::{Listener, Why};
use super::state_table::StateTable;
use crate::limits::MAX_LABELS;
use crate::rules::{Graph, Leg, MAX_COST, Move, Path, PathCost, Rank, State};

pub type LabelId = u32;

#[derive(Clone, Copy)]
pub struct Label<Tag> {
    pub state: State,
    pub path_cost: PathCost,
    /// A start is its own parent.
    pub parent: LabelId,
    /// The listener's id for this label. Until the label is kept, this is the id of its parent.
    pub tag: Tag,
}

/// Whether a search keeps one best label for each cell or for each state.
#[derive(Clone, Copy, PartialEq)]
pub enum LabelScope {
    /// Ignores the rest of the state, such as the heading.
    Cell,
    State,
}

pub struct Labels<'a, L: Listener> {
    pub search: Search<'a, L>,
    all: Vec<Label<L::Tag>>,
    /// For each cell or state, the id of the label that was kept there last, plus one. Zero means none.
    current: StateTable<u32>,
    scope: LabelScope,
    buffer: Vec<Move>,
}

impl<'a, L: Listener> Labels<'a, L> {
    /// Also queues the starts, which get the ids in the returned range.
    pub fn new(
        search: Search<'a, L>,
        scope: LabelScope,
    ) -> Result<(Self, std::ops::Range<LabelId>), OverBudget> {
        let graph = search.graph;
        let mut labels = Self {
            search,
            all: Vec::new(),
            current: StateTable::new(graph.slots()),
            scope,
            buffer: Vec::new(),
        };
        for (parent, start) in (0..).zip(graph.start_moves()) {
            let tag = labels.search.listener.queued_move(
                None,
                &start,
                graph.layer(start.adds.get(graph.order.first())),
            );
            labels.all.push(Label { state: start.to, path_cost: start.adds, parent, tag });
            labels.set_current(parent)?;
        }
        let starts = 0..labels.all.len() as LabelId;
        Ok((labels, starts))
    }

    pub fn graph(&self) -> &'a Graph<'a> {
        self.search.graph
    }

    pub fn get(&self, id: LabelId) -> &Label<L::Tag> {
        &self.all[id as usize]
    }

    /// A label's value of the measure that is minimized first.
    pub fn value(&self, label: &Label<L::Tag>) -> u64 {
        label.path_cost.get(self.graph().order.first())
    }

    /// A label's values of all the minimized measures, in a form that can be compared.
    pub fn rank(&self, label: &Label<L::Tag>) -> Rank {
        self.graph().order.rank(&label.path_cost)
    }

    fn index_of(&self, state: State) -> (u64, usize) {
        match self.scope {
            LabelScope::Cell => (0, state.cell.index()),
            LabelScope::State => (self.graph().memory_key(state), self.graph().slot(state)),
        }
    }

    pub fn current(&self, state: State) -> Option<LabelId> {
        let (key, slot) = self.index_of(state);
        self.current.get(key, slot).checked_sub(1)
    }

    fn set_current(&mut self, id: LabelId) -> Result<(), OverBudget> {
        let (key, slot) = self.index_of(self.get(id).state);
        *self.current.get_mut(key, slot)? = id + 1;
        Ok(())
    }

    /// Expands a label, and replaces the contents of `successors` by the labels that its moves lead to.
    pub fn expand(&mut self, id: LabelId, successors: &mut Vec<Label<L::Tag>>) -> Result<(), OverBudget> {
        let Label { state, path_cost, tag, .. } = *self.get(id);
        self.search.budget.spend(1)?;
        self.search.listener.expanded(tag, state.cell);
        successors.clear();
        self.search.graph.useful_moves(state, &mut self.buffer);
        for next in &self.buffer {
            successors.push(Label { state: next.to, path_cost: path_cost.plus(&next.adds), parent: id, tag });
        }
        Ok(())
    }

    /// Stores a label, and makes it the current one of its cell or state.
    pub fn keep(&mut self, mut successor: Label<L::Tag>) -> Result<LabelId, OverBudget> {
        if self.all.len() >= MAX_LABELS || successor.path_cost.cost > MAX_COST {
            return Err(OverBudget);
        }
        let (id, layer) = (self.all.len() as LabelId, self.graph().layer(self.value(&successor)));
        successor.tag =
            self.search.listener.queued_move(Some(successor.tag), &self.move_to(&successor), layer);
        self.all.push(successor);
        self.set_current(id)?;
        Ok(id)
    }

    /// The move from a label's parent to the label.
    #[inline(always)]
    fn move_to(&self, successor: &Label<L::Tag>) -> Move {
        Move {
            to: successor.state,
            adds: successor.path_cost.since(&self.get(successor.parent).path_cost),
            is_simple: false,
        }
    }

    /// Keeps a label if its `score` is strictly less than that of the current label, and drops it otherwise.
    pub fn keep_if_better<K: Ord>(
        &mut self,
        successor: Label<L::Tag>,
        score: fn(&Self, &Label<L::Tag>) -> K,
    ) -> Result<Option<LabelId>, OverBudget> {
        match self
            .current(successor.state)
            .map(|current| score(self, &successor).cmp(&score(self, self.get(current))))
        {
            Some(std::cmp::Ordering::Greater) => self.drop(&successor, Why::Worse),
            Some(std::cmp::Ordering::Equal) => self.drop(&successor, Why::Tied),
            _ => return self.keep(successor).map(Some),
        }
        Ok(None)
    }

    /// Reports that a new label is not kept.
    pub fn drop(&mut self, successor: &Label<L::Tag>, why: Why) {
        self.search.listener.dropped_move(successor.tag, &self.move_to(successor), why);
    }

    /// Reports that a popped label is not expanded.
    pub fn skip(&mut self, id: LabelId, why: Why) {
        self.search.listener.skipped(self.get(id).tag, why);
    }

    /// Records that a better label takes the position of a queued one.
    pub fn replace(&mut self, queued: LabelId, better: LabelId) {
        self.search.listener.replaced(self.get(queued).tag, self.get(better).tag);
    }

    pub fn report_still_queued(&mut self, queued: impl IntoIterator<Item = LabelId>) {
        if self.search.listener.keeps_steps() {
            queued.into_iter().for_each(|id| self.search.listener.still_queued(self.all[id as usize].tag));
        }
    }

    pub fn is_goal(&self, id: LabelId) -> bool {
        self.graph().is_finished(self.get(id).state)
    }

    /// The path to the best label at any goal, for searches that run until nothing changes.
    pub fn best_at_goal(&self) -> Option<Path> {
        let at_goals = (0..self.all.len() as LabelId).filter(|&id| self.is_goal(id));
        at_goals.min_by_key(|&id| self.rank(self.get(id))).map(|id| self.trace_back(id))
    }

    pub fn trace_back(&self, mut id: LabelId) -> Path {
        let mut legs = Vec::new();
        while self.get(id).parent != id {
            legs.push(Leg::of(&self.move_to(self.get(id))));
            id = self.get(id).parent;
        }
        Path::from_reversed_legs(self.get(id).state.cell, legs)
    }
}
