//! Mazes as text: the file formats, and links. A format is one file here.
//!
//! It reads and writes a format that is named. Telling which format a text has belongs to `mazelab-problems`,
//! since a judge's input may look like any of these.

pub mod drawing;
pub mod ends;
mod error;
pub mod grid;
pub mod guess;
pub mod json;
mod lexer;
pub mod limits;
pub mod link;
pub mod mms;
pub mod movingai;
pub mod names;
pub mod printouts;
pub mod puzzle;
pub mod route;
pub mod scenario;
pub mod sheet;
pub mod source;
pub mod tiled;
pub mod tokens;
pub mod wall_bits;

pub use crate::names::Format;
pub use error::{Fault, FormatCause, FormatNotice, Item};
pub use source::check_file_size;

use crate::limits::{MAX_CASES, MAX_TOTAL_CELLS};
use crate::puzzle::Puzzle;
use mazelab_grid::legend::Legend;
use mazelab_grid::{Feature, Plan, Point};
use source::Source;

/// What someone says of an input besides its format.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub legend: Legend,
    /// Of a Tiled map.
    pub layer: Option<String>,
    /// A symbol that nothing accounts for is then only a warning, so that the maze can be shown for mending.
    pub is_draft: bool,
}

impl Hints {
    /// For an input that has no use for any.
    pub fn refuse(&self) -> Result<(), FormatNotice> {
        let given = [("legend", !self.legend.entries.is_empty()), ("layer", self.layer.is_some())];
        given
            .iter()
            .find(|(_, is_given)| *is_given)
            .map_or(Ok(()), |&(name, _)| Err(FormatCause::Unused { name: name.into() }.into()))
    }
}

/// What was read from one input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading<Warning = FormatNotice> {
    pub puzzles: Vec<Puzzle>,
    /// Absent for a link, an image, a `json` file or a problem that `Format` lacks.
    pub format: Option<Format>,
    /// The name or the file of the problem whose input it was.
    #[doc(hidden)]
    pub problem: Option<String>,
    pub warnings: Vec<Warning>,
    /// Of a maze that is made of symbols.
    #[doc(hidden)]
    pub interpretation: Option<guess::Interpretation>,
    /// The names of a Tiled map's layers.
    #[doc(hidden)]
    pub layers: Vec<String>,
    pub(crate) cells: u64,
}

impl<Warning> Default for Reading<Warning> {
    fn default() -> Self {
        let (puzzles, warnings, layers) = (Vec::new(), Vec::new(), Vec::new());
        Self { puzzles, format: None, problem: None, warnings, interpretation: None, layers, cells: 0 }
    }
}

#[doc(hidden)]
impl<Warning> Reading<Warning> {
    /// The same reading, with its warnings in the type of a crate above this one.
    pub fn widened<Wider: From<Warning>>(self) -> Reading<Wider> {
        let Self { puzzles, format, problem, warnings, interpretation, layers, cells } = self;
        let warnings = warnings.into_iter().map(Wider::from).collect();
        Reading { puzzles, format, problem, warnings, interpretation, layers, cells }
    }

    /// Fails once the input as a whole is past a limit.
    pub fn add(&mut self, puzzle: Puzzle) -> Result<(), FormatNotice> {
        self.cells += puzzle.maze.area() as u64;
        self.puzzles.push(puzzle);
        check_totals(self.puzzles.len(), self.cells)
    }
}

pub fn check_totals(cases: usize, cells: u64) -> Result<(), FormatNotice> {
    if cases > MAX_CASES {
        Err(FormatCause::TooManyCases { most: MAX_CASES as u32 }.into())
    } else if cells > MAX_TOTAL_CELLS {
        Err(FormatCause::TooManyCells { most: MAX_TOTAL_CELLS as u32 }.into())
    } else {
        Ok(())
    }
}

impl<Warning> From<Puzzle> for Reading<Warning> {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzles: vec![puzzle], ..Self::default() }
    }
}

pub struct Codec {
    /// A quick look at the first lines.
    pub resembles: fn(&Source) -> bool,
    pub read: fn(&Source, &Hints, &mut Reading) -> Result<(), FormatNotice>,
    pub holds: &'static [Feature],
    /// Writes one maze that has nothing but what the format holds.
    pub write: fn(&Puzzle, &mut Writing) -> Result<(), FormatNotice>,
}

#[derive(Clone, Debug)]
pub struct Writing<Warning = FormatNotice> {
    pub text: String,
    pub warnings: Vec<Warning>,
}

impl<Warning> Default for Writing<Warning> {
    fn default() -> Self {
        Self { text: String::new(), warnings: Vec::new() }
    }
}

impl<Warning: PartialEq> Writing<Warning> {
    /// Adds a warning, unless an earlier case gave the same.
    pub fn warn(&mut self, warning: impl Into<Warning>) {
        let warning = warning.into();
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub fn numbers(&mut self, numbers: &[i64]) {
        for (position, number) in numbers.iter().enumerate() {
            self.text += &number.to_string();
            self.text.push(if position + 1 == numbers.len() { '\n' } else { ' ' });
        }
    }

    pub fn rows(&mut self, maze: &Plan, cell: &dyn Fn(Point) -> u8) {
        self.text.reserve(maze.area() + maze.height() as usize);
        for y in 0..maze.height() {
            self.text.extend((0..maze.width()).map(|x| char::from(cell(Point::new(x, y)))));
            self.text.push('\n');
        }
    }
}
