//! Finds the step that gives a state a wrong distance or cost.

use super::log::Probe;
use super::nodes::ancestors;
use super::trial::TracedRun;
use std::collections::{BTreeMap, HashSet};

/// A variable counts as the program's path cost only if it takes at least this many different values.
const MIN_VALUES: usize = 3;
/// The variable must also match the true cost, with at most one mismatch per this many nodes.
const NODES_PER_MISMATCH: usize = 5;

pub struct WrongValue {
    pub item: usize,
    pub event: usize,
    pub name: String,
    pub given: i64,
    pub right: i64,
}

/// The name, value and event of each number that belongs to an item: its own values, and those that are
/// stored for its cell when it is pushed.
fn numbers(run: &TracedRun, item: usize, fields: &[String]) -> Vec<(String, i64, usize)> {
    let (log, queued) = (&run.trial.log, &run.items.list[item]);
    let Some((pushed, node)) = queued.pushed.zip(run.nodes[item].as_ref()) else { return Vec::new() };
    let stored = log.iteration_around(pushed).filter_map(|index| {
        let event = &log.events[index];
        let is_stored =
            event.is(Probe::Write) && run.key_matches_cell(event.key, node.at) && event.values.len() == 1;
        is_stored.then(|| (event.site.name.clone(), event.values[0].into(), index))
    });
    fields
        .iter()
        .zip(&queued.values)
        .map(|(name, &value)| (name.clone(), value.into(), pushed))
        .chain(stored)
        .collect()
}

/// The variables that hold the path cost in right runs, each with its constant offset from the true cost.
fn cost_variables(right_runs: &[&TracedRun], fields: &[String]) -> Vec<(String, i64)> {
    let mut samples = BTreeMap::<String, Vec<(i64, i64)>>::new();
    for run in right_runs {
        for (item, node) in run.item_nodes().filter(|(_, node)| node.is_legal && node.parent.is_some()) {
            for (name, number, _) in numbers(run, item, fields) {
                samples.entry(name).or_default().push((number - run.trial.cost(&node.total), number));
            }
        }
    }
    let consistent = samples.into_iter().filter_map(|(name, mut pairs)| {
        pairs.sort_unstable();
        let median_offset = pairs[pairs.len() / 2].0;
        let fitting: Vec<_> = pairs.iter().filter(|(offset, _)| *offset == median_offset).collect();
        let is_varied = fitting.iter().collect::<HashSet<_>>().len() >= MIN_VALUES;
        (is_varied && NODES_PER_MISMATCH * (pairs.len() - fitting.len()) <= pairs.len())
            .then_some((name, median_offset))
    });
    consistent.collect()
}

/// The first wrong cost on the way to the goal, provided that its error explains the printed answer exactly.
pub fn wrong_value(run: &TracedRun, right_runs: &[&TracedRun], fields: &[String]) -> Option<WrongValue> {
    let (claimed_cost, paths_to_goal) = (run.trial.claimed_cost()?, run.paths_to_goal());
    // A program that waits on a cell adds the cost bit by bit, so its costs differ from ours in between.
    if run.item_nodes().any(|(_, node)| node.parent.is_some() && node.last_move.steps() == 0) {
        return None;
    }
    cost_variables(right_runs, fields).into_iter().find_map(|(name, offset)| {
        let error = |item: usize| {
            let (_, given, event) =
                numbers(run, item, fields).into_iter().find(|(other, ..)| *other == name)?;
            let right = run.trial.cost(&run.nodes[item].as_ref()?.total) + offset;
            (given != right).then(|| WrongValue { item, event, name: name.clone(), given, right })
        };
        let (last_item, _) = paths_to_goal.iter().find(|(item, total)| {
            let is_legal = run.nodes[*item].as_ref().is_some_and(|node| node.is_legal);
            is_legal
                && error(*item)
                    .is_some_and(|wrong| run.trial.cost(total) + wrong.given - wrong.right == claimed_cost)
        })?;
        ancestors(&run.nodes, *last_item)
            .filter(|(_, node)| node.parent.is_some())
            .filter_map(|(item, _)| error(item))
            .last()
    })
}
