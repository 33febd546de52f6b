//! Corner cutting: whether a diagonal move needs both, one or neither of the cells beside it to be free.

use crate::SearchError;
use crate::rules::book::{Definition, Effects, RuleContext, Rulebook};
use crate::rules::settings::Shape;

pub const RULE: Definition = Definition {
    shape: Some(Shape::Choice { names: &["none", "one", "any"], has_default: true }),
    effects: |context| context.if_set(Effects::NONE),
    compile: Some(compile),
};

fn compile<'a>(context: &RuleContext<'a>, book: &mut Rulebook<'a>) -> Result<(), SearchError> {
    book.corners_cut = context.setting[0] as u32;
    if context.options.diagonal { Ok(()) } else { context.conflict("diagonal: false") }
}
