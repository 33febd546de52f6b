//! A deliberately wrong search, which shows a common mistake. It uses a priority queue and one visited flag
//! for each cell, set when the cell is first queued.
//!
//! It loses a later path to the same cell that has broken fewer walls, has more fuel left, or simply costs
//! less.

use super::Runner;
use crate::profile::{Grade, OtherLimits, Profile};
use crate::rules::Measure;
use crate::variant::{Container, SearchVariant, Tie, Timing, VisitedKey};

pub(super) const PROFILE: Profile = Profile {
    other_limits: OtherLimits::EnforcesAll,
    prunes: true,
    ..Profile::general(&Measure::MINIMIZED, |_, _| Ok(Grade::Flawed))
};

pub(super) const VARIANT: SearchVariant =
    SearchVariant::new(Container::Heap(Tie::Oldest), VisitedKey::Cell, Timing::OnPush);

pub(super) const RUNNER: Runner = runner!(|search| VARIANT.run(search));
