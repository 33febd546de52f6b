//! The step that gives a state a wrong value.

use super::log::Probe;
use super::retrace::lineage;
use super::trial::Followed;
use std::collections::{BTreeMap, HashSet};

/// Before it is believed that a number is the program's measure of a route, it must be seen to take so many
/// different values, and to be right for all but one in `RARELY` arrivals.
const MIN_VALUES: usize = 3;
const RARELY: usize = 5;

pub struct WrongValue {
    pub item: usize,
    pub event: usize,
    pub name: String,
    pub given: i64,
    pub right: i64,
}

/// The numbers that go with an item: its own, and those that are stored for its cell as it is put.
fn numbers(run: &Followed, item: usize, fields: &[String]) -> Vec<(String, i64, usize)> {
    let (log, own) = (&run.trial.log, &run.items.list[item]);
    let Some((put, arrival)) = own.put.zip(run.arrivals[item].as_ref()) else { return Vec::new() };
    let stored = log.turn_around(put).filter_map(|index| {
        let event = &log.events[index];
        let is_stored =
            event.is(Probe::Write) && run.names_cell(event.key, arrival.at) && event.values.len() == 1;
        is_stored.then(|| (event.site.name.clone(), event.values[0].into(), index))
    });
    fields
        .iter()
        .zip(&own.values)
        .map(|(name, &value)| (name.clone(), value.into(), put))
        .chain(stored)
        .collect()
}

/// The numbers that are the first measure in right runs, each with the constant that it is off by.
fn measures(right_runs: &[&Followed], fields: &[String]) -> Vec<(String, i64)> {
    let mut seen = BTreeMap::<String, Vec<(i64, i64)>>::new();
    for run in right_runs {
        for (item, arrival) in run.each().filter(|(_, one)| one.is_sound && one.parent.is_some()) {
            for (name, number, _) in numbers(run, item, fields) {
                seen.entry(name).or_default().push((number - run.trial.value(&arrival.whole), number));
            }
        }
    }
    let steady = seen.into_iter().filter_map(|(name, mut pairs)| {
        pairs.sort_unstable();
        let usual = pairs[pairs.len() / 2].0;
        let fitting: Vec<_> = pairs.iter().filter(|(off, _)| *off == usual).collect();
        let is_varied = fitting.iter().collect::<HashSet<_>>().len() >= MIN_VALUES;
        (is_varied && RARELY * (pairs.len() - fitting.len()) <= pairs.len()).then_some((name, usual))
    });
    steady.collect()
}

/// Only if the program's answer is that very number, carried to the finish.
pub fn wrong_value(run: &Followed, right_runs: &[&Followed], fields: &[String]) -> Option<WrongValue> {
    let (claimed, finishes) = (run.trial.claimed()?, run.finishes());
    // A program that waits on a cell counts as it goes.
    if run.each().any(|(_, one)| one.parent.is_some() && one.last.steps() == 0) {
        return None;
    }
    measures(right_runs, fields).into_iter().find_map(|(name, off)| {
        let error = |item: usize| {
            let (_, given, event) =
                numbers(run, item, fields).into_iter().find(|(other, ..)| *other == name)?;
            let right = run.trial.value(&run.arrivals[item].as_ref()?.whole) + off;
            (given != right).then(|| WrongValue { item, event, name: name.clone(), given, right })
        };
        let (finish, _) = finishes.iter().find(|(item, whole)| {
            let is_sound = run.arrivals[*item].as_ref().is_some_and(|one| one.is_sound);
            is_sound
                && error(*item)
                    .is_some_and(|wrong| run.trial.value(whole) + wrong.given - wrong.right == claimed)
        })?;
        lineage(&run.arrivals, *finish)
            .filter(|(_, one)| one.parent.is_some())
            .filter_map(|(item, _)| error(item))
            .last()
    })
}
