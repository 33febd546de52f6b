//! The wasm module of the JavaScript library: mazes from tiles or text, edits, and every question.
//!
//! It contains no checker, image code, editor or painter. `js/library` wraps it in the public API.

mod asking;
mod legend;
mod prices;
mod quick;
mod request;

use js_sys::{Float64Array, Int8Array, JsString, Uint32Array};
use mazelab_formats::Hints;
use mazelab_formats::puzzle::Puzzle;
use mazelab_grid::{Maze, Point};
use mazelab_search::{End, FieldWindow, Solver};
use mazelab_wasm_common::answer::{AnswerData, TradeoffsData};
use mazelab_wasm_common::question::Changes;
use mazelab_wasm_common::reading::read_text;
use mazelab_wasm_common::{Fallible, JsInput, from_u32_array, to_js, to_u32_array, to_value};
use request::{AllowBlocked, Request};
use serde::Serialize;
use std::cell::RefCell;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

thread_local! {
    /// All mazes share one solver, so that its buffers are allocated only once.
    static SOLVER: RefCell<Solver> = RefCell::new(Solver::without_traces());
}

/// A maze with its own question, as the library's `Maze` class holds it.
#[wasm_bindgen]
pub struct RawMaze(Puzzle);

/// The mazes and the warnings from one text.
#[wasm_bindgen]
pub struct Parsed(mazelab_problems::Reading);

#[wasm_bindgen]
impl Parsed {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsString,
        #[wasm_bindgen(unchecked_param_type = "string | undefined")] format: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Hints")] hints: JsValue,
    ) -> Fallible<Parsed> {
        let hints = JsInput::new("hints", hints);
        let (legend, fractions) = legend::read(&hints.get("legend"))?;
        let hints = Hints { legend, layer: hints.get("layer").read()?, allows_unknown_symbols: false };
        let mut reading = read_text(&text, format, &hints)?.0;
        for puzzle in &mut reading.puzzles {
            fractions.apply(&mut puzzle.maze)?;
        }
        Ok(Self(reading))
    }

    #[wasm_bindgen(
        unchecked_return_type = "{ line?: number; cause: GridError | FormatCause | ProblemCause }[]"
    )]
    pub fn warnings(&self) -> JsValue {
        to_value(&self.0.warnings)
    }

    #[wasm_bindgen(js_name = intoMazes)]
    pub fn into_mazes(self) -> Vec<RawMaze> {
        self.0.puzzles.into_iter().map(RawMaze).collect()
    }
}

/// The part of a distance map that lies in a rectangle.
#[derive(Serialize, Tsify)]
pub struct DistancesData {
    corner: Point,
    width: u32,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    distance: Float64Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    direction: Int8Array,
}

#[derive(Serialize, Tsify)]
pub struct Approach {
    answer: AnswerData,
    /// Whether the route ends on a goal.
    arrived: bool,
}

/// The caller must check that cell coordinates are inside the grid.
#[wasm_bindgen]
impl RawMaze {
    /// Creates an open grid with no start or goal.
    pub fn bare(width: JsValue, height: JsValue) -> Fallible<RawMaze> {
        Ok(Self(
            Maze::new(JsInput::new("width", width).read()?, JsInput::new("height", height).read()?)?.into(),
        ))
    }

    #[wasm_bindgen(js_name = ofTiles)]
    pub fn of_tiles(tiles: &[i32], width: JsValue, legend: JsValue) -> Fallible<RawMaze> {
        let (legend, fractions) = legend::read(&JsInput::new("legend", legend))?;
        let mut maze = Maze::from_legend(JsInput::new("width", width).read()?, tiles, legend)?;
        fractions.apply(&mut maze)?;
        Ok(Self(maze.into()))
    }

    pub fn width(&self) -> u32 {
        self.0.maze.width()
    }

    pub fn height(&self) -> u32 {
        self.0.maze.height()
    }

    pub fn solve(&mut self, changes: Ts<Changes>) -> Fallible<Ts<AnswerData>> {
        Ok(to_js(&self.ask(&self.request(changes)?, |solver, maze, question| {
            Ok(AnswerData::new(maze, &solver.solve_fastest(maze, question)?))
        })?))
    }

    pub fn tradeoffs(&mut self, changes: Ts<Changes>) -> Fallible<Ts<TradeoffsData>> {
        Ok(to_js(&self.ask(&self.request(changes)?, |solver, maze, question| {
            Ok(TradeoffsData::new(maze, &solver.tradeoffs(maze, question)?))
        })?))
    }

    pub fn kind(&self, x: u32, y: u32) -> String {
        self.0.maze.kind(Point::new(x, y)).unwrap_or_default()
    }

    pub fn price(&self, x: u32, y: u32) -> f64 {
        self.0.maze.fractional_price(Point::new(x, y)).unwrap_or_default()
    }

    #[wasm_bindgen(js_name = setBlocked)]
    pub fn set_blocked(&mut self, x: u32, y: u32, blocked: bool) {
        self.0.maze.set_blocked(Point::new(x, y), blocked);
    }

    /// Leaves the cell unchanged if the argument is invalid.
    #[wasm_bindgen(js_name = setCell)]
    pub fn set_cell(&mut self, x: u32, y: u32, cell: JsValue) -> Fallible<()> {
        let (cell, at) = (JsInput::new("cell", cell), Point::new(x, y));
        cell.reject_unknown_fields(&["kind", "price"])?;
        let (kind, price) =
            (cell.get("kind").read::<Option<String>>()?, cell.get("price").read::<Option<f64>>()?);
        kind.as_deref().map(Maze::check_kind).transpose()?;
        if let Some(price) = price {
            self.0.maze.set_fractional_price(at, price)?;
        }
        Ok(kind.map_or(Ok(()), |kind| self.0.maze.set_kind(at, &kind))?)
    }

    pub fn prepare(&mut self, changes: Ts<Changes>) -> Fallible<bool> {
        let request = Request { allow_blocked: AllowBlocked::None, ..self.request(changes)? };
        Ok(self.ask(&request, |solver, maze, question| {
            Ok(question.settings.is_empty()
                && question.hex.is_none()
                && solver.prepare(maze, question.diagonal))
        })?)
    }

    pub fn approach(&mut self, changes: Ts<Changes>) -> Fallible<Ts<Approach>> {
        let mut request = self.request(changes)?;
        request.surround_blocked_goals(&self.0.maze);
        Ok(to_js(&self.ask(&request, |solver, maze, question| {
            let answer = solver.approach(maze, question)?;
            let end = answer.route().and_then(|route| route.path.last());
            let arrived = end.is_some_and(|end| question.ends_in(maze, End::Goal).contains(end));
            Ok(Approach { answer: AnswerData::new(maze, &answer), arrived })
        })?))
    }

    pub fn distances(
        &mut self,
        changes: Ts<Changes>,
        to_goals: bool,
        bound: f64,
    ) -> Fallible<Ts<DistancesData>> {
        let (mut request, end) = (self.request(changes)?, if to_goals { End::Goal } else { End::Start });
        request.allow_blocked = request.allow_blocked.only(end);
        let FieldWindow { corner, width, cells } =
            self.ask(&request, |solver, maze, question| solver.field_window(maze, question, end, bound))?;
        let (distance, direction) = (cells.distance[..].into(), cells.direction.as_flattened().into());
        Ok(to_js(&DistancesData { corner, width, distance, direction }))
    }

    pub fn corners(&self, path: &Uint32Array) -> Uint32Array {
        to_u32_array(&self.0.maze.corners(&from_u32_array(path)))
    }

    pub fn smooth(&self, path: &Uint32Array) -> Uint32Array {
        to_u32_array(&self.0.maze.smooth(&from_u32_array(path)))
    }
}
