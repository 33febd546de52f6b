//! The record of a real search, and playing it back.

mod blame;
mod recorder;
mod replay;

pub use blame::fatal_step;
pub use recorder::{Detail, Recorder};
pub use replay::{Act, ArrivalView, Moment, Replay};

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

const NONE: u32 = u32::MAX;
/// Past the detailed steps, this many share a position. It keeps any search within 24 bits of positions.
const COARSE: u32 = 64;

/// One way of getting to a cell. Plain words, so that a trace crosses from a worker as typed arrays.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Arrival {
    cell: u32,
    parent: u32,
    counts: [u32; 3],
    cost: f32,
    keys: u16,
    /// One more than a direction's index; 0 for none.
    heading: u16,
    /// The steps of the timeline at which it joined and left the queue.
    joined: u32,
    left: u32,
    /// Entries never overtake each other, so the order in which they leave is the queue's order.
    place: u32,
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
    arrival: u32,
    action: u16,
    why: u16,
}

impl Step {
    fn action(self) -> Action {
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

    pub fn position_of(&self, step: u32) -> u32 {
        let detailed = step.min(self.steps.len() as u32);
        detailed + (step - detailed).div_ceil(COARSE)
    }
}
