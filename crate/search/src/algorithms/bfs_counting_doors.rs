//! Flawed: breadth-first search finds a shortest route, and its doors are passed off as the fewest.

use super::{Runner, bfs};
use crate::fit::{Grade, Profile, only};
use crate::rules::{Measure, Rule};

pub(super) const PROFILE: Profile =
    Profile { takes: only(&[Rule::Rubble]), ..Profile::kernel(&[Measure::Doors], |_, _| Ok(Grade::Flawed)) };

pub(super) const RUNNER: Runner = Runner { recorded: |search| bfs::run(search), silent: None };
