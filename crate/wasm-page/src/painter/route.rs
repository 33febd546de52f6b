//! Draws a route as a rounded line, and marks its turns, doors and key pickups.

use super::colour::Colour;
use super::pen::CanvasPoint;
use super::raster::{MIN_ZOOM_FOR_SYMBOLS, Raster};
use super::symbols::Symbols;
use super::view::{View, clamp};
use mazelab_grid::{Direction, Edge, Kind, MarkKind, MazeData, Point};
use mazelab_wasm_common::answer::pickups;

/// Below this cell size, in CSS pixels, the route is plotted as pixels instead of as a line.
pub const MIN_ZOOM_FOR_LINES: f64 = 5.0;
/// Visibility is tested for this many cells of the route at a time.
const CHUNK_LENGTH: usize = 64;
/// A route that turns back would cover itself, so it shifts sideways to a new *lane*. This limits how often.
const MAX_LANES: usize = 12;
/// When zoomed out, cells are skipped so that roughly this many are plotted.
const TARGET_PLOTTED_CELLS: usize = 60_000;
const MAX_DOTS_PER_JUMP: f64 = 400.0;

#[derive(Default)]
pub struct RouteLine {
    path: Vec<Point>,
    /// The width and height of its maze. It is not drawn on a maze of another size.
    maze_size: (u32, u32),
    /// The path indexes at which keys are picked up, each with those keys.
    pickups: Vec<(usize, u16)>,
    /// The path indexes at which the route moves to a new lane, because it turns back or picks up a key.
    lanes: Vec<usize>,
    /// The sorted path indexes from which the route jumps through a portal or to another floor.
    gaps: Vec<usize>,
    /// The longest distance between consecutive path cells, in cells.
    longest_move: f64,
    pub steps: u32,
    pub faint: bool,
}

/// The shapes that make up the visible part of a route.
#[derive(Default)]
struct Shapes {
    lines: Vec<Vec<CanvasPoint>>,
    jumps: Vec<(CanvasPoint, CanvasPoint)>,
    turns: Vec<CanvasPoint>,
    /// Where the route leaves the ground or lands: the ends of a jump, a portal or a change of floor.
    landings: Vec<CanvasPoint>,
    doors: Vec<CanvasPoint>,
}

/// Returns the `gaps` of a path, and its number of steps. A jump through a portal is not a step.
fn gaps_and_steps(maze: &MazeData, path: &[Point]) -> (Vec<usize>, u32) {
    let (mut gaps, mut steps, mut index) = (Vec::new(), path.len().saturating_sub(1) as u32, 0);
    for step in maze.steps_along(if maze.floors() > 1 || !maze.extras().is_empty() { path } else { &[] }) {
        gaps.extend((step.delta[2] != 0).then_some(index));
        index += 1;
        if step.to != step.entered {
            gaps.push(index);
            (index, steps) = (index + 1, steps - 1);
        }
    }
    (gaps, steps)
}

/// A jump that goes on in the direction of the last step is not a turn, although its offset is longer.
fn is_turn([x1, y1, z1]: [i32; 3], [x2, y2, z2]: [i32; 3]) -> bool {
    z1 != z2 || x1 * y2 != y1 * x2 || x1 * x2 + y1 * y2 < 0
}

fn lane_changes(path: &[Point], pickups: &[(usize, u16)]) -> Vec<usize> {
    let doubles_back = |&index: &usize| path[index - 1] == path[index + 1];
    let mut lanes: Vec<_> = (1..path.len().saturating_sub(1)).filter(doubles_back).take(MAX_LANES).collect();
    lanes.extend(
        pickups.iter().map(|&(index, _)| index).filter(|index| !lanes.contains(index)).collect::<Vec<_>>(),
    );
    lanes
}

impl RouteLine {
    pub fn new(maze: &MazeData, mut path: Vec<Point>, faint: bool) -> Self {
        path.retain(|&at| maze.contains(at));
        let pickups = pickups(maze, &path);
        let (gaps, steps) = gaps_and_steps(maze, &path);
        let lanes = lane_changes(&path, &pickups);
        let longest_move = path
            .windows(2)
            .map(|pair| pair[0].x.abs_diff(pair[1].x).max(pair[0].y.abs_diff(pair[1].y)))
            .fold(1, u32::max)
            .into();
        Self {
            path,
            maze_size: (maze.width(), maze.height()),
            pickups,
            lanes,
            gaps,
            longest_move,
            steps,
            faint,
        }
    }

    pub fn end(&self) -> Option<Point> {
        self.path.last().copied()
    }

    fn is_gap(&self, index: usize) -> bool {
        self.gaps.binary_search(&index).is_ok()
    }

    /// The move from a cell of the path, with its change of floor. There is none through a portal.
    fn direction(&self, maze: &MazeData, index: usize) -> Option<[i32; 3]> {
        let (from, to) = (self.path[index], *self.path.get(index + 1)?);
        let (dx, dy) = (to.x as i32 - from.x as i32, to.y as i32 - from.y as i32);
        let changes_floor = dx == 0 && dy.unsigned_abs() == maze.floor_height();
        if changes_floor { Some([0, 0, dy.signum()]) } else { (!self.is_gap(index)).then_some([dx, dy, 0]) }
    }

    /// Returns the ranges of the path that may be visible. Adjacent ranges are merged.
    fn visible_ranges(&self, view: &View) -> Vec<std::ops::RangeInclusive<usize>> {
        let margin = (CHUNK_LENGTH + 1) as f64 * view.cell_size * self.longest_move;
        let mut ranges: Vec<std::ops::RangeInclusive<usize>> = Vec::new();
        for first in (0..self.path.len()).step_by(CHUNK_LENGTH) {
            let ((x, y), last) =
                (view.centre(self.path[first]), (first + CHUNK_LENGTH).min(self.path.len() - 1));
            if x > -margin
                && y > -margin
                && x < f64::from(view.width) + margin
                && y < f64::from(view.height) + margin
            {
                match ranges.last_mut() {
                    Some(range) if *range.end() == first => *range = *range.start()..=last,
                    _ => ranges.push(first..=last),
                }
            }
        }
        ranges
    }

    /// Draws the route as pixels, for cells that are too small for a line.
    pub fn plot(&self, raster: &mut Raster, view: &View, colour: Colour) {
        let size = view.cell_size.max(2.0 * view.pixel_ratio).round() as i32;
        let ranges = self.visible_ranges(view);
        // A route that covers the canvas many times looks the same when some of its cells are skipped.
        let shown: usize = ranges.iter().map(|range| range.end() - range.start()).sum();
        let stride = ((f64::from(size) / view.cell_size) as usize).max(1).max(shown / TARGET_PLOTTED_CELLS);
        for at in ranges.into_iter().flat_map(|range| self.path[range].iter().step_by(stride)) {
            let (x, y) = view.centre(*at);
            let (left, top) = (x as i32 - size / 2, y as i32 - size / 2);
            raster.fill(left, top, left + size, top + size, colour);
        }
    }

    /// The centre of a cell, shifted to the lane that the route uses at this step.
    fn lane_position(&self, view: &View, at: Point, step: usize) -> CanvasPoint {
        let changes = self.lanes.len() as f64;
        let lane_index = self.lanes.iter().filter(|&&changed| changed < step).count() as f64;
        let lane = (lane_index - changes / 2.0) * (0.44 / changes.max(1.0)).min(0.2) * view.cell_size;
        let (x, y) = view.centre(at);
        (x + lane, y + lane)
    }

    fn shapes(&self, view: &View, maze: &MazeData) -> Shapes {
        let mut shapes = Shapes::default();
        if self.maze_size != (maze.width(), maze.height()) {
            return shapes;
        }
        let delta = |index: usize| {
            let (from, to) = (self.path[index], *self.path.get(index + 1).filter(|_| !self.is_gap(index))?);
            Some((to.x as i32 - from.x as i32, to.y as i32 - from.y as i32))
        };
        for range in self.visible_ranges(view) {
            let mut line = Vec::new();
            for index in range.clone() {
                let (at, here) = (self.path[index], self.lane_position(view, self.path[index], index));
                let (before, after) = (index.checked_sub(1).and_then(delta), delta(index));
                let is_jump = after.is_some_and(|(dx, dy)| dx.abs().max(dy.abs()) > 1);
                let changes_lane = self.lanes.contains(&index);
                if before != after || changes_lane || index == *range.start() || index == *range.end() {
                    line.push(here);
                }
                line.extend(changes_lane.then(|| self.lane_position(view, at, index + 1)));
                // A portal keeps the heading, so the move before it counts.
                let arriving = (0..index).rev().take(2).find_map(|before| self.direction(maze, before));
                let is_turn =
                    arriving.zip(self.direction(maze, index)).is_some_and(|(one, next)| is_turn(one, next));
                shapes.landings.extend((is_jump && view.is_visible(here)).then_some(here));
                shapes.turns.extend((is_turn && !changes_lane && view.is_visible(here)).then_some(here));
                shapes
                    .doors
                    .extend((index > 0 && maze.extra_at(maze.cell(at)).is(MarkKind::Rubble)).then_some(here));
                let side = Direction::STRAIGHT.into_iter().find(|side| Some(side.delta()) == after);
                if let Some(side) =
                    side.filter(|&side| !matches!(maze.edge(at, side), Edge::Open | Edge::Wall))
                {
                    let ((x, y), (dx, dy)) = (self.lane_position(view, at, index + 1), side.delta());
                    shapes.doors.push((
                        x + f64::from(dx) * view.cell_size / 2.0,
                        y + f64::from(dy) * view.cell_size / 2.0,
                    ));
                }
                if self.is_gap(index) {
                    let there = self.lane_position(view, self.path[index + 1], index + 1);
                    shapes.jumps.push((here, there));
                    shapes.landings.extend([here, there]);
                    shapes.lines.push(std::mem::take(&mut line));
                }
            }
            shapes.lines.push(line);
        }
        shapes
    }

    /// Draws the route as a wide, pale band, for comparing another route with it.
    pub fn draw_beneath(&self, Symbols { pen, view, .. }: &Symbols, maze: &MazeData, colour: Colour) {
        let Shapes { lines, jumps, .. } = self.shapes(view, maze);
        pen.begin();
        lines.iter().for_each(|line| _ = pen.polyline(line));
        jumps.into_iter().for_each(|(from, to)| _ = pen.polyline(&[from, to]));
        pen.opacity(0.45)
            .stroke(colour, clamp(view.cell_size * 0.5, 4.0 * view.pixel_ratio, 24.0 * view.pixel_ratio))
            .opacity(1.0);
    }

    pub fn draw(&self, symbols: &Symbols, maze: &MazeData, colour: Colour) {
        let Symbols { pen, view, palette } = symbols;
        let relative_width =
            (0.28 / self.lanes.len() as f64).min(if self.lanes.is_empty() { 0.17 } else { 0.12 });
        let width = clamp(view.cell_size * relative_width, 1.5 * view.pixel_ratio, 8.0 * view.pixel_ratio);
        let Shapes { lines, jumps, turns, landings, doors } = self.shapes(view, maze);
        pen.begin();
        for (from, to) in jumps {
            // A dotted line shows that the route does not pass through the cells in between.
            let count = (((to.0 - from.0).abs() + (to.1 - from.1).abs()) / (2.2 * width))
                .min(MAX_DOTS_PER_JUMP) as u32;
            for fraction in (1..count).map(|dot| f64::from(dot) / f64::from(count)) {
                pen.circle(
                    (from.0 + (to.0 - from.0) * fraction, from.1 + (to.1 - from.1) * fraction),
                    0.3 * width,
                );
            }
        }
        pen.opacity(0.7).fill(colour).opacity(1.0).begin();
        lines.iter().for_each(|line| _ = pen.polyline(line));
        if self.faint {
            pen.opacity(0.4).stroke(colour, width).opacity(1.0);
        } else if view.zoom() < MIN_ZOOM_FOR_SYMBOLS {
            pen.stroke(colour, width);
        } else {
            pen.opacity(0.85).stroke(palette.floor, width * 1.6).opacity(1.0).stroke(colour, width);
        }
        if view.zoom() < MIN_ZOOM_FOR_SYMBOLS {
            return;
        }
        let opacity = if self.faint { 0.55 } else { 1.0 };
        pen.begin();
        landings.into_iter().for_each(|at| _ = pen.circle(at, width * 0.8));
        pen.opacity(opacity).fill(colour).begin();
        turns.into_iter().for_each(|at| _ = pen.circle(at, width * 0.72));
        for (x, y) in doors.into_iter().filter(|&at| view.is_visible(at)) {
            pen.polyline(&[(x - width, y), (x, y - width), (x + width, y), (x, y + width), (x - width, y)]);
        }
        pen.fill(palette.floor).stroke(colour, width * 0.45).opacity(1.0);
        for &(step, keys) in &self.pickups {
            let ring = Kind::among(keys).next().map_or(colour, |kind| palette.keys[kind.index()]);
            pen.begin()
                .circle(view.centre(self.path[step]), view.cell_size * 0.46)
                .fill(palette.floor)
                .stroke(ring, view.cell_size * 0.06);
        }
    }
}
