//! A route as a list of moves, and measuring one.

use super::book::Effects;
use super::graph::Graph;
use super::state::Move;
use super::tally::{Measure, PathCost};
use mazelab_grid::{Cell, Direction, Maze, Point};

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Route {
    pub steps: u32,
    pub turns: u32,
    pub doors: u32,
    pub cost: f64,
    /// Every cell from the start to the goal. A portal's two cells are both in it.
    pub path: Vec<Point>,
    /// The highest cell and the steepest step, when numbers are heights.
    #[doc(hidden)]
    pub peaks: Option<[u32; 2]>,
    /// The steps that go north, east, south and west.
    #[doc(hidden)]
    pub bearings: [u32; 4],
}

impl Route {
    pub fn measure(&self, measure: Measure) -> f64 {
        match measure {
            Measure::Steps => self.steps.into(),
            Measure::Turns => self.turns.into(),
            Measure::Doors => self.doors.into(),
            Measure::Cost => self.cost,
            Measure::Highest => self.peaks.unwrap_or_default()[0].into(),
            Measure::Steepest => self.peaks.unwrap_or_default()[1].into(),
            _ => measure.bearing().map_or(0, |bearing| self.bearings[bearing as usize]).into(),
        }
    }

    /// For a search that keeps only the measures of its route.
    #[doc(hidden)]
    pub fn without_path(PathCost { counts: [steps, turns, doors], peak, .. }: PathCost, cost: f64) -> Self {
        Self { steps, turns, doors, cost, path: Vec::new(), peaks: Some([peak; 2]), bearings: [0; 4] }
    }

    pub(crate) fn on_level_ground(maze: &Maze, course: &Path, facing: Option<Direction>) -> Self {
        lay_out(maze, course, facing).0
    }

    /// The first measure in an order on which it is worse than another route, unless it is better before.
    #[doc(hidden)]
    pub fn is_behind(&self, other: &Self, order: &[Measure]) -> Option<Measure> {
        // Costs are whole numbers plus whole multiples of √2, so equal ones are equal as floats too.
        let differing =
            order.iter().copied().find(|&measure| self.measure(measure) != other.measure(measure));
        differing.filter(|&measure| self.measure(measure) > other.measure(measure))
    }
}

/// A move: so many steps in the way with this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub way: u8,
    pub steps: u32,
}

impl Leg {
    #[inline(always)]
    pub fn of(taken: &Move) -> Self {
        Self { way: taken.to.heading.unwrap_or(0), steps: taken.steps() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub start: Cell,
    pub legs: Vec<Leg>,
}

impl Path {
    pub fn from_the_end(start: Cell, mut legs: Vec<Leg>) -> Self {
        legs.reverse();
        Self { start, legs }
    }

    /// Through cells given from the goal back, each in a straight or diagonal line from the next.
    pub fn back_through(maze: &Maze, cells: &[Cell]) -> Self {
        let start = cells[cells.len() - 1];
        let (mut at, mut legs) = (maze.point(start), Vec::with_capacity(cells.len()));
        for &cell in cells.iter().rev() {
            let corner = maze.point(cell);
            if let Some(direction) = Direction::between(at, corner) {
                legs.push(Leg {
                    way: direction as u8,
                    steps: at.x.abs_diff(corner.x).max(at.y.abs_diff(corner.y)),
                });
            }
            at = corner;
        }
        Self { start, legs }
    }
}

/// A cost as a whole number plus a multiple of √2.
fn cost([whole, roots]: [u64; 2]) -> f64 {
    whole as f64 + roots as f64 * std::f64::consts::SQRT_2
}

/// A course of plain moves with no door, price or fee, and its straight and diagonal steps.
fn lay_out(maze: &Maze, course: &Path, mut facing: Option<Direction>) -> (Route, [u64; 2]) {
    let steps: u32 = course.legs.iter().map(|leg| leg.steps).sum();
    // Most legs are short, and so take no loop of their own when four points are written at a time.
    let mut path = vec![maze.point(course.start); steps as usize + 4];
    let (mut last, mut turns, mut by_direction) = (0, 0, [0; 8]);
    for &Leg { way, steps } in &course.legs {
        let (direction, end) = (Direction::from_index(way.into()), last + steps as usize);
        turns += facing.map_or(0, |facing| facing.turns_to(direction));
        facing = Some(direction);
        by_direction[direction as usize] += steps;
        let mut at = path[last];
        while last < end {
            let on = |steps| at.along(direction, steps);
            let next = &mut path[last + 1..last + 5];
            (next[0], next[1], next[2], next[3]) = (on(1), on(2), on(3), on(4));
            (at, last) = (on(4), last + 4);
        }
        last = end;
    }
    path.truncate(last + 1);
    let diagonal = by_direction[4..].iter().sum::<u32>();
    let lengths = [steps - diagonal, diagonal].map(u64::from);
    // Diagonal i lies between sides i and i + 1.
    let bearings = [0, 1, 2, 3]
        .map(|side| by_direction[side] + by_direction[4 + side] + by_direction[4 + (side + 3) % 4]);
    (Route { steps, turns, doors: 0, cost: cost(lengths), path, peaks: None, bearings }, lengths)
}

impl Graph<'_> {
    /// Takes a course step by step, calling back with the cell that each enters. `None` if it is not legal.
    pub(super) fn follow(&self, course: &Path, each: &mut dyn FnMut(Cell, &Move)) -> Option<Move> {
        let mut whole = self.opening(course.start)?;
        for &Leg { way, steps } in &course.legs {
            let (mut leg, mut entered) = (Move::staying(whole.to), Cell(0));
            for _ in 0..steps {
                let step = self.step(leg.to, way, &mut entered).ok()?;
                each(entered, &step);
                leg = self.joined(&leg, &step);
            }
            whole = whole.then(&self.rested(leg));
        }
        Some(whole)
    }

    /// Measures a course that a search of this graph has found.
    pub fn route(&self, course: &Path) -> Route {
        match self.walked {
            Some(walked) => {
                self.measure(&Path { start: walked.start, legs: [&walked.legs[..], &course.legs].concat() })
            }
            None if self.has_plain_moves && !self.has(Effects::HEIGHTS) => self.measure_plain(course),
            None => self.measure(course),
        }
    }

    pub(super) fn measure(&self, course: &Path) -> Route {
        let (maze, mut cell) = (self.maze, course.start);
        let (mut path, mut lengths) = (vec![maze.point(cell)], [0; 2]);
        let (mut peaks, mut bearings) = ([maze.number_at(cell), 0], [0; 4]);
        let whole = self.follow(course, &mut |entered, step| {
            let (way, to) = (self.way(step.to.heading.unwrap_or(0)), step.to.cell);
            path.push(maze.point(entered));
            path.extend((to != entered).then(|| maze.point(to)));
            lengths[usize::from(way.direction.is_some_and(Direction::is_diagonal))] +=
                u64::from(way.price) * self.price(entered);
            let [high, steep] = self.peaks(cell, entered, to);
            (peaks, cell) = ([peaks[0].max(high), peaks[1].max(steep)], to);
            Direction::STRAIGHT
                .into_iter()
                .for_each(|side| bearings[side as usize] += u32::from(way.bears(side)));
        });
        let [steps, turns, doors] = whole.map_or([0; 3], |whole| whole.adds.counts);
        lengths[0] += self.fees(turns, doors);
        Route {
            steps,
            turns,
            doors,
            cost: cost(lengths),
            path,
            peaks: self.has(Effects::HEIGHTS).then_some(peaks),
            bearings,
        }
    }

    /// The same a line at a time, since for a quick search this is much of the work.
    fn measure_plain(&self, course: &Path) -> Route {
        let (mut route, mut lengths) = lay_out(self.maze, course, self.terms.heading);
        let census = self.maze.census();
        if census.terrain + census.doors > 0 || self.lock_kinds != 0 || !self.rules().is_empty() {
            let mut cell = course.start;
            lengths = [0; 2];
            for &Leg { way, steps } in &course.legs {
                let direction = Direction::from_index(way.into());
                for _ in 0..steps {
                    route.doors += self.doors(cell, direction);
                    cell = self.beside(cell, direction);
                    lengths[usize::from(direction.is_diagonal())] += self.price(cell);
                }
            }
        }
        lengths[0] += self.fees(route.turns, route.doors);
        Route { cost: cost(lengths), ..route }
    }

    pub fn allows(&self, route: &Route) -> bool {
        self.all_limits().all(|(measure, most)| route.measure(measure) <= most.into())
    }
}
