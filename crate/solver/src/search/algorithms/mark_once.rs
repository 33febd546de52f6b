//! Flawed: a priority queue by turns that marks a cell when it is first queued, and so loses both
//! ties and better arrivals that come later.

use super::Spec;
use crate::question::Measure;
use crate::search::fit::Grade;
use crate::search::heap::Heap;
use crate::search::labels::{Labels, Per};
use crate::search::listener::Why;
use crate::search::tally::Rank;
use crate::search::{Finding, Search};
use crate::trace::Recorder;

pub(super) const SPEC: Spec = Spec { grade: |_| Ok(Grade::Flawed), ..Spec::basic(&[Measure::Turns], run) };

fn run(search: Search<Recorder>) -> Finding {
    let (mut labels, starts) = Labels::new(search, Per::Cell)?;
    let mut heap = Heap::new();
    starts.for_each(|id| heap.push((Rank::default(), id), id));
    while let Some((_, id)) = heap.pop() {
        let arrivals = labels.expand(id)?;
        if labels.is_goal(id) {
            labels.abandon(heap.drain());
            return Ok(Some(labels.back_from(id)));
        }
        for arrival in arrivals {
            if labels.held(arrival.state).is_some() {
                labels.drop(&arrival, Why::Marked);
            } else {
                let id = labels.keep(arrival)?;
                heap.push((Rank(labels.value(&arrival), 0, 0), id), id);
            }
        }
    }
    Ok(None)
}
