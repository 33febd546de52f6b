//! Limits on the steps that go in one direction. A diagonal or a jump counts in each that it goes in.

use crate::SearchError;
use crate::rules::book::{Compile, Definition, Effects, Refusal, RuleContext, Rulebook, Step};
use crate::rules::settings::Shape;
use crate::rules::tally::Measure;

pub const NORTH: Definition = limit(|scene, book| compile(scene, book, Measure::North));
pub const EAST: Definition = limit(|scene, book| compile(scene, book, Measure::East));
pub const SOUTH: Definition = limit(|scene, book| compile(scene, book, Measure::South));
pub const WEST: Definition = limit(|scene, book| compile(scene, book, Measure::West));

const fn limit(compile: Compile) -> Definition {
    Definition {
        shape: Some(Shape::Whole { least: 0, most: i32::MAX, usual: 2 }),
        effects: |scene| scene.if_set(Effects::NONE),
        compile: Some(compile),
    }
}

fn compile(scene: &RuleContext, book: &mut Rulebook, measure: Measure) -> Result<(), SearchError> {
    let (most, bearing) = (scene.setting[0] as u32, measure.bearing());
    let taken = book.shown_gauge(scene.rule, most)?;
    book.memory.limited |= taken.mask;
    let count = move |step: &mut Step| {
        let now = taken.get(&step.to) + u32::from(bearing.is_some_and(|bearing| step.way.bears(bearing)));
        taken.set(&mut step.to, now.min(most));
        if now <= most { Ok(()) } else { Err(Refusal::Fatal) }
    };
    book.limits.push((measure, most, Box::new(count)));
    Ok(())
}
