//! Which test in the source turned a move away.
//!
//! A move that is not made leaves no item, so its events are found by the turn of the loop that tries it.
//! Which turn tries which move is learnt from the moves that were made.

use super::log::{Event, Log, Probe};
use super::trial::Followed;
use mazelab_grid::Point;
use mazelab_search::rules::{Leg, Move, Rule};
use std::collections::{HashMap, HashSet};

/// The loops that run while an item is dealt with, from the outside in, each with the number of its turn.
type Turns = Vec<(u32, u32)>;

#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    Test,
    /// A mark that the search has set.
    Marked,
    /// A mark that was set in an earlier case.
    Stale,
    NeverTried,
}

#[derive(Clone, Copy)]
pub struct Decision {
    /// What decided, and when.
    pub cause: usize,
    pub event: usize,
    pub reason: Reason,
}

pub struct Deciders {
    /// `None` for a turn that has made different moves.
    moves: HashMap<Turns, Option<Leg>>,
    /// Whether some move is made outside any loop, so that no loop has them all.
    has_loose_moves: bool,
    /// The sites that mark something during a search.
    markers: HashSet<u32>,
    /// The first site that puts during a search.
    first_put: u32,
}

/// Each event of dealing with an item, with the turns that it lies in.
fn with_turns(log: &Log, events: impl IntoIterator<Item = usize>) -> Vec<(usize, Turns)> {
    let mut turns = Turns::new();
    let place = |index: usize| {
        let event = &log.events[index];
        let of = |id| turns.iter().position(|&(open, _)| Some(open) == id);
        match (event.site.probe, of(Some(event.id)), of(event.site.scope)) {
            (Probe::Turn, Some(depth), _) => {
                turns.truncate(depth + 1);
                turns[depth].1 += 1;
            }
            (Probe::Turn, None, _) => turns.push((event.id, 0)),
            (Probe::Leave, _, Some(depth)) => turns.truncate(depth),
            _ => {}
        }
        (index, turns.clone())
    };
    events.into_iter().map(place).collect()
}

/// A roll is the same move however far it goes.
fn as_one(run: &Followed, legs: &[Leg]) -> Option<Leg> {
    let rolls = run.trial.graph.rules().has(Rule::Roll);
    Some(Leg {
        step_type: legs.first()?.step_type,
        steps: if rolls { 0 } else { legs.iter().map(|leg| leg.steps).sum() },
    })
}

impl Deciders {
    pub fn learn(runs: &[Followed]) -> Self {
        let (mut moves, mut markers, mut has_loose_moves) = (HashMap::new(), HashSet::new(), false);
        for run in runs {
            let (log, mut own) = (&run.trial.log, vec![Vec::new(); run.items.list.len()]);
            for (index, owner) in run.items.owners.iter().enumerate() {
                let (Some(owner), event) = (owner, &log.events[index]) else { continue };
                own[*owner as usize].push(index);
                markers.extend((event.is(Probe::Write) || event.is(Probe::Put)).then_some(event.id));
            }
            let turns: HashMap<_, _> = own.into_iter().flat_map(|events| with_turns(log, events)).collect();
            for (item, arrival) in run.each() {
                let turns = run.items.list[item].put.and_then(|put| turns.get(&put));
                has_loose_moves |= turns.is_some_and(Vec::is_empty) && arrival.last.steps() > 0;
                if let Some((turns, leg)) =
                    turns.filter(|turns| !turns.is_empty()).zip(as_one(run, &arrival.legs))
                {
                    let known = moves.entry(turns.clone()).or_insert(Some(leg));
                    *known = known.filter(|&known| known == leg);
                }
            }
        }
        let puts = runs.iter().flat_map(|run| {
            let children =
                run.items.list.iter().filter(|item| item.parent.is_some() && item.put != item.taken);
            children.filter_map(|item| Some(run.trial.log.events[item.put?].id))
        });
        Self { moves, has_loose_moves, markers, first_put: puts.min().unwrap_or(u32::MAX) }
    }

    /// Why a move was not made from an item that was taken out. `None` unless the events show it.
    pub fn of_move(&self, run: &Followed, item: usize, missing: &Move) -> Option<Decision> {
        let (log, leg) = (&run.trial.log, as_one(run, &[Leg::of(missing)]));
        let events = with_turns(log, run.items.events_of(item));
        let (to, all) = (run.trial.graph.maze.point(missing.to.cell), events.iter().map(|&(event, _)| event));
        let within = |turns: &[(u32, u32)]| -> Vec<usize> {
            events.iter().filter(|(_, own)| own.starts_with(turns)).map(|&(event, _)| event).collect()
        };
        let mut own = self.moves.iter().filter(|(_, known)| **known == leg).map(|(turns, _)| turns);
        match (own.next(), own.next()) {
            (Some(turns), None) => {
                let deepest = (1..=turns.len())
                    .rev()
                    .map(|depth| within(&turns[..depth]))
                    .find(|events| !events.is_empty());
                self.last_word(run, &deepest?, to)
            }
            (own, _) => self.never_tried(&events).filter(|_| own.is_none()).or_else(|| {
                let shows_place = |&event: &usize| log.events[event].key.len() > 1;
                all.rev().filter(shows_place).find_map(|event| self.mark_read(run, event, to))
            }),
        }
    }

    /// For a loop each of whose turns is known to try some other move.
    fn never_tried(&self, events: &[(usize, Turns)]) -> Option<Decision> {
        let mut looped = events.iter().filter(|(_, turns)| !turns.is_empty());
        let (cause, event) = (looped.clone().next()?.0, looped.clone().next_back()?.0);
        let is_known = |turns: &[(u32, u32)]| self.moves.get(turns).is_some_and(Option::is_some);
        let are_others = !self.has_loose_moves && looped.all(|(_, turns)| is_known(&turns[..1]));
        are_others.then_some(Decision { cause, event, reason: Reason::NeverTried })
    }

    /// Whether an item that put nothing was passed over before any move from it was tried.
    pub fn is_passed_over(&self, run: &Followed, item: usize) -> bool {
        let events = run.items.events_of(item).into_iter().map(|event| &run.trial.log.events[event]);
        let tries = |event: &Event| match event.site.probe {
            Probe::Turn => self.moves.keys().any(|turns| turns[0].0 == event.id),
            // Sites are numbered as they stand in the source.
            Probe::Test => self.moves.is_empty() && event.id > self.first_put,
            _ => false,
        };
        !events.into_iter().any(tries)
    }

    /// The test that ended some events, or a look at a mark that came after it.
    pub fn last_word(&self, run: &Followed, events: &[usize], at: Point) -> Option<Decision> {
        let log = &run.trial.log;
        let is_test = |&event: &usize| log.events[event].is(Probe::Test);
        let last = events.iter().rposition(is_test);
        let after = &events[last.map_or(0, |test| test + 1)..];
        if let Some(&read) = after.iter().rfind(|&&event| log.events[event].is(Probe::Read))
            && let Some(decision) = self.mark_read(run, read, at)
        {
            return Some(decision);
        }
        let (mut test, event) = (last?, events[last?]);
        // The test of a helper's result only repeats the helper's own last test.
        let scope = |place: usize| log.events[events[place]].site.scope;
        while test > 0 && is_test(&events[test - 1]) && scope(test - 1).is_none() && scope(test).is_some() {
            test -= 1;
        }
        let reads = events[..test].iter().rev().take_while(|event| !is_test(event));
        let marked = reads.into_iter().find_map(|&read| self.mark_read(run, read, at));
        let plain = Decision { cause: events[test], event, reason: Reason::Test };
        Some(marked.map_or(plain, |marked| Decision { event, ..marked }))
    }

    /// If an event looks at a mark that the search has set on a cell.
    fn mark_read(&self, run: &Followed, index: usize, at: Point) -> Option<Decision> {
        let (log, read) = (&run.trial.log, &run.trial.log.events[index]);
        if !read.is(Probe::Read) || (read.key.len() > 1 && !run.names_cell(read.key, at)) {
            return None;
        }
        let sets = |event: &Event| {
            let is_key = if event.is(Probe::Put) { event.values } else { event.key } == read.key;
            (event.is(Probe::Put) || event.is(Probe::Write)) && is_key && event.site.name == read.site.name
        };
        let set = log.events[..index].iter().rposition(sets)?;
        let began = run.items.list.first().and_then(|root| root.put).unwrap_or(0);
        let is_stale = run.trial.earlier.is_some() && set < log.turn_around(began).start;
        let reason = if is_stale { Reason::Stale } else { Reason::Marked };
        // A single number is taken for this cell only if it was set while the cell was dealt with.
        let is_this_cell = read.key.len() > 1 || is_stale || run.was_about(set, at);
        (self.markers.contains(&log.events[set].id) && is_this_cell).then_some(Decision {
            cause: index,
            event: index,
            reason,
        })
    }
}

impl Followed<'_> {
    /// Whether a key holds a cell's row and column, in the order in which its maze has them.
    pub fn names_cell(&self, key: &[i32], at: Point) -> bool {
        let row = at.y % self.trial.graph.maze.floor_height();
        let own = [row, at.x].map(|count| count as i32 + self.position.first);
        key.windows(2).any(|pair| pair == own)
    }

    fn was_about(&self, event: usize, at: Point) -> bool {
        let turn = self.trial.log.turn_around(event);
        let owner = self.items.owners[event].map(|owner| owner as usize);
        let is_put = |item: usize| self.items.list[item].put.is_some_and(|put| turn.contains(&put));
        self.each().any(|(item, arrival)| arrival.at == at && (Some(item) == owner || is_put(item)))
    }
}
