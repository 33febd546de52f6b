//! The checking loop: send cases until one fails, gather evidence, shrink, and explain.

use super::cases::{Case, STEP_WORK, Shape, Wish};
use super::mistakes::{Candidate, Diagnosis, Mistake, Model, candidates};
use super::place::locate;
use super::plan::{Batch, CaseGenerator, Round, SMALL_CASE, longest_side, rounds};
use super::program::{Ending, Program, Stage};
use super::report::{Failure, Report, Verdict};
use super::shrink::Shrinker;
use super::sketch::{Style, given};
use super::traps::{is_small, telling_apart};
use super::trial::{Observation, Tester, Trial};
use crate::CheckError;
use mazelab_problems::Problem;
use mazelab_problems::output::OutputError;
use std::collections::VecDeque;
use std::rc::Rc;

/// With one case a run, and with several.
const USUAL_CASES: [u32; 2] = [600, 2400];
/// A program that is slow to start is sent fewer small cases, and one that is slow to finish fewer large
/// ones, unless a count is asked for.
const SECONDS_FOR_SMALL: f64 = 28.0;
const SECONDS_FOR_LARGE: f64 = 18.0;
const GATHERING_SECONDS: f64 = 12.0;
/// Inputs handed to the host at a time.
const AT_ONCE: usize = 24;
/// Of large ones it is handed fewer, so that a deadline is not passed by far.
const LARGE_AT_ONCE: usize = 6;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub seed: u32,
    pub cases: Option<u32>,
    /// For one run.
    pub timeout: Option<f64>,
    /// Reports the first failure as it is, with no shrinking and no cause.
    pub stops_at_first: bool,
    /// For a host with no process to start: a small input gets less time.
    pub is_quick: bool,
    /// For a host much slower than a judge: running out of time on a large case is no fault.
    pub forgives_large: bool,
    /// The cases of an input to try before any other, as an earlier [`Failure`] gave them.
    pub first: Vec<String>,
}

struct Session<'a, P> {
    tester: Tester<'a, P>,
    dealer: CaseGenerator<'a>,
    seen: Vec<Observation>,
    tried: u32,
    skipped: u32,
    too_deep: u32,
    /// Set once the program is known to spoil one case with another.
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
    let dealer = CaseGenerator::new(problem, options.seed);
    let forgives_large = options.forgives_large || (!problem.limits.is_timed && options.timeout.is_none());
    let mut session = Session {
        tester,
        dealer,
        seen: Vec::new(),
        tried: 0,
        skipped: 0,
        too_deep: 0,
        sends_alone: false,
        forgives_large,
        slowest: 0.0,
    };
    let found = match session.retry(&options.first).await {
        None => session.sweep(options.cases).await?,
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
    fn announce(&self, stage: Stage) {
        self.tester.program.progress(stage, self.tried);
    }

    fn note(&mut self, trial: &Trial) {
        self.slowest =
            self.slowest.max(if trial.verdict() == Verdict::Slow { 0.0 } else { trial.run.seconds });
        if trial.is_aligned() {
            self.tried += trial.cases.len() as u32;
            let is_kept = |seen: &&Observation| {
                seen.is_failure() || seen.case.puzzle.maze.area() as u64 <= 20 * SMALL_CASE
            };
            self.seen.extend(trial.seen.iter().filter(is_kept).cloned());
        }
    }

    async fn retry(&mut self, texts: &[String]) -> Option<Trial> {
        let case = |text: &String| self.dealer.maker.finish(given(self.tester.problem, text)?);
        let cases = texts.iter().map(case).collect::<Option<Vec<_>>>().filter(|cases| !cases.is_empty())?;
        let trial = self.tester.try_all(vec![cases], None).await.pop()?;
        self.note(&trial);
        trial.has_failed().then_some(trial)
    }

    async fn sweep(&mut self, asked: Option<u32>) -> Result<Option<Trial>, CheckError> {
        let (problem, program) = (self.tester.problem, self.tester.program);
        let count = asked.unwrap_or(USUAL_CASES[usize::from(problem.has_several_cases())]);
        let (mut deadline, mut large_rounds) = (if asked.is_some() { f64::INFINITY } else { 0.0 }, 0);
        for round in rounds(problem, count) {
            match &round {
                Round::Random { count: share, .. } | Round::Traps { count: share } => {
                    deadline += SECONDS_FOR_SMALL * f64::from(*share) / f64::from(count);
                }
                Round::Large(_) if large_rounds == 0 && asked.is_none() => {
                    deadline = program.clock() + SECONDS_FOR_LARGE
                }
                // The growing sizes and the first of the largest are always sent.
                Round::Large(wishes) if large_rounds > 1 && program.clock() > deadline => {
                    self.skipped += wishes.len() as u32;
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
            self.announce(stage);
            let Batch { cases, rest } = self.dealer.deal(&round)?;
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
        let mut waiting = VecDeque::from(self.dealer.inputs(cases));
        while !waiting.is_empty() {
            let trials = self.tester.try_all(next_inputs(&waiting), None).await;
            waiting.drain(..trials.len());
            trials.iter().for_each(|trial| self.note(trial));
            for trial in trials {
                match trial.verdict() {
                    Verdict::Passed => {}
                    Verdict::Slow if trial.run.ending == Ending::TooDeep && trial.cases.len() == 1 => {
                        self.too_deep += 1
                    }
                    Verdict::Slow if may_take_long && trial.run.ending == Ending::TimedOut => {
                        self.skipped += 1 + std::mem::take(&mut waiting).len() as u32
                    }
                    Verdict::Slow if trial.cases.len() > 1 => {
                        split(trial).into_iter().for_each(|part| waiting.push_front(part))
                    }
                    // It shared the machine with other runs, so it gets a second chance alone.
                    Verdict::Slow => {
                        let again = self.tester.try_all(vec![trial.cases], None).await.pop()?;
                        self.note(&again);
                        if again.verdict() != Verdict::Passed {
                            return Some(again);
                        }
                    }
                    _ => return Some(trial),
                }
            }
            self.announce(stage);
            // With several cases a run, starting takes little of the time.
            if self.tester.program.clock() > deadline && !self.tester.problem.has_several_cases() {
                break;
            }
        }
        None
    }

    fn patience(&self) -> Option<f64> {
        Some(1.0 + 3.0 * self.slowest)
    }

    /// Sends cases for the sake of evidence. Those of an input whose answers cannot be told apart go alone.
    async fn observe(&mut self, cases: Vec<Rc<Case>>, deadline: f64) {
        let alone = |cases: &[Rc<Case>]| cases.iter().map(|case| vec![case.clone()]).collect::<Vec<_>>();
        let mut waiting =
            VecDeque::from(if self.sends_alone { alone(&cases) } else { self.dealer.inputs(cases) });
        while !waiting.is_empty() && self.tester.program.clock() < deadline {
            let trials = self.tester.try_all(next_inputs(&waiting), self.patience()).await;
            waiting.drain(..trials.len());
            for trial in trials {
                self.note(&trial);
                if !trial.is_aligned() && trial.cases.len() > 1 {
                    waiting.extend(alone(&trial.cases));
                }
            }
            self.announce(Stage::Gathering);
        }
    }

    fn failures(&self) -> Vec<Rc<Case>> {
        let mut cases: Vec<_> =
            self.seen.iter().filter(|seen| seen.is_failure()).map(|seen| seen.case.clone()).collect();
        cases.sort_by_key(|case| case.weight());
        cases
    }

    /// Goes on past the first failure: cases of every small size, empty grids of all sizes, and near misses.
    async fn gather(&mut self) -> Result<(), CheckError> {
        self.announce(Stage::Gathering);
        let (problem, deadline) = (self.tester.problem, self.tester.program.clock() + GATHERING_SECONDS);
        let goes_alone = self.sends_alone
            || !problem.has_several_cases()
            || self.seen.iter().any(|seen| seen.reply.is_none());
        let wanted: u32 = if goes_alone { 170 } else { 600 };
        let mut cases = Vec::new();
        let count = wanted.saturating_sub(self.seen.len() as u32 / 2);
        let budget = self.dealer.maker.budget(STEP_WORK);
        for round in rounds(problem, count) {
            if count > 0 && round.stage() != Stage::Large && self.dealer.maker.is_within(budget) {
                cases.extend(self.dealer.deal(&round)?.cases);
            }
        }
        self.dealer.maker.rng.shuffle(&mut cases);
        let bare = self.empty_grids();
        self.observe(bare, deadline).await;
        self.observe(cases, deadline).await;
        let failures: Vec<_> =
            self.failures().into_iter().filter(|case| case.size().cells() <= SMALL_CASE).collect();
        if failures.len() < 20 {
            let mut near: Vec<_> =
                failures.iter().cycle().take(50).filter_map(|case| self.dealer.maker.nudged(case)).collect();
            near.retain(|case| self.dealer.is_new(case));
            self.observe(near, deadline).await;
        }
        Ok(())
    }

    /// They show whether size alone makes the program fail.
    fn empty_grids(&mut self) -> Vec<Rc<Case>> {
        let largest = longest_side(self.tester.problem);
        let sides = [2, 3, 4, 6, 9, 14, 22, 40].into_iter().filter(|&side| side < largest);
        let mut wishes = Vec::new();
        for side in sides.chain([largest.min(50)]) {
            wishes
                .extend([(side, Shape::Full), (side, if side % 4 == 0 { Shape::Wide } else { Shape::Tall })]);
        }
        let small_count = wishes.len();
        if self.failures().first().is_some_and(|case| case.size().longest() > 30) {
            wishes.extend([(largest, Shape::Full); 4]);
        }
        let (mut cases, budget) = (Vec::new(), self.dealer.maker.budget(2 * STEP_WORK));
        for (index, (longest, shape)) in wishes.into_iter().enumerate() {
            if !self.dealer.maker.is_within(budget) {
                break;
            }
            let size = self.dealer.maker.size(Wish { longest, shape, style: Style::Bare });
            let case = self.dealer.maker.attempt(size, Style::Bare);
            cases.extend(case.filter(|case| index >= small_count || self.dealer.is_new(case)));
        }
        cases
    }

    /// One of the cases that fails when it is the only one in its input.
    async fn failing_alone(&mut self, cases: &[Rc<Case>]) -> Option<Trial> {
        for some in cases.chunks(4) {
            let trials = self.tester.try_alone(some, self.patience()).await;
            if self.sends_alone {
                trials.iter().for_each(|trial| self.note(trial));
            }
            if let Some(trial) = trials.into_iter().find(Trial::has_failed) {
                return Some(trial);
            }
        }
        None
    }

    async fn explain(&mut self, mut first: Trial) -> Result<(Verdict, Failure), CheckError> {
        let problem = self.tester.problem;
        if first.run.ending == Ending::Flooded && first.cases.len() == 1 {
            return Ok((first.verdict(), Failure::new(problem, first, true, None, None)));
        }
        if first.cases.len() > 1 {
            let suspects: Vec<_> = first
                .seen
                .iter()
                .filter(|seen| seen.is_failure())
                .take(8)
                .map(|seen| seen.case.clone())
                .collect();
            if self.failing_alone(&suspects).await.is_none() {
                self.sends_alone = true;
                self.seen.clear();
                first = self.failing_alone(&first.cases.clone()).await.unwrap_or(first);
            }
        }
        self.gather().await?;
        let failures = self.failures();
        let failure = self.failing_alone(&failures[..failures.len().min(8)]).await.unwrap_or(first);

        self.announce(Stage::Shrinking);
        let mut shrinker = Shrinker::new(&self.tester, &mut self.dealer.maker, failure);
        shrinker.shrink().await;
        let (is_shrunk, Shrinker { best, seen, .. }) = (shrinker.has_time(), shrinker);
        let fresh: Vec<_> = seen.into_iter().filter(|seen| self.dealer.is_new(&seen.case)).collect();
        self.tried += fresh.len() as u32;
        self.seen.extend(fresh);

        self.announce(Stage::Explaining);
        let (diagnosis, place) = if best.cases.len() > 1 {
            (self.diagnose_leftovers(&best).await, None)
        } else {
            let named = self.diagnose().await;
            let model = named.as_ref().and_then(|named| named.model.as_ref());
            let patience = self.patience();
            let place = locate(
                &self.tester,
                &mut self.dealer.maker,
                &best,
                named.as_ref().map(|named| named.diagnosis.mistake),
                model,
                patience,
            )
            .await;
            (named.map(|named| named.diagnosis), place)
        };
        Ok((best.verdict(), Failure::new(problem, best, is_shrunk, diagnosis, place)))
    }

    /// Where two mistakes fit, it sends cases on which they differ.
    async fn diagnose(&mut self) -> Option<Candidate> {
        for _ in 0..6 {
            let mut fitting = candidates(self.tester.problem, &mut self.dealer.maker.solver, &self.seen);
            let [one, others @ ..] = &fitting[..] else { return None };
            let mut cases = Vec::new();
            for other in others {
                cases.extend(telling_apart(
                    &mut self.dealer.maker,
                    one.model.as_ref()?,
                    other.model.as_ref()?,
                ));
            }
            let are_searches = fitting.iter().all(|fit| matches!(fit.model, Some(Model::Search(_))));
            if others.is_empty() || (cases.is_empty() && are_searches) {
                // Neither of these two is so much the commoner that it could be named for both.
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

    /// For an input that fails though none of its cases does alone.
    async fn diagnose_leftovers(&mut self, trial: &Trial) -> Option<Diagnosis> {
        let again = self.tester.try_all(vec![trial.cases.clone()], self.patience()).await.pop()?;
        let alone = self.tester.try_alone(&trial.cases, self.patience()).await;
        let is_steady = again.has_failed() && alone.iter().all(|trial| trial.verdict() == Verdict::Passed);
        let wrong = trial.failure()?;
        let stops_early = wrong.number == 2
            && wrong.slip == Some(OutputError::Missing)
            && trial.run.ending == Ending::Exited;
        let mistake = if stops_early { Mistake::OneCase } else { Mistake::StaleState };
        let is_right_alone =
            self.sends_alone && self.seen.len() >= 30 && !self.seen.iter().any(Observation::is_failure);
        // Answers that run together, or a heading printed once, spoil the reading and not the search.
        let is_read = wrong.slip != Some(OutputError::Unreadable)
            && wrong.slip != Some(OutputError::Extra)
            && (wrong.number > 1 || wrong.has_crashed);
        (is_steady && is_right_alone && is_read).then(|| Diagnosis::new(mistake, 1, self.seen.len() as u32))
    }
}

fn next_inputs(waiting: &VecDeque<Vec<Rc<Case>>>) -> Vec<Vec<Rc<Case>>> {
    let is_large = waiting[0].iter().any(|case| case.size().cells() > SMALL_CASE);
    waiting.iter().take(if is_large { LARGE_AT_ONCE } else { AT_ONCE }).cloned().collect()
}

/// A program that hangs has often printed the answers before the case that it hangs on. The last goes first.
fn split(Trial { mut cases, seen, .. }: Trial) -> Vec<Vec<Rc<Case>>> {
    let suspect = cases.remove(seen.len().saturating_sub(1));
    let later = cases.split_off(cases.len() / 2);
    [later, cases, vec![suspect]].into_iter().filter(|part| !part.is_empty()).collect()
}
