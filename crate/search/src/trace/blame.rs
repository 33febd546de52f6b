//! Finds the step at which one of the built-in flawed algorithms lost the best path.
//!
//! This works from a trace and from lower bounds, so it suits mazes of any size. The checker analyses users'
//! programs with exact costs instead, which are only affordable on small mazes.

use crate::Question;
use crate::bounds::Bounds;
use crate::record::{Action, NONE, Trace, TraceLabel};
use crate::rules::{Graph, Measure, Route};
use mazelab_grid::Maze;

/// The timeline position at which a search lost its last chance of a path as good as `best`.
pub fn fatal_step(maze: &Maze, question: &Question, trace: &Trace, best: &Route) -> Option<u32> {
    let graph = question.graph(maze).ok().filter(|_| trace.steps.len() == trace.summary.length as usize)?;
    let has_exact_bounds =
        graph.lock_kinds == 0 && graph.rules().is_empty() && !graph.limits_other_measures();
    if has_exact_bounds && Measure::COUNTED.contains(&graph.order.first()) {
        last_promising_drop(&graph, trace, best.measure(graph.order.first()) as u64)
    } else {
        drop_on_best_path(&graph, trace, best)
    }
}

/// A label is promising if its cost plus the minimum remaining cost equals `best`. The fatal step is the last
/// drop of a promising label, ignoring drops at a state that already has a promising label. If a promising
/// label is still queued at the end, the fault is that the search stopped.
fn last_promising_drop(graph: &Graph, trace: &Trace, best: u64) -> Option<u32> {
    let (measure, bounds) = (graph.order.first(), Bounds::new(graph));
    let is_promising = |label: &TraceLabel| {
        let so_far = u64::from(label.counts[measure as usize]);
        bounds.from(label.state()).is_some_and(|remaining| so_far + remaining.get(measure) == best)
    };
    let mut kept = vec![false; graph.slots()];
    let mut fatal = None;
    for (position, step) in (1..).zip(&trace.steps) {
        let label = &trace.labels[step.label as usize];
        match step.action() {
            _ if !is_promising(label) => {}
            Action::Queued if label.popped_at > trace.summary.length => return Some(trace.summary.length),
            Action::Queued => kept[graph.slot(label.state())] = true,
            Action::Dropped if !kept[graph.slot(label.state())] => fatal = Some(position),
            _ => {}
        }
    }
    fatal
}

/// For rules under which the bounds are not exact: the step that drops the label on the best path itself.
fn drop_on_best_path(graph: &Graph, trace: &Trace, best: &Route) -> Option<u32> {
    let cells: Vec<_> = graph.maze.steps_along(&best.path).map(|step| graph.maze.cell(step.to)).collect();
    let cell_after = |steps: u32| match steps.checked_sub(1) {
        Some(index) => cells.get(index as usize).copied(),
        None => Some(graph.maze.cell(best.path[0])),
    };
    let mut is_on_path = vec![false; trace.labels.len()];
    for (id, label) in trace.labels.iter().enumerate() {
        let follows = label.parent == NONE || is_on_path[label.parent as usize];
        is_on_path[id] =
            follows && cell_after(label.counts[Measure::Steps as usize]) == Some(label.state().cell);
    }
    let on_path = (1..).zip(&trace.steps).filter(|(_, step)| is_on_path[step.label as usize]);
    let (position, furthest) =
        on_path.max_by_key(|(_, step)| trace.labels[step.label as usize].counts[Measure::Steps as usize])?;
    (furthest.action() == Action::Dropped).then_some(position)
}
