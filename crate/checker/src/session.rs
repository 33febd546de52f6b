//! The checking loop: send cases until one fails, gather evidence, shrink the failure, and explain it.

use super::cases::{Case, CaseParams, STEP_WORK, Shape};
use super::mistakes::{Candidate, Diagnosis, Mistake, Model, candidates};
use super::place::locate;
use super::plan::{Batch, CaseGenerator, MAX_SMALL_CELLS, Round, longest_side, rounds};
use super::program::{Ending, Program, Stage};
use super::report::{Failure, Report, Verdict};
use super::shrink::Shrinker;
use super::spec::{Style, given};
use super::traps::{distinguishing_cases, is_small};
use super::trial::{Observation, Tester, Trial};
use crate::CheckError;
use mazelab_problems::Problem;
use mazelab_problems::output::OutputError;
use std::collections::VecDeque;
use std::rc::Rc;

/// The default number of cases, for problems with one case per input and with several.
const DEFAULT_CASES: [u32; 2] = [600, 2400];
/// Time budgets, which apply unless the user asks for a number of cases. A program that starts slowly is sent
/// fewer small cases, and one that runs slowly is sent fewer large ones.
const SECONDS_FOR_SMALL: f64 = 28.0;
const SECONDS_FOR_LARGE: f64 = 18.0;
const GATHERING_SECONDS: f64 = 12.0;
/// The number of inputs that the host is given at a time.
const BATCH_SIZE: usize = 24;
/// The batch is smaller for large inputs, so that a deadline is not missed by much.
const LARGE_BATCH_SIZE: usize = 6;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub seed: u32,
    pub cases: Option<u32>,
    /// The time limit of one run, in seconds.
    pub timeout: Option<f64>,
    /// Reports the first failure without shrinking or explaining it.
    pub stops_at_first: bool,
    /// Gives small inputs a shorter time limit. This suits a host that does not have to start a process.
    pub is_quick: bool,
    /// Does not count a timeout on a large case as a failure. This suits a host much slower than a judge.
    pub forgives_large: bool,
    /// The cases of an input to try first, taken from an earlier [`Failure`].
    pub first: Vec<String>,
}

struct Session<'a, P> {
    tester: Tester<'a, P>,
    generator: CaseGenerator<'a>,
    observations: Vec<Observation>,
    tried: u32,
    skipped: u32,
    too_deep: u32,
    /// Set once we know that one case can affect the program's answer to the next.
    sends_alone: bool,
    forgives_large: bool,
    slowest: f64,
}

pub async fn check(
    problem: &Problem,
    program: &impl Program,
    options: Options,
) -> Result<Report, CheckError> {
    problem.limits.check_for_conflict()?;
    let tester = Tester { problem, program, timeout: options.timeout, is_quick: options.is_quick };
    let generator = CaseGenerator::new(problem, options.seed);
    let forgives_large = options.forgives_large || (!problem.limits.is_timed && options.timeout.is_none());
    let mut session = Session {
        tester,
        generator,
        observations: Vec::new(),
        tried: 0,
        skipped: 0,
        too_deep: 0,
        sends_alone: false,
        forgives_large,
        slowest: 0.0,
    };
    let found = match session.retry(&options.first).await {
        None => session.run_rounds(options.cases).await?,
        again => again,
    };
    let (verdict, failure) = match found {
        None => (Verdict::Passed, None),
        Some(first) if first.verdict() == Verdict::Slow || options.stops_at_first => {
            (first.verdict(), Some(Failure::new(problem, first, true, None, None)))
        }
        Some(failure) => session.explain(failure).await.map(|(verdict, failure)| (verdict, Some(failure)))?,
    };
    Ok(Report {
        verdict,
        cases: session.tried,
        skipped: session.skipped,
        too_deep: session.too_deep,
        failure,
    })
}

impl<P: Program> Session<'_, P> {
    fn report_progress(&self, stage: Stage) {
        self.tester.program.progress(stage, self.tried);
    }

    fn record(&mut self, trial: &Trial) {
        self.slowest =
            self.slowest.max(if trial.verdict() == Verdict::Slow { 0.0 } else { trial.run.seconds });
        if trial.is_aligned() {
            self.tried += trial.cases.len() as u32;
            let is_kept = |observation: &&Observation| {
                observation.is_failure() || observation.case.puzzle.maze.area() as u64 <= 20 * MAX_SMALL_CELLS
            };
            self.observations.extend(trial.observations.iter().filter(is_kept).cloned());
        }
    }

    async fn retry(&mut self, texts: &[String]) -> Option<Trial> {
        let case = |text: &String| self.generator.factory.build(given(self.tester.problem, text)?);
        let cases = texts.iter().map(case).collect::<Option<Vec<_>>>().filter(|cases| !cases.is_empty())?;
        let trial = self.tester.run_inputs(vec![cases], None).await.pop()?;
        self.record(&trial);
        trial.has_failed().then_some(trial)
    }

    async fn run_rounds(&mut self, requested: Option<u32>) -> Result<Option<Trial>, CheckError> {
        let (problem, program) = (self.tester.problem, self.tester.program);
        let count = requested.unwrap_or(DEFAULT_CASES[usize::from(problem.has_several_cases())]);
        let (mut deadline, mut large_rounds) = (if requested.is_some() { f64::INFINITY } else { 0.0 }, 0);
        for round in rounds(problem, count) {
            match &round {
                Round::Random { count: share, .. } | Round::Traps { count: share } => {
                    deadline += SECONDS_FOR_SMALL * f64::from(*share) / f64::from(count);
                }
                Round::Large(_) if large_rounds == 0 && requested.is_none() => {
                    deadline = program.clock() + SECONDS_FOR_LARGE
                }
                // The round of growing sizes and the first round of the largest size are always sent.
                Round::Large(params_list) if large_rounds > 1 && program.clock() > deadline => {
                    self.skipped += params_list.len() as u32;
                    continue;
                }
                Round::Large(_) => {}
            }
            large_rounds += u32::from(round.stage() == Stage::Large);
            if let Some(failure) = self.send_round(round, deadline).await? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    /// Sends the round's first batch, and further ones until the deadline.
    async fn send_round(&mut self, mut round: Round, deadline: f64) -> Result<Option<Trial>, CheckError> {
        let stage = round.stage();
        loop {
            self.report_progress(stage);
            let Batch { cases, rest } = self.generator.generate(&round)?;
            let batch_deadline = if stage == Stage::Large { f64::INFINITY } else { deadline };
            if let Some(failure) = self.first_failure(cases, stage, batch_deadline).await {
                return Ok(Some(failure));
            }
            let Some(rest) = rest else { return Ok(None) };
            if self.tester.program.clock() > deadline {
                self.skipped += if stage == Stage::Large { rest.count() } else { 0 };
                return Ok(None);
            }
            round = rest;
        }
    }

    async fn first_failure(&mut self, cases: Vec<Rc<Case>>, stage: Stage, deadline: f64) -> Option<Trial> {
        let are_large = stage == Stage::Large || !cases.iter().any(|case| is_small(case));
        let may_take_long = are_large && self.forgives_large;
        let mut queue = VecDeque::from(self.generator.inputs(cases));
        while !queue.is_empty() {
            let trials = self.tester.run_inputs(next_inputs(&queue), None).await;
            queue.drain(..trials.len());
            trials.iter().for_each(|trial| self.record(trial));
            for trial in trials {
                match trial.verdict() {
                    Verdict::Passed => {}
                    Verdict::Slow if trial.run.ending == Ending::TooDeep && trial.cases.len() == 1 => {
                        self.too_deep += 1
                    }
                    Verdict::Slow if may_take_long && trial.run.ending == Ending::TimedOut => {
                        self.skipped += 1 + std::mem::take(&mut queue).len() as u32
                    }
                    Verdict::Slow if trial.cases.len() > 1 => {
                        split(trial).into_iter().for_each(|part| queue.push_front(part))
                    }
                    // The run shared the machine with others, so it gets a second chance alone.
                    Verdict::Slow => {
                        let again = self.tester.run_inputs(vec![trial.cases], None).await.pop()?;
                        self.record(&again);
                        if again.verdict() != Verdict::Passed {
                            return Some(again);
                        }
                    }
                    _ => return Some(trial),
                }
            }
            self.report_progress(stage);
            // With several cases per input, start-up time is small, so the deadline is not needed.
            if self.tester.program.clock() > deadline && !self.tester.problem.has_several_cases() {
                break;
            }
        }
        None
    }

    /// A time limit for further runs. A run that takes longer has probably hung.
    fn time_limit(&self) -> Option<f64> {
        Some(1.0 + 3.0 * self.slowest)
    }

    /// Runs cases to gather evidence. If an input's output cannot be split into answers, its cases are run
    /// again one by one.
    async fn observe(&mut self, cases: Vec<Rc<Case>>, deadline: f64) {
        let alone = |cases: &[Rc<Case>]| cases.iter().map(|case| vec![case.clone()]).collect::<Vec<_>>();
        let mut queue =
            VecDeque::from(if self.sends_alone { alone(&cases) } else { self.generator.inputs(cases) });
        while !queue.is_empty() && self.tester.program.clock() < deadline {
            let trials = self.tester.run_inputs(next_inputs(&queue), self.time_limit()).await;
            queue.drain(..trials.len());
            for trial in trials {
                self.record(&trial);
                if !trial.is_aligned() && trial.cases.len() > 1 {
                    queue.extend(alone(&trial.cases));
                }
            }
            self.report_progress(Stage::Gathering);
        }
    }

    fn failures(&self) -> Vec<Rc<Case>> {
        let mut cases: Vec<_> = self
            .observations
            .iter()
            .filter(|observation| observation.is_failure())
            .map(|observation| observation.case.clone())
            .collect();
        cases.sort_by_key(|case| case.complexity());
        cases
    }

    /// Gathers evidence after the first failure: small random cases, empty grids of all sizes, and mutations
    /// of the failing cases.
    async fn gather(&mut self) -> Result<(), CheckError> {
        self.report_progress(Stage::Gathering);
        let (problem, deadline) = (self.tester.problem, self.tester.program.clock() + GATHERING_SECONDS);
        let goes_alone = self.sends_alone
            || !problem.has_several_cases()
            || self.observations.iter().any(|observation| observation.reply.is_none());
        let wanted: u32 = if goes_alone { 170 } else { 600 };
        let mut cases = Vec::new();
        let count = wanted.saturating_sub(self.observations.len() as u32 / 2);
        let budget = self.generator.factory.budget(STEP_WORK);
        for round in rounds(problem, count) {
            if count > 0 && round.stage() != Stage::Large && self.generator.factory.is_within(budget) {
                cases.extend(self.generator.generate(&round)?.cases);
            }
        }
        self.generator.factory.rng.shuffle(&mut cases);
        let empty = self.empty_grids();
        self.observe(empty, deadline).await;
        self.observe(cases, deadline).await;
        let failures: Vec<_> =
            self.failures().into_iter().filter(|case| case.size().cells() <= MAX_SMALL_CELLS).collect();
        if failures.len() < 20 {
            let mut mutations: Vec<_> = failures
                .iter()
                .cycle()
                .take(50)
                .filter_map(|case| self.generator.factory.mutated(case))
                .collect();
            mutations.retain(|case| self.generator.is_new(case));
            self.observe(mutations, deadline).await;
        }
        Ok(())
    }

    /// Empty grids show whether size alone makes the program fail.
    fn empty_grids(&mut self) -> Vec<Rc<Case>> {
        let largest = longest_side(self.tester.problem);
        let sides = [2, 3, 4, 6, 9, 14, 22, 40].into_iter().filter(|&side| side < largest);
        let mut params_list = Vec::new();
        for side in sides.chain([largest.min(50)]) {
            params_list
                .extend([(side, Shape::Full), (side, if side % 4 == 0 { Shape::Wide } else { Shape::Tall })]);
        }
        let small_count = params_list.len();
        if self.failures().first().is_some_and(|case| case.size().longest() > 30) {
            params_list.extend([(largest, Shape::Full); 4]);
        }
        let (mut cases, budget) = (Vec::new(), self.generator.factory.budget(2 * STEP_WORK));
        for (index, (max_side, shape)) in params_list.into_iter().enumerate() {
            if !self.generator.factory.is_within(budget) {
                break;
            }
            let size = self.generator.factory.size(CaseParams { max_side, shape, style: Style::Empty });
            let case = self.generator.factory.attempt(size, Style::Empty);
            cases.extend(case.filter(|case| index >= small_count || self.generator.is_new(case)));
        }
        cases
    }

    /// Finds a case that fails even when it is the only one in its input.
    async fn failing_alone(&mut self, cases: &[Rc<Case>]) -> Option<Trial> {
        for chunk in cases.chunks(4) {
            let trials = self.tester.run_alone(chunk, self.time_limit()).await;
            if self.sends_alone {
                trials.iter().for_each(|trial| self.record(trial));
            }
            if let Some(trial) = trials.into_iter().find(Trial::has_failed) {
                return Some(trial);
            }
        }
        None
    }

    /// Checks whether a failure needs several cases in one input. If so, later cases are sent alone.
    /// Returns the failure to continue with.
    async fn isolate(&mut self, failure: Trial) -> Trial {
        if failure.cases.len() == 1 {
            return failure;
        }
        let failed = failure.observations.iter().filter(|observation| observation.is_failure());
        let suspects: Vec<_> = failed.take(8).map(|observation| observation.case.clone()).collect();
        if self.failing_alone(&suspects).await.is_some() {
            return failure;
        }
        self.sends_alone = true;
        self.observations.clear();
        self.failing_alone(&failure.cases).await.unwrap_or(failure)
    }

    /// Returns the smallest failure found, and whether shrinking finished in time.
    async fn shrink(&mut self, failure: Trial) -> (Trial, bool) {
        self.report_progress(Stage::Shrinking);
        let mut shrinker = Shrinker::new(&self.tester, &mut self.generator.factory, failure);
        shrinker.shrink().await;
        let is_shrunk = shrinker.has_time();
        let Shrinker { best, mut observations, .. } = shrinker;
        observations.retain(|observation| self.generator.is_new(&observation.case));
        self.tried += observations.len() as u32;
        self.observations.extend(observations);
        (best, is_shrunk)
    }

    async fn explain(&mut self, first: Trial) -> Result<(Verdict, Failure), CheckError> {
        let problem = self.tester.problem;
        if first.run.ending == Ending::Flooded && first.cases.len() == 1 {
            return Ok((first.verdict(), Failure::new(problem, first, true, None, None)));
        }
        let first = self.isolate(first).await;
        self.gather().await?;
        let failures = self.failures();
        let failure = self.failing_alone(&failures[..failures.len().min(8)]).await.unwrap_or(first);
        let (best, is_shrunk) = self.shrink(failure).await;

        self.report_progress(Stage::Explaining);
        let (diagnosis, place) = if best.cases.len() > 1 {
            (self.diagnose_stale_state(&best).await, None)
        } else {
            let candidate = self.diagnose().await;
            let time_limit = self.time_limit();
            let place =
                locate(&self.tester, &mut self.generator.factory, &best, candidate.as_ref(), time_limit)
                    .await;
            (candidate.map(|candidate| candidate.diagnosis), place)
        };
        Ok((best.verdict(), Failure::new(problem, best, is_shrunk, diagnosis, place)))
    }

    /// Names the mistake. If several fit, it sends cases on which they give different answers.
    async fn diagnose(&mut self) -> Option<Candidate> {
        for _ in 0..6 {
            let mut fitting =
                candidates(self.tester.problem, &mut self.generator.factory.solver, &self.observations);
            let [one, others @ ..] = &fitting[..] else { return None };
            let mut cases = Vec::new();
            for other in others {
                cases.extend(distinguishing_cases(
                    &mut self.generator.factory,
                    one.model.as_ref()?,
                    other.model.as_ref()?,
                ));
            }
            let are_searches = fitting.iter().all(|fit| matches!(fit.model, Some(Model::Search(_))));
            if others.is_empty() || (cases.is_empty() && are_searches) {
                // Neither mistake is so much more common than the other that we could name it for both.
                if others.iter().any(|other| other.diagnosis.mistake == Mistake::OneMark) {
                    return None;
                }
                let mut first = fitting.remove(0);
                first.diagnosis.alike = fitting.iter().map(|other| other.diagnosis.mistake).collect();
                return Some(first);
            }
            self.observe(cases, self.tester.program.clock() + GATHERING_SECONDS).await;
        }
        None
    }

    /// Names the mistake for an input that fails although each of its cases passes alone.
    async fn diagnose_stale_state(&mut self, trial: &Trial) -> Option<Diagnosis> {
        let again = self.tester.run_inputs(vec![trial.cases.clone()], self.time_limit()).await.pop()?;
        let alone = self.tester.run_alone(&trial.cases, self.time_limit()).await;
        let is_repeatable =
            again.has_failed() && alone.iter().all(|trial| trial.verdict() == Verdict::Passed);
        let wrong = trial.failure()?;
        let stops_early = wrong.number == 2
            && wrong.error == Some(OutputError::Missing)
            && trial.run.ending == Ending::Exited;
        let mistake = if stops_early { Mistake::OneCase } else { Mistake::StaleState };
        let is_right_alone = self.sends_alone
            && self.observations.len() >= 30
            && !self.observations.iter().any(Observation::is_failure);
        // Answers without a separator, or a heading that is printed once, are output bugs and not stale
        // state.
        let is_read = wrong.error != Some(OutputError::Unreadable)
            && wrong.error != Some(OutputError::Extra)
            && (wrong.number > 1 || wrong.has_crashed);
        (is_repeatable && is_right_alone && is_read)
            .then(|| Diagnosis::new(mistake, 1, self.observations.len() as u32))
    }
}

fn next_inputs(queue: &VecDeque<Vec<Rc<Case>>>) -> Vec<Vec<Rc<Case>>> {
    let is_large = queue[0].iter().any(|case| case.size().cells() > MAX_SMALL_CELLS);
    queue.iter().take(if is_large { LARGE_BATCH_SIZE } else { BATCH_SIZE }).cloned().collect()
}

/// Splits an input that timed out. A program that hangs has often printed the answers before the case that it
/// hangs on, so that case gets its own input. The parts are returned in reverse order of sending.
fn split(Trial { mut cases, observations, .. }: Trial) -> Vec<Vec<Rc<Case>>> {
    let suspect = cases.remove(observations.len().saturating_sub(1));
    let later = cases.split_off(cases.len() / 2);
    [later, cases, vec![suspect]].into_iter().filter(|part| !part.is_empty()).collect()
}
