//! Flawed: `requeue-bfs` that queues a cell again only on a strictly better arrival, and so loses a
//! tie whose heading was the useful one.

use super::requeue_bfs;
use crate::rules::Quantity;
use crate::search::fit::{Grade, Profile};

pub(super) const PROFILE: Profile =
    Profile::kernel(&[Quantity::Turns], |_, _| Ok(Grade::Flawed), |search| requeue_bfs::run(search, false));
