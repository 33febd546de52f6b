//! A deliberately wrong search for fewest turns, which shows a common mistake. It uses a priority queue, and
//! marks a cell as visited when it is first queued. So it loses an equally good or better path that reaches
//! the cell later.

use super::{Runner, one_mark};
use crate::profile::{Grade, Profile};
use crate::rules::Measure;
use crate::variant::SearchVariant;

pub(super) const PROFILE: Profile = Profile::specialized(&[Measure::Turns], |_, _| Ok(Grade::Flawed));

const VARIANT: SearchVariant = SearchVariant { prunes: false, ..one_mark::VARIANT };

pub(super) const RUNNER: Runner = runner!(|search| VARIANT.run(search));
