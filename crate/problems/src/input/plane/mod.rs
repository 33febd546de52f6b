//! POJ 2049's layout: walls and doors on an open plane where y runs up, and then Nemo.

mod read;
mod write;

pub(super) use read::read;
pub(super) use write::write;
