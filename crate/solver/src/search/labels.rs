//! Partial routes as a tree of labels, for the searches that may reach a state more than once.

use super::listener::{Listener, Why};
use super::meter::OverBudget;
use super::space::{Space, State};
use super::table::Table;
use super::tally::{MAX_COST, Rank, Tally};
use super::{Search, Waypoints};
use crate::limits::MAX_LABELS;
use crate::maze::Direction;
use crate::trace::Recorder;

pub type LabelId = u32;

#[derive(Clone, Copy)]
pub struct Label {
    pub state: State,
    pub tally: Tally,
    /// A start is its own parent.
    pub parent: LabelId,
    pub tag: u32,
}

/// What a search keeps one best label for.
#[derive(Clone, Copy, PartialEq)]
pub enum Per {
    Cell,
    State,
}

pub struct Labels<'a, 'r> {
    pub search: Search<'a, Recorder<'r>>,
    all: Vec<Label>,
    /// One more than the id of the label held.
    held: Table<u32>,
    per: Per,
}

impl<'a, 'r> Labels<'a, 'r> {
    /// Also queues the starts, which get the ids in the returned range.
    pub fn new(
        search: Search<'a, Recorder<'r>>,
        per: Per,
    ) -> Result<(Self, std::ops::Range<LabelId>), OverBudget> {
        let space = search.space;
        let held = Table::new(space.maze.padded_len() * space.headings, space.lock_kinds);
        let mut labels = Self { search, all: Vec::new(), held, per };
        for (parent, &cell) in (0..).zip(&space.starts) {
            let tag = labels.search.listener.queued(None, cell, 0);
            labels.all.push(Label { state: space.start(cell), tally: Tally::default(), parent, tag });
            labels.hold(parent)?;
        }
        Ok((labels, 0..space.starts.len() as LabelId))
    }

    pub fn space(&self) -> &'a Space<'a> {
        self.search.space
    }

    pub fn get(&self, id: LabelId) -> &Label {
        &self.all[id as usize]
    }

    /// A label's value of the first measure.
    pub fn value(&self, label: &Label) -> u64 {
        label.tally.get(self.space().order.first())
    }

    pub fn rank(&self, label: &Label) -> Rank {
        self.space().order.rank(&label.tally)
    }

    fn slot(&self, state: State) -> usize {
        if self.per == Per::Cell { state.cell.index() } else { self.space().slot(state) }
    }

    pub fn held(&self, state: State) -> Option<LabelId> {
        self.held.get(state.keys, self.slot(state)).checked_sub(1)
    }

    fn hold(&mut self, id: LabelId) -> Result<(), OverBudget> {
        let state = self.get(id).state;
        *self.held.get_mut(state.keys, self.slot(state))? = id + 1;
        Ok(())
    }

    /// Takes a label from the queue, and gives the arrival that each of its moves leads to.
    pub fn expand(&mut self, id: LabelId) -> Result<impl Iterator<Item = Label> + use<'a>, OverBudget> {
        let (space, Label { state, tally, tag, .. }) = (self.space(), *self.get(id));
        self.search.meter.spend(1)?;
        self.search.listener.expanded(tag, state.cell);
        Ok(Direction::among(space.exits(state)).map(move |direction| Label {
            state: space.after(state, direction),
            tally: tally.plus(&space.price(state, direction)),
            parent: id,
            tag,
        }))
    }

    /// Makes an arrival the label held at its cell or state.
    pub fn keep(&mut self, mut arrival: Label) -> Result<LabelId, OverBudget> {
        if self.all.len() >= MAX_LABELS || arrival.tally.cost > MAX_COST {
            return Err(OverBudget);
        }
        let (id, layer) = (self.all.len() as LabelId, self.space().layer(self.value(&arrival)));
        arrival.tag = self.search.listener.queued(Some(arrival.tag), arrival.state.cell, layer);
        self.all.push(arrival);
        self.hold(id)?;
        Ok(id)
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
        self.search.listener.dropped(arrival.tag, arrival.state.cell, why);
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
        self.space().is_goal(self.get(id).state.cell)
    }

    /// The route to the best label made at any goal, for searches that run until nothing changes.
    pub fn best_at_goal(&self) -> Option<Waypoints> {
        let at_goals = (0..self.all.len() as LabelId).filter(|&id| self.is_goal(id));
        at_goals.min_by_key(|&id| self.rank(self.get(id))).map(|id| self.back_from(id))
    }

    pub fn back_from(&self, mut id: LabelId) -> Waypoints {
        let mut cells = vec![self.get(id).state.cell];
        while self.get(id).parent != id {
            id = self.get(id).parent;
            cells.push(self.get(id).state.cell);
        }
        cells
    }
}
