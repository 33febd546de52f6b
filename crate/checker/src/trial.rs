//! One run of the program on some cases, and what it shows of each.

use super::cases::Case;
use super::program::{Ending, Job, Program, Run};
use super::report::Verdict;
use mazelab_problems::Problem;
use mazelab_problems::input::Form;
use mazelab_problems::output::{OutputError, Reply};
use std::rc::Rc;

/// For one run, unless another is asked for. The largest grids get more, since a right program in Python
/// takes many seconds over a million cells.
const USUAL_SECONDS: f64 = 10.0;
const SECONDS_PER_CELL: f64 = 5e-5;
/// A quick check gives an input of up to so many cells this long.
const QUICK: (usize, f64) = (2500, 3.0);
/// On so few cells, only a recursion that never ends fills even a small stack.
const SHALLOW_CELLS: u64 = 36;

/// What the program did with one case.
#[derive(Clone)]
pub struct Observation {
    pub case: Rc<Case>,
    /// The case's place in its input, from 1.
    pub number: u32,
    /// `None` if it crashed or printed no answer.
    pub reply: Option<Reply>,
    pub slip: Option<OutputError>,
    pub has_crashed: bool,
    /// All that it printed for the case.
    pub output: String,
}

impl Observation {
    pub fn is_failure(&self) -> bool {
        self.slip.is_some()
    }
}

/// An observation for each case up to the first that has no readable answer, and whether more text follows.
pub fn read_output(problem: &Problem, cases: &[Rc<Case>], mut output: &str) -> (Vec<Observation>, bool) {
    let mut seen = Vec::new();
    output = output.trim_start_matches('\u{feff}');
    for (number, case) in (1..).zip(cases) {
        let reply = problem.read_reply(&mut output, &case.puzzle.maze, number);
        let (slip, text) = match &reply {
            Some(reply) => {
                (problem.find_error(&case.puzzle, &case.solution, reply, number), reply.text.clone())
            }
            None if output.trim().is_empty() => (Some(OutputError::Missing), String::new()),
            None => (Some(OutputError::Unreadable), output.trim().into()),
        };
        let is_read = reply.is_some();
        seen.push(Observation { case: case.clone(), number, reply, slip, has_crashed: false, output: text });
        if !is_read {
            return (seen, false);
        }
    }
    (seen, !output.trim().is_empty())
}

pub struct Trial {
    pub cases: Vec<Rc<Case>>,
    pub job: Job,
    pub run: Run,
    pub seen: Vec<Observation>,
}

impl Trial {
    fn new(problem: &Problem, cases: Vec<Rc<Case>>, job: Job, mut run: Run) -> Self {
        // Solutions for a plane search all of it, however small the house.
        let is_shallow = |case: &Rc<Case>| case.size().cells() <= SHALLOW_CELLS;
        if run.ending == Ending::TooDeep
            && !matches!(problem.input.form, Form::Plane)
            && cases.iter().all(is_shallow)
        {
            run.ending = Ending::Crashed;
        }
        let (mut seen, has_more) = read_output(problem, &cases, &run.output);
        if let Some(last) = seen.last_mut().filter(|_| has_more || run.ending != Ending::Exited) {
            let slip = if has_more { OutputError::Extra } else { OutputError::Missing };
            let output = if cases.len() == 1 { run.output.trim().into() } else { last.output.clone() };
            *last = Observation {
                reply: None,
                slip: Some(slip),
                has_crashed: run.ending == Ending::Crashed,
                output,
                ..last.clone()
            };
        }
        Self { cases, job, run, seen }
    }

    pub fn verdict(&self) -> Verdict {
        match self.run.ending {
            Ending::Crashed => Verdict::Crash,
            Ending::TimedOut | Ending::TooDeep => Verdict::Slow,
            _ if self.failure().is_some() => Verdict::Wrong,
            _ => Verdict::Passed,
        }
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.verdict(), Verdict::Wrong | Verdict::Crash)
    }

    pub fn failure(&self) -> Option<&Observation> {
        self.seen.iter().find(|seen| seen.is_failure())
    }

    /// Whether each answer is surely that of its own case.
    pub fn is_aligned(&self) -> bool {
        self.verdict() != Verdict::Slow
            && (self.cases.len() == 1 || self.seen.iter().all(|seen| seen.reply.is_some()))
    }
}

pub struct Tester<'a, P> {
    pub problem: &'a Problem,
    pub program: &'a P,
    pub timeout: Option<f64>,
    pub is_quick: bool,
}

impl<P: Program> Tester<'_, P> {
    /// A trial for each input, or for those up to one that hung. `patience` may cut the time short.
    pub async fn try_all(&self, inputs: Vec<Vec<Rc<Case>>>, patience: Option<f64>) -> Vec<Trial> {
        let job = |cases: &Vec<Rc<Case>>| {
            let cells: usize = cases.iter().map(|case| case.puzzle.maze.area()).sum();
            let quick = (self.is_quick && cells <= QUICK.0).then_some(QUICK.1);
            let seconds =
                self.timeout.or(quick).unwrap_or((USUAL_SECONDS + SECONDS_PER_CELL * cells as f64).round());
            Job {
                input: self.problem.join_cases(&cases.iter().map(|case| &case.text).collect::<Vec<_>>()),
                seconds: seconds.min(patience.unwrap_or(f64::INFINITY)),
                most_output: (1 << 20)
                    + (cells as u32)
                        .saturating_mul(if self.problem.output.wait.is_some() { 300 } else { 16 })
                        .min(1 << 27),
            }
        };
        let jobs: Vec<_> = inputs.iter().map(job).collect();
        let runs = self.program.run(jobs.clone()).await;
        inputs
            .into_iter()
            .zip(jobs)
            .zip(runs)
            .map(|((cases, job), run)| Trial::new(self.problem, cases, job, run))
            .collect()
    }

    pub async fn try_alone(&self, cases: &[Rc<Case>], patience: Option<f64>) -> Vec<Trial> {
        self.try_all(cases.iter().map(|case| vec![case.clone()]).collect(), patience).await
    }
}
