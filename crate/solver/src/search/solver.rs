//! From a question to an answer.
//!
//! Limits make a search keep several labels per state, which is slow. So the question is first
//! answered without them: that route is the answer if it obeys them, and each limit that it breaks is
//! then tried alone. Only when every limit can be met does the search with several labels run.

use super::Search;
use super::algorithms::{Algorithm, pareto};
use super::fit::{Fit, Grade};
use super::listener::Silent;
use super::meter::{Meter, OverBudget};
use super::reuse::Scratch;
use super::space::Space;
use crate::answer::{Answer, Need, Outcome, Route, Tradeoffs};
use crate::maze::Maze;
use crate::notice::{Cause, Notice};
use crate::question::{Measure, Question};
use crate::trace::{Detail, Recorder, Trace};

/// Answers questions. It keeps its buffers, so reuse one for many questions.
#[derive(Default)]
pub struct Solver {
    scratch: Scratch,
}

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

/// One search that was run.
struct Attempt {
    algorithm: Algorithm,
    route: Result<Option<Route>, OverBudget>,
    trace: Option<Trace>,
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
    /// Also gives the trace of the search whose route, or lack of one, the answer reports.
    pub fn solve_watched(
        &mut self,
        maze: &Maze,
        question: &Question,
        watch: Watch,
    ) -> Result<(Answer, Option<Trace>), Notice> {
        let space = Space::new(maze, question)?;
        let chosen = question.algorithm;
        let grade = chosen.fit(&space).map_err(|why| Cause::Misfit { algorithm: chosen, why })?;
        if !chosen.resolve(&space).0.is_built()
            || (space.limits_other_measures() && !Algorithm::Pareto.is_built())
        {
            return Err(Cause::NotBuilt.into());
        }
        let mut shown = match chosen {
            Algorithm::Pareto => self.attempt(&space, chosen, watch),
            _ if space.limits_other_measures() => self.attempt(&unlimited(&space), chosen, watch),
            _ => self.attempt(&space, chosen, watch),
        };
        let outcome = self.settle(&space, &mut shown, watch).unwrap_or(Outcome::Budget);
        Ok((Answer { outcome, algorithm: shown.algorithm, exact: grade == Grade::Exact }, shown.trace))
    }

    pub fn tradeoffs_watched(
        &mut self,
        maze: &Maze,
        question: &Question,
        progress: &dyn Fn(u64),
    ) -> Result<Tradeoffs, Notice> {
        let space = Space::new(maze, question)?;
        let limits = space.limits;
        let space = space.asking(&Measure::COUNTED, limits);
        let listener = &mut Recorder::new(&space, Detail::Counters);
        let mut routes = Vec::new();
        let search =
            Search { space: &space, listener, meter: Meter::new(progress), scratch: &mut self.scratch };
        let complete = pareto::frontier(search, &mut |cells| routes.push(space.route(&cells))).is_ok();
        Ok(Tradeoffs { routes, complete })
    }

    /// The trace of a search that went wherever it could: the region that a sealed start can reach.
    pub fn flood(&mut self, maze: &Maze, question: &Question) -> Result<Option<Trace>, Notice> {
        let mut space = Space::new(maze, question)?.asking(&[Measure::Steps], [None; 3]);
        space.goals.clear();
        Ok(self
            .attempt(&space, Algorithm::Bfs, Watch { detail: Some(Detail::Cells), ..Watch::NOTHING })
            .trace)
    }

    fn attempt(&mut self, space: &Space, algorithm: Algorithm, watch: Watch) -> Attempt {
        let (algorithm, spec) = algorithm.resolve(space);
        let (meter, scratch) = (Meter::new(watch.progress), &mut self.scratch);
        let (finding, trace) = match spec.silent {
            Some(run) if watch.detail.is_none() => {
                (run(Search { space, listener: &mut Silent, meter, scratch }), None)
            }
            _ => {
                let mut recorder = Recorder::new(space, watch.detail.unwrap_or(Detail::Counters));
                let finding = (spec.run)(Search { space, listener: &mut recorder, meter, scratch });
                (finding, watch.detail.map(|_| recorder.finish()))
            }
        };
        Attempt { algorithm, route: finding.map(|found| found.map(|cells| space.route(&cells))), trace }
    }

    /// Turns the first search's result into the outcome, replacing `shown` if a later search decides.
    fn settle(&mut self, space: &Space, shown: &mut Attempt, watch: Watch) -> Result<Outcome, OverBudget> {
        let quiet = Watch { detail: None, ..watch };
        let obeys = |route: &Route| space.within_limits([route.steps, route.turns, route.doors]);
        let limited = space.limits.iter().any(Option::is_some);
        let mut all_limits_tried = false;
        let mut nearest = match std::mem::replace(&mut shown.route, Ok(None))? {
            Some(route) if obeys(&route) => return Ok(Outcome::Found(route)),
            Some(route) => route,
            // A search that prunes by the limits cannot tell which of the two reasons holds.
            None if limited && shown.algorithm.resolve(space).1.prunes => {
                all_limits_tried = true;
                match self.attempt(&unlimited(space), Algorithm::Auto, quiet).route? {
                    Some(route) => route,
                    None => return Ok(Outcome::Sealed),
                }
            }
            None => return Ok(Outcome::Sealed),
        };
        let counts = [nearest.steps, nearest.turns, nearest.doors];
        let mut needs = Vec::new();
        for (measure, (count, limit)) in
            Measure::COUNTED.into_iter().zip(counts.into_iter().zip(space.limits))
        {
            let Some(limit) = limit.filter(|&limit| count > limit) else { continue };
            let mut needed = count;
            if measure != space.order.first() {
                let alone = space.clone().asking(&[measure, Measure::Steps], [None; 3]);
                let Attempt { algorithm, route, trace } = self.attempt(&alone, Algorithm::Auto, watch);
                let Some(least) = route? else { continue };
                needed = least.measure(measure) as u32;
                if needed > limit && needs.is_empty() {
                    nearest = least;
                    (shown.algorithm, shown.trace) = (algorithm, trace);
                }
            }
            if needed > limit {
                needs.push(Need { measure, needed, limit });
            }
        }
        if needs.is_empty() && !all_limits_tried {
            *shown = self.attempt(space, Algorithm::Pareto, watch);
            if let Some(route) = std::mem::replace(&mut shown.route, Ok(None))? {
                return Ok(Outcome::Found(route));
            }
        }
        Ok(Outcome::Limit { needs, nearest })
    }
}

fn unlimited<'a>(space: &Space<'a>) -> Space<'a> {
    space.clone().asking(&space.order.measures, [None; 3])
}

/// Every algorithm with its grade for a question, or why it does not fit.
pub fn fits(maze: &Maze, question: &Question) -> Result<Vec<(Algorithm, Fit)>, Notice> {
    let space = Space::new(maze, question)?;
    Ok(Algorithm::ALL.iter().map(|&algorithm| (algorithm, algorithm.fit(&space))).collect())
}
