//! Marks states and remembers how each was reached, in one byte a state.

use super::meter::OverBudget;
use super::space::{Space, State};
use super::table::Table;
use crate::limits::MAX_LABELS;
use crate::maze::{Cell, Direction};

/// A mark's low four bits say what its state does not: the move in when states have no heading, and
/// the move before it when they do. Zero there is a start.
const MARKED: u8 = 0x80;
const PICKED_UP: u8 = 0x40;

pub struct Trail<'a> {
    space: &'a Space<'a>,
    marks: Table<u8>,
    /// The few states entered with fewer keys than they hold, with those keys.
    pickups: Vec<(State, u16)>,
}

/// What a [`Trail`] needs to know of the state before.
#[derive(Clone, Copy)]
pub struct Before {
    keys: u16,
    heading: Option<Direction>,
}

impl From<State> for Before {
    #[inline(always)]
    fn from(state: State) -> Self {
        Self { keys: state.keys, heading: state.heading }
    }
}

impl<'a> Trail<'a> {
    pub fn new(space: &'a Space<'a>) -> Self {
        let marks = Table::new(space.maze.padded_len() * space.headings, space.lock_kinds);
        Self { space, marks, pickups: Vec::new() }
    }

    #[inline(always)]
    pub fn has(&self, state: State) -> bool {
        self.marks.get(state.keys, self.space.slot(state)) != 0
    }

    /// Returns whether the state is new. A start comes from itself.
    #[inline(always)]
    pub fn mark(&mut self, state: State, before: Before) -> Result<bool, OverBudget> {
        let noted = if self.space.headings > 1 { before.heading } else { state.heading };
        self.mark_slot(state, self.space.slot(state), noted, before.keys)
    }

    /// The same, for a space whose states have no heading.
    #[inline(always)]
    pub fn mark_headless(&mut self, state: State, keys_before: u16) -> Result<bool, OverBudget> {
        self.mark_slot(state, state.cell.index(), state.heading, keys_before)
    }

    #[inline(always)]
    fn mark_slot(
        &mut self,
        state: State,
        slot: usize,
        noted: Option<Direction>,
        keys_before: u16,
    ) -> Result<bool, OverBudget> {
        let mark = self.marks.get_mut(state.keys, slot)?;
        if *mark != 0 {
            return Ok(false);
        }
        *mark = MARKED | noted.map_or(0, |direction| direction as u8 + 1);
        if keys_before != state.keys {
            *mark |= PICKED_UP;
            self.note_pickup(state, keys_before)?;
        }
        Ok(true)
    }

    #[cold]
    fn note_pickup(&mut self, state: State, keys_before: u16) -> Result<(), OverBudget> {
        self.pickups.push((state, keys_before));
        if self.pickups.len() > MAX_LABELS { Err(OverBudget) } else { Ok(()) }
    }

    /// The cells from a marked state back to its start.
    pub fn back_from(&self, mut state: State) -> Vec<Cell> {
        let mut cells = vec![state.cell];
        loop {
            let slot = self.space.slot(state);
            let mark = self.marks.get(state.keys, slot);
            let noted = usize::from(mark & 15).checked_sub(1).map(Direction::from_index);
            let Some(moved) = (if self.space.headings > 1 { state.heading } else { noted }) else {
                return cells;
            };
            let mut keys = state.keys;
            if mark & PICKED_UP != 0 {
                let same = |(other, _): &&(State, u16)| other.keys == keys && self.space.slot(*other) == slot;
                keys = self.pickups.iter().find(same).map_or(keys, |(_, before)| *before);
            }
            state = State { cell: self.space.beside(state.cell, moved.opposite()), keys, heading: noted };
            cells.push(state.cell);
        }
    }
}
