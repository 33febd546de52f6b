//! Bellman–Ford: each round tries every move of every state reached so far, until a round changes nothing.
//! Each state keeps one *label*, which is the best path to it so far. O(states · rounds).

use super::Runner;
use crate::labels::{LabelScope, Labels};
use crate::listener::Listener;
use crate::profile::{Profile, Ties, exact};
use crate::rules::Measure;
use crate::{Search, SearchResult};

pub(super) const PROFILE: Profile =
    Profile { ties: Ties::All, revisits: true, ..Profile::general(&Measure::MINIMIZED, exact) };

pub(super) const RUNNER: Runner = runner!(|search| run(search));

/// Expanding a state takes several times as long here as in other searches, so it uses more of the work
/// budget.
const EXTRA_WORK: usize = 7;

fn run<L: Listener>(search: Search<L>) -> SearchResult {
    let (mut labels, starts) = Labels::new(search, LabelScope::State)?;
    let mut successors = Vec::new();
    let mut reached: Vec<_> = starts.map(|id| labels.get(id).state).collect();
    // For each label, whether it has yet to be expanded for the first time.
    let mut is_unexpanded = vec![true; reached.len()];
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for position in 0..reached.len() {
            let Some(id) = labels.current(reached[position]) else { continue };
            labels.search.budget.spend(EXTRA_WORK)?;
            if !std::mem::take(&mut is_unexpanded[id as usize]) {
                labels.search.listener.will_expand_again();
            }
            labels.expand(id, &mut successors)?;
            for &successor in &successors {
                let before = labels.current(successor.state);
                let Some(kept) = labels.keep_if_better(successor, Labels::rank)? else { continue };
                changed = true;
                is_unexpanded.push(true);
                match before {
                    None => reached.push(successor.state),
                    Some(before) if is_unexpanded[before as usize] => labels.replace(before, kept),
                    Some(_) => {}
                }
            }
        }
    }
    Ok(labels.best_at_goal())
}
