//! The record of a real search.

use crate::rules::{Note, Rule, State};
use bytemuck::{Pod, Zeroable};
use mazelab_grid::Cell;
use serde::Serialize;

pub(crate) const NONE: u32 = u32::MAX;
/// Past the detailed steps, this many share a position. It keeps any search within 24 bits of positions.
pub(super) const COARSE: u32 = 64;

/// One way of getting to a cell. Plain words, so that a trace crosses from a worker as typed arrays.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Arrival {
    pub(crate) cell: u32,
    pub(crate) parent: u32,
    pub(crate) counts: [u32; 3],
    pub(crate) cost: f32,
    pub(crate) peak: u32,
    /// What a heuristic makes of the way left. Negative if the search has none.
    pub(crate) estimate: f32,
    pub(super) memory: [u32; 2],
    /// One more than the index of its way, and of that way's direction; 0 for none.
    pub(super) way: u16,
    pub(crate) heading: u16,
    /// The steps of the timeline at which it joined and left the queue.
    pub(crate) joined: u32,
    pub(crate) left: u32,
    /// Entries never overtake each other, so the order in which they leave is the queue's order.
    pub(crate) place: u32,
}

impl Arrival {
    pub(crate) fn state(&self) -> State {
        let heading = self.way.checked_sub(1).map(|way| way as u8);
        State { cell: Cell(self.cell), heading, memory: bytemuck::cast(self.memory) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Queued,
    Passed,
    Dropped,
    Expanded,
    Skipped,
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Step {
    pub(crate) arrival: u32,
    pub(crate) action: u16,
    pub(crate) why: u16,
}

impl Step {
    pub(crate) fn action(self) -> Action {
        use Action::*;
        [Queued, Passed, Dropped, Expanded, Skipped][usize::from(self.action)]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[repr(C)]
pub struct Counters {
    pub expanded: u32,
    /// Expansions of a cell that had been expanded before, with any heading or keys.
    pub revisits: u32,
    pub largest_queue: u32,
}

#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Summary {
    pub counters: Counters,
    /// Positions on the timeline. Past the detailed steps, one stands for many.
    pub length: u32,
    pub last_layer: u32,
    /// How to read a state's memory: the bits that are keys, and then for each note its mask, one more
    /// than its rule's index, and whether it is a set.
    pub(crate) key_kinds: u32,
    pub(super) notes: [[u32; 4]; 8],
    /// Each is 1 if the search kept that value. One that only checks a limit may keep neither.
    pub(crate) has_peaks: u32,
    pub(crate) has_costs: u32,
}

impl Summary {
    pub(super) fn set_notes(&mut self, notes: &[Note]) {
        for (words, &Note { rule, mask, is_set }) in self.notes.iter_mut().zip(notes) {
            *words = [mask as u32, (mask >> 32) as u32, rule as u32 + 1, is_set.into()];
        }
    }

    pub(crate) fn notes(&self) -> impl Iterator<Item = Note> {
        self.notes.iter().filter_map(|&[low, high, rule, is_set]| {
            let rule = *Rule::ALL.get((rule as usize).checked_sub(1)?)?;
            Some(Note { rule, mask: u64::from(high) << 32 | u64::from(low), is_set: is_set != 0 })
        })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub summary: Summary,
    pub steps: Vec<Step>,
    pub arrivals: Vec<Arrival>,
    /// By cell: the position at which it was first reached, shifted left 8 bits, and its shade in those
    /// bits. Zero when it never was. Shades are layers, scaled down if they do not fit.
    pub cells: Vec<u32>,
}

impl Trace {
    /// The steps that the search took, rounded up to a whole position.
    pub fn step_count(&self) -> u32 {
        let detailed = self.steps.len() as u32;
        detailed + (self.summary.length - detailed) * COARSE
    }

    /// The step at which each expansion is over, as far as the details go.
    pub fn stops(&self) -> Vec<u32> {
        let beginnings = (0..).zip(&self.steps).filter(|(_, step)| step.action() == Action::Expanded);
        let is_whole = self.steps.len() == self.summary.length as usize;
        beginnings.skip(1).map(|(index, _)| index).chain(is_whole.then_some(self.summary.length)).collect()
    }

    pub fn position_of(&self, step: u32) -> u32 {
        let detailed = step.min(self.steps.len() as u32);
        detailed + (step - detailed).div_ceil(COARSE)
    }
}
