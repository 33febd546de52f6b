//! A* for a maze with locks, whose estimate is the best tour of the keys that are still needed.

use super::best_first::{self, Priority};
use crate::notice::Misfit;
use crate::rules::{Graph, Quantity, Rule};
use crate::search::bounds::Tour;
use crate::search::fit::{Fit, Grade, OtherLimits, Profile, Ties, only};
use crate::search::{Finding, Recorder, Search, Strategy};

pub(super) const PROFILE: Profile = Profile {
    ties: Ties::All,
    takes: only(&[Rule::Rubble]),
    other_limits: OtherLimits::HandsOver,
    ..Profile::general(&Quantity::SUMMED, grade, run)
};

fn grade(graph: &Graph, _: Strategy) -> Fit {
    if graph.lock_kinds == 0 { Err(Misfit::NoLocks) } else { Ok(Grade::Exact) }
}

fn run(search: Search<Recorder>) -> Finding {
    // Most moves add no turn and no door, so without steps it would not know where to go.
    let graph = &search.graph.unlimited(&[&search.graph.order.measures[..], &[Quantity::Steps]].concat());
    let priority = Tour::new(graph).map_or(Priority::SoFar, Priority::SoFarAndTour);
    best_first::run(Search { graph, ..search }, priority)
}
