//! Maze files. A format is one file here, or under `judges`, and one line in a list.

mod drawing;
mod ends;
mod grid;
pub mod image;
pub mod json;
mod mms;
mod movingai;
pub mod picture;
mod recognise;
pub mod route;
pub mod scenario;
pub(crate) mod source;
pub(crate) mod tokens;
mod write;

pub use recognise::read;
pub use source::check_file_size;
pub use write::write;

use crate::judges::{self, Problem};
use crate::limits::{MAX_CASES, MAX_TOTAL_CELLS};
use crate::maze::{Plan, Point};
use crate::notice::{Cause, Feature, Notice};
use crate::puzzle::Puzzle;
use serde::{Deserialize, Serialize};
use source::Source;

/// A text format that this crate reads and writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    Grid,
    Drawing,
    Mms,
    Movingai,
    Hdu1728,
    Poj2049,
    LuoguP1649,
    Boj6087,
    Cf793b,
    Cses1193,
    Hdu1242,
    Hdu1429,
    LuoguP4011,
    #[serde(rename = "aoc2024-16")]
    Aoc2024Day16,
}

/// What was read from one input.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Reading {
    pub puzzles: Vec<Puzzle>,
    /// Absent for a link, an image or a `json` file.
    pub format: Option<Format>,
    pub warnings: Vec<Notice>,
    cells: u64,
}

impl Reading {
    /// Fails once the input as a whole is past a limit.
    #[doc(hidden)]
    pub fn add(&mut self, puzzle: Puzzle) -> Result<(), Notice> {
        self.cells += puzzle.maze.area() as u64;
        self.puzzles.push(puzzle);
        Self::check_totals(self.puzzles.len(), self.cells)
    }

    pub(crate) fn check_totals(cases: usize, cells: u64) -> Result<(), Notice> {
        if cases > MAX_CASES {
            Err(Cause::TooManyCases { most: MAX_CASES as u32 }.into())
        } else if cells > MAX_TOTAL_CELLS {
            Err(Cause::TooManyCells { most: MAX_TOTAL_CELLS as u32 }.into())
        } else {
            Ok(())
        }
    }
}

impl From<Puzzle> for Reading {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzles: vec![puzzle], ..Self::default() }
    }
}

pub(crate) struct Spec {
    /// A quick look at the first lines.
    pub resembles: fn(&Source) -> bool,
    pub read: fn(&Source, &mut Reading) -> Result<(), Notice>,
    pub holds: &'static [Feature],
    /// Writes one maze that has nothing but what the format holds.
    pub write: fn(&Puzzle, &mut Writing) -> Result<(), Notice>,
}

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Writing {
    pub text: String,
    pub warnings: Vec<Notice>,
}

impl Writing {
    pub(crate) fn warn(&mut self, cause: Cause) {
        if self.warnings.iter().all(|warning| warning.cause != cause) {
            self.warnings.push(cause.into());
        }
    }

    pub(crate) fn numbers(&mut self, numbers: &[i64]) {
        for (position, number) in numbers.iter().enumerate() {
            self.text += &number.to_string();
            self.text.push(if position + 1 == numbers.len() { '\n' } else { ' ' });
        }
    }

    pub(crate) fn rows(&mut self, maze: &Plan, cell: &dyn Fn(Point) -> u8) {
        self.text.reserve(maze.area() + maze.height() as usize);
        for y in 0..maze.height() {
            self.text.extend((0..maze.width()).map(|x| char::from(cell(Point::new(x, y)))));
            self.text.push('\n');
        }
    }
}

impl Format {
    #[doc(hidden)]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Grid, Self::Drawing, Self::Mms, Self::Movingai]
            .into_iter()
            .chain(Problem::ALL.iter().map(|problem| problem.format()))
    }

    #[doc(hidden)]
    pub fn problem(self) -> Option<Problem> {
        Problem::ALL.iter().copied().find(|problem| problem.format() == self)
    }

    #[doc(hidden)]
    pub fn holds_several(self) -> bool {
        self.problem().is_some_and(Problem::has_several_cases)
    }

    fn spec(self) -> &'static Spec {
        match (self, self.problem()) {
            (_, Some(problem)) => judges::format_spec(problem),
            (Self::Drawing, _) => &drawing::SPEC,
            (Self::Mms, _) => &mms::SPEC,
            (Self::Movingai, _) => &movingai::SPEC,
            _ => &grid::SPEC,
        }
    }
}
