//! Chooses landmarks around the edge of a maze, and computes the costs to and from them. By the triangle
//! inequality these give A* a heuristic that knows the prices (Goldberg and Harrelson's ALT).

use super::astar::{Astar, Target};
use super::steps::{Moves, Steps};
use crate::limits::MAX_TABLE_BYTES;
use mazelab_grid::Point;
use mazelab_grid::indexes::Landmarks;

/// The corners and then the middles of the sides, in halves of the width and the height.
const PLACES: [(u32, u32); 8] = [(0, 0), (2, 2), (2, 0), (0, 2), (1, 0), (1, 2), (0, 1), (2, 1)];
const MIN_LANDMARKS: usize = 2;
/// How many cells are tried as the start of the largest region.
const SEEDS: usize = 8;

/// Leaves the search with the cells of the largest region that it finds. Landmarks help only in their own region.
fn flood_largest_region(astar: &mut Astar, steps: &Steps) -> Option<()> {
    let maze = steps.maze;
    let open_cells = maze.area() - maze.stats().blocked as usize;
    let mut largest = None;
    for seed in maze.points().filter(|&at| maze.is_open(at)).step_by(open_cells / SEEDS + 1) {
        astar.search(steps, &[seed], &Target::NONE).ok()?;
        if 2 * astar.reached().len() > open_cells {
            return Some(());
        }
        largest = largest.max(Some((astar.reached().len(), <(u32, u32)>::from(seed))));
    }
    astar.search(steps, &[largest?.1.into()], &Target::NONE).ok().map(drop)
}

fn table_of_last_search(astar: &Astar, steps: &Steps) -> Option<Vec<i32>> {
    let mut values = vec![Landmarks::UNREACHED; steps.maze.padded_len()];
    for &at in astar.reached() {
        let cost = Some(astar.label(steps, at).0).filter(|&cost| cost < Landmarks::UNREACHED as u64)? as i32;
        values[steps.maze.cell(at).index()] = if steps.is_backward { cost } else { -cost };
    }
    Some(values)
}

/// `None` if the maze or its costs are too large for the tables.
pub fn compute(astar: &mut Astar, mut steps: Steps) -> Option<Vec<Vec<i32>>> {
    let maze = steps.maze;
    let room = MAX_TABLE_BYTES / (2 * size_of::<i32>() * maze.padded_len());
    (room >= MIN_LANDMARKS).then_some(())?;
    let lengths = Landmarks::lengths(steps.moves != Moves::Straight).map(u64::from);
    steps.table.iter_mut().enumerate().for_each(|(index, step)| step.length = lengths[index / 4]);
    steps.unit = lengths[0];
    flood_largest_region(astar, &steps)?;
    let mut tables = Vec::new();
    for &(across, down) in PLACES.iter().take(room) {
        // Each search reaches the same region again.
        let place = Point::new((maze.width() - 1) * across / 2, (maze.height() - 1) * down / 2);
        let landmark = astar.nearest_reached(maze, place)?;
        for _ in 0..2 {
            astar.search(&steps, &[landmark], &Target::NONE).ok()?;
            tables.push(table_of_last_search(astar, &steps)?);
            steps = steps.reversed();
        }
    }
    Some(tables)
}
