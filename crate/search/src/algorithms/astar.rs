//! A*: Dijkstra's algorithm with an estimate of the remaining distance added to each priority.

use super::Runner;
use super::best_first::{self, Priority};
use crate::estimate::{Estimator, never_overestimates};
use crate::profile::{Grade, OtherLimits, Profile, Support, SupportedRules, Ties};
use crate::rules::{Effects, Graph, Measure, STRAIGHT};
use crate::{Recorder, Search, SearchResult, Strategy, Unsupported};

pub(super) const PROFILE: Profile = Profile {
    ties: Ties::All,
    rules: SupportedRules::AllBut(Effects::SHORTCUTS),
    other_limits: OtherLimits::Delegates,
    ..Profile::general(&[Measure::Steps, Measure::Cost], grade)
};

pub(super) const RUNNER: Runner = Runner { recorded: run, silent: None };

fn grade(graph: &Graph, strategy: Strategy) -> Support {
    match () {
        () if never_overestimates(graph, strategy) => Ok(Grade::Exact),
        // An overestimate could settle a cell too late to continue from it, and so miss every route.
        () if graph.has(Effects::DEADLINES) => Err(Unsupported::Rules),
        () => Ok(Grade::Overestimates),
    }
}

fn run(search: Search<Recorder>) -> SearchResult {
    let (order, estimate) = (&search.graph.order, Estimator::new(search.graph, search.strategy));
    let priority = Priority::CostPlusEstimate(estimate.clone());
    if !estimate.has_fractions() {
        return best_first::run(search, &priority);
    }
    // Sorts by f = g + h, split into its whole part and its fraction.
    best_first::run_sorted_by(search, &priority, |so_far, state| {
        let remaining = estimate.precise(state.cell);
        (order.first_of(so_far) + remaining / STRAIGHT, remaining % STRAIGHT)
    })
}
