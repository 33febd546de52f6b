//! Searching. The graph (`rules`), the strategy (`algorithms`) and what is recorded (`listener`) are kept
//! apart. A `Question` is the front to all three, and `inquiry` decides which searches it takes.

mod algorithms;
mod answer;
mod approach;
pub(crate) mod bounds;
mod distances;
mod error;
mod estimate;
mod fit;
pub mod follow_up;
mod frontier;
mod fronts;
pub mod generate;
mod heap;
mod inquiry;
mod labels;
mod left;
pub mod limits;
mod listener;
mod meter;
mod one_axis;
mod pile;
mod prepared;
mod question;
mod radix;
pub mod record;
mod recorder;
pub mod rules;
mod scratch;
mod solver;
mod table;
mod tags;
mod tile_flood;
pub mod trace;
mod trail;

pub use algorithms::Algorithm;
pub use answer::{Answer, Field, Need, Outcome, Tradeoffs, Work};
pub use distances::Distances;
pub use error::{End, SearchError, Unsupported};
pub use fit::Grade;
pub use inquiry::Watch;
pub use left::CostLeft;
pub use listener::{Listener, Why};
pub use one_axis::cells_within_one_axis;
pub use question::{Heuristic, Question, Strategy};
pub use recorder::{Detail, Recorder};
pub use solver::{Solver, fits, grade, is_plain};

use crate::rules::{Graph, Path};
use meter::{Meter, OverBudget};
use scratch::Scratch;

type Finding = Result<Option<Path>, OverBudget>;

/// All that an algorithm is handed.
pub(crate) struct Search<'a, L> {
    graph: &'a Graph<'a>,
    strategy: Strategy,
    listener: &'a mut L,
    meter: Meter<'a>,
    scratch: &'a mut Scratch,
}
