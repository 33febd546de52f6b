//! Compiles a maze and the rules of a question into a graph of states and moves.
//!
//! `book` defines what a rule can do, and `list` has the rules. A general search sees only `graph`.

mod book;
mod cost;
mod ends;
mod graph;
mod hex;
mod lengths;
mod list;
mod moves;
mod passages;
mod route;
mod settings;
mod state;
mod walk;

pub use book::{Effects, Note, Refusal};
pub use cost::{Limits, MAX_COST, Measure, Order, PathCost, Rank};
pub use ends::checked_end;
pub use graph::{Graph, RuleOptions};
pub use hex::Hex;
pub use lengths::{EnteredSums, Lengths};
pub use list::{Rule, RuleSet, jumps};
pub use mazelab_grid::{DIAGONAL, STRAIGHT};
pub use route::{Leg, Path, Route};
pub use settings::{Settings, Shape};
pub use state::{Move, State, StepType};
pub use walk::{Choice, Walk};
