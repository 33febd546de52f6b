//! Judge problems. Each is a reader, a writer and a printer over the one solver.

pub mod digest;
mod marked;
mod template;

mod aoc2024_16;
mod boj6087;
mod cf793b;
mod cses1193;
mod hdu1242;
mod hdu1429;
mod hdu1728;
mod luogu_p1649;
mod luogu_p4011;
mod poj2049;

pub use crate::names::Problem;
pub use template::template;

use crate::formats::source::Source;
use crate::formats::tokens::{Tokens, is_integer};
use crate::formats::{Codec, Reading};
use crate::maze::Maze;
use crate::notice::{Cause, Notice};
use crate::puzzle::{Origin, Puzzle};
use crate::rules::Measure;
use crate::rules::Route;
use crate::search::Question;
use crate::search::{Answer, Outcome};
use crate::search::{Solver, Strategy};

macro_rules! problems {
    ($($problem:ident => $module:ident,)*) => {
        /// Apart from [`judge`], so that a build that reads no files holds no reader.
        pub(crate) fn codec(problem: Problem) -> &'static Codec {
            match problem { $(Problem::$problem => &$module::CODEC,)* }
        }

        pub(crate) fn judge(problem: Problem) -> &'static Judge {
            match problem { $(Problem::$problem => &$module::JUDGE,)* }
        }
    };
}

problems! {
    Hdu1728 => hdu1728,
    Poj2049 => poj2049,
    LuoguP1649 => luogu_p1649,
    Boj6087 => boj6087,
    Cf793b => cf793b,
    Cses1193 => cses1193,
    Hdu1242 => hdu1242,
    Hdu1429 => hdu1429,
    LuoguP4011 => luogu_p4011,
    Aoc2024Day16 => aoc2024_16,
}

/// How an input holds more than one case.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Several {
    Counted,
    Terminated,
    UntilTheEnd,
}

pub(crate) struct Judge {
    pub several: Option<Several>,
    pub question: fn(&Question) -> Question,
    /// The judge's output for one case.
    pub verdict: fn(Option<&Route>) -> String,
}

impl Problem {
    pub fn has_several_cases(self) -> bool {
        judge(self).several.is_some()
    }

    /// A maze as a case of this problem.
    pub fn puzzle(self, maze: Maze, limits: &Question) -> Puzzle {
        let first = i32::from(matches!(self, Self::Hdu1728 | Self::LuoguP4011));
        let origin = Origin { problem: self, corner: (first, first), far_goal: None };
        Puzzle { origin: Some(origin), ..Puzzle::new(maze, self.question(limits)) }
    }

    /// The judge's question, with the limit that each case sets taken from a given one.
    pub fn question(self, limits: &Question) -> Question {
        (judge(self).question)(limits)
    }

    /// What a program that gave this answer would print, if it answers this judge's question.
    pub fn verdict_of(self, question: &Question, answer: &Answer) -> Option<String> {
        let known = keeps_question(self, question) && answer.outcome != Outcome::Budget;
        known.then(|| (judge(self).verdict)(answer.route()))
    }

    /// What the judge expects for a case.
    pub fn verdict(self, solver: &mut Solver, puzzle: &Puzzle) -> Result<String, Notice> {
        let mut question = self.question(&puzzle.question);
        question.minimize.truncate(1);
        let widened = puzzle.widened()?;
        match solver.solve(&widened.as_ref().unwrap_or(puzzle).maze, &question)? {
            Answer { outcome: Outcome::Budget, .. } => Err(Cause::Budget.into()),
            answer => Ok((judge(self).verdict)(answer.route())),
        }
    }
}

/// Whether the judge asks the same, apart from how ties are broken and by which algorithm.
pub(crate) fn keeps_question(problem: Problem, question: &Question) -> bool {
    let essence = |question: &Question| {
        let mut essence = question.with_strategy(Strategy::AUTO);
        essence.set_order(&question.order()[..1]);
        essence
    };
    essence(&problem.question(question)) == essence(question)
}

fn fewest(measure: Measure) -> Question {
    Question::minimizing(&[measure, Measure::Steps][..if measure == Measure::Steps { 1 } else { 2 }])
}

fn count_or_minus_one(count: Option<u32>) -> String {
    count.map_or("-1".into(), |count| count.to_string())
}

/// How many whole numbers an input opens with, counting up to four, and the word after them.
fn opening<'a>(source: &Source<'a>) -> (usize, Option<&'a str>) {
    let mut tokens = Tokens::new(source.body());
    let mut numbers = 0;
    loop {
        match tokens.word() {
            Some(word) if is_integer(word) && numbers < 4 => numbers += 1,
            word => return (numbers, word),
        }
    }
}

/// Whether an input is so many numbers and then rows. A first number of 0 is a cell, not a size.
fn opens_with(source: &Source, numbers: usize) -> bool {
    source.body()[0].words().next() != Some("0")
        && matches!(opening(source), (found, Some(_)) if found == numbers)
}

/// Whether an input is numbers on lines of several lengths, which no matrix is.
fn is_list_of_numbers(source: &Source) -> bool {
    let head = &source.body()[..source.body().len().min(4096)];
    let is_number =
        |word: &str| word.bytes().any(|byte| byte.is_ascii_digit()) && word.parse::<f64>().is_ok();
    let opens_with_counts =
        head[0].words().take(2).all(is_integer) && !head[0].text.contains(['[', '{', '(']);
    let is_matrix = head.iter().all(|line| {
        line.words().count() == head[0].words().count() && line.words().all(|word| word.len() == 1)
    });
    let has_rows = head.iter().all(|line| line.words().count() == 1);
    opens_with_counts
        && !is_matrix
        && !has_rows
        && head.iter().take(3).all(|line| line.words().all(is_number) || line.is_prose())
}

/// Reads cases one after another, for as long as `more` says.
fn read_cases(
    mut tokens: Tokens,
    reading: &mut Reading,
    more: &dyn Fn(&Tokens, usize) -> bool,
    case: Case,
) -> Result<(), Notice> {
    while more(&tokens, reading.puzzles.len()) {
        let puzzle = case(&mut tokens, &mut reading.warnings)?;
        reading.add(puzzle).map_err(|error| error.or_at(tokens.line()))?;
    }
    tokens.finish(&mut reading.warnings)
}

type Case = fn(&mut Tokens, &mut Vec<Notice>) -> Result<Puzzle, Notice>;

fn read_one(source: &Source, reading: &mut Reading, case: Case) -> Result<(), Notice> {
    read_cases(Tokens::new(source.body()), reading, &|_, read| read == 0, case)
}

fn read_until_the_end(source: &Source, reading: &mut Reading, case: Case) -> Result<(), Notice> {
    read_cases(Tokens::new(source.body()), reading, &|tokens, read| read == 0 || !tokens.is_done(), case)
}
