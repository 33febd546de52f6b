//! Wilson's algorithm: loop-erased random walks. Every possible maze is equally likely.

use super::carver::Carver;
use mazelab_grid::{Direction, Point};

pub fn carve(carver: &mut Carver) {
    carver.fill_solid();
    carver.open(Point::new(carver.plan.width() / 2, carver.plan.height() / 2));
    // Keeping only the last way out of each cell is what erases the loops.
    let mut exit_side = vec![Direction::North; carver.plan.padded_len()];
    let mut carved = 1usize;
    for first in carver.plan.points() {
        let mut at = first;
        while carver.plan.square(at).is_blocked() {
            let side = Direction::from_index(carver.rng.below(4) as usize);
            if carver.plan.contains(at.toward(side)) {
                exit_side[carver.plan.cell(at).index()] = side;
                at = at.toward(side);
            }
        }
        let joined = std::mem::replace(&mut at, first);
        while at != joined {
            at = carver.tunnel(at, exit_side[carver.plan.cell(at).index()]);
            carved += 1;
            if carved.is_multiple_of(1 << 14) {
                (carver.progress)(carved as f64 / carver.plan.area() as f64);
            }
        }
    }
    carver.finish_corridors();
}
