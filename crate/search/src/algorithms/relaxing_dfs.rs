//! Depth-first search that enters a cell again whenever it arrives with fewer doors. Exact, but each
//! cell may be entered once for every door count: O(cells · doors).

use super::Runner;
use crate::fit::{Profile, exact};
use crate::labels::{Labels, Per};
use crate::listener::Why;
use crate::rules::Measure;
use crate::{Finding, Recorder, Search};

pub(super) const PROFILE: Profile = Profile { revisits: true, ..Profile::general(&[Measure::Doors], exact) };

pub(super) const RUNNER: Runner = Runner { recorded: run, silent: None };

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
