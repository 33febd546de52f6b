//! The colour of a cell: its ground, and what the search has done to it so far.

use super::colour::{Colour, Palette};
use super::marks;
use super::raster::SYMBOLS_FROM;
use mazelab_grid::{Cell, Kind, Maze, Square};
use mazelab_search::trace::Replay;

/// From this size of a cell on, in CSS pixels, the queue, the heat and the keys held are shown.
pub const ACTIVITY_FROM: f64 = 3.0;

pub struct Shading<'a> {
    palette: &'a Palette,
    /// By the ground bits of a square.
    grounds: [Colour; 16],
    layers: [Colour; 256],
    /// When each cell was reached; empty with no search.
    reached: &'a [u32],
    /// Reached cells have a word from 1 up to this.
    now: u32,
    /// Only while the cells are large enough to tell apart, and the trace has the details.
    replay: Option<&'a Replay>,
    heat: bool,
    /// Far out a mark has no symbol, and is all colour.
    mark_share: u32,
    region: &'a [u8],
    /// Only if it has marks or large numbers, or a field lies over it.
    overlay: Option<Overlay<'a>>,
}

#[derive(Clone, Copy)]
pub struct Overlay<'a> {
    pub maze: &'a Maze,
    /// When each cell catches fire, and the time now.
    pub fire: (&'a [u32], u32),
    /// In reading order, and the largest.
    pub field: (&'a [f64], f64),
}

impl<'a> Shading<'a> {
    pub fn new(
        palette: &'a Palette,
        replay: Option<&'a Replay>,
        region: &'a [u8],
        heat: bool,
        zoom: f64,
        overlay: Option<Overlay<'a>>,
    ) -> Self {
        let ground = |code: usize| match Square(code as u16) {
            square if square.is_blocked() => palette.block,
            square => palette.floor.mixed(
                palette.terrain,
                (u32::from(square.terrain()) * 26).min(256) * u32::from(square.terrain() > 1),
            ),
        };
        let trace = replay.map(Replay::trace);
        let last = trace.map_or(1, |trace| trace.summary.last_layer.clamp(1, 255));
        let over = replay.is_some_and(|replay| replay.position() == replay.trace().summary.length);
        // A finished search steps back, so that the route stands out.
        let layer = |shade: usize| {
            palette.layer(shade as u32 * 255 / last).mixed(palette.floor, if over { 90 } else { 0 })
        };
        Self {
            palette,
            grounds: std::array::from_fn(ground),
            layers: std::array::from_fn(layer),
            reached: trace.map_or(&[], |trace| &trace.cells),
            now: replay.map_or(0, |replay| replay.position() << 8 | 255),
            replay: replay
                .filter(|replay| zoom >= ACTIVITY_FROM && (heat || (replay.is_detailed() && !over))),
            heat,
            overlay,
            mark_share: if zoom >= SYMBOLS_FROM { 36 } else { 170 },
            region: if over || replay.is_none() { region } else { &[] },
        }
    }

    pub fn palette(&self) -> &Palette {
        self.palette
    }

    /// Whether `quick_colour` says all there is.
    pub fn is_quick(&self) -> bool {
        self.replay.is_none() && self.region.is_empty() && self.overlay.is_none()
    }

    /// Has no branch on what a cell holds, which in a fine maze is a toss-up.
    #[inline(always)]
    pub fn quick_colour(&self, index: usize, square: Square) -> Colour {
        let (ground, word) =
            (self.grounds[usize::from(square.0 & 15)], self.reached.get(index).copied().unwrap_or(0));
        let mut layer = self.layers[word as usize & 255];
        if square.0 & 14 != 0 {
            layer = layer.mixed(ground, 128);
        }
        let is_reached = u32::from(word.wrapping_sub(1) < self.now).wrapping_neg();
        Colour(layer.0 & is_reached | ground.0 & !is_reached)
    }

    pub fn colour(&self, index: usize, square: Square) -> Colour {
        let colour = match (self.replay, self.reached.get(index)) {
            _ if self.region.get(index / 8).is_some_and(|bits| bits >> (index % 8) & 1 == 1) => {
                self.palette.region
            }
            (Some(replay), Some(word)) if word.wrapping_sub(1) < self.now => {
                self.active(replay, Cell(index as u32), self.quick_colour(index, square))
            }
            _ => self.quick_colour(index, square),
        };
        match self.overlay {
            Some(overlay) if !square.is_blocked() => self.overlaid(overlay, Cell(index as u32), colour),
            _ => colour,
        }
    }

    fn overlaid(
        &self,
        Overlay { maze, fire: (burns, now), field: (values, largest) }: Overlay,
        cell: Cell,
        mut colour: Colour,
    ) -> Colour {
        let (palette, extra) = (self.palette, maze.extra_at(cell));
        if !values.is_empty() {
            let at = maze.point(cell);
            let value = Some(values[(at.y * maze.width() + at.x) as usize]).filter(|value| value.is_finite());
            colour = value
                .map_or(palette.floor, |value| palette.layer((255.0 * value / largest.max(1e-9)) as u32));
        } else if let Some(number @ 10..) = extra.number() {
            colour = colour.mixed(
                palette.terrain,
                120 + (u64::from(number) * 120 / u64::from(maze.largest_number())) as u32,
            );
        }
        if burns.get(cell.index()).is_some_and(|&time| time <= now) {
            colour = colour.mixed(palette.fire, 70);
        }
        extra.mark().map_or(colour, |mark| colour.mixed(marks::colour(palette, mark), self.mark_share))
    }

    fn active(&self, replay: &Replay, cell: Cell, mut colour: Colour) -> Colour {
        let activity = replay.activity(cell);
        if let Some(kind) = Kind::among(replay.keys_at(cell)).last() {
            colour = self.palette.floor.mixed(self.palette.keys[kind.index()], 80);
        }
        if self.heat && activity.expansions > 1 {
            colour = colour.mixed(self.palette.heat, (30 + 42 * activity.expansions.ilog2()).min(240));
        }
        if activity.waiting > 0 && replay.position() < replay.trace().summary.length && replay.is_detailed() {
            colour = colour.mixed(self.palette.accent, 110);
        }
        colour
    }
}
