//! Greedy best-first search: it always expands the state that seems nearest to the goal.

use super::Runner;
use super::best_first::{self, Priority};
use crate::estimate::Estimator;
use crate::listener::Listener;
use crate::profile::{Grade, Profile, SupportedRules};
use crate::rules::{Effects, Measure};
use crate::{Search, SearchResult};

pub(super) const PROFILE: Profile = Profile {
    rules: SupportedRules::AllBut(Effects::DEADLINES),
    ..Profile::general(&Measure::MINIMIZED, |_, _| Ok(Grade::NotAlwaysBest))
};

pub(super) const RUNNER: Runner = runner!(|search| run(search));

fn run<L: Listener>(search: Search<L>) -> SearchResult {
    // Greedy search minimizes nothing, so its states need no direction. If the question asks for the highest
    // cell or the steepest step (a peak), that is still tracked, so that the page can show it.
    let peak = Some(search.graph.order.first()).filter(|first| first.is_peak());
    let graph =
        &search.graph.clone().with_objective(&[&[Measure::Steps], peak.as_slice()].concat(), [None; 3]);
    let estimate = Estimator::new(graph, search.strategy);
    best_first::run(Search { graph, ..search }, &Priority::Estimate(estimate))
}
