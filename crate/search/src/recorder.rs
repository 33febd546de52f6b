//! The listener that builds a [`Trace`], in bounded memory.

use super::Work;
use super::estimate::Estimate;
use super::record::{Action, Arrival, COARSE, NONE, Step, Summary, Trace};
use crate::limits::MAX_TRACE_STEPS;
use crate::listener::{Listener, Why};
use crate::rules::{Graph, Move};
use bytemuck::Zeroable;
use mazelab_grid::{Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Counters,
    /// Also when each cell was first reached.
    Cells,
    /// Also every step, up to the bound.
    Steps,
}

pub struct Recorder<'a> {
    graph: &'a Graph<'a>,
    trace: Trace,
    room: usize,
    steps_taken: u64,
    queued: u64,
    waiting: u32,
    places_given: u32,
    /// A bit by cell.
    expanded: Vec<u64>,
    /// By cell: its best layer as the top half of a float, since the range is not known until the end.
    layers: Vec<u16>,
    /// A waiting arrival, and the one that took its place.
    replacements: Vec<(u32, u32)>,
}

impl<'a> Recorder<'a> {
    pub fn new(graph: &'a Graph<'a>, detail: Detail) -> Self {
        let cells = if detail >= Detail::Cells { graph.maze.padded_len() } else { 0 };
        Self {
            graph,
            trace: Trace { cells: vec![0; cells], ..Trace::default() },
            room: if detail == Detail::Steps { MAX_TRACE_STEPS } else { 0 },
            steps_taken: 0,
            queued: 0,
            waiting: 0,
            places_given: 0,
            expanded: vec![0; graph.maze.padded_len().div_ceil(64)],
            layers: vec![0; cells],
            replacements: Vec::new(),
        }
    }

    pub fn replaced(&mut self, waiting: u32, better: u32) {
        self.skipped(waiting, Why::Superseded);
        if waiting != NONE && better != NONE {
            self.replacements.push((waiting, better));
        }
    }

    /// The next expansion is of an arrival that has left the queue already.
    pub fn recalled(&mut self) {
        self.waiting += 1;
    }

    /// An arrival is not recorded. With no `from`, it is a start.
    pub fn lost(&mut self, from: Option<u32>, taken: &Move, why: Why) {
        if self.tick() {
            self.arrive(Action::Dropped, why, from, taken);
        }
    }

    pub fn work(&self) -> Work {
        Work { searches: 1, queued: self.queued, expanded: self.trace.summary.counters.expanded.into() }
    }

    pub fn finish(mut self) -> Trace {
        for &(waiting, better) in self.replacements.iter().rev() {
            self.trace.arrivals[waiting as usize].place = self.trace.arrivals[better as usize].place;
        }
        self.trace.summary.length = self.position();
        self.trace.summary.key_kinds = self.graph.key_kinds().into();
        self.trace.summary.has_peaks = self.graph.follows_a_peak().into();
        self.trace.summary.has_costs = (!self.graph.counts_a_bearing()).into();
        self.trace.summary.set_notes(self.graph.notes());
        let scale = (255.0 / self.trace.summary.last_layer.max(1) as f32).min(1.0);
        for (cell, &layer) in self.trace.cells.iter_mut().zip(&self.layers) {
            *cell |= (f32::from_bits(u32::from(layer) << 16) * scale) as u32 & 255;
        }
        self.trace
    }

    fn position(&self) -> u32 {
        let detailed = self.steps_taken.min(self.room as u64);
        (detailed + (self.steps_taken - detailed).div_ceil(COARSE.into())).min((1 << 24) - 1) as u32
    }

    /// Moves the timeline on, and says whether there is room for the details.
    #[inline(always)]
    fn tick(&mut self) -> bool {
        self.steps_taken += 1;
        self.steps_taken <= self.room as u64
    }

    /// Notes that a cell is reached, and says whether there is room for the details.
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
    fn join_queue(&mut self) {
        self.queued += 1;
        self.waiting += 1;
        let counters = &mut self.trace.summary.counters;
        counters.largest_queue = counters.largest_queue.max(self.waiting);
    }

    /// For a kernel's arrival, whose move is worked out from the graph.
    #[cold]
    fn arrive_in_line(&mut self, action: Action, why: Why, from: Option<u32>, cell: Cell) -> u32 {
        let (graph, maze) = (self.graph, self.graph.maze);
        let start = from.map(|from| Move::staying(self.trace.arrivals[from as usize].state()));
        let Some(mut line) = start.or_else(|| graph.opening(cell)) else { return NONE };
        while let Some(direction) = Direction::between(maze.point(line.to.cell), maze.point(cell))
            && let Ok(step) = graph.step(line.to, direction as u8, &mut Cell(0))
        {
            line = line.then(&step);
        }
        self.arrive(action, why, from, &line)
    }

    #[cold]
    fn arrive(&mut self, action: Action, why: Why, from: Option<u32>, &Move { to, adds, .. }: &Move) -> u32 {
        let before = from.map_or(Arrival::zeroed(), |from| self.trace.arrivals[from as usize]);
        let direction = to.heading.and_then(|way| self.graph.way(way).direction);
        let id = self.trace.arrivals.len() as u32;
        self.trace.arrivals.push(Arrival {
            cell: to.cell.0,
            parent: from.unwrap_or(NONE),
            counts: [0, 1, 2].map(|count| before.counts[count] + adds.counts[count]),
            cost: before.cost + adds.cost as f32 / self.graph.unit as f32,
            peak: before.peak.max(adds.peak),
            estimate: -1.0,
            memory: bytemuck::cast(to.memory),
            way: to.heading.map_or(0, |way| u16::from(way) + 1),
            heading: direction.map_or(0, |direction| direction as u16 + 1),
            joined: if action == Action::Queued { self.position() } else { NONE },
            left: NONE,
            place: NONE,
        });
        self.trace.steps.push(Step { arrival: id, action: action as u16, why: why as u16 });
        id
    }

    #[inline(always)]
    fn leave(&mut self, tag: u32, action: Action, why: Why) {
        self.waiting -= 1;
        self.abandoned(tag);
        if self.tick() {
            let position = self.position();
            let arrival = &mut self.trace.arrivals[tag as usize];
            arrival.left = arrival.left.min(position);
            self.trace.steps.push(Step { arrival: tag, action: action as u16, why: why as u16 });
        }
    }
}

impl Listener for Recorder<'_> {
    /// An index into the arrivals, or `NONE` past the bound.
    type Tag = u32;
    const LISTENS: bool = true;

    #[inline(always)]
    fn is_detailed(&self) -> bool {
        self.steps_taken < self.room as u64
    }

    fn keeps_steps(&self) -> bool {
        self.room > 0
    }

    fn estimated(&mut self, tag: u32, estimate: &Estimate) {
        if let Some(arrival) = self.trace.arrivals.get_mut(tag as usize) {
            arrival.estimate = estimate.shown(Cell(arrival.cell));
        }
    }

    fn queued(&mut self, from: Option<u32>, cell: Cell, layer: u32) -> u32 {
        self.join_queue();
        if self.reach(cell, layer) {
            self.arrive_in_line(Action::Queued, Why::Marked, from, cell)
        } else {
            NONE
        }
    }

    fn reached(&mut self, from: Option<u32>, taken: &Move, layer: u32) -> u32 {
        self.join_queue();
        if self.reach(taken.to.cell, layer) {
            self.arrive(Action::Queued, Why::Marked, from, taken)
        } else {
            NONE
        }
    }

    fn passed(&mut self, from: Option<u32>, cell: Cell, layer: u32) -> u32 {
        if self.reach(cell, layer) {
            self.arrive_in_line(Action::Passed, Why::Marked, from, cell)
        } else {
            NONE
        }
    }

    #[inline(always)]
    fn dropped(&mut self, from: u32, cell: Cell, why: Why) {
        if self.tick() {
            self.arrive_in_line(Action::Dropped, why, Some(from), cell);
        }
    }

    #[inline(always)]
    fn refused(&mut self, from: u32, taken: &Move, why: Why) {
        self.lost(Some(from), taken, why);
    }

    fn expanded(&mut self, tag: u32, cell: Cell) {
        let (word, bit) = (&mut self.expanded[cell.index() / 64], 1 << (cell.0 % 64));
        let counters = &mut self.trace.summary.counters;
        counters.expanded += 1;
        counters.revisits += u32::from(*word & bit != 0);
        *word |= bit;
        self.leave(tag, Action::Expanded, Why::Marked);
    }

    fn skipped(&mut self, tag: u32, why: Why) {
        self.leave(tag, Action::Skipped, why);
    }

    #[inline(always)]
    fn abandoned(&mut self, tag: u32) {
        if let Some(arrival) =
            self.trace.arrivals.get_mut(tag as usize).filter(|arrival| arrival.place == NONE)
        {
            arrival.place = self.places_given;
            self.places_given += 1;
        }
    }
}
