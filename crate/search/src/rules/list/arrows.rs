//! Arrows: leaving one in any other direction is either forbidden or counts as a door.

use crate::SearchError;
use crate::rules::book::{Definition, Effects, Refusal, RuleContext, Rulebook};
use crate::rules::settings::Shape;
use crate::rules::state::StepType;
use mazelab_grid::{Direction, MarkKind};

pub const RULE: Definition = Definition {
    shape: Some(Shape::Choice { names: &["one-way", "doors"], has_default: true }),
    effects: |context| context.maze.stats().has(MarkKind::Arrow).then_some(Effects::NONE),
    compile: Some(compile),
};

fn compile<'a>(context: &RuleContext<'a>, book: &mut Rulebook<'a>) -> Result<(), SearchError> {
    let (maze, is_one_way) = (context.maze, context.choice() == "one-way");
    book.on_step(move |step| {
        let arrow = maze.extra_at(step.from).variant(MarkKind::Arrow);
        let is_against_arrow = arrow.is_some_and(|arrow| {
            StepType::toward(Direction::from_index(arrow.into())).turns_to(step.step_type) > 0
        });
        step.doors += u32::from(is_against_arrow);
        if is_against_arrow && is_one_way { Err(Refusal::Blocked) } else { Ok(()) }
    });
    Ok(())
}
