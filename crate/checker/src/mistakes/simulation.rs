//! Simulates a wrong search on the same graph that the exact algorithms use.

use super::variants::{Container, SearchVariant, Tie, Timing, VisitedKey};
use crate::cases::Case;
use crate::distance_map::distance_map;
use mazelab_formats::puzzle::Puzzle;
use mazelab_grid::{Cell, Point};
use mazelab_problems::Solution;
use mazelab_search::RemainingCost;
use mazelab_search::rules::{Graph, Measure, Move, Route, Rule};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// Some variants take exponential time, so a simulation gives up after this many nodes per cell.
const MAX_NODES_PER_CELL: usize = 400;

pub struct Simulation {
    pub solution: Solution,
    /// The paths that were expanded, or that ended the search.
    expanded: Vec<Move>,
}

#[derive(Clone, Copy)]
struct Node {
    /// The whole path from the start, as one move.
    total: Move,
    /// The number of cells since the last turn.
    run: u32,
}

type Key = (u64, u64);

struct Simulator<'a> {
    variant: &'a SearchVariant,
    graph: &'a Graph<'a>,
    /// The minimum and maximum length of a straight run, if the variant makes runs cell by cell.
    runs: Option<(u32, u32)>,
    nodes: Vec<Node>,
    deque: VecDeque<usize>,
    heap: BinaryHeap<Reverse<(u64, u64, usize)>>,
    /// For each cell, the keys that are marked as visited, each with its best cost.
    visited: Vec<Vec<(Key, u64)>>,
}

/// Returns `None` if the search takes too long.
pub fn simulate(variant: &SearchVariant, Puzzle { maze, question, .. }: &Puzzle) -> Option<Simulation> {
    let mut question = question.clone();
    question.minimize.truncate(1);
    let runs = match *question.settings.get(Rule::Runs) {
        [min, ref max @ ..] if variant.by_cells => {
            Some((min as u32, max.first().map_or(u32::MAX, |&max| max as u32)))
        }
        _ => None,
    };
    if runs.is_some() {
        question.settings.clear(Rule::Runs);
    }
    let graph = &question.graph(maze).ok()?;
    let visited = vec![Vec::new(); maze.padded_len()];
    Simulator {
        variant,
        graph,
        runs,
        nodes: Vec::new(),
        deque: VecDeque::new(),
        heap: BinaryHeap::new(),
        visited,
    }
    .run()
}

/// The first cell on the case's best path that the variant reaches only by worse paths.
pub fn lost_cell(variant: &SearchVariant, Case { puzzle, solution, .. }: &Case) -> Option<Point> {
    let (expanded, mut question) =
        (simulate(variant, puzzle).filter(|_| !variant.by_cells)?.expanded, puzzle.question.clone());
    question.minimize.truncate(1);
    let graph = question.graph(&puzzle.maze).ok()?;
    let (cost_left, path) = (RemainingCost::new(&graph).ok()?, &solution.route.as_ref()?.path);
    let nodes = |at: Point| expanded.iter().filter(move |total| total.to.cell == puzzle.maze.cell(at));
    // A cell that a long move only passes over has no node.
    let is_lost =
        |at: &Point| nodes(*at).count() > 0 && !nodes(*at).any(|total| cost_left.is_on_a_best_route(total));
    let has_long_moves = [Rule::Runs, Rule::Roll].into_iter().any(|rule| graph.rules().has(rule));
    // With keys, a path may visit a cell twice and lose only the second visit.
    let is_revisit = |index: usize| path[..index].contains(&path[index]);
    let first = (1..path.len()).find(|&index| is_lost(&path[index]) || is_revisit(index))?;
    (!has_long_moves).then_some(path[first])
}

impl Simulator<'_> {
    fn cost(&self, node: &Node) -> u64 {
        node.total.adds.get(self.graph.order.first())
    }

    fn key(&self, &Node { total: Move { to, adds, .. }, run }: &Node) -> Key {
        let graph = self.graph;
        let is_limited =
            |index: &usize| graph.limits[*index].is_some() && *index != graph.order.first() as usize;
        let used =
            (0..3).filter(is_limited).fold(0, |used, index| used << 12 | u64::from(adds.counts[index]));
        let heading = to.heading.map_or(0, |heading| u64::from(heading) + 1);
        match self.variant.visited_key {
            VisitedKey::Cell => (0, 0),
            VisitedKey::Heading => (0, heading),
            VisitedKey::AnyResource => (0, u64::from(graph.memory_key(to) | used != 0)),
            VisitedKey::Count => (0, graph.memory_key(to).count_ones().into()),
            VisitedKey::State if self.runs.is_some() => {
                (graph.memory_key(to), used << 24 | u64::from(run) << 8 | heading)
            }
            VisitedKey::State => {
                (graph.memory_key(to), used << 24 | if graph.headings > 1 { heading } else { 0 })
            }
        }
    }

    /// Marks a node as visited. Returns false if it already was, unless `relaxes` is set and its cost
    /// improves.
    fn mark(&mut self, node: &Node, relaxes: bool) -> bool {
        let (key, cost) = (self.key(node), self.cost(node));
        let visited = &mut self.visited[node.total.to.cell.index()];
        match visited.iter_mut().find(|(other, _)| *other == key) {
            Some((_, best)) if relaxes && cost < *best => *best = cost,
            Some(_) => return false,
            None => visited.push((key, cost)),
        }
        true
    }

    fn push(&mut self, node: Node, is_free: bool) {
        let id = self.nodes.len();
        match self.variant.container {
            Container::Deque if is_free => self.deque.push_front(id),
            Container::Queue | Container::Stack | Container::Deque => self.deque.push_back(id),
            Container::Heap(tie) => {
                let tie = match tie {
                    Tie::Oldest => 0,
                    Tie::Newest => !(id as u64),
                    Tie::Position => node.total.to.cell.0.into(),
                    Tie::Arbitrary => {
                        (id as u64 + 977 * u64::from(self.variant.move_order))
                            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
                            >> 7
                    }
                };
                self.heap.push(Reverse((self.cost(&node), tie, id)));
            }
        }
        self.nodes.push(node);
    }

    fn pop(&mut self) -> Option<Node> {
        let id = match self.variant.container {
            Container::Queue | Container::Deque => self.deque.pop_front(),
            Container::Stack => self.deque.pop_back(),
            Container::Heap(_) => self.heap.pop().map(|Reverse((.., id))| id),
        };
        Some(self.nodes[id?])
    }

    /// The node after a move, or `None` if the run lengths or the limits forbid the move.
    fn successor(&self, from: &Node, next: &Move) -> Option<Node> {
        let (old_heading, new_heading) = (from.total.to.heading, next.to.heading);
        let run = if old_heading == new_heading { from.run + 1 } else { 1 };
        let is_allowed = self.runs.is_none_or(|(min, max)| {
            let reverses = old_heading.zip(new_heading).is_some_and(|(old_heading, new_heading)| {
                self.graph.step_type(old_heading).reverses(self.graph.step_type(new_heading))
            });
            run <= max
                && !reverses
                && (old_heading.is_none() || old_heading == new_heading || from.run >= min)
        });
        let total = from.total.then(next);
        (is_allowed && (!self.variant.prunes || self.graph.within_limits(total.adds.counts)))
            .then_some(Node { total, run })
    }

    fn is_finished(&self, node: &Node) -> bool {
        self.graph.is_finished(node.total.to)
            && self.runs.is_none_or(|(min, _)| node.run == 0 || node.run >= min)
    }

    fn scan_line(&mut self, mut from: Node) {
        while let Some(way) = from.total.to.heading.filter(|_| self.variant.by_lines) {
            let next = self.graph.step(from.total.to, way, &mut Cell(0)).ok();
            let Some(child) =
                next.and_then(|next| self.successor(&from, &next)).filter(|child| self.mark(child, false))
            else {
                return;
            };
            self.push(child, true);
            from = child;
        }
    }

    fn run(mut self) -> Option<Simulation> {
        let (SearchVariant { timing, marks_start, .. }, graph) = (*self.variant, self.graph);
        let marks_on_pop = matches!(timing, Timing::OnPop | Timing::EndsOnPush);
        let relaxes = matches!(timing, Timing::RelaxesToGoal | Timing::RelaxesToEnd);
        let directions = self.variant.direction_order(graph.step_types());
        let (mut moves, mut expanded, mut best) = (Vec::new(), Vec::new(), None::<Node>);
        for total in graph.start_moves() {
            let node = Node { total, run: 0 };
            if marks_start && !marks_on_pop {
                self.mark(&node, false);
            }
            self.push(node, false);
        }
        'search: while let Some(node) = self.pop() {
            if self.nodes.len() > MAX_NODES_PER_CELL * graph.maze.area() {
                return None;
            } else if marks_on_pop && !self.mark(&node, false) {
                continue;
            }
            expanded.push(node.total);
            if self.is_finished(&node) {
                best = Some(best.filter(|best| self.cost(best) <= self.cost(&node)).unwrap_or(node));
                if timing == Timing::RelaxesToEnd { continue } else { break }
            }
            graph.legal_moves(node.total.to, &mut moves);
            for next in directions
                .iter()
                .flat_map(|&way| moves.iter().filter(move |next| next.to.heading == Some(way)))
            {
                let Some(child) = self.successor(&node, next) else { continue };
                if timing == Timing::EndsOnPush && self.is_finished(&child) {
                    expanded.push(child.total);
                    best = Some(child);
                    break 'search;
                } else if marks_on_pop || self.mark(&child, relaxes) {
                    self.push(child, self.cost(&child) == self.cost(&node));
                    self.scan_line(child);
                }
            }
        }
        Some(Simulation { solution: solution(graph, best, &expanded), expanded })
    }
}

/// The answer of a search that ended with `best` at the goal.
fn solution(graph: &Graph, best: Option<Node>, expanded: &[Move]) -> Solution {
    let measure = graph.order.first();
    let route =
        best.map(|best| best.total.adds).filter(|adds| graph.within_limits(adds.counts)).map(|adds| {
            let cost = if measure == Measure::Steps {
                adds.counts[0].into()
            } else {
                (adds.cost / graph.unit) as f64
            };
            Route::without_path(adds, cost)
        });
    let costs = expanded
        .iter()
        .map(|total| (graph.maze.point(total.to.cell), graph.layer(total.adds.get(measure)).into()));
    Solution { route, field: graph.is_field().then(|| distance_map(graph.maze, costs)) }
}
