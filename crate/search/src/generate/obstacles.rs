//! Cells blocked at random.

use super::carver::Carver;
use mazelab_grid::Square;

pub fn carve(carver: &mut Carver) {
    scatter(carver, 0.25);
    carver.finish_blocks();
}

pub(super) fn scatter(carver: &mut Carver, usual_density: f64) {
    let density = carver.recipe.density.unwrap_or(usual_density);
    for at in carver.plan.points() {
        if carver.rng.chance(density) {
            carver.set(at, Square::BLOCKED);
        }
    }
}
