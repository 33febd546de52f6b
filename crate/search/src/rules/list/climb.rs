//! Climbing: a step may go up by at most the given height, and down by any height.

use crate::SearchError;
use crate::rules::book::{Definition, Effects, Refusal, RuleContext, Rulebook};
use crate::rules::settings::Shape;
use mazelab_grid::limits::MAX_NUMBER;

pub const RULE: Definition = Definition {
    shape: Some(Shape::Whole { least: 0, most: MAX_NUMBER as i32, usual: 1 }),
    effects: |context| context.if_set(Effects::NONE),
    compile: Some(compile),
};

fn compile<'a>(context: &RuleContext<'a>, book: &mut Rulebook<'a>) -> Result<(), SearchError> {
    if !book.effects.has(Effects::HEIGHTS) {
        return Err(SearchError::NeedsHeights { name: context.rule.name().into() });
    }
    let (maze, max) = (context.maze, context.setting[0] as u32);
    book.on_step(move |step| {
        if maze.number_at(step.entered) > maze.number_at(step.from) + max {
            Err(Refusal::Blocked)
        } else {
            Ok(())
        }
    });
    Ok(())
}
