//! Breadth-first search that keeps the best number of turns for each cell, and queues the cell again for
//! every path that is at least as good.
//!
//! It is exact, because the best path can turn to any heading that a path with one more turn has. Ties
//! multiply, so the time is exponential in the worst case.

use super::Runner;
use crate::profile::{Profile, exact};
use crate::rules::Measure;
use crate::variant::{Container, SearchVariant, Timing, VisitedKey};

pub(super) const PROFILE: Profile =
    Profile { prunes: true, revisits: true, ..Profile::specialized(&[Measure::Turns], exact) };

pub(super) const VARIANT: SearchVariant =
    SearchVariant::new(Container::Queue, VisitedKey::Cell, Timing::RelaxesPastGoal { keeps_ties: true });

pub(super) const RUNNER: Runner = runner!(|search| VARIANT.run(search));
