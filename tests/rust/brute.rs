//! The slow sure way: keep every score that no other beats in all that matters, until none changes.

use crate::laws::{Laws, Score, Walker};
use crate::model::At;
use mazelab_search::rules::Measure;
use std::cmp::Ordering;
use std::collections::{HashMap, VecDeque};

/// Every such score at which a route may end, and where. Limits rule none out.
pub fn scores(laws: &Laws, measures: &[Measure]) -> Vec<(At, Score)> {
    let limited = laws.limits().into_iter().map(|(measure, _)| measure);
    let matter: Vec<_> =
        limited.chain(measures.iter().copied()).chain(laws.has_fire().then_some(Measure::Steps)).collect();
    let beats =
        |one: &Score, other: &Score| matter.iter().all(|&measure| one.compare(other, measure).is_le());
    let (mut kept, deltas): (HashMap<Walker, Vec<Score>>, _) = (HashMap::new(), laws.deltas());
    let mut queue: VecDeque<_> = laws.model.starts.iter().filter_map(|&start| laws.set_off(start)).collect();
    while let Some((walker, score)) = queue.pop_front() {
        let held = kept.entry(walker).or_default();
        if held.iter().any(|held| beats(held, &score)) {
            continue;
        }
        held.retain(|held| !beats(&score, held));
        held.push(score);
        queue.extend(
            deltas
                .iter()
                .filter_map(|&delta| laws.step(walker, score, delta))
                .map(|(walker, score, _)| (walker, score)),
        );
    }
    let done = kept.into_iter().filter(|(walker, _)| laws.is_done(walker));
    done.flat_map(|(walker, scores)| scores.into_iter().map(move |score| (walker.at, score))).collect()
}

pub fn compare(one: &Score, other: &Score, measures: &[Measure]) -> Ordering {
    measures
        .iter()
        .map(|&measure| one.compare(other, measure))
        .find(|ordering| ordering.is_ne())
        .unwrap_or(Ordering::Equal)
}
