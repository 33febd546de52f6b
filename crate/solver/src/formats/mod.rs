//! Maze files. A format is one file here, and one line in `files`.

pub(crate) mod drawing;
mod ends;
pub(crate) mod grid;
pub mod guess;
pub mod image;
pub mod json;
pub mod legend;
mod lexer;
pub(crate) mod mms;
pub(crate) mod movingai;
pub mod picture;
pub(crate) mod printouts;
pub mod route;
pub mod scenario;
pub(crate) mod sheet;
pub(crate) mod source;
pub mod tiled;
mod tiles;
pub(crate) mod tokens;
pub mod wall_bits;

pub use crate::names::Format;
pub use source::check_file_size;

use crate::limits::{MAX_CASES, MAX_TOTAL_CELLS};
use crate::maze::{Plan, Point};
use crate::notice::{Cause, Feature, Notice};
use crate::puzzle::Puzzle;
use source::Source;

/// What someone says of an input besides its format.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub legend: legend::Legend,
    /// Of a Tiled map.
    pub layer: Option<String>,
    /// A symbol that nothing accounts for is then only a warning, so that the maze can be shown for mending.
    pub is_draft: bool,
}

impl Hints {
    /// For an input that has no use for any.
    pub fn refuse(&self) -> Result<(), Notice> {
        let given = [("legend", !self.legend.entries.is_empty()), ("layer", self.layer.is_some())];
        given
            .iter()
            .find(|(_, is_given)| *is_given)
            .map_or(Ok(()), |&(name, _)| Err(Cause::Unused { name: name.into() }.into()))
    }
}

/// What was read from one input.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Reading {
    pub puzzles: Vec<Puzzle>,
    /// Absent for a link, an image, a `json` file or a problem that `Format` lacks.
    pub format: Option<Format>,
    /// The name or the file of the problem whose input it was.
    #[doc(hidden)]
    pub problem: Option<String>,
    pub warnings: Vec<Notice>,
    /// Of a maze that is made of symbols.
    #[doc(hidden)]
    pub interpretation: Option<guess::Interpretation>,
    /// The names of a Tiled map's layers.
    #[doc(hidden)]
    pub layers: Vec<String>,
    pub(crate) cells: u64,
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

pub(crate) struct Codec {
    /// A quick look at the first lines.
    pub resembles: fn(&Source) -> bool,
    pub read: fn(&Source, &Hints, &mut Reading) -> Result<(), Notice>,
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
