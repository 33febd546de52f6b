//! A deliberately wrong search for fewest turns, which shows a common mistake. It is `requeue-bfs`, but it
//! queues a cell again only for strictly fewer turns. So it loses a path that has equally many turns but
//! faces a better direction.

use super::{Runner, requeue_bfs};
use crate::profile::{Grade, Profile};
use crate::rules::Measure;
use crate::variant::{SearchVariant, Timing};

pub(super) const PROFILE: Profile = Profile::specialized(&[Measure::Turns], |_, _| Ok(Grade::Flawed));

const VARIANT: SearchVariant = SearchVariant {
    timing: Timing::RelaxesPastGoal { keeps_ties: false },
    prunes: false,
    ..requeue_bfs::VARIANT
};

pub(super) const RUNNER: Runner = runner!(|search| VARIANT.run(search));
