//! A* for the two rules under which one move is a whole straight line. O(cells · longest line).
//!
//! A *run* has a minimum and a maximum length, and the next run must be at right angles to it. Its state is a
//! cell and an *axis*: 0 if the run went north or south, and 1 if it went east or west. A *roll* goes on
//! until it is blocked, and its state is just a cell.
//!
//! The queue has one bucket for each priority, and the buckets are reused in a circle. This is over ten times
//! faster for runs than the heap of `best_first`.

use super::Runner;
use crate::listener::{Listener, Why};
use crate::profile::{Grade, Profile, Support, only_rules};
use crate::rules::{Graph, Measure, Path, Rule};
use crate::{Search, SearchResult, Strategy, Unsupported};
use mazelab_grid::{Cell, Direction, for_each_side};

pub(super) const PROFILE: Profile = Profile {
    rules: only_rules(&[Rule::Runs, Rule::Roll, Rule::Rubble]),
    ..Profile::specialized(&[Measure::Steps, Measure::Cost], grade)
};

pub(super) const RUNNER: Runner = runner!(|search| run(search));

fn grade(graph: &Graph, _: Strategy) -> Support {
    if graph.options.settings.get(Rule::Runs).len() != 2 && !graph.rules().has(Rule::Roll) {
        Err(Unsupported::NoLines)
    } else if graph.options.heading.is_some() {
        Err(Unsupported::Heading)
    } else if graph.order.first() == Measure::Cost && graph.fees(1, 1) > 0 {
        Err(Unsupported::Rules)
    } else {
        Ok(Grade::Exact)
    }
}

/// Buffers indexed by node. A node is `2 * cell + axis`.
#[derive(Default)]
pub struct Scratch {
    /// The best cost, stored as `!cost`, which is `u32::MAX - cost`. Zero then means not reached, and a
    /// larger value is better. Only the `touched` entries are reset.
    best: Vec<u32>,
    parents: Vec<u32>,
    touched: Vec<u32>,
}

struct LineSearch<'a, L: Listener> {
    graph: &'a Graph<'a>,
    listener: &'a mut L,
    scratch: &'a mut Scratch,
    /// A node is queued in the bucket for its cost plus its estimate. One move always adds less than the
    /// number of buckets.
    buckets: Vec<Vec<(u32, L::Tag)>>,
    /// The column and row of the goal in the padded grid, if the heuristic is used.
    goal: Option<[u32; 2]>,
    queued: usize,
    has_prices: bool,
}

fn run<L: Listener>(search: Search<L>) -> SearchResult {
    let Search { graph, listener, mut budget, scratch, .. } = search;
    let (maze, scratch) = (graph.maze, &mut scratch.lines);
    scratch.touched.drain(..).for_each(|node| scratch.best[node as usize] = 0);
    let nodes = scratch.best.len().max(2 * maze.padded_len());
    scratch.best.resize(nodes, 0);
    scratch.parents.resize(nodes, 0);
    let runs = graph
        .options
        .settings
        .get(Rule::Runs)
        .first_chunk()
        .map(|ends: &[i32; 2]| ends.map(|end| end as u32));
    let stops_on_goal = graph.options.settings.choice(Rule::Roll) == Some("pass");
    let has_prices = graph.order.first() == Measure::Cost;
    let longest =
        runs.map_or(maze.width().max(maze.height()), |[_, max]| max) * if has_prices { 9 } else { 1 };
    let buckets = vec![Vec::new(); (2 * longest as usize + 1).next_power_of_two()];
    let position = |cell: Cell| [cell.0 % maze.stride() as u32, cell.0 / maze.stride() as u32];
    // The heuristic needs a single start, because the estimates of several could differ by more than the
    // number of buckets.
    let goal =
        if let ([_], &[goal]) = (&graph.starts[..], &graph.goals[..]) { Some(position(goal)) } else { None };
    let mut lines = LineSearch { graph, listener, scratch, buckets, goal, queued: 0, has_prices };
    for start in &graph.starts {
        (2 * start.0..=2 * start.0 + u32::from(runs.is_some()))
            .for_each(|node| lines.queue_if_better(node, 0, node, None));
    }
    let mut priority = graph.starts.first().map_or(0, |&start| lines.estimate(start));
    while lines.queued > 0 {
        let index = priority as usize & (lines.buckets.len() - 1);
        let mut bucket = std::mem::take(&mut lines.buckets[index]);
        budget.spend(bucket.len())?;
        lines.queued -= bucket.len();
        for (position, &(node, tag)) in bucket.iter().enumerate() {
            let cost = !lines.scratch.best[node as usize];
            if cost + lines.estimate(Cell(node / 2)) != priority {
                lines.listener.skipped(tag, Why::Superseded);
                continue;
            }
            lines.listener.expanded(tag, Cell(node / 2));
            if graph.is_goal(Cell(node / 2)) {
                let later = lines.buckets[index..].iter().chain(&lines.buckets[..index]).flatten();
                bucket[position + 1..]
                    .iter()
                    .chain(later)
                    .filter(|_| L::RECORDS)
                    .for_each(|(_, tag)| lines.listener.still_queued(*tag));
                return Ok(Some(lines.trace_back(node)));
            }
            for_each_side!(side => {
                match runs {
                    Some(lengths) if side as u32 & 1 != node & 1 => lines.run(node, cost, tag, side, lengths),
                    Some(_) => {}
                    None => lines.roll(node, cost, tag, side, stops_on_goal),
                }
            });
        }
        // A line that goes straight toward the goal refills this bucket.
        if lines.buckets[index].is_empty() {
            bucket.clear();
            lines.buckets[index] = bucket;
            priority += 1;
        }
    }
    Ok(None)
}

impl<L: Listener> LineSearch<'_, L> {
    #[inline(always)]
    fn estimate(&self, cell: Cell) -> u32 {
        let stride = self.graph.maze.stride() as u32;
        self.goal.map_or(0, |[x, y]| (cell.0 % stride).abs_diff(x) + (cell.0 / stride).abs_diff(y))
    }

    #[inline(always)]
    fn price(&self, cell: Cell) -> u32 {
        if self.has_prices { self.graph.maze.squares()[cell.index()].terrain().into() } else { 1 }
    }

    #[inline(always)]
    fn run(&mut self, from: u32, mut cost: u32, tag: L::Tag, side: Direction, [min, max]: [u32; 2]) {
        let (moves, stride) = (self.graph.maze.moves(), self.graph.maze.offset(side));
        let (mut cell, mut length) = (Cell(from / 2), 0);
        while length < max && moves[cell.index()] & side.bit() != 0 {
            (cell, length) = (cell.offset(stride), length + 1);
            cost += self.price(cell);
            if length >= min {
                self.queue_if_better(2 * cell.0 + (side as u32 & 1), cost, from, Some(tag));
            }
        }
    }

    #[inline(always)]
    fn roll(&mut self, from: u32, mut cost: u32, tag: L::Tag, side: Direction, stops_on_goal: bool) {
        let (moves, stride) = (self.graph.maze.moves(), self.graph.maze.offset(side));
        let mut cell = Cell(from / 2);
        while moves[cell.index()] & side.bit() != 0 && !(stops_on_goal && self.graph.is_goal(cell)) {
            cell = cell.offset(stride);
            cost += self.price(cell);
        }
        if cell.0 != from / 2 {
            self.queue_if_better(2 * cell.0, cost, from, Some(tag));
        }
    }

    /// Queues a node if `cost` is lower than its best so far.
    #[inline(always)]
    fn queue_if_better(&mut self, node: u32, cost: u32, parent: u32, from: Option<L::Tag>) {
        let best = &mut self.scratch.best[node as usize];
        if !cost > *best {
            if std::mem::replace(best, !cost) == 0 {
                self.scratch.touched.push(node);
            }
            self.scratch.parents[node as usize] = parent;
            let index = (cost + self.estimate(Cell(node / 2))) as usize & (self.buckets.len() - 1);
            self.buckets[index].push((node, self.listener.queued(from, Cell(node / 2), cost)));
            self.queued += 1;
        } else if let Some(from) = from {
            self.listener.dropped(from, Cell(node / 2), if !cost == *best { Why::Tied } else { Why::Worse });
        }
    }

    fn trace_back(&self, node: u32) -> Path {
        let parent = |&node: &u32| Some(self.scratch.parents[node as usize]).filter(|&parent| parent != node);
        let cells: Vec<_> = std::iter::successors(Some(node), parent).map(|node| Cell(node / 2)).collect();
        Path::from_reversed_cells(self.graph.maze, &cells)
    }
}
