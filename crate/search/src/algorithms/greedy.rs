//! Greedy best-first search: it always expands the state that seems nearest to the goal.

use super::Runner;
use super::best_first::{self, Priority};
use crate::estimate::Estimator;
use crate::profile::{Grade, Profile, SupportedRules};
use crate::rules::{Effects, Measure};
use crate::{Recorder, Search, SearchResult};

pub(super) const PROFILE: Profile = Profile {
    rules: SupportedRules::AllBut(Effects::DEADLINES),
    ..Profile::general(&Measure::MINIMIZED, |_, _| Ok(Grade::NotAlwaysBest))
};

pub(super) const RUNNER: Runner = Runner { recorded: run, silent: None };

fn run(search: Search<Recorder>) -> SearchResult {
    // It minimizes nothing, so states need no heading. A peak measure is kept only for display.
    let peak = Some(search.graph.order.first()).filter(|first| first.is_peak());
    let graph =
        &search.graph.clone().with_objective(&[&[Measure::Steps], peak.as_slice()].concat(), [None; 3]);
    let estimate = Estimator::new(graph, search.strategy);
    best_first::run(Search { graph, ..search }, &Priority::Estimate(estimate))
}
