//! The search itself, and the route that it leaves behind.
//!
//! With diagonals or high prices, a bucket of the queue holds a range of costs. So a cell is sometimes
//! expanded again at a lower cost, and the search goes on until no bucket can hold a better route.

use super::bucket_queue::BucketQueue;
use super::enclosure::Enclosure;
use super::heuristic::Heuristic;
use super::steps::{Step, Steps};
use crate::Work;
use crate::nearest::{nearest_open_cells, squared_distance};
use crate::rules::{EnteredSums, Route, StepType};
use mazelab_grid::{Cell, Direction, Maze, Point, for_each_side};
use std::ops::Range;

/// A *label* is a cell's lowest cost so far, followed by these bits for the index of the step that led there. It
/// is stored inverted, so that new memory, which is zero, means that no cell has been reached.
const STEP_BITS: u32 = 7;
const NO_STEP: u64 = (1 << STEP_BITS) - 1;
/// The margin leaves room in a label for one more step.
const MAX_COST: u64 = 1 << 56;
/// With diagonals, a straight step spans about two to the power of this many buckets.
const BUCKETS_PER_STEP_BITS: u32 = 4;

const STEPS_PER_MASK: usize = u32::BITS as usize;

/// The search has expanded too many cells, or a cost has grown too large for a label.
pub struct GaveUp;

/// Where the search ends: at the cheapest cell whose squared distance from `centre` is `squared_radius`.
pub struct Target<'a> {
    pub centre: Point,
    pub squared_radius: u32,
    pub heuristic: Heuristic<'a>,
    /// The most that the heuristic gives for one of those cells.
    pub overestimate: u64,
    /// Costs from this one up are not wanted.
    pub cost_limit: u64,
    pub max_expansions: u64,
}

impl Target<'_> {
    pub const NONE: Self = Self {
        centre: Point::new(0, 0),
        squared_radius: u32::MAX,
        heuristic: Heuristic::ZERO,
        overestimate: 0,
        cost_limit: u64::MAX,
        max_expansions: u64::MAX,
    };

    /// The open cells nearest to `centre`, apart from those that are enclosed away from the starts.
    pub fn cells_nearest_to(steps: &Steps, centre: Point, starts: &[Point]) -> Self {
        let (maze, heuristic) = (steps.maze, Heuristic::toward(steps, centre));
        let mut last = None::<Enclosure>;
        let (squared_radius, cells) = nearest_open_cells(maze, steps.hex(), centre, &mut |at| {
            if !last.as_ref().is_some_and(|region| region.contains(at)) {
                last = Enclosure::around(steps, at, starts);
            }
            last.is_none()
        });
        let overestimate = cells.iter().map(|&at| heuristic.at(maze.cell(at), at)).max().unwrap_or(0);
        Self { centre, squared_radius, heuristic, overestimate, ..Self::NONE }
    }
}

#[derive(Default)]
pub struct Astar {
    labels: Vec<u64>,
    /// Only the labels of these cells need to be cleared for the next search.
    reached: Vec<Point>,
    /// The length of a row of `labels` in the last search.
    stride: usize,
    queue: BucketQueue,
    pub work: Work,
}

/// A queue entry has a cell's coordinates, and enough of its label to tell if a better one has replaced that.
#[inline(always)]
fn entry(at: Point, label: u64) -> u64 {
    label << 32 | u64::from(at.y << 16 | at.x)
}

/// A bit for each of the first steps in a range that lowers the cost of the cell that it leads to. This has no
/// branch for each step, because the processor cannot predict those.
#[inline(always)]
fn improving_steps(
    steps: &Steps,
    labels: &[u64],
    (cell, at): (Cell, Point),
    cost: u64,
    indices: Range<usize>,
) -> u32 {
    let improves = |step: &Step, next: Cell| {
        u32::from(cost + steps.cost(step, cell, next) < !labels[next.index()] >> STEP_BITS)
    };
    let mut improving = 0;
    if steps.moves.are_jumps() {
        for (bit, step) in steps.table[indices].iter().take(STEPS_PER_MASK).enumerate() {
            let next = if steps.maze.contains(step.after(at)) { cell.offset(step.offset) } else { cell };
            improving |=
                (improves(step, next) & u32::from(!steps.maze.squares()[next.index()].is_blocked())) << bit;
        }
        return improving;
    }
    for (group, four) in steps.table.as_chunks::<4>().0.iter().enumerate() {
        for_each_side!(side => {
            let step = &four[side as usize];
            improving |= improves(step, cell.offset(step.offset)) << (4 * group + side as usize);
        });
    }
    improving & u32::from(steps.exits(cell))
}

impl Astar {
    fn clear(&mut self, maze: &Maze) {
        for at in &self.reached {
            self.labels[(at.y as usize + 1) * self.stride + at.x as usize + 1] = 0;
        }
        self.reached.clear();
        self.stride = maze.stride();
        if self.labels.len() < maze.padded_len() {
            self.labels = vec![0; maze.padded_len()];
        }
    }

    /// Returns the cell of the target that has the lowest cost, if one can be reached.
    pub fn search(
        &mut self,
        steps: &Steps,
        starts: &[Point],
        target: &Target,
    ) -> Result<Option<Point>, GaveUp> {
        let (maze, hex, heuristic) = (steps.maze, steps.hex(), &target.heuristic);
        self.clear(maze);
        let Self { labels, reached, queue, .. } = self;
        let (labels, table) = (&mut labels[..], &steps.table[..]);
        let plain_price =
            if steps.is_priced { steps.least_price().max(maze.price_scale().into()) } else { 1 };
        let bucket_bits = (steps.unit * plain_price).ilog2().saturating_sub(BUCKETS_PER_STEP_BITS);
        let start_key = |at: Point| heuristic.at(maze.cell(at), at) >> bucket_bits;
        queue.reset(starts.iter().map(|&at| start_key(at)).min().unwrap_or(0));
        for &at in starts {
            labels[maze.cell(at).index()] = !NO_STEP;
            reached.push(at);
            queue.push(start_key(at), entry(at, NO_STEP));
        }
        let (mut queued, mut expanded) = (starts.len() as u64, 0);
        let (mut limit, mut best) = (target.cost_limit, None);
        while let Some(popped) = queue.pop().filter(|_| queue.key << bucket_bits < limit) {
            let at = Point::new(popped as u32 & 0xffff, popped as u32 >> 16);
            let cell = maze.cell(at);
            let label = !labels[cell.index()];
            let cost = label >> STEP_BITS;
            if popped != entry(at, label) || (best.is_some() && cost + heuristic.at(cell, at) >= limit) {
                continue;
            }
            if squared_distance(hex, at, target.centre) == target.squared_radius {
                if cost + target.overestimate < limit {
                    (limit, best) = (cost + target.overestimate, Some(at));
                }
                continue;
            }
            expanded += 1;
            if expanded > target.max_expansions || cost > MAX_COST {
                return Err(GaveUp);
            }
            let Range { start: mut first, end } = steps.indices_at(at);
            while first < end {
                let mut improving = improving_steps(steps, labels, (cell, at), cost, first..end);
                while improving != 0 {
                    let index = first + improving.trailing_zeros() as usize;
                    improving &= improving - 1;
                    let step = &table[index];
                    let (next, to) = (cell.offset(step.offset), step.after(at));
                    let next_cost = cost + steps.cost(step, cell, next);
                    let label = next_cost << STEP_BITS | index as u64;
                    if std::mem::replace(&mut labels[next.index()], !label) == 0 {
                        reached.push(to);
                    }
                    queue.push((next_cost + heuristic.at(next, to)) >> bucket_bits, entry(to, label));
                    queued += 1;
                }
                first += STEPS_PER_MASK;
            }
        }
        self.work = Work { searches: 1, queued, expanded };
        Ok(best)
    }

    pub fn reached(&self) -> &[Point] {
        &self.reached
    }

    /// The cost of a cell that has been reached, and the step that led there. A start has no step.
    #[inline(always)]
    pub fn label<'a>(&self, steps: &'a Steps, at: Point) -> (u64, Option<&'a Step>) {
        let label = !self.labels[steps.maze.cell(at).index()];
        (label >> STEP_BITS, steps.table.get((label & NO_STEP) as usize))
    }

    /// Ties go to the lowest cost.
    pub fn nearest_reached(&self, steps: &Steps, point: Point) -> Option<Point> {
        let label = |at: Point| !self.labels[steps.maze.cell(at).index()];
        self.reached.iter().copied().min_by_key(|&at| (squared_distance(steps.hex(), at, point), label(at)))
    }

    /// `facing` is the direction that the route has at its start.
    pub fn route_to(&self, steps: &Steps, end: Point, facing: Option<Direction>) -> Route {
        let (maze, mut at) = (steps.maze, end);
        let mut route = Route { path: Vec::with_capacity(32), ..Route::EMPTY };
        let (mut sums, mut later) = (EnteredSums::default(), None::<StepType>);
        while let (_, Some(step)) = self.label(steps, at) {
            route.path.push(at);
            let number = u64::from(maze.number_at(maze.cell(at)));
            if steps.moves.are_jumps() {
                sums.jumps += u64::from(step.price) * number;
            } else {
                sums.add_step(step.dx != 0 && step.dy != 0, number);
            }
            let before = Point::new(at.x.wrapping_sub(step.dx as u32), at.y.wrapping_sub(step.dy as u32));
            for (count, toward) in
                route.steps_by_direction.iter_mut().zip([-step.dy, step.dx, step.dy, -step.dx])
            {
                *count += u32::from(toward > 0);
            }
            if let Some(side) = Direction::between(before, at).filter(|_| !steps.moves.are_jumps()) {
                route.doors += u32::from(maze.moves()[maze.cell(before).index()] >> 4 & side.bit() != 0);
            }
            let taken =
                StepType::jump(steps.hex().map_or([step.dx, step.dy, 0], |hex| hex.between(before, at)), 1);
            route.turns += later.filter(|&later| later != taken).map_or(0, |later| taken.turns_to(later));
            (at, later) = (before, Some(taken));
        }
        route.turns +=
            facing.zip(later).map_or(0, |(facing, first)| StepType::toward(facing).turns_to(first));
        route.steps = route.path.len() as u32;
        route.path.push(at);
        route.path.reverse();
        route.cost = steps.lengths.cost(sums, 0);
        route
    }
}
