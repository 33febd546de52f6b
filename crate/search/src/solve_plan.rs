//! Decides which searches to run for a question, and runs them.
//!
//! A limit, such as at most five turns, forces a search to keep several paths to each state, which is slow.
//! So the question is first solved without limits, and that route is the answer if it obeys them. Otherwise
//! each limit that it breaks is tried alone. The slow search runs only if every limit can be met alone.

use super::algorithms::ChooseEntryPoint;
use super::answer::{DistanceMap, Need, Outcome, Work};
use super::budget::{Budget, OverBudget};
use super::expanded_cells::ExpandedCells;
use super::job::Job;
use super::profile::{Grade, OtherLimits};
use super::record::Trace;
use super::recorder::Detail;
use super::scratch::Scratch;
use super::{Algorithm, Strategy};
use crate::rules::{Graph, Measure, Route, Rule};

/// What to record and report during a search.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Watch<'a> {
    pub detail: Option<Detail>,
    /// Called with the number of states expanded so far.
    pub progress: &'a dyn Fn(u64),
}

impl Watch<'_> {
    pub const NOTHING: Watch<'static> = Watch { detail: None, progress: &|_| {} };
}

/// The search that decides the answer, which is the one that the page shows.
pub struct MainSearch {
    pub algorithm: Algorithm,
    pub trace: Option<Trace>,
}

/// Runs the searches for one question, and collects their results.
pub struct SolvePlan<'a> {
    scratch: &'a mut Scratch,
    entry_point: ChooseEntryPoint,
    watch: Watch<'a>,
    pub main: MainSearch,
    /// The distance map, if the question has no goal.
    pub field: Option<DistanceMap>,
    pub work: Work,
}

type RouteResult = Result<Option<Route>, OverBudget>;

impl<'a> SolvePlan<'a> {
    pub(super) fn new(scratch: &'a mut Scratch, entry_point: ChooseEntryPoint, watch: Watch<'a>) -> Self {
        Self {
            scratch,
            entry_point,
            watch,
            main: MainSearch { algorithm: Algorithm::Auto, trace: None },
            field: None,
            work: Work::default(),
        }
    }

    pub fn answer(&mut self, graph: &Graph, strategy: Strategy, grade: Grade) -> Result<Outcome, OverBudget> {
        if graph.is_distance_map() {
            return self.solve_distance_map(graph, strategy);
        }
        let outcome = self.solve_with_limits(graph, strategy, grade)?;
        // `highest` and `steepest` are called peaks, because they are maxima along a route and not sums. If a peak is
        // followed by another measure, a second search minimizes that one, among the routes with the lowest peak.
        let [all_but_last @ .., _] = &graph.order.measures[..] else { return Ok(outcome) };
        match (all_but_last.iter().find(|measure| measure.is_peak()), &outcome) {
            (Some(&peak), Outcome::Found(route)) if grade == Grade::Exact => {
                let graph = graph.clone().with_peak_limit(peak, route.measure(peak) as u32);
                self.answer_unrecorded(&graph, strategy)
            }
            _ => Ok(outcome),
        }
    }

    /// Runs the main search, and further searches if its route breaks a limit.
    fn solve_with_limits(
        &mut self,
        graph: &Graph,
        strategy: Strategy,
        grade: Grade,
    ) -> Result<Outcome, OverBudget> {
        let profile = strategy.algorithm.resolve(graph).profile();
        let ignores_limits_at_first = graph.limits_other_measures()
            && (strategy.algorithm == Algorithm::Auto || profile.other_limits == OtherLimits::Delegates);
        let unlimited = || graph.unlimited(&graph.order.measures);
        let main_route = if ignores_limits_at_first {
            self.run_main(&unlimited(), strategy)?
        } else {
            self.run_main(graph, strategy)?
        };
        // If a search that prunes by the limits finds nothing, the goal may be either unreachable or past a
        // limit.
        let has_pruned = profile.prunes
            && !ignores_limits_at_first
            && grade != Grade::Flawed
            && graph.all_limits().next().is_some();
        let unlimited_route = match main_route {
            Some(route) if graph.allows(&route) => return Ok(Outcome::Found(route)),
            None if has_pruned => self.run(&unlimited(), Strategy::AUTO, None).0?,
            other => other,
        };
        let Some(unlimited_route) = unlimited_route else { return Ok(Outcome::Sealed) };
        if ignores_limits_at_first {
            return self.enforce_limits(graph, unlimited_route, grade);
        }
        let (needs, nearest) = self.try_each_limit(graph, unlimited_route, grade)?;
        Ok(Outcome::Limit { needs, nearest })
    }

    /// Searches within the limits, after the best route without them has broken one.
    fn enforce_limits(
        &mut self,
        graph: &Graph,
        unlimited_route: Route,
        grade: Grade,
    ) -> Result<Outcome, OverBudget> {
        // Breaking rubble counts as a door. In a maze with rubble, the limit on doors is nearly always the one that
        // matters, so use `FrugalBfs`, a fast search for that limit, if it is exact for this question.
        let frugal = Strategy::of(Algorithm::FrugalBfs);
        let can_use_frugal_bfs = graph.rules().has(Rule::Rubble)
            && !graph.has_resources()
            && frugal.support(graph) == Ok(Grade::Exact);
        if can_use_frugal_bfs && let Some(route) = self.run_main(graph, frugal)? {
            return Ok(Outcome::Found(route));
        }
        let (needs, nearest) = self.try_each_limit(graph, unlimited_route, grade)?;
        if !can_use_frugal_bfs
            && needs.is_empty()
            && let Some(route) = self.run_main(graph, Strategy::of(Algorithm::Pareto))?
        {
            return Ok(Outcome::Found(route));
        }
        Ok(Outcome::Limit { needs, nearest })
    }

    /// Returns each limit that no route meets, and the route that comes nearest to the first of them. If that limit
    /// is not on the first measure, the search that found this route replaces `self.main`, so that the page shows it.
    fn try_each_limit(
        &mut self,
        graph: &Graph,
        unlimited_route: Route,
        grade: Grade,
    ) -> Result<(Vec<Need>, Route), OverBudget> {
        let (mut needs, mut nearest) = (Vec::new(), None);
        for (measure, limit) in
            graph.all_limits().filter(|&(measure, limit)| unlimited_route.measure(measure) > limit.into())
        {
            let mut needed = unlimited_route.measure(measure) as u32;
            let is_first_measure = measure == graph.order.first();
            // The route of an inexact search does not show the minimum, so an exact search is needed.
            if !is_first_measure || !matches!(grade, Grade::Exact | Grade::FirstMeasure) {
                let detail = self.watch.detail.filter(|_| !is_first_measure);
                let (min, main) =
                    self.run(&graph.unlimited(&[measure, Measure::Steps]), Strategy::AUTO, detail);
                let Some(min) = min? else { continue };
                needed = min.measure(measure) as u32;
                if needed > limit && needs.is_empty() && !is_first_measure {
                    (nearest, self.main) = (Some(min), main);
                }
            }
            needs.extend((needed > limit).then_some(Need { measure, needed, limit }));
        }
        Ok((needs, nearest.unwrap_or(unlimited_route)))
    }

    /// Searches a graph that has no goal, and returns `collector` with the cells that were expanded.
    pub fn explore(
        &mut self,
        graph: &Graph,
        strategy: Strategy,
        collector: ExpandedCells,
    ) -> Result<ExpandedCells, OverBudget> {
        self.scratch.expanded_cells = collector;
        let searched = self.run_main(
            graph,
            if graph.limits_other_measures() { Strategy::of(Algorithm::Pareto) } else { strategy },
        );
        let collector = std::mem::take(&mut self.scratch.expanded_cells);
        searched.map(|_| collector)
    }

    fn compute_distance_map(&mut self, graph: &Graph, strategy: Strategy) -> Result<DistanceMap, OverBudget> {
        let maze = graph.maze;
        let best = self.explore(graph, strategy, ExpandedCells::for_distance_map(maze))?.values;
        let max = graph.first_limit().map_or(u64::MAX - 1, u64::from);
        let unit = graph.lengths.unit_of(graph.order.first()) as f64;
        let mut field = DistanceMap { values: Vec::with_capacity(maze.area()), reached: 0 };
        for cell in maze.points().map(|at| maze.cell(at)) {
            let value = Some(best[cell.index()]).filter(|&value| value <= max);
            field.values.push(value.map_or(f64::INFINITY, |value| value as f64 / unit));
            field.reached += u32::from(value.is_some());
        }
        Ok(field)
    }

    /// Computes the distance map, and returns the route to its farthest cell. Ties go to the first in reading
    /// order.
    fn solve_distance_map(&mut self, graph: &Graph, strategy: Strategy) -> Result<Outcome, OverBudget> {
        let field = self.compute_distance_map(graph, strategy)?;
        let reached =
            graph.maze.points().zip(&self.field.insert(field).values).filter(|(_, value)| value.is_finite());
        // Floats that are not negative sort like their bits, and `!` reverses that order. So this finds the first of
        // the largest values, where `max_by_key` would find the last.
        let Some((farthest, _)) = reached.min_by_key(|(_, value)| !value.to_bits()) else {
            return Ok(Outcome::Sealed);
        };
        let cell = graph.maze.cell(farthest);
        self.answer_unrecorded(&graph.clone().with_goals(vec![cell]), Strategy::AUTO)
    }

    /// Runs an exact search that completes the answer, without replacing the main search or its trace.
    fn answer_unrecorded(&mut self, graph: &Graph, strategy: Strategy) -> Result<Outcome, OverBudget> {
        let mut silent_plan = SolvePlan {
            work: self.work,
            ..SolvePlan::new(self.scratch, self.entry_point, Watch { detail: None, ..self.watch })
        };
        let outcome = silent_plan.answer(graph, strategy, Grade::Exact);
        self.work = silent_plan.work;
        outcome
    }

    /// Runs a search and makes it the main one.
    pub fn run_main(&mut self, graph: &Graph, strategy: Strategy) -> RouteResult {
        let found;
        (found, self.main) = self.run(graph, strategy, self.watch.detail);
        found
    }

    fn run(&mut self, graph: &Graph, asked: Strategy, detail: Option<Detail>) -> (RouteResult, MainSearch) {
        let (algorithm, budget) = (asked.algorithm.resolve(graph), Budget::new(self.watch.progress));
        // `Auto` must be exact, so it ignores the question's heuristic and weight.
        let strategy = if asked.algorithm == Algorithm::Auto { Strategy::of(algorithm) } else { asked };
        // These searches begin with a pass over the whole maze, which a short trip should not pay for.
        let for_trial = match algorithm {
            _ if detail.is_some() || graph.is_distance_map() => None,
            Algorithm::Dial | Algorithm::KeyTour if asked.algorithm == Algorithm::Auto => {
                Some(Algorithm::Dijkstra)
            }
            Algorithm::Pareto => Some(Algorithm::Pareto),
            _ => None,
        };
        if let Some((algorithm, budget)) = for_trial.zip(Budget::for_trial(graph.maze))
            && let finished @ (Ok(_), _) = self.run_within(budget, graph, Strategy::of(algorithm), None)
        {
            return finished;
        }
        self.run_within(budget, graph, strategy, detail)
    }

    fn run_within(
        &mut self,
        budget: Budget,
        graph: &Graph,
        strategy: Strategy,
        detail: Option<Detail>,
    ) -> (RouteResult, MainSearch) {
        let (algorithm, scratch) = (strategy.algorithm.resolve(graph), &mut *self.scratch);
        let run = (self.entry_point)(algorithm, detail.is_some());
        let (result, work, trace) = run(Job { graph, strategy, budget, scratch, detail });
        self.work = self.work.and(Work { searches: 1, ..work });
        (result.map(|found| found.map(|path| graph.route(&path))), MainSearch { algorithm, trace })
    }
}
