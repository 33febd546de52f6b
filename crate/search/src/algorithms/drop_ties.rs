//! Flawed: `requeue-bfs` that queues a cell again only on a strictly better arrival, and so loses a
//! tie whose heading was the useful one.

use super::{Runner, requeue_bfs};
use crate::fit::{Grade, Profile};
use crate::rules::Measure;

pub(super) const PROFILE: Profile = Profile::kernel(&[Measure::Turns], |_, _| Ok(Grade::Flawed));

pub(super) const RUNNER: Runner = Runner { recorded: |search| requeue_bfs::run(search, false), silent: None };
