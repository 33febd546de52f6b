//! Further questions that make an answer more helpful to a person.

use super::algorithms::Algorithm;
use super::answer::{Answer, Outcome};
use super::{Question, Solver, Strategy, Watch};
use crate::SearchError;
use crate::rules::{Measure, Route};
use mazelab_grid::Maze;

/// In a larger maze, a second search that breaks every tie would be a wait.
const MAX_CELLS_FOR_TIES: usize = 200 * 200;

/// What one limit would have to be, if all the others stay.
#[derive(Clone, Debug, PartialEq)]
pub struct Relaxation {
    pub measure: Measure,
    pub limit: u32,
    /// The route with the least of that measure. `None` if the other limits leave no route.
    pub route: Option<Route>,
}

impl Relaxation {
    pub fn needed(&self) -> Option<u32> {
        self.route.as_ref().map(|route| route.measure(self.measure) as u32)
    }
}

/// These measures first, and then the rest of steps, turns and doors.
fn completed(mut order: Vec<Measure>) -> Vec<Measure> {
    for measure in Measure::COUNTED {
        if !order.contains(&measure) {
            order.push(measure);
        }
    }
    order
}

impl Solver {
    /// One for each limit on steps, turns or doors, if there are several. None if a search passes its budget.
    #[doc(hidden)]
    pub fn relaxations(&mut self, maze: &Maze, question: &Question) -> Result<Vec<Relaxation>, SearchError> {
        let limits =
            || Measure::COUNTED.into_iter().filter_map(|measure| Some((measure, question.limit(measure)?)));
        let mut found = Vec::new();
        for (measure, limit) in limits().filter(|_| limits().count() > 1) {
            let mut relaxed = question.with_strategy(Strategy::AUTO);
            *[&mut relaxed.max_steps, &mut relaxed.max_turns, &mut relaxed.max_doors][measure as usize] =
                None;
            relaxed.minimize = completed(vec![measure]);
            let answer = self.solve(maze, &relaxed)?;
            if answer.outcome == Outcome::Budget {
                return Ok(Vec::new());
            }
            found.push(Relaxation { measure, limit, route: answer.route().cloned() });
        }
        Ok(found)
    }

    /// A route that is as good by the question, and better by the measures that it leaves out. An algorithm
    /// that someone has chosen keeps its own route.
    #[doc(hidden)]
    pub fn better_tie(&mut self, maze: &Maze, question: &Question, answer: &Answer) -> Option<Route> {
        let (route, graph) = (answer.route()?, question.graph(maze).ok()?);
        let is_quick = maze.area() <= MAX_CELLS_FOR_TIES && graph.rules().is_empty() && graph.lock_kinds == 0;
        let order = completed(question.minimize.clone());
        if !is_quick || question.algorithm != Algorithm::Auto || order.len() == question.minimize.len() {
            return None;
        }
        let mut whole = question.with_strategy(Strategy::of(Algorithm::Dijkstra));
        whole.minimize = order.clone();
        let Outcome::Found(best) = self.solve_watched(maze, &whole, Watch::NOTHING).ok()?.0.outcome else {
            return None;
        };
        route.is_behind(&best, &order).map(|_| best)
    }
}

/// The route that breaks just one limit, and by the least.
pub fn nearest_miss(relaxations: &[Relaxation]) -> Option<&Route> {
    let misses = relaxations
        .iter()
        .filter_map(|one| Some((one.needed()?.saturating_sub(one.limit), one.route.as_ref()?)));
    misses.min_by_key(|&(excess, _)| excess).map(|(_, route)| route)
}
