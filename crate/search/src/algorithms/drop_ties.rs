//! Deliberately wrong: `requeue-bfs`, but it queues a cell again only when the cost is strictly better. It
//! loses routes that tie at a cell but have a better heading.

use super::{Runner, requeue_bfs};
use crate::profile::{Grade, Profile};
use crate::rules::Measure;

pub(super) const PROFILE: Profile = Profile::specialized(&[Measure::Turns], |_, _| Ok(Grade::Flawed));

pub(super) const RUNNER: Runner = Runner { recorded: |search| requeue_bfs::run(search, false), silent: None };
