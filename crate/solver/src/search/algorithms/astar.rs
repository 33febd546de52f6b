//! A*: Dijkstra's algorithm with an estimate of the distance left added to each priority.

use super::best_first::{self, Priority};
use crate::notice::Misfit;
use crate::rules::{Effects, Graph, Quantity};
use crate::search::Recorder;
use crate::search::estimate::{Estimate, never_overestimates};
use crate::search::fit::{Fit, Grade, OtherLimits, Profile, Takes, Ties};
use crate::search::{Finding, Search, Strategy};

pub(super) const PROFILE: Profile = Profile {
    ties: Ties::All,
    takes: Takes::AllBut(Effects::SHORTCUTS),
    other_limits: OtherLimits::HandsOver,
    ..Profile::general(&[Quantity::Steps, Quantity::Cost], grade, run)
};

fn grade(graph: &Graph, strategy: Strategy) -> Fit {
    match () {
        () if never_overestimates(graph, strategy) => Ok(Grade::Exact),
        // It might settle a cell too late to go on from, and so miss every route.
        () if graph.has(Effects::DEADLINES) => Err(Misfit::Rules),
        () => Ok(Grade::Overestimates),
    }
}

fn run(search: Search<Recorder>) -> Finding {
    let estimate = Estimate::new(search.graph, search.strategy);
    best_first::run(search, Priority::SoFarAndLeft(estimate))
}
