//! Marks states and remembers how each was reached, in one byte a state.

use super::meter::OverBudget;
use super::table::Table;
use crate::limits::MAX_LABELS;
use crate::rules::{Graph, Leg, Move, Path, PathCost, State};

/// How a state was reached. Most moves are a step that can be undone by knowing one way: the move's own
/// when states have no heading, and the one before it when they do. Any other is written out as a detour.
#[derive(Clone, Copy, PartialEq)]
pub struct Link(u32);

impl Link {
    pub const START: Self = Self(1);
    /// And on from here, one more than a way's index.
    const NO_WAY: u32 = 2;
    /// And on from here, a detour's index.
    const DETOUR: u32 = 255;
}

pub struct Trail<'a> {
    graph: &'a Graph<'a>,
    marks: Table<u8>,
    /// The state that each leaves, and the move.
    detours: Vec<(State, Leg)>,
    /// The states that were marked by a detour, in order, each as its memory, its slot and that detour.
    detoured: Vec<(u64, u32, u32)>,
}

impl<'a> Trail<'a> {
    pub fn new(graph: &'a Graph<'a>) -> Self {
        Self { graph, marks: Table::new(graph.slots()), detours: Vec::new(), detoured: Vec::new() }
    }

    #[inline(always)]
    pub fn has(&self, state: State) -> bool {
        self.marks.get(self.graph.layer_key(state), self.graph.slot(state)) != 0
    }

    #[inline(always)]
    pub fn link(&mut self, from: State, taken: &Move) -> Result<Link, OverBudget> {
        if !taken.is_simple || self.graph.layer_key(from) != self.graph.layer_key(taken.to) {
            return self.detour(from, Leg::of(taken));
        }
        let noted = if self.graph.headings > 1 { from.heading } else { taken.to.heading };
        Ok(Link(Link::NO_WAY + noted.map_or(0, |way| u32::from(way) + 1)))
    }

    #[cold]
    fn detour(&mut self, from: State, leg: Leg) -> Result<Link, OverBudget> {
        self.detours.push((from, leg));
        if self.detours.len() > 2 * MAX_LABELS {
            Err(OverBudget)
        } else {
            Ok(Link(Link::DETOUR + self.detours.len() as u32 - 1))
        }
    }

    /// Returns whether the state is new.
    #[inline(always)]
    pub fn mark(&mut self, state: State, link: Link) -> Result<bool, OverBudget> {
        let (key, slot) = (self.graph.layer_key(state), self.graph.slot(state));
        let mark = self.marks.get_mut(key, slot)?;
        if *mark != 0 {
            return Ok(false);
        }
        *mark = link.0.min(Link::DETOUR) as u8;
        if link.0 >= Link::DETOUR {
            self.detoured.push((key, slot as u32, link.0 - Link::DETOUR));
        }
        Ok(true)
    }

    /// Marks where a move leads. Returns whether that is new.
    #[inline(always)]
    pub fn reach(&mut self, from: State, taken: &Move) -> Result<bool, OverBudget> {
        if self.has(taken.to) {
            return Ok(false);
        }
        let link = self.link(from, taken)?;
        self.mark(taken.to, link)
    }

    /// The same for a plain step, where a state is a cell and its keys.
    #[inline(always)]
    pub fn reach_beside(&mut self, from: State, to: State) -> Result<bool, OverBudget> {
        if from.memory != to.memory {
            return self.reach_with_key(from, to);
        }
        let mark = self.marks.get_mut(to.memory, to.cell.index())?;
        let is_new = *mark == 0;
        if is_new {
            *mark = Link::NO_WAY as u8 + 1 + to.heading.unwrap_or(0);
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

    pub fn back_from(&self, mut state: State) -> Path {
        let (graph, mut legs) = (self.graph, Vec::new());
        // A state is marked after the one that it came from, so one pass back finds every detour.
        let mut detoured = self.detoured.iter().rev();
        loop {
            let (key, slot) = (graph.layer_key(state), graph.slot(state));
            let (before, leg) = match u32::from(self.marks.get(key, slot)) {
                Link::DETOUR => {
                    let found = detoured.find(|entry| (entry.0, entry.1) == (key, slot as u32));
                    self.detours[found.expect("each such mark has its entry").2 as usize]
                }
                mark @ Link::NO_WAY.. => {
                    let noted = (mark - Link::NO_WAY).checked_sub(1).map(|way| way as u8);
                    let way = if graph.headings > 1 { state.heading } else { noted }.unwrap_or(0);
                    (
                        State {
                            cell: state.cell.offset(-graph.offset(graph.way(way))),
                            heading: noted,
                            ..state
                        },
                        Leg { way, steps: 1 },
                    )
                }
                _ => return Path::from_the_end(state.cell, legs),
            };
            legs.push(leg);
            state = before;
        }
    }
}
