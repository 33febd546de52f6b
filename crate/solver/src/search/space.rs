//! The state space: what a state is, which moves it has and what each one adds.
//!
//! This is the one statement of the rules. A state holds a heading only when turns matter and keys only
//! when they open something, so plain questions pay for neither.

use super::tally::{DIAGONAL, Order, STRAIGHT, Tally};
use crate::answer::Route;
use crate::maze::{Cell, Direction, Edge, Maze, Point};
use crate::notice::{Cause, End, Notice};
use crate::question::{Measure, Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub cell: Cell,
    pub keys: u16,
    /// The last move; `None` at a start.
    pub heading: Option<Direction>,
}

#[derive(Clone)]
pub struct Space<'a> {
    pub maze: &'a Maze,
    pub question: &'a Question,
    pub order: Order,
    /// Inclusive limits on steps, turns and doors.
    pub limits: [Option<u32>; 3],
    /// Open cells only, in reading order.
    pub starts: Vec<Cell>,
    pub goals: Vec<Cell>,
    pub lock_kinds: u16,
    /// The cost of one straight move on plain ground.
    pub unit: u64,
    /// How many states share a cell and a set of keys.
    pub headings: usize,
    offsets: [i32; 8],
}

impl<'a> Space<'a> {
    pub fn new(maze: &'a Maze, question: &'a Question) -> Result<Self, Notice> {
        question.check()?;
        let space = Self {
            maze,
            question,
            order: Order::new(Vec::new()),
            limits: [None; 3],
            starts: end_cells(maze, End::Start, question.from, &maze.starts)?,
            goals: end_cells(maze, End::Goal, question.to, &maze.goals)?,
            lock_kinds: maze.census().lock_kinds(),
            unit: if question.diagonal { STRAIGHT } else { 1 },
            headings: 1,
            offsets: Direction::ALL.map(|direction| maze.offset(direction)),
        };
        Ok(space.asking(&question.minimize, Measure::COUNTED.map(|measure| question.limit(measure))))
    }

    /// The same maze and rules under another order and other limits.
    pub fn asking(mut self, minimize: &[Measure], limits: [Option<u32>; 3]) -> Self {
        let (question, census) = (self.question, self.maze.census());
        let free_doors = question.door_cost == 0 || (census.doors == 0 && self.lock_kinds == 0);
        let cost_is_steps =
            census.terrain == 0 && !question.diagonal && question.turn_cost == 0 && free_doors;
        let mut measures = Vec::with_capacity(4);
        for &measure in minimize {
            let measure = if measure == Measure::Cost && cost_is_steps { Measure::Steps } else { measure };
            if !measures.contains(&measure) {
                measures.push(measure);
            }
        }
        let turns_matter = measures.contains(&Measure::Turns)
            || limits[Measure::Turns as usize].is_some()
            || (measures.contains(&Measure::Cost) && question.turn_cost > 0);
        self.headings = if turns_matter { self.directions().len() + 1 } else { 1 };
        self.order = Order::new(measures);
        self.limits = limits;
        self
    }

    pub fn directions(&self) -> &'static [Direction] {
        if self.question.diagonal { &Direction::ALL } else { &Direction::STRAIGHT }
    }

    /// The limit on the first measure, which needs no extra labels.
    pub fn first_limit(&self) -> Option<u32> {
        self.limits.get(self.order.first() as usize).copied().flatten()
    }

    pub fn limits_other_measures(&self) -> bool {
        self.limits.iter().flatten().count() > usize::from(self.first_limit().is_some())
    }

    #[inline(always)]
    pub fn within_limits(&self, counts: [u32; 3]) -> bool {
        counts.into_iter().zip(self.limits).all(|(count, limit)| count <= limit.unwrap_or(u32::MAX))
    }

    #[inline(always)]
    pub fn start(&self, cell: Cell) -> State {
        State { cell, keys: self.maze.keys_at(cell) & self.lock_kinds, heading: None }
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

    #[inline(always)]
    pub fn beside(&self, cell: Cell, direction: Direction) -> Cell {
        cell.offset(self.offsets[direction as usize])
    }

    /// A state's place among those with the same keys.
    #[inline(always)]
    pub fn slot(&self, state: State) -> usize {
        match state.heading {
            Some(heading) if self.headings > 1 => state.cell.index() * self.headings + heading as usize + 1,
            _ => state.cell.index() * self.headings,
        }
    }

    /// The moves out of a cell for someone who holds every key, as a mask of directions.
    #[inline(always)]
    pub fn ways(&self, cell: Cell) -> u8 {
        let straight = self.maze.moves()[cell.index()] & 15;
        if self.question.diagonal { straight | self.diagonal_ways(cell) } else { straight }
    }

    fn diagonal_ways(&self, cell: Cell) -> u8 {
        let free = |cell: Cell| {
            let moves = self.maze.moves()[cell.index()];
            moves & 15 & !(moves >> 4)
        };
        let here = free(cell);
        Direction::ALL[4..].iter().fold(0, |ways, diagonal| {
            let [one, other] = diagonal.parts();
            let round = |first: Direction, second: Direction| {
                here & first.bit() != 0 && free(self.beside(cell, first)) & second.bit() != 0
            };
            if round(one, other) && round(other, one) { ways | diagonal.bit() } else { ways }
        })
    }

    /// The moves worth trying from a state. Turning straight back only ever helps after a key.
    #[inline(always)]
    pub fn exits(&self, state: State) -> u8 {
        let mut exits = self.ways(state.cell);
        if let Some(heading) = state.heading
            && self.maze.keys_at(state.cell) & self.lock_kinds == 0
        {
            exits &= !heading.opposite().bit();
        }
        let gated = self.maze.moves()[state.cell.index()] >> 4;
        if gated != 0 && self.lock_kinds & !state.keys != 0 {
            for direction in Direction::among(gated) {
                if self.gates(state.cell, direction).1 & !state.keys != 0 {
                    exits &= !direction.bit();
                }
            }
        }
        exits
    }

    /// The doors that a straight move passes, and the keys that it needs.
    fn gates(&self, cell: Cell, direction: Direction) -> (u32, u16) {
        let lock = self.maze.squares()[self.beside(cell, direction).index()].lock();
        let (doors, keys) = lock.map_or((0, 0), |kind| (1, kind.bit()));
        match self.maze.edge_at(cell, direction) {
            Edge::Locked(kind) => (doors + 1, keys | kind.bit()),
            Edge::Door => (doors + 1, keys),
            Edge::Open | Edge::Wall => (doors, keys),
        }
    }

    #[inline(always)]
    pub fn doors(&self, cell: Cell, direction: Direction) -> u32 {
        let gated = self.maze.moves()[cell.index()] >> 4 & direction.bit() != 0;
        if gated { self.gates(cell, direction).0 } else { 0 }
    }

    #[inline(always)]
    pub fn after(&self, state: State, direction: Direction) -> State {
        let cell = self.beside(state.cell, direction);
        State { cell, keys: state.keys | self.maze.keys_at(cell) & self.lock_kinds, heading: Some(direction) }
    }

    #[inline(always)]
    pub fn facing(&self, state: State) -> Option<Direction> {
        state.heading.or(self.question.heading.map(Direction::from))
    }

    /// What one move adds.
    #[inline(always)]
    pub fn price(&self, state: State, direction: Direction) -> Tally {
        let turns = self.facing(state).map_or(0, |facing| facing.turns_to(direction));
        let doors = self.doors(state.cell, direction);
        let length = if direction.is_diagonal() { DIAGONAL } else { self.unit };
        let cost =
            length * self.terrain(self.beside(state.cell, direction)) + self.unit * self.fees(turns, doors);
        Tally { counts: [1, turns, doors], cost }
    }

    #[inline(always)]
    fn terrain(&self, cell: Cell) -> u64 {
        self.maze.squares()[cell.index()].terrain().into()
    }

    #[inline(always)]
    pub fn fees(&self, turns: u32, doors: u32) -> u64 {
        u64::from(turns) * u64::from(self.question.turn_cost)
            + u64::from(doors) * u64::from(self.question.door_cost)
    }

    /// The first measure as a whole number, to colour a search by.
    #[inline(always)]
    pub fn layer(&self, first: u64) -> u32 {
        let whole = if self.order.first() == Measure::Cost { first / self.unit } else { first };
        whole.min(u32::MAX.into()) as u32
    }

    /// Measures the route through cells given from the goal back, each in a straight or diagonal line
    /// from the next.
    pub fn route(&self, backwards: &[Cell]) -> Route {
        let mut cell = backwards[backwards.len() - 1];
        let mut point = self.maze.point(cell);
        let mut facing = self.facing(self.start(cell));
        let mut path = Vec::with_capacity(backwards.len().max(self.maze.stride()));
        path.push(point);
        let (mut turns, mut doors, mut lengths) = (0, 0, [0; 2]);
        let census = self.maze.census();
        let is_level = census.terrain + census.doors == 0 && self.lock_kinds == 0;
        for &next in backwards.iter().rev() {
            let corner = self.maze.point(next);
            let Some(direction) = Direction::between(point, corner) else { continue };
            turns += facing.map_or(0, |facing| facing.turns_to(direction));
            facing = Some(direction);
            let steps = point.x.abs_diff(corner.x).max(point.y.abs_diff(corner.y));
            path.extend((0..steps).map(|_| {
                point = point.toward(direction);
                point
            }));
            let mut length = u64::from(steps);
            while !is_level && cell != next {
                doors += self.doors(cell, direction);
                cell = self.beside(cell, direction);
                length += self.terrain(cell) - 1;
            }
            lengths[usize::from(direction.is_diagonal())] += length;
        }
        let cost =
            (lengths[0] + self.fees(turns, doors)) as f64 + lengths[1] as f64 * std::f64::consts::SQRT_2;
        Route { steps: path.len() as u32 - 1, turns, doors, cost, path }
    }
}

/// A marked end may be blocked, as in a broken judge file, and is then never reached. A given one may not.
fn end_cells(maze: &Maze, end: End, given: Option<Point>, marked: &[Point]) -> Result<Vec<Cell>, Notice> {
    if let Some(point) = given {
        return Ok(vec![maze.cell(checked_end(maze, end, point)?)]);
    }
    if marked.is_empty() {
        return Err(Cause::NoEnd { end }.into());
    }
    Ok(marked
        .iter()
        .filter(|&&point| !maze.square(point).is_blocked())
        .map(|&point| maze.cell(point))
        .collect())
}

pub fn checked_end(maze: &Maze, end: End, at: Point) -> Result<Point, Notice> {
    if !maze.contains(at) {
        Err(Cause::EndOutside { end, at, width: maze.width(), height: maze.height() }.into())
    } else if maze.square(at).is_blocked() {
        Err(Cause::EndBlocked { end, at }.into())
    } else {
        Ok(at)
    }
}
