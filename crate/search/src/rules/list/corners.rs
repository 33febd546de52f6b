//! How many of the two ways round its corner a diagonal move needs free: both, one or neither.

use crate::SearchError;
use crate::rules::book::{Definition, Effects, RuleContext, Rulebook};
use crate::rules::settings::Shape;

pub const RULE: Definition = Definition {
    shape: Some(Shape::Choice { names: &["none", "one", "any"], has_default: true }),
    effects: |scene| scene.if_set(Effects::NONE),
    compile: Some(compile),
};

fn compile<'a>(scene: &RuleContext<'a>, book: &mut Rulebook<'a>) -> Result<(), SearchError> {
    book.corners_cut = scene.setting[0] as u32;
    if scene.terms.diagonal { Ok(()) } else { scene.clash("diagonal: false") }
}
