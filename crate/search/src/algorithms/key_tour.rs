//! A* for a maze with locks. Its heuristic is a [`Tour`]: the least cost of collecting the keys that are
//! still needed and then going to the goal.

use super::best_first::{self, Priority};
use super::{Runner, bfs};
use crate::bounds::Tour;
use crate::estimate::Estimator;
use crate::listener::Listener;
use crate::profile::{Grade, OtherLimits, Profile, Support, Ties, only_rules};
use crate::rules::{Effects, Graph, Measure, Rule};
use crate::{Search, SearchResult, Strategy, Unsupported};

pub(super) const PROFILE: Profile = Profile {
    ties: Ties::All,
    rules: only_rules(&[Rule::Rubble, Rule::Numbers]),
    other_limits: OtherLimits::Delegates,
    ..Profile::general(&Measure::SUMMED, grade)
};

pub(super) const RUNNER: Runner = runner!(|search| run(search));

fn grade(graph: &Graph, _: Strategy) -> Support {
    if graph.lock_kinds == 0 { Err(Unsupported::NoLocks) } else { Ok(Grade::Exact) }
}

fn run<L: Listener>(search: Search<L>) -> SearchResult {
    // Most moves add no turn and no door, so steps are added as a last measure to guide the search.
    let graph = &search.graph.unlimited(&[&search.graph.order.measures[..], &[Measure::Steps]].concat());
    // If the maze is too large to compute a tour, this falls back to the best search that needs none.
    let priority = match (Tour::new(graph), &graph.order.measures[..]) {
        (Some(tour), _) => Priority::CostPlusTour(tour),
        (None, [Measure::Steps]) => return bfs::run(search),
        (None, [Measure::Steps | Measure::Cost, ..]) if !graph.has(Effects::SHORTCUTS) => {
            Priority::CostPlusEstimate(Estimator::new(graph, Strategy::AUTO))
        }
        (None, _) => Priority::Cost,
    };
    best_first::run(Search { graph, ..search }, &priority)
}
