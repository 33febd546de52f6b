//! Finds the step after which a search can no longer find a best path.
//!
//! A node is *promising* if some best path begins with the path to it. The search loses the answer when it
//! drops the last promising node.

use super::decisions::{Decision, DecisionFinder};
use super::nodes::ancestors;
use super::trial::TracedRun;
use crate::distance_map::distance_map;
use mazelab_grid::{Cell, Point};
use mazelab_problems::output::Placeholder;
use mazelab_search::rules::{Graph, Leg, Move, Path};
use mazelab_search::{Field, RemainingCost};
use std::collections::{HashMap, HashSet, VecDeque};

pub enum Loss {
    /// A start that is never pushed.
    Start(Move),
    /// A move from an item that is not made.
    Move(usize, Move, Option<Decision>),
    /// An item that is popped and skipped.
    Item(usize, Option<Decision>),
    /// An item that is still in the queue when the search ends.
    Waiting(usize),
}

/// The paths that would give the right answer. For a distance map, these are the best paths to one cell.
pub struct BestPaths<'a> {
    graph: &'a Graph<'a>,
    cost_left: RemainingCost<'a>,
    /// Whether any path within the limits gives the right answer.
    accepts_any_path: bool,
}

impl<'a> BestPaths<'a> {
    pub fn new(run: &TracedRun, graph: &'a Graph<'a>) -> Option<Self> {
        let output = &run.trial.problem.output;
        let accepts_any_path =
            output.is_yes_or_no() || output.shows_only(Placeholder::Reached) || output.takes_any_route();
        Some(Self { graph, cost_left: RemainingCost::new(graph).ok()?, accepts_any_path })
    }

    fn is_promising(&self, total: &Move) -> bool {
        if self.accepts_any_path {
            self.cost_left.best_through(total).is_some()
        } else {
            self.cost_left.is_on_a_best_route(total)
        }
    }

    /// The last loss of a promising node, or `None` if the search has found a best path or may have.
    ///
    /// Many programs stop when they see the goal, without pushing it. `is_goal_test` says whether a decision
    /// that seems to reject the goal may be such a stop.
    pub fn loss(
        &self,
        run: &TracedRun,
        finder: &DecisionFinder,
        is_goal_test: &mut dyn FnMut(Decision) -> bool,
    ) -> Option<Loss> {
        let items = &run.items.list;
        let mut promising: Vec<_> =
            run.item_nodes().filter(|(_, node)| node.is_legal && self.is_promising(&node.total)).collect();
        if promising.is_empty() {
            return self
                .graph
                .start_moves()
                .into_iter()
                .find(|opening| self.is_promising(opening))
                .map(Loss::Start);
        }
        if run.trial.is_right() && promising.iter().any(|(_, node)| self.graph.is_finished(node.total.to)) {
            return None;
        }
        let pushed_states: HashSet<_> =
            promising.iter().map(|(_, node)| self.cost_left.key(&node.total)).collect();
        let parents: HashSet<_> = items.iter().filter_map(|item| item.parent).collect();
        // An item that only waits on its cell is examined when its copy is popped.
        let waiting_items = items_that_wait(run);
        promising.retain(|(item, _)| !waiting_items.contains(item));
        promising.sort_by_key(|&(item, _)| items[item].popped.unwrap_or(usize::MAX));

        let (mut examined_states, mut latest) = (HashSet::new(), None::<(usize, Loss)>);
        for (item, node) in promising {
            let is_duplicate = !examined_states.insert(self.cost_left.key(&node.total));
            let pop_event = match items[item].popped {
                Some(event) => event,
                None if is_duplicate => continue,
                None => return Some(Loss::Waiting(item)),
            };
            let is_skipped = !parents.contains(&item) && finder.is_skipped(run, item);
            let losses = match (is_skipped, self.graph.is_finished(node.total.to)) {
                (true, _) if is_duplicate => continue,
                (true, is_at_goal) => {
                    let decision = finder.deciding_event(run, &run.items.events_of(item), node.at);
                    vec![(Loss::Item(item, decision), is_at_goal)]
                }
                (false, true) => return None,
                (false, false) => self
                    .promising_moves(&node.total)
                    .filter(|(_, longer)| !pushed_states.contains(&self.cost_left.key(longer)))
                    .map(|(next, longer)| {
                        let decision = finder.why_rejected(run, item, &next);
                        (Loss::Move(item, next, decision), self.graph.is_finished(longer.to))
                    })
                    .collect(),
            };
            for (loss, is_at_goal) in losses {
                if is_at_goal && loss.decision().is_none_or(&mut *is_goal_test) {
                    return None;
                }
                let event = loss.decision().map_or(pop_event, |decision| decision.event);
                if latest.as_ref().is_none_or(|(latest_event, _)| event > *latest_event) {
                    latest = Some((event, loss));
                }
            }
        }
        latest.map(|(_, loss)| loss)
    }

    /// Each move that keeps a path promising, paired with the path extended by it.
    fn promising_moves(&self, total: &Move) -> impl Iterator<Item = (Move, Move)> {
        let mut moves = Vec::new();
        self.graph.legal_moves(total.to, &mut moves);
        moves
            .into_iter()
            .map(|next| (next, total.then(&next)))
            .filter(|(_, longer)| self.is_promising(longer))
    }

    /// The cells of a best path that goes through what was lost.
    pub fn path_through(&self, run: &TracedRun, loss: &Loss) -> Option<Vec<Point>> {
        let path_to = |item: usize| {
            let mut chain: Vec<_> = ancestors(&run.nodes, item).map(|(_, node)| node).collect();
            chain.reverse();
            let legs = chain.iter().flat_map(|node| node.legs.clone()).collect();
            Some((Path { start: chain.first()?.total.to.cell, legs }, chain.last()?.total))
        };
        let (mut path, mut total) = match *loss {
            Loss::Start(opening) => (Path { start: opening.to.cell, legs: Vec::new() }, opening),
            Loss::Move(item, ..) | Loss::Item(item, _) | Loss::Waiting(item) => path_to(item)?,
        };
        if let Loss::Move(_, next, _) = loss {
            path.legs.push(Leg::of(next));
            total = total.then(next);
        }
        let (mut queue, mut visited) = (VecDeque::from([(total, path)]), HashSet::new());
        while let Some((total, path)) = queue.pop_front() {
            if self.graph.is_finished(total.to) {
                return Some(self.graph.route(&path).path);
            }
            for (next, longer) in self.promising_moves(&total) {
                if visited.insert(self.cost_left.key(&longer)) {
                    let legs = [&path.legs[..], &[Leg::of(&next)]].concat();
                    queue.push_back((longer, Path { legs, ..path }));
                }
            }
        }
        None
    }
}

impl Loss {
    fn decision(&self) -> Option<Decision> {
        match *self {
            Self::Move(.., decision) | Self::Item(_, decision) => decision,
            Self::Start(_) | Self::Waiting(_) => None,
        }
    }
}

/// The items that push exactly one item on their own cell, as some programs do to spend time on a costly cell.
fn items_that_wait(run: &TracedRun) -> HashSet<usize> {
    let mut copies = HashMap::<usize, u32>::new();
    for parent in
        run.item_nodes().filter(|(_, node)| node.last_move.steps() == 0).filter_map(|(_, node)| node.parent)
    {
        *copies.entry(parent).or_default() += 1;
    }
    copies.into_iter().filter(|&(_, count)| count == 1).map(|(item, _)| item).collect()
}

impl TracedRun<'_> {
    /// The distance map that the traced search computes.
    pub fn distance_map(&self) -> Field {
        let maze = self.trial.graph.maze;
        let legal = self.item_nodes().filter(|(_, node)| node.is_legal);
        let reached = legal.map(|(_, node)| (node.at, self.trial.cost(&node.total) as f64));
        distance_map(maze, maze.starts.iter().map(|&start| (start, 0.0)).chain(reached))
    }

    /// The nearest cell that the search does not reach, or reaches at too high a cost.
    pub fn first_cell_missed(&self, right: &Field) -> Option<Cell> {
        let (maze, found) = (self.trial.graph.maze, self.distance_map());
        let only_counts = self.trial.problem.output.shows_only(Placeholder::Reached);
        let cells = maze.points().zip(found.values.iter().zip(&right.values));
        let missed =
            cells.filter(|(_, (found, right))| found > right && (!only_counts || found.is_infinite()));
        missed.min_by(|(_, (_, a)), (_, (_, b))| a.total_cmp(b)).map(|(at, _)| maze.cell(at))
    }
}
