//! Depth-first search that enters a cell again whenever it arrives with fewer doors. Exact, but each
//! cell may be entered once for every door count: O(cells · doors).

use super::Spec;
use crate::question::Measure;
use crate::search::labels::{Labels, Per};
use crate::search::listener::Why;
use crate::search::{Finding, Search};
use crate::trace::Recorder;

pub(super) const SPEC: Spec = Spec::new(&[Measure::Doors], run);

fn run(search: Search<Recorder>) -> Finding {
    let (mut labels, starts) = Labels::new(search, Per::Cell)?;
    // One frame for each call that the recursive version would have open.
    let mut frames = Vec::new();
    for start in starts {
        if labels.held(labels.get(start).state) != Some(start) {
            labels.skip(start, Why::Superseded);
            continue;
        }
        frames.push(labels.expand(start)?);
        while let Some(frame) = frames.last_mut() {
            match frame.next() {
                None => drop(frames.pop()),
                Some(arrival) => {
                    if let Some(id) = labels.keep_if_better(arrival, Labels::value)? {
                        frames.push(labels.expand(id)?);
                    }
                }
            }
        }
    }
    Ok(labels.best_at_goal())
}
