//! Dijkstra's algorithm: the best state so far goes next. Exact for any order of measures.

use super::Runner;
use super::best_first::{self, Priority};
use crate::fit::{OtherLimits, Profile, Ties, exact};
use crate::rules::Measure;

pub(super) const PROFILE: Profile = Profile {
    ties: Ties::All,
    fields: true,
    other_limits: OtherLimits::HandsOver,
    ..Profile::general(&Measure::MINIMIZED, exact)
};

pub(super) const RUNNER: Runner = Runner {
    recorded: |search| best_first::run(search, &Priority::SoFar),
    silent: Some(|search| best_first::run(search, &Priority::SoFar)),
};
