//! Greedy best-first search: whatever looks nearest the goal goes next.

use super::Runner;
use super::best_first::{self, Priority};
use crate::estimate::Estimate;
use crate::fit::{Grade, Profile, Takes};
use crate::rules::{Effects, Measure};
use crate::{Finding, Recorder, Search};

pub(super) const PROFILE: Profile = Profile {
    takes: Takes::AllBut(Effects::DEADLINES),
    ..Profile::general(&Measure::MINIMIZED, |_, _| Ok(Grade::NotAlwaysBest))
};

pub(super) const RUNNER: Runner = Runner { recorded: run, silent: None };

fn run(search: Search<Recorder>) -> Finding {
    // It minimizes nothing, so it needs no headings. A peak is kept only so that it can be shown.
    let peak = Some(search.graph.order.first()).filter(|first| first.is_peak());
    let graph = &search.graph.clone().asking(&[&[Measure::Steps], peak.as_slice()].concat(), [None; 3]);
    let estimate = Estimate::new(graph, search.strategy);
    best_first::run(Search { graph, ..search }, &Priority::Left(estimate))
}
