//! Several labels per state, for limits on other measures and for trade-offs.
//!
//! Labels leave the heap in order of their rank plus a lower bound on what is left. An earlier label
//! is thus never worse in rank, and it dominates a later one at its state if it is also no worse in
//! each limited measure and each gauge. This is multi-objective A* with the first objective's check left out (Pulido,
//! Mandow and Pérez-de-la-Cruz, 2015). O(labels · (log labels + labels per state)).

use super::Runner;
use crate::bounds::{Bounds, Ceilings};
use crate::fit::{OtherLimits, Profile, Ties, exact};
use crate::fronts::{Front, Fronts, Score};
use crate::heap::Heap;
use crate::labels::{Label, Labels, Per};
use crate::listener::Why;
use crate::meter::OverBudget;
use crate::rules::{Graph, Measure, Path, PathCost, State};
use crate::table::Table;
use crate::{Finding, Recorder, Search};
use std::ops::ControlFlow;

pub(super) const PROFILE: Profile = Profile {
    ties: Ties::All,
    fields: true,
    other_limits: OtherLimits::KeepsAll,
    prunes: true,
    ..Profile::general(&Measure::MINIMIZED, exact)
};

pub(super) const RUNNER: Runner = Runner { recorded: best, silent: None };

fn best(search: Search<Recorder>) -> Finding {
    let graph = search.graph;
    let compared =
        Measure::COUNTED.map(|count| graph.limits[count as usize].is_some() && count != graph.order.first());
    run(search, compared, Ceilings::new(graph), &mut ControlFlow::Break)
}

/// Gives one route for each undominated triple. The graph must be ordered by steps, turns, doors.
pub fn frontier(search: Search<Recorder>, found: &mut dyn FnMut(Path)) -> Result<(), OverBudget> {
    let go_on = &mut |course| {
        found(course);
        ControlFlow::Continue(())
    };
    run(search, [false, true, true], Ceilings::default(), go_on).map(drop)
}

/// The labels that have left the heap, and what they rule out.
struct Settled<'a> {
    graph: &'a Graph<'a>,
    bounds: Bounds<'a>,
    ceilings: Ceilings,
    fronts: Fronts,
    by_state: Table<Front>,
    at_goals: Front,
    /// A label one turn better at the same cell can turn to any useful heading. When steps come first it
    /// has also left the heap already, so it is listed, one turn up, under the state that has no heading.
    across_headings: bool,
}

impl<'a> Settled<'a> {
    fn new(graph: &'a Graph<'a>, compared: [bool; 3], ceilings: Ceilings) -> Self {
        let is_plain = graph.lock_kinds == 0
            && !graph.terms.diagonal
            && graph.rules().is_empty()
            && graph.is_unaltered();
        Self {
            graph,
            bounds: Bounds::new(graph),
            ceilings,
            fronts: Fronts::new(graph, compared),
            by_state: Table::new(graph.slots()),
            at_goals: 0,
            across_headings: is_plain
                && compared == [false, true, true]
                && graph.order.measures == Measure::COUNTED,
        }
    }

    #[inline(always)]
    fn beats(&self, state: State, counts: [u32; 3]) -> bool {
        let front = self.by_state.get(self.graph.layer_key(state), self.graph.slot(state));
        self.fronts.dominates(front, Score::of(self.graph, state, counts))
    }

    /// The least that a whole route through a label can count, or why no such route is wanted.
    #[inline(always)]
    fn prospect(&self, &Label { state, tally, .. }: &Label) -> Result<PathCost, Why> {
        let least = self.bounds.from(state).map(|left| tally.plus(&left));
        let least = least.filter(|least| self.graph.within_limits(least.counts)).ok_or(Why::OverLimit)?;
        let is_beaten = self.ceilings.rule_out(state, &tally)
            || self.beats(state, tally.counts)
            || (self.across_headings && self.beats(State { heading: None, ..state }, tally.counts))
            || self.fronts.dominates(self.at_goals, Score { counts: least.counts, gauges: 0 });
        if is_beaten { Err(Why::Dominated) } else { Ok(least) }
    }

    fn list(&mut self, state: State, counts: [u32; 3]) -> Result<(), OverBudget> {
        let front = self.by_state.get_mut(self.graph.layer_key(state), self.graph.slot(state))?;
        self.fronts.add(front, Score::of(self.graph, state, counts));
        Ok(())
    }

    fn add(&mut self, &Label { state, tally, .. }: &Label) -> Result<(), OverBudget> {
        let ([steps, turns, doors], any_heading) = (tally.counts, State { heading: None, ..state });
        if state.heading.is_some() || !self.across_headings {
            self.list(state, tally.counts)?;
        }
        if self.across_headings && !self.beats(any_heading, [steps, turns + 1, doors]) {
            self.list(any_heading, [steps, turns + 1, doors])?;
        }
        if self.graph.is_finished(state) {
            self.fronts.add(&mut self.at_goals, Score { counts: tally.counts, gauges: 0 });
        }
        Ok(())
    }
}

/// `found` gets each route, and ends the search by giving one back.
fn run(
    search: Search<Recorder>,
    compared: [bool; 3],
    ceilings: Ceilings,
    found: &mut dyn FnMut(Path) -> ControlFlow<Path>,
) -> Finding {
    let graph = &search.graph.comparing_gauges();
    let mut settled = Settled::new(graph, compared, ceilings);
    let (mut labels, starts) = Labels::new(search, Per::Cell)?;
    let (mut heap, mut arrivals) = (Heap::new(), Vec::new());
    // Among equals the newest goes first, being nearest the goal.
    for id in starts {
        let least = settled.prospect(labels.get(id)).unwrap_or_default();
        heap.push(graph.order.rank(&least).tied_by(!id), id);
    }
    while let Some((_, id)) = heap.pop() {
        let label = *labels.get(id);
        if let Err(why) = settled.prospect(&label) {
            labels.skip(id, why);
            continue;
        }
        settled.add(&label)?;
        labels.search.scratch.field.note(label.state.cell, label.tally.get(graph.order.first()));
        labels.expand(id, &mut arrivals)?;
        if labels.is_goal(id) {
            let ControlFlow::Break(course) = found(labels.back_from(id)) else { continue };
            labels.abandon(heap.drain());
            return Ok(Some(course));
        }
        for arrival in &arrivals {
            match settled.prospect(arrival) {
                Ok(least) => {
                    let id = labels.keep(*arrival)?;
                    heap.push(graph.order.rank(&least).tied_by(!id), id);
                }
                Err(why) => labels.drop(arrival, why),
            }
        }
    }
    Ok(None)
}
