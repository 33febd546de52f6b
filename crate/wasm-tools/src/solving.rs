//! Exports the solver to JavaScript. Each function applies `changes` to the puzzle's question and answers it.

use js_sys::Function;
use mazelab_grid::Maze;
use mazelab_search::follow_up::nearest_miss;
use mazelab_search::trace::{Detail, find_losing_step};
use mazelab_search::{Answer, Grade, Outcome, Question, Solver, Watch};
use mazelab_wasm_common::answer::{AnswerData, RelaxationData, RouteData, TradeoffsData};
use mazelab_wasm_common::question::{Changes, apply_changes};
use mazelab_wasm_common::{Fallible, report_progress, to_js};
use mazelab_wasm_puzzle::Puzzle;
use mazelab_wasm_puzzle::review::{Recording, RegionColours, Review};
use std::cell::RefCell;
use tsify::Ts;
use wasm_bindgen::prelude::*;

thread_local! {
    /// All mazes share one solver, so that its buffers are allocated only once.
    pub(crate) static SOLVER: RefCell<Solver> = RefCell::default();
}

#[wasm_bindgen]
pub fn solve(puzzle: &Puzzle, changes: Ts<Changes>) -> Fallible<Ts<AnswerData>> {
    let (maze, question) = (&puzzle.0.maze, apply_changes(&puzzle.0.question, changes)?);
    Ok(to_js(&AnswerData::new(
        maze,
        &SOLVER.with_borrow_mut(|solver| solver.solve_fastest(maze, &question))?,
    )))
}

/// Runs the searches that the page shows, without recording them, so that they can be timed.
#[wasm_bindgen(js_name = runShownSearch)]
pub fn run_shown_search(puzzle: &Puzzle, changes: Ts<Changes>) -> Fallible<()> {
    let (maze, question) = (&puzzle.0.maze, apply_changes(&puzzle.0.question, changes)?);
    SOLVER.with_borrow_mut(|solver| solver.solve_watched(maze, &question, Watch::NOTHING))?;
    Ok(())
}

#[wasm_bindgen]
pub fn tradeoffs(
    puzzle: &Puzzle,
    changes: Ts<Changes>,
    progress: Option<Function>,
) -> Fallible<Ts<TradeoffsData>> {
    let (maze, question) = (&puzzle.0.maze, apply_changes(&puzzle.0.question, changes)?);
    let progress = |states| report_progress(&progress, states as f64);
    let found = SOLVER.with_borrow_mut(|solver| solver.tradeoffs_watched(maze, &question, &progress))?;
    Ok(to_js(&TradeoffsData::new(maze, &found)))
}

/// Like `solve`, but also reports how far each limit must be raised if the limits leave no route.
#[wasm_bindgen]
pub fn explain(puzzle: &Puzzle, changes: Ts<Changes>) -> Fallible<Ts<AnswerData>> {
    let (maze, question) = (&puzzle.0.maze, apply_changes(&puzzle.0.question, changes)?);
    SOLVER.with_borrow_mut(|solver| {
        let found = solver.solve_fastest(maze, &question)?;
        let mut answer = AnswerData::new(maze, &found);
        explain_limits(solver, maze, &question, &found, &mut answer)?;
        Ok(to_js(&answer))
    })
}

/// Like `explain`, with the other details that the page shows, such as the route that an inexact search
/// missed.
#[wasm_bindgen]
pub fn review(puzzle: &Puzzle, changes: Ts<Changes>, progress: Option<Function>) -> Fallible<Ts<Review>> {
    let (maze, question) = (&puzzle.0.maze, apply_changes(&puzzle.0.question, changes)?);
    let watch = Watch { detail: None, progress: &|states| report_progress(&progress, states as f64) };
    let (mut review, outcome) = SOLVER.with_borrow_mut(|solver| -> Fallible<_> {
        let (found, _) = solver.solve_watched(maze, &question, watch)?;
        let missed = solver.missed(maze, &question, &found, watch)?.map(|route| RouteData::new(maze, &route));
        let mut review = Review::new(solver, &puzzle.0, &question, &found, missed)?;
        explain_limits(solver, maze, &question, &found, &mut review.answer)?;
        review.region_colours = found.regions().map(|regions| RegionColours::new(maze, regions));
        Ok((review, found.outcome))
    })?;
    if outcome != Outcome::Budget {
        review.expected = crate::problems::expected_output(puzzle, None)?;
    }
    Ok(to_js(&review))
}

/// Runs the same search as `solve`, and records its counters and optionally its trace.
#[wasm_bindgen]
pub fn record(
    puzzle: &Puzzle,
    changes: Ts<Changes>,
    with_trace: bool,
    progress: Option<Function>,
) -> Fallible<Ts<Recording>> {
    let (maze, question) = (&puzzle.0.maze, apply_changes(&puzzle.0.question, changes)?);
    let detail = Some(if with_trace { Detail::Steps } else { Detail::Counters });
    let watch = Watch { detail, progress: &|states| report_progress(&progress, states as f64) };
    SOLVER.with_borrow_mut(|solver| {
        let (answer, trace) = solver.solve_watched(maze, &question, watch)?;
        let trace = trace.unwrap_or_default();
        if !with_trace {
            return Ok(to_js(&Recording {
                trace: None,
                counters: trace.summary.counters,
                losing_step: None,
            }));
        }
        let is_flawed = mazelab_search::grade(maze, &question)? == Grade::Flawed;
        let best = if is_flawed { solver.missed(maze, &question, &answer, watch)? } else { None };
        let losing_step = best.and_then(|best| find_losing_step(maze, &question, &trace, &best));
        Ok(to_js(&Recording { losing_step, ..(&trace).into() }))
    })
}

/// If the limits leave no route, adds the value that each limit would need.
fn explain_limits(
    solver: &mut Solver,
    maze: &Maze,
    question: &Question,
    found: &Answer,
    answer: &mut AnswerData,
) -> Fallible<()> {
    if found.exact && matches!(found.outcome, Outcome::Limit { .. }) {
        let relaxations = solver.relaxations(maze, question)?;
        if let Some(route) = nearest_miss(&relaxations) {
            answer.route = Some(RouteData::new(maze, route));
        }
        answer.relaxations = relaxations
            .iter()
            .map(|one| RelaxationData { measure: one.measure, limit: one.limit, needed: one.needed() })
            .collect();
    }
    Ok(())
}
