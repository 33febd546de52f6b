//! Replays a recorded search, and finds where a wrong one lost the best route.

mod blame;
mod replay;

pub use crate::Detail;
pub use crate::record::{Action, Counters, Trace};
pub use blame::fatal_step;
pub use replay::{Act, Moment, Replay, StateView};
