//! Depth-first search that visits a cell again whenever it reaches it with fewer doors. It is exact, but may
//! visit each cell once for every number of doors: O(cells · doors).

use super::Runner;
use crate::labels::{LabelScope, Labels};
use crate::listener::{Listener, Why};
use crate::profile::{Profile, exact};
use crate::rules::Measure;
use crate::{Search, SearchResult};

pub(super) const PROFILE: Profile = Profile { revisits: true, ..Profile::general(&[Measure::Doors], exact) };

pub(super) const RUNNER: Runner = runner!(|search| run(search));

fn run<L: Listener>(search: Search<L>) -> SearchResult {
    let (mut labels, starts) = Labels::new(search, LabelScope::State)?;
    let expand = |labels: &mut Labels<L>, id| {
        let mut successors = Vec::new();
        labels.expand(id, &mut successors).map(|()| successors.into_iter())
    };
    // One frame for each call that the recursive version would have open.
    let mut frames = Vec::new();
    for start in starts {
        if labels.current(labels.get(start).state) != Some(start) {
            labels.skip(start, Why::Superseded);
            continue;
        }
        frames.push(expand(&mut labels, start)?);
        while let Some(frame) = frames.last_mut() {
            match frame.next() {
                None => drop(frames.pop()),
                Some(successor) => {
                    if let Some(id) = labels.keep_if_better(successor, Labels::value)? {
                        frames.push(expand(&mut labels, id)?);
                    }
                }
            }
        }
    }
    Ok(labels.best_at_goal())
}
