//! What a search tells the outside. [`Silent`] only counts.

use super::Work;
use super::estimate::Estimate;
use crate::rules::Move;
use mazelab_grid::Cell;
use serde::Serialize;

/// Why a search gave up on an arrival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Why {
    Marked,
    Worse,
    Tied,
    Dominated,
    OverLimit,
    Superseded,
    LineDone,
}

impl Why {
    pub const ALL: [Self; 7] = [
        Self::Marked,
        Self::Worse,
        Self::Tied,
        Self::Dominated,
        Self::OverLimit,
        Self::Superseded,
        Self::LineDone,
    ];
}

/// A search names each arrival by the tag that it got here. A general search gives the move that led
/// there. A kernel gives only a cell in a straight or diagonal line from the one that it came `from`.
pub trait Listener {
    type Tag: Copy + Default;
    const LISTENS: bool;

    /// Whether tags are still read. A listener's room for details may run out.
    fn is_detailed(&self) -> bool;
    /// Whether the order of what still waits at the end is wanted.
    fn keeps_steps(&self) -> bool {
        false
    }
    /// A queued arrival has this heuristic.
    fn estimated(&mut self, _: Self::Tag, _: &Estimate) {}
    /// An arrival joins the queue. `layer` is its value of the first measure.
    fn queued(&mut self, from: Option<Self::Tag>, cell: Cell, layer: u32) -> Self::Tag;
    fn reached(&mut self, from: Option<Self::Tag>, taken: &Move, layer: u32) -> Self::Tag;
    /// An arrival is recorded without joining the queue.
    fn passed(&mut self, from: Option<Self::Tag>, cell: Cell, layer: u32) -> Self::Tag;
    /// An arrival is not recorded.
    fn dropped(&mut self, from: Self::Tag, cell: Cell, why: Why);
    fn refused(&mut self, from: Self::Tag, taken: &Move, why: Why);
    /// An arrival leaves the queue, and its moves are tried.
    fn expanded(&mut self, tag: Self::Tag, cell: Cell);
    /// A tile's step has reached these cells. Only a listener that is not told of each need count them.
    fn flooded(&mut self, _cells: u64) {}
    /// An arrival leaves the queue, and nothing comes of it.
    fn skipped(&mut self, tag: Self::Tag, why: Why);
    /// The search is over. Called for what still waits, front first.
    fn abandoned(&mut self, tag: Self::Tag);
}

#[derive(Default)]
pub struct Silent(pub Work);

impl Listener for Silent {
    type Tag = ();
    const LISTENS: bool = false;

    #[inline(always)]
    fn is_detailed(&self) -> bool {
        false
    }
    #[inline(always)]
    fn queued(&mut self, _: Option<()>, _: Cell, _: u32) {
        self.0.queued += 1;
    }
    #[inline(always)]
    fn reached(&mut self, _: Option<()>, _: &Move, _: u32) {
        self.0.queued += 1;
    }
    #[inline(always)]
    fn flooded(&mut self, cells: u64) {
        self.0.queued += u64::from(cells.count_ones());
        self.0.expanded += u64::from(cells.count_ones());
    }
    #[inline(always)]
    fn refused(&mut self, _: (), _: &Move, _: Why) {}
    #[inline(always)]
    fn passed(&mut self, _: Option<()>, _: Cell, _: u32) {}
    #[inline(always)]
    fn dropped(&mut self, _: (), _: Cell, _: Why) {}
    #[inline(always)]
    fn expanded(&mut self, _: (), _: Cell) {
        self.0.expanded += 1;
    }
    #[inline(always)]
    fn skipped(&mut self, _: (), _: Why) {}
    #[inline(always)]
    fn abandoned(&mut self, _: ()) {}
}
