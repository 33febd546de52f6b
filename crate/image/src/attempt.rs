//! Tries the ways in which one view might show a maze, and keeps the one that draws it best.

use super::bitmap::{Area, Bitmap};
use super::lattice::{self, Lattice};
use super::redraw::{self, Differences};
use super::tones::Tones;
use super::tracing::Tracing;
use super::view::View;
use super::{Settings, locate};
use crate::ImageError;
use mazelab_grid::Direction;

/// A finer lattice explains more by chance, so none is tried once a reading leaves no more than this in doubt.
const SLIGHT_DOUBT: f32 = 0.05;

pub struct Attempt {
    pub tracing: Tracing,
    pub differences: Differences,
    pub threshold: u8,
    pub has_light_walls: bool,
    pub is_framed: bool,
    pub is_crisp: bool,
    pub area: Area,
    /// The share of the border that is wall.
    walled: f32,
}

impl Attempt {
    fn new(bitmap: &Bitmap, lattice: Lattice) -> Option<Self> {
        let tracing = Tracing::new(bitmap, lattice)?;
        let (differences, plan) = (redraw::differences(bitmap, &tracing)?, &tracing.plan);
        let border = plan.points().filter(|&at| plan.on_border(at));
        let sides = border.flat_map(|at| Direction::STRAIGHT.map(|side| (at, side)));
        let closed = sides.filter(|&(at, side)| !plan.contains(at.toward(side))).filter(|&(at, side)| {
            plan.square(at).is_blocked()
                || (!tracing.is_ruled && tracing.lattice.shows_wall(bitmap, at, side))
        });
        let walled = closed.count() as f32 / (2 * (plan.width() + plan.height())) as f32;
        Some(Self {
            tracing,
            differences,
            threshold: 0,
            has_light_walls: false,
            is_framed: false,
            is_crisp: false,
            area: bitmap.whole(),
            walled,
        })
    }

    /// Whether no other way of looking could do better.
    pub fn is_plain(&self) -> bool {
        self.agrees() && self.has_way_in_and_out()
    }

    pub fn agrees(&self) -> bool {
        self.differences.wrong.is_empty()
    }

    /// The share of the picture that it leaves unexplained.
    fn doubt(&self) -> f32 {
        (self.differences.wrong.len() as f32 + self.differences.marked.len() as f32 / 8.0)
            / self.tracing.plan.area() as f32
    }

    /// For two readings of one picture.
    pub fn beats(&self, other: &Self) -> bool {
        let (area, other_area) = (self.tracing.plan.area(), other.tracing.plan.area());
        if self.is_plain() != other.is_plain() && area.max(other_area) < 3 * area.min(other_area) {
            self.is_plain()
        } else if area.max(other_area) > area.min(other_area) * 3 / 2 {
            (area < other_area) == (if area < other_area { self } else { other }.doubt() <= SLIGHT_DOUBT)
        } else {
            self.doubt() < other.doubt()
        }
    }

    fn has_way_in_and_out(&self) -> bool {
        self.tracing.gaps.len() == 2 && self.walled >= 0.7
    }

    fn has_thin_outer_wall(&self) -> bool {
        let is_fine = self.tracing.lattice.x.line < 0.3 * self.tracing.lattice.x.pitch;
        let is_solid =
            4 * self.tracing.plan.points().filter(|&at| self.tracing.plan.square(at).is_blocked()).count()
                > self.tracing.plan.area();
        self.walled >= 0.9 && self.tracing.has_thin_walls() && is_fine && !is_solid
    }

    /// Walls are dark unless the picture speaks against it.
    fn beats_dark(&self, dark: &Self) -> bool {
        let is_much_simpler = 3 * self.tracing.plan.area() < dark.tracing.plan.area();
        let is_thinner = dark.tracing.lattice.has_thick_walls();
        match (self.has_way_in_and_out(), dark.has_way_in_and_out()) {
            (true, false) => self.agrees() || !dark.agrees(),
            (false, true) => false,
            _ => {
                self.agrees()
                    && self.has_thin_outer_wall()
                    && (is_much_simpler || is_thinner || !dark.agrees())
            }
        }
    }
}

/// How the pixels are taken.
#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    Drawn,
    Photographed,
    /// Each is a cell.
    ByPixel,
}

pub fn tones(view: &View, has_light_walls: bool, manner: Manner) -> Tones {
    let mut tones = Tones::new(view, has_light_walls);
    if manner == Manner::Photographed {
        tones.light_evenly();
    }
    tones
}

/// A threshold among the picture's own greys as one among those of [`Tones`], or the reverse.
fn mirrored(threshold: u8, has_light_walls: bool) -> u8 {
    if has_light_walls { threshold.wrapping_neg() } else { threshold }
}

fn with_walls(
    view: &View,
    has_light_walls: bool,
    settings: &Settings,
    manner: Manner,
) -> Result<Attempt, ImageError> {
    let tones = tones(view, has_light_walls, manner);
    let is_crisp = tones.has_few_shades();
    if manner == Manner::ByPixel && !is_crisp {
        return Err(ImageError::NoMazeInImage);
    }
    let at = |threshold: u8| {
        let bitmap = tones.bitmap(threshold);
        let place = locate::maze(&bitmap)?;
        let pixels =
            Lattice::of_pixels(&bitmap, if place.is_walled { place.area.clone() } else { bitmap.whole() });
        let lattices = if is_crisp && (manner == Manner::ByPixel || bitmap.is_drawn_by_pixel()) {
            vec![pixels]
        } else {
            lattice::candidates(&bitmap, &place)
        };
        let mut best: Option<Attempt> = None;
        for lattice in lattices {
            if best.as_ref().is_some_and(|best| {
                best.doubt() <= SLIGHT_DOUBT || (best.agrees() && best.tracing.has_thin_walls())
            }) {
                break;
            }
            let is_better = |new: &Attempt| best.as_ref().is_none_or(|best| new.doubt() < best.doubt() / 8.0);
            best = Attempt::new(&bitmap, lattice).filter(is_better).or(best);
        }
        let threshold = mirrored(threshold, has_light_walls);
        Ok(Attempt {
            threshold,
            has_light_walls,
            is_framed: place.is_framed,
            is_crisp,
            area: place.area,
            ..best.filter(|best| !best.tracing.is_empty_table()).ok_or(ImageError::NoMazeInImage)?
        })
    };
    match settings.threshold {
        Some(given) => at(mirrored(given, has_light_walls)),
        None => {
            let mut attempt = at(tones.threshold())
                .or_else(|error: ImageError| at(tones.strict_threshold()).map_err(|_| error))?;
            let faint = redraw::faint_walls(&tones.bitmap(tones.lenient_threshold()), &attempt.tracing);
            if faint.is_empty() {
                return Ok(attempt);
            }
            attempt.differences.wrong.extend(faint);
            Ok(at(tones.lenient_threshold())
                .ok()
                .filter(|lenient| lenient.beats(&attempt))
                .unwrap_or(attempt))
        }
    }
}

pub fn best(view: &View, settings: &Settings, manner: Manner) -> Result<Attempt, ImageError> {
    let dark = with_walls(view, settings.has_light_walls == Some(true), settings, manner);
    if settings.has_light_walls.is_some() || dark.as_ref().is_ok_and(Attempt::is_plain) {
        return dark;
    }
    match (dark, with_walls(view, true, settings, manner)) {
        (Ok(dark), Ok(light)) => Ok(if light.beats_dark(&dark) { light } else { dark }),
        // The paper round any drawing makes a closed wall, so that is no sign of light walls.
        (Err(_), Ok(light)) if light.has_way_in_and_out() || light.has_thin_outer_wall() => Ok(light),
        (Err(_), Err(several)) if several == ImageError::SeveralMazes => Err(several),
        (dark, _) => dark,
    }
}
