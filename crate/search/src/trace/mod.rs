//! Playing back the record of a search, and finding where a flawed one went wrong.

mod blame;
mod replay;

pub use crate::Detail;
pub use crate::record::{Action, Counters, Trace};
pub use blame::fatal_step;
pub use replay::{Act, ArrivalView, Moment, Replay};
