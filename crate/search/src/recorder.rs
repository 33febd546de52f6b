//! The listener that records a search as a [`Trace`], for the page to animate. A *label* is one path that the
//! search found, and a *step* is one event, such as a push or a pop.
//!
//! To bound the memory, only the first steps are stored in detail. After that it records only when each cell
//! was first reached.

use super::Work;
use super::estimate::Estimator;
use super::record::{Action, NONE, STEPS_PER_POSITION, Step, Summary, Trace, TraceLabel};
use crate::limits::MAX_TRACE_STEPS;
use crate::listener::{Listener, Why};
use crate::rules::{Graph, Move};
use bytemuck::Zeroable;
use mazelab_grid::{Cell, Direction};

/// How much is recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Counters,
    /// Also when each cell was first reached.
    Cells,
    /// Also every step, up to `MAX_TRACE_STEPS`.
    Steps,
}

pub struct Recorder<'a> {
    graph: &'a Graph<'a>,
    trace: Trace,
    max_steps: usize,
    steps_taken: u64,
    queued: u64,
    /// The current size of the queue.
    waiting: u32,
    pop_count: u32,
    /// One bit for each cell that has been expanded.
    expanded: Vec<u64>,
    /// The lowest cost (layer) at which each cell was reached. It is stored as the top 16 bits of an `f32`,
    /// which cover any range, and is scaled to 8 bits at the end.
    layers: Vec<u16>,
    /// Pairs of a queued label and the label that took its position.
    replacements: Vec<(u32, u32)>,
}

impl<'a> Recorder<'a> {
    pub fn new(graph: &'a Graph<'a>, detail: Detail) -> Self {
        let cells = if detail >= Detail::Cells { graph.maze.padded_len() } else { 0 };
        Self {
            graph,
            trace: Trace { cells: vec![0; cells], ..Trace::default() },
            max_steps: if detail == Detail::Steps { MAX_TRACE_STEPS } else { 0 },
            steps_taken: 0,
            queued: 0,
            waiting: 0,
            pop_count: 0,
            expanded: vec![0; graph.maze.padded_len().div_ceil(64)],
            layers: vec![0; cells],
            replacements: Vec::new(),
        }
    }

    /// Records a discarded label. Without `from` it is a start.
    pub fn dropped_label(&mut self, from: Option<u32>, taken: &Move, why: Why) {
        if self.tick() {
            self.add_label(Action::Dropped, why, from, taken);
        }
    }

    pub fn work(&self) -> Work {
        Work { searches: 1, queued: self.queued, expanded: self.trace.summary.counters.expanded.into() }
    }

    pub fn finish(mut self) -> Trace {
        for &(waiting, better) in self.replacements.iter().rev() {
            self.trace.labels[waiting as usize].pop_order = self.trace.labels[better as usize].pop_order;
        }
        self.trace.summary.length = self.position();
        self.trace.summary.key_kinds = self.graph.key_kinds().into();
        self.trace.summary.has_runs = self.graph.rules().has(crate::rules::Rule::Runs).into();
        self.trace.summary.has_peaks = self.graph.tracks_peak().into();
        self.trace.summary.has_costs = (!self.graph.counts_one_direction()).into();
        self.trace.summary.set_notes(self.graph.notes());
        let scale = (255.0 / self.trace.summary.last_layer.max(1) as f32).min(1.0);
        for (cell, &layer) in self.trace.cells.iter_mut().zip(&self.layers) {
            *cell |= (f32::from_bits(u32::from(layer) << 16) * scale) as u32 & 255;
        }
        self.trace
    }

    /// The current position on the timeline.
    fn position(&self) -> u32 {
        let detailed = self.steps_taken.min(self.max_steps as u64);
        (detailed + (self.steps_taken - detailed).div_ceil(STEPS_PER_POSITION.into())).min((1 << 24) - 1)
            as u32
    }

    /// Advances the timeline, and returns whether there is still space for details.
    #[inline(always)]
    fn tick(&mut self) -> bool {
        self.steps_taken += 1;
        self.steps_taken <= self.max_steps as u64
    }

    /// Records that a cell is reached, and returns whether there is still space for details.
    #[inline(always)]
    fn reach(&mut self, cell: Cell, layer: u32) -> bool {
        let detailed = self.tick();
        let rounded = ((layer as f32).to_bits() >> 16) as u16;
        match self.trace.cells.get(cell.index()) {
            None => {}
            Some(0) => {
                (self.trace.cells[cell.index()], self.layers[cell.index()]) = (self.position() << 8, rounded);
                let Summary { last_layer, .. } = &mut self.trace.summary;
                *last_layer = layer.max(*last_layer);
            }
            Some(_) => self.layers[cell.index()] = self.layers[cell.index()].min(rounded),
        }
        detailed
    }

    #[inline(always)]
    fn count_push(&mut self) {
        self.queued += 1;
        self.waiting += 1;
        let counters = &mut self.trace.summary.counters;
        counters.largest_queue = counters.largest_queue.max(self.waiting);
    }

    /// Adds a label for a search that reports only the cell. The move is rebuilt by walking straight from the
    /// parent.
    #[cold]
    fn add_label_in_line(&mut self, action: Action, why: Why, from: Option<u32>, cell: Cell) -> u32 {
        let (graph, maze) = (self.graph, self.graph.maze);
        let start = from.map(|from| Move::staying(self.trace.labels[from as usize].state()));
        let Some(mut line) = start.or_else(|| graph.start_move(cell)) else { return NONE };
        while let Some(direction) = Direction::between(maze.point(line.to.cell), maze.point(cell))
            && let Ok(step) = graph.step(line.to, direction as u8, &mut Cell(0))
        {
            line = line.then(&step);
        }
        self.add_label(action, why, from, &line)
    }

    /// Stores a label, and the step that made it. `why` has a meaning only if the label is dropped.
    #[cold]
    fn add_label(
        &mut self,
        action: Action,
        why: Why,
        from: Option<u32>,
        &Move { to, adds, .. }: &Move,
    ) -> u32 {
        let before = from.map_or(TraceLabel::zeroed(), |from| self.trace.labels[from as usize]);
        let direction = to.heading.and_then(|step_type| self.graph.step_type(step_type).direction);
        let id = self.trace.labels.len() as u32;
        self.trace.labels.push(TraceLabel {
            cell: to.cell.0,
            parent: from.unwrap_or(NONE),
            counts: [0, 1, 2].map(|count| before.counts[count] + adds.counts[count]),
            cost: before.cost + adds.cost as f32 / self.graph.lengths.per_cost as f32,
            peak: before.peak.max(adds.peak),
            estimate: -1.0,
            memory: bytemuck::cast(to.memory),
            step_type: to.heading.map_or(0, |step_type| u16::from(step_type) + 1),
            heading: direction.map_or(0, |direction| direction as u16 + 1),
            pushed_at: if action == Action::Queued { self.position() } else { NONE },
            popped_at: NONE,
            pop_order: NONE,
        });
        self.trace.steps.push(Step { label: id, action: action as u16, why: why as u16 });
        id
    }

    #[inline(always)]
    fn record_pop(&mut self, tag: u32, action: Action, why: Why) {
        self.waiting -= 1;
        self.still_queued(tag);
        if self.tick() {
            let position = self.position();
            let label = &mut self.trace.labels[tag as usize];
            label.popped_at = label.popped_at.min(position);
            self.trace.steps.push(Step { label: tag, action: action as u16, why: why as u16 });
        }
    }
}

impl Listener for Recorder<'_> {
    /// An index into the trace's labels, or `NONE` after the detailed steps.
    type Tag = u32;
    const RECORDS: bool = true;

    #[inline(always)]
    fn is_detailed(&self) -> bool {
        self.steps_taken < self.max_steps as u64
    }

    fn keeps_steps(&self) -> bool {
        self.max_steps > 0
    }

    fn estimated(&mut self, tag: u32, estimate: &Estimator) {
        if let Some(label) = self.trace.labels.get_mut(tag as usize) {
            label.estimate = estimate.shown(Cell(label.cell));
        }
    }

    fn queued(&mut self, from: Option<u32>, cell: Cell, layer: u32) -> u32 {
        self.count_push();
        if self.reach(cell, layer) {
            self.add_label_in_line(Action::Queued, Why::Marked, from, cell)
        } else {
            NONE
        }
    }

    fn queued_move(&mut self, from: Option<u32>, taken: &Move, layer: u32) -> u32 {
        self.count_push();
        if self.reach(taken.to.cell, layer) {
            self.add_label(Action::Queued, Why::Marked, from, taken)
        } else {
            NONE
        }
    }

    fn passed(&mut self, from: Option<u32>, cell: Cell, layer: u32) -> u32 {
        if self.reach(cell, layer) {
            self.add_label_in_line(Action::Passed, Why::Marked, from, cell)
        } else {
            NONE
        }
    }

    #[inline(always)]
    fn dropped(&mut self, from: u32, cell: Cell, why: Why) {
        if self.tick() {
            self.add_label_in_line(Action::Dropped, why, Some(from), cell);
        }
    }

    #[inline(always)]
    fn dropped_move(&mut self, from: u32, taken: &Move, why: Why) {
        self.dropped_label(Some(from), taken, why);
    }

    fn expanded(&mut self, tag: u32, cell: Cell) {
        let (word, bit) = (&mut self.expanded[cell.index() / 64], 1 << (cell.0 % 64));
        let counters = &mut self.trace.summary.counters;
        counters.expanded += 1;
        counters.revisits += u32::from(*word & bit != 0);
        *word |= bit;
        self.record_pop(tag, Action::Expanded, Why::Marked);
    }

    fn replaced(&mut self, waiting: u32, better: u32) {
        self.skipped(waiting, Why::Superseded);
        if waiting != NONE && better != NONE {
            self.replacements.push((waiting, better));
        }
    }

    fn will_expand_again(&mut self) {
        self.waiting += 1;
    }

    fn skipped(&mut self, tag: u32, why: Why) {
        self.record_pop(tag, Action::Skipped, why);
    }

    #[inline(always)]
    fn still_queued(&mut self, tag: u32) {
        if let Some(label) = self.trace.labels.get_mut(tag as usize).filter(|label| label.pop_order == NONE) {
            label.pop_order = self.pop_count;
            self.pop_count += 1;
        }
    }
}
