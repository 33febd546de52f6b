//! Generated mazes and generated test cases.

use super::puzzle::Puzzle;
use super::{Fallible, from_js, report, words};
use js_sys::{Function, Uint32Array};
use mazelab_solver::generate::{Cut, Recipe, generate};
use mazelab_solver::judges::Problem;
use mazelab_solver::stress;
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

#[wasm_bindgen(js_name = stressBatchCount)]
pub fn stress_batch_count() -> u32 {
    stress::batch_count()
}

/// One batch, or with no number a sampler of all sizes.
#[wasm_bindgen(js_name = stressCases)]
pub fn stress_cases(problem: Ts<Problem>, seed: u32, batch: Option<u32>) -> Fallible<Vec<Puzzle>> {
    let problem = from_js("problem", problem)?;
    let cases =
        batch.map_or_else(|| stress::sampler(problem, seed), |batch| stress::batch(problem, seed, batch));
    Ok(cases.into_iter().map(Puzzle).collect())
}

#[wasm_bindgen]
impl Puzzle {
    /// The smaller version of this case with that number, or nothing past the last.
    pub fn smaller(&self, number: usize) -> Option<Puzzle> {
        stress::smaller(&self.0, number).map(Puzzle)
    }
}
