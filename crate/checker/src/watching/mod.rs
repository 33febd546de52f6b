//! Draws someone's own search on a maze, and finds the step at which it goes wrong.
//!
//! The host runs the program with probes in its source, on the case and on a few more: the smallest failing
//! maze is too small to show which values are a row and a column. `recognise` finds the search in the
//! `log`, `retrace` follows it under the rules, `fault` finds the step, and `film` makes the trace.

mod containers;
mod decider;
mod drawn;
mod fault;
mod film;
mod items;
mod log;
mod loss;
mod position;
mod recognise;
mod retrace;
mod trial;
mod values;

pub use fault::FaultKind;
pub use film::{FatalStep, Film, Queued, Shot};
pub use log::{Probe, Site};
pub use position::Position;

use crate::{CheckError, Ending, Run, practice_cases};
use containers::Container;
use drawn::Drawn;
use log::Log;
use mazelab_formats::puzzle::Puzzle;
use mazelab_problems::output::{OutputError, Reply};
use mazelab_problems::{Problem, Solution};
use mazelab_search::rules::Rule;
use mazelab_search::{Question, Solver};
use serde::Serialize;
use trial::{Followed, Trial};

/// Of the ways to read a search, so many are offered.
const MAX_READINGS: usize = 6;

struct Case {
    puzzle: Puzzle,
    solution: Solution,
    /// What it is followed under.
    question: Question,
    /// Its own text comes last.
    texts: Vec<String>,
}

pub struct Watcher {
    problem: Problem,
    /// The watched one first.
    cases: Vec<Case>,
    is_legal: bool,
}

#[derive(Clone)]
pub struct WatchedRun {
    pub run: Run,
    pub log: Vec<i32>,
    /// Whether the log is short of what the search did, so that no step can be blamed.
    pub is_cut: bool,
}

/// One way to read the search.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Inference {
    pub container: String,
    pub is_recursion: bool,
    pub fields: Vec<String>,
    pub position: Position,
}

pub struct Watched {
    /// What the judge expects for the case, and what the program printed for it.
    pub expected: String,
    pub answer: String,
    pub slip: Option<OutputError>,
    /// If the statement does not allow the case, no answer to it is a fault.
    pub is_legal: bool,
    /// Without one there is no search to follow.
    pub has_start: bool,
    /// The best first.
    pub inferences: Vec<Inference>,
    pub film: Option<Film>,
}

impl Case {
    fn new(problem: &Problem, mut puzzle: Puzzle, texts: Vec<String>) -> Result<Self, CheckError> {
        puzzle.question = problem.question(&puzzle.maze, &puzzle.question)?;
        let solution = problem.solve(&mut Solver::new(), &puzzle.maze, &puzzle.question)?;
        let mut question = puzzle.question.clone();
        question.minimize.truncate(1);
        // Programs take a run whole or a cell at a time, and single steps can follow both.
        question.settings.clear(Rule::Runs);
        Ok(Self { puzzle, solution, question, texts })
    }
}

impl Watcher {
    /// `texts` are the cases of an input that ends with this one. With none, it is written out.
    pub fn new(problem: &Problem, puzzle: &Puzzle, mut texts: Vec<String>) -> Result<Self, CheckError> {
        let drawn = texts.is_empty().then(|| Drawn::new(problem, puzzle)).transpose()?;
        texts.extend(drawn.as_ref().map(|drawn| drawn.text.clone()));
        let is_legal = drawn.as_ref().is_none_or(|drawn| drawn.is_legal);
        let mut cases = vec![Case::new(problem, drawn.map_or(puzzle.clone(), |drawn| drawn.puzzle), texts)?];
        for (puzzle, text) in practice_cases(problem)? {
            cases.push(Case::new(problem, puzzle, vec![text])?);
        }
        Ok(Self { problem: problem.clone(), cases, is_legal })
    }

    /// What to run: the watched input, the practice ones, and last the cases before the watched one, if any.
    pub fn inputs(&self) -> Vec<String> {
        let earlier =
            self.cases[0].texts.split_last().map(|(_, earlier)| earlier).filter(|texts| !texts.is_empty());
        let lists = self.cases.iter().map(|case| &case.texts[..]).chain(earlier);
        lists.map(|texts| self.problem.framed(texts)).collect()
    }

    /// The program's answer to a case, which is the last in its input, and what is wrong with it.
    fn judge(&self, case: &Case, watched: &WatchedRun) -> (Option<Reply>, Option<OutputError>) {
        let (problem, maze, mut output) = (&self.problem, &case.puzzle.maze, watched.run.output.as_str());
        let mut reply = None;
        for (number, text) in (1..).zip(&case.texts) {
            let earlier = problem.case_in(text).filter(|_| (number as usize) < case.texts.len());
            reply =
                problem.read_reply(&mut output, earlier.as_ref().map_or(maze, |puzzle| &puzzle.maze), number);
        }
        let slip = match &reply {
            Some(_) if !output.trim().is_empty() => Some(OutputError::Extra),
            Some(reply) => problem.slip(&case.puzzle, &case.solution, reply, case.texts.len() as u32),
            None => {
                Some(if output.trim().is_empty() { OutputError::Missing } else { OutputError::Unreadable })
            }
        };
        let is_whole =
            watched.run.ending == Ending::Exited && !watched.is_cut && slip != Some(OutputError::Extra);
        (reply.filter(|_| is_whole), slip)
    }

    fn trial<'a>(
        &'a self,
        case: &'a Case,
        sites: &'a [Site],
        watched: &'a WatchedRun,
    ) -> Result<Trial<'a>, CheckError> {
        let (reply, slip) = self.judge(case, watched);
        Ok(Trial {
            problem: &self.problem,
            puzzle: &case.puzzle,
            graph: case.question.graph(&case.puzzle.maze)?,
            solution: &case.solution,
            log: Log::new(sites, &watched.log),
            earlier: None,
            reply,
            slip,
        })
    }

    /// `runs` go with [`Self::inputs`], and may stop short. `chosen` is an index among the inferences.
    pub fn read(
        &self,
        sites: &[Site],
        runs: &[WatchedRun],
        chosen: usize,
    ) -> Result<Option<Watched>, CheckError> {
        let (case, Some(run)) = (&self.cases[0], runs.first()) else { return Ok(None) };
        let (reply, slip) = self.judge(case, run);
        // Where every cell is measured, a statement may allow a case with no start.
        let has_start = !case.puzzle.maze.starts.is_empty();
        let (inferences, film) =
            if has_start { self.follow(sites, runs, chosen)? } else { (Vec::new(), None) };
        Ok(Some(Watched {
            expected: self.problem.print(&case.puzzle.maze, &case.solution, case.texts.len() as u32),
            answer: reply.as_ref().map_or(&run.run.output, |reply| &reply.text).trim().into(),
            slip,
            is_legal: self.is_legal,
            has_start,
            inferences,
            film,
        }))
    }

    /// The ways to read the search, and its replay under the chosen one.
    fn follow(
        &self,
        sites: &[Site],
        runs: &[WatchedRun],
        chosen: usize,
    ) -> Result<(Vec<Inference>, Option<Film>), CheckError> {
        let trials = self.cases.iter().zip(runs).map(|(case, run)| self.trial(case, sites, run));
        let mut trials = trials.collect::<Result<Vec<_>, _>>()?;
        trials[0].earlier = runs.get(self.cases.len()).map(|run| Log::new(sites, &run.log));
        let is_apart = self.cases[0].texts.len() == 1 || trials[0].earlier.is_some();
        let mut readings = if is_apart { recognise::readings(&trials) } else { Vec::new() };
        readings.truncate(MAX_READINGS);
        let logs: Vec<_> = trials.iter().map(|trial| &trial.log).collect();
        let describe = |reading: &recognise::Reading| {
            let (container, fields) = reading.container.names(&logs, reading.width);
            let is_recursion = matches!(reading.container, Container::Recursion { .. });
            Inference { container, is_recursion, fields, position: reading.position }
        };
        let inferences: Vec<_> = readings.iter().map(describe).collect();
        let film = readings.get(chosen).map(|reading| {
            let runs: Vec<_> = trials
                .iter()
                .map(|trial| Followed::new(trial, &reading.container, reading.position))
                .collect();
            film::film(&runs[0], fault::find(&runs, &inferences[chosen].fields).filter(|_| self.is_legal))
        });
        Ok((inferences, film))
    }
}
