//! A bound for a maze with keys: the best tour of the keys that it takes to open a way to the goal.
//!
//! Which keys and goals a set of keys can reach is exact. The distances between them pass any lock whose key
//! can be had at all. A table over the sets of keys then holds the best order (Held and Karp, 1962).

use super::descent::{Descent, UNREACHED, Weights};
use super::regions::Regions;
use crate::limits::MAX_TABLE_BYTES;
use crate::rules::{Graph, State};
use mazelab_grid::limits::KEY_KINDS;
use mazelab_grid::{Cell, Kind};

const SETS: usize = 1 << KEY_KINDS;
/// With more cells of keys than this, the keys of one kind are one stop.
const MAX_SINGLE_STOPS: usize = 24;
/// Past this many crossings between regions, telling where each set of keys can go takes too long.
const MAX_CROSSINGS: usize = 1 << 17;

/// Cells that give some keys, or with no keys the goals.
struct Stop {
    cells: Vec<Cell>,
    keys: u16,
    heading: Option<usize>,
}

pub struct Tour {
    /// To each stop.
    descents: Vec<Descent>,
    /// By the keys held, and then by stop: the least from there on, if it is a stop to make next.
    after: Vec<u64>,
}

/// The stops, finest first among those for which there is memory.
fn stops(graph: &Graph) -> Option<Vec<Stop>> {
    let (maze, headings) = (graph.maze, Weights::of_order(graph).headings(graph));
    let room = MAX_TABLE_BYTES / (9 * maze.padded_len() * headings);
    let held: Vec<_> = (maze.key_cells().map(|(at, keys)| (maze.cell(at), keys & graph.lock_kinds)))
        .filter(|&(_, keys)| keys != 0)
        .collect();
    let of_kind =
        |kind: Kind| held.iter().filter(|(_, keys)| keys & kind.bit() != 0).map(|one| one.0).collect();
    let groups: Vec<(Vec<Cell>, u16)> = match held.len() <= MAX_SINGLE_STOPS && held.len() < room {
        true => held.iter().map(|&(cell, keys)| (vec![cell], keys)).collect(),
        false => Kind::among(graph.lock_kinds).map(|kind| (of_kind(kind), kind.bit())).collect(),
    };
    // The way into a key's cell decides the turns after it.
    let ways = if groups.len() * headings < room { headings } else { 1 };
    let mut stops = vec![Stop { cells: graph.goals.clone(), keys: 0, heading: None }];
    for (cells, keys) in groups {
        stops.extend((0..ways).map(|way| Stop {
            cells: cells.clone(),
            keys,
            heading: (ways > 1).then_some(way),
        }));
    }
    (stops.len() <= room).then_some(stops)
}

impl Tour {
    /// It bounds the first word of a rank. `None` in a maze that is too large for it.
    pub fn new(graph: &Graph) -> Option<Self> {
        let (stops, regions) = (stops(graph)?, Regions::new(graph));
        if regions.size() > MAX_CROSSINGS {
            return None;
        }
        // By the keys held: the stops that can be made next. Empty for a set that nobody can hold.
        let mut next = vec![Vec::new(); SETS];
        let (mut can_hold, mut all_keys) = (vec![false; SETS], 0);
        graph.openings().iter().for_each(|opening| can_hold[opening.to.memory as usize] = true);
        for keys in 0..SETS as u16 {
            if can_hold[usize::from(keys)] {
                all_keys |= keys;
                let is_open = regions.open_to(keys);
                for (index, stop) in stops.iter().enumerate() {
                    if (stop.keys == 0 || stop.keys & !keys != 0) && stop.cells.iter().any(&is_open) {
                        next[usize::from(keys)].push(index);
                        can_hold[usize::from(keys | stop.keys)] = true;
                    }
                }
            }
        }
        let weights = Weights::of_order(graph);
        let descents: Vec<_> = stops
            .iter()
            .map(|stop| Descent::new(graph, weights, &stop.cells, stop.heading, all_keys))
            .collect();
        let between = |from: &Stop, to: &Descent| {
            let heading = from.heading.map(|way| way as u8);
            from.cells
                .iter()
                .map(|&cell| to.from(State { cell, heading, memory: 0 }))
                .fold(UNREACHED, u64::min)
        };
        let legs: Vec<Vec<_>> =
            stops.iter().map(|from| descents.iter().map(|to| between(from, to)).collect()).collect();
        let mut after = vec![UNREACHED; SETS * stops.len()];
        for keys in (0..SETS).rev() {
            for &stop in &next[keys] {
                let then = &after[(keys | usize::from(stops[stop].keys)) * stops.len()..];
                let least =
                    legs[stop].iter().zip(then).map(|(leg, rest)| sum(*leg, *rest)).fold(UNREACHED, u64::min);
                after[keys * stops.len() + stop] = if stops[stop].keys == 0 { 0 } else { least };
            }
        }
        Some(Self { descents, after })
    }

    /// `None` when no goal can be reached.
    pub fn from(&self, state: State) -> Option<u64> {
        let after = &self.after[state.memory as usize % SETS * self.descents.len()..];
        let stops = self.descents.iter().zip(after).filter(|(_, rest)| **rest != UNREACHED);
        stops.map(|(to, rest)| sum(to.from(state), *rest)).min().filter(|&least| least != UNREACHED)
    }
}

#[inline(always)]
fn sum(one: u64, other: u64) -> u64 {
    if one.max(other) == UNREACHED { UNREACHED } else { one.saturating_add(other).min(UNREACHED - 1) }
}
