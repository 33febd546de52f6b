//! Builds the lists of the *inspector*, the panel of the page that shows a search's queue and its latest
//! steps. A *step* here is one event, such as a push or a pop, and a *label* is one path that the search
//! found.

use super::Replay;
use crate::Why;
use crate::record::{Action, Counters, NONE, Step, TraceLabel};
use crate::rules::{Measure, Rule};
use mazelab_grid::{Cell, Direction, Kind, MazeData, Point};
use serde::Serialize;

/// How many entries a list in the inspector shows.
const MAX_LIST_LENGTH: usize = 8;

/// A label as the inspector shows it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StateView {
    pub at: Point,
    pub heading: Option<Direction>,
    pub keys: String,
    pub steps: u32,
    pub turns: u32,
    pub doors: u32,
    /// `cost` and `peak` are absent if the search does not track them. The steps are shown instead.
    pub cost: Option<f32>,
    pub peak: Option<u32>,
    /// The heuristic's estimate of the remaining cost.
    pub estimate: Option<f32>,
    /// The values that the rules track, such as the fuel used.
    pub notes: Vec<(Rule, u32)>,
}

/// One step of the search as the inspector shows it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StepView {
    pub action: Action,
    pub why: Why,
    pub state: StateView,
    /// For a label that is queued, an earlier label that was queued at the same cell.
    pub earlier_label: Option<StateView>,
}

/// The state of the search at one position.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SearchSnapshot {
    /// The latest expansion and the steps since then. Empty beyond the steps that were recorded in detail.
    pub recent_steps: Vec<StepView>,
    /// The first few labels in the queue, in the order in which they will be popped.
    pub front: Vec<StateView>,
    /// The size of the queue.
    pub waiting: u32,
    /// Absent between the detailed steps and the end.
    pub counters: Option<Counters>,
}

impl Replay {
    /// A cell's best label for each heading and memory.
    pub fn labels_at(&self, maze: &MazeData, at: Point, measure: Measure) -> Vec<StateView> {
        let mut best: Vec<&TraceLabel> = Vec::new();
        for label in self.kept_at(maze.cell(at)) {
            match best.iter().position(|held| held.state() == label.state()) {
                Some(held) if self.value(label, measure) <= self.value(best[held], measure) => {
                    best[held] = label
                }
                None if best.len() < MAX_LIST_LENGTH => best.push(label),
                _ => {}
            }
        }
        best.into_iter().rev().map(|label| self.view(label, maze)).collect()
    }

    /// The last expansion and the steps after it. Of those later steps, only the newest few are included.
    fn steps_since_expansion(&self) -> impl Iterator<Item = Step> {
        let done = &self.trace.steps[..self.position as usize];
        let recent = &done[done.iter().rposition(|step| step.action() == Action::Expanded).unwrap_or(0)..];
        let latest = recent.len().saturating_sub(MAX_LIST_LENGTH).max(1);
        recent.iter().take(1).chain(recent.iter().skip(latest)).copied()
    }

    fn step_view(&self, step: Step, maze: &MazeData) -> StepView {
        let earlier =
            self.previous[step.label as usize].checked_sub(1).filter(|_| step.action() == Action::Queued);
        let earlier =
            earlier.map(|id| &self.trace.labels[id as usize]).filter(|earlier| earlier.pushed_at != NONE);
        StepView {
            action: step.action(),
            why: Why::ALL[usize::from(step.why)],
            state: self.view(&self.trace.labels[step.label as usize], maze),
            earlier_label: earlier.map(|earlier| self.view(earlier, maze)),
        }
    }

    /// What the inspector shows at the current position.
    pub fn snapshot(&self, maze: &MazeData) -> SearchSnapshot {
        if !self.is_detailed() {
            let counters =
                (self.position == self.trace.summary.length).then_some(self.trace.summary.counters);
            return SearchSnapshot { recent_steps: Vec::new(), front: Vec::new(), waiting: 0, counters };
        }
        let mut front: Vec<&TraceLabel> = Vec::new();
        for label in &self.trace.labels {
            let is_queued = label.pushed_at <= self.position
                && (label.popped_at > self.position || label.popped_at == NONE);
            if is_queued && front.get(MAX_LIST_LENGTH - 1).is_none_or(|last| label.pop_order < last.pop_order)
            {
                front.insert(front.partition_point(|other| other.pop_order <= label.pop_order), label);
                front.truncate(MAX_LIST_LENGTH);
            }
        }
        SearchSnapshot {
            recent_steps: self.steps_since_expansion().map(|step| self.step_view(step, maze)).collect(),
            front: front.into_iter().map(|label| self.view(label, maze)).collect(),
            waiting: self.waiting,
            counters: Some(Counters { largest_queue: self.largest_queues[self.applied], ..self.counters }),
        }
    }

    /// The number of steps since the label's path last turned.
    fn run_length(&self, label: &TraceLabel) -> u32 {
        let mut run_start = label;
        while run_start.step_type == label.step_type && run_start.parent != NONE {
            run_start = &self.trace.labels[run_start.parent as usize];
        }
        label.counts[0] - run_start.counts[0]
    }

    fn view(&self, label: &TraceLabel, maze: &MazeData) -> StateView {
        let &TraceLabel { counts: [steps, turns, doors], cost, peak, .. } = label;
        let notes = self.trace.summary.notes().map(|note| (note.rule, note.value(label.state().memory)));
        let run = (self.trace.summary.has_runs != 0).then(|| (Rule::Runs, self.run_length(label)));
        StateView {
            at: maze.point(Cell(label.cell)),
            heading: usize::from(label.heading).checked_sub(1).map(Direction::from_index),
            keys: Kind::letters(self.keys_of(label)),
            steps,
            turns,
            doors,
            cost: (self.trace.summary.has_costs != 0).then_some(cost),
            peak: (self.trace.summary.has_peaks != 0).then_some(peak),
            estimate: label.estimate(),
            notes: notes.chain(run.filter(|&(_, length)| length > 0)).collect(),
        }
    }
}
