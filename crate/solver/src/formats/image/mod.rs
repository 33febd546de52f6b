//! Mazes in pictures: one pixel per cell, square blocks of pixels, or thin walls round wide corridors.
//! The host decodes the file and supplies the pixels.

mod bitmap;
mod lattice;
mod straight;

use super::{Reading, ends};
use crate::limits::{MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE};
use crate::maze::{Direction, Edge, Plan, Point, Square};
use crate::notice::{Cause, Notice};
use bitmap::{Area, Bitmap};
use lattice::{Axis, Lattice};
use std::ops::Range;

/// What was read, and how.
pub struct Scan {
    pub reading: Reading,
    /// Pixels darker than this are wall.
    pub threshold: u8,
    /// Pixels per cell.
    pub pitch: f32,
}

pub fn check_size(width: u32, height: u32) -> Result<(), Notice> {
    let fits =
        u64::from(width) * u64::from(height) <= MAX_IMAGE_PIXELS && width.max(height) <= MAX_IMAGE_SIDE;
    if fits {
        Ok(())
    } else {
        Err(Cause::ImageSize { most: MAX_IMAGE_PIXELS as u32, side: MAX_IMAGE_SIDE }.into())
    }
}

/// Without a `threshold`, it lies midway between the darkest pixel and the lightest.
pub fn read(rgba: &[u8], width: u32, height: u32, threshold: Option<u8>) -> Result<Scan, Notice> {
    check_size(width, height)?;
    if rgba.is_empty() || rgba.len() != 4 * width as usize * height as usize {
        return Err(Cause::NoMazeInImage.into());
    }
    let bitmap = Bitmap::new(rgba, width, height, threshold);
    let mut reading = Reading::default();
    let mut doubts = Doubts::default();
    let (plan, pitch) = match lattice::find(&bitmap) {
        Some(lattice) if lattice.wall > 0.0 => {
            (walls(&bitmap, &lattice, &mut doubts, &mut reading.warnings)?, lattice.x.pitch)
        }
        Some(lattice) => (blocks(&bitmap, &lattice, &mut doubts, &mut reading.warnings)?, lattice.x.pitch),
        None if bitmap.has_few_shades => {
            (blocks(&bitmap, &Lattice::of_pixels(&bitmap), &mut doubts, &mut reading.warnings)?, 1.0)
        }
        None => return Err(Cause::NoMazeInImage.into()),
    };
    match (100 * u64::from(doubts.unclear)).div_ceil(doubts.asked.max(1).into()) as u32 {
        0 => {}
        percent @ 1..=20 => reading.warnings.push(Cause::RoughImage { percent }.into()),
        _ => return Err(Cause::NoMazeInImage.into()),
    }
    reading.add(plan.build().into())?;
    Ok(Scan { reading, threshold: bitmap.threshold, pitch })
}

/// Counts the places that were neither clearly dark nor clearly light.
#[derive(Default)]
struct Doubts {
    asked: u32,
    unclear: u32,
}

impl Doubts {
    fn is_dark(&mut self, share: f32) -> bool {
        self.asked += 1;
        self.unclear += u32::from((0.3..0.7).contains(&share));
        share >= 0.5
    }
}

fn blocks(
    bitmap: &Bitmap,
    lattice: &Lattice,
    doubts: &mut Doubts,
    warnings: &mut Vec<Notice>,
) -> Result<Plan, Notice> {
    let mut plan = Plan::new(lattice.x.cells, lattice.y.cells)?;
    for at in plan.points() {
        if doubts.is_dark(bitmap.dark_share(Area { x: lattice.x.middle(at.x), y: lattice.y.middle(at.y) })) {
            *plan.square_mut(at) = Square::BLOCKED;
        }
    }
    // A gap several cells wide counts once, by its first cell.
    let in_gap = |at: Point| plan.contains(at) && plan.on_border(at) && !plan.square(at).is_blocked();
    let opens_gap = |&at: &Point| {
        in_gap(at) && !in_gap(at.toward(Direction::West)) && !in_gap(at.toward(Direction::North))
    };
    let gaps: Vec<_> = plan.points().filter(opens_gap).take(3).collect();
    if gaps.len() == 2 {
        ends::infer(&mut plan, &gaps, warnings)
    } else {
        warnings.push(Cause::NoGaps.into())
    }
    Ok(plan)
}

fn walls(
    bitmap: &Bitmap,
    lattice: &Lattice,
    doubts: &mut Doubts,
    warnings: &mut Vec<Notice>,
) -> Result<Plan, Notice> {
    let Lattice { x: across, y: down, wall } = lattice;
    let mut plan = Plan::new(across.cells, down.cells)?;
    let mut gaps = Vec::new();
    for at in plan.points() {
        let inside = Area { x: across.middle(at.x), y: down.middle(at.y) };
        if bitmap.dark_share(inside.clone()) > 0.9 {
            plan.update(at, |square| square.blocked());
        }
    }
    for at in plan.points() {
        for side in [Direction::North, Direction::West, Direction::East, Direction::South] {
            let (beyond, far) =
                (at.toward(side), u32::from(matches!(side, Direction::East | Direction::South)));
            let rock =
                plan.square(at).is_blocked() || (plan.contains(beyond) && plan.square(beyond).is_blocked());
            if rock || (far == 0 && plan.contains(beyond)) {
                continue;
            }
            let crossed = |band: &dyn Fn(&Axis, u32) -> Range<u32>| match side {
                Direction::North | Direction::South => {
                    bitmap.crossed_share(Area { x: across.middle(at.x), y: band(down, at.y + far) }, false)
                }
                _ => bitmap.crossed_share(Area { x: band(across, at.x + far), y: down.middle(at.y) }, true),
            };
            if doubts.is_dark(crossed(&|axis, line| axis.line(line, *wall))) {
                plan.set_edge(at, side, Edge::Wall);
            } else if plan.contains(beyond)
                && [-1.0, 1.0].iter().all(|&side| crossed(&|axis, line| axis.flank(line, *wall, side)) > 0.95)
            {
                // A hollow bar, as on our own worksheets.
                plan.set_edge(at, side, Edge::Door);
            } else if !plan.contains(beyond) {
                gaps.push(at);
            }
        }
    }
    ends::infer(&mut plan, &gaps, warnings);
    Ok(plan)
}
