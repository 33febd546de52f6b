//! Mazes in pictures: one pixel per cell, blocks or tiles, or thin walls round wide corridors.
//!
//! The host decodes the file and supplies the pixels. Each likely grid is read, drawn again and compared
//! with the picture, and the coarsest that agrees is taken.

mod attempt;
mod bitmap;
mod colours;
mod lattice;
mod locate;
mod looks;
mod redraw;
mod rhythm;
mod shadows;
mod straighten;
mod tones;
mod tracing;
mod view;

pub use redraw::Overlay;
pub use view::Corners;

use super::{Reading, ends};
use crate::limits::{MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE};
use crate::maze::Point;
use crate::notice::{Cause, End, Notice};
use attempt::{Attempt, Manner};
use serde::Serialize;
use view::View;

/// In pixels. A smoothed picture with narrower corridors may have lost whole walls.
const NARROWEST_CLEAR: f32 = 3.8;

/// What is left out is worked out from the picture.
#[derive(Clone, Copy, Default)]
pub struct Settings {
    /// Pixels darker than this are dark.
    pub threshold: Option<u8>,
    pub has_light_walls: Option<bool>,
    /// Of the maze, in pixels.
    pub corners: Option<Corners>,
}

/// How a picture was read.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Scan {
    pub threshold: u8,
    pub has_light_walls: bool,
    pub overlay: Overlay,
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

pub fn read(rgba: &[u8], width: u32, height: u32, settings: &Settings) -> Result<(Reading, Scan), Notice> {
    check_size(width, height)?;
    let picture = View::whole(rgba, width, height).ok_or(Cause::NoMazeInImage)?;
    let view = match settings.corners {
        Some(corners) => picture.between(corners).ok_or(Cause::NoMazeInImage)?,
        None => picture,
    };
    match looks::best(&view, settings) {
        Err(error) if error.cause == Cause::NoMazeInImage => {
            finish(&view, attempt::best(&view, settings, Manner::ByPixel)?, vec![Cause::PixelCells])
        }
        found => {
            found.and_then(|(other, attempt)| finish(other.as_ref().unwrap_or(&view), attempt, Vec::new()))
        }
    }
}

/// Finds the ends, and says all that was assumed.
fn finish(view: &View, attempt: Attempt, mut doubts: Vec<Cause>) -> Result<(Reading, Scan), Notice> {
    let Attempt { tracing, mut differences, threshold, has_light_walls, is_framed, is_crisp, .. } = attempt;
    let is_open = |at: &Point| !tracing.plan.square(*at).is_blocked();
    let [start, goal] =
        [End::Start, End::Goal].map(|end| colours::cell_of(end, view, &tracing.lattice).filter(is_open));
    differences.marked.extend(colours::coloured_cells(view, &tracing));
    differences.marked.retain(|&at| ![start, goal].contains(&Some(at)));
    differences.marked.sort_by_key(|at| (at.y, at.x));
    differences.marked.dedup();
    let scan = Scan { threshold, has_light_walls, overlay: redraw::overlay(view, &tracing, &differences) };
    let (wrong, marked) = (&differences.wrong, &differences.marked);
    let is_blurred = !is_crisp && tracing.lattice.corridor_in_picture(view) < NARROWEST_CLEAR;
    doubts.extend(wrong.first().map(|&at| Cause::Disagrees { places: wrong.len() as u32, at }));
    doubts.extend(marked.first().map(|&at| Cause::UnreadMarks { places: marked.len() as u32, at }));
    doubts.extend(is_blurred.then_some(Cause::Blurred));
    doubts.extend(has_light_walls.then_some(Cause::LightWalls));
    doubts.extend(tracing.is_ruled.then_some(Cause::GridLines));
    doubts.extend(is_framed.then_some(Cause::Frame));
    doubts.extend(
        start.or(goal).map(|_| Cause::EndsFromColours { start: start.is_some(), goal: goal.is_some() }),
    );
    let (has_thin_walls, mut plan) = (tracing.has_thin_walls(), tracing.plan);
    plan.starts.extend(start);
    plan.goals.extend(goal);
    let mut reading =
        Reading { warnings: doubts.into_iter().map(Into::into).collect(), ..Reading::default() };
    if has_thin_walls {
        ends::infer(&mut plan, &tracing.gaps, &mut reading.warnings);
    } else if !ends::take_gaps(&mut plan, &tracing.gaps, &mut reading.warnings) {
        reading.warnings.push(Cause::NoGaps.into());
    }
    reading.add(plan.build().into())?;
    Ok((reading, scan))
}
