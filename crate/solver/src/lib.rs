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
//! It also counts and measures connected regions.
//!
//! ```
//! use mazelab_solver::{Question, RegionRules, Solver, read};
//!
//! let reading = read("..#.\n.##.\n##.#", None)?;
//! let mut rules = RegionRules::default();
//! rules.diagonal = true;
//! let regions = Solver::new().regions(&reading.puzzles[0].maze, &Question::for_regions(rules)?)?;
//! assert_eq!((regions.list.len(), regions.largest()), (2, 3));
//! # Ok::<(), mazelab_solver::Notice>(())
//! ```
//!
//! The items in this documentation are stable. The crates behind them also serve the playground, and may
//! change.

pub use mazelab_formats::Format;
pub use mazelab_formats::puzzle::Puzzle;
pub use mazelab_grid::{Edge, GridError, Heading, Kind, Maze, Point};
pub use mazelab_problems::files::{read, read_with_legend};
pub use mazelab_problems::{Notice, Reading};
pub use mazelab_search::rules::{Measure, Route};
pub use mazelab_search::{
    Algorithm, Answer, Distances, Heuristic, Hex, Need, Outcome, Question, Region, RegionRules, Regions,
    SearchError, Solver, Tradeoffs, Work,
};
