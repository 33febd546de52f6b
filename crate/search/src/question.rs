//! A question about a maze: what to minimize, under which limits and rules, and with which algorithm.

use super::Algorithm;
use crate::limits::{MAX_DIAGONAL_COST, MAX_PRICE, MAX_WEIGHT};
use crate::regions::Joins;
use crate::rules::{Effects, Graph, Hex, Measure, Route, Rule, RuleOptions, RuleSet, Settings};
use crate::{End, SearchError};
use mazelab_grid::{Allowed, GridError, Heading, Maze, Point, fractions};
use serde::{Deserialize, Serialize};

/// How `astar` and `greedy` estimate the remaining distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Heuristic {
    Manhattan,
    Octile,
    Euclidean,
    Chebyshev,
    Zero,
}

impl Heuristic {
    /// Links store an index into this list, so add new entries only at the end.
    #[doc(hidden)]
    pub const ALL: [Self; 5] = [Self::Manhattan, Self::Octile, Self::Euclidean, Self::Chebyshev, Self::Zero];
}

/// Start from [`Question::default`] or [`Question::minimizing`] and set fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Question {
    /// The first measure is minimized, ties go to the next, and so on. The default is cost.
    pub minimize: Vec<Measure>,
    /// Limits are inclusive.
    pub max_steps: Option<u32>,
    pub max_turns: Option<u32>,
    pub max_doors: Option<u32>,
    /// The direction that the route faces at its start. Without one, the first move is not a turn.
    pub heading: Option<Heading>,
    pub diagonal: bool,
    pub turn_cost: u32,
    pub door_cost: u32,
    /// What a diagonal step costs in place of √2, from 1 to 1,000 and with up to three decimal places.
    #[serde(skip)]
    pub diagonal_cost: Option<f64>,
    /// Reads the cells as hexagons.
    #[serde(skip)]
    pub hex: Option<Hex>,
    /// What `turn_cost`, `door_cost` and the prices in a table of jumps are divided by.
    #[doc(hidden)]
    #[serde(skip)]
    pub denominator: u32,
    /// Replaces the maze's starts.
    pub from: Option<Point>,
    /// Replaces the maze's goals.
    pub to: Option<Point>,
    /// Further starts and goals. If any are given, they replace those of the maze.
    #[serde(skip)]
    pub starts: Vec<Point>,
    #[serde(skip)]
    pub goals: Vec<Point>,
    pub algorithm: Algorithm,
    /// The default is the tightest one that keeps the answer exact.
    pub heuristic: Option<Heuristic>,
    /// Multiplies the heuristic. Above 1 the route is not always the best.
    pub weight: f64,
    #[doc(hidden)]
    #[serde(flatten, skip_deserializing)]
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    pub settings: Settings,
}

/// Which algorithm to run, and with which heuristic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strategy {
    pub algorithm: Algorithm,
    pub heuristic: Option<Heuristic>,
    pub weight: f64,
}

impl Strategy {
    pub const AUTO: Self = Self::of(Algorithm::Auto);

    pub const fn of(algorithm: Algorithm) -> Self {
        Self { algorithm, heuristic: None, weight: 1.0 }
    }
}

impl Default for Question {
    fn default() -> Self {
        Self::minimizing(&[Measure::Cost])
    }
}

impl Question {
    pub fn minimizing(measures: &[Measure]) -> Self {
        Self {
            minimize: measures.to_vec(),
            max_steps: None,
            max_turns: None,
            max_doors: None,
            heading: None,
            diagonal: false,
            turn_cost: 0,
            door_cost: 0,
            diagonal_cost: None,
            hex: None,
            denominator: 1,
            from: None,
            to: None,
            starts: Vec::new(),
            goals: Vec::new(),
            algorithm: Algorithm::Auto,
            heuristic: None,
            weight: 1.0,
            settings: Settings::default(),
        }
    }

    pub fn limit(&self, measure: Measure) -> Option<u32> {
        match measure {
            Measure::Steps => self.max_steps,
            Measure::Turns => self.max_turns,
            Measure::Doors => self.max_doors,
            _ => None,
        }
    }
}

#[doc(hidden)]
impl Question {
    /// Whether every step costs 1, so that the least cost is the fewest steps.
    pub fn cost_is_steps(&self, maze: &Maze) -> bool {
        !maze.stats().has_numbers()
            && self.settings.get(Rule::Moves).len() <= 1
            && !self.diagonal
            && self.turn_cost == 0
            && self.door_cost == 0
    }

    pub fn strategy(&self) -> Strategy {
        let algorithm = if self.algorithm.is_automatic() { Algorithm::Auto } else { self.algorithm };
        Strategy { algorithm, heuristic: self.heuristic, weight: self.weight }
    }

    pub fn with_strategy(&self, Strategy { algorithm, heuristic, weight }: Strategy) -> Self {
        Self { algorithm, heuristic, weight, ..self.clone() }
    }

    /// The question whose answer is the trade-off with these turns and doors.
    pub fn for_tradeoff(&self, turns: u32, doors: u32) -> Self {
        Self {
            minimize: Measure::COUNTED.to_vec(),
            max_turns: Some(turns),
            max_doors: Some(doors),
            algorithm: Algorithm::Pareto,
            ..self.clone()
        }
    }

    pub fn options(&self) -> RuleOptions<'_> {
        RuleOptions {
            from: self.from,
            to: self.to,
            starts: &self.starts,
            goals: &self.goals,
            heading: self.heading.map(Into::into),
            diagonal: self.diagonal,
            turn_cost: self.turn_cost,
            door_cost: self.door_cost,
            diagonal_cost: self.diagonal_cost,
            denominator: self.denominator,
            hex: self.hex,
            settings: &self.settings,
        }
    }

    pub fn has_limits(&self) -> bool {
        self.max_steps.or(self.max_turns).or(self.max_doors).is_some()
    }

    pub(super) fn allows(&self, route: &Route) -> bool {
        Measure::COUNTED
            .into_iter()
            .all(|measure| self.limit(measure).is_none_or(|max| route.measure(measure) <= max.into()))
    }

    /// The starts or the goals of the question, or else those of the maze.
    pub fn ends_in(&self, maze: &Maze, end: End) -> Vec<Point> {
        let given = self.options().given(end);
        if given.is_empty() {
            if end == End::Start { &maze.starts } else { &maze.goals }.clone()
        } else {
            given
        }
    }

    /// Whether turns or doors add to the cost of a route in this maze.
    pub(super) fn has_fees(&self, maze: &Maze) -> bool {
        self.turn_cost > 0 || (self.door_cost > 0 && maze.stats().doors > 0)
    }

    /// The start and the goal, if there is one of each and both are open.
    pub(super) fn single_ends(&self, maze: &Maze) -> Option<[Point; 2]> {
        let end = |given: Option<Point>, more: &[Point], marked: &[Point]| {
            let only = given.or(if let &[only] = marked { Some(only) } else { None });
            only.filter(|&at| more.is_empty() && maze.is_open(at))
        };
        Some([end(self.from, &self.starts, &maze.starts)?, end(self.to, &self.goals, &maze.goals)?])
    }

    pub fn rules_in_use(&self, maze: &Maze) -> (RuleSet, Effects) {
        RuleSet::in_use(maze, self.options())
    }

    /// Checks the question, and compiles it with a maze into the graph of states that is searched. For regions,
    /// every cell that counts is a start.
    pub fn graph<'a>(&'a self, maze: &'a Maze) -> Result<Graph<'a>, SearchError> {
        let mut graph = self.compile(maze)?;
        if graph.finds_regions() {
            let joins = Joins::new(maze, &self.settings);
            graph.starts = maze.points().map(|at| maze.cell(at)).filter(|&cell| joins.counts(cell)).collect();
        }
        Ok(graph)
    }

    /// Like [`Self::graph`], but lists no starts for regions, because that takes longer than finding them.
    pub(super) fn compile<'a>(&'a self, maze: &'a Maze) -> Result<Graph<'a>, SearchError> {
        self.check()?;
        let graph = Graph::new(maze, self.options())?;
        if graph.finds_regions() {
            return Ok(graph.with_objective(&[Measure::Steps], [None; 3]));
        }
        match self.minimize.iter().find(|measure| measure.is_peak()) {
            Some(&peak) if !graph.has(Effects::HEIGHTS) => Err(SearchError::NeedsHeights {
                name: if peak == Measure::Highest { "highest" } else { "steepest" }.into(),
            }),
            _ => Ok(graph.with_objective(&self.minimize, [self.max_steps, self.max_turns, self.max_doors])),
        }
    }

    /// Applies the settings that a change from `before` implies, unless they were given explicitly. For
    /// example, setting `corners` turns diagonal moves on.
    pub fn complete(&mut self, before: &Self, was_given: &dyn Fn(&str) -> bool) -> Result<(), SearchError> {
        let was_changed = |rule| {
            !self.settings.get(rule).is_empty() && self.settings.get(rule) != before.settings.get(rule)
        };
        let minimizes_peak = |question: &Self| question.minimize.iter().any(|measure| measure.is_peak());
        let has_peak = minimizes_peak(self) && !minimizes_peak(before);
        let (has_corners, has_jumps, has_climb) =
            (was_changed(Rule::Corners), was_changed(Rule::Moves), was_changed(Rule::Climb));
        // The default choice for corners is not stored as a setting, but giving it still implies diagonals.
        let asks_corners =
            has_corners || (was_given(Rule::Corners.name()) && self.settings.get(Rule::Corners).is_empty());
        if !was_given("diagonal") {
            self.diagonal = (self.diagonal && !has_jumps) || asks_corners;
        }
        if self.diagonal != before.diagonal {
            let conflicting = if self.diagonal { Rule::Moves } else { Rule::Corners };
            if !was_given(conflicting.name()) {
                self.settings.clear(conflicting);
            }
        }
        if (has_climb || has_peak) && !was_given(Rule::Numbers.name()) {
            self.settings.choose(Rule::Numbers, "heights")?;
        }
        self.complete_for_regions(before, was_given)
    }

    pub fn check(&self) -> Result<(), SearchError> {
        let order = &self.minimize;
        let repeats = (0..order.len().min(8)).any(|index| order[..index].contains(&order[index]));
        if order.is_empty() || repeats || order.iter().any(|measure| measure.counted_direction().is_some()) {
            return Err(SearchError::Measures);
        }
        if self.settings.finds_regions()
            && let Some(name) = self.part_for_routes()
        {
            return Err(SearchError::NotForRegions { name: name.into() });
        }
        self.check_numbers()
    }

    pub(super) fn check_numbers(&self) -> Result<(), SearchError> {
        let is_diagonal_cost =
            |cost| (1.0..=MAX_DIAGONAL_COST).contains(&cost) && fractions::times(cost, 1000).is_some();
        if self.turn_cost.max(self.door_cost) > MAX_PRICE {
            Err(SearchError::Price { most: MAX_PRICE })
        } else if !self.diagonal_cost.is_none_or(is_diagonal_cost) {
            let allowed = Allowed::Decimal { least: 1.0, most: MAX_DIAGONAL_COST };
            Err(GridError::Invalid { name: "diagonalCost".into(), entry: 0, allowed }.into())
        } else if self.diagonal_cost.is_some() && !self.diagonal {
            Err(SearchError::Clash { one: "diagonalCost".into(), other: "diagonal: false".into() })
        } else if !(0.0..=MAX_WEIGHT).contains(&self.weight) {
            Err(SearchError::Weight { most: MAX_WEIGHT as u32 })
        } else {
            Ok(())
        }
    }
}
