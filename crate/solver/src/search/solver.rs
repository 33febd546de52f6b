//! From a question to an answer.

use super::algorithms::{Algorithm, SMALL_MAZE, pareto};
use super::answer::{Answer, Outcome, Tradeoffs};
use super::fit::{Fit, Grade};
use super::inquiry::{Inquiry, Watch};
use super::meter::Meter;
use super::record::Trace;
use super::recorder::{Detail, Recorder};
use super::scratch::Scratch;
use super::{Question, Search, Strategy, Work, frontier};
use crate::limits::WHOLE;
use crate::maze::Maze;
use crate::notice::{Cause, Notice};
use crate::rules::{Choice, Graph, Quantity, Route, Walk};

/// Answers questions. It keeps its buffers, so reuse one for many questions.
#[derive(Default)]
pub struct Solver {
    pub(super) scratch: Scratch,
    expanded: u64,
}

impl Solver {
    pub fn new() -> Self {
        Self::default()
    }

    /// Fails only on a question that does not suit the maze; "no route" is an answer.
    pub fn solve(&mut self, maze: &Maze, question: &Question) -> Result<Answer, Notice> {
        Ok(self.solve_watched(maze, question, Watch::NOTHING)?.0)
    }

    /// Every undominated route within the question's limits. What it minimizes plays no part.
    pub fn tradeoffs(&mut self, maze: &Maze, question: &Question) -> Result<Tradeoffs, Notice> {
        self.tradeoffs_watched(maze, question, &|_| {})
    }
}

#[doc(hidden)]
impl Solver {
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
    ) -> Result<(Answer, Option<Trace>), Notice> {
        #[cfg(feature = "all-algorithms")]
        if watch.detail.is_none()
            && let Some(answer) = super::prepared::answer(maze, question, &mut self.scratch.prepared)
        {
            return Ok((answer, None));
        }
        self.answer(&question.graph(maze)?, question.strategy(), watch)
    }

    pub(super) fn answer(
        &mut self,
        graph: &Graph,
        strategy: Strategy,
        watch: Watch,
    ) -> Result<(Answer, Option<Trace>), Notice> {
        let grade = graded(graph, strategy)?;
        let is_plain = || {
            graph.rules().is_empty()
                && graph.all_limits().next().is_none()
                && graph.is_unaltered()
                && !graph.terms.diagonal
                && graph.maze.area() < SMALL_MAZE
                && (strategy.algorithm.resolve(graph).0.is_built()
                    || (strategy.algorithm == Algorithm::Dijkstra && watch.detail.is_none()))
        };
        if !WHOLE && !is_plain() {
            return Err(Cause::NotBuilt.into());
        }
        let mut inquiry = Inquiry::new(&mut self.scratch, watch);
        let outcome = inquiry.answer(graph, strategy, grade).unwrap_or(Outcome::Budget);
        let Inquiry { shown, mut shortfalls, field, work, .. } = inquiry;
        self.expanded += work.expanded;
        shortfalls.retain(|_| outcome != Outcome::Budget);
        Ok((
            Answer {
                outcome,
                algorithm: shown.algorithm,
                exact: grade == Grade::Exact,
                work,
                shortfalls,
                field,
            },
            shown.trace,
        ))
    }

    pub fn tradeoffs_watched(
        &mut self,
        maze: &Maze,
        question: &Question,
        progress: &dyn Fn(u64),
    ) -> Result<Tradeoffs, Notice> {
        let graph = question.graph(maze)?;
        if graph.is_field() {
            return Err(Cause::NeedsGoal.into());
        }
        let graph = &graph.clone().asking(&Quantity::COUNTED, graph.limits);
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
    pub fn flood(&mut self, maze: &Maze, question: &Question) -> Result<Option<Trace>, Notice> {
        let graph = question.graph(maze)?.unlimited(&[Quantity::Steps]).heading_for(None);
        let mut inquiry =
            Inquiry::new(&mut self.scratch, Watch { detail: Some(Detail::Cells), ..Watch::NOTHING });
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
    ) -> Result<Option<Route>, Notice> {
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
    pub fn hint(&mut self, graph: &Graph, walk: &Walk) -> Result<Option<Choice>, Notice> {
        // Without steps to break ties, one best move might only lead back to another.
        let graph =
            graph.clone().asking(&[&graph.order.measures[..], &[Quantity::Steps]].concat(), graph.limits);
        let mut best: Option<(Choice, Route)> = None;
        for choice in walk.choices() {
            let course = walk.course_after(&choice);
            match self.answer(&graph.clone().after(&course), Strategy::AUTO, Watch::NOTHING)?.0.outcome {
                Outcome::Budget => return Err(Cause::Budget.into()),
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

/// Every algorithm with its grade for a question, or why it does not fit.
pub fn fits(maze: &Maze, question: &Question) -> Result<Vec<(Algorithm, Fit)>, Notice> {
    let graph = question.graph(maze)?;
    Ok(Algorithm::ALL
        .iter()
        .map(|&algorithm| (algorithm, Strategy { algorithm, ..question.strategy() }.fit(&graph)))
        .collect())
}

/// Of the question's own algorithm.
pub fn grade(maze: &Maze, question: &Question) -> Result<Grade, Notice> {
    graded(&question.graph(maze)?, question.strategy())
}

fn graded(graph: &Graph, strategy: Strategy) -> Result<Grade, Notice> {
    Ok(strategy.fit(graph).map_err(|why| Cause::Misfit { algorithm: strategy.algorithm.name(), why })?)
}
