//! Bellman–Ford: each round tries every move of every state reached so far, until a round changes
//! nothing. O(states · rounds).

use super::Runner;
use crate::fit::{Profile, Ties, exact};
use crate::labels::{Labels, Per};
use crate::rules::Measure;
use crate::{Finding, Recorder, Search};

pub(super) const PROFILE: Profile =
    Profile { ties: Ties::All, revisits: true, ..Profile::general(&Measure::MINIMIZED, exact) };

pub(super) const RUNNER: Runner = Runner { recorded: run, silent: None };

/// A move here costs several times what it does elsewhere, and nearly all are wasted.
const EXTRA_WORK: usize = 7;

fn run(search: Search<Recorder>) -> Finding {
    let (mut labels, starts) = Labels::new(search, Per::State)?;
    let mut arrivals = Vec::new();
    let mut reached: Vec<_> = starts.map(|id| labels.get(id).state).collect();
    // By label: whether no round has looked at it yet.
    let mut fresh = vec![true; reached.len()];
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for position in 0..reached.len() {
            let Some(id) = labels.held(reached[position]) else { continue };
            labels.search.meter.spend(EXTRA_WORK)?;
            if !std::mem::take(&mut fresh[id as usize]) {
                labels.search.listener.recalled();
            }
            labels.expand(id, &mut arrivals)?;
            for &arrival in &arrivals {
                let before = labels.held(arrival.state);
                let Some(kept) = labels.keep_if_better(arrival, Labels::rank)? else { continue };
                changed = true;
                fresh.push(true);
                match before {
                    None => reached.push(arrival.state),
                    Some(before) if fresh[before as usize] => labels.replace(before, kept),
                    Some(_) => {}
                }
            }
        }
    }
    Ok(labels.best_at_goal())
}
