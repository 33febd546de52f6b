//! What the page says of an answer and shows of its search. Each module calls these with its own solver.

use crate::traces::TraceData;
use js_sys::Uint8Array;
use mazelab_formats::puzzle::Puzzle;
use mazelab_grid::Maze;
use mazelab_search::trace::{Counters, Trace};
use mazelab_search::{Answer, Grade, Outcome, Question, Solver};
use mazelab_wasm_common::Fallible;
use mazelab_wasm_common::answer::{AnswerData, RouteData};
use serde::Serialize;
use tsify::Tsify;

/// An answer with all that the page says about it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    pub answer: AnswerData,
    grade: Grade,
    /// The exact route, if the answer has missed it.
    missed: Option<RouteData>,
    /// With no route, a bit for each cell that the starts can reach. Otherwise empty.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    region: Uint8Array,
    /// Whether the route is not the search's own, but one as good that wins its ties.
    is_polished: bool,
    /// What the case's judge expects, whatever else is asked of its maze.
    pub expected: Option<String>,
}

impl Review {
    pub fn new(
        solver: &mut Solver,
        Puzzle { maze, origin, .. }: &Puzzle,
        question: &Question,
        found: &Answer,
        missed: Option<RouteData>,
    ) -> Fallible<Self> {
        let mut answer = AnswerData::new(maze, found);
        // A judge's output spells out the route that its own search takes.
        let better = origin.is_none().then(|| solver.better_tie(maze, question, found)).flatten();
        if let Some(route) = &better {
            answer.route = Some(RouteData::new(maze, route));
        }
        let is_sealed = found.outcome == Outcome::Sealed && missed.is_none();
        Ok(Self {
            answer,
            grade: mazelab_search::grade(maze, question)?,
            missed,
            region: if is_sealed { reachable(solver, maze, question)? } else { Vec::new() }[..].into(),
            is_polished: better.is_some(),
            expected: None,
        })
    }
}

fn reachable(solver: &mut Solver, maze: &Maze, question: &Question) -> Fallible<Vec<u8>> {
    let flood = solver.flood(maze, question)?.unwrap_or_default();
    let bits = |eight: &[u32]| eight.iter().rev().fold(0, |bits, &cell| bits << 1 | u8::from(cell != 0));
    Ok(flood.cells.chunks(8).map(bits).collect())
}

#[derive(Serialize, Tsify)]
pub struct Recording {
    pub trace: Option<TraceData>,
    pub counters: Counters,
    /// The position at which a flawed search threw the best route away.
    pub fatal: Option<u32>,
}

impl From<&Trace> for Recording {
    fn from(trace: &Trace) -> Self {
        Self { trace: Some(trace.into()), counters: trace.summary.counters, fatal: None }
    }
}
