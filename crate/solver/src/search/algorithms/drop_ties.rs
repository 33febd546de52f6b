//! Flawed: `requeue-bfs` that queues a cell again only on a strictly better arrival, and so loses a
//! tie whose heading was the useful one.

use super::{Spec, requeue_bfs};
use crate::question::Measure;
use crate::search::fit::Grade;

pub(super) const SPEC: Spec = Spec {
    grade: |_| Ok(Grade::Flawed),
    ..Spec::basic(&[Measure::Turns], |search| requeue_bfs::run(search, false))
};
