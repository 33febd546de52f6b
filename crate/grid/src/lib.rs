//! The maze itself: points and directions, cells and edges, and what the symbols of a grid mean. This crate
//! knows nothing of searches or files.
//!
//! Three types describe a cell. A [`Point`] is its x and y, a [`Cell`] is its index in the maze's arrays, and
//! a [`Square`] is what is stored at that index. An [`Edge`] is the boundary between two cells, which can be
//! a wall or a door. The starts and the goals together are called the *ends*.

mod error;
pub mod fractions;
mod geometry;
pub mod legend;
pub mod limits;
mod maze;
pub mod sort;

pub use error::{Allowed, GridError, LegendFlaw, excerpt};
pub use geometry::{DIAGONAL, STRAIGHT};
pub use maze::*;
