//! One watched run: its case, its log, and how its answer compares with the right one.

use super::containers::Container;
use super::items::Items;
use super::log::Log;
use super::position::Position;
use super::retrace::{Arrival, Arrivals, retrace};
use mazelab_formats::puzzle::Puzzle;
use mazelab_problems::output::{OutputError, Placeholder, Reply};
use mazelab_problems::{Problem, Solution};
use mazelab_search::rules::{Graph, Move};

pub struct Trial<'a> {
    pub problem: &'a Problem,
    pub puzzle: &'a Puzzle,
    pub graph: Graph<'a>,
    pub solution: &'a Solution,
    pub log: Log<'a>,
    /// Of the same input without this case.
    pub earlier: Option<Log<'a>>,
    /// `None` unless it ran to its end, all of it was logged, and it printed an answer.
    pub reply: Option<Reply>,
    pub slip: Option<OutputError>,
}

impl Trial<'_> {
    pub fn items(&self, container: &Container) -> Items {
        Items::of(
            container,
            &self.log,
            self.earlier.as_ref().map_or(0, |log| Items::count_puts(container, log)),
        )
    }

    pub fn is_right(&self) -> bool {
        self.reply.is_some() && self.slip.is_none()
    }

    /// The first measure of a route so far.
    pub fn value(&self, whole: &Move) -> i64 {
        self.graph.layer(whole.adds.get(self.graph.order.first())).into()
    }

    /// The first measure of the route that the program claims, if its answer tells.
    pub fn claimed(&self) -> Option<i64> {
        let (reply, output) = (self.reply.as_ref().filter(|reply| reply.is_found)?, &self.problem.output);
        if let Some(OutputError::NotBest { found, .. }) = self.slip {
            return Some(found as i64);
        }
        let first = Placeholder::Measure(self.problem.rules.fixed.minimize[0]);
        let (plus, is_shown) =
            (output.numbers(self.graph.maze, &Solution::default()), output.found.has(first));
        (is_shown && plus.len() == 1).then(|| Some(reply.numbers.first()?.saturating_sub(plus[0])))?
    }
}

/// A run, with its search followed through its maze.
pub struct Followed<'a> {
    pub trial: &'a Trial<'a>,
    pub position: Position,
    pub items: Items,
    pub arrivals: Arrivals,
}

impl<'a> Followed<'a> {
    pub fn new(trial: &'a Trial<'a>, container: &Container, position: Position) -> Self {
        let items = trial.items(container);
        Self { trial, position, arrivals: retrace(trial.puzzle, &trial.graph, position, &items.list), items }
    }

    pub fn each(&self) -> impl Iterator<Item = (usize, &Arrival)> + Clone {
        self.arrivals.iter().enumerate().filter_map(|(item, arrival)| Some((item, arrival.as_ref()?)))
    }

    pub fn line_of(&self, event: usize) -> u32 {
        self.trial.log.events[event].site.line
    }

    /// Whether it begins anew after it has run, as a binary search on the answer does.
    pub fn is_repeated(&self) -> bool {
        let began = self.each().filter_map(|(item, _)| self.items.list[item].taken).min();
        let mut roots = self.each().filter(|(_, arrival)| arrival.parent.is_none());
        roots.any(|(item, _)| began.is_some() && self.items.list[item].put > began)
    }

    /// The routes to the finish that it has in hand: those that it queued, and those one move on from what
    /// it took out, since many a search stops at the sight of the goal.
    pub fn finishes(&self) -> Vec<(usize, Move)> {
        let (graph, mut moves, mut finishes) = (&self.trial.graph, Vec::new(), Vec::new());
        for (item, arrival) in self.each().filter(|(_, arrival)| arrival.is_from_a_start) {
            if graph.is_finished(arrival.whole.to) {
                finishes.push((item, arrival.whole));
            } else if self.items.list[item].taken.is_some() {
                graph.legal_moves(arrival.whole.to, &mut moves);
                let ending = moves.iter().filter(|next| graph.is_finished(next.to));
                finishes.extend(ending.map(|next| (item, arrival.whole.then(next))));
            }
        }
        finishes
    }
}
