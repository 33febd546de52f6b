//! Flawed: a priority queue by turns that marks a cell when it is first queued, and so loses both
//! ties and better arrivals that come later.

use super::one_mark;
use crate::rules::Quantity;
use crate::search::fit::{Grade, Profile};

pub(super) const PROFILE: Profile =
    Profile::kernel(&[Quantity::Turns], |_, _| Ok(Grade::Flawed), |search| one_mark::run(search, false));
