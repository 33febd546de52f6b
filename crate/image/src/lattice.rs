//! The grids that might lie under a picture.

use super::bitmap::{Area, Bitmap, Lines};
use super::locate::Place;
use super::rhythm::{self, Rhythm};
use super::view::View;
use std::ops::Range;

/// Lines and cells take turns along it. A line has no width between blocks.
#[derive(Clone, Copy)]
pub struct Axis {
    /// Where the first line begins.
    first: f32,
    pub pitch: f32,
    pub line: f32,
    pub cells: u32,
    /// The pixels that the picture has.
    length: u32,
}

impl Axis {
    /// `phase` is where some line begins. A cell counts if much of it is in `pixels`.
    fn over(pixels: Range<u32>, length: u32, pitch: f64, phase: f64, line: f64) -> Self {
        let first = ((f64::from(pixels.start) - phase - line / 2.0) / pitch + 0.45).floor();
        let last = ((f64::from(pixels.end) - phase - line / 2.0) / pitch - 0.45).ceil();
        let (first, cells) = ((phase + first * pitch) as f32, (last - first) as u32);
        Self { first, pitch: pitch as f32, line: line as f32, cells, length }
    }

    fn doubled(&self) -> Option<Self> {
        let has_walls = self.line >= 0.6 && self.cells.is_multiple_of(2) && self.cells > 4;
        has_walls.then_some(Self { pitch: 2.0 * self.pitch, cells: self.cells / 2, ..*self })
    }

    /// The middle of a line.
    pub fn position(&self, line: u32) -> f32 {
        self.first + line as f32 * self.pitch + self.line / 2.0
    }

    pub fn cell_at(&self, position: f32) -> u32 {
        (((position - self.position(0)) / self.pitch) as u32).min(self.cells - 1)
    }

    /// At least one pixel.
    fn pixels(&self, centre: f32, reach: f32) -> Range<u32> {
        let middle = (centre as u32).min(self.length - 1);
        ((centre - reach).round() as u32).min(middle)
            ..((centre + reach).round() as u32).clamp(middle + 1, self.length)
    }

    /// How far a wall's edge may stray from where it should be.
    fn slack(&self) -> f32 {
        let room = self.pitch - self.line;
        (0.12 * room).max(1.2).min(0.3 * room)
    }

    /// The pixels of a cell that no wall reaches.
    pub fn inside(&self, cell: u32) -> Range<u32> {
        self.pixels(self.position(cell) + self.pitch / 2.0, (self.pitch - self.line) / 2.0 - self.slack())
    }

    /// The pixels that a thick line surely covers.
    pub fn within(&self, line: u32) -> Range<u32> {
        self.pixels(self.position(line), 0.3 * self.line)
    }

    /// The pixels in which the wall on a line must show.
    pub fn across(&self, line: u32) -> Range<u32> {
        self.pixels(self.position(line), self.line / 2.0 + self.slack())
    }
}

#[derive(Clone, Copy)]
pub struct Lattice {
    pub x: Axis,
    pub y: Axis,
}

impl Lattice {
    pub fn of_pixels(bitmap: &Bitmap, Area { x, y }: Area) -> Self {
        Self { x: Axis::over(x, bitmap.width, 1.0, 0.0, 0.0), y: Axis::over(y, bitmap.height, 1.0, 0.0, 0.0) }
    }

    /// In the pixels of the picture that the view is of.
    pub fn corridor_in_picture(&self, view: &View) -> f32 {
        let [[left, top], [right, bottom]] =
            [0.0, self.x.pitch - self.x.line].map(|x| view.in_picture([x, 0.0]));
        (right - left).hypot(bottom - top)
    }

    pub fn has_thick_walls(&self) -> bool {
        2.0 * self.x.line > self.x.pitch
    }

    fn has_like_axes(&self) -> bool {
        let Self { x, y } = self;
        (x.pitch / y.pitch).ln().abs() < 1.45
            && (x.line / x.pitch - y.line / y.pitch).abs() < 0.25
            && x.line.max(y.line) < 3.0 * x.line.min(y.line) + 2.0
    }

    /// So few cells are more likely square ones, with some line left unused.
    fn is_oblong_by_chance(&self) -> bool {
        (self.x.pitch / self.y.pitch).ln().abs() > 0.1 && self.x.cells.min(self.y.cells) < 5
    }
}

/// How a rhythm may be drawn, as a pitch, the place where a line begins, and the line's width.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Lines,
    /// Tiles with paper between them.
    Gaps,
    /// Walls as wide as the corridors.
    Halves,
}

impl Style {
    fn of(self, Rhythm { pitch, phases: [begin, end] }: Rhythm) -> (f64, f64, f64) {
        let ink = (end - begin).rem_euclid(pitch);
        match self {
            Self::Lines => (pitch, begin, ink),
            Self::Gaps => (pitch, end, pitch - ink),
            Self::Halves => (pitch / 2.0, begin + (ink - pitch / 2.0) / 2.0, 0.0),
        }
    }

    /// For the rhythms of both axes.
    fn likely(rhythms: [Rhythm; 2]) -> &'static [[Self; 2]] {
        let inks = rhythms.map(|rhythm| (Self::Lines.of(rhythm).2, rhythm.pitch));
        let is_half = |&(ink, pitch): &(f64, f64)| (ink - pitch / 2.0).abs() <= (0.065 * pitch).max(0.3);
        match inks.map(|(ink, pitch)| ink > pitch / 2.0) {
            _ if inks.iter().all(is_half) => &[[Self::Halves; 2]],
            _ if inks.iter().all(|&(ink, pitch)| ink > 0.82 * pitch) => &[[Self::Gaps; 2]],
            [false, false] => &[[Self::Lines; 2]],
            [true, true] => &[[Self::Lines; 2], [Self::Gaps; 2]],
            // Blocks begin and end together, and either may be measured to come first.
            [true, false] => &[[Self::Gaps, Self::Lines], [Self::Lines; 2]],
            [false, true] => &[[Self::Lines, Self::Gaps], [Self::Lines; 2]],
        }
    }
}

/// The coarsest first.
pub fn candidates(bitmap: &Bitmap, place: &Place) -> Vec<Lattice> {
    let axis = |lines: Lines, rhythm: Rhythm, style: Style| {
        let ((pitch, phase, line), length) = (style.of(rhythm), lines.of(&bitmap.whole()).1.end);
        let is_on_line = |at: u32| (f64::from(at) - phase + 1.0).rem_euclid(pitch) <= line + 2.0;
        // Blocks with no outer wall may leave whole rows at the edge blank.
        let fills_picture =
            !place.is_walled && (style != Style::Lines || line < 0.6) && is_on_line(0) && is_on_line(length);
        let pixels = if fills_picture { 0..length } else { lines.of(&place.area).1 };
        Some(Axis::over(pixels, length, pitch, phase, line))
            .filter(|axis| axis.cells > 1 && pitch - line >= 0.9)
    };
    let [across, down] = rhythm::find(bitmap, &place.area);
    let mut lattices = Vec::new();
    for (one, other) in (0..across.len()).flat_map(|one| (0..down.len()).map(move |other| (one, other))) {
        let (x, y) = (across[one], down[other]);
        let lattice = |styles: &[Style; 2]| {
            Some(Lattice { x: axis(Lines::Rows, x, styles[0])?, y: axis(Lines::Columns, y, styles[1])? })
        };
        let likely = Style::likely([x, y]).iter().filter_map(lattice).filter(Lattice::has_like_axes);
        lattices.extend(likely.map(|lattice| ((lattice.is_oblong_by_chance(), one + other), lattice)));
    }
    lattices.sort_by_key(|&(rank, _)| rank);
    // A route drawn in the walls' own colour makes the rhythm twice as quick.
    let doubled =
        lattices.first().and_then(|(_, Lattice { x, y })| Some(Lattice { x: x.doubled()?, y: y.doubled()? }));
    doubled.into_iter().chain(lattices.into_iter().map(|(_, lattice)| lattice)).collect()
}
