//! The rule for jumps: a knight's moves, or a table of offsets with prices. Only the landing cell must be
//! open.
//!
//! The usual four or eight moves are chosen by the question's `diagonal` instead.

use super::Rule;
use crate::SearchError;
use crate::rules::book::{Definition, Effects, RuleContext, Rulebook};
use crate::rules::settings::Shape;
use crate::rules::state::StepType;

pub const RULE: Definition = Definition {
    shape: Some(Shape::Jumps { names: &["knight"] }),
    effects: |context| {
        let is_table = context.setting.len() > 1;
        context.if_set(if is_table { Effects::SHORTCUTS.and(Effects::PRICES) } else { Effects::SHORTCUTS })
    },
    compile: Some(compile),
};

/// The dx, dy and price of each jump.
const KNIGHT: [[i32; 3]; 8] =
    [[1, -2, 1], [2, -1, 1], [2, 1, 1], [1, 2, 1], [-1, 2, 1], [-2, 1, 1], [-2, -1, 1], [-1, -2, 1]];

/// Empty if the rule is not set.
pub fn jump_table(setting: &[i32]) -> &[[i32; 3]] {
    if setting.len() == 1 { &KNIGHT } else { setting.as_chunks().0 }
}

fn compile<'a>(context: &RuleContext<'a>, book: &mut Rulebook<'a>) -> Result<(), SearchError> {
    if context.options.diagonal {
        return context.conflict("diagonal");
    }
    if let Some(straight) = [Rule::Runs, Rule::Roll].into_iter().find(|&rule| book.in_use.has(rule)) {
        return context.conflict(straight.name());
    }
    let table = jump_table(context.setting);
    book.step_types =
        table.iter().map(|&[dx, dy, price]| StepType::jump([dx, dy, 0], price as u32)).collect();
    Ok(())
}
