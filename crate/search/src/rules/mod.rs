//! What is legal and what is best, compiled with a maze into one graph of states and moves.
//!
//! `book` is what a rule may say, `list` has the rules, and `graph` is all that a general search sees.

mod book;
mod graph;
mod list;
mod moves;
mod route;
mod settings;
mod state;
mod tally;
mod walk;

pub use book::{Effects, Note, Refusal};
pub use graph::{Graph, Terms, checked_end};
pub use list::{Rule, RuleSet};
pub use mazelab_grid::{DIAGONAL, STRAIGHT};
pub use route::{Leg, Path, Route};
pub use settings::{Settings, Shape};
pub use state::{Move, State, Way};
pub use tally::{Limits, MAX_COST, Measure, Order, PathCost, Rank};
pub use walk::{Choice, Walk};
