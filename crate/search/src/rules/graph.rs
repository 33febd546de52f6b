//! The graph of states that a search explores: a maze combined with a question's rules. `moves` lists the
//! moves out of a state, and `ends` says where routes begin and end.
//!
//! A state is a cell, a *heading* (the direction of the last move) and a *memory*: 64 bits for the keys held
//! and whatever else the rules track. The heading and the memory count only when the question needs them, so
//! a simple question has one state for each cell.

use super::book::{Effects, Note, Rulebook};
use super::cost::{Limits, Measure, Order};
use super::ends::{Finish, end_cells};
use super::hex::Hex;
use super::lengths::Lengths;
use super::list::{Rule, RuleSet};
use super::route::Path;
use super::settings::Settings;
use super::state::{State, StepType};
use crate::{End, SearchError};
use mazelab_grid::limits::KEY_KINDS;
use mazelab_grid::{Cell, Direction, MarkKind, Maze, Point};
use std::rc::Rc;

/// The parts of a question that decide which moves are legal and what they cost.
#[derive(Clone, Copy)]
pub struct RuleOptions<'a> {
    pub from: Option<Point>,
    pub to: Option<Point>,
    /// Further starts and goals.
    pub starts: &'a [Point],
    pub goals: &'a [Point],
    pub heading: Option<Direction>,
    pub diagonal: bool,
    pub turn_cost: u32,
    pub door_cost: u32,
    pub diagonal_cost: Option<f64>,
    pub denominator: u32,
    pub hex: Option<Hex>,
    pub settings: &'a Settings,
}

impl RuleOptions<'_> {
    /// The ends that replace the marked ones, if there are any.
    pub fn given(&self, end: End) -> Vec<Point> {
        let (one, more) = match end {
            End::Start => (self.from, self.starts),
            End::Goal => (self.to, self.goals),
        };
        [one.as_slice(), more].concat()
    }
}

#[derive(Clone)]
pub struct Graph<'a> {
    pub maze: &'a Maze,
    pub options: RuleOptions<'a>,
    /// What the rules in use do.
    pub(super) book: Rc<Rulebook<'a>>,
    /// Open cells only, in reading order.
    pub starts: Vec<Cell>,
    pub goals: Vec<Cell>,
    pub(super) finish: Finish,
    /// A path that every route must begin with. It replaces the starts.
    pub(super) prefix: Option<&'a Path>,
    /// The measures to minimize.
    pub order: Order,
    pub limits: Limits,
    /// Whether the limits set by rules are enforced.
    pub(super) is_limited_by_rules: bool,
    /// A measure that is tracked besides steps, turns, doors and cost. It is the highest cell or the steepest
    /// step (called *peaks*), or the steps in one direction, which are then stored in place of the cost.
    pub(super) extra_measure: Option<Measure>,
    /// The maximum for the highest cell and for the steepest step.
    pub(super) peak_limits: [u32; 2],
    /// One bit for each kind of lock in the maze.
    pub lock_kinds: u16,
    pub lengths: Lengths,
    /// The number of states for each cell and memory. It is 1 if the heading does not matter.
    pub headings: usize,
    /// The bits of memory that tell states apart.
    state_mask: u64,
    /// Whether no rule changes any move, so that `Maze::moves` describes them all.
    pub(super) has_plain_moves: bool,
    /// Whether some cell is locked or is rubble.
    pub(super) has_door_cells: bool,
    /// One bit for each kind of key that states remember.
    pub(super) key_kinds: u16,
    /// For each direction, what to add to a cell's index to reach its neighbour.
    pub(super) offsets: [i32; 8],
}

impl<'a> Graph<'a> {
    /// Call [`Self::with_objective`] before searching the graph.
    pub fn new(maze: &'a Maze, options: RuleOptions<'a>) -> Result<Self, SearchError> {
        let (in_use, effects) = RuleSet::in_use(maze, options);
        let finds_regions = effects.has(Effects::REGIONS);
        let starts = if finds_regions {
            Vec::new()
        } else {
            end_cells(maze, End::Start, &options.given(End::Start), &maze.starts)?
        };
        let goals = if effects.has(Effects::OWN_GOAL) {
            Vec::new()
        } else {
            end_cells(maze, End::Goal, &options.given(End::Goal), &maze.goals)?
        };
        let lock_kinds = if finds_regions { 0 } else { maze.stats().lock_kinds() };
        let step_types = Direction::ALL[..if options.diagonal { 8 } else { 4 }]
            .iter()
            .map(|&side| StepType::toward(side))
            .collect();
        let mut book = Rulebook { in_use, effects, key_kinds: lock_kinds, step_types, ..Rulebook::default() };
        // The keys take the lowest bits of the memory.
        if maze.stats().key_cells > 0 || lock_kinds != 0 {
            book.memory.add_set(KEY_KINDS.into())?;
        }
        in_use.compile(maze, options, &mut book)?;
        // These compare the stored numbers, which are then not the prices.
        let compares_numbers =
            effects.has(Effects::HEIGHTS) || in_use.has(Rule::Above) || in_use.has(Rule::Below);
        if compares_numbers && maze.price_scale() > 1 {
            return Err(SearchError::NeedsWholeNumbers);
        }
        Ok(Self {
            maze,
            options,
            starts,
            goals,
            finish: match book.is_finished {
                _ if effects.has(Effects::DISTANCE_MAP) => Finish::Never,
                Some(_) => Finish::ByRule,
                None => Finish::OnGoal,
            },
            prefix: None,
            order: Order::new(Vec::new()),
            limits: [None; 3],
            is_limited_by_rules: !book.limits.is_empty(),
            extra_measure: None,
            peak_limits: [u32::MAX; 2],
            lock_kinds,
            lengths: Lengths::new(maze, &options),
            headings: 1,
            state_mask: 0,
            has_plain_moves: false,
            has_door_cells: maze.stats().locked_cells > 0 || maze.stats().has(MarkKind::Rubble),
            key_kinds: book.key_kinds,
            offsets: Direction::ALL.map(|direction| maze.offset(direction)),
            book: Rc::new(book),
        })
    }

    /// Sets the measures to minimize and the limits.
    pub fn with_objective(mut self, minimize: &[Measure], limits: Limits) -> Self {
        let minimize = if self.is_distance_map() { &minimize[..1] } else { minimize };
        self.extra_measure = minimize.iter().copied().find(|measure| !measure.is_summed());
        let mut measures = Vec::with_capacity(minimize.len());
        for &measure in minimize {
            let measure = match measure {
                Measure::Cost if self.is_cost_steps() => Measure::Steps,
                _ if measure.counted_direction().is_some() => Measure::Cost,
                _ => measure,
            };
            if !measures.contains(&measure) {
                measures.push(measure);
            }
        }
        let book = &self.book;
        let turns_matter = measures.contains(&Measure::Turns)
            || limits[Measure::Turns as usize].is_some()
            || (measures.contains(&Measure::Cost) && self.options.turn_cost > 0);
        self.headings = if turns_matter || book.depends_on_heading { book.step_types.len() + 1 } else { 1 };
        // A search in order of steps reaches each cell at the earliest time, so the time need not be part of
        // the state.
        let clock = if measures[0] == Measure::Steps { book.memory.clock } else { 0 };
        self.state_mask = (book.memory.sets | book.memory.resources) & !clock;
        self.has_plain_moves = book.on_step.is_empty()
            && book.on_stop.is_empty()
            && book.long_moves.is_none()
            && book.corners_cut == 0
            && book.step_types.iter().all(|step_type| step_type.direction.is_some())
            && !self.is_limited_by_rules
            && self.is_unmodified();
        (self.order, self.limits) = (Order::new(measures), limits);
        self
    }

    /// Whether every step costs 1.
    fn is_cost_steps(&self) -> bool {
        let (options, stats) = (self.options, self.maze.stats());
        let has_doors = stats.doors > 0 || self.lock_kinds != 0 || stats.has_marks();
        let has_prices = self.has(Effects::PRICES) || (stats.has_numbers() && !self.has(Effects::HEIGHTS));
        !(has_prices || options.diagonal || options.turn_cost > 0 || (options.door_cost > 0 && has_doors))
    }

    /// A copy with no limits of any kind.
    pub fn unlimited(&self, minimize: &[Measure]) -> Self {
        Self { is_limited_by_rules: false, ..self.clone() }.with_objective(minimize, [None; 3])
    }

    /// Allows only routes whose peak is at most `max`, and removes that peak from the measures to minimize.
    pub fn with_peak_limit(mut self, peak: Measure, max: u32) -> Self {
        self.peak_limits[peak as usize - Measure::Highest as usize] = max;
        let (mut rest, limits) = (self.order.measures.clone(), self.limits);
        rest.retain(|&measure| measure != peak);
        self.with_objective(&rest, limits)
    }

    /// Replaces the goal condition by these cells, which must be in reading order. There may be none.
    pub fn with_goals(mut self, goals: Vec<Cell>) -> Self {
        self.finish = if goals.is_empty() { Finish::Never } else { Finish::OnGoal };
        self.goals = goals;
        self
    }

    /// Allows only routes that begin with this path.
    pub fn after(mut self, prefix: &'a Path) -> Self {
        (self.prefix, self.has_plain_moves) = (Some(prefix), false);
        self
    }

    /// A copy in which resources such as fuel are not part of the state, for a search that compares them
    /// itself.
    pub fn comparing_resources(&self) -> Self {
        Self { state_mask: self.book.memory.sets, ..self.clone() }
    }

    pub fn rules(&self) -> RuleSet {
        self.book.in_use
    }

    #[inline(always)]
    pub fn has(&self, effects: Effects) -> bool {
        self.book.effects.has(effects)
    }

    /// Whether it has no extra measure, no limit on a peak and no required prefix.
    pub fn is_unmodified(&self) -> bool {
        self.extra_measure.is_none() && self.peak_limits == [u32::MAX; 2] && self.prefix.is_none()
    }

    /// Whether the cost is the number of steps in one direction, so that distance says nothing about it.
    pub fn counts_one_direction(&self) -> bool {
        self.extra_measure.is_some_and(|extra_measure| extra_measure.counted_direction().is_some())
    }

    pub fn tracks_peak(&self) -> bool {
        self.extra_measure.is_some_and(Measure::is_peak)
    }

    /// Whether there is no goal, and the answer is a distance map.
    pub fn is_distance_map(&self) -> bool {
        self.finish == Finish::Never
    }

    /// Whether the answer is the connected regions. The legal moves are then the joins between cells.
    pub fn finds_regions(&self) -> bool {
        self.has(Effects::REGIONS)
    }

    /// Whether a search with one label for each state would need a state for each amount of a resource.
    pub fn has_resources(&self) -> bool {
        self.has(Effects::RESOURCE) || self.state_mask & self.book.memory.clock != 0
    }

    /// Whether rubble can lie behind a door, so that one step counts as two doors.
    pub fn has_rubble_and_doors(&self) -> bool {
        self.maze.stats().has(MarkKind::Rubble) && self.maze.stats().doors > 0
    }

    pub fn notes(&self) -> &[Note] {
        &self.book.notes
    }

    /// The limit on the measure that is minimized first, if there is one.
    pub fn first_limit(&self) -> Option<u32> {
        self.limits.get(self.order.first() as usize).copied().flatten()
    }

    /// Every limit in force.
    pub fn all_limits(&self) -> impl Iterator<Item = (Measure, u32)> {
        let counted =
            Measure::COUNTED.into_iter().zip(self.limits).filter_map(|(count, max)| Some((count, max?)));
        let by_rules = self.book.limits.iter().filter(|_| self.is_limited_by_rules);
        counted.chain(by_rules.map(|&(measure, max, _)| (measure, max)))
    }

    pub fn limits_other_measures(&self) -> bool {
        self.all_limits().any(|(measure, _)| measure != self.order.first())
    }

    /// Of a path's steps, turns and doors, keeps those that are limited but not minimized first, and sets the
    /// others to 0. Two paths to one state are different if they differ in these.
    #[inline(always)]
    pub fn used_of_limits(&self, [steps, turns, doors]: [u32; 3]) -> [u32; 3] {
        let counts = |measure: Measure| {
            u32::from(self.limits[measure as usize].is_some() && measure != self.order.first())
        };
        [steps * counts(Measure::Steps), turns * counts(Measure::Turns), doors * counts(Measure::Doors)]
    }

    #[inline(always)]
    pub fn within_limits(&self, counts: [u32; 3]) -> bool {
        counts.into_iter().zip(self.limits).all(|(count, limit)| count <= limit.unwrap_or(u32::MAX))
    }

    /// The part of the memory that distinguishes states, as a key for tables. Together with [`Self::slot`] it
    /// identifies a state.
    #[inline(always)]
    pub fn memory_key(&self, state: State) -> u64 {
        state.memory & self.state_mask
    }

    /// The index of a state's cell and heading, from 0 to [`Self::slots`].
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

    /// The bits of a state's memory that hold resources.
    #[inline(always)]
    pub fn resources(&self, state: State) -> u64 {
        state.memory & self.book.memory.resources
    }

    /// The spare bit above each resource.
    pub fn guards(&self) -> u64 {
        self.book.memory.guards
    }

    pub fn key_kinds(&self) -> u16 {
        self.key_kinds
    }

    /// Converts a value of the first measure to a whole number, by which the page colours a cell.
    #[inline(always)]
    pub fn layer(&self, first: u64) -> u32 {
        let whole = first / self.lengths.unit_of(self.order.first());
        whole.min(u32::MAX.into()) as u32
    }
}
