//! Nearness in a straight line, by which `approach` chooses where a route ends.

use crate::rules::Hex;
use mazelab_grid::{Direction, Maze, Point};

/// The distance is between the centres of the cells, and is 1 for neighbours that share a side.
#[inline(always)]
pub fn squared_distance(hex: Option<Hex>, one: Point, other: Point) -> u32 {
    match hex {
        None => one.squared_distance(other),
        Some(hex) => hex.squared_distance(one, other),
    }
}

/// The nearest open cells to `centre` that are wanted, and their squared distance from it. There must be one.
pub fn nearest_open_cells(
    maze: &Maze,
    hex: Option<Hex>,
    centre: Point,
    is_wanted: &mut dyn FnMut(Point) -> bool,
) -> (u32, Vec<Point>) {
    let (mut least, mut cells) = (u32::MAX, Vec::new());
    // Looks at growing squares. A hexagon that is some rows or columns away is at least half that far.
    let mut reach = 0;
    while reach * reach / if hex.is_some() { 4 } else { 1 } <= least {
        for side in Direction::STRAIGHT {
            let along = Direction::from_index((side as usize + 1) % 4);
            let corner = centre.along(side, reach).along(along.opposite(), reach);
            for at in (0..(2 * reach).max(1)).map(|cells| corner.along(along, cells)) {
                let distance = if maze.is_open(at) { squared_distance(hex, at, centre) } else { continue };
                if distance > least || !is_wanted(at) {
                    continue;
                } else if distance < least {
                    least = distance;
                    cells.clear();
                }
                cells.push(at);
            }
        }
        reach += 1;
    }
    (least, cells)
}
