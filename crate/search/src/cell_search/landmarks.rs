//! Chooses landmarks around the edge of a maze, and computes the costs to and from them. By the triangle
//! inequality these give A* a heuristic that knows the prices (Goldberg and Harrelson's ALT).

use super::astar::{Astar, Target};
use super::steps::Steps;
use crate::Question;
use crate::limits::MAX_TABLE_BYTES;
use mazelab_grid::indexes::Landmarks;
use mazelab_grid::{Maze, Point};

/// The corners and then the middles of the sides, in halves of the width and the height.
const PLACES: [(u32, u32); 8] = [(0, 0), (2, 2), (2, 0), (0, 2), (1, 0), (1, 2), (0, 1), (2, 1)];
const MIN_LANDMARKS: usize = 2;
/// The memory for tables that nobody has asked for.
const MAX_GRADUAL_BYTES: usize = 36 << 20;
/// How much work, in searches of the whole maze, earns the first table or the renewal of an old one.
const FLOODS_BEFORE_ROUND: u64 = 8;
const MIN_EXPANSIONS: u64 = 1000;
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

/// Computes the next table, or at the beginning of a round chooses the landmarks. `None` if the maze or its costs
/// are too large for tables.
fn advance(astar: &mut Astar, maze: &mut Maze, diagonal: bool, max_bytes: usize) -> Option<()> {
    let question = Question { diagonal, ..Question::default() };
    let mut steps = Steps::new(maze, &question).filter(Steps::suits_landmarks)?;
    let lengths = Landmarks::lengths(diagonal).map(u64::from);
    steps.table.iter_mut().enumerate().for_each(|(index, step)| step.length = lengths[index / 4]);
    steps.unit = lengths[0];
    let Landmarks { tables, cells, next, .. } = maze.landmarks(diagonal);
    // Each landmark has two tables: the costs from it, and the costs to it.
    match cells.get(next / 2).filter(|&&at| maze.is_open(at)) {
        Some(&landmark) => {
            let steps = if next % 2 == 1 { steps.reversed() } else { steps };
            astar.search(&steps, &[landmark], &Target::NONE).ok()?;
            let table = table_of_last_search(astar, &steps)?;
            maze.landmarks_mut(diagonal).set_next_table(table);
        }
        None => {
            let room = (max_bytes / (2 * size_of::<i32>() * maze.padded_len())).max(tables.len() / 2);
            (room >= MIN_LANDMARKS).then_some(())?;
            flood_largest_region(astar, &steps)?;
            let mut cells = Vec::new();
            for &(across, down) in PLACES.iter().take(room) {
                let place = Point::new((maze.width() - 1) * across / 2, (maze.height() - 1) * down / 2);
                cells.extend(astar.nearest_reached(&steps, place));
            }
            maze.landmarks_mut(diagonal).begin_round(cells);
        }
    }
    Some(())
}

pub fn compute_all(astar: &mut Astar, maze: &mut Maze, diagonal: bool) {
    *maze.landmarks_mut(diagonal) = Landmarks::default();
    while advance(astar, maze, diagonal, MAX_TABLE_BYTES).is_some()
        && !maze.landmarks(diagonal).is_round_over()
    {}
}

/// Computes one table when searches have earned it. So no call takes much longer than a search of the whole maze,
/// and a maze that is asked only a few times pays nothing.
pub fn count_work(astar: &mut Astar, maze: &mut Maze, diagonal: bool, expanded: u64) {
    let area = maze.area() as u64;
    let landmarks = maze.landmarks_mut(diagonal);
    // A short trip gains little from landmarks.
    landmarks.work += if expanded < MIN_EXPANSIONS { 0 } else { expanded };
    let floods = if landmarks.lacks_tables() { 1 } else { FLOODS_BEFORE_ROUND };
    if landmarks.work >= floods * area && !landmarks.is_up_to_date() {
        landmarks.work = 0;
        if advance(astar, maze, diagonal, MAX_GRADUAL_BYTES).is_none() {
            maze.landmarks_mut(diagonal).cells.clear();
        }
    }
}
