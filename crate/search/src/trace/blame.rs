//! Finds where a flawed search went wrong.

use crate::Question;
use crate::bounds::Bounds;
use crate::record::{Action, NONE, Trace, TraceLabel};
use crate::rules::{Graph, Measure, Route};
use mazelab_grid::Maze;

/// The position at which a search lost its last chance of a route as good as `best`.
pub fn fatal_step(maze: &Maze, question: &Question, trace: &Trace, best: &Route) -> Option<u32> {
    let graph = question.graph(maze).ok().filter(|_| trace.steps.len() == trace.summary.length as usize)?;
    let is_plain = graph.lock_kinds == 0 && graph.rules().is_empty() && !graph.limits_other_measures();
    if is_plain && Measure::COUNTED.contains(&graph.order.first()) {
        last_promising_drop(&graph, trace, best.measure(graph.order.first()) as u64)
    } else {
        drop_on_route(&graph, trace, best)
    }
}

/// An arrival is promising if its value plus the least that is left from it equals the best. Dropping
/// one does no harm when a promising one was kept in the same state. The last other drop is the fatal
/// one; if a promising arrival was still waiting at the end, the fault is that the search stopped.
fn last_promising_drop(graph: &Graph, trace: &Trace, best: u64) -> Option<u32> {
    let (measure, bounds) = (graph.order.first(), Bounds::new(graph));
    let promising = |arrival: &TraceLabel| {
        let so_far = u64::from(arrival.counts[measure as usize]);
        bounds.from(arrival.state()).is_some_and(|left| so_far + left.get(measure) == best)
    };
    let mut kept = vec![false; graph.slots()];
    let mut fatal = None;
    for (position, step) in (1..).zip(&trace.steps) {
        let arrival = &trace.labels[step.label as usize];
        match step.action() {
            _ if !promising(arrival) => {}
            Action::Queued if arrival.popped_at > trace.summary.length => return Some(trace.summary.length),
            Action::Queued => kept[graph.slot(arrival.state())] = true,
            Action::Dropped if !kept[graph.slot(arrival.state())] => fatal = Some(position),
            _ => {}
        }
    }
    fatal
}

/// Where no bound is exact: the drop of the arrival that the best route itself makes.
fn drop_on_route(graph: &Graph, trace: &Trace, best: &Route) -> Option<u32> {
    let cells: Vec<_> = graph.maze.steps_along(&best.path).map(|step| graph.maze.cell(step.to)).collect();
    let cell_after = |steps: u32| match steps.checked_sub(1) {
        Some(index) => cells.get(index as usize).copied(),
        None => Some(graph.maze.cell(best.path[0])),
    };
    let mut is_on_route = vec![false; trace.labels.len()];
    for (id, arrival) in trace.labels.iter().enumerate() {
        let follows = arrival.parent == NONE || is_on_route[arrival.parent as usize];
        is_on_route[id] = follows && cell_after(arrival.counts[0]) == Some(arrival.state().cell);
    }
    let on_route = (1..).zip(&trace.steps).filter(|(_, step)| is_on_route[step.label as usize]);
    let (position, furthest) =
        on_route.max_by_key(|(_, step)| trace.labels[step.label as usize].counts[0])?;
    (furthest.action() == Action::Dropped).then_some(position)
}
