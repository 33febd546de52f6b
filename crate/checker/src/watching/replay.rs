//! Builds the replay that the page's timeline plays for a user's program.
//!
//! The input is a [`TracedRun`]: the items that the program pushed to its queue or stack (the *container*),
//! each matched to a cell of the maze. The pushes and pops are sent, in the order of the log, to the same
//! `Recorder` that the built-in algorithms use, so the page can draw the result like any other search. The
//! replay adds the source line of each step, the contents of the container, and the position of the fault, if
//! one was found.
//!
//! An *event* is an index in the program's log. A *position* is a number of timeline steps done, so the first
//! step leads to position 1.

use super::cause::{RootCause, Variable};
use super::fault::{Fault, FaultKind, FaultSource, FaultTarget};
use super::grids::{self, LoggedStep, ProgramGrid};
use super::nodes::Node;
use super::trial::TracedRun;
use mazelab_grid::Point;
use mazelab_search::limits::MAX_TRACE_STEPS;
use mazelab_search::record::{Action, Trace};
use mazelab_search::rules::Measure;
use mazelab_search::trace::{Replay, StateView};
use mazelab_search::{Detail, Listener, Recorder, Why};
use mazelab_source::syntax::Tree;
use serde::Serialize;

/// One step on the timeline: a push, a pop, or a state that the program wrongly dropped.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReplayStep {
    pub action: Action,
    /// The source line, or 0 for an item that was in the container from the beginning.
    pub line: u32,
    /// The index of the item in [`ProgramReplay::entries`]. Absent for a move that was not made.
    pub entry: Option<u32>,
}

/// An item, and the timeline positions between which it is in the container.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct QueueEntry {
    pub at: Point,
    pub values: Vec<i32>,
    /// The position of the push.
    pub from: u32,
    /// The position at which the item leaves the container. Absent if it never does.
    pub until: Option<u32>,
}

/// The fault, and where the timeline shows it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WrongStep {
    pub kind: FaultKind,
    /// The line to change. It is that of `cause` if there is one, and otherwise that of the step. There is none
    /// if the step may be a consequence of something unknown.
    pub line: Option<u32>,
    pub step_line: u32,
    /// What this step is a consequence of.
    pub cause: Option<RootCause>,
    /// The variables from before the search that the step's condition uses.
    pub variables: Vec<Variable>,
    pub position: u32,
    pub state: StateView,
    /// The measures that tell this state from another at its cell.
    pub measures: Vec<Measure>,
    /// The cells of a best path that the fault loses.
    pub lost_route: Vec<Point>,
}

pub struct ProgramReplay {
    pub trace: Trace,
    pub steps: Vec<ReplayStep>,
    pub entries: Vec<QueueEntry>,
    pub wrong_step: Option<WrongStep>,
    pub grids: Vec<ProgramGrid>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Operation {
    Push(usize),
    Pop(usize),
    Return(usize),
    Fault,
}

/// The operations that the timeline shows, each with its event, in the order of the log. An item that was in
/// the container from the beginning has no push event, so it comes first.
fn operations(run: &TracedRun, fault: Option<&Fault>) -> Vec<(Option<usize>, Operation)> {
    // A wrong distance is often stored just before its item is pushed, and can only be shown after that.
    let shown_at = |fault: &Fault| match fault.target {
        FaultTarget::Item(item) => Some(fault.event).max(run.items.list[item].pushed),
        FaultTarget::MissingMove(..) => Some(fault.event),
    };
    let mut operations: Vec<_> = fault.iter().map(|fault| (shown_at(fault), Operation::Fault)).collect();
    let mut is_parent = vec![false; run.nodes.len()];
    run.item_nodes().filter_map(|(_, node)| node.parent).for_each(|parent| is_parent[parent] = true);
    let is_on_wall = |node: &Node| run.trial.graph.maze.square(node.at).is_blocked();
    // Without rules for a route, the walls may be the very cells that the program is meant to search.
    let searches_walls = !run.trial.problem.is_about_routes()
        && run.item_nodes().any(|(item, node)| is_parent[item] && is_on_wall(node));
    for (item, node) in run.item_nodes() {
        // Many programs push every neighbour, and reject a wall only when they pop it. Such items are
        // harmless, so an item on a wall is shown only if the program went on to push other items from it.
        let is_faulty =
            fault.is_some_and(|fault| matches!(fault.target, FaultTarget::Item(target) if target == item));
        if is_parent[item] || is_faulty || searches_walls || !is_on_wall(node) {
            let queued = &run.items.list[item];
            operations.push((queued.pushed, Operation::Push(item)));
            operations.extend(queued.popped.map(|event| (Some(event), Operation::Pop(item))));
            operations.extend(queued.returned.map(|event| (Some(event), Operation::Return(item))));
        }
    }
    operations.sort();
    operations.truncate(MAX_TRACE_STEPS);
    operations
}

struct ReplayBuilder<'a> {
    run: &'a TracedRun<'a>,
    recorder: Recorder<'a>,
    steps: Vec<ReplayStep>,
    entries: Vec<QueueEntry>,
    /// For each item that has been pushed: its id in the recorder, and its index in `entries`.
    pushed_items: Vec<Option<(u32, usize)>>,
}

/// Where a fault is on the timeline.
struct FaultPosition {
    /// The position at which the timeline stops to show the fault.
    stop: u32,
    /// The position just after the step that pushed or dropped the faulty state. The state is read from
    /// there.
    state_step: u32,
}

impl ReplayBuilder<'_> {
    fn next_position(&self) -> u32 {
        self.steps.len() as u32 + 1
    }

    fn recorder_id(&self, item: Option<usize>) -> Option<u32> {
        Some(self.pushed_items[item?]?.0)
    }

    fn add_step(&mut self, action: Action, line: u32, entry: Option<usize>) {
        self.steps.push(ReplayStep { action, line, entry: entry.map(|entry| entry as u32) });
    }

    fn push(&mut self, item: usize, line: u32) {
        let run = self.run;
        let entry = self.entries.len();
        let Some(node) = &run.nodes[item] else { return };
        let parent = self.recorder_id(node.parent);
        let layer = run.trial.cost(&node.total) as u32;
        self.pushed_items[item] = Some((self.recorder.queued_move(parent, &node.last_move, layer), entry));
        let values = run.items.list[item].values.clone();
        self.entries.push(QueueEntry { at: node.at, values, from: self.next_position(), until: None });
        self.add_step(Action::Queued, line, Some(entry));
    }

    fn pop(&mut self, item: usize, line: u32) {
        let Some(((id, entry), node)) = self.pushed_items[item].zip(self.run.nodes[item].as_ref()) else {
            return;
        };
        self.recorder.expanded(id, node.total.to.cell);
        // A recursive call stays on the stack until it returns.
        let is_call = self.run.items.list[item].pushed == self.run.items.list[item].popped;
        self.entries[entry].until = (!is_call).then_some(self.next_position());
        self.add_step(Action::Expanded, line, Some(entry));
    }

    fn end_call(&mut self, item: usize) {
        if let Some((_, entry)) = self.pushed_items[item] {
            self.entries[entry].until = Some(self.next_position());
        }
    }

    /// If the fault is a missing move or a rejected item, adds a `Dropped` step for it. Other faults concern
    /// an item that is already shown, so they add no step, and the timeline stops at the latest step.
    fn add_fault(&mut self, fault: &Fault) -> Option<FaultPosition> {
        let position = self.next_position();
        let (parent, last_move, entry) = match fault.target {
            FaultTarget::MissingMove(parent, next) => (parent, next, None),
            FaultTarget::Item(item) => {
                let ((_, entry), node) = self.pushed_items[item].zip(self.run.nodes[item].as_ref())?;
                if !fault.kind.drops_state() {
                    return Some(FaultPosition { stop: position - 1, state_step: self.entries[entry].from });
                }
                (node.parent, node.last_move, Some(entry))
            }
        };
        self.recorder.dropped_label(self.recorder_id(parent), &last_move, Why::Marked);
        self.add_step(Action::Dropped, fault.line, entry);
        Some(FaultPosition { stop: position, state_step: position })
    }
}

/// Builds the replay of `runs[0]`, and locates `fault` on its timeline.
pub fn build(runs: &[TracedRun], fault: Option<Fault>, source: Option<&Tree>) -> ProgramReplay {
    let run = &runs[0];
    let graph = &run.trial.graph;
    let mut builder = ReplayBuilder {
        run,
        recorder: Recorder::new(graph, Detail::Steps),
        steps: Vec::new(),
        entries: Vec::new(),
        pushed_items: vec![None; run.nodes.len()],
    };
    let mut fault_position = None;
    let mut logged_steps = Vec::new();
    for (event, operation) in operations(run, fault.as_ref()) {
        let line = event.map_or(0, |event| run.line_of(event));
        match operation {
            Operation::Push(item) => builder.push(item, line),
            Operation::Pop(item) => builder.pop(item, line),
            Operation::Return(item) => builder.end_call(item),
            Operation::Fault => fault_position = fault.as_ref().and_then(|fault| builder.add_fault(fault)),
        }
        if builder.steps.len() > logged_steps.len() {
            let pushed = builder.entries.last().filter(|_| matches!(operation, Operation::Push(_)));
            logged_steps.push(LoggedStep { event, pushed: pushed.map(|entry| entry.at) });
        }
    }
    let mut replay = Replay::new(builder.recorder.finish());
    let wrong_step = fault.zip(fault_position).and_then(|(fault, position)| {
        replay.seek(position.state_step);
        // The snapshot's last step is the step that leads to this position.
        let mut view = replay.snapshot(graph.maze).recent_steps.pop()?.state;
        view.heading = view.heading.filter(|_| graph.headings > 1);
        let question = &run.trial.puzzle.question;
        let first = graph.order.first();
        let doors = (question.max_doors.is_some() && first != Measure::Doors).then_some(Measure::Doors);
        let measures = [first].into_iter().chain(doors).collect();
        let Fault { kind, line: step_line, lost_route, source, variables, .. } = fault;
        let (line, cause) = match source {
            FaultSource::Step => (Some(step_line), None),
            FaultSource::Earlier(cause) => (Some(cause.line), Some(cause)),
            FaultSource::Unknown => (None, None),
        };
        Some(WrongStep {
            kind,
            line,
            step_line,
            cause,
            variables,
            position: position.stop,
            state: view,
            measures,
            lost_route,
        })
    });
    ProgramReplay {
        trace: replay.trace().clone(),
        steps: builder.steps,
        entries: builder.entries,
        wrong_step,
        grids: grids::find(runs, &logged_steps, source),
    }
}
