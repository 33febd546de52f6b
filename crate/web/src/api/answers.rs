//! Solving, and the shapes that answers take in JavaScript.

#[cfg(feature = "full")]
use super::from_words;
use super::puzzle::Puzzle;
use super::question::{Changes, changed};
use super::traces::TraceData;
use super::{Fallible, report, to_js, words};
use js_sys::{Float64Array, Function, Uint8Array, Uint32Array};
#[cfg(feature = "full")]
use mazelab_solver::formats::route;
use mazelab_solver::maze::Plan;
use mazelab_solver::notice::Misfit;
use mazelab_solver::search::{self, Grade, Shortfall, Watch};
use mazelab_solver::trace::{Counters, Detail, Trace, fatal_step};
use mazelab_solver::{Algorithm, Answer, Kind, Measure, Outcome, Point, Question, Route, Solver};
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
    /// These two only when numbers are heights.
    #[serde(skip_serializing_if = "Option::is_none")]
    highest: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steepest: Option<u32>,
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
pub struct FieldData {
    /// In reading order. Infinite where no route ends.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    values: Float64Array,
    reached: u32,
}

#[derive(Serialize, Tsify)]
pub struct RelaxationData {
    #[tsify(type = "Quantity")]
    measure: Measure,
    limit: u32,
    /// With the other limits kept. Absent if they leave no route.
    needed: Option<u32>,
}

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
pub struct AnswerData {
    /// Absent when a route was found.
    reason: Option<Reason>,
    /// The route found, or the nearest one that breaks a limit.
    route: Option<RouteData>,
    needs: Vec<Shortfall>,
    /// For each of several limits that leave no route. Only a review has them.
    relaxations: Vec<RelaxationData>,
    field: Option<FieldData>,
    algorithm: Algorithm,
    exact: bool,
}

#[cfg(feature = "full")]
#[derive(Serialize, Tsify)]
pub struct TradeoffsData {
    routes: Vec<RouteData>,
    complete: bool,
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
    pub(super) fn route_data(&self, route: &Route) -> RouteData {
        let maze = &self.0.maze;
        let gains = if maze.census().key_cells > 0 { pickups(maze, &route.path) } else { Vec::new() };
        RouteData {
            steps: route.steps,
            turns: route.turns,
            doors: route.doors,
            cost: route.cost,
            highest: route.peaks.map(|peaks| peaks[0]),
            steepest: route.peaks.map(|peaks| peaks[1]),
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

    fn answer_data(&self, answer: &Answer) -> AnswerData {
        AnswerData {
            reason: match answer.outcome {
                Outcome::Found(_) => None,
                Outcome::Limit { .. } => Some(Reason::Limit),
                Outcome::Sealed => Some(Reason::Sealed),
                _ => Some(Reason::Budget),
            },
            route: answer.route_or_miss().map(|route| self.route_data(route)),
            needs: answer.shortfalls.clone(),
            relaxations: Vec::new(),
            field: answer
                .field
                .as_ref()
                .map(|field| FieldData { values: field.values[..].into(), reached: field.reached }),
            algorithm: answer.algorithm,
            exact: answer.exact,
        }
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

/// Each answers the puzzle's own question with some fields changed.
#[wasm_bindgen]
impl Puzzle {
    #[cfg(feature = "full")]
    pub fn solve(&self, changes: Ts<Changes>, progress: Option<Function>) -> Fallible<Ts<AnswerData>> {
        let question = changed(&self.0.question, changes)?;
        Ok(to_js(&self.answer_data(&self.watch(&question, None, &progress)?.0)))
    }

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

    #[cfg(feature = "full")]
    pub fn tradeoffs(&self, changes: Ts<Changes>, progress: Option<Function>) -> Fallible<Ts<TradeoffsData>> {
        let (question, progress) =
            (changed(&self.0.question, changes)?, |states| report(&progress, states as f64));
        let found =
            SOLVER.with_borrow_mut(|solver| solver.tradeoffs_watched(&self.0.maze, &question, &progress))?;
        let routes = found.routes.iter().map(|route| self.route_data(route)).collect();
        Ok(to_js(&TradeoffsData { routes, complete: found.complete }))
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

    pub fn fits(&self, changes: Ts<Changes>) -> Fallible<Vec<Ts<Fit>>> {
        let fits = search::fits(&self.0.maze, &changed(&self.0.question, changes)?)?;
        Ok(fits
            .into_iter()
            .map(|(algorithm, fit)| to_js(&Fit { algorithm, grade: fit.ok(), misfit: fit.err() }))
            .collect())
    }

    /// A line `x,y` for each cell, as this maze's judge counts them.
    #[cfg(feature = "full")]
    #[wasm_bindgen(js_name = routeCoordinates)]
    pub fn route_coordinates(&self, path: &Uint32Array) -> String {
        route::coordinates(&self.0, &from_words(path))
    }

    #[cfg(feature = "full")]
    #[wasm_bindgen(js_name = routeLetters)]
    pub fn route_letters(&self, path: &Uint32Array) -> String {
        route::letters(&self.0.maze, &from_words(path))
    }
}
