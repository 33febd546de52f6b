//! Deliberately wrong: it finds a shortest route with breadth-first search, and reports its doors as the
//! fewest.

use super::{Runner, bfs};
use crate::profile::{Grade, Profile, only_rules};
use crate::rules::{Measure, Rule};

pub(super) const PROFILE: Profile = Profile {
    rules: only_rules(&[Rule::Rubble]),
    ..Profile::specialized(&[Measure::Doors], |_, _| Ok(Grade::Flawed))
};

pub(super) const RUNNER: Runner = runner!(|search| bfs::run(search));
