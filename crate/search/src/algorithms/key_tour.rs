//! A* for a maze with locks, whose estimate is the best tour of the keys that are still needed.

use super::best_first::{self, Priority};
use super::{Runner, bfs};
use crate::bounds::Tour;
use crate::estimate::Estimate;
use crate::fit::{Fit, Grade, OtherLimits, Profile, Ties, only};
use crate::listener::Listener;
use crate::rules::{Effects, Graph, Measure, Rule};
use crate::{Finding, Search, Strategy, Unsupported};

pub(super) const PROFILE: Profile = Profile {
    ties: Ties::All,
    takes: only(&[Rule::Rubble, Rule::Numbers]),
    other_limits: OtherLimits::HandsOver,
    ..Profile::general(&Measure::SUMMED, grade)
};

pub(super) const RUNNER: Runner =
    Runner { recorded: |search| run(search), silent: Some(|search| run(search)) };

fn grade(graph: &Graph, _: Strategy) -> Fit {
    if graph.lock_kinds == 0 { Err(Unsupported::NoLocks) } else { Ok(Grade::Exact) }
}

fn run<L: Listener>(search: Search<L>) -> Finding {
    // Most moves add no turn and no door, so without steps it would not know where to go.
    let graph = &search.graph.unlimited(&[&search.graph.order.measures[..], &[Measure::Steps]].concat());
    // A maze that is too large for a tour gets the best search that needs none.
    let priority = match (Tour::new(graph), &graph.order.measures[..]) {
        (Some(tour), _) => Priority::SoFarAndTour(tour),
        (None, [Measure::Steps]) => return bfs::run(search),
        (None, [Measure::Steps | Measure::Cost, ..]) if !graph.has(Effects::SHORTCUTS) => {
            Priority::SoFarAndLeft(Estimate::new(graph, Strategy::AUTO))
        }
        (None, _) => Priority::SoFar,
    };
    best_first::run(Search { graph, ..search }, &priority)
}
