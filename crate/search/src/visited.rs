//! The visited set of a search. It also stores how each state was reached, in one byte for each state.

use super::budget::OverBudget;
use super::state_table::StateTable;
use crate::limits::MAX_LABELS;
use crate::rules::{Graph, Leg, Move, Path, PathCost, State};

/// How a state was reached, so that the path can be traced back.
///
/// After a single step, the previous cell follows from the type of that step. If states have no heading, the
/// link is that type. If they have one, it is that type already, so the link is the previous state's heading.
/// Any other move, such as a roll or one that picks up a key, is stored in full, and the link is its index.
#[derive(Clone, Copy, PartialEq)]
pub struct Link(u32);

impl Link {
    pub const START: Self = Self(1);
    /// From this value on, a link is `FIRST_STEP` plus an optional step type, counted from 1.
    const FIRST_STEP: u32 = 2;
    /// From this value on, a link is `FIRST_STORED` plus an index into `stored_moves`.
    const FIRST_STORED: u32 = 255;
}

pub struct Visited<'a> {
    graph: &'a Graph<'a>,
    /// Each state's link, or 0 if it is not visited. Every stored move has the mark `Link::FIRST_STORED`.
    marks: StateTable<u8>,
    /// The moves that are stored in full, each with the state that it leaves.
    stored_moves: Vec<(State, Leg)>,
    /// The states that were visited by a stored move, in order: memory key, slot and index into
    /// `stored_moves`.
    stored_visits: Vec<(u64, u32, u32)>,
}

impl<'a> Visited<'a> {
    pub fn new(graph: &'a Graph<'a>) -> Self {
        Self {
            graph,
            marks: StateTable::new(graph.slots()),
            stored_moves: Vec::new(),
            stored_visits: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn contains(&self, state: State) -> bool {
        self.marks.get(self.graph.memory_key(state), self.graph.slot(state)) != 0
    }

    /// Encodes a move as a link.
    #[inline(always)]
    pub fn link(&mut self, from: State, taken: &Move) -> Result<Link, OverBudget> {
        if !taken.is_simple || self.graph.memory_key(from) != self.graph.memory_key(taken.to) {
            return self.store_move(from, Leg::of(taken));
        }
        let encoded = if self.graph.headings > 1 { from.heading } else { taken.to.heading };
        Ok(Link(Link::FIRST_STEP + encoded.map_or(0, |step_type| u32::from(step_type) + 1)))
    }

    #[cold]
    fn store_move(&mut self, from: State, leg: Leg) -> Result<Link, OverBudget> {
        self.stored_moves.push((from, leg));
        if self.stored_moves.len() > 2 * MAX_LABELS {
            Err(OverBudget)
        } else {
            Ok(Link(Link::FIRST_STORED + self.stored_moves.len() as u32 - 1))
        }
    }

    /// Marks a state as visited. Returns whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, state: State, link: Link) -> Result<bool, OverBudget> {
        let (key, slot) = (self.graph.memory_key(state), self.graph.slot(state));
        let mark = self.marks.get_mut(key, slot)?;
        if *mark != 0 {
            return Ok(false);
        }
        *mark = link.0.min(Link::FIRST_STORED) as u8;
        if link.0 >= Link::FIRST_STORED {
            self.stored_visits.push((key, slot as u32, link.0 - Link::FIRST_STORED));
        }
        Ok(true)
    }

    /// Marks the target of a move as visited. Returns whether it is new.
    #[inline]
    pub fn reach(&mut self, from: State, taken: &Move) -> Result<bool, OverBudget> {
        if self.contains(taken.to) {
            return Ok(false);
        }
        let link = self.link(from, taken)?;
        self.insert(taken.to, link)
    }

    /// A faster `reach` for one step to a neighbour, in a graph where a state is only a cell and its keys.
    #[inline(always)]
    pub fn reach_neighbour(&mut self, from: State, to: State) -> Result<bool, OverBudget> {
        if from.memory != to.memory {
            return self.reach_with_key(from, to);
        }
        let mark = self.marks.get_mut(to.memory, to.cell.index())?;
        let is_new = *mark == 0;
        if is_new {
            *mark = Link::FIRST_STEP as u8 + 1 + to.heading.unwrap_or(0);
        }
        Ok(is_new)
    }

    #[cold]
    fn reach_with_key(&mut self, from: State, to: State) -> Result<bool, OverBudget> {
        self.reach(
            from,
            &Move { to, adds: PathCost { counts: [1, 0, 0], ..PathCost::default() }, is_simple: true },
        )
    }

    pub fn trace_back(&self, mut state: State) -> Path {
        let (graph, mut legs) = (self.graph, Vec::new());
        // A state is visited after its parent, so one backward pass finds every stored move.
        let mut stored_visits = self.stored_visits.iter().rev();
        loop {
            let (key, slot) = (graph.memory_key(state), graph.slot(state));
            let (before, leg) = match u32::from(self.marks.get(key, slot)) {
                Link::FIRST_STORED => {
                    let found = stored_visits.find(|entry| (entry.0, entry.1) == (key, slot as u32));
                    self.stored_moves[found.expect("each such mark has its entry").2 as usize]
                }
                mark @ Link::FIRST_STEP.. => {
                    let encoded = (mark - Link::FIRST_STEP).checked_sub(1).map(|step_type| step_type as u8);
                    let step_type = if graph.headings > 1 { state.heading } else { encoded }.unwrap_or(0);
                    (
                        State {
                            cell: graph.landing(state.cell, graph.step_type(step_type).reversed()),
                            heading: encoded,
                            ..state
                        },
                        Leg { step_type, steps: 1 },
                    )
                }
                _ => return Path::from_reversed_legs(state.cell, legs),
            };
            legs.push(leg);
            state = before;
        }
    }
}
