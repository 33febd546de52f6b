//! Drawing on a maze. Positions are in cells, with fractions; the page converts from pixels.

mod brush;
mod draft;
mod history;
mod stroke;

pub use brush::{Brush, Target, Tool};

use crate::api::puzzle::Puzzle;
use crate::api::{Fallible, from_js, to_js};
use brush::Spot;
use history::{Change, History};
use mazelab_solver::Maze;
use serde::Serialize;
use stroke::Stroke;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StrokeResult {
    Nothing,
    Changed,
    /// A click on a start with the Start tool, which turns its heading.
    TappedStart,
}

/// The stroke under way and the undo history of one puzzle. Methods that return a flag say whether
/// the maze changed.
#[wasm_bindgen]
#[derive(Default)]
pub struct Editor {
    history: History,
    stroke: Option<Stroke>,
}

#[wasm_bindgen]
impl Editor {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn press(&mut self, puzzle: &mut Puzzle, brush: Ts<Brush>, x: f64, y: f64) -> Fallible<bool> {
        let undone = self.cancel(puzzle);
        let stroke = self.stroke.insert(Stroke::begin(&mut puzzle.0, from_js(brush)?, Spot { x, y }));
        Ok(stroke.draft.take_news() | undone)
    }

    pub fn drag(&mut self, puzzle: &mut Puzzle, x: f64, y: f64, straight: bool) -> bool {
        self.stroke.as_mut().is_some_and(|stroke| {
            stroke.extend(&mut puzzle.0, Spot { x, y }, straight);
            stroke.draft.take_news()
        })
    }

    pub fn release(&mut self, puzzle: &mut Puzzle) -> Ts<StrokeResult> {
        let Some(mut stroke) = self.stroke.take() else { return to_js(&StrokeResult::Nothing) };
        let tapped_start = stroke.finish(&mut puzzle.0);
        to_js(&match stroke.draft.into_change(&puzzle.0) {
            Some(change) => {
                self.history.push(change);
                StrokeResult::Changed
            }
            None if tapped_start => StrokeResult::TappedStart,
            None => StrokeResult::Nothing,
        })
    }

    pub fn cancel(&mut self, puzzle: &mut Puzzle) -> bool {
        self.stroke.take().is_some_and(|mut stroke| {
            stroke.draft.roll_back(&mut puzzle.0);
            stroke.draft.take_news()
        })
    }

    pub fn undo(&mut self, puzzle: &mut Puzzle) -> bool {
        self.cancel(puzzle) || self.history.undo(&mut puzzle.0)
    }

    pub fn redo(&mut self, puzzle: &mut Puzzle) -> bool {
        self.cancel(puzzle) | self.history.redo(&mut puzzle.0)
    }

    #[wasm_bindgen(js_name = canUndo)]
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    #[wasm_bindgen(js_name = canRedo)]
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn clear(&mut self, puzzle: &mut Puzzle) {
        self.cancel(puzzle);
        let cleared = puzzle.0.maze.cleared();
        self.replace(puzzle, cleared);
    }

    pub fn resize(&mut self, puzzle: &mut Puzzle, width: u32, height: u32) -> Fallible<()> {
        self.cancel(puzzle);
        let keep_bottom = puzzle.0.origin.is_some_and(|origin| origin.problem.y_runs_up());
        let resized = puzzle.0.maze.resized(width, height, keep_bottom)?;
        self.replace(puzzle, resized);
        Ok(())
    }

    fn replace(&mut self, puzzle: &mut Puzzle, maze: Maze) {
        if maze != puzzle.0.maze {
            self.history.push(Change::Whole(Box::new(std::mem::replace(&mut puzzle.0.maze, maze))));
        }
    }
}
