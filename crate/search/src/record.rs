//! The data of a *trace*, which is a recorded search. `recorder` writes it, and `trace` replays it.
//!
//! A *step* here is one event of the search, such as a push or a pop. The page shows the steps on a timeline.
//! The first steps are *detailed*: each is stored, and has its own *position* on the timeline. A cell's
//! *layer* is the cost at which the search reached it, and decides its colour.

use crate::rules::{Note, Rule, State};
use bytemuck::{Pod, Zeroable};
use mazelab_grid::Cell;
use serde::Serialize;

pub(crate) const NONE: u32 = u32::MAX;
/// After the detailed steps, this many steps share one timeline position. That keeps every position within 24
/// bits.
pub(super) const STEPS_PER_POSITION: u32 = 64;

/// One path to a cell, which is called a label. It has only plain numbers, so that a worker can send a trace
/// as typed arrays.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct TraceLabel {
    pub(crate) cell: u32,
    pub(crate) parent: u32,
    /// Steps, turns and doors.
    pub(crate) counts: [u32; 3],
    pub(crate) cost: f32,
    /// The highest cell or the steepest step.
    pub(crate) peak: u32,
    /// The heuristic's estimate of the remaining cost. Negative if the search has no heuristic.
    pub(crate) estimate: f32,
    /// The two halves of `State::memory`.
    pub(super) memory: [u32; 2],
    /// The index of its last step type plus one, or 0 for none. `heading` is the same for its direction.
    pub(super) step_type: u16,
    pub(crate) heading: u16,
    /// The timeline positions at which it was pushed and popped.
    pub(crate) pushed_at: u32,
    pub(crate) popped_at: u32,
    /// Its index in the order of popping. Entries never overtake each other, so this also gives the order of
    /// the queue at any time.
    pub(crate) pop_order: u32,
}

impl TraceLabel {
    pub(crate) fn state(&self) -> State {
        let heading = self.step_type.checked_sub(1).map(|step_type| step_type as u8);
        State { cell: Cell(self.cell), heading, memory: bytemuck::cast(self.memory) }
    }
}

/// What a step does to a label. The methods of [`crate::Listener`] describe each action.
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

/// `label` is an index into `Trace::labels`, `action` is an [`Action`], and `why` is a [`crate::Why`].
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Step {
    pub(crate) label: u32,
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
    /// The number of timeline positions. After the detailed steps, one position stands for many steps.
    pub length: u32,
    pub last_layer: u32,
    /// The bits of a state's memory that are door keys.
    pub(crate) key_kinds: u32,
    /// Each [`Note`] as plain numbers: the two halves of its mask, its rule's index plus one, and whether it
    /// is a set.
    pub(super) notes: [[u32; 4]; 8],
    /// These are 1 if the labels' `peak` and `cost` are valid. A search that only checks a limit may track
    /// neither.
    pub(crate) has_peaks: u32,
    pub(crate) has_costs: u32,
    /// It is 1 if the question limits the length of straight runs.
    pub(crate) has_runs: u32,
}

impl Summary {
    pub(super) fn set_notes(&mut self, notes: &[Note]) {
        for (stored, &Note { rule, mask, is_set }) in self.notes.iter_mut().zip(notes) {
            *stored = [mask as u32, (mask >> 32) as u32, rule as u32 + 1, is_set.into()];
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
    pub labels: Vec<TraceLabel>,
    /// For each cell, the position at which it was first reached, shifted left by 8 bits, or zero if it never
    /// was. The low 8 bits are its layer, scaled down if the layers do not fit.
    pub cells: Vec<u32>,
}

impl Trace {
    /// The steps that the search took, rounded up to a whole position.
    pub fn step_count(&self) -> u32 {
        let detailed = self.steps.len() as u32;
        detailed + (self.summary.length - detailed) * STEPS_PER_POSITION
    }

    /// The position at which each expansion ends, within the detailed steps.
    pub fn stops(&self) -> Vec<u32> {
        let beginnings = (0..).zip(&self.steps).filter(|(_, step)| step.action() == Action::Expanded);
        let is_all_detailed = self.steps.len() == self.summary.length as usize;
        beginnings
            .skip(1)
            .map(|(index, _)| index)
            .chain(is_all_detailed.then_some(self.summary.length))
            .collect()
    }

    /// Converts the number of a step to its position on the timeline.
    pub fn position_of(&self, step: u32) -> u32 {
        let detailed = step.min(self.steps.len() as u32);
        detailed + (step - detailed).div_ceil(STEPS_PER_POSITION)
    }
}
