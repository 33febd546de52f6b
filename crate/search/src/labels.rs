//! Partial routes as a tree of labels, for the searches that may reach a state more than once.

use super::listener::{Listener, Why};
use super::meter::OverBudget;
use super::table::Table;
use super::{Recorder, Search};
use crate::limits::MAX_LABELS;
use crate::rules::{Graph, Leg, MAX_COST, Move, Path, PathCost, Rank, State};

pub type LabelId = u32;

#[derive(Clone, Copy)]
pub struct Label {
    pub state: State,
    pub tally: PathCost,
    /// A start is its own parent.
    pub parent: LabelId,
    pub tag: u32,
}

/// What a search keeps one best label for.
#[derive(Clone, Copy, PartialEq)]
pub enum Per {
    /// Whatever else the state holds.
    Cell,
    State,
}

pub struct Labels<'a, 'r> {
    pub search: Search<'a, Recorder<'r>>,
    all: Vec<Label>,
    /// One more than the id of the label held.
    held: Table<u32>,
    per: Per,
    spare: Vec<Move>,
}

impl<'a, 'r> Labels<'a, 'r> {
    /// Also queues the starts, which get the ids in the returned range.
    pub fn new(
        search: Search<'a, Recorder<'r>>,
        per: Per,
    ) -> Result<(Self, std::ops::Range<LabelId>), OverBudget> {
        let graph = search.graph;
        let mut labels =
            Self { search, all: Vec::new(), held: Table::new(graph.slots()), per, spare: Vec::new() };
        for (parent, start) in (0..).zip(graph.openings()) {
            let tag = labels.search.listener.reached(
                None,
                &start,
                graph.layer(start.adds.get(graph.order.first())),
            );
            labels.all.push(Label { state: start.to, tally: start.adds, parent, tag });
            labels.hold(parent)?;
        }
        let starts = 0..labels.all.len() as LabelId;
        Ok((labels, starts))
    }

    pub fn graph(&self) -> &'a Graph<'a> {
        self.search.graph
    }

    pub fn get(&self, id: LabelId) -> &Label {
        &self.all[id as usize]
    }

    /// A label's value of the first measure.
    pub fn value(&self, label: &Label) -> u64 {
        label.tally.get(self.graph().order.first())
    }

    pub fn rank(&self, label: &Label) -> Rank {
        self.graph().order.rank(&label.tally)
    }

    fn place(&self, state: State) -> (u64, usize) {
        match self.per {
            Per::Cell => (0, state.cell.index()),
            Per::State => (self.graph().layer_key(state), self.graph().slot(state)),
        }
    }

    pub fn held(&self, state: State) -> Option<LabelId> {
        let (key, slot) = self.place(state);
        self.held.get(key, slot).checked_sub(1)
    }

    fn hold(&mut self, id: LabelId) -> Result<(), OverBudget> {
        let (key, slot) = self.place(self.get(id).state);
        *self.held.get_mut(key, slot)? = id + 1;
        Ok(())
    }

    /// Takes a label from the queue, and replaces `arrivals` by those that its moves lead to.
    pub fn expand(&mut self, id: LabelId, arrivals: &mut Vec<Label>) -> Result<(), OverBudget> {
        let Label { state, tally, tag, .. } = *self.get(id);
        self.search.meter.spend(1)?;
        self.search.listener.expanded(tag, state.cell);
        arrivals.clear();
        self.search.graph.each_move(
            state,
            &mut self.spare,
            #[inline(always)]
            |next| {
                arrivals.push(Label { state: next.to, tally: tally.plus(&next.adds), parent: id, tag });
                Ok(())
            },
        )
    }

    /// Makes an arrival the label held at its cell or state.
    pub fn keep(&mut self, mut arrival: Label) -> Result<LabelId, OverBudget> {
        if self.all.len() >= MAX_LABELS || arrival.tally.cost > MAX_COST {
            return Err(OverBudget);
        }
        let (id, layer) = (self.all.len() as LabelId, self.graph().layer(self.value(&arrival)));
        arrival.tag = self.search.listener.reached(Some(arrival.tag), &self.move_to(&arrival), layer);
        self.all.push(arrival);
        self.hold(id)?;
        Ok(id)
    }

    #[inline(always)]
    fn move_to(&self, arrival: &Label) -> Move {
        Move {
            to: arrival.state,
            adds: arrival.tally.since(&self.get(arrival.parent).tally),
            is_simple: false,
        }
    }

    /// Keeps an arrival if `key` puts it strictly before the label held, and drops it otherwise.
    pub fn keep_if_better<K: Ord>(
        &mut self,
        arrival: Label,
        key: fn(&Self, &Label) -> K,
    ) -> Result<Option<LabelId>, OverBudget> {
        match self.held(arrival.state).map(|held| key(self, &arrival).cmp(&key(self, self.get(held)))) {
            Some(std::cmp::Ordering::Greater) => self.drop(&arrival, Why::Worse),
            Some(std::cmp::Ordering::Equal) => self.drop(&arrival, Why::Tied),
            _ => return self.keep(arrival).map(Some),
        }
        Ok(None)
    }

    pub fn drop(&mut self, arrival: &Label, why: Why) {
        self.search.listener.refused(arrival.tag, &self.move_to(arrival), why);
    }

    pub fn skip(&mut self, id: LabelId, why: Why) {
        self.search.listener.skipped(self.get(id).tag, why);
    }

    /// A better label takes a waiting one's place in the queue.
    pub fn replace(&mut self, waiting: LabelId, better: LabelId) {
        self.search.listener.replaced(self.get(waiting).tag, self.get(better).tag);
    }

    pub fn abandon(&mut self, waiting: impl IntoIterator<Item = LabelId>) {
        if self.search.listener.keeps_steps() {
            waiting.into_iter().for_each(|id| self.search.listener.abandoned(self.all[id as usize].tag));
        }
    }

    pub fn is_goal(&self, id: LabelId) -> bool {
        self.graph().is_finished(self.get(id).state)
    }

    /// The route to the best label made at any goal, for searches that run until nothing changes.
    pub fn best_at_goal(&self) -> Option<Path> {
        let at_goals = (0..self.all.len() as LabelId).filter(|&id| self.is_goal(id));
        at_goals.min_by_key(|&id| self.rank(self.get(id))).map(|id| self.back_from(id))
    }

    pub fn back_from(&self, mut id: LabelId) -> Path {
        let mut legs = Vec::new();
        while self.get(id).parent != id {
            legs.push(Leg::of(&self.move_to(self.get(id))));
            id = self.get(id).parent;
        }
        Path::from_the_end(self.get(id).state.cell, legs)
    }
}
