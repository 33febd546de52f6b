//! The rule for jumps: a knight's moves, a table of offsets with prices, or steps between hexagons. Only the landing cell must be
//! open.
//!
//! The usual four or eight moves are chosen by the question's `diagonal` instead.

use super::{Rule, RuleSet};
use crate::SearchError;
use crate::rules::book::{Definition, Effects, RuleContext, Rulebook};
use crate::rules::settings::Shape;
use crate::rules::{Hex, RuleOptions, StepType};

pub const RULE: Definition = Definition {
    shape: Some(Shape::Jumps { names: &["knight"] }),
    effects: |context| {
        let is_table = context.setting.len() > 1;
        let effects = if is_table { Effects::SHORTCUTS.and(Effects::PRICES) } else { Effects::SHORTCUTS };
        context.if_set(effects).or(context.options.hex.map(|_| effects))
    },
    compile: Some(compile),
};

/// The dx, dy and price of each jump.
const KNIGHT: [[i32; 3]; 8] =
    [[1, -2, 1], [2, -1, 1], [2, 1, 1], [1, 2, 1], [-1, 2, 1], [-2, 1, 1], [-2, -1, 1], [-1, -2, 1]];

/// The dx, dy and price of each jump, with the price multiplied by the denominator. Empty if the rule is not set.
#[inline(always)]
pub fn jumps(setting: &[i32], denominator: u32) -> impl ExactSizeIterator<Item = (i32, i32, u32)> {
    // The prices in a question's own table are already multiplied.
    let (table, factor) =
        if setting.len() == 1 { (&KNIGHT[..], denominator) } else { (setting.as_chunks().0, 1) };
    table.iter().map(move |&[dx, dy, price]| (dx, dy, price as u32 * factor))
}

fn compile<'a>(context: &RuleContext<'a>, book: &mut Rulebook<'a>) -> Result<(), SearchError> {
    if context.options.diagonal {
        return context.conflict("diagonal");
    }
    if let Some(straight) = [Rule::Runs, Rule::Roll].into_iter().find(|&rule| book.in_use.has(rule)) {
        return context.conflict(straight.name());
    }
    let RuleOptions { hex, heading, denominator, .. } = context.options;
    if hex.is_some() {
        // These are about the four sides of a square.
        const FOR_SQUARES: RuleSet = {
            use Rule::*;
            RuleSet::of(&[Floors, Arrows, Fire, MaxNorth, MaxEast, MaxSouth, MaxWest])
        };
        let rule = FOR_SQUARES.iter().find(|&rule| book.in_use.has(rule)).map(Rule::name);
        if let Some(other) = rule.or(heading.map(|_| "heading")).or(context.setting.first().map(|_| "hex")) {
            return context.conflict(other);
        }
        book.step_types = Hex::STEPS.map(|delta| StepType::jump(delta, denominator)).into();
        return Ok(());
    }
    book.step_types = jumps(context.setting, denominator)
        .map(|(dx, dy, price)| StepType::jump([dx, dy, 0], price))
        .collect();
    Ok(())
}
