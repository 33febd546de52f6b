//! Replays the search in a user's program on a maze, and finds the step at which it goes wrong.
//!
//! The host (the page or the command) adds *probes* to the source: calls that log each push, pop, subscript and
//! condition. It runs that program on the *watched case*, which is the failing maze or one that the user drew. It
//! also runs it on a few *practice cases*, because the smallest failing maze is too small to show which values are
//! the row and the column. Every list of runs here begins with the run on the watched case.
//!
//! An *item* is what the program pushes, such as `(r, c, steps)`, and `fields` are the source's names for its
//! values. `log` parses the events, `recognise` finds the queue, `nodes` gives each item its true state, `fault`
//! finds the wrong step, `cause` follows it back to the line to change, and `replay` builds the timeline, with
//! the program's own `grids`.

mod blame;
mod cause;
mod containers;
mod counts;
mod decisions;
mod drawn;
mod fault;
mod fills;
mod geometry;
mod grids;
mod items;
mod iterations;
mod keys;
mod log;
mod loss;
mod lost_path;
mod nodes;
mod position;
mod recognise;
mod replay;
mod reversed;
mod runs;
mod searches;
mod starts;
mod statements;
mod trial;
mod unrolled;
mod values;

pub(crate) use blame::Blame;
pub use cause::{RootCause, RootCauseKind, Variable};
pub use fault::FaultKind;
pub use grids::{GridValue, GridWrite, ProgramGrid};
pub use log::{Probe, Site};
pub use position::Position;
pub use replay::{ProgramReplay, QueueEntry, ReplayStep, WrongStep};
pub(crate) use {log::Event, log::Log, searches::for_each_search, trial::TracedRun};

use crate::local_output::keep_answer;
use crate::practice::has_start;
use crate::{CheckError, Ending, Hazard, Job, Run, RunMode, practice_cases};
use cause::Findings;
use containers::Container;
use drawn::DrawnCase;
use mazelab_formats::puzzle::Puzzle;
use mazelab_grid::Point;
use mazelab_problems::output::{OutputError, Reply};
use mazelab_problems::{Answers, Problem, Solution};
use mazelab_search::rules::Rule;
use mazelab_search::{Question, Solver};
use mazelab_source::syntax::Tree;
use serde::Serialize;
use trial::Trial;

/// The maximum number of interpretations that the user can choose from.
const MAX_INTERPRETATIONS: usize = 6;
/// A search of a larger maze is too long to log and to follow.
pub const MAX_TRACED_CELLS: usize = 10_000;
/// The limits of a traced run, which takes several times as long as a plain one.
const TRACE_SECONDS: f64 = 6.0;
const TRACE_MEGABYTES: u32 = 2048;
/// A traced run may print this much, and this much more for each byte of its input.
const BASE_OUTPUT_BYTES: u32 = 1 << 22;
const OUTPUT_BYTES_PER_INPUT_BYTE: u32 = 300;
/// A program may put a border this wide around its grid.
const MAX_BORDER: i32 = 1;

struct Case {
    puzzle: Puzzle,
    solution: Solution,
    /// The simplified question under which the search is traced.
    question: Question,
    /// The text of each test case in the input. The last text is this case.
    texts: Vec<String>,
}

pub struct Watcher {
    problem: Problem,
    /// The watched case, followed by the practice cases.
    cases: Vec<Case>,
    is_legal: bool,
    /// Whether the watched case is one on which a check has failed.
    has_failed: bool,
    /// The reference's answer to a watched case that the user drew, if it has given one.
    reference_answer: Option<Solution>,
}

/// The runs of a program with probes.
pub struct Traces {
    pub sites: Vec<Site>,
    pub runs: Vec<WatchedRun>,
}

#[derive(Clone)]
pub struct WatchedRun {
    pub run: Run,
    pub log: Vec<i32>,
    /// Whether events are missing from the log, in which case no step is blamed.
    pub is_cut: bool,
}

/// One interpretation of the search: which container is the queue, and which values are the position.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Inference {
    pub container: String,
    pub is_recursion: bool,
    pub fields: Vec<String>,
    pub position: Position,
}

/// The verdict on the watched case, and the replay of its search.
pub struct Watched {
    /// What the judge expects for the case. It is `None` if only a reference can say, and there is then no verdict.
    pub expected: Option<String>,
    /// The cells of a right route, if the problem has one.
    pub best_route: Vec<Point>,
    /// What the program printed for it.
    pub answer: String,
    pub error: Option<OutputError>,
    /// Whether the problem statement allows the case. If not, no answer to it is a fault.
    pub is_legal: bool,
    /// A maze without a start has no search to trace.
    pub has_start: bool,
    /// Sorted with the best first.
    pub inferences: Vec<Inference>,
    pub replay: Option<ProgramReplay>,
    /// The line to change, if the mistake is outside the search, for example in reading the input.
    pub cause: Option<RootCause>,
}

/// The interpretations of the search, and what the chosen interpretation shows.
#[derive(Default)]
struct Analysis {
    inferences: Vec<Inference>,
    replay: Option<ProgramReplay>,
    cause: Option<RootCause>,
}

pub(crate) fn traced_job(input: String) -> Job {
    Job {
        mode: RunMode::Plain,
        seconds: TRACE_SECONDS,
        megabytes: TRACE_MEGABYTES,
        max_output: (input.len() as u32)
            .saturating_mul(OUTPUT_BYTES_PER_INPUT_BYTE)
            .saturating_add(BASE_OUTPUT_BYTES),
        max_events: None,
        input,
    }
}

impl Case {
    fn new(problem: &Problem, mut puzzle: Puzzle, texts: Vec<String>) -> Result<Self, CheckError> {
        puzzle.question = problem.question(&puzzle.maze, &puzzle.question)?;
        let solution = problem.solve(&mut Solver::new(), &puzzle)?;
        let mut question = puzzle.question.clone();
        question.minimize.truncate(1);
        // Drop the rule on how far a path may go in a straight line, so that every move is a single step. That can
        // follow both a program that goes straight in one long move, and one that goes cell by cell.
        question.settings.clear(Rule::Runs);
        Ok(Self { puzzle, solution, question, texts })
    }
}

impl Watcher {
    /// `texts` are the test cases of an input that ends with `puzzle`. If there are none, the input is
    /// written from `puzzle`.
    pub fn new(problem: &Problem, puzzle: &Puzzle, mut texts: Vec<String>) -> Result<Self, CheckError> {
        let drawn = if texts.is_empty() { Some(DrawnCase::new(problem, puzzle)?) } else { None };
        if let Some(drawn) = &drawn {
            texts.push(drawn.text.clone());
        }
        let has_failed = drawn.is_none();
        let is_legal = drawn.as_ref().is_none_or(|drawn| drawn.is_legal);
        let mut cases = vec![Case::new(problem, drawn.map_or(puzzle.clone(), |drawn| drawn.puzzle), texts)?];
        for (puzzle, text) in practice_cases(problem)? {
            cases.push(Case::new(problem, puzzle, vec![text])?);
        }
        Ok(Self { problem: problem.clone(), cases, is_legal, has_failed, reference_answer: None })
    }

    /// Takes the answer to a drawn maze from the reference's run of the first job. It only decides the verdict on
    /// that maze, because no line is blamed on the word of one unconfirmed run.
    pub fn set_reference_run(&mut self, run: &Run) {
        self.reference_answer = crate::reference::solution_in(run);
    }

    /// The inputs to run: the watched input, the practice cases, and finally the watched input without its
    /// last case, if it has several cases.
    pub fn jobs(&self) -> Vec<Job> {
        let earlier =
            self.cases[0].texts.split_last().map(|(_, earlier)| earlier).filter(|texts| !texts.is_empty());
        let lists = self.cases.iter().map(|case| &case.texts[..]).chain(earlier);
        lists.map(|texts| traced_job(self.problem.join_cases(texts))).collect()
    }

    fn knows_answers(&self) -> bool {
        !matches!(self.problem.answers, Answers::Reference)
    }

    /// A route to the farthest cell of a distance map is not what such a problem asks for.
    fn best_route(&self) -> Option<Vec<Point>> {
        let Solution { route, field, .. } = &self.cases[0].solution;
        route.as_ref().filter(|_| field.is_none() && self.knows_answers()).map(|route| route.path.clone())
    }

    /// The program's answer to a case, which is the last in its input, and the error in that answer. The answer is
    /// `None` unless the run ended normally with a complete log. Both are `None` if the right answer is not known.
    fn judge(&self, case: &Case, watched: &WatchedRun) -> (Option<Reply>, Option<OutputError>) {
        if !self.knows_answers() {
            return (None, None);
        }
        let problem = &self.problem;
        let maze = &case.puzzle.maze;
        let mut run = watched.run.clone();
        if problem.environment().is_run_locally {
            keep_answer(problem, &problem.print(maze, &case.solution, 1), &mut run);
        }
        let mut output = run.output.as_str();
        let mut reply = None;
        for (number, text) in (1..).zip(&case.texts) {
            let earlier = problem.case_in(text).filter(|_| (number as usize) < case.texts.len());
            let solved =
                earlier.and_then(|puzzle| Some((problem.solve(&mut Solver::new(), &puzzle).ok()?, puzzle)));
            let (solution, maze) =
                solved.as_ref().map_or((&case.solution, maze), |(solution, puzzle)| (solution, &puzzle.maze));
            reply = problem.read_reply(&mut output, maze, solution, number);
        }
        let error = match &reply {
            Some(_) if !output.trim().is_empty() => Some(OutputError::Extra),
            Some(reply) => problem.find_error(&case.puzzle, &case.solution, reply, case.texts.len() as u32),
            None => Some(crate::trial::parse_error(output)),
        };
        // After a write out of bounds, memory is corrupt and the log says nothing about the search itself.
        let is_memory_intact = run.hazard.as_ref().is_none_or(Hazard::is_read);
        let is_complete = run.ending == Ending::Exited
            && is_memory_intact
            && !watched.is_cut
            && error != Some(OutputError::Extra);
        (reply.filter(|_| is_complete), error)
    }

    fn trial<'a>(
        &'a self,
        case: &'a Case,
        sites: &'a [Site],
        watched: &'a WatchedRun,
    ) -> Result<Trial<'a>, CheckError> {
        let (reply, error) = self.judge(case, watched);
        Ok(Trial {
            problem: &self.problem,
            puzzle: &case.puzzle,
            graph: case.question.graph(&case.puzzle.maze)?,
            solution: &case.solution,
            log: Log::new(sites, &watched.log),
            earlier: None,
            output: &watched.run.output,
            reply,
            error,
        })
    }

    /// Analyses the runs of [`Self::jobs`], where runs at the end may be missing. `chosen` is the index
    /// of the inference to replay. Without `source`, a wrong step is not followed back to its cause.
    pub fn read(
        &self,
        Traces { sites, runs }: &Traces,
        chosen: usize,
        source: Option<&Tree>,
    ) -> Result<Option<Watched>, CheckError> {
        let (case, Some(run)) = (&self.cases[0], runs.first()) else { return Ok(None) };
        let (reply, error) = self.judge(case, run);
        let has_start = has_start(&case.puzzle);
        let solution =
            if self.knows_answers() { Some(&case.solution) } else { self.reference_answer.as_ref() };
        let number = case.texts.len() as u32;
        let difference = |answer| drawn::difference(&self.problem, &case.puzzle, answer, &run.run.output);
        let Analysis { inferences, replay, cause } =
            if has_start { self.analyse(sites, runs, chosen, source)? } else { Analysis::default() };
        Ok(Some(Watched {
            expected: solution.map(|solution| self.problem.print(&case.puzzle.maze, solution, number)),
            best_route: self.best_route().unwrap_or_default(),
            answer: reply.as_ref().map_or(&run.run.output, |reply| &reply.text).trim().into(),
            error: self.reference_answer.as_ref().map_or(error, difference),
            is_legal: self.is_legal,
            has_start,
            inferences,
            replay,
            cause,
        }))
    }

    fn analyse(
        &self,
        sites: &[Site],
        runs: &[WatchedRun],
        chosen: usize,
        source: Option<&Tree>,
    ) -> Result<Analysis, CheckError> {
        let trials = self.cases.iter().zip(runs).map(|(case, run)| self.trial(case, sites, run));
        let mut trials = trials.collect::<Result<Vec<_>, _>>()?;
        trials[0].earlier = runs.get(self.cases.len()).map(|run| Log::new(sites, &run.log));
        let can_separate_cases = self.cases[0].texts.len() == 1 || trials[0].earlier.is_some();
        let mut interpretations =
            if can_separate_cases { recognise::interpretations(&trials, MAX_BORDER) } else { Vec::new() };
        interpretations.truncate(MAX_INTERPRETATIONS);
        let logs: Vec<_> = trials.iter().map(|trial| &trial.log).collect();
        let describe = |interpretation: &recognise::Interpretation| {
            let (container, fields) = interpretation.container.names(&logs, interpretation.width);
            let is_recursion = matches!(interpretation.container, Container::Recursion { .. });
            Inference { container, is_recursion, fields, position: interpretation.position }
        };
        let inferences: Vec<_> = interpretations.iter().map(describe).collect();

        let interpretation = interpretations.get(chosen);
        let is_backwards =
            self.problem.is_about_routes() && reversed::begins_at_goal(&trace(&trials, interpretation));
        let reversed = if is_backwards {
            trials.iter().map(reversed::reverse).collect::<Option<Vec<_>>>()
        } else {
            None
        };
        let mut trials = trials;
        for ((trial, case), puzzle) in trials.iter_mut().zip(&self.cases).zip(reversed.iter().flatten()) {
            (trial.puzzle, trial.graph) = (puzzle, case.question.graph(&puzzle.maze)?);
        }
        let traced = trace(&trials, interpretation);
        let fields = inferences.get(chosen).map_or(&[][..], |inference| &inference.fields);
        let is_wrong = if self.knows_answers() { trials[0].error.is_some() } else { self.has_failed };
        let Findings { fault, cause } = match self.is_legal && (is_wrong || cause::has_crashed(&runs[0].run))
        {
            true => cause::find(source, &runs[0].run, &trials, &traced, fields),
            false => Findings::default(),
        };
        Ok(Analysis {
            replay: (!traced.is_empty()).then(|| replay::build(&traced, fault, source)),
            inferences,
            cause,
        })
    }
}

/// The search of each trial, or nothing if no search was recognised.
fn trace<'a>(
    trials: &'a [Trial<'a>],
    interpretation: Option<&recognise::Interpretation>,
) -> Vec<TracedRun<'a>> {
    let Some(recognise::Interpretation { container, position, .. }) = interpretation else {
        return Vec::new();
    };
    trials.iter().map(|trial| TracedRun::new(trial, container, *position)).collect()
}
