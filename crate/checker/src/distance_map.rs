//! Builds the distance map of a simulated or watched search.

use mazelab_grid::{Maze, Point};
use mazelab_search::Field;

/// Keeps the lowest cost for each cell. Cells without a cost are infinitely far away.
pub fn distance_map(maze: &Maze, costs: impl Iterator<Item = (Point, f64)>) -> Field {
    let mut values = vec![f64::INFINITY; maze.area()];
    for (at, cost) in costs {
        let value = &mut values[(at.y * maze.width() + at.x) as usize];
        *value = value.min(cost);
    }
    Field { reached: values.iter().filter(|value| value.is_finite()).count() as u32, values }
}
