//! A fast path for the most common questions, which passes only numbers.
//!
//! Reading and creating objects takes dozens of calls between JavaScript and wasm, which costs more than
//! many searches. js/library/fast-path.ts is the JavaScript side.

use crate::RawMaze;
use crate::request::{AllowBlocked, Request};
use mazelab_grid::Point;
use mazelab_search::rules::{Measure, Rule};
use mazelab_search::{Algorithm, Hex, Outcome, Work};
use mazelab_wasm_common::to_value;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    /// The last answer, which the caller copies out before it asks again.
    static LAST_ANSWER: RefCell<([f64; 9], Vec<Point>)> = const { RefCell::new(([0.0; 9], Vec::new())) };
}

#[wasm_bindgen]
impl RawMaze {
    /// Solves the maze's question with these changes. A negative argument changes nothing. `minimize` is an
    /// index into `Measure::SUMMED`, and `moves` is 0 for four directions, 1 for eight, 2 for a knight's, or 3 plus an index into `Hex::ALL`. `unit` is four times the unit's size, plus an index into `AllowBlocked::ALL`.
    ///
    /// Returns the address in wasm memory of nine floats: the address of the path (0 if the goal is
    /// unreachable), steps, turns, doors, cost, the algorithm's index, searches, states queued and states
    /// expanded. Returns 0 if the answer does not fit this form, and the caller must then use `solve`.
    #[expect(clippy::too_many_arguments, reason = "only plain numbers cross from JavaScript quickly")]
    pub fn quick(
        &mut self,
        from_x: i32,
        from_y: i32,
        to_x: i32,
        to_y: i32,
        minimize: i32,
        moves: i32,
        unit: u32,
    ) -> usize {
        let (maze, mut question) = (&self.0.maze, self.0.question.clone());
        // Rules and keys add fields to the answer, and a portal adds path cells that are not steps.
        if !question.settings.is_empty() || maze.stats().has_marks() || maze.stats().key_cells > 0 {
            return 0;
        }
        let point = |x: i32, y: i32| (x >= 0).then(|| Point::new(x as u32, y as u32));
        question.from = point(from_x, from_y).or(question.from);
        question.to = point(to_x, to_y).or(question.to);
        question.diagonal = if moves < 0 { question.diagonal } else { moves == 1 };
        if moves == 2 && question.settings.choose(Rule::Moves, "knight").is_err() {
            return 0;
        }
        question.hex = Hex::ALL.get((moves - 3) as usize).copied();
        if let Some(measure) = Measure::SUMMED.get(minimize as usize) {
            question.minimize.truncate(1);
            question.minimize[0] = *measure;
        }
        if question.has_limits() || question.algorithm != Algorithm::Auto {
            return 0;
        }
        let request =
            Request { question, unit_size: unit / 4, allow_blocked: AllowBlocked::ALL[unit as usize % 4] };
        let Ok(answer) = self.ask(&request, |solver, maze, question| solver.solve_fastest(maze, question))
        else {
            return 0;
        };
        LAST_ANSWER.with_borrow_mut(|(numbers, path)| {
            let Work { searches, queued, expanded, .. } = answer.work;
            let ([steps, turns, doors], cost, address) = match answer.outcome {
                Outcome::Found(route) => {
                    *path = route.path;
                    (
                        [route.steps, route.turns, route.doors].map(f64::from),
                        route.cost,
                        path.as_ptr() as usize as f64,
                    )
                }
                Outcome::Sealed => ([0.0; 3], 0.0, 0.0),
                _ => return 0,
            };
            let algorithm = f64::from(answer.algorithm as u8);
            *numbers = [
                address,
                steps,
                turns,
                doors,
                cost,
                algorithm,
                searches.into(),
                queued as f64,
                expanded as f64,
            ];
            numbers.as_ptr() as usize
        })
    }
}

/// The algorithm names, in the order of the index that [`RawMaze::quick`] returns.
#[wasm_bindgen(js_name = algorithmNames, unchecked_return_type = "string[]")]
pub fn algorithm_names() -> JsValue {
    to_value(&[Algorithm::ALL, &[Algorithm::Subgoals]].concat())
}
