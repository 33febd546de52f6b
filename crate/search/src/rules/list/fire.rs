//! The rule for fire: a cell must be entered strictly before the fire reaches it. Each state remembers the
//! time.

use super::Rule;
use crate::SearchError;
use crate::rules::book::{Definition, Effects, Refusal, RuleContext, Rulebook};
use mazelab_grid::MarkKind;
use mazelab_grid::indexes::Fire;

pub const RULE: Definition = Definition {
    shape: None,
    effects: |context| context.maze.stats().has(MarkKind::Fire).then_some(Effects::DEADLINES),
    compile: Some(compile),
};

fn compile<'a>(context: &RuleContext<'a>, book: &mut Rulebook<'a>) -> Result<(), SearchError> {
    let Fire { times, last_time, .. } = context.maze.fire();
    // Once the fire has stopped spreading, any later time is the same.
    let last_time = *last_time;
    let clock = book.memory.resource(last_time)?;
    book.memory.clock = clock.mask;
    book.can_start.push(Box::new(move |state| times[state.cell.index()] > 0));
    book.on_step(move |step| {
        let now = clock.get(&step.to) + 1;
        clock.set(&mut step.to, now.min(last_time));
        if now < times[step.entered.index()].min(times[step.to.cell.index()]) {
            Ok(())
        } else {
            Err(Refusal::Forbidden(Rule::Fire))
        }
    });
    Ok(())
}
