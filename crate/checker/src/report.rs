//! The result of a check.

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

/// How much of a program's output is stored in a link.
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
    /// The number of cases that were tried.
    pub cases: u32,
    /// The number of large cases that were skipped because the program was slow on others.
    pub skipped: u32,
    /// The number of cases that needed more stack than the host has, and so prove nothing.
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
    /// The time limit of the run.
    pub seconds: f64,
    /// The number of cases in the input.
    pub case_count: u32,
    /// Which case is wrong, counting from 1.
    pub case_number: u32,
    /// The rows and columns of the wrong case.
    pub size: (u32, u32),
    pub error: Option<OutputError>,
    /// False if time ran out while shrinking.
    pub is_shrunk: bool,
    pub diagnosis: Option<Diagnosis>,
    pub place: Option<Place>,
    /// The maze and a best path as text, unless the maze is too large.
    pub figure: Option<String>,
    /// The part of the case's link after the `#`, unless the case is too large for a link.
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
        let observation = trial.failure().or(trial.observations.last());
        let (case, number) =
            observation.map_or((&trial.cases[0], 1), |observation| (&observation.case, observation.number));
        let printed = |(number, case): (u32, &std::rc::Rc<super::cases::Case>)| {
            problem.print(&case.puzzle.maze, &case.solution, number) + "\n"
        };
        let (output, cell) = (
            observation.map_or("", |observation| &observation.output),
            place.as_ref().map(|place| place.cell),
        );
        let codes =
            diagnosis.iter().flat_map(|diagnosis| [&diagnosis.mistake].into_iter().chain(&diagnosis.alike));
        let finding = Finding {
            output: match output {
                "" if observation.is_some_and(|observation| observation.has_crashed) => {
                    format!("({})", trial.run.status)
                }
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
            error: observation.and_then(|observation| observation.error.clone()),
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
