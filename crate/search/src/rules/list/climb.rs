//! A step may rise by at most so much, and may drop by any amount.

use crate::SearchError;
use crate::rules::book::{Definition, Effects, Refusal, RuleContext, Rulebook};
use crate::rules::settings::Shape;
use mazelab_grid::limits::MAX_NUMBER;

pub const RULE: Definition = Definition {
    shape: Some(Shape::Whole { least: 0, most: MAX_NUMBER as i32, usual: 1 }),
    effects: |scene| scene.if_set(Effects::NONE),
    compile: Some(compile),
};

fn compile<'a>(scene: &RuleContext<'a>, book: &mut Rulebook<'a>) -> Result<(), SearchError> {
    if !book.effects.has(Effects::HEIGHTS) {
        return Err(SearchError::NeedsHeights { name: scene.rule.name().into() });
    }
    let (maze, most) = (scene.maze, scene.setting[0] as u32);
    book.on_step(move |step| {
        if maze.number_at(step.entered) > maze.number_at(step.from) + most {
            Err(Refusal::Barred)
        } else {
            Ok(())
        }
    });
    Ok(())
}
