//! A* that keeps several paths to each state. It is needed when one measure is minimized and another is
//! limited, such as the fewest steps within five turns, and for listing trade-offs.
//!
//! A *label* is one path to a state. It *dominates* another label at that state if it is no worse in every
//! measure that matters, and the other label can then be dropped. A *front* is a set of labels of which none
//! dominates another.
//!
//! Labels are popped in order of their cost plus a lower bound on the remaining cost, so an earlier label is
//! never worse in the minimized measure. Only the limited measures and resources such as fuel have to be
//! compared (Pulido, Mandow and Pérez-de-la-Cruz, 2015). O(labels · (log labels + labels per state)).

use super::Runner;
use crate::bounds::{Bounds, LagrangianBounds};
use crate::budget::OverBudget;
use crate::heap::Heap;
use crate::labels::{Label, LabelScope, Labels};
use crate::listener::{Listener, Why};
use crate::pareto_fronts::{Front, Fronts, Score};
use crate::profile::{OtherLimits, Profile, Ties, exact};
use crate::rules::{Graph, Measure, Path, PathCost, State};
use crate::state_table::StateTable;
use crate::{Search, SearchResult};
use std::ops::ControlFlow;

pub(super) const PROFILE: Profile = Profile {
    ties: Ties::All,
    distance_maps: true,
    other_limits: OtherLimits::EnforcesAll,
    prunes: true,
    ..Profile::general(&Measure::MINIMIZED, exact)
};

pub(super) const RUNNER: Runner = runner!(|search| best_route(search));

/// Compares turns and doors, but not steps.
const TURNS_AND_DOORS: [bool; 3] = [false, true, true];

fn best_route<L: Listener>(search: Search<L>) -> SearchResult {
    let graph = search.graph;
    let compared =
        Measure::COUNTED.map(|count| graph.limits[count as usize].is_some() && count != graph.order.first());
    let lagrangian =
        if search.budget.is_trial() { LagrangianBounds::default() } else { LagrangianBounds::new(graph) };
    run(search, compared, lagrangian, &mut ControlFlow::Break)
}

/// Calls `found` with one route for each undominated (steps, turns, doors). The graph must minimize those
/// measures in that order.
pub fn all_tradeoffs<L: Listener>(search: Search<L>, found: &mut dyn FnMut(Path)) -> Result<(), OverBudget> {
    let keep_going = &mut |path| {
        found(path);
        ControlFlow::Continue(())
    };
    run(search, TURNS_AND_DOORS, LagrangianBounds::default(), keep_going).map(drop)
}

/// The labels that have been popped, and the bounds by which new labels are pruned.
struct Settled<'a> {
    graph: &'a Graph<'a>,
    bounds: Bounds<'a>,
    lagrangian: LagrangianBounds,
    fronts: Fronts,
    /// The front of each state, and the front of the finished routes. Their entries are stored in `fronts`.
    by_state: StateTable<Front>,
    at_goals: Front,
    /// Whether labels that face different directions are compared. A label with one turn fewer at the same
    /// cell can turn to any useful direction, so it dominates too. To find it quickly, each label is also
    /// added to the front of its cell with no heading, with one more turn. This works only if steps are
    /// minimized first.
    across_headings: bool,
}

impl<'a> Settled<'a> {
    /// `compared` says whether dominance looks at steps, at turns and at doors.
    fn new(graph: &'a Graph<'a>, compared: [bool; 3], lagrangian: LagrangianBounds, is_trial: bool) -> Self {
        let is_plain = graph.lock_kinds == 0
            && !graph.options.diagonal
            && graph.rules().is_empty()
            && graph.is_unmodified();
        Self {
            graph,
            bounds: if is_trial { Bounds::zero(graph) } else { Bounds::new(graph) },
            lagrangian,
            fronts: Fronts::new(graph, compared),
            by_state: StateTable::new(graph.slots()),
            at_goals: 0,
            across_headings: is_plain
                && compared == TURNS_AND_DOORS
                && graph.order.measures == Measure::COUNTED,
        }
    }

    #[inline(always)]
    fn is_dominated_at(&self, state: State, counts: [u32; 3]) -> bool {
        let front = self.by_state.get(self.graph.memory_key(state), self.graph.slot(state));
        self.fronts.dominates(front, Score::of(self.graph, state, counts))
    }

    /// A lower bound on the cost of a whole route through a label, or the reason to prune the label.
    #[inline(always)]
    fn lower_bound(&self, state: State, path_cost: PathCost) -> Result<PathCost, Why> {
        let bound = self.bounds.remaining_from(state).map(|remaining| path_cost.plus(&remaining));
        let bound = bound.filter(|bound| self.graph.within_limits(bound.counts)).ok_or(Why::OverLimit)?;
        let is_dominated = self.lagrangian.prunes(state, &path_cost)
            || self.is_dominated_at(state, path_cost.counts)
            || (self.across_headings
                && self.is_dominated_at(State { heading: None, ..state }, path_cost.counts))
            || self.fronts.dominates(self.at_goals, Score { counts: bound.counts, resources: 0 });
        if is_dominated { Err(Why::Dominated) } else { Ok(bound) }
    }

    fn add_to_front(&mut self, state: State, counts: [u32; 3]) -> Result<(), OverBudget> {
        let front = self.by_state.get_mut(self.graph.memory_key(state), self.graph.slot(state))?;
        self.fronts.add(front, Score::of(self.graph, state, counts));
        Ok(())
    }

    fn add(&mut self, state: State, path_cost: PathCost) -> Result<(), OverBudget> {
        let ([steps, turns, doors], any_heading) = (path_cost.counts, State { heading: None, ..state });
        if state.heading.is_some() || !self.across_headings {
            self.add_to_front(state, path_cost.counts)?;
        }
        if self.across_headings && !self.is_dominated_at(any_heading, [steps, turns + 1, doors]) {
            self.add_to_front(any_heading, [steps, turns + 1, doors])?;
        }
        if self.graph.is_finished(state) {
            self.fronts.add(&mut self.at_goals, Score { counts: path_cost.counts, resources: 0 });
        }
        Ok(())
    }
}

/// Calls `found` with each route, until it returns `Break`.
fn run<L: Listener>(
    search: Search<L>,
    compared: [bool; 3],
    lagrangian: LagrangianBounds,
    found: &mut dyn FnMut(Path) -> ControlFlow<Path>,
) -> SearchResult {
    let graph = &search.graph.comparing_resources();
    let mut settled = Settled::new(graph, compared, lagrangian, search.budget.is_trial());
    let (mut labels, starts) = Labels::new(search, LabelScope::Cell)?;
    let (mut heap, mut successors) = (Heap::new(), Vec::new());
    // On a tie the newest label is popped first, because it is nearest the goal.
    for id in starts {
        let &Label { state, path_cost, .. } = labels.get(id);
        let bound = settled.lower_bound(state, path_cost).unwrap_or_default();
        heap.push(graph.order.rank(&bound).with_tie_breaker(!id), id);
    }
    while let Some((_, id)) = heap.pop() {
        let &Label { state, path_cost, .. } = labels.get(id);
        if let Err(why) = settled.lower_bound(state, path_cost) {
            labels.skip(id, why);
            continue;
        }
        settled.add(state, path_cost)?;
        labels.search.scratch.expanded_cells.add(state.cell, path_cost.get(graph.order.first()));
        labels.expand(id, &mut successors)?;
        if labels.is_goal(id) {
            let ControlFlow::Break(path) = found(labels.trace_back(id)) else { continue };
            labels.report_still_queued(heap.drain());
            return Ok(Some(path));
        }
        for successor in &successors {
            match settled.lower_bound(successor.state, successor.path_cost) {
                Ok(bound) => {
                    let id = labels.keep(*successor)?;
                    heap.push(graph.order.rank(&bound).with_tie_breaker(!id), id);
                }
                Err(why) => labels.drop(successor, why),
            }
        }
    }
    Ok(None)
}
