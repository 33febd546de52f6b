//! Searches, rules, traces and generators for mazes.
//!
//! A [`Solver`] answers a [`Question`]. It compiles the maze and the question into a graph of states
//! (`rules`), decides which searches to run (`solve_plan`), and runs them (`algorithms`). Each search reports
//! what it does to a [`Listener`], which can record a *trace* for the page to animate.
//!
//! A *measure* is a number that describes a route, such as its steps or turns. The *first measure* is the one
//! that is minimized before all others. A *label* is one path to a state, with its measures. One label
//! *dominates* another if it is no worse in any measure that is compared.

mod algorithms;
mod answer;
mod approach;
pub(crate) mod bounds;
mod budget;
mod cell_search;
mod distance_queue;
mod distances;
mod error;
mod estimate;
mod expanded_cells;
pub mod follow_up;
pub mod generate;
mod heap;
mod job;
mod labels;
pub mod limits;
mod listener;
pub mod loss;
mod nearest;
mod one_axis;
mod open_list;
mod pareto_fronts;
mod prepared;
mod profile;
mod question;
mod radix_heap;
pub mod record;
mod recorder;
mod regions;
mod remaining_cost;
pub mod rules;
mod scratch;
mod solve_plan;
mod solver;
mod state_table;
mod tags;
mod tile_flood;
mod tile_stack;
pub mod trace;
mod tradeoffs;
pub mod variant;
mod visited;

pub use algorithms::Algorithm;
pub use answer::{Answer, DistanceMap, Need, Outcome, Tradeoffs, Work};
pub use distances::{Distances, FieldWindow};
pub use error::{End, NoFieldReason, SearchError, Unsupported};
pub use estimate::tightest_heuristic;
pub use listener::{Listener, Why};
pub use one_axis::cells_within_one_axis;
pub use profile::Grade;
pub use question::{Heuristic, Question, Strategy};
pub use recorder::{Detail, Recorder};
pub use regions::{Region, RegionGrid, RegionRules, Regions, label_regions};
pub use remaining_cost::RemainingCost;
pub use rules::Hex;
pub use solve_plan::Watch;
pub use solver::{Solver, fits, grade, is_plain};

use crate::rules::{Graph, Path};
use budget::{Budget, OverBudget};
use scratch::Scratch;

type SearchResult = Result<Option<Path>, OverBudget>;

/// Everything that an algorithm receives.
pub(crate) struct Search<'a, L> {
    graph: &'a Graph<'a>,
    strategy: Strategy,
    listener: &'a mut L,
    budget: Budget<'a>,
    scratch: &'a mut Scratch,
}
