//! Caves: random blocks, smoothed by a cellular automaton in which each cell follows the majority of its 3×3
//! area.

use super::carver::Carver;
use super::obstacles::scatter;
use mazelab_grid::Square;

const SMOOTHINGS: usize = 4;

pub fn carve(carver: &mut Carver) {
    scatter(carver, 0.44);
    let stride = carver.plan.stride();
    for _ in 0..SMOOTHINGS {
        let rock: Vec<u8> = carver.plan.squares().iter().map(|square| square.is_blocked().into()).collect();
        for at in carver.plan.points() {
            let cell = carver.plan.cell(at).index();
            let three = |middle: usize| rock[middle - 1] + rock[middle] + rock[middle + 1];
            let around = three(cell - stride) + three(cell) + three(cell + stride);
            carver.set(at, if around >= 5 { Square::BLOCKED } else { Square::OPEN });
        }
    }
    carver.finish_blocks();
}
