//! A knight's moves, or a table of offsets with prices. Only the landing cell must be open.
//!
//! Four and eight moves are the question's own `diagonal`.

use super::Rule;
use crate::SearchError;
use crate::rules::book::{Definition, Effects, RuleContext, Rulebook};
use crate::rules::settings::Shape;
use crate::rules::state::Way;

pub const RULE: Definition = Definition {
    shape: Some(Shape::Jumps { names: &["knight"] }),
    effects: |scene| {
        scene.if_set(if scene.setting.len() > 1 {
            Effects::SHORTCUTS.and(Effects::PRICES)
        } else {
            Effects::SHORTCUTS
        })
    },
    compile: Some(compile),
};

const KNIGHT: [[i32; 3]; 8] =
    [[1, -2, 1], [2, -1, 1], [2, 1, 1], [1, 2, 1], [-1, 2, 1], [-2, 1, 1], [-2, -1, 1], [-1, -2, 1]];

fn compile<'a>(scene: &RuleContext<'a>, book: &mut Rulebook<'a>) -> Result<(), SearchError> {
    if scene.terms.diagonal {
        return scene.clash("diagonal");
    }
    if let Some(straight) = [Rule::Runs, Rule::Roll].into_iter().find(|&rule| book.in_use.has(rule)) {
        return scene.clash(straight.name());
    }
    let table = if scene.choice() == "knight" { &KNIGHT } else { scene.setting.as_chunks().0 };
    book.ways = table.iter().map(|&[dx, dy, price]| Way::jump([dx, dy, 0], price as u32)).collect();
    Ok(())
}
