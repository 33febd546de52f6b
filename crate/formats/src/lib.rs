//! Reads and writes mazes as text: file formats and links. Each format has its own module.
//!
//! The caller names the format. Format detection is in `mazelab-problems`, since a judge's input can look
//! like any of these formats.

pub mod ansi;
pub mod decimal;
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
pub mod puzzle;
pub mod route;
pub mod scan;
pub mod scenario;
pub mod source;
pub mod symbol_grid;
pub mod tiled;
pub mod tokens;
pub mod wall_bits;

pub use crate::names::Format;
pub use error::{Fault, FormatCause, FormatNotice, Item};
pub use source::check_file_size;

use crate::limits::{MAX_CASES, MAX_TOTAL_CELLS};
use crate::puzzle::Puzzle;
use mazelab_grid::legend::Legend;
use mazelab_grid::{Feature, MazeData, Point};
use source::Source;

/// What the user says about an input, apart from its format.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub legend: Legend,
    /// The layer to read from a Tiled map.
    pub layer: Option<String>,
    /// Makes an unknown symbol a warning instead of an error, so that the maze can be shown and corrected.
    pub allows_unknown_symbols: bool,
}

impl Hints {
    /// Fails if a legend or a layer is given. For inputs that use neither.
    pub fn require_empty(&self) -> Result<(), FormatNotice> {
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
    /// `None` for a link, an image, a `json` file, or a problem that `Format` does not list.
    pub format: Option<Format>,
    /// If the input belongs to a problem, that problem's name or the text of its file.
    #[doc(hidden)]
    pub problem: Option<String>,
    pub warnings: Vec<Warning>,
    /// How the symbols were interpreted, for a maze that is made of symbols.
    #[doc(hidden)]
    pub interpretation: Option<guess::Interpretation>,
    /// The names of a Tiled map's layers.
    #[doc(hidden)]
    pub layers: Vec<String>,
    /// The total number of cells in `puzzles`.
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
    /// Converts the warnings to the type of a higher-level crate.
    pub fn convert_warnings<Target: From<Warning>>(self) -> Reading<Target> {
        let Self { puzzles, format, problem, warnings, interpretation, layers, cells } = self;
        let warnings = warnings.into_iter().map(Target::from).collect();
        Reading { puzzles, format, problem, warnings, interpretation, layers, cells }
    }

    /// Adds a puzzle. Fails if the input as a whole then exceeds a limit.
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

/// Reads one format.
pub struct FormatReader {
    /// A quick check of the first lines.
    pub resembles: fn(&Source) -> bool,
    pub read: fn(&Source, &Hints, &mut Reading) -> Result<(), FormatNotice>,
}

/// Writes one format. It is separate from the reader, so that a wasm module that only reads does not contain it.
pub struct FormatWriter {
    /// The features that the format can store.
    pub supported_features: &'static [Feature],
    /// Writes one maze. It must have only supported features.
    pub write: fn(&Puzzle, &mut Writing) -> Result<(), FormatNotice>,
}

/// The text that has been written so far, and the warnings about it.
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
    /// Adds a warning, unless an earlier case already gave it.
    pub fn warn(&mut self, warning: impl Into<Warning>) {
        let warning = warning.into();
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub fn write_numbers(&mut self, numbers: &[i64]) {
        for (position, number) in numbers.iter().enumerate() {
            self.text += &number.to_string();
            self.text.push(if position + 1 == numbers.len() { '\n' } else { ' ' });
        }
    }

    pub fn write_rows(&mut self, maze: &MazeData, cell: &dyn Fn(Point) -> u8) {
        self.text.reserve(maze.area() + maze.height() as usize);
        for y in 0..maze.height() {
            self.text.extend((0..maze.width()).map(|x| char::from(cell(Point::new(x, y)))));
            self.text.push('\n');
        }
    }
}
