//! Inputs to run by hand, for a program that Mazelab cannot run.

use super::cases::{Case, Maker, Shape, Wish};
use super::mistakes::known_mistakes;
use super::plan::{CaseGenerator, Round, longest_side};
use super::sketch::Style;
use super::traps::{is_small, is_trap};
use super::trial::read_output;
use crate::CheckError;
use mazelab_formats::puzzle::Puzzle;
use mazelab_grid::excerpt;
use mazelab_problems::Problem;
use mazelab_problems::output::OutputError;
use serde::Serialize;
use std::collections::HashSet;
use std::rc::Rc;

/// In one input.
const MAX_CASES: u32 = 100;
/// With fewer cases to an input than this, each is chosen for the mistakes that it catches.
const FEW_CASES: u32 = 20;
/// Each is a run by hand, and a large case follows them.
const MAX_SMALL_INPUTS: usize = 6;
/// A larger grid is awkward to copy.
const MAX_SIDE: u32 = 200;

/// The inputs to run for a problem. That is one, if it can hold many cases.
pub struct Sampler {
    problem: Problem,
    inputs: Vec<Vec<Rc<Case>>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum OutputComparison {
    /// Text that is no answer, such as a prompt or a heading.
    Stray {
        line: u32,
        word: String,
    },
    Count {
        found: u32,
    },
    /// Each case's answer, and the indices of the wrong ones with their faults.
    Read {
        answers: Vec<String>,
        wrong: Vec<(u32, OutputError)>,
    },
}

impl Sampler {
    pub fn new(problem: &Problem, seed: u32) -> Result<Self, CheckError> {
        problem.limits.check_for_conflict()?;
        let (count, mut dealer) =
            (MAX_CASES.min(*problem.limits.cases.end()), CaseGenerator::new(problem, seed));
        let inputs = if count < FEW_CASES {
            let mut cases = most_revealing(&mut dealer, MAX_SMALL_INPUTS * count as usize)?;
            cases.push(large_case(&mut dealer.maker, Style::Bare)?);
            cases.chunks(count as usize).map(<[_]>::to_vec).collect()
        } else {
            vec![from_tiny_to_large(&mut dealer, count)?]
        };
        Ok(Self { problem: problem.clone(), inputs })
    }

    pub fn input_count(&self) -> usize {
        self.inputs.len()
    }

    /// An index past the end stands for the last input.
    fn cases(&self, input: usize) -> &[Rc<Case>] {
        &self.inputs[input.min(self.inputs.len() - 1)]
    }

    pub fn input(&self, input: usize) -> String {
        self.problem.join_cases(&self.cases(input).iter().map(|case| &case.text).collect::<Vec<_>>())
    }

    pub fn puzzles(&self, input: usize) -> Vec<Puzzle> {
        self.cases(input).iter().map(|case| case.puzzle.clone()).collect()
    }

    /// What the judge expects for each case.
    pub fn expected(&self, input: usize) -> Vec<String> {
        let cases = (1..).zip(self.cases(input));
        cases.map(|(number, case)| self.problem.print(&case.puzzle.maze, &case.solution, number)).collect()
    }

    pub fn compare(&self, input: usize, output: &str) -> OutputComparison {
        let cases = self.cases(input);
        // Reading on past the last case counts the answers that are too many.
        let twice = [cases, cases].concat();
        let (mut seen, _) = read_output(&self.problem, &twice, output);
        let unread =
            seen.pop_if(|last| last.reply.is_none()).map(|last| last.output).filter(|rest| !rest.is_empty());
        if let Some(rest) = unread {
            let before = &output[..output.trim_end().len() - rest.len()];
            let word = excerpt(rest.split_whitespace().next().unwrap_or(""));
            return OutputComparison::Stray { line: before.matches('\n').count() as u32 + 1, word };
        }
        if seen.len() != cases.len() {
            return OutputComparison::Count { found: seen.len() as u32 };
        }
        let wrong = seen.iter().filter_map(|seen| Some((seen.number - 1, seen.slip.clone()?))).collect();
        OutputComparison::Read { answers: seen.into_iter().map(|seen| seen.output).collect(), wrong }
    }
}

fn large_case(maker: &mut Maker, style: Style) -> Result<Rc<Case>, CheckError> {
    maker.random(Wish { longest: longest_side(maker.problem).min(MAX_SIDE), shape: Shape::Full, style })
}

fn from_tiny_to_large(dealer: &mut CaseGenerator, count: u32) -> Result<Vec<Rc<Case>>, CheckError> {
    let mut cases = dealer.deal(&Round::Random { count: count / 3, least: 1, most: 8 })?.cases;
    cases.extend(dealer.deal(&Round::Traps { count })?.cases);
    cases.truncate(count as usize - 2);
    for style in [Style::Bare, Style::Any] {
        cases.push(large_case(&mut dealer.maker, style)?);
    }
    Ok(cases)
}

/// Up to `most` cases. Each catches as many as it can of the known mistakes that those before it let through.
fn most_revealing(dealer: &mut CaseGenerator, most: usize) -> Result<Vec<Rc<Case>>, CheckError> {
    let rounds = [
        Round::Random { count: 40, least: 1, most: 6 },
        Round::Traps { count: 120 },
        Round::Random { count: 80, least: 7, most: 16 },
    ];
    let mut pool = Vec::new();
    for round in rounds {
        pool.extend(dealer.deal(&round)?.cases);
        if !pool.iter().any(|case| is_small(case)) {
            // The problem allows only large grids, so there is nothing to choose by.
            pool.truncate(most);
            return Ok(pool);
        }
    }
    pool.retain(|case| is_small(case));
    let (models, maker) = (known_mistakes(dealer.maker.problem), &mut dealer.maker);
    let mut caught_by = |case: &Rc<Case>| -> HashSet<usize> {
        // Each kind of answer is a trap for a program that gets all of that kind wrong.
        let kinds = [!case.is_found, case.is_trivial(), case.is_found && !case.is_trivial()];
        let traps = models.iter().map(|model| is_trap(model, maker, case)).chain(kinds);
        traps.enumerate().filter_map(|(index, is_caught)| is_caught.then_some(index)).collect()
    };
    let mut pool: Vec<_> = pool.into_iter().map(|case| (caught_by(&case), case)).collect();
    let mut chosen = Vec::new();
    while chosen.len() < most {
        let best = pool.iter().max_by_key(|(caught, case)| (caught.len(), std::cmp::Reverse(case.weight())));
        let Some((caught, case)) = best.filter(|(caught, _)| !caught.is_empty()).cloned() else { break };
        pool.iter_mut().for_each(|(others, _)| others.retain(|index| !caught.contains(index)));
        chosen.push(case);
    }
    Ok(chosen)
}
