//! Whether the numbers in cells are the price of entering them, or heights.

use crate::rules::book::{Definition, Effects};
use crate::rules::settings::Shape;

pub const RULE: Definition = Definition {
    shape: Some(Shape::Choice { names: &["prices", "heights"], has_default: true }),
    effects: |scene| match scene.maze.census() {
        _ if scene.choice() == "heights" => Some(Effects::HEIGHTS),
        census if census.zeros > 0 => Some(Effects::SHORTCUTS),
        census => (census.numbers > 0).then_some(Effects::NONE),
    },
    compile: None,
};
