//! A*: Dijkstra's algorithm with an estimate of the distance left added to each priority.

use super::Runner;
use super::best_first::{self, Priority};
use crate::estimate::{Estimate, never_overestimates};
use crate::fit::{Fit, Grade, OtherLimits, Profile, Takes, Ties};
use crate::rules::{Effects, Graph, Measure, STRAIGHT};
use crate::{Finding, Recorder, Search, Strategy, Unsupported};

pub(super) const PROFILE: Profile = Profile {
    ties: Ties::All,
    takes: Takes::AllBut(Effects::SHORTCUTS),
    other_limits: OtherLimits::HandsOver,
    ..Profile::general(&[Measure::Steps, Measure::Cost], grade)
};

pub(super) const RUNNER: Runner = Runner { recorded: run, silent: None };

fn grade(graph: &Graph, strategy: Strategy) -> Fit {
    match () {
        () if never_overestimates(graph, strategy) => Ok(Grade::Exact),
        // It might settle a cell too late to go on from, and so miss every route.
        () if graph.has(Effects::DEADLINES) => Err(Unsupported::Rules),
        () => Ok(Grade::Overestimates),
    }
}

fn run(search: Search<Recorder>) -> Finding {
    let (order, estimate) = (&search.graph.order, Estimate::new(search.graph, search.strategy));
    let priority = Priority::SoFarAndLeft(estimate.clone());
    if !estimate.has_fractions() {
        return best_first::run(search, &priority);
    }
    // f = g + h, as its whole part and its fraction.
    best_first::run_sorted_by(search, &priority, |so_far, state| {
        let left = estimate.precise(state.cell);
        (order.first_of(so_far) + left / STRAIGHT, left % STRAIGHT)
    })
}
