//! Answers *plain* questions: the fewest steps, turns or doors in a small maze, with no limits or rules. They
//! are so quick that the page answers them on its main thread, without a worker.

use mazelab_search::trace::Detail;
use mazelab_search::{Heuristic, Solver, Watch};
use mazelab_wasm_common::question::{Changes, apply_changes};
use mazelab_wasm_common::{Fallible, to_js};
use mazelab_wasm_puzzle::Puzzle;
use mazelab_wasm_puzzle::review::{Recording, Review};
use std::cell::RefCell;
use tsify::Ts;
use wasm_bindgen::prelude::*;

thread_local! {
    static SOLVER: RefCell<Solver> = RefCell::new(Solver::for_plain_questions());
}

/// Whether the two functions below can answer the question. They cannot for a judge problem's test case.
#[wasm_bindgen(js_name = isPlain)]
pub fn is_plain(puzzle: &Puzzle, changes: Ts<Changes>) -> Fallible<bool> {
    let puzzle = &puzzle.0;
    Ok(puzzle.origin.is_none()
        && mazelab_search::is_plain(&puzzle.maze, &apply_changes(&puzzle.question, changes)?))
}

#[wasm_bindgen(js_name = reviewPlain)]
pub fn review_plain(puzzle: &Puzzle, changes: Ts<Changes>) -> Fallible<Ts<Review>> {
    let puzzle = &puzzle.0;
    let question = apply_changes(&puzzle.question, changes)?;
    SOLVER.with_borrow_mut(|solver| {
        let (found, _) = solver.solve_watched(&puzzle.maze, &question, Watch::NOTHING)?;
        Ok(to_js(&Review::new(solver, puzzle, &question, &found, None)?))
    })
}

#[wasm_bindgen(js_name = recordPlain)]
pub fn record_plain(puzzle: &Puzzle, changes: Ts<Changes>) -> Fallible<Ts<Recording>> {
    let puzzle = &puzzle.0;
    let question = apply_changes(&puzzle.question, changes)?;
    let watch = Watch { detail: Some(Detail::Steps), ..Watch::NOTHING };
    let (_, trace) = SOLVER.with_borrow_mut(|solver| solver.solve_watched(&puzzle.maze, &question, watch))?;
    Ok(to_js(&(&trace.unwrap_or_default()).into()))
}

/// The heuristic that A* uses if none is chosen. There is none while the maze lacks a start or a goal.
#[wasm_bindgen(js_name = defaultHeuristic)]
pub fn default_heuristic(puzzle: &Puzzle) -> Option<Ts<Heuristic>> {
    let graph = puzzle.0.question.graph(&puzzle.0.maze).ok()?;
    Some(to_js(&mazelab_search::tightest_heuristic(&graph)))
}
