//! What the page says of an answer and shows of its search.

#[cfg(feature = "full")]
use super::answers::RelaxationData;
use super::answers::{AnswerData, RouteData, SOLVER};
use super::puzzle::Puzzle;
use super::question::{Changes, changed};
use super::traces::TraceData;
use super::{Fallible, report, to_js};
use js_sys::{Function, Uint8Array};
use mazelab_solver::search::{self, Grade, Watch};
use mazelab_solver::trace::{Counters, Detail, fatal_step};
use mazelab_solver::{Answer, Outcome, Question, Route};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// An answer with all that the page says about it.
#[derive(Serialize, Tsify)]
pub struct Review {
    answer: AnswerData,
    grade: Grade,
    /// The exact route, if the answer has missed it.
    missed: Option<RouteData>,
    /// With no route, a bit for each cell that the starts can reach. Otherwise empty.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    region: Uint8Array,
    /// Whether the route is not the search's own, but one as good that wins its ties.
    #[serde(rename = "isPolished")]
    is_polished: bool,
    /// What the case's judge expects, whatever else is asked of its maze.
    expected: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct Recording {
    trace: Option<TraceData>,
    counters: Counters,
    /// The position at which a flawed search threw the best route away.
    fatal: Option<u32>,
}

impl Puzzle {
    fn missed(
        &self,
        question: &Question,
        answer: &Answer,
        progress: &Option<Function>,
    ) -> Fallible<Option<Route>> {
        let watch = Watch { detail: None, progress: &|states| report(progress, states as f64) };
        Ok(SOLVER.with_borrow_mut(|solver| solver.missed(&self.0.maze, question, answer, watch))?)
    }

    /// The page's first download knows no problem.
    fn expected(&self) -> Fallible<Option<String>> {
        #[cfg(feature = "full")]
        return self.verdict(None);
        #[cfg(not(feature = "full"))]
        self.0.origin.as_ref().map_or(Ok(None), |_| Err(mazelab_solver::notice::Cause::NotBuilt.into()))
    }

    #[cfg(feature = "full")]
    fn explain_limits(&self, question: &Question, found: &Answer, answer: &mut AnswerData) -> Fallible<()> {
        if found.exact && matches!(found.outcome, Outcome::Limit { .. }) {
            let relaxations = SOLVER.with_borrow_mut(|solver| solver.relaxations(&self.0.maze, question))?;
            if let Some(route) = search::follow_up::nearest_miss(&relaxations) {
                answer.route = Some(self.route_data(route));
            }
            answer.relaxations = relaxations
                .iter()
                .map(|one| RelaxationData { measure: one.measure, limit: one.limit, needed: one.needed() })
                .collect();
        }
        Ok(())
    }

    fn reachable(&self, question: &Question) -> Fallible<Vec<u8>> {
        let flood =
            SOLVER.with_borrow_mut(|solver| solver.flood(&self.0.maze, question))?.unwrap_or_default();
        let bits = |eight: &[u32]| eight.iter().rev().fold(0, |bits, &cell| bits << 1 | u8::from(cell != 0));
        Ok(flood.cells.chunks(8).map(bits).collect())
    }
}

#[wasm_bindgen]
impl Puzzle {
    /// `solve`, with the limits explained for a person.
    #[cfg(feature = "full")]
    pub fn explain(&self, changes: Ts<Changes>) -> Fallible<Ts<AnswerData>> {
        let question = changed(&self.0.question, changes)?;
        let (found, _) = self.watch(&question, None, &None)?;
        let mut answer = self.answer_data(&found);
        self.explain_limits(&question, &found, &mut answer)?;
        Ok(to_js(&answer))
    }

    pub fn review(&self, changes: Ts<Changes>, progress: Option<Function>) -> Fallible<Ts<Review>> {
        let question = changed(&self.0.question, changes)?;
        let (found, _) = self.watch(&question, None, &progress)?;
        let mut answer = self.answer_data(&found);
        let missed = self.missed(&question, &found, &progress)?;
        // A judge's output spells out the route that its own search takes.
        let better = SOLVER.with_borrow_mut(|solver| {
            self.0.origin.is_none().then(|| solver.better_tie(&self.0.maze, &question, &found)).flatten()
        });
        if let Some(route) = &better {
            answer.route = Some(self.route_data(route));
        }
        #[cfg(feature = "full")]
        self.explain_limits(&question, &found, &mut answer)?;
        let is_sealed = found.outcome == Outcome::Sealed && missed.is_none();
        Ok(to_js(&Review {
            grade: search::grade(&self.0.maze, &question)?,
            is_polished: better.is_some(),
            missed: missed.map(|route| self.route_data(&route)),
            region: if is_sealed { self.reachable(&question)? } else { Vec::new() }[..].into(),
            expected: if found.outcome == Outcome::Budget { None } else { self.expected()? },
            answer,
        }))
    }

    /// Runs the search that `solve` runs, with a listener.
    pub fn record(
        &self,
        changes: Ts<Changes>,
        with_trace: bool,
        progress: Option<Function>,
    ) -> Fallible<Ts<Recording>> {
        let question = changed(&self.0.question, changes)?;
        let detail = if with_trace { Detail::Steps } else { Detail::Counters };
        let (answer, trace) = self.watch(&question, Some(detail), &progress)?;
        let trace = trace.unwrap_or_default();
        let blames =
            cfg!(feature = "full") && with_trace && search::grade(&self.0.maze, &question)? == Grade::Flawed;
        let best = if blames { self.missed(&question, &answer, &progress)? } else { None };
        let fatal = best.and_then(|best| fatal_step(&self.0.maze, &question, &trace, &best));
        Ok(to_js(&Recording {
            trace: with_trace.then(|| (&trace).into()),
            counters: trace.summary.counters,
            fatal,
        }))
    }
}
