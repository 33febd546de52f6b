//! The maze itself: points and directions, cells and edges, and what the symbols of a grid mean.
//!
//! It knows nothing of searches or files.

mod error;
mod geometry;
pub mod legend;
pub mod limits;
mod maze;
pub mod sort;

pub use error::{Allowed, GridError, LegendFlaw, excerpt};
pub use geometry::{DIAGONAL, STRAIGHT};
pub use maze::*;
