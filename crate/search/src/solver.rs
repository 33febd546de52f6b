//! The `Solver`, which is the entry point for answering questions.

use super::algorithms::{Algorithm, ChooseEntryPoint, SMALL_MAZE, pareto, plain_entry_point};
use super::answer::{Answer, Outcome, Tradeoffs};
use super::budget::Budget;
use super::listener::Silent;
use super::profile::{Grade, Support};
use super::record::Trace;
use super::recorder::Detail;
use super::scratch::Scratch;
use super::solve_plan::{SolvePlan, Watch};
use super::{Question, Regions, Search, Strategy, Work, regions, tradeoffs};
use crate::SearchError;
use crate::rules::{Choice, Graph, Measure, Route, Rule, Walk};
use mazelab_grid::Maze;

type AnswerRegions = fn(&Graph, Algorithm, Watch) -> (Answer, Option<Trace>);

/// Answers questions. It keeps its buffers, so reuse one for many questions.
pub struct Solver {
    pub(super) entry_point: ChooseEntryPoint,
    answer_regions: Option<AnswerRegions>,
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
        Self::with_entry_points(Algorithm::entry_point, Some(regions::answer))
    }

    fn with_entry_points(entry_point: ChooseEntryPoint, answer_regions: Option<AnswerRegions>) -> Self {
        Self { entry_point, answer_regions, scratch: Scratch::default(), expanded: 0 }
    }

    /// Fails only on a question that does not suit the maze; "no route" is an answer.
    pub fn solve(&mut self, maze: &Maze, question: &Question) -> Result<Answer, SearchError> {
        let is_prepared = maze.hierarchy(question.diagonal).is_some()
            || !maze.landmarks(question.diagonal).tables.is_empty();
        if is_prepared || maze.area() >= SMALL_MAZE {
            self.solve_fastest(maze, question)
        } else {
            Ok(self.solve_watched(maze, question, Watch::NOTHING)?.0)
        }
    }

    /// Like [`Maze::prepare`], but in a maze with prices it speeds up the least cost too. That part survives
    /// edits, though it helps less after many. Returns whether anything was prepared.
    pub fn prepare(&mut self, maze: &mut Maze, diagonal: bool) -> bool {
        maze.prepare(diagonal) | self.scratch.cell_search.prepare(maze, diagonal)
    }

    /// The connected regions of a maze, whatever the question's goal. The starts and goals are ignored.
    pub fn regions(&mut self, maze: &Maze, question: &Question) -> Result<Regions, SearchError> {
        let mut question = question.clone();
        question.settings.choose(Rule::Goal, "regions")?;
        match self.solve(maze, &question)?.outcome {
            Outcome::Regions(regions) => Ok(regions),
            _ => Err(SearchError::Budget),
        }
    }

    /// Every route within the question's limits that no other route beats in steps, turns or doors without
    /// being worse in another of them. `minimize` is ignored.
    pub fn tradeoffs(&mut self, maze: &Maze, question: &Question) -> Result<Tradeoffs, SearchError> {
        self.tradeoffs_watched(maze, question, &|_| {})
    }
}

#[doc(hidden)]
impl Solver {
    /// A solver for questions that pass [`is_plain`]. A wasm module that uses no other solver contains only
    /// four of the algorithms.
    pub fn for_plain_questions() -> Self {
        Self::with_entry_points(|algorithm, _| plain_entry_point(algorithm), None)
    }

    /// A solver that records no trace. A wasm module that uses no other solver
    /// contains each algorithm once, instead of once with recording and once without.
    pub fn without_traces() -> Self {
        Self::with_entry_points(
            |algorithm, _| algorithm.silent_entry_point(),
            Some(regions::answer_without_trace),
        )
    }

    /// Like [`Self::solve`], which in a small maze runs the search that the page shows, even if that is slower.
    pub fn solve_fastest(&mut self, maze: &Maze, question: &Question) -> Result<Answer, SearchError> {
        let Scratch { prepared, cell_search, .. } = &mut self.scratch;
        let answer = if question.has_limits() {
            // A limit is often a safeguard, which the best route obeys.
            let unlimited =
                Question { max_steps: None, max_turns: None, max_doors: None, ..question.clone() };
            cell_search
                .solve(maze, &unlimited)
                .filter(|answer| answer.route().is_none_or(|route| question.allows(route)))
        } else {
            super::prepared::answer(maze, question, prepared).or_else(|| cell_search.solve(maze, question))
        };
        match answer {
            Some(answer) => {
                self.expanded += answer.work.expanded;
                Ok(answer)
            }
            None => Ok(self.solve_watched(maze, question, Watch::NOTHING)?.0),
        }
    }

    /// Call this after each question about a maze. It prepares the maze for the least cost a little at a time, if
    /// the questions have taken long enough.
    #[inline(always)]
    pub fn prepare_gradually(&mut self, maze: &mut Maze) {
        self.scratch.cell_search.prepare_gradually(maze);
    }

    /// The number of states expanded for all answers so far.
    pub fn total_expanded(&self) -> u64 {
        self.expanded
    }

    /// Like [`Self::solve`], and also returns the trace of the search that decides the answer.
    pub fn solve_watched(
        &mut self,
        maze: &Maze,
        question: &Question,
        watch: Watch,
    ) -> Result<(Answer, Option<Trace>), SearchError> {
        self.answer(&question.compile(maze)?, question.strategy(), watch)
    }

    pub(super) fn answer(
        &mut self,
        graph: &Graph,
        strategy: Strategy,
        watch: Watch,
    ) -> Result<(Answer, Option<Trace>), SearchError> {
        let grade = checked_grade(graph, strategy)?;
        if graph.finds_regions() {
            return self
                .answer_regions
                .map(|answer| answer(graph, strategy.algorithm, watch))
                .ok_or(SearchError::Budget);
        }
        let mut plan = SolvePlan::new(&mut self.scratch, self.entry_point, watch);
        let outcome = plan.answer(graph, strategy, grade).unwrap_or(Outcome::Budget);
        let SolvePlan { main, field, work, .. } = plan;
        self.expanded += work.expanded;
        Ok((
            Answer { outcome, algorithm: main.algorithm, exact: grade == Grade::Exact, work, field },
            main.trace,
        ))
    }

    /// Like [`Self::tradeoffs`], and calls `progress` with the work done so far.
    pub fn tradeoffs_watched(
        &mut self,
        maze: &Maze,
        question: &Question,
        progress: &dyn Fn(u64),
    ) -> Result<Tradeoffs, SearchError> {
        let graph = question.compile(maze)?;
        if graph.is_distance_map() || graph.finds_regions() {
            return Err(SearchError::NeedsGoal);
        }
        let graph = &graph.clone().with_objective(&Measure::COUNTED, graph.limits);
        let trial = Budget::for_trial(maze).map(|budget| self.search_tradeoffs(graph, budget));
        Ok(trial
            .filter(|trial| trial.complete)
            .unwrap_or_else(|| self.search_tradeoffs(graph, Budget::new(progress))))
    }

    #[inline(never)]
    fn search_tradeoffs(&mut self, graph: &Graph, mut budget: Budget) -> Tradeoffs {
        let (mut routes, mut work) = (Vec::new(), Work::default());
        let found = &mut |path| routes.push(graph.route(&path));
        let searched = if tradeoffs::supports(graph) && !budget.is_trial() {
            tradeoffs::search(graph, &mut budget, &mut work, found)
        } else {
            let listener = &mut Silent::default();
            let search =
                Search { graph, strategy: Strategy::AUTO, listener, budget, scratch: &mut self.scratch };
            let searched = pareto::all_tradeoffs(search, found);
            work = Work { searches: 1, ..listener.0 };
            searched
        };
        Tradeoffs { routes, complete: searched.is_ok(), work }
    }

    /// The trace of a search with no goal, which shows the region that the starts can reach.
    pub fn flood(&mut self, maze: &Maze, question: &Question) -> Result<Option<Trace>, SearchError> {
        let graph = question.compile(maze)?.unlimited(&[Measure::Steps]).with_goals(Vec::new());
        let mut plan = SolvePlan::new(
            &mut self.scratch,
            self.entry_point,
            Watch { detail: Some(Detail::Cells), ..Watch::NOTHING },
        );
        // A search that exceeds its budget still shows part of the region.
        let _ = plan.run_main(&graph, Strategy::AUTO);
        Ok(plan.main.trace)
    }

    /// The exact route, if an inexact algorithm's answer is worse than it.
    pub fn missed(
        &mut self,
        maze: &Maze,
        question: &Question,
        answer: &Answer,
        watch: Watch,
    ) -> Result<Option<Route>, SearchError> {
        let graph = question.compile(maze)?;
        if matches!(question.strategy().support(&graph), Ok(Grade::Exact | Grade::FirstMeasure))
            || answer.outcome == Outcome::Budget
        {
            return Ok(None);
        }
        let (exact, _) = self.answer(&graph, Strategy::AUTO, Watch { detail: None, ..watch })?;
        Ok(exact.route_or_nearest().filter(|_| answer.is_worse_than(&exact, graph.order.first())).cloned())
    }

    /// The first move of a best continuation of a walk, within the question's limits. `None` if there is
    /// none.
    pub fn hint(&mut self, graph: &Graph, walk: &Walk) -> Result<Option<Choice>, SearchError> {
        // Steps break ties. Otherwise, following the hints could go in circles.
        let graph = graph
            .clone()
            .with_objective(&[&graph.order.measures[..], &[Measure::Steps]].concat(), graph.limits);
        let mut best: Option<(Choice, Route)> = None;
        for choice in walk.choices() {
            let path = walk.path_after(&choice);
            match self.answer(&graph.clone().after(&path), Strategy::AUTO, Watch::NOTHING)?.0.outcome {
                Outcome::Budget => return Err(SearchError::Budget),
                Outcome::Found(route)
                    if best.as_ref().is_none_or(|(_, best)| {
                        best.worse_measure(&route, &graph.order.measures).is_some()
                    }) =>
                {
                    best = Some((choice, route));
                }
                _ => {}
            }
        }
        Ok(best.map(|(choice, _)| choice))
    }
}

/// Whether a question is for the fewest steps, turns or doors in a small maze, with no limit, rule or
/// diagonal. Its answer is instant.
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
        && question.compile(maze).map_or(true, is_plain)
}

/// Every algorithm with its grade for a question, or the reason that it does not support it.
pub fn fits(maze: &Maze, question: &Question) -> Result<Vec<(Algorithm, Support)>, SearchError> {
    let graph = question.compile(maze)?;
    Ok(Algorithm::ALL
        .iter()
        .map(|&algorithm| (algorithm, Strategy { algorithm, ..question.strategy() }.support(&graph)))
        .collect())
}

/// The grade of the algorithm that the question names.
pub fn grade(maze: &Maze, question: &Question) -> Result<Grade, SearchError> {
    checked_grade(&question.compile(maze)?, question.strategy())
}

fn checked_grade(graph: &Graph, strategy: Strategy) -> Result<Grade, SearchError> {
    strategy
        .support(graph)
        .map_err(|why| SearchError::Unsupported { algorithm: strategy.algorithm.name(), why })
}
