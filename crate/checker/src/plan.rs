//! Decides which cases a program is sent, from the smallest to the largest that the statement allows.

use super::cases::{Case, CaseFactory, CaseParams, STEP_WORK, Shape};
use super::spec::Style;
use super::{Stage, traps};
use crate::CheckError;
use mazelab_problems::Problem;
use std::collections::HashSet;
use std::rc::Rc;

/// A case with more cells than this gets an input of its own, and no model is run on it to find traps.
pub const MAX_SMALL_CELLS: u64 = 2500;

/// A group of similar cases. `min` and `max` bound the longest side.
#[derive(Clone)]
pub enum Round {
    Random { count: u32, min: u32, max: u32 },
    Traps { count: u32 },
    Large(Vec<CaseParams>),
}

impl Round {
    pub fn count(&self) -> u32 {
        match self {
            Self::Random { count, .. } | Self::Traps { count } => *count,
            Self::Large(params_list) => params_list.len() as u32,
        }
    }

    pub fn stage(&self) -> Stage {
        match self {
            Self::Random { .. } => Stage::Small,
            Self::Traps { .. } => Stage::Traps,
            Self::Large(_) => Stage::Large,
        }
    }
}

pub fn longest_side(problem: &Problem) -> u32 {
    let limits = &problem.limits;
    *limits.rows.end().max(limits.columns.end()).max(limits.floors.end())
}

/// The rounds of a check with about `count` cases in total.
pub fn rounds(problem: &Problem, count: u32) -> Vec<Round> {
    let share = |percent: u32| (u64::from(count) * u64::from(percent)).div_ceil(100) as u32;
    let random = |percent, min, max| Round::Random { count: share(percent), min, max };
    let mut rounds = vec![
        random(8, 1, 3),
        random(22, 3, 6),
        Round::Traps { count: share(32) },
        random(25, 7, 12),
        random(10, 13, 30),
    ];
    let max_side = longest_side(problem);
    let growing = [40, 60, 90, 120, 200, 300, 500].into_iter().filter(|&side| side < max_side);
    rounds.push(Round::Large(
        growing
            .map(|side| CaseParams { shape: Shape::Full, ..CaseParams::any(side) })
            .take(share(2) as usize)
            .collect(),
    ));
    let largest = [
        (Shape::Full, Style::Empty),
        (Shape::Full, Style::Any),
        (Shape::Full, Style::Winding),
        (Shape::Wide, Style::Empty),
        (Shape::Tall, Style::Empty),
        (Shape::Wide, Style::Any),
        (Shape::Tall, Style::Any),
        (Shape::Full, Style::Any),
        (Shape::Full, Style::Empty),
        (Shape::Full, Style::Any),
    ];
    // More of the largest cases are sent if they are cheap.
    let times = if max_side <= 200 { 3 } else { 1 };
    let params_list = largest.iter().cycle().take((times * largest.len()).min(share(8) as usize + 1));
    let params_list: Vec<_> =
        params_list.map(|&(shape, style)| CaseParams { max_side, shape, style }).collect();
    rounds.extend(params_list.chunks(2 * times).map(|some| Round::Large(some.to_vec())));
    rounds
}

pub struct Batch {
    pub cases: Vec<Rc<Case>>,
    /// The part of the round that did not fit in the work budget.
    pub rest: Option<Round>,
}

/// Generates the cases of each round. It remembers them so that no case is sent twice.
pub struct CaseGenerator<'a> {
    pub factory: CaseFactory<'a>,
    generated: HashSet<String>,
}

impl<'a> CaseGenerator<'a> {
    pub fn new(problem: &'a Problem, seed: u32) -> Self {
        Self { factory: CaseFactory::new(problem, seed), generated: HashSet::new() }
    }

    pub fn is_new(&mut self, case: &Case) -> bool {
        case.size().cells() > MAX_SMALL_CELLS || self.generated.insert(case.text.clone())
    }

    /// Generates as many of a round's cases as fit in one step's budget.
    pub fn generate(&mut self, round: &Round) -> Result<Batch, CheckError> {
        match *round {
            Round::Random { count, min, max } => self.generate_random(count, min, max),
            Round::Traps { count } => self.generate_traps(count),
            Round::Large(ref params_list) => Ok(self.generate_large(params_list)),
        }
    }

    fn generate_random(&mut self, count: u32, min: u32, max: u32) -> Result<Batch, CheckError> {
        use Shape::{Any, Full, Tall, Wide};
        let (mut cases, budget) = (Vec::new(), self.factory.budget(STEP_WORK));
        for index in 0..count.saturating_mul(2) {
            let params = CaseParams {
                max_side: min + index % (max - min + 1),
                shape: self.factory.rng.pick(&[Full, Any, Any, Wide, Any, Any, Tall, Any, Any]),
                style: if index % 20 == 0 { Style::Empty } else { Style::Any },
            };
            let case = self.factory.random(params)?;
            if self.is_new(&case) {
                cases.push(case);
            }
            let left = count - cases.len() as u32;
            if left == 0 {
                break;
            } else if !self.factory.is_within(budget) {
                let rest = (!cases.is_empty()).then_some(Round::Random { count: left, min, max });
                return Ok(Batch { cases, rest });
            }
        }
        Ok(Batch { cases, rest: None })
    }

    fn generate_traps(&mut self, count: u32) -> Result<Batch, CheckError> {
        let mut cases = traps::traps(&mut self.factory, count)?;
        let left = count.saturating_sub(cases.len() as u32);
        cases.retain(|case| self.is_new(case));
        Ok(Batch { cases, rest: (left > 0).then_some(Round::Random { count: left, min: 4, max: 9 }) })
    }

    fn generate_large(&mut self, mut params_list: &[CaseParams]) -> Batch {
        let (mut cases, budget) = (Vec::new(), self.factory.budget(4 * STEP_WORK));
        while let [params, later @ ..] = params_list
            && self.factory.is_within(budget)
        {
            cases.extend(self.factory.random(*params).ok().filter(|case| self.is_new(case)));
            params_list = later;
        }
        Batch { cases, rest: (!params_list.is_empty()).then(|| Round::Large(params_list.to_vec())) }
    }

    /// Groups cases into inputs. Sizes vary within an input, which exposes state that is left over from an
    /// earlier case.
    pub fn inputs(&mut self, cases: Vec<Rc<Case>>) -> Vec<Vec<Rc<Case>>> {
        let max = *self.factory.problem.limits.cases.end() as usize;
        let mut inputs = Vec::new();
        let (large, mut small): (Vec<_>, Vec<_>) =
            cases.into_iter().partition(|case| case.size().cells() > MAX_SMALL_CELLS);
        while !small.is_empty() {
            let count = if inputs.is_empty() {
                max
            } else {
                self.factory.rng.pick(&[max, max.div_ceil(2), max.min(7), 1])
            };
            inputs.push(small.drain(..count.min(small.len())).collect());
        }
        inputs.extend(large.into_iter().map(|case| vec![case]));
        inputs
    }
}
