//! Greedy best-first search: whatever looks nearest the goal goes next.

use super::best_first::{self, Priority};
use crate::rules::{Effects, Quantity};
use crate::search::Recorder;
use crate::search::estimate::Estimate;
use crate::search::fit::{Grade, Profile, Takes};
use crate::search::{Finding, Search};

pub(super) const PROFILE: Profile = Profile {
    takes: Takes::AllBut(Effects::DEADLINES),
    ..Profile::general(&Quantity::MINIMIZED, |_, _| Ok(Grade::NotAlwaysBest), run)
};

fn run(search: Search<Recorder>) -> Finding {
    // It minimizes nothing, so it needs no headings. A peak is kept only so that it can be shown.
    let peak = Some(search.graph.order.first()).filter(|first| first.is_peak());
    let graph = &search.graph.clone().asking(&[&[Quantity::Steps], peak.as_slice()].concat(), [None; 3]);
    let estimate = Estimate::new(graph, search.strategy);
    best_first::run(Search { graph, ..search }, &Priority::Left(estimate))
}
