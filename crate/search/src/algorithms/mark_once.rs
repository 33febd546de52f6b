//! Flawed: a priority queue by turns that marks a cell when it is first queued, and so loses both
//! ties and better arrivals that come later.

use super::{Runner, one_mark};
use crate::fit::{Grade, Profile};
use crate::rules::Measure;

pub(super) const PROFILE: Profile = Profile::kernel(&[Measure::Turns], |_, _| Ok(Grade::Flawed));

pub(super) const RUNNER: Runner = Runner { recorded: |search| one_mark::run(search, false), silent: None };
