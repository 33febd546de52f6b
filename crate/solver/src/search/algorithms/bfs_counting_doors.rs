//! Flawed: breadth-first search finds a shortest route, and its doors are passed off as the fewest.

use super::{Spec, bfs};
use crate::question::Measure;
use crate::search::fit::Grade;

pub(super) const SPEC: Spec =
    Spec { grade: |_| Ok(Grade::Flawed), ..Spec::basic(&[Measure::Doors], |search| bfs::run(search)) };
