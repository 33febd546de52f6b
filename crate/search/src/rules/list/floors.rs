//! A step up or down between open cells is a move.

use crate::rules::book::{Definition, Effects};
use crate::rules::state::Way;

pub const RULE: Definition = Definition {
    shape: None,
    effects: |scene| (scene.maze.floors() > 1).then_some(Effects::SHORTCUTS),
    compile: Some(|_, book| {
        book.ways.extend([-1, 1].map(|dz| Way::jump([0, 0, dz], 1)));
        Ok(())
    }),
};
