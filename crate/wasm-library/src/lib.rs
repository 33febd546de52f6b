//! The wasm module of the JavaScript library: mazes from tiles or text, edits, and every question.
//!
//! It contains no checker, image code, editor or painter. `js/library` wraps it in the public API.

mod quick;

use js_sys::{Float64Array, Int8Array, JsString, Uint32Array};
use mazelab_formats::puzzle::Puzzle;
use mazelab_grid::limits::MAX_NUMBER;
use mazelab_grid::{Maze, Point};
use mazelab_search::{End, FieldWindow, Solver};
use mazelab_wasm_common::answer::{AnswerData, TradeoffsData};
use mazelab_wasm_common::question::{Changes, apply_changes};
use mazelab_wasm_common::reading::read_text;
use mazelab_wasm_common::{Fallible, JsInput, from_u32_array, to_js, to_u32_array, to_value};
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
        Ok(Self(read_text(&text, format, hints)?.0))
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
        let legend = JsInput::new("legend", legend).read::<Option<_>>()?.unwrap_or_default();
        Ok(Self(Maze::from_legend(JsInput::new("width", width).read()?, tiles, legend)?.into()))
    }

    pub fn width(&self) -> u32 {
        self.0.maze.width()
    }

    pub fn height(&self) -> u32 {
        self.0.maze.height()
    }

    pub fn solve(&self, changes: Ts<Changes>) -> Fallible<Ts<AnswerData>> {
        let (maze, question) = (&self.0.maze, apply_changes(&self.0.question, changes)?);
        Ok(to_js(&AnswerData::new(
            maze,
            &SOLVER.with_borrow_mut(|solver| solver.solve_fastest(maze, &question))?,
        )))
    }

    pub fn tradeoffs(&self, changes: Ts<Changes>) -> Fallible<Ts<TradeoffsData>> {
        let (maze, question) = (&self.0.maze, apply_changes(&self.0.question, changes)?);
        Ok(to_js(&TradeoffsData::new(
            maze,
            &SOLVER.with_borrow_mut(|solver| solver.tradeoffs(maze, &question))?,
        )))
    }

    pub fn kind(&self, x: u32, y: u32) -> String {
        self.0.maze.kind(Point::new(x, y)).unwrap_or_default()
    }

    pub fn price(&self, x: u32, y: u32) -> u32 {
        self.0.maze.price(Point::new(x, y)).unwrap_or_default()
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
        let price = cell.get("price");
        let price = price
            .read::<Option<f64>>()?
            .map(|_| price.integer_in_range(0.0, MAX_NUMBER.into()))
            .transpose()?;
        if let Some(kind) = cell.get("kind").read::<Option<String>>()? {
            self.0.maze.set_kind(at, &kind)?;
        }
        Ok(price.map_or(Ok(()), |price| self.0.maze.set_price(at, price as u32))?)
    }

    pub fn prepare(&mut self, changes: Ts<Changes>) -> Fallible<bool> {
        let question = apply_changes(&self.0.question, changes)?;
        Ok(question.settings.is_empty()
            && SOLVER.with_borrow_mut(|solver| solver.prepare(&mut self.0.maze, question.diagonal)))
    }

    pub fn approach(&self, changes: Ts<Changes>) -> Fallible<Ts<Approach>> {
        let (maze, question) = (&self.0.maze, apply_changes(&self.0.question, changes)?);
        let answer = SOLVER.with_borrow_mut(|solver| solver.approach(maze, &question))?;
        let end = answer.route().and_then(|route| route.path.last());
        let arrived = end.is_some_and(|end| question.ends_in(maze, End::Goal).contains(end));
        Ok(to_js(&Approach { answer: AnswerData::new(maze, &answer), arrived }))
    }

    pub fn distances(&self, changes: Ts<Changes>, to_goals: bool, bound: f64) -> Fallible<Ts<DistancesData>> {
        let question = apply_changes(&self.0.question, changes)?;
        let end = if to_goals { End::Goal } else { End::Start };
        let FieldWindow { corner, width, cells } =
            SOLVER.with_borrow_mut(|solver| solver.field_window(&self.0.maze, &question, end, bound))?;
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
