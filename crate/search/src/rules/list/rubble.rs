//! A block that can be broken. Entering it counts as a door, which the maze's own moves know.

use crate::rules::book::{Definition, Effects};
use mazelab_grid::MarkKind;

pub const RULE: Definition = Definition {
    shape: None,
    effects: |scene| scene.maze.census().has(MarkKind::Rubble).then_some(Effects::NONE),
    compile: None,
};
