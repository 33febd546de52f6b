//! A `Path` is what a search finds: a start and a list of *legs*, each of which is some steps in one
//! direction. A `Route` is what the user gets: every cell of the path, and its measures.

use super::book::Effects;
use super::cost::{Measure, PathCost};
use super::graph::Graph;
use super::lengths::EnteredSums;
use super::state::Move;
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
    pub steps_by_direction: [u32; 4],
}

impl Route {
    pub(crate) const EMPTY: Self = Self {
        steps: 0,
        turns: 0,
        doors: 0,
        cost: 0.0,
        path: Vec::new(),
        peaks: None,
        steps_by_direction: [0; 4],
    };

    pub fn measure(&self, measure: Measure) -> f64 {
        match measure {
            Measure::Steps => self.steps.into(),
            Measure::Turns => self.turns.into(),
            Measure::Doors => self.doors.into(),
            Measure::Cost => self.cost,
            Measure::Highest => self.peaks.unwrap_or_default()[0].into(),
            Measure::Steepest => self.peaks.unwrap_or_default()[1].into(),
            _ => measure
                .counted_direction()
                .map_or(0, |counted_direction| self.steps_by_direction[counted_direction as usize])
                .into(),
        }
    }

    /// A route with measures but no points, for a search that does not keep its path.
    #[doc(hidden)]
    pub fn without_path(PathCost { counts: [steps, turns, doors], peak, .. }: PathCost, cost: f64) -> Self {
        Self { steps, turns, doors, cost, peaks: Some([peak; 2]), ..Self::EMPTY }
    }

    pub(crate) fn from_plain_path(maze: &Maze, path: &Path, facing: Option<Direction>) -> Self {
        plain_route(maze, path, facing).0
    }

    /// The first measure in `order` in which two routes differ, if this route is worse in it.
    #[doc(hidden)]
    pub fn worse_measure(&self, other: &Self, order: &[Measure]) -> Option<Measure> {
        // `Lengths::cost` gives equal floats for equal costs.
        let differing =
            order.iter().copied().find(|&measure| self.measure(measure) != other.measure(measure));
        differing.filter(|&measure| self.measure(measure) > other.measure(measure))
    }
}

/// A move of `steps` steps, all of the step type with this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub step_type: u8,
    pub steps: u32,
}

impl Leg {
    #[inline(always)]
    pub fn of(taken: &Move) -> Self {
        Self { step_type: taken.to.heading.unwrap_or(0), steps: taken.steps() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub start: Cell,
    pub legs: Vec<Leg>,
}

impl Path {
    pub fn from_reversed_legs(start: Cell, mut legs: Vec<Leg>) -> Self {
        legs.reverse();
        Self { start, legs }
    }

    /// Builds a path from cells listed from the goal back to the start. Each must be in a straight or
    /// diagonal line from the next.
    pub fn from_reversed_cells(maze: &Maze, cells: &[Cell]) -> Self {
        let start = cells[cells.len() - 1];
        let (mut at, mut legs) = (maze.point(start), Vec::with_capacity(cells.len()));
        for &cell in cells.iter().rev() {
            let corner = maze.point(cell);
            if let Some(direction) = Direction::between(at, corner) {
                legs.push(Leg {
                    step_type: direction as u8,
                    steps: at.x.abs_diff(corner.x).max(at.y.abs_diff(corner.y)),
                });
            }
            at = corner;
        }
        Self { start, legs }
    }
}

/// The route for a path that only steps to neighbours, ignoring doors, prices and the cost of turns. Also
/// returns its numbers of straight and diagonal steps.
fn plain_route(maze: &Maze, path: &Path, mut facing: Option<Direction>) -> (Route, EnteredSums) {
    let steps: u32 = path.legs.iter().map(|leg| leg.steps).sum();
    // Points are written four at a time, so that most legs need only one iteration.
    let mut points = vec![maze.point(path.start); steps as usize + 4];
    let (mut last, mut turns, mut by_direction) = (0, 0, [0; 8]);
    for &Leg { step_type, steps } in &path.legs {
        let (direction, end) = (Direction::from_index(step_type.into()), last + steps as usize);
        turns += facing.map_or(0, |facing| facing.turns_to(direction));
        facing = Some(direction);
        by_direction[direction as usize] += steps;
        let mut at = points[last];
        while last < end {
            let on = |steps| at.along(direction, steps);
            let next = &mut points[last + 1..last + 5];
            (next[0], next[1], next[2], next[3]) = (on(1), on(2), on(3), on(4));
            (at, last) = (on(4), last + 4);
        }
        last = end;
    }
    points.truncate(last + 1);
    let diagonal = by_direction[4..].iter().sum::<u32>();
    let sums = EnteredSums { straight: (steps - diagonal).into(), diagonal: diagonal.into(), jumps: 0 };
    let cost = f64::from(steps - diagonal) + f64::from(diagonal) * std::f64::consts::SQRT_2;
    // Diagonal i lies between sides i and i + 1.
    let steps_by_direction = [0, 1, 2, 3]
        .map(|side| by_direction[side] + by_direction[4 + side] + by_direction[4 + (side + 3) % 4]);
    (Route { steps, turns, doors: 0, cost, path: points, peaks: None, steps_by_direction }, sums)
}

impl Graph<'_> {
    /// Follows a path, and calls `each` with every step and the cell that it enters. Returns the whole path
    /// as one move, or `None` if it is illegal.
    pub(super) fn follow(&self, path: &Path, each: &mut dyn FnMut(Cell, &Move)) -> Option<Move> {
        let mut whole = self.start_move(path.start)?;
        for &Leg { step_type, steps } in &path.legs {
            let (mut leg, mut entered) = (Move::staying(whole.to), Cell(0));
            for _ in 0..steps {
                let step = self.step(leg.to, step_type, &mut entered).ok()?;
                each(entered, &step);
                leg = self.append_step(&leg, &step);
            }
            whole = whole.then(&self.stopped(leg));
        }
        Some(whole)
    }

    /// Measures a path that a search of this graph has found.
    pub fn route(&self, path: &Path) -> Route {
        match self.prefix {
            Some(prefix) => {
                self.measure(&Path { start: prefix.start, legs: [&prefix.legs[..], &path.legs].concat() })
            }
            None if self.has_plain_moves && !self.has(Effects::HEIGHTS) => self.measure_plain(path),
            None => self.measure(path),
        }
    }

    pub(super) fn measure(&self, path: &Path) -> Route {
        let (maze, mut cell) = (self.maze, path.start);
        let (mut points, mut sums) = (vec![maze.point(cell)], EnteredSums::default());
        let (mut peaks, mut steps_by_direction) = ([maze.number_at(cell), 0], [0; 4]);
        let whole = self.follow(path, &mut |entered, step| {
            let (step_type, to) = (self.step_type(step.to.heading.unwrap_or(0)), step.to.cell);
            points.push(maze.point(entered));
            points.extend((to != entered).then(|| maze.point(to)));
            match step_type.direction {
                Some(direction) => sums.add_step(direction.is_diagonal(), self.price(entered)),
                None => sums.jumps += u64::from(step_type.price) * self.price(entered),
            }
            let [high, steep] = self.peaks(cell, entered, to);
            (peaks, cell) = ([peaks[0].max(high), peaks[1].max(steep)], to);
            Direction::STRAIGHT
                .into_iter()
                .for_each(|side| steps_by_direction[side as usize] += u32::from(step_type.goes_toward(side)));
        });
        let [steps, turns, doors] = whole.map_or([0; 3], |whole| whole.adds.counts);
        Route {
            steps,
            turns,
            doors,
            cost: self.lengths.cost(sums, self.fees(turns, doors)),
            path: points,
            peaks: self.has(Effects::HEIGHTS).then_some(peaks),
            steps_by_direction,
        }
    }

    /// A faster `measure` for plain moves. For a quick search, measuring is a large part of the time.
    fn measure_plain(&self, path: &Path) -> Route {
        let (mut route, mut sums) = plain_route(self.maze, path, self.options.heading);
        let stats = self.maze.stats();
        if stats.terrain + stats.doors > 0 || self.lock_kinds != 0 || !self.rules().is_empty() {
            let mut cell = path.start;
            sums = EnteredSums::default();
            for &Leg { step_type, steps } in &path.legs {
                let direction = Direction::from_index(step_type.into());
                for _ in 0..steps {
                    route.doors += self.doors(cell, direction);
                    cell = self.beside(cell, direction);
                    sums.add_step(direction.is_diagonal(), self.price(cell));
                }
            }
        }
        Route { cost: self.lengths.cost(sums, self.fees(route.turns, route.doors)), ..route }
    }

    pub fn allows(&self, route: &Route) -> bool {
        self.all_limits().all(|(measure, max)| route.measure(measure) <= max.into())
    }
}
