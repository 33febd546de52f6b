//! Dijkstra's algorithm: the best state so far goes next. Exact for any order of measures.

use super::Spec;
use super::best_first::{self, Priority};
use crate::question::Measure;
use crate::search::fit::Ties;

pub(super) const SPEC: Spec = Spec {
    ties: Ties::All,
    other_limits: true,
    ..Spec::new(&Measure::ALL, |search| best_first::run(search, Priority::SoFar))
};
