//! Leaving an arrow any way but its own is forbidden, or counts as a door.

use crate::SearchError;
use crate::rules::book::{Definition, Effects, Refusal, RuleContext, Rulebook};
use crate::rules::settings::Shape;
use crate::rules::state::Way;
use mazelab_grid::{Direction, MarkKind};

pub const RULE: Definition = Definition {
    shape: Some(Shape::Choice { names: &["one-way", "doors"], has_default: true }),
    effects: |scene| scene.maze.census().has(MarkKind::Arrow).then_some(Effects::NONE),
    compile: Some(compile),
};

fn compile<'a>(scene: &RuleContext<'a>, book: &mut Rulebook<'a>) -> Result<(), SearchError> {
    let (maze, is_one_way) = (scene.maze, scene.choice() == "one-way");
    book.on_step(move |step| {
        let arrow = maze.extra_at(step.from).variant(MarkKind::Arrow);
        let strays = arrow
            .is_some_and(|arrow| Way::toward(Direction::from_index(arrow.into())).turns_to(step.way) > 0);
        step.doors += u32::from(strays);
        if strays && is_one_way { Err(Refusal::Barred) } else { Ok(()) }
    });
    Ok(())
}
