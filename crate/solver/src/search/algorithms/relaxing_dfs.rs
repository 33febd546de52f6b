//! Depth-first search that enters a cell again whenever it arrives with fewer doors. Exact, but each
//! cell may be entered once for every door count: O(cells · doors).

use crate::rules::Quantity;
use crate::search::Recorder;
use crate::search::fit::{Profile, exact};
use crate::search::labels::{Labels, Per};
use crate::search::listener::Why;
use crate::search::{Finding, Search};

pub(super) const PROFILE: Profile =
    Profile { revisits: true, ..Profile::general(&[Quantity::Doors], exact, run) };

fn run(search: Search<Recorder>) -> Finding {
    let (mut labels, starts) = Labels::new(search, Per::State)?;
    let call = |labels: &mut Labels, id| {
        let mut arrivals = Vec::new();
        labels.expand(id, &mut arrivals).map(|()| arrivals.into_iter())
    };
    // One frame for each call that the recursive version would have open.
    let mut frames = Vec::new();
    for start in starts {
        if labels.held(labels.get(start).state) != Some(start) {
            labels.skip(start, Why::Superseded);
            continue;
        }
        frames.push(call(&mut labels, start)?);
        while let Some(frame) = frames.last_mut() {
            match frame.next() {
                None => drop(frames.pop()),
                Some(arrival) => {
                    if let Some(id) = labels.keep_if_better(arrival, Labels::value)? {
                        frames.push(call(&mut labels, id)?);
                    }
                }
            }
        }
    }
    Ok(labels.best_at_goal())
}
