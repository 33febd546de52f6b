//! Which cases a program is sent, from the smallest to the statement's largest.

use super::Stage;
use super::cases::{Case, Maker, Shape, Wish};
use super::sketch::Style;
use super::traps;
use crate::notice::Notice;
use crate::problems::Problem;
use std::collections::HashSet;
use std::rc::Rc;

/// A case with more cells is sent alone, and is not kept once it has passed.
pub const SMALL_CASE: u64 = 2500;

pub enum Round {
    Random { count: u32, least: u32, most: u32 },
    Traps { count: u32 },
    Large(Vec<Wish>),
}

impl Round {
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

/// Remembers what it has made, so that nothing is sent twice.
pub struct Dealer<'a> {
    pub maker: Maker<'a>,
    dealt: HashSet<String>,
}

impl<'a> Dealer<'a> {
    pub fn new(problem: &'a Problem, seed: u32) -> Self {
        Self { maker: Maker::new(problem, seed), dealt: HashSet::new() }
    }

    pub fn is_new(&mut self, case: &Case) -> bool {
        case.size().cells() > SMALL_CASE || self.dealt.insert(case.text.clone())
    }

    pub fn deal(&mut self, round: &Round) -> Result<Vec<Rc<Case>>, Notice> {
        let mut cases = match *round {
            Round::Random { count, least, most } => {
                let mut cases = Vec::new();
                for index in 0..count.saturating_mul(2) {
                    let shape = [
                        Shape::Full,
                        Shape::Any,
                        Shape::Any,
                        Shape::Wide,
                        Shape::Any,
                        Shape::Any,
                        Shape::Tall,
                        Shape::Any,
                        Shape::Any,
                    ];
                    let style = if index % 20 == 0 { Style::Bare } else { Style::Any };
                    let wish = Wish {
                        longest: least + index % (most - least + 1),
                        shape: self.maker.dice.pick(&shape),
                        style,
                    };
                    let case = self.maker.random(wish)?;
                    if self.is_new(&case) {
                        cases.push(case);
                    }
                    if cases.len() as u32 == count {
                        break;
                    }
                }
                return Ok(cases);
            }
            Round::Traps { count } => traps::traps(&mut self.maker, count)?,
            Round::Large(ref wishes) => {
                wishes.iter().filter_map(|&wish| self.maker.random(wish).ok()).collect()
            }
        };
        cases.retain(|case| self.is_new(case));
        Ok(cases)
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
                self.maker.dice.pick(&[most, most.div_ceil(2), most.min(7), 1])
            };
            inputs.push(small.drain(..count.min(small.len())).collect());
        }
        inputs.extend(large.into_iter().map(|case| vec![case]));
        inputs
    }
}
