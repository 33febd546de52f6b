//! Greedy best-first search: whatever looks nearest the goal goes next.

use super::Spec;
use super::best_first::{self, Priority};
use crate::question::Measure;
use crate::search::estimate::Estimate;
use crate::search::fit::Grade;
use crate::search::{Finding, Search};
use crate::trace::Recorder;

pub(super) const SPEC: Spec = Spec { grade: |_| Ok(Grade::NotAlwaysBest), ..Spec::new(&Measure::ALL, run) };

fn run(search: Search<Recorder>) -> Finding {
    // It minimizes nothing, so it needs no headings.
    let space = &search.space.clone().asking(&[Measure::Steps], [None; 3]);
    best_first::run(Search { space, ..search }, Priority::Left(Estimate::as_asked(space)))
}
