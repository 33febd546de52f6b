//! Exports the maze generators to JavaScript.

use js_sys::{Function, Uint32Array};
use mazelab_search::generate::requirement::{Requirement, generate_matching};
use mazelab_search::generate::{Change, Recipe, generate};
use mazelab_search::rules::Measure;
use mazelab_wasm_common::{Fallible, Field, report_progress, to_u32_array};
use mazelab_wasm_puzzle::Puzzle;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const ORDER: &str =
    r#"export type Order = Recipe & { needsTurns?: number; shortestIsNot?: "turns" | "doors" };"#;

#[wasm_bindgen]
pub struct Generated {
    puzzle: Puzzle,
    cuts: Vec<Change>,
}

#[wasm_bindgen]
impl Generated {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Order")] order: JsValue,
        record: bool,
        progress: Option<Function>,
    ) -> Fallible<Generated> {
        let (order, progress) = (Field::new("recipe", order), |share| report_progress(&progress, share));
        let (recipe, turns): (Recipe, Option<u32>) = (order.read()?, order.get("needsTurns").read()?);
        let other = order.get("shortestIsNot").one_of([Measure::Turns, Measure::Doors].into_iter()).ok();
        let wish = turns.map(Requirement::Turns).or(other.map(Requirement::ShortestIsNot));
        let (maze, cuts) = match wish {
            Some(wish) => generate_matching(&recipe, wish, record, &progress)?,
            None => generate(&recipe, record, &progress)?,
        };
        Ok(Self {
            puzzle: Puzzle(mazelab_formats::puzzle::Puzzle::new(
                maze,
                wish.map(Requirement::question).unwrap_or_default(),
            )),
            cuts,
        })
    }

    /// The recorded generation steps, as two numbers for each change.
    pub fn cuts(&self) -> Uint32Array {
        to_u32_array(&self.cuts)
    }

    #[wasm_bindgen(js_name = intoPuzzle)]
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }
}
