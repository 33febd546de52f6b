//! Draws a reading again over its picture, to find where the two differ and to show it.

use super::bitmap::{Area, Bitmap, Lines};
use super::lattice::Lattice;
use super::tracing::Tracing;
use super::view::{View, rectangle};
use mazelab_grid::{Direction, Edge, Point};
use serde::Serialize;

/// Past this share of cells that differ, it is not the picture's maze.
const MAX_WRONG: f32 = 0.12;
/// A finer maze is not drawn over its picture, since nobody could tell its lines apart.
const MAX_SHOWN_CELLS: usize = 40_000;

#[derive(Default)]
pub struct Differences {
    /// The cells where a wall or a block is only partly there, or where something more joins one.
    pub wrong: Vec<Point>,
    /// The open cells with something in them, such as a letter.
    pub marked: Vec<Point>,
}

/// `None` if they differ too much.
pub fn differences(bitmap: &Bitmap, tracing: &Tracing) -> Option<Differences> {
    let (Tracing { lattice, plan, .. }, mut found) = (tracing, Differences::default());
    if lattice.x.pitch == 1.0 && lattice.y.pitch == 1.0 {
        return Some(found);
    }
    for at in plan.points() {
        let inside = lattice.inside(at);
        let (ink, share) = (bitmap.count(&inside), bitmap.share(&inside));
        let has_mark = ink > 2 && share > 0.01;
        let is_side_wrong = |side: Direction| {
            let ((lines, band), beyond) = (lattice.beside(at, side), at.toward(side));
            let is_rock = plan.contains(beyond) && plan.square(beyond).is_blocked();
            let walled = lattice.drawn_share(bitmap, at, side, 1);
            let (rows, along) = lines.of(&inside);
            let rim =
                if matches!(side, Direction::North | Direction::West) { along.start } else { along.end - 1 };
            let joined = bitmap.count(&lines.area(rows.clone(), rim..rim + 1));
            let is_joined = has_mark && joined > 0 && 10 * joined < 9 * rows.len();
            let line = if lines == Lines::Rows { lattice.x.line } else { lattice.y.line };
            // The picture's edge may cut the outer wall in half.
            let least = line * if plan.contains(beyond) { 0.65 } else { 0.35 };
            let is_too_thin = || line >= 4.0 && (bitmap.count(&band) as f32) < least * rows.len() as f32;
            let is_partial = walled >= 0.4 && (walled < 0.8 || is_too_thin());
            (!is_rock && is_partial) || ((is_rock || walled >= 0.6) && is_joined)
        };
        if has_broken_lines(bitmap, lattice, at) {
            found.wrong.push(at);
        } else if plan.square(at).is_blocked() {
            found.wrong.extend((share < 0.85).then_some(at));
        } else if share >= 0.45 || Direction::STRAIGHT.into_iter().any(is_side_wrong) {
            found.wrong.push(at);
        } else if has_mark && is_apart(bitmap, tracing, at) {
            found.marked.push(at);
        }
        if found.wrong.len() as f32 > MAX_WRONG * plan.area() as f32 {
            return None;
        }
    }
    Some(found)
}

/// Thick lines are much of the picture, so the post and the sides before a cell must each be of one tone.
fn has_broken_lines(
    bitmap: &Bitmap,
    Lattice { x: across, y: down }: &Lattice,
    Point { x, y }: Point,
) -> bool {
    let is_thick = [across, down].iter().any(|axis| axis.line >= 4.0_f32.max(0.25 * axis.pitch));
    let parts = || {
        [
            (across.within(x), down.within(y)),
            (across.within(x), down.inside(y)),
            (across.inside(x), down.within(y)),
        ]
    };
    is_thick && parts().into_iter().any(|(x, y)| (0.3..0.7).contains(&bitmap.share(&Area { x, y })))
}

/// The cells with a wall that shows only in fainter ink. If nearly all have, that is the paper's ruling.
pub fn faint_walls(faint: &Bitmap, Tracing { lattice, plan, .. }: &Tracing) -> Vec<Point> {
    let passages = || lattice.wall_places(plan).filter(|&(at, side)| plan.edge(at, side) == Edge::Open);
    let is_shaded = |at: Point| faint.share(&lattice.inside(at)) > 0.9;
    let walled = passages().filter(|&(at, side)| lattice.shows_wall(faint, at, side));
    let (shaded, lined): (Vec<_>, Vec<_>) =
        walled.partition(|&(at, side)| is_shaded(at) || is_shaded(at.toward(side)));
    let is_ruling = 10 * lined.len() > 7 * (passages().count() - shaded.len());
    lined.into_iter().filter(|_| !is_ruling).map(|(at, _)| at).collect()
}

/// Whether a cell's ink is more than the fringe of a wall that is thicker than the others.
fn is_apart(bitmap: &Bitmap, tracing: &Tracing, at: Point) -> bool {
    let inside = tracing.lattice.inside(at);
    let core = Lines::BOTH.into_iter().fold(inside, |area, lines| {
        let (rows, along) = lines.of(&area);
        let fringe = rows.len().div_ceil(8) as u32;
        lines.area(rows.start + fringe..rows.end - fringe, along)
    });
    bitmap.count(&core) > 2
}

/// SVG paths in the picture's own pixels.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Overlay {
    pub walls: String,
    pub blocks: String,
    pub doubts: String,
}

pub fn overlay(view: &View, Tracing { lattice, plan, .. }: &Tracing, differences: &Differences) -> Overlay {
    let outline = |posts: &[[f32; 2]]| {
        let spots = posts
            .iter()
            .map(|&[x, y]| view.in_picture([lattice.x.position(x as u32), lattice.y.position(y as u32)]));
        spots.fold("M".to_owned(), |path, [x, y]| path + &format!("{x:.1} {y:.1} ")) + "z"
    };
    let posts = |at: Point| rectangle([at.x as f32, at.y as f32], [at.x as f32 + 1.0, at.y as f32 + 1.0]);
    let cell = |at: Point| outline(&posts(at));
    let wall = |(at, side)| outline(&posts(at)[if side == Direction::East { 1..3 } else { 2..4 }]);
    let doubts = differences
        .wrong
        .iter()
        .chain(&differences.marked)
        .take(MAX_SHOWN_CELLS)
        .copied()
        .map(cell)
        .collect();
    if plan.area() > MAX_SHOWN_CELLS {
        return Overlay { doubts, ..Overlay::default() };
    }
    let border = outline(&rectangle([0.0; 2], [plan.width() as f32, plan.height() as f32]));
    let walls = lattice.wall_places(plan).filter(|&(at, side)| plan.edge(at, side) != Edge::Open).map(wall);
    let blocks = plan.points().filter(|&at| plan.square(at).is_blocked()).map(cell).collect();
    Overlay { walls: walls.chain([border]).collect(), blocks, doubts }
}
