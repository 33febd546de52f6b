//! Which cases a program is sent, from the smallest to the statement's largest.

use super::cases::{Case, Maker, STEP_WORK, Shape, Wish};
use super::sketch::Style;
use super::{Stage, traps};
use crate::CheckError;
use mazelab_problems::Problem;
use std::collections::HashSet;
use std::rc::Rc;

/// A case with more cells is sent alone, and is not kept once it has passed.
pub const SMALL_CASE: u64 = 2500;

#[derive(Clone)]
pub enum Round {
    Random { count: u32, least: u32, most: u32 },
    Traps { count: u32 },
    Large(Vec<Wish>),
}

impl Round {
    pub fn count(&self) -> u32 {
        match self {
            Self::Random { count, .. } | Self::Traps { count } => *count,
            Self::Large(wishes) => wishes.len() as u32,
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

/// About `count` cases in all.
pub fn rounds(problem: &Problem, count: u32) -> Vec<Round> {
    let share = |percent: u32| (u64::from(count) * u64::from(percent)).div_ceil(100) as u32;
    let random = |percent, least, most| Round::Random { count: share(percent), least, most };
    let mut rounds = vec![
        random(8, 1, 3),
        random(22, 3, 6),
        Round::Traps { count: share(32) },
        random(25, 7, 12),
        random(10, 13, 30),
    ];
    let longest = longest_side(problem);
    let growing = [40, 60, 90, 120, 200, 300, 500].into_iter().filter(|&side| side < longest);
    rounds.push(Round::Large(
        growing.map(|side| Wish { shape: Shape::Full, ..Wish::any(side) }).take(share(2) as usize).collect(),
    ));
    let largest = [
        (Shape::Full, Style::Bare),
        (Shape::Full, Style::Any),
        (Shape::Full, Style::Winding),
        (Shape::Wide, Style::Bare),
        (Shape::Tall, Style::Bare),
        (Shape::Wide, Style::Any),
        (Shape::Tall, Style::Any),
        (Shape::Full, Style::Any),
        (Shape::Full, Style::Bare),
        (Shape::Full, Style::Any),
    ];
    // Where the largest are cheap, more of them are sent.
    let times = if longest <= 200 { 3 } else { 1 };
    let wishes = largest.iter().cycle().take((times * largest.len()).min(share(8) as usize + 1));
    let wishes: Vec<_> = wishes.map(|&(shape, style)| Wish { longest, shape, style }).collect();
    rounds.extend(wishes.chunks(2 * times).map(|some| Round::Large(some.to_vec())));
    rounds
}

pub struct Batch {
    pub cases: Vec<Rc<Case>>,
    /// What the budget left of the round.
    pub rest: Option<Round>,
}

/// Remembers what it has made, so that nothing is sent twice.
pub struct CaseGenerator<'a> {
    pub maker: Maker<'a>,
    dealt: HashSet<String>,
}

impl<'a> CaseGenerator<'a> {
    pub fn new(problem: &'a Problem, seed: u32) -> Self {
        Self { maker: Maker::new(problem, seed), dealt: HashSet::new() }
    }

    pub fn is_new(&mut self, case: &Case) -> bool {
        case.size().cells() > SMALL_CASE || self.dealt.insert(case.text.clone())
    }

    /// A round's cases, as far as one step's budget goes.
    pub fn deal(&mut self, round: &Round) -> Result<Batch, CheckError> {
        match *round {
            Round::Random { count, least, most } => self.deal_random(count, least, most),
            Round::Traps { count } => self.deal_traps(count),
            Round::Large(ref wishes) => Ok(self.deal_large(wishes)),
        }
    }

    fn deal_random(&mut self, count: u32, least: u32, most: u32) -> Result<Batch, CheckError> {
        use Shape::{Any, Full, Tall, Wide};
        let (mut cases, budget) = (Vec::new(), self.maker.budget(STEP_WORK));
        for index in 0..count.saturating_mul(2) {
            let wish = Wish {
                longest: least + index % (most - least + 1),
                shape: self.maker.rng.pick(&[Full, Any, Any, Wide, Any, Any, Tall, Any, Any]),
                style: if index % 20 == 0 { Style::Bare } else { Style::Any },
            };
            let case = self.maker.random(wish)?;
            if self.is_new(&case) {
                cases.push(case);
            }
            let left = count - cases.len() as u32;
            if left == 0 {
                break;
            } else if !self.maker.is_within(budget) {
                let rest = (!cases.is_empty()).then_some(Round::Random { count: left, least, most });
                return Ok(Batch { cases, rest });
            }
        }
        Ok(Batch { cases, rest: None })
    }

    fn deal_traps(&mut self, count: u32) -> Result<Batch, CheckError> {
        let mut cases = traps::traps(&mut self.maker, count)?;
        let left = count.saturating_sub(cases.len() as u32);
        cases.retain(|case| self.is_new(case));
        Ok(Batch { cases, rest: (left > 0).then_some(Round::Random { count: left, least: 4, most: 9 }) })
    }

    fn deal_large(&mut self, mut wishes: &[Wish]) -> Batch {
        let (mut cases, budget) = (Vec::new(), self.maker.budget(4 * STEP_WORK));
        while let [wish, later @ ..] = wishes
            && self.maker.is_within(budget)
        {
            cases.extend(self.maker.random(*wish).ok().filter(|case| self.is_new(case)));
            wishes = later;
        }
        Batch { cases, rest: (!wishes.is_empty()).then(|| Round::Large(wishes.to_vec())) }
    }

    /// Sizes vary within an input, which exposes what is left over from an earlier case.
    pub fn inputs(&mut self, cases: Vec<Rc<Case>>) -> Vec<Vec<Rc<Case>>> {
        let most = *self.maker.problem.limits.cases.end() as usize;
        let mut inputs = Vec::new();
        let (large, mut small): (Vec<_>, Vec<_>) =
            cases.into_iter().partition(|case| case.size().cells() > SMALL_CASE);
        while !small.is_empty() {
            let count = if inputs.is_empty() {
                most
            } else {
                self.maker.rng.pick(&[most, most.div_ceil(2), most.min(7), 1])
            };
            inputs.push(small.drain(..count.min(small.len())).collect());
        }
        inputs.extend(large.into_iter().map(|case| vec![case]));
        inputs
    }
}
