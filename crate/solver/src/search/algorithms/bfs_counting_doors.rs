//! Flawed: breadth-first search finds a shortest route, and its doors are passed off as the fewest.

use super::bfs;
use crate::rules::{Quantity, Rule};
use crate::search::fit::{Grade, Profile, only};

pub(super) const PROFILE: Profile = Profile {
    takes: only(&[Rule::Rubble]),
    ..Profile::kernel(&[Quantity::Doors], |_, _| Ok(Grade::Flawed), |search| bfs::run(search))
};
