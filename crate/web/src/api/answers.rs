//! Solving, and the shapes that answers take in JavaScript.

use super::puzzle::Puzzle;
use super::{Fallible, from_js, from_words, report, to_js, words};
use js_sys::{Function, Uint32Array};
#[cfg(feature = "full")]
use mazelab_solver::formats::route;
use mazelab_solver::maze::Plan;
use mazelab_solver::search::{self, Grade, Misfit, Watch};
use mazelab_solver::trace::{Counters, Detail, Trace, fatal_step};
use mazelab_solver::{Algorithm, Answer, Kind, Need, Outcome, Point, Question, Route, Solver};
use serde::Serialize;
use std::cell::RefCell;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

thread_local! {
    /// One for all mazes, so that its buffers are held once.
    pub(super) static SOLVER: RefCell<Solver> = RefCell::default();
}

#[derive(Serialize, Tsify)]
pub struct Pickup {
    /// An index into the path.
    step: u32,
    keys: String,
}

#[derive(Serialize, Tsify)]
pub struct RouteData {
    steps: u32,
    turns: u32,
    doors: u32,
    cost: f64,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    path: Uint32Array,
    pickups: Vec<Pickup>,
}

/// Each step at which a path gains keys, with those keys.
pub fn pickups(plan: &Plan, path: &[Point]) -> Vec<(usize, u16)> {
    let mut held = 0;
    let gains = path.iter().map(|&at| {
        let gained = plan.keys(at) & !held;
        held |= gained;
        gained
    });
    gains.enumerate().filter(|(_, gained)| *gained != 0).collect()
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    Sealed,
    Limit,
    Budget,
}

#[derive(Serialize, Tsify)]
pub struct AnswerData {
    /// Absent when a route was found.
    reason: Option<Reason>,
    /// The route found, or the nearest one that breaks a limit.
    route: Option<RouteData>,
    needs: Vec<Need>,
    algorithm: Algorithm,
    exact: bool,
    /// What the judge's program would print, if the question is the judge's.
    verdict: Option<String>,
}

#[cfg(feature = "full")]
#[derive(Serialize, Tsify)]
pub struct TradeoffsData {
    routes: Vec<RouteData>,
    complete: bool,
}

#[derive(Serialize, Tsify)]
pub struct TraceData {
    length: u32,
    /// The steps up to this one are kept in detail.
    detailed: u32,
    /// The summary, the steps, the arrivals and the cells.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint32Array<ArrayBuffer>[]")]
    parts: js_sys::Array,
}

impl From<&Trace> for TraceData {
    fn from(trace @ Trace { summary, steps, arrivals, cells }: &Trace) -> Self {
        let parts = js_sys::Array::of4(&words(&[*summary]), &words(steps), &words(arrivals), &words(cells));
        Self { length: trace.step_count(), detailed: steps.len() as u32, parts }
    }
}

pub fn trace_from(parts: &[Uint32Array]) -> Option<Trace> {
    let [summary, steps, arrivals, cells] = parts else { return None };
    let summary = *from_words(summary).first()?;
    Some(Trace {
        summary,
        steps: from_words(steps),
        arrivals: from_words(arrivals),
        cells: from_words(cells),
    })
}

#[derive(Serialize, Tsify)]
pub struct Recording {
    trace: Option<TraceData>,
    counters: Counters,
    /// The position at which a flawed search threw the best route away.
    fatal: Option<u32>,
}

#[derive(Serialize, Tsify)]
pub struct Fit {
    algorithm: Algorithm,
    grade: Option<Grade>,
    misfit: Option<Misfit>,
}

impl Puzzle {
    fn route_data(&self, route: &Route) -> RouteData {
        let maze = &self.0.maze;
        let gains = if maze.census().key_cells > 0 { pickups(maze, &route.path) } else { Vec::new() };
        RouteData {
            steps: route.steps,
            turns: route.turns,
            doors: route.doors,
            cost: route.cost,
            path: words(&route.path),
            pickups: gains
                .into_iter()
                .map(|(step, keys)| Pickup { step: step as u32, keys: Kind::letters(keys) })
                .collect(),
        }
    }

    fn watch(
        &self,
        question: &Question,
        detail: Option<Detail>,
        progress: &Option<Function>,
    ) -> Fallible<(Answer, Option<Trace>)> {
        let watch = Watch { detail, progress: &|states| report(progress, states as f64) };
        Ok(SOLVER.with_borrow_mut(|solver| solver.solve_watched(&self.0.maze, question, watch))?)
    }
}

#[wasm_bindgen]
impl Puzzle {
    pub fn solve(&self, question: Ts<Question>, progress: Option<Function>) -> Fallible<Ts<AnswerData>> {
        let question = from_js("question", question)?;
        let (answer, _) = self.watch(&question, None, &progress)?;
        let origin = self.0.origin.filter(|_| !self.0.is_cramped());
        let verdict = origin.and_then(|origin| origin.problem.verdict_of(&question, &answer));
        let (reason, route, needs) = match answer.outcome {
            Outcome::Found(route) => (None, Some(route), Vec::new()),
            Outcome::Limit { needs, nearest } => (Some(Reason::Limit), Some(nearest), needs),
            Outcome::Sealed => (Some(Reason::Sealed), None, Vec::new()),
            _ => (Some(Reason::Budget), None, Vec::new()),
        };
        let route = route.map(|route| self.route_data(&route));
        Ok(to_js(&AnswerData {
            reason,
            route,
            needs,
            algorithm: answer.algorithm,
            exact: answer.exact,
            verdict,
        }))
    }

    #[cfg(feature = "full")]
    pub fn tradeoffs(
        &self,
        question: Ts<Question>,
        progress: Option<Function>,
    ) -> Fallible<Ts<TradeoffsData>> {
        let (question, progress) =
            (from_js("question", question)?, |states| report(&progress, states as f64));
        let found =
            SOLVER.with_borrow_mut(|solver| solver.tradeoffs_watched(&self.0.maze, &question, &progress))?;
        let routes = found.routes.iter().map(|route| self.route_data(route)).collect();
        Ok(to_js(&TradeoffsData { routes, complete: found.complete }))
    }

    /// Runs the search that `solve` runs, with a listener. `best` is the exact value of the first
    /// measure, to find where a flawed search missed it.
    pub fn record(
        &self,
        question: Ts<Question>,
        with_trace: bool,
        best: Option<u32>,
        progress: Option<Function>,
    ) -> Fallible<Ts<Recording>> {
        let question = from_js("question", question)?;
        let detail = if with_trace { Detail::Steps } else { Detail::Counters };
        let trace = self.watch(&question, Some(detail), &progress)?.1.unwrap_or_default();
        let fatal = best
            .filter(|_| cfg!(feature = "full"))
            .and_then(|best| fatal_step(&self.0.maze, &question, &trace, best));
        Ok(to_js(&Recording {
            trace: with_trace.then(|| (&trace).into()),
            counters: trace.summary.counters,
            fatal,
        }))
    }

    /// A bit for each cell that the starts can reach.
    pub fn reachable(&self, question: Ts<Question>) -> Fallible<Vec<u8>> {
        let question = from_js("question", question)?;
        let flood =
            SOLVER.with_borrow_mut(|solver| solver.flood(&self.0.maze, &question))?.unwrap_or_default();
        let bits = |eight: &[u32]| eight.iter().rev().fold(0, |bits, &cell| bits << 1 | u8::from(cell != 0));
        Ok(flood.cells.chunks(8).map(bits).collect())
    }

    pub fn fits(&self, question: Ts<Question>) -> Fallible<Vec<Ts<Fit>>> {
        let fits = search::fits(&self.0.maze, &from_js("question", question)?)?;
        Ok(fits
            .into_iter()
            .map(|(algorithm, fit)| to_js(&Fit { algorithm, grade: fit.ok(), misfit: fit.err() }))
            .collect())
    }

    /// What this case's judge expects.
    pub fn verdict(&self) -> Fallible<Option<String>> {
        let verdict = |problem: mazelab_solver::judges::Problem| {
            SOLVER.with_borrow_mut(|solver| problem.verdict(solver, &self.0))
        };
        Ok(self.0.origin.map(|origin| verdict(origin.problem)).transpose()?)
    }

    /// A line `x,y` for each cell, as this maze's judge counts them.
    #[cfg(feature = "full")]
    #[wasm_bindgen(js_name = routeCoordinates)]
    pub fn route_coordinates(&self, path: &Uint32Array) -> String {
        route::coordinates(&self.0, &from_words(path))
    }
}

#[cfg(feature = "full")]
#[wasm_bindgen(js_name = routeLetters)]
pub fn route_letters(path: &Uint32Array) -> String {
    route::letters(&from_words(path))
}
