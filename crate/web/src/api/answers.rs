//! Solving, and the shapes that answers take in JavaScript.

#[cfg(feature = "full")]
use super::from_words;
use super::puzzle::Puzzle;
use super::question::{Changes, changed};
use super::{Fallible, report, to_js, words};
use js_sys::{Float64Array, Function, Uint32Array};
#[cfg(feature = "full")]
use mazelab_solver::formats::route;
use mazelab_solver::maze::Plan;
use mazelab_solver::notice::Misfit;
use mazelab_solver::search::{self, Grade, Shortfall, Watch};
use mazelab_solver::trace::{Detail, Trace};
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
    pub(super) measure: Measure,
    pub(super) limit: u32,
    /// With the other limits kept. Absent if they leave no route.
    pub(super) needed: Option<u32>,
}

#[derive(Serialize, Tsify)]
pub struct AnswerData {
    /// Absent when a route was found.
    reason: Option<Reason>,
    /// The route found, or the nearest one that breaks a limit.
    pub(super) route: Option<RouteData>,
    needs: Vec<Shortfall>,
    /// For each of several limits that leave no route. Only a review has them.
    pub(super) relaxations: Vec<RelaxationData>,
    field: Option<FieldData>,
    algorithm: Algorithm,
    exact: bool,
    #[cfg(feature = "full")]
    work: mazelab_solver::Work,
}

#[cfg(feature = "full")]
#[derive(Serialize, Tsify)]
pub struct TradeoffsData {
    routes: Vec<RouteData>,
    complete: bool,
    work: mazelab_solver::Work,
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

    pub(super) fn watch(
        &self,
        question: &Question,
        detail: Option<Detail>,
        progress: &Option<Function>,
    ) -> Fallible<(Answer, Option<Trace>)> {
        let watch = Watch { detail, progress: &|states| report(progress, states as f64) };
        Ok(SOLVER.with_borrow_mut(|solver| solver.solve_watched(&self.0.maze, question, watch))?)
    }

    pub(super) fn answer_data(&self, answer: &Answer) -> AnswerData {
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
            #[cfg(feature = "full")]
            work: answer.work,
        }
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

    #[cfg(feature = "full")]
    pub fn tradeoffs(&self, changes: Ts<Changes>, progress: Option<Function>) -> Fallible<Ts<TradeoffsData>> {
        let (question, progress) =
            (changed(&self.0.question, changes)?, |states| report(&progress, states as f64));
        let found =
            SOLVER.with_borrow_mut(|solver| solver.tradeoffs_watched(&self.0.maze, &question, &progress))?;
        let routes = found.routes.iter().map(|route| self.route_data(route)).collect();
        Ok(to_js(&TradeoffsData { routes, complete: found.complete, work: found.work }))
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
