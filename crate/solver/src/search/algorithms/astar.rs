//! A*: Dijkstra's algorithm with an estimate of the distance left added to each priority.

use super::Spec;
use super::best_first::{self, Priority};
use crate::question::Measure;
use crate::search::estimate::{Estimate, never_overestimates};
use crate::search::fit::{Grade, Ties};
use crate::search::{Finding, Search};
use crate::trace::Recorder;

pub(super) const SPEC: Spec = Spec {
    ties: Ties::All,
    other_limits: true,
    grade: |space| Ok(if never_overestimates(space) { Grade::Exact } else { Grade::Overestimates }),
    ..Spec::new(&[Measure::Steps, Measure::Cost], run)
};

fn run(search: Search<Recorder>) -> Finding {
    let estimate = Estimate::as_asked(search.space);
    best_first::run(search, Priority::SoFarAndLeft(estimate))
}
