//! A move goes on until it is blocked. A goal counts where it stops, or wherever it passes.

use crate::SearchError;
use crate::rules::book::{Definition, Effects, Refusal, RuleContext, Rulebook};
use crate::rules::settings::Shape;
use crate::rules::state::Move;
use mazelab_grid::MarkKind;

pub const RULE: Definition = Definition {
    shape: Some(Shape::Choice { names: &["stop", "pass"], has_default: false }),
    effects: |scene| scene.if_set(Effects::LONG_MOVES),
    compile: Some(compile),
};

fn compile<'a>(scene: &RuleContext<'a>, book: &mut Rulebook<'a>) -> Result<(), SearchError> {
    let passes = scene.choice() == "pass";
    book.rests_from = if passes { 1 } else { u32::MAX };
    // In a field a cell that is passed gets a value too, as a state that leads nowhere.
    let in_passing = book.memory.set_of(passes.into())?;
    // A roll that has been through every portal is going round for ever.
    let portals = 2 * MarkKind::Portal.characters().len() as u32;
    let longest = (portals + 1) * scene.maze.width().max(scene.maze.height());
    book.stride = Some(Box::new(move |graph, from, way, moves| {
        let mut roll = Move::staying(from);
        while roll.steps() <= longest && in_passing.get(&from) == 0 {
            match graph.go_on(&roll, way) {
                Ok(longer) => roll = longer,
                Err(Refusal::Barred) if roll.steps() > 0 => return moves.push(graph.rested(roll)),
                Err(_) => return,
            }
            if passes && graph.is_finished(roll.to) {
                return moves.push(roll);
            }
            if passes && graph.is_field() {
                let mut passing = roll;
                in_passing.set(&mut passing.to, 1);
                moves.push(passing);
            }
        }
    }));
    Ok(())
}
