//! Rooms joined by doors: recursive division that stops at room size.

use super::carver::Carver;
use super::division::divide;
use mazelab_grid::Edge;

pub fn carve(carver: &mut Carver) {
    let narrowest = (carver.plan.width().min(carver.plan.height()) / 6).clamp(2, 5);
    divide(carver, narrowest, |carver, wall| {
        for _ in 0..1 + u32::from(carver.rng.chance(carver.recipe.loops)) {
            let position = carver.rng.below(wall.length);
            wall.set(carver, position, Edge::Door);
        }
    });
    carver.add_doors(Edge::Wall);
}
