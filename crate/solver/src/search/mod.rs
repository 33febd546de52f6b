//! Searching. The state space (`space`), the strategy (`algorithms`) and what is recorded (`listener`)
//! are kept apart; `solver` decides which searches a question takes.

mod algorithms;
pub(crate) mod bounds;
mod estimate;
mod fit;
mod heap;
mod labels;
pub(crate) mod listener;
mod meter;
mod solver;
pub(crate) mod space;
mod table;
pub(crate) mod tally;
mod trail;

pub use algorithms::Algorithm;
pub(crate) use algorithms::Indexes;
pub use fit::{Grade, Misfit};
pub use listener::Why;
pub use solver::{Solver, Watch, fits};

use crate::maze::Cell;
use algorithms::Scratch;
use meter::{Meter, OverBudget};
use space::Space;

/// A route's cells from the goal back to the start. Those along a line may be left out.
type Waypoints = Vec<Cell>;
type Finding = Result<Option<Waypoints>, OverBudget>;

/// All that an algorithm is handed.
pub(crate) struct Search<'a, L> {
    space: &'a Space<'a>,
    listener: &'a mut L,
    meter: Meter<'a>,
    scratch: &'a mut Scratch,
}
