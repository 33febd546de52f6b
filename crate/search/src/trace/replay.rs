//! A trace at one position on its timeline: what to paint, and what to tell.

use crate::Why;
use crate::record::{Action, Arrival, Counters, NONE, Step, Trace};
use crate::rules::{Measure, Rule};
use mazelab_grid::{Cell, Direction, Kind, Plan, Point};
use serde::Serialize;

/// How many entries a list in the inspector shows.
const SHOWN: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ArrivalView {
    pub at: Point,
    pub heading: Option<Direction>,
    pub keys: String,
    pub steps: u32,
    pub turns: u32,
    pub doors: u32,
    /// These two are absent if the search does not keep them. Its steps are then shown.
    pub cost: Option<f32>,
    pub peak: Option<u32>,
    /// What a heuristic makes of the way left.
    pub estimate: Option<f32>,
    /// What the rules remember of it, such as the fuel used.
    pub notes: Vec<(Rule, u32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Act {
    pub action: Action,
    pub why: Why,
    pub arrival: ArrivalView,
    /// For an arrival that is queued, an earlier one that was queued at the same cell.
    pub twin: Option<ArrivalView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Moment {
    /// The latest expansion, and what has come of it so far. Empty past the detailed steps.
    pub acts: Vec<Act>,
    pub front: Vec<ArrivalView>,
    pub waiting: u32,
    /// Absent between the detailed steps and the end.
    pub counters: Option<Counters>,
}

/// What the detailed steps up to the position have done to one cell.
#[derive(Clone, Copy, Default)]
pub struct Activity {
    pub waiting: u32,
    pub expansions: u32,
    /// One more than the id of the newest arrival that was kept.
    newest: u32,
}

pub struct Replay {
    trace: Trace,
    position: u32,
    /// Detailed steps applied to `activity`.
    applied: usize,
    /// By cell, over just the range of cells that the detailed steps touch, as an index into `activity`.
    slots: Vec<u32>,
    first_cell: u32,
    activity: Vec<Activity>,
    /// By arrival: `newest` as it was before.
    previous: Vec<u32>,
    /// By step: the largest queue so far.
    largest: Vec<u32>,
    counters: Counters,
    waiting: u32,
}

impl Replay {
    pub fn new(trace: Trace) -> Self {
        let cells = || trace.arrivals.iter().map(|arrival| arrival.cell);
        let (first_cell, last_cell) = (cells().min().unwrap_or(0), cells().max().unwrap_or(0));
        let mut slots = vec![0; (last_cell - first_cell) as usize + 1];
        let mut used = 1;
        for cell in cells() {
            let slot = &mut slots[(cell - first_cell) as usize];
            if *slot == 0 {
                (*slot, used) = (used, used + 1);
            }
        }
        Self {
            position: 0,
            applied: 0,
            slots,
            first_cell,
            activity: vec![Activity::default(); used as usize],
            previous: vec![0; trace.arrivals.len()],
            largest: vec![0; trace.steps.len() + 1],
            counters: Counters::default(),
            waiting: 0,
            trace,
        }
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub fn position(&self) -> u32 {
        self.position
    }

    pub fn is_detailed(&self) -> bool {
        self.position as usize <= self.trace.steps.len()
    }

    pub fn seek(&mut self, position: u32) {
        self.skim(position);
        self.catch_up();
    }

    /// Moves at no cost, and leaves all but when each cell was reached to [`Self::catch_up`].
    pub fn skim(&mut self, position: u32) {
        self.position = position.min(self.trace.summary.length);
    }

    /// Costs the steps between the position that it last caught up with and this one.
    pub fn catch_up(&mut self) {
        let target = self.trace.steps.len().min(self.position as usize);
        while self.applied < target {
            self.applied += 1;
            self.apply(1);
            self.largest[self.applied] = self.largest[self.applied - 1].max(self.waiting);
        }
        while self.applied > target {
            self.apply(-1);
            self.applied -= 1;
        }
    }

    /// Does or undoes the newest applied step.
    #[inline(always)]
    fn apply(&mut self, sign: i32) {
        let step = self.trace.steps[self.applied - 1];
        let arrival = &self.trace.arrivals[step.arrival as usize];
        let activity = &mut self.activity[self.slots[(arrival.cell - self.first_cell) as usize] as usize];
        let add = |count: &mut u32, amount: i32| *count = count.wrapping_add_signed(amount * sign);
        let queue_change =
            i32::from(arrival.joined == self.applied as u32) - i32::from(arrival.left == self.applied as u32);
        add(&mut activity.waiting, queue_change);
        add(&mut self.waiting, queue_change);
        match step.action() {
            Action::Queued | Action::Passed if sign > 0 => {
                self.previous[step.arrival as usize] =
                    std::mem::replace(&mut activity.newest, step.arrival + 1);
            }
            Action::Queued | Action::Passed => activity.newest = self.previous[step.arrival as usize],
            Action::Expanded => {
                add(&mut self.counters.revisits, i32::from(activity.expansions > u32::from(sign < 0)));
                add(&mut self.counters.expanded, 1);
                add(&mut activity.expansions, 1);
            }
            Action::Dropped | Action::Skipped => {}
        }
    }

    #[inline(always)]
    pub fn activity(&self, cell: Cell) -> Activity {
        let slot = self.slots.get(cell.0.wrapping_sub(self.first_cell) as usize);
        self.activity[slot.copied().unwrap_or(0) as usize]
    }

    /// The arrivals kept at a cell so far, newest first.
    fn kept_at(&self, cell: Cell) -> impl Iterator<Item = &Arrival> {
        let newest = self.activity(cell).newest.checked_sub(1);
        std::iter::successors(newest, |&id| self.previous[id as usize].checked_sub(1))
            .map(|id| &self.trace.arrivals[id as usize])
    }

    fn best_at(&self, cell: Cell, measure: Measure) -> Option<&Arrival> {
        // Ties re-queued without end all look alike, so the newest few hundred will do.
        let value = |arrival: &Arrival| self.value(arrival, measure);
        self.kept_at(cell)
            .take(256)
            .reduce(|best, older| if value(older) <= value(best) { older } else { best })
    }

    /// The numbers that a cell shows: its value, and any estimate of the way left.
    pub fn values_at(&self, cell: Cell, measure: Measure) -> Option<(f32, Option<f32>)> {
        self.best_at(cell, measure).map(|arrival| (self.value(arrival, measure), arrival.estimate()))
    }

    /// The keys that the search held when it last came to a cell.
    pub fn keys_at(&self, cell: Cell) -> u16 {
        self.kept_at(cell).next().map_or(0, |arrival| self.keys_of(arrival))
    }

    /// A cell's best label for each heading and memory.
    pub fn labels_at(&self, plan: &Plan, at: Point, measure: Measure) -> Vec<ArrivalView> {
        let mut best: Vec<&Arrival> = Vec::new();
        for arrival in self.kept_at(plan.cell(at)) {
            match best.iter().position(|held| held.state() == arrival.state()) {
                Some(held) if self.value(arrival, measure) <= self.value(best[held], measure) => {
                    best[held] = arrival
                }
                None if best.len() < SHOWN => best.push(arrival),
                _ => {}
            }
        }
        best.into_iter().rev().map(|arrival| self.view(arrival, plan)).collect()
    }

    /// The way that led to a cell's best label, or with no cell the way that the last step was about.
    pub fn path(&self, plan: &Plan, at: Option<Point>, measure: Measure) -> Vec<Point> {
        let last = match at {
            Some(at) => self.best_at(plan.cell(at), measure),
            None => self.last_step().map(|step| &self.trace.arrivals[step.arrival as usize]),
        };
        let parents = std::iter::successors(last, |arrival| self.trace.arrivals.get(arrival.parent as usize));
        parents.map(|arrival| plan.point(Cell(arrival.cell))).collect()
    }

    fn last_step(&self) -> Option<Step> {
        self.trace.steps.get((self.position as usize).checked_sub(1)?).copied()
    }

    pub fn last_action(&self) -> Option<Action> {
        self.last_step().map(Step::action)
    }

    /// The steps since the last expansion, with that. Of a long round it leaves out the middle.
    fn round(&self) -> impl Iterator<Item = Step> {
        let done = &self.trace.steps[..self.position as usize];
        let round = &done[done.iter().rposition(|step| step.action() == Action::Expanded).unwrap_or(0)..];
        let latest = round.len().saturating_sub(SHOWN).max(1);
        round.iter().take(1).chain(round.iter().skip(latest)).copied()
    }

    fn act(&self, step: Step, plan: &Plan) -> Act {
        let earlier =
            self.previous[step.arrival as usize].checked_sub(1).filter(|_| step.action() == Action::Queued);
        let twin = earlier.map(|id| &self.trace.arrivals[id as usize]).filter(|twin| twin.joined != NONE);
        Act {
            action: step.action(),
            why: Why::ALL[usize::from(step.why)],
            arrival: self.view(&self.trace.arrivals[step.arrival as usize], plan),
            twin: twin.map(|twin| self.view(twin, plan)),
        }
    }

    pub fn moment(&self, plan: &Plan) -> Moment {
        if !self.is_detailed() {
            let counters =
                (self.position == self.trace.summary.length).then_some(self.trace.summary.counters);
            return Moment { acts: Vec::new(), front: Vec::new(), waiting: 0, counters };
        }
        let mut front: Vec<&Arrival> = Vec::new();
        for arrival in &self.trace.arrivals {
            let waits =
                arrival.joined <= self.position && (arrival.left > self.position || arrival.left == NONE);
            if waits && front.get(SHOWN - 1).is_none_or(|last| arrival.place < last.place) {
                front.insert(front.partition_point(|other| other.place <= arrival.place), arrival);
                front.truncate(SHOWN);
            }
        }
        Moment {
            acts: self.round().map(|step| self.act(step, plan)).collect(),
            front: front.into_iter().map(|arrival| self.view(arrival, plan)).collect(),
            waiting: self.waiting,
            counters: Some(Counters { largest_queue: self.largest[self.applied], ..self.counters }),
        }
    }

    /// The steps of the arrival that the last step was about, which is how long fire has had.
    pub fn clock(&self) -> Option<u32> {
        self.last_step().map(|step| self.trace.arrivals[step.arrival as usize].counts[0])
    }

    fn value(&self, arrival: &Arrival, measure: Measure) -> f32 {
        let summary = &self.trace.summary;
        match arrival.counts.get(measure as usize) {
            Some(&count) => count as f32,
            None if measure.is_peak() && summary.has_peaks != 0 => arrival.peak as f32,
            None if !measure.is_peak() && summary.has_costs != 0 => arrival.cost,
            None => arrival.counts[Measure::Steps as usize] as f32,
        }
    }

    fn keys_of(&self, arrival: &Arrival) -> u16 {
        arrival.state().memory as u16 & self.trace.summary.key_kinds as u16
    }

    fn view(&self, arrival: &Arrival, plan: &Plan) -> ArrivalView {
        let &Arrival { counts: [steps, turns, doors], cost, peak, .. } = arrival;
        let notes = self.trace.summary.notes().map(|note| (note.rule, note.value(arrival.state().memory)));
        ArrivalView {
            at: plan.point(Cell(arrival.cell)),
            heading: usize::from(arrival.heading).checked_sub(1).map(Direction::from_index),
            keys: Kind::letters(self.keys_of(arrival)),
            steps,
            turns,
            doors,
            cost: (self.trace.summary.has_costs != 0).then_some(cost),
            peak: (self.trace.summary.has_peaks != 0).then_some(peak),
            estimate: arrival.estimate(),
            notes: notes.collect(),
        }
    }
}

impl Arrival {
    fn estimate(&self) -> Option<f32> {
        (self.estimate >= 0.0).then_some(self.estimate)
    }
}
