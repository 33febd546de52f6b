//! A tank that falls by one a step and must stay above 0. A refill fills it.

use crate::SearchError;
use crate::rules::book::{Definition, Effects, Refusal, RuleContext, Rulebook};
use crate::rules::settings::Shape;
use mazelab_grid::MarkKind;
use mazelab_grid::limits::MAX_NUMBER;

pub const RULE: Definition = Definition {
    shape: Some(Shape::Whole { least: 1, most: MAX_NUMBER as i32, usual: 6 }),
    effects: |scene| scene.if_set(Effects::GAUGE),
    compile: Some(compile),
};

fn compile<'a>(scene: &RuleContext<'a>, book: &mut Rulebook<'a>) -> Result<(), SearchError> {
    let (maze, tank) = (scene.maze, scene.setting[0] as u32);
    let burnt = book.shown_gauge(scene.rule, tank - 1)?;
    book.on_step(move |step| {
        let now = burnt.get(&step.to) + 1;
        if now >= tank {
            return Err(Refusal::Fatal);
        }
        burnt.set(&mut step.to, if maze.extra_at(step.entered).is(MarkKind::Refill) { 0 } else { now });
        Ok(())
    });
    Ok(())
}
