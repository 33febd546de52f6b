//! The searches that one question takes.
//!
//! Limits make a search keep several labels per state, which is slow. So the question is first answered
//! without them: that route is the answer if it obeys them, and each limit that it breaks is then tried
//! alone. Only when every limit can be met does the search with several labels run.

use super::algorithms::Runners;
use super::answer::{Field, Need, Outcome, Work};
use super::fit::{Grade, OtherLimits};
use super::listener::Silent;
use super::meter::{Meter, OverBudget};
use super::record::Trace;
use super::recorder::{Detail, Recorder};
use super::scratch::Scratch;
use super::{Algorithm, Search, Strategy};
use crate::rules::{Graph, Measure, Route, Rule};

/// What a caller wants to see of a search.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Watch<'a> {
    pub detail: Option<Detail>,
    /// Gets the work done so far, in states.
    pub progress: &'a dyn Fn(u64),
}

impl Watch<'_> {
    pub const NOTHING: Watch<'static> = Watch { detail: None, progress: &|_| {} };
}

/// The search that decides the answer.
pub struct Shown {
    pub algorithm: Algorithm,
    pub trace: Option<Trace>,
}

pub struct SolvePlan<'a> {
    scratch: &'a mut Scratch,
    runners: Runners,
    watch: Watch<'a>,
    pub shown: Shown,
    pub field: Option<Field>,
    pub work: Work,
}

type Found = Result<Option<Route>, OverBudget>;

impl<'a> SolvePlan<'a> {
    pub(super) fn new(scratch: &'a mut Scratch, runners: Runners, watch: Watch<'a>) -> Self {
        Self {
            scratch,
            runners,
            watch,
            shown: Shown { algorithm: Algorithm::Auto, trace: None },
            field: None,
            work: Work::default(),
        }
    }

    pub fn answer(&mut self, graph: &Graph, strategy: Strategy, grade: Grade) -> Result<Outcome, OverBudget> {
        if graph.is_field() {
            return self.survey(graph, strategy);
        }
        let outcome = self.within_limits(graph, strategy, grade)?;
        // What follows a peak is settled among the routes that rise no higher than the best one.
        let [ranked @ .., _] = &graph.order.measures[..] else { return Ok(outcome) };
        match (ranked.iter().find(|measure| measure.is_peak()), &outcome) {
            (Some(&peak), Outcome::Found(route)) if grade == Grade::Exact => {
                let graph = graph.clone().under_ceiling(peak, route.measure(peak) as u32);
                self.answer_unseen(&graph, strategy)
            }
            _ => Ok(outcome),
        }
    }

    fn within_limits(
        &mut self,
        graph: &Graph,
        strategy: Strategy,
        grade: Grade,
    ) -> Result<Outcome, OverBudget> {
        let profile = strategy.algorithm.resolve(graph).profile();
        let hands_over = graph.limits_other_measures()
            && (strategy.algorithm == Algorithm::Auto || profile.other_limits == OtherLimits::HandsOver);
        let unlimited = || graph.unlimited(&graph.order.measures);
        let first = if hands_over { self.show(&unlimited(), strategy)? } else { self.show(graph, strategy)? };
        // A search that prunes by the limits cannot tell which of the two reasons holds.
        let has_pruned =
            profile.prunes && !hands_over && grade != Grade::Flawed && graph.all_limits().next().is_some();
        let free = match first {
            Some(route) if graph.allows(&route) => return Ok(Outcome::Found(route)),
            None if has_pruned => self.run(&unlimited(), Strategy::AUTO, None).0?,
            other => other,
        };
        let Some(free) = free else { return Ok(Outcome::Sealed) };
        // A limit on rubble is nearly always what decides, and has a quick search of its own.
        let frugal = Strategy::of(Algorithm::FrugalBfs);
        let is_frugal = hands_over
            && graph.rules().has(Rule::Rubble)
            && !graph.has_gauges()
            && frugal.fit(graph) == Ok(Grade::Exact);
        if is_frugal && let Some(route) = self.show(graph, frugal)? {
            return Ok(Outcome::Found(route));
        }
        let (needs, nearest) = self.try_each_limit(graph, free, grade)?;
        if hands_over
            && !is_frugal
            && needs.is_empty()
            && let Some(route) = self.show(graph, Strategy::of(Algorithm::Pareto))?
        {
            return Ok(Outcome::Found(route));
        }
        Ok(Outcome::Limit { needs, nearest })
    }

    /// Gives each limit that no route meets, and the route that comes nearest to the first of them.
    fn try_each_limit(
        &mut self,
        graph: &Graph,
        free: Route,
        grade: Grade,
    ) -> Result<(Vec<Need>, Route), OverBudget> {
        let (mut needs, mut nearest) = (Vec::new(), None);
        for (measure, limit) in
            graph.all_limits().filter(|&(measure, limit)| free.measure(measure) > limit.into())
        {
            let mut needed = free.measure(measure) as u32;
            let is_first = measure == graph.order.first();
            // What a search with no guarantee has found is not what is needed.
            if !is_first || !matches!(grade, Grade::Exact | Grade::FirstMeasure) {
                let detail = self.watch.detail.filter(|_| !is_first);
                let (least, shown) =
                    self.run(&graph.unlimited(&[measure, Measure::Steps]), Strategy::AUTO, detail);
                let Some(least) = least? else { continue };
                needed = least.measure(measure) as u32;
                if needed > limit && needs.is_empty() && !is_first {
                    (nearest, self.shown) = (Some(least), shown);
                }
            }
            needs.extend((needed > limit).then_some(Need { measure, needed, limit }));
        }
        Ok((needs, nearest.unwrap_or(free)))
    }

    pub fn field_of(&mut self, graph: &Graph, strategy: Strategy) -> Result<Field, OverBudget> {
        let maze = graph.maze;
        self.scratch.field.0 = vec![u64::MAX; maze.padded_len()];
        let searched = self.show(
            graph,
            if graph.limits_other_measures() { Strategy::of(Algorithm::Pareto) } else { strategy },
        );
        let best = std::mem::take(&mut self.scratch.field.0);
        searched?;
        let most = graph.first_limit().map_or(u64::MAX - 1, u64::from);
        let unit = if graph.order.first() == Measure::Cost { graph.unit as f64 } else { 1.0 };
        let mut field = Field { values: Vec::with_capacity(maze.area()), reached: 0 };
        for cell in maze.points().map(|at| maze.cell(at)) {
            let value = Some(best[cell.index()]).filter(|&value| value <= most);
            field.values.push(value.map_or(f64::INFINITY, |value| value as f64 / unit));
            field.reached += u32::from(value.is_some());
        }
        Ok(field)
    }

    /// Works out the field, and gives the route to its farthest cell, the first in reading order.
    fn survey(&mut self, graph: &Graph, strategy: Strategy) -> Result<Outcome, OverBudget> {
        let field = self.field_of(graph, strategy)?;
        let reached =
            graph.maze.points().zip(&self.field.insert(field).values).filter(|(_, value)| value.is_finite());
        let Some((farthest, _)) = reached.min_by_key(|(_, value)| !value.to_bits()) else {
            return Ok(Outcome::Sealed);
        };
        let cell = graph.maze.cell(farthest);
        self.answer_unseen(&graph.clone().heading_for(Some(cell)), Strategy::AUTO)
    }

    /// For an exact search that only completes the one that is shown.
    fn answer_unseen(&mut self, graph: &Graph, strategy: Strategy) -> Result<Outcome, OverBudget> {
        let mut quietly = SolvePlan {
            work: self.work,
            ..SolvePlan::new(self.scratch, self.runners, Watch { detail: None, ..self.watch })
        };
        let outcome = quietly.answer(graph, strategy, Grade::Exact);
        self.work = quietly.work;
        outcome
    }

    pub fn show(&mut self, graph: &Graph, strategy: Strategy) -> Found {
        let found;
        (found, self.shown) = self.run(graph, strategy, self.watch.detail);
        found
    }

    fn run(&mut self, graph: &Graph, asked: Strategy, detail: Option<Detail>) -> (Found, Shown) {
        let algorithm = asked.algorithm.resolve(graph);
        let runner = (self.runners)(algorithm);
        // The estimate that is asked for is no part of an automatic choice, which must be exact.
        let strategy = if asked.algorithm == Algorithm::Auto { Strategy::of(algorithm) } else { asked };
        let (meter, scratch) = (Meter::new(self.watch.progress), &mut *self.scratch);
        let (finding, work, trace) = match runner.silent {
            Some(run) if detail.is_none() => {
                let listener = &mut Silent::default();
                (run(Search { graph, strategy, listener, meter, scratch }), listener.0, None)
            }
            _ => {
                let mut recorder = Recorder::new(graph, detail.unwrap_or(Detail::Counters));
                let finding =
                    (runner.recorded)(Search { graph, strategy, listener: &mut recorder, meter, scratch });
                (finding, recorder.work(), detail.map(|_| recorder.finish()))
            }
        };
        self.work = self.work.and(Work { searches: 1, ..work });
        (finding.map(|found| found.map(|course| graph.route(&course))), Shown { algorithm, trace })
    }
}
