//! Searching. The state space (`space`), the strategy (`algorithms`) and what is recorded (`listener`)
//! are kept apart; `solver` decides which searches a question takes.

/// Repeats a block for each straight direction. A build for size would leave a loop rolled up.
macro_rules! for_each_side {
    ($side:ident => $body:block) => {
        for_each_side!($side => $body, North East South West)
    };
    ($side:ident => $body:block, $($name:ident)*) => {
        $({
            let $side = $crate::maze::Direction::$name;
            $body
        })*
    };
}

mod algorithms;
pub(crate) mod bounds;
mod estimate;
mod fit;
mod heap;
mod labels;
pub(crate) mod listener;
mod meter;
mod reuse;
mod solver;
pub(crate) mod space;
mod table;
mod tags;
pub(crate) mod tally;
mod tiles;
mod trail;

pub use algorithms::Algorithm;
pub use fit::{Grade, Misfit};
pub use listener::Why;
pub(crate) use reuse::Indexes;
pub use solver::{Solver, Watch, fits};

use crate::maze::Cell;
use meter::{Meter, OverBudget};
use reuse::Scratch;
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
