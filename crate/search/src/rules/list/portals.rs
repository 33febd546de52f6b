//! Portals: stepping on one moves to its partner at no cost. Arriving there does not trigger the partner.
//! While its partner is blocked, a portal is plain ground.

use crate::SearchError;
use crate::rules::book::{Definition, Effects, RuleContext, Rulebook};
use mazelab_grid::{Mark, MarkKind};

pub const RULE: Definition = Definition {
    shape: None,
    effects: |context| context.maze.stats().has(MarkKind::Portal).then_some(Effects::SHORTCUTS),
    compile: Some(compile),
};

fn compile<'a>(context: &RuleContext<'a>, book: &mut Rulebook<'a>) -> Result<(), SearchError> {
    let maze = context.maze;
    let pairs = maze.portal_cells();
    if let Some((variant, ends)) = (0..).zip(pairs).find(|(_, ends)| !matches!(ends.len(), 0 | 2)) {
        let letter = Mark { kind: MarkKind::Portal, variant }.character().into();
        return Err(SearchError::PortalPair { letter, found: ends.len() as u32 });
    }
    book.on_step(move |step| {
        if let Some(variant) = maze.extra_at(step.entered).variant(MarkKind::Portal) {
            let ends = &pairs[usize::from(variant)];
            let partner = ends[usize::from(ends[0] == step.entered)];
            step.to.cell = if maze.squares()[partner.index()].is_blocked() { step.entered } else { partner };
        }
        Ok(())
    });
    Ok(())
}
