//! Searching. The graph (`rules`), the strategy (`algorithms`) and what is recorded (`listener`) are kept
//! apart. A `Question` is the front to all three, and `inquiry` decides which searches it takes.

mod algorithms;
mod answer;
mod approach;
pub(crate) mod bounds;
mod distances;
mod estimate;
mod fit;
pub mod follow_up;
mod frontier;
mod fronts;
mod heap;
mod inquiry;
mod labels;
mod left;
mod listener;
mod meter;
mod one_axis;
mod pile;
#[cfg(feature = "all-algorithms")]
mod prepared;
mod question;
mod radix;
pub(crate) mod record;
mod recorder;
mod scratch;
mod solver;
mod table;
mod tags;
mod tile_flood;
mod trail;

pub use algorithms::Algorithm;
pub use answer::{Answer, Field, Need, Outcome, Shortfall, Tradeoffs, Work};
pub use distances::Distances;
pub use fit::Grade;
pub use inquiry::Watch;
pub use left::CostLeft;
pub(crate) use listener::Listener;
pub use listener::Why;
pub use one_axis::cells_within_one_axis;
pub use question::{Heuristic, Question, Strategy};
pub use recorder::Detail;
pub(crate) use recorder::Recorder;
pub use solver::{Solver, fits, grade};

use crate::rules::{Course, Graph};
use meter::{Meter, OverBudget};
use scratch::Scratch;

type Finding = Result<Option<Course>, OverBudget>;

/// All that an algorithm is handed.
pub(crate) struct Search<'a, L> {
    graph: &'a Graph<'a>,
    strategy: Strategy,
    listener: &'a mut L,
    meter: Meter<'a>,
    scratch: &'a mut Scratch,
}
