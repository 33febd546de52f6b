//! POJ 2049's input: walls and doors on an unbounded plane where y increases upward, and then the goal
//! (Nemo).

mod read;
mod write;

pub(super) use read::read;
pub(super) use write::write;
