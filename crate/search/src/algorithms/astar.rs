//! A*: Dijkstra's algorithm with an estimate of the remaining distance added to each priority.

use super::Runner;
use super::best_first::{self, Priority};
use crate::estimate::{Estimator, never_overestimates};
use crate::listener::Listener;
use crate::profile::{Grade, OtherLimits, Profile, Support, SupportedRules, Ties};
use crate::rules::{Effects, Graph, Measure};
use crate::{Search, SearchResult, Strategy, Unsupported};

pub(super) const PROFILE: Profile = Profile {
    ties: Ties::All,
    rules: SupportedRules::AllBut(Effects::SHORTCUTS),
    other_limits: OtherLimits::Delegates,
    ..Profile::general(&[Measure::Steps, Measure::Cost], grade)
};

pub(super) const RUNNER: Runner = runner!(|search| run(search));

/// A* is exact only if its heuristic never overestimates.
fn grade(graph: &Graph, strategy: Strategy) -> Support {
    if never_overestimates(graph, strategy) {
        Ok(Grade::Exact)
    } else if graph.has(Effects::DEADLINES) {
        // With fire, an overestimate could close a cell on a path that arrives too late to continue, and so
        // miss every route.
        Err(Unsupported::Rules)
    } else {
        Ok(Grade::Overestimates)
    }
}

fn run<L: Listener>(search: Search<L>) -> SearchResult {
    let estimate = Estimator::new(search.graph, search.strategy);
    best_first::run(search, &Priority::CostPlusEstimate(estimate))
}
