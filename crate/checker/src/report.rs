//! What a check comes to.

use super::figure::figure;
use super::mistakes::Diagnosis;
use super::place::Place;
use super::program::Run;
use super::trial::Trial;
use mazelab_formats::link;
use mazelab_formats::puzzle::Finding;
use mazelab_problems::Problem;
use mazelab_problems::output::OutputError;
use serde::Serialize;

/// Of a program's output, in a link.
const MAX_CHARACTERS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Passed,
    Wrong,
    Crash,
    Slow,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub verdict: Verdict,
    /// How many were tried.
    pub cases: u32,
    /// Large ones that were left out, since the program took long over others.
    pub skipped: u32,
    /// Those that needed more stack than the host has, and so say nothing.
    pub too_deep: u32,
    pub failure: Option<Failure>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    pub input: String,
    /// The text of each case in it.
    pub texts: Vec<String>,
    pub expected: String,
    pub run: Run,
    /// The time that the run was allowed.
    pub seconds: f64,
    /// The cases in the input, and which of them is wrong, from 1.
    pub case_count: u32,
    pub case_number: u32,
    /// Its rows and columns.
    pub size: (u32, u32),
    pub slip: Option<OutputError>,
    /// False if time ran out while shrinking.
    pub is_shrunk: bool,
    pub diagnosis: Option<Diagnosis>,
    pub place: Option<Place>,
    /// The maze with a best route, unless it is too large to draw.
    pub figure: Option<String>,
    /// What follows the `#` in its link, unless it is too large for one.
    pub fragment: Option<String>,
}

impl Failure {
    pub(super) fn new(
        problem: &Problem,
        trial: Trial,
        is_shrunk: bool,
        diagnosis: Option<Diagnosis>,
        place: Option<Place>,
    ) -> Self {
        let seen = trial.failure().or(trial.seen.last());
        let (case, number) = seen.map_or((&trial.cases[0], 1), |seen| (&seen.case, seen.number));
        let printed = |(number, case): (u32, &std::rc::Rc<super::cases::Case>)| {
            problem.print(&case.puzzle.maze, &case.solution, number) + "\n"
        };
        let (output, cell) = (seen.map_or("", |seen| &seen.output), place.as_ref().map(|place| place.cell));
        let codes =
            diagnosis.iter().flat_map(|diagnosis| [&diagnosis.mistake].into_iter().chain(&diagnosis.alike));
        let finding = Finding {
            output: match output {
                "" if seen.is_some_and(|seen| seen.has_crashed) => format!("({})", trial.run.status),
                _ => output.chars().take(MAX_CHARACTERS).collect(),
            },
            mistake: codes.map(|mistake| mistake.code()).collect::<Vec<_>>().join(" "),
            evidence: diagnosis.as_ref().map_or((0, 0), |diagnosis| (diagnosis.failures, diagnosis.passes)),
            cell,
        };
        let mut puzzle = case.puzzle.clone();
        puzzle.finding = Some(finding);
        Self {
            expected: (1..).zip(&trial.cases).map(printed).collect(),
            seconds: trial.job.seconds,
            case_count: trial.cases.len() as u32,
            case_number: number,
            size: (case.size().rows, case.size().columns),
            slip: seen.and_then(|seen| seen.slip.clone()),
            is_shrunk,
            diagnosis,
            place,
            figure: figure(problem, case, cell),
            fragment: link::fragment(&link::pack(&puzzle)).ok(),
            texts: trial.cases.iter().map(|case| case.text.clone()).collect(),
            input: trial.job.input.clone(),
            run: trial.run.clone(),
        }
    }
}
