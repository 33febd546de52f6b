//! Several labels per state, for limits on other measures and for trade-offs.
//!
//! Labels leave the heap in order of their rank plus a lower bound on what is left. An earlier label
//! is thus never worse in rank, and it dominates a later one at its state if it is also no worse in
//! each limited measure. This is multi-objective A* with the first objective's check left out (Pulido,
//! Mandow and Pérez-de-la-Cruz, 2015). O(labels · (log labels + labels per state)).

use super::Spec;
use crate::question::Measure;
use crate::search::bounds::Bounds;
use crate::search::fit::Ties;
use crate::search::heap::Heap;
use crate::search::labels::{Labels, Per};
use crate::search::listener::Why;
use crate::search::meter::OverBudget;
use crate::search::space::State;
use crate::search::table::Table;
use crate::search::{Finding, Search, Waypoints};
use crate::trace::Recorder;

pub(super) const SPEC: Spec =
    Spec { ties: Ties::All, other_limits: true, prunes: true, ..Spec::new(&Measure::ALL, best) };

fn best(search: Search<Recorder>) -> Finding {
    let mut compared = search.space.limits.map(|limit| limit.is_some());
    if let Some(first) = compared.get_mut(search.space.order.first() as usize) {
        *first = false;
    }
    let mut found = None;
    run(search, compared, &mut |cells| {
        found = Some(cells);
        false
    })?;
    Ok(found)
}

/// Gives one route for each undominated triple. The space must be ordered by steps, turns, doors.
pub fn frontier(search: Search<Recorder>, found: &mut dyn FnMut(Waypoints)) -> Result<(), OverBudget> {
    run(search, [false, true, true], &mut |cells| {
        found(cells);
        true
    })
}

/// Lists of undominated counts. Entry 0 ends every list.
struct Fronts {
    entries: Vec<([u32; 3], u32)>,
    compared: [u32; 3],
}

impl Fronts {
    #[inline(always)]
    fn masked(&self, counts: [u32; 3]) -> [u32; 3] {
        [counts[0] & self.compared[0], counts[1] & self.compared[1], counts[2] & self.compared[2]]
    }

    fn dominates(&self, mut list: u32, counts: [u32; 3]) -> bool {
        while list != 0 {
            let (held, next) = self.entries[list as usize];
            if no_worse(held, counts) {
                return true;
            }
            list = next;
        }
        false
    }

    /// Adds to a list, unlinking the entries that no later label needs to be checked against.
    fn add(&mut self, list: &mut u32, counts: [u32; 3]) {
        let counts = self.masked(counts);
        let mut kept = self.entries.len();
        self.entries.push((counts, *list));
        let mut entry = std::mem::replace(list, kept as u32);
        while entry != 0 {
            let (held, next) = self.entries[entry as usize];
            if no_worse(counts, held) {
                self.entries[kept].1 = next;
            } else {
                kept = entry as usize;
            }
            entry = next;
        }
    }
}

#[inline(always)]
fn no_worse(one: [u32; 3], other: [u32; 3]) -> bool {
    (one[0] <= other[0]) & (one[1] <= other[1]) & (one[2] <= other[2])
}

/// `found` says whether to go on.
fn run(
    search: Search<Recorder>,
    compared: [bool; 3],
    found: &mut dyn FnMut(Waypoints) -> bool,
) -> Result<(), OverBudget> {
    let space = search.space;
    let bounds = Bounds::new(space);
    let (mut labels, starts) = Labels::new(search, Per::Cell)?;
    let mut fronts =
        Fronts { entries: vec![([0; 3], 0)], compared: compared.map(|on| if on { u32::MAX } else { 0 }) };
    let mut settled: Table<u32> = Table::new(space.maze.padded_len() * space.headings, space.lock_kinds);
    let mut at_goals = 0;
    let list = |settled: &Table<u32>, state: State| settled.get(state.keys, space.slot(state));
    // A label one turn better at the same cell can turn to any useful heading. When steps come first it
    // has also left the heap already, so it is listed, one turn up, in the slot that has no heading.
    let across_headings = compared == [false, true, true]
        && space.order.measures == Measure::COUNTED
        && space.lock_kinds == 0
        && !space.question.diagonal;
    let is_dominated = |fronts: &Fronts, settled: &Table<u32>, state: State, counts| {
        fronts.dominates(list(settled, state), counts)
            || (across_headings && fronts.dominates(list(settled, State { heading: None, ..state }), counts))
    };
    // Among equals the newest goes first, being nearest the goal.
    let mut heap = Heap::new();
    starts.for_each(|id| heap.push((Default::default(), !id), id));
    while let Some((_, id)) = heap.pop() {
        let (state, tally) = (labels.get(id).state, labels.get(id).tally);
        let hopeless =
            bounds.from(state).is_none_or(|left| fronts.dominates(at_goals, tally.plus(&left).counts));
        if hopeless || is_dominated(&fronts, &settled, state, tally.counts) {
            labels.skip(id, Why::Dominated);
            continue;
        }
        if state.heading.is_some() || !across_headings {
            fronts.add(settled.get_mut(state.keys, space.slot(state))?, tally.counts);
        }
        let ([steps, turns, doors], any_heading) =
            (tally.counts, space.slot(State { heading: None, ..state }));
        if across_headings && !fronts.dominates(settled.get(0, any_heading), [steps, turns + 1, doors]) {
            fronts.add(settled.get_mut(0, any_heading)?, [steps, turns + 1, doors]);
        }
        let arrivals = labels.expand(id)?;
        if labels.is_goal(id) {
            fronts.add(&mut at_goals, tally.counts);
            if found(labels.back_from(id)) {
                continue;
            }
            break;
        }
        for arrival in arrivals {
            match bounds.from(arrival.state).map(|left| arrival.tally.plus(&left)) {
                Some(least) if space.within_limits(least.counts) => {
                    if is_dominated(&fronts, &settled, arrival.state, arrival.tally.counts)
                        || fronts.dominates(at_goals, least.counts)
                    {
                        labels.drop(&arrival, Why::Dominated);
                    } else {
                        let id = labels.keep(arrival)?;
                        heap.push((space.order.rank(&least), !id), id);
                    }
                }
                _ => labels.drop(&arrival, Why::OverLimit),
            }
        }
    }
    labels.abandon(heap.drain());
    Ok(())
}
