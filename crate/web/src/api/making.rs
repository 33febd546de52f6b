//! Generated mazes.

use super::puzzle::Puzzle;
use super::{Fallible, from_js, report, words};
use js_sys::{Function, Uint32Array};
use mazelab_solver::generate::{Cut, Recipe, generate};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Generated {
    puzzle: Puzzle,
    cuts: Vec<Cut>,
}

#[wasm_bindgen]
impl Generated {
    #[wasm_bindgen(constructor)]
    pub fn new(recipe: Ts<Recipe>, record: bool, progress: Option<Function>) -> Fallible<Generated> {
        let (maze, cuts) = generate(&from_js("recipe", recipe)?, record, &|share| report(&progress, share))?;
        Ok(Self { puzzle: Puzzle(maze.into()), cuts })
    }

    /// Two words for each change.
    pub fn cuts(&self) -> Uint32Array {
        words(&self.cuts)
    }

    #[wasm_bindgen(js_name = intoPuzzle)]
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }
}
