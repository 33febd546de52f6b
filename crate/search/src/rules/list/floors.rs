//! The rule for a maze with several floors: a step to the open cell directly above or below is a move.

use crate::rules::book::{Definition, Effects};
use crate::rules::state::StepType;

pub const RULE: Definition = Definition {
    shape: None,
    effects: |context| (context.maze.floors() > 1).then_some(Effects::SHORTCUTS),
    compile: Some(|context, book| {
        book.step_types
            .extend([-1, 1].map(|floors| StepType::jump([0, 0, floors], context.options.denominator)));
        Ok(())
    }),
};
