//! Exact answers about grid mazes: the fewest steps, turns or doors, or the least cost, under any limits.
//!
//! ```
//! use mazelab_solver::{Measure, Question, Solver, read};
//!
//! let reading = read("S..#\n.#..\n...G", None)?;
//! let question = Question::minimizing(&[Measure::Turns, Measure::Steps]);
//! let answer = Solver::new().solve(&reading.puzzles[0].maze, &question)?;
//! let route = answer.route().expect("the maze has a route");
//! assert_eq!((route.steps, route.turns), (5, 1));
//! # Ok::<(), mazelab_solver::Notice>(())
//! ```
//!
//! What this documentation shows is stable. The hidden modules serve the playground and may change.

// Each of these uses only those above it, which a test checks.
#[macro_use]
mod geometry;
#[doc(hidden)]
pub mod limits;

#[doc(hidden)]
pub mod names;

#[doc(hidden)]
pub mod notice;

#[doc(hidden)]
pub mod maze;

#[doc(hidden)]
pub mod rules;

#[doc(hidden)]
pub mod search;

#[doc(hidden)]
pub mod trace;

#[doc(hidden)]
pub mod generate;
#[doc(hidden)]
pub mod puzzle;

#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod link;

#[doc(hidden)]
pub mod problems;

#[doc(hidden)]
pub mod files;

#[doc(hidden)]
pub mod checking;

#[doc(hidden)]
pub mod watching;

pub use files::{read, read_with_legend};
pub use formats::{Format, Reading};
pub use maze::{Edge, Heading, Kind, Maze, Point};
pub use notice::Notice;
pub use puzzle::Puzzle;
pub use rules::{Measure, Route};
pub use search::{Algorithm, Answer, Distances, Heuristic, Need, Outcome, Question, Solver, Tradeoffs, Work};
