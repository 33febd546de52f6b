//! Dijkstra's algorithm: the best state so far goes next. Exact for any order of measures.

use super::best_first::{self, Priority};
use crate::rules::Quantity;
use crate::search::fit::{OtherLimits, Profile, Ties, exact};

pub(super) const PROFILE: Profile = Profile {
    ties: Ties::All,
    fields: true,
    silent: Some(|search| best_first::run(search, &Priority::SoFar)),
    other_limits: OtherLimits::HandsOver,
    ..Profile::general(&Quantity::MINIMIZED, exact, |search| best_first::run(search, &Priority::SoFar))
};
