//! Straight runs from a least to a most number of cells, with a turn between them and no reversal.

use super::Rule;
use crate::SearchError;
use crate::rules::book::{Definition, Effects, RuleContext, Rulebook};
use crate::rules::settings::Shape;
use crate::rules::state::Move;

pub const RULE: Definition = Definition {
    shape: Some(Shape::Span),
    effects: |scene| scene.if_set(Effects::LONG_MOVES),
    compile: Some(compile),
};

fn compile<'a>(scene: &RuleContext<'a>, book: &mut Rulebook<'a>) -> Result<(), SearchError> {
    if book.in_use.has(Rule::Roll) {
        return scene.clash(Rule::Roll.name());
    }
    let (least, most) = (scene.setting[0] as u32, scene.setting.get(1).map(|&most| most as u32));
    (book.minds_heading, book.rests_from) = (true, least);
    book.stride = Some(Box::new(move |graph, from, way, moves| {
        if graph.facing(from).is_some_and(|facing| facing.reverses(graph.way(way))) {
            return;
        }
        // With no most, a run that is long enough goes on a cell at a time.
        let lengths = match (from.heading == Some(way), most) {
            (true, Some(_)) => return,
            (true, None) => 1..=1,
            (false, _) => least..=most.unwrap_or(least),
        };
        let mut run = Move::staying(from);
        while run.steps() < *lengths.end() {
            let Ok(longer) = graph.go_on(&run, way) else { return };
            run = longer;
            moves.extend(lengths.contains(&run.steps()).then(|| graph.rested(run)));
        }
    }));
    Ok(())
}
