//! Dijkstra's algorithm: it always expands the state with the lowest cost so far. Exact for any order of
//! measures.

use super::Runner;
use super::best_first::{self, Priority};
use crate::profile::{OtherLimits, Profile, Ties, exact};
use crate::rules::Measure;

pub(super) const PROFILE: Profile = Profile {
    ties: Ties::All,
    distance_maps: true,
    other_limits: OtherLimits::Delegates,
    ..Profile::general(&Measure::MINIMIZED, exact)
};

pub(super) const RUNNER: Runner = runner!(|search| best_first::run(search, &Priority::Cost));
