//! From a question to an answer.

use super::algorithms::{Algorithm, Runners, SMALL_MAZE, pareto, plain_runner};
use super::answer::{Answer, Outcome, Tradeoffs};
use super::fit::{Fit, Grade};
use super::inquiry::{SolvePlan, Watch};
use super::meter::Meter;
use super::record::Trace;
use super::recorder::{Detail, Recorder};
use super::scratch::Scratch;
use super::{Question, Search, Strategy, Work, frontier};
use crate::SearchError;
use crate::rules::{Choice, Graph, Measure, Route, Walk};
use mazelab_grid::Maze;

/// Answers questions. It keeps its buffers, so reuse one for many questions.
pub struct Solver {
    pub(super) runners: Runners,
    pub(super) scratch: Scratch,
    expanded: u64,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    pub fn new() -> Self {
        Self { runners: Algorithm::runner, scratch: Scratch::default(), expanded: 0 }
    }

    /// Fails only on a question that does not suit the maze; "no route" is an answer.
    pub fn solve(&mut self, maze: &Maze, question: &Question) -> Result<Answer, SearchError> {
        match super::prepared::answer(maze, question, &mut self.scratch.prepared) {
            Some(answer) => Ok(answer),
            None => Ok(self.solve_watched(maze, question, Watch::NOTHING)?.0),
        }
    }

    /// Every undominated route within the question's limits. What it minimizes plays no part.
    pub fn tradeoffs(&mut self, maze: &Maze, question: &Question) -> Result<Tradeoffs, SearchError> {
        self.tradeoffs_watched(maze, question, &|_| {})
    }
}

#[doc(hidden)]
impl Solver {
    /// Ask it only what [`is_plain`]. A program that makes no other solver links only four of the algorithms.
    pub fn for_plain_questions() -> Self {
        Self { runners: plain_runner, scratch: Scratch::default(), expanded: 0 }
    }

    /// The states that all its answers so far have expanded.
    pub fn total_expanded(&self) -> u64 {
        self.expanded
    }

    /// Also gives the trace of the search that decides the answer.
    pub fn solve_watched(
        &mut self,
        maze: &Maze,
        question: &Question,
        watch: Watch,
    ) -> Result<(Answer, Option<Trace>), SearchError> {
        self.answer(&question.graph(maze)?, question.strategy(), watch)
    }

    pub(super) fn answer(
        &mut self,
        graph: &Graph,
        strategy: Strategy,
        watch: Watch,
    ) -> Result<(Answer, Option<Trace>), SearchError> {
        let grade = graded(graph, strategy)?;
        let mut inquiry = SolvePlan::new(&mut self.scratch, self.runners, watch);
        let outcome = inquiry.answer(graph, strategy, grade).unwrap_or(Outcome::Budget);
        let SolvePlan { shown, field, work, .. } = inquiry;
        self.expanded += work.expanded;
        Ok((
            Answer { outcome, algorithm: shown.algorithm, exact: grade == Grade::Exact, work, field },
            shown.trace,
        ))
    }

    pub fn tradeoffs_watched(
        &mut self,
        maze: &Maze,
        question: &Question,
        progress: &dyn Fn(u64),
    ) -> Result<Tradeoffs, SearchError> {
        let graph = question.graph(maze)?;
        if graph.is_field() {
            return Err(SearchError::NeedsGoal);
        }
        let graph = &graph.clone().asking(&Measure::COUNTED, graph.limits);
        let (mut routes, mut work, mut meter) = (Vec::new(), Work::default(), Meter::new(progress));
        let found = &mut |course| routes.push(graph.route(&course));
        let searched = if frontier::fits(graph) {
            frontier::search(graph, &mut meter, &mut work, found)
        } else {
            let listener = &mut Recorder::new(graph, Detail::Counters);
            let search =
                Search { graph, strategy: Strategy::AUTO, listener, meter, scratch: &mut self.scratch };
            let searched = pareto::frontier(search, found);
            work = listener.work();
            searched
        };
        Ok(Tradeoffs { routes, complete: searched.is_ok(), work })
    }

    /// The trace of a search that went wherever it could: the region that a sealed start can reach.
    pub fn flood(&mut self, maze: &Maze, question: &Question) -> Result<Option<Trace>, SearchError> {
        let graph = question.graph(maze)?.unlimited(&[Measure::Steps]).heading_for(None);
        let mut inquiry = SolvePlan::new(
            &mut self.scratch,
            self.runners,
            Watch { detail: Some(Detail::Cells), ..Watch::NOTHING },
        );
        // Past its budget it has still reached some of the region.
        let _ = inquiry.show(&graph, Strategy::AUTO);
        Ok(inquiry.shown.trace)
    }

    /// The exact route, if an answer that carries no guarantee has missed it.
    pub fn missed(
        &mut self,
        maze: &Maze,
        question: &Question,
        answer: &Answer,
        watch: Watch,
    ) -> Result<Option<Route>, SearchError> {
        let graph = question.graph(maze)?;
        if matches!(question.strategy().fit(&graph), Ok(Grade::Exact | Grade::FirstMeasure))
            || answer.outcome == Outcome::Budget
        {
            return Ok(None);
        }
        let (exact, _) = self.answer(&graph, Strategy::AUTO, Watch { detail: None, ..watch })?;
        Ok(exact.route_or_miss().filter(|_| answer.falls_short_of(&exact, graph.order.first())).cloned())
    }

    /// The first move of a best way on from a walk, within the question's limits. `None` if there is none.
    pub fn hint(&mut self, graph: &Graph, walk: &Walk) -> Result<Option<Choice>, SearchError> {
        // Without steps to break ties, one best move might only lead back to another.
        let graph =
            graph.clone().asking(&[&graph.order.measures[..], &[Measure::Steps]].concat(), graph.limits);
        let mut best: Option<(Choice, Route)> = None;
        for choice in walk.choices() {
            let course = walk.course_after(&choice);
            match self.answer(&graph.clone().after(&course), Strategy::AUTO, Watch::NOTHING)?.0.outcome {
                Outcome::Budget => return Err(SearchError::Budget),
                Outcome::Found(route)
                    if best
                        .as_ref()
                        .is_none_or(|(_, best)| best.is_behind(&route, &graph.order.measures).is_some()) =>
                {
                    best = Some((choice, route));
                }
                _ => {}
            }
        }
        Ok(best.map(|(choice, _)| choice))
    }
}

/// Whether a question is for the fewest steps, turns or doors in a small maze, with no limit, rule or diagonal.
/// Its answer is instant.
pub fn is_plain(maze: &Maze, question: &Question) -> bool {
    let is_plain = |graph: Graph| {
        let algorithm = question.strategy().algorithm.resolve(&graph);
        graph.rules().is_empty()
            && graph.lock_kinds == 0
            && matches!(algorithm, Algorithm::Bfs | Algorithm::Rays | Algorithm::Rooms)
    };
    maze.area() < SMALL_MAZE
        && !question.has_limits()
        && !question.diagonal
        && question.graph(maze).map_or(true, is_plain)
}

/// Every algorithm with its grade for a question, or why it does not fit.
pub fn fits(maze: &Maze, question: &Question) -> Result<Vec<(Algorithm, Fit)>, SearchError> {
    let graph = question.graph(maze)?;
    Ok(Algorithm::ALL
        .iter()
        .map(|&algorithm| (algorithm, Strategy { algorithm, ..question.strategy() }.fit(&graph)))
        .collect())
}

/// Of the question's own algorithm.
pub fn grade(maze: &Maze, question: &Question) -> Result<Grade, SearchError> {
    graded(&question.graph(maze)?, question.strategy())
}

fn graded(graph: &Graph, strategy: Strategy) -> Result<Grade, SearchError> {
    strategy.fit(graph).map_err(|why| SearchError::Unsupported { algorithm: strategy.algorithm.name(), why })
}
