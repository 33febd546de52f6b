//! The slow sure way: keep every score that no other beats in all four measures, until none changes.

use crate::model::{Model, Score, Walker};
use mazelab_solver::{Measure, Question};
use std::cmp::Ordering;
use std::collections::{HashMap, VecDeque};

/// Every such score at a goal. Limits play no part.
pub fn scores(model: &Model, question: &Question) -> Vec<Score> {
    let beats = |one: &Score, other: &Score| {
        one.counts().iter().zip(other.counts()).all(|(one, other)| *one <= other)
            && one.compare_cost(other).is_le()
    };
    let mut kept: HashMap<Walker, Vec<Score>> = HashMap::new();
    let starts = model.starts.iter().filter_map(|&start| model.set_off(start, question));
    let mut queue: VecDeque<_> = starts.map(|walker| (walker, Score::default())).collect();
    while let Some((walker, score)) = queue.pop_front() {
        let held = kept.entry(walker).or_default();
        if held.iter().any(|held| beats(held, &score)) {
            continue;
        }
        held.retain(|held| !beats(&score, held));
        held.push(score);
        queue.extend(
            (0..9).filter_map(|index| model.walk(walker, score, (index % 3 - 1, index / 3 - 1), question)),
        );
    }
    kept.into_iter()
        .filter(|(walker, _)| model.goals.contains(&walker.at))
        .flat_map(|(_, scores)| scores)
        .collect()
}

pub fn compare(one: &Score, other: &Score, measures: &[Measure]) -> Ordering {
    let by = |measure: &Measure| match measure {
        Measure::Cost => one.compare_cost(other),
        _ => one.counts()[*measure as usize].cmp(&other.counts()[*measure as usize]),
    };
    measures.iter().map(by).find(|ordering| ordering.is_ne()).unwrap_or(Ordering::Equal)
}

pub fn obeys(score: &Score, question: &Question) -> bool {
    let limits = [question.max_steps, question.max_turns, question.max_doors];
    score.counts().into_iter().zip(limits).all(|(count, limit)| limit.is_none_or(|limit| count <= limit))
}
