//! The events that a search reports, such as a push or a pop. Each is about a *label*, which is one path that
//! the search has found. The `Recorder` keeps the events for an animation, and [`Silent`] only counts them.

use super::Work;
use super::estimate::Estimator;
use crate::rules::Move;
use mazelab_grid::Cell;
use serde::Serialize;

/// Why a search discarded a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Why {
    /// Its state was already visited.
    Marked,
    /// Its state already has a better label. With `Tied`, that label is equally good.
    Worse,
    Tied,
    /// Another label is no worse in every measure that is compared.
    Dominated,
    OverLimit,
    /// A better label for its state was found while it was in the queue.
    Superseded,
    /// `rays` has already extended both its row and its column.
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

/// Receives the events of a search. It returns a *tag* for each new label: an id by which the search refers
/// to that label later. `from` is the tag of a label's parent.
///
/// Some events have two forms. A search on the graph of states reports the move that led to a label. A search
/// that reads the maze directly reports only the cell, which must be in a straight or diagonal line from the
/// parent.
pub trait Listener {
    type Tag: Copy + Default;
    /// Whether it needs more than counts. If not, a search may skip the work of reporting each cell.
    const RECORDS: bool;

    /// Whether tags are still used. This becomes false when the listener has no more space for details.
    fn is_detailed(&self) -> bool;
    /// Whether it needs the labels that are still queued at the end, in order.
    fn keeps_steps(&self) -> bool {
        false
    }
    /// Reports the heuristic of a queued label.
    fn estimated(&mut self, _: Self::Tag, _: &Estimator) {}
    /// A label is pushed. `layer` is its cost so far as a whole number, by which the page colours its cell.
    fn queued(&mut self, from: Option<Self::Tag>, cell: Cell, layer: u32) -> Self::Tag;
    fn queued_move(&mut self, from: Option<Self::Tag>, taken: &Move, layer: u32) -> Self::Tag;
    /// A label is kept without being queued.
    fn passed(&mut self, from: Option<Self::Tag>, cell: Cell, layer: u32) -> Self::Tag;
    /// A new label is discarded.
    fn dropped(&mut self, from: Self::Tag, cell: Cell, why: Why);
    fn dropped_move(&mut self, from: Self::Tag, taken: &Move, why: Why);
    /// A label is popped and expanded.
    fn expanded(&mut self, tag: Self::Tag, cell: Cell);
    /// A search that handles 8×8 cells at once has reached the cells whose bits are set. This is for
    /// listeners that are not told about each cell.
    fn flooded(&mut self, _cells: u64) {}
    /// A label is popped and discarded.
    fn skipped(&mut self, tag: Self::Tag, why: Why);
    /// Called after the search for each label that is still queued, front first.
    fn still_queued(&mut self, tag: Self::Tag);
    /// A better label takes the place of one that is in the queue.
    fn replaced(&mut self, _queued: Self::Tag, _better: Self::Tag) {}
    /// The next expansion is of a label that has already been popped.
    fn will_expand_again(&mut self) {}
}

#[derive(Default)]
pub struct Silent(pub Work);

impl Listener for Silent {
    type Tag = ();
    const RECORDS: bool = false;

    #[inline(always)]
    fn is_detailed(&self) -> bool {
        false
    }
    #[inline(always)]
    fn queued(&mut self, _: Option<()>, _: Cell, _: u32) {
        self.0.queued += 1;
    }
    #[inline(always)]
    fn queued_move(&mut self, _: Option<()>, _: &Move, _: u32) {
        self.0.queued += 1;
    }
    #[inline(always)]
    fn flooded(&mut self, cells: u64) {
        self.0.queued += u64::from(cells.count_ones());
        self.0.expanded += u64::from(cells.count_ones());
    }
    #[inline(always)]
    fn dropped_move(&mut self, _: (), _: &Move, _: Why) {}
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
    fn still_queued(&mut self, _: ()) {}
}
