//! Exports judge problems to JavaScript. A problem's `id` is its name, or else the text of its file.

use crate::solving::SOLVER;
use mazelab_checker as checking;
use mazelab_problems::infer::{Inference, infer};
use mazelab_problems::output::OutputError;
use mazelab_problems::statement::{Sample, Statement};
use mazelab_problems::{
    Entry, Environment, FIXED_LIMITS, Language, Method, Notice, Problem, StatePart, with_title,
};
use mazelab_wasm_common::{Fallible, Thrown, to_js, to_value};
use mazelab_wasm_puzzle::Puzzle;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProblemData {
    id: String,
    /// Absent for a user-defined problem.
    name: Option<&'static str>,
    judge: String,
    label: String,
    title: String,
    text: String,
    statement: Statement,
    input: checking::InputFormat,
    /// The judge's limits: seconds and megabytes.
    resources: Option<(f64, u32)>,
    drawable: checking::Drawable,
    is_about_routes: bool,
    has_several_cases: bool,
    walls_are_rubble: bool,
    state_parts: Vec<StatePart>,
    has_fire: bool,
    needs_reference: bool,
    method: Option<Method>,
    environment: Environment,
    /// Set if the problem's limits contradict each other, so that no program can be checked.
    #[tsify(type = "Notice | undefined")]
    conflict: Option<Notice>,
}

fn problem_data(problem: &Problem) -> Ts<ProblemData> {
    to_js(&ProblemData {
        id: problem.id().into(),
        name: problem.name,
        judge: problem.judge.clone(),
        label: problem.label(),
        title: problem.title.clone(),
        text: problem.text.clone(),
        statement: problem.statement.clone(),
        input: checking::InputFormat::of(problem),
        resources: problem.resources.map(|resources| (resources.seconds, resources.megabytes)),
        drawable: checking::Drawable::of(problem),
        is_about_routes: problem.is_about_routes(),
        has_several_cases: problem.has_several_cases(),
        walls_are_rubble: problem.walls_are_rubble(),
        state_parts: problem.state_parts(),
        has_fire: problem.has_fire(),
        needs_reference: problem.needs_reference(),
        method: problem.method(),
        environment: problem.environment(),
        conflict: problem.limits.conflict.clone(),
    })
}

#[wasm_bindgen]
pub fn problems() -> Vec<Ts<ProblemData>> {
    Problem::all().map(problem_data).collect()
}

#[wasm_bindgen(js_name = findProblem)]
pub fn find_problem(id: &str) -> Fallible<Ts<ProblemData>> {
    Ok(problem_data(&*Problem::find(id)?))
}

/// The built-in problems that the source fits clearly better than the problem `current`.
#[wasm_bindgen(js_name = suggestProblems)]
pub fn suggest_problems(
    source: &str,
    #[wasm_bindgen(unchecked_param_type = "Language")] language: JsValue,
    current: &str,
) -> Result<Vec<Ts<ProblemData>>, JsValue> {
    let current = Problem::find(current).map_err(Thrown::from)?;
    let suggested = checking::suggest_problems(source, serde_wasm_bindgen::from_value(language)?, &current);
    Ok(suggested.into_iter().map(problem_data).collect())
}

/// Without the language of the reference, only the samples are used.
#[wasm_bindgen(js_name = inferProblem)]
pub fn infer_problem(
    #[wasm_bindgen(unchecked_param_type = "Sample[]")] samples: JsValue,
    reference: &str,
    #[wasm_bindgen(unchecked_param_type = "Language | undefined")] language: JsValue,
) -> Result<Ts<Inference>, JsValue> {
    let samples: Vec<Sample> = serde_wasm_bindgen::from_value(samples)?;
    let language: Option<Language> = serde_wasm_bindgen::from_value(language)?;
    let clues = language.map(|language| checking::clues_in(reference, language)).unwrap_or_default();
    Ok(to_js(&infer(&samples, &clues).map_err(Thrown::from)?))
}

#[wasm_bindgen(js_name = renameProblem)]
pub fn rename_problem(text: &str, title: &str) -> Fallible<Ts<ProblemData>> {
    find_problem(&with_title(text, title)?)
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type EntryValue = string | number | boolean | undefined | EntryValue[];
export interface Entry { name: string; value: EntryValue | Entry[] }
";

/// Parses a problem file into its entries, without validating them.
#[wasm_bindgen(js_name = problemEntries, unchecked_return_type = "Entry[]")]
pub fn problem_entries(text: &str) -> Fallible<JsValue> {
    Ok(to_value(&Entry::parse(text)?.fields()?))
}

#[wasm_bindgen(js_name = fixedLimits)]
pub fn fixed_limits() -> Vec<String> {
    FIXED_LIMITS.map(String::from).into()
}

#[derive(Serialize, Tsify)]
pub struct Judgement {
    expected: String,
    error: Option<OutputError>,
}

/// Creates a valid test case for the user to edit.
#[wasm_bindgen]
pub fn template(id: &str, width: u32, height: u32) -> Fallible<Puzzle> {
    Ok(Puzzle(checking::template(&*Problem::find(id)?, width, height)?))
}

/// Returns the output that the judge expects for this test case. Cases are numbered from 1.
#[wasm_bindgen(js_name = expectedOutput)]
pub fn expected_output(puzzle: &Puzzle, number: Option<u32>) -> Fallible<Option<String>> {
    let Some(problem) = puzzle.0.origin.as_ref().map(Problem::of).transpose()? else { return Ok(None) };
    Ok(SOLVER.with_borrow_mut(|solver| problem.expected(solver, &puzzle.0, number.unwrap_or(1)))?)
}

/// Checks a program's output against each test case of the input.
#[wasm_bindgen(js_name = judgeOutput)]
pub fn judge_output(id: &str, input: &str, output: &str) -> Fallible<Vec<Ts<Judgement>>> {
    let mut output = output;
    let problem = Problem::find(id)?;
    let puzzles = mazelab_problems::files::read_as(input, Some(id))?.puzzles;
    let mut judgements = Vec::new();
    for (number, puzzle) in (1..).zip(&puzzles) {
        let solution = SOLVER.with_borrow_mut(|solver| problem.solve(solver, puzzle))?;
        let error = match problem.read_reply(&mut output, &puzzle.maze, &solution, number) {
            Some(reply) => problem.find_error(puzzle, &solution, &reply, number),
            None => {
                Some(if output.trim().is_empty() { OutputError::Missing } else { OutputError::Unreadable })
            }
        };
        let is_last = number as usize == puzzles.len();
        let error = error.or((is_last && !output.trim().is_empty()).then_some(OutputError::Extra));
        judgements
            .push(to_js(&Judgement { expected: problem.print(&puzzle.maze, &solution, number), error }));
    }
    Ok(judgements)
}
