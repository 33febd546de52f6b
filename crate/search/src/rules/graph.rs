//! The graph of states: what a state holds, where routes begin and end, and what makes one best.
//!
//! A state holds a heading only when it matters, and remembers only what a rule in use needs, so a plain
//! question pays for neither.

use super::book::{Effects, Note, Rulebook};
use super::list::RuleSet;
use super::route::Path;
use super::settings::Settings;
use super::state::{Move, State, Way};
use super::tally::{Limits, Measure, Order};
use crate::{End, SearchError};
use mazelab_grid::limits::KEY_KINDS;
use mazelab_grid::{Cell, Direction, MarkKind, Maze, Point, STRAIGHT};
use std::rc::Rc;

/// All that a question says of what is legal and what it costs.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub from: Option<Point>,
    pub to: Option<Point>,
    /// More of each.
    pub starts: &'a [Point],
    pub goals: &'a [Point],
    pub heading: Option<Direction>,
    pub diagonal: bool,
    pub turn_cost: u32,
    pub door_cost: u32,
    pub settings: &'a Settings,
}

impl Terms<'_> {
    /// The ends that replace the marked ones, if there are any.
    pub fn given(&self, end: End) -> Vec<Point> {
        let (one, more) = match end {
            End::Start => (self.from, self.starts),
            End::Goal => (self.to, self.goals),
        };
        [one.as_slice(), more].concat()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Finish {
    OnGoal,
    ByRule,
    Never,
}

#[derive(Clone)]
pub struct Graph<'a> {
    pub maze: &'a Maze,
    pub terms: Terms<'a>,
    pub(super) book: Rc<Rulebook<'a>>,
    /// Open cells only, in reading order.
    pub starts: Vec<Cell>,
    pub goals: Vec<Cell>,
    finish: Finish,
    /// What has been walked already, in place of the starts.
    pub(super) walked: Option<&'a Path>,
    pub order: Order,
    pub limits: Limits,
    /// Whether the rules' own limits hold.
    pub(super) is_limited_by_rules: bool,
    /// What a tally follows besides the sums: a peak, or in place of its cost the steps in one direction.
    pub(super) focus: Option<Measure>,
    /// The most that the highest cell and the steepest step may be.
    pub(super) ceilings: [u32; 2],
    pub lock_kinds: u16,
    /// The cost of one straight move on plain ground.
    pub unit: u64,
    /// How many states share a cell and a memory.
    pub headings: usize,
    /// The bits of memory that tell states apart.
    identity: u64,
    /// Whether every move is a step that the maze's own masks describe.
    pub(super) has_plain_moves: bool,
    /// Whether some cell is locked or is rubble.
    pub(super) has_gated_cells: bool,
    pub(super) key_kinds: u16,
    pub(super) offsets: [i32; 8],
}

impl<'a> Graph<'a> {
    /// It minimizes nothing until [`Self::asking`].
    pub fn new(maze: &'a Maze, terms: Terms<'a>) -> Result<Self, SearchError> {
        let (in_use, effects) = RuleSet::in_use(maze, terms);
        let starts = end_cells(maze, End::Start, &terms.given(End::Start), &maze.starts)?;
        let goals = if effects.has(Effects::OWN_GOAL) {
            Vec::new()
        } else {
            end_cells(maze, End::Goal, &terms.given(End::Goal), &maze.goals)?
        };
        let lock_kinds = maze.census().lock_kinds();
        let ways = Direction::ALL[..if terms.diagonal { 8 } else { 4 }]
            .iter()
            .map(|&side| Way::toward(side))
            .collect();
        let mut book = Rulebook { in_use, effects, key_kinds: lock_kinds, ways, ..Rulebook::default() };
        book.memory.set_of(if maze.census().key_cells > 0 || lock_kinds != 0 {
            KEY_KINDS.into()
        } else {
            0
        })?;
        in_use.compile(maze, terms, &mut book)?;
        Ok(Self {
            maze,
            terms,
            starts,
            goals,
            finish: match book.is_finished {
                _ if effects.has(Effects::FIELD) => Finish::Never,
                Some(_) => Finish::ByRule,
                None => Finish::OnGoal,
            },
            walked: None,
            order: Order::new(Vec::new()),
            limits: [None; 3],
            is_limited_by_rules: !book.limits.is_empty(),
            focus: None,
            ceilings: [u32::MAX; 2],
            lock_kinds,
            unit: if terms.diagonal { STRAIGHT } else { 1 },
            headings: 1,
            identity: 0,
            has_plain_moves: false,
            has_gated_cells: maze.census().locked_cells > 0 || maze.census().has(MarkKind::Rubble),
            key_kinds: book.key_kinds,
            offsets: Direction::ALL.map(|direction| maze.offset(direction)),
            book: Rc::new(book),
        })
    }

    /// The same maze and rules under another order and other limits.
    pub fn asking(mut self, minimize: &[Measure], limits: Limits) -> Self {
        let minimize = if self.is_field() { &minimize[..1] } else { minimize };
        self.focus = minimize.iter().copied().find(|measure| !measure.is_summed());
        let mut measures = Vec::with_capacity(minimize.len());
        for &measure in minimize {
            let measure = match measure {
                Measure::Cost if self.is_cost_steps() => Measure::Steps,
                _ if measure.bearing().is_some() => Measure::Cost,
                _ => measure,
            };
            if !measures.contains(&measure) {
                measures.push(measure);
            }
        }
        let book = &self.book;
        let turns_matter = measures.contains(&Measure::Turns)
            || limits[Measure::Turns as usize].is_some()
            || (measures.contains(&Measure::Cost) && self.terms.turn_cost > 0);
        self.headings = if turns_matter || book.minds_heading { book.ways.len() + 1 } else { 1 };
        // In order of steps, the first arrival is also the earliest.
        let clock = if measures[0] == Measure::Steps { book.memory.clock } else { 0 };
        self.identity = (book.memory.sets | book.memory.gauges) & !clock;
        self.has_plain_moves = book.on_step.is_empty()
            && book.on_rest.is_empty()
            && book.stride.is_none()
            && book.corners_cut == 0
            && book.ways.iter().all(|way| way.direction.is_some())
            && !self.is_limited_by_rules
            && self.is_unaltered();
        (self.order, self.limits) = (Order::new(measures), limits);
        self
    }

    fn is_cost_steps(&self) -> bool {
        let (terms, census) = (self.terms, self.maze.census());
        let has_doors = census.doors > 0 || self.lock_kinds != 0 || census.has_marks();
        let has_prices = self.has(Effects::PRICES) || (census.has_numbers() && !self.has(Effects::HEIGHTS));
        !(has_prices || terms.diagonal || terms.turn_cost > 0 || (terms.door_cost > 0 && has_doors))
    }

    /// With no limit of any kind.
    pub fn unlimited(&self, minimize: &[Measure]) -> Self {
        Self { is_limited_by_rules: false, ..self.clone() }.asking(minimize, [None; 3])
    }

    /// Only the routes whose peak is at most `most`, in the order that is left without that peak.
    pub fn under_ceiling(mut self, peak: Measure, most: u32) -> Self {
        self.ceilings[peak as usize - Measure::Highest as usize] = most;
        let (mut rest, limits) = (self.order.measures.clone(), self.limits);
        rest.retain(|&measure| measure != peak);
        self.asking(&rest, limits)
    }

    /// With one goal, or with none, in place of whatever ends a route.
    pub fn heading_for(mut self, goal: Option<Cell>) -> Self {
        self.finish = if goal.is_some() { Finish::OnGoal } else { Finish::Never };
        self.goals = goal.into_iter().collect();
        self
    }

    /// Only the routes that begin with this one.
    pub fn after(mut self, walked: &'a Path) -> Self {
        (self.walked, self.has_plain_moves) = (Some(walked), false);
        self
    }

    /// For a search that compares gauges, and so does not tell states apart by them.
    pub fn comparing_gauges(&self) -> Self {
        Self { identity: self.book.memory.sets, ..self.clone() }
    }

    pub fn rules(&self) -> RuleSet {
        self.book.in_use
    }

    #[inline(always)]
    pub fn has(&self, effects: Effects) -> bool {
        self.book.effects.has(effects)
    }

    /// Whether it is just what the maze and the rules make it: no peak, no ceiling and nothing walked.
    pub fn is_unaltered(&self) -> bool {
        self.focus.is_none() && self.ceilings == [u32::MAX; 2] && self.walked.is_none()
    }

    /// Whether a move costs nothing unless it goes one way, so that distance says nothing about cost.
    pub fn counts_a_bearing(&self) -> bool {
        self.focus.is_some_and(|focus| focus.bearing().is_some())
    }

    pub fn follows_a_peak(&self) -> bool {
        self.focus.is_some_and(Measure::is_peak)
    }

    pub fn is_field(&self) -> bool {
        self.finish == Finish::Never
    }

    /// Whether one label a cell would need a state for each reading of a gauge.
    pub fn has_gauges(&self) -> bool {
        self.has(Effects::GAUGE) || self.identity & self.book.memory.clock != 0
    }

    /// Whether rubble can be behind a door, which makes two doors of one step.
    pub fn has_rubble_and_doors(&self) -> bool {
        self.maze.census().has(MarkKind::Rubble) && self.maze.census().doors > 0
    }

    pub fn notes(&self) -> &[Note] {
        &self.book.notes
    }

    /// The limit on the first measure, which needs no extra labels.
    pub fn first_limit(&self) -> Option<u32> {
        self.limits.get(self.order.first() as usize).copied().flatten()
    }

    /// Every limit in force.
    pub fn all_limits(&self) -> impl Iterator<Item = (Measure, u32)> {
        let counted =
            Measure::COUNTED.into_iter().zip(self.limits).filter_map(|(count, most)| Some((count, most?)));
        let by_rules = self.book.limits.iter().filter(|_| self.is_limited_by_rules);
        counted.chain(by_rules.map(|&(measure, most, _)| (measure, most)))
    }

    pub fn limits_other_measures(&self) -> bool {
        self.all_limits().any(|(measure, _)| measure != self.order.first())
    }

    #[inline(always)]
    pub fn within_limits(&self, counts: [u32; 3]) -> bool {
        counts.into_iter().zip(self.limits).all(|(count, limit)| count <= limit.unwrap_or(u32::MAX))
    }

    /// The states that routes begin in, each with what it counts already.
    pub fn openings(&self) -> Vec<Move> {
        match self.walked {
            Some(course) => self.follow(course, &mut |_, _| {}).into_iter().collect(),
            None => self.starts.iter().filter_map(|&cell| self.opening(cell)).collect(),
        }
    }

    pub fn opening(&self, cell: Cell) -> Option<Move> {
        let state = State { cell, heading: None, memory: self.keys_in(cell) };
        let mut opening = self.rested(Move::staying(state));
        if self.focus == Some(Measure::Highest) {
            opening.adds.peak = self.maze.number_at(cell);
        }
        let is_low_enough = self.ceilings[0] == u32::MAX || self.maze.number_at(cell) <= self.ceilings[0];
        (is_low_enough && self.book.may_start.iter().all(|may| may(&state))).then_some(opening)
    }

    #[inline(always)]
    pub fn is_finished(&self, state: State) -> bool {
        match &self.book.is_finished {
            Some(is_finished) if self.finish == Finish::ByRule => is_finished(&state),
            _ => self.is_goal(state.cell),
        }
    }

    #[inline(always)]
    pub fn is_goal(&self, cell: Cell) -> bool {
        match self.goals[..] {
            [goal] => cell == goal,
            _ => self.is_among_goals(cell),
        }
    }

    fn is_among_goals(&self, cell: Cell) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }

    /// With [`Self::slot`], what tells a state from all others.
    #[inline(always)]
    pub fn layer_key(&self, state: State) -> u64 {
        state.memory & self.identity
    }

    /// A state's place among those with the same memory.
    #[inline(always)]
    pub fn slot(&self, state: State) -> usize {
        match state.heading {
            Some(heading) if self.headings > 1 => {
                state.cell.index() * self.headings + usize::from(heading) + 1
            }
            _ => state.cell.index() * self.headings,
        }
    }

    pub fn slots(&self) -> usize {
        self.maze.padded_len() * self.headings
    }

    /// The readings of a state's gauges.
    #[inline(always)]
    pub fn gauges(&self, state: State) -> u64 {
        state.memory & self.book.memory.gauges
    }

    /// The spare bit above each gauge.
    pub fn guards(&self) -> u64 {
        self.book.memory.guards
    }

    pub fn key_kinds(&self) -> u16 {
        self.key_kinds
    }

    /// The first measure as a whole number, to colour a search by.
    #[inline(always)]
    pub fn layer(&self, first: u64) -> u32 {
        let whole = if self.order.first() == Measure::Cost { first / self.unit } else { first };
        whole.min(u32::MAX.into()) as u32
    }
}

/// A marked end may be blocked, as in a broken judge file, and is then never reached. A given one may not.
fn end_cells(maze: &Maze, end: End, given: &[Point], marked: &[Point]) -> Result<Vec<Cell>, SearchError> {
    if !given.is_empty() {
        given.iter().try_for_each(|&at| checked_end(maze, end, at).map(drop))?;
        return Ok(maze.cells_in_reading_order(given));
    }
    if marked.is_empty() {
        return Err(SearchError::NoEnd { end });
    }
    Ok(marked
        .iter()
        .filter(|&&point| !maze.square(point).is_blocked())
        .map(|&point| maze.cell(point))
        .collect())
}

pub fn checked_end(maze: &Maze, end: End, at: Point) -> Result<Point, SearchError> {
    if !maze.contains(at) {
        Err(SearchError::EndOutside { end, at, width: maze.width(), height: maze.height() })
    } else if maze.square(at).is_blocked() {
        Err(SearchError::EndBlocked { end, at })
    } else {
        Ok(at)
    }
}
