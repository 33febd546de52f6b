//! Runs and rolls: A* on the ends of straight lines, with a ring of buckets for a heap.
//! O(cells · longest line).
//!
//! A run must be followed by one across it, so its state is a cell and an axis. A roll's is just a cell.

use super::Runner;
use crate::fit::{Fit, Grade, Profile, only};
use crate::listener::{Listener, Why};
use crate::rules::{Graph, Measure, Path, Rule};
use crate::{Finding, Search, Strategy, Unsupported};
use mazelab_grid::{Cell, Direction, for_each_side};

pub(super) const PROFILE: Profile = Profile {
    takes: only(&[Rule::Runs, Rule::Roll, Rule::Rubble]),
    ..Profile::kernel(&[Measure::Steps, Measure::Cost], grade)
};

pub(super) const RUNNER: Runner =
    Runner { recorded: |search| run(search), silent: Some(|search| run(search)) };

fn grade(graph: &Graph, _: Strategy) -> Fit {
    match () {
        () if graph.terms.settings.get(Rule::Runs).len() != 2 && !graph.rules().has(Rule::Roll) => {
            Err(Unsupported::NoLines)
        }
        () if graph.terms.heading.is_some() => Err(Unsupported::Heading),
        () if graph.order.first() == Measure::Cost && graph.fees(1, 1) > 0 => Err(Unsupported::Rules),
        () => Ok(Grade::Exact),
    }
}

/// By node, which is twice a cell and an axis.
#[derive(Default)]
pub struct Scratch {
    /// The complement of its best value, so that zero is no arrival. Only what a search touches is reset.
    best: Vec<u32>,
    parents: Vec<u32>,
    touched: Vec<u32>,
}

struct Lines<'a, L: Listener> {
    graph: &'a Graph<'a>,
    listener: &'a mut L,
    scratch: &'a mut Scratch,
    /// A node waits in the bucket of its value and estimate. No move adds as much as the ring is long.
    ring: Vec<Vec<(u32, L::Tag)>>,
    /// The only goal's column and row in the padded grid.
    goal: Option<[u32; 2]>,
    waiting: usize,
    has_prices: bool,
}

fn run<L: Listener>(search: Search<L>) -> Finding {
    let Search { graph, listener, mut meter, scratch, .. } = search;
    let (maze, scratch) = (graph.maze, &mut scratch.lines);
    scratch.touched.drain(..).for_each(|node| scratch.best[node as usize] = 0);
    let nodes = scratch.best.len().max(2 * maze.padded_len());
    scratch.best.resize(nodes, 0);
    scratch.parents.resize(nodes, 0);
    let runs =
        graph.terms.settings.get(Rule::Runs).first_chunk().map(|ends: &[i32; 2]| ends.map(|end| end as u32));
    let passes = graph.terms.settings.choice(Rule::Roll) == Some("pass");
    let has_prices = graph.order.first() == Measure::Cost;
    let longest =
        runs.map_or(maze.width().max(maze.height()), |[_, most]| most) * if has_prices { 9 } else { 1 };
    let ring = vec![Vec::new(); (2 * longest as usize + 1).next_power_of_two()];
    let place = |cell: Cell| [cell.0 % maze.stride() as u32, cell.0 / maze.stride() as u32];
    // Several starts could lie further apart than the ring is long.
    let goal =
        if let ([_], &[goal]) = (&graph.starts[..], &graph.goals[..]) { Some(place(goal)) } else { None };
    let mut lines = Lines { graph, listener, scratch, ring, goal, waiting: 0, has_prices };
    for start in &graph.starts {
        (2 * start.0..=2 * start.0 + u32::from(runs.is_some()))
            .for_each(|node| lines.offer(node, 0, node, None));
    }
    let mut bound = graph.starts.first().map_or(0, |&start| lines.left_from(start));
    while lines.waiting > 0 {
        let place = bound as usize & (lines.ring.len() - 1);
        let mut bucket = std::mem::take(&mut lines.ring[place]);
        meter.spend(bucket.len())?;
        lines.waiting -= bucket.len();
        for (position, &(node, tag)) in bucket.iter().enumerate() {
            let value = !lines.scratch.best[node as usize];
            if value + lines.left_from(Cell(node / 2)) != bound {
                lines.listener.skipped(tag, Why::Superseded);
                continue;
            }
            lines.listener.expanded(tag, Cell(node / 2));
            if graph.is_goal(Cell(node / 2)) {
                let later = lines.ring[place..].iter().chain(&lines.ring[..place]).flatten();
                bucket[position + 1..]
                    .iter()
                    .chain(later)
                    .filter(|_| L::LISTENS)
                    .for_each(|(_, tag)| lines.listener.abandoned(*tag));
                return Ok(Some(lines.back_from(node)));
            }
            for_each_side!(side => {
                match runs {
                    Some(lengths) if side as u32 & 1 != node & 1 => lines.run(node, value, tag, side, lengths),
                    Some(_) => {}
                    None => lines.roll(node, value, tag, side, passes),
                }
            });
        }
        // A line that heads straight for the goal adds to this very bucket.
        if lines.ring[place].is_empty() {
            bucket.clear();
            lines.ring[place] = bucket;
            bound += 1;
        }
    }
    Ok(None)
}

impl<L: Listener> Lines<'_, L> {
    #[inline(always)]
    fn left_from(&self, cell: Cell) -> u32 {
        let stride = self.graph.maze.stride() as u32;
        self.goal.map_or(0, |[x, y]| (cell.0 % stride).abs_diff(x) + (cell.0 / stride).abs_diff(y))
    }

    #[inline(always)]
    fn price(&self, cell: Cell) -> u32 {
        if self.has_prices { self.graph.maze.squares()[cell.index()].terrain().into() } else { 1 }
    }

    #[inline(always)]
    fn run(&mut self, from: u32, mut value: u32, tag: L::Tag, side: Direction, [least, most]: [u32; 2]) {
        let (moves, stride) = (self.graph.maze.moves(), self.graph.maze.offset(side));
        let (mut cell, mut length) = (Cell(from / 2), 0);
        while length < most && moves[cell.index()] & side.bit() != 0 {
            (cell, length) = (cell.offset(stride), length + 1);
            value += self.price(cell);
            if length >= least {
                self.offer(2 * cell.0 + (side as u32 & 1), value, from, Some(tag));
            }
        }
    }

    #[inline(always)]
    fn roll(&mut self, from: u32, mut value: u32, tag: L::Tag, side: Direction, passes: bool) {
        let (moves, stride) = (self.graph.maze.moves(), self.graph.maze.offset(side));
        let mut cell = Cell(from / 2);
        while moves[cell.index()] & side.bit() != 0 && !(passes && self.graph.is_goal(cell)) {
            cell = cell.offset(stride);
            value += self.price(cell);
        }
        if cell.0 != from / 2 {
            self.offer(2 * cell.0, value, from, Some(tag));
        }
    }

    #[inline(always)]
    fn offer(&mut self, node: u32, value: u32, parent: u32, from: Option<L::Tag>) {
        let best = &mut self.scratch.best[node as usize];
        if !value > *best {
            if std::mem::replace(best, !value) == 0 {
                self.scratch.touched.push(node);
            }
            self.scratch.parents[node as usize] = parent;
            let place = (value + self.left_from(Cell(node / 2))) as usize & (self.ring.len() - 1);
            self.ring[place].push((node, self.listener.queued(from, Cell(node / 2), value)));
            self.waiting += 1;
        } else if let Some(from) = from {
            self.listener.dropped(from, Cell(node / 2), if !value == *best { Why::Tied } else { Why::Worse });
        }
    }

    fn back_from(&self, node: u32) -> Path {
        let parent = |&node: &u32| Some(self.scratch.parents[node as usize]).filter(|&parent| parent != node);
        let cells: Vec<_> = std::iter::successors(Some(node), parent).map(|node| Cell(node / 2)).collect();
        Path::back_through(self.graph.maze, &cells)
    }
}
