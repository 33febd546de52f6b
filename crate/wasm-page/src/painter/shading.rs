//! Chooses the colour of each cell from its terrain and the state of the search.

use super::colour::{Colour, Palette};
use super::marks;
use super::raster::MIN_ZOOM_FOR_SYMBOLS;
use mazelab_grid::{Cell, Kind, Maze, Square};
use mazelab_search::trace::Replay;

/// The smallest cell size, in CSS pixels, at which the queue, the heat map and the keys held are shown.
pub const MIN_ZOOM_FOR_ACTIVITY: f64 = 3.0;

pub struct Shading<'a> {
    palette: &'a Palette,
    /// Indexed by the four terrain bits of a square.
    terrain_colours: [Colour; 16],
    layers: [Colour; 256],
    /// For each cell, the position at which it was reached (high 24 bits) and its layer. Empty with no search.
    reached: &'a [u32],
    /// A cell has been reached if its entry in `reached` is between 1 and this value.
    now: u32,
    /// Present only if the cells are large enough to show activity, and there is activity to show.
    replay: Option<&'a Replay>,
    heat: bool,
    /// How strongly a mark tints its cell, out of 256. It is higher when zoomed out, where marks have no symbol.
    mark_share: u32,
    region: &'a [u8],
    /// Present only if the maze has marks or large numbers, or a distance map is shown.
    overlay: Option<Overlay<'a>>,
}

#[derive(Clone, Copy)]
pub struct Overlay<'a> {
    pub maze: &'a Maze,
    /// When each cell catches fire, and the time now.
    pub fire: (&'a [u32], u32),
    /// The distance map in row-major order, and its maximum.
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
        let terrain_colour = |code: usize| match Square(code as u16) {
            square if square.is_blocked() => palette.block,
            square => palette.floor.blend(
                palette.terrain,
                (u32::from(square.terrain()) * 26).min(256) * u32::from(square.terrain() > 1),
            ),
        };
        let trace = replay.map(Replay::trace);
        let last = trace.map_or(1, |trace| trace.summary.last_layer.clamp(1, 255));
        let is_finished = replay.is_some_and(|replay| replay.position() == replay.trace().summary.length);
        // Fade a finished search, so that the route stands out.
        let layer = |shade: usize| {
            palette.layer(shade as u32 * 255 / last).blend(palette.floor, if is_finished { 90 } else { 0 })
        };
        Self {
            palette,
            terrain_colours: std::array::from_fn(terrain_colour),
            layers: std::array::from_fn(layer),
            reached: trace.map_or(&[], |trace| &trace.cells),
            now: replay.map_or(0, |replay| replay.position() << 8 | 255),
            replay: replay.filter(|replay| {
                zoom >= MIN_ZOOM_FOR_ACTIVITY && (heat || (replay.is_detailed() && !is_finished))
            }),
            heat,
            overlay,
            mark_share: if zoom >= MIN_ZOOM_FOR_SYMBOLS { 36 } else { 170 },
            region: if is_finished || replay.is_none() { region } else { &[] },
        }
    }

    pub fn palette(&self) -> &Palette {
        self.palette
    }

    /// Whether `base_colour` is enough, so that the slower `colour` can be skipped.
    pub fn needs_only_base_colour(&self) -> bool {
        self.replay.is_none() && self.region.is_empty() && self.overlay.is_none()
    }

    /// Avoids branching on whether the cell is blocked or reached, which the CPU cannot predict in a dense maze.
    #[inline(always)]
    pub fn base_colour(&self, index: usize, square: Square) -> Colour {
        let (terrain_colour, entry) =
            (self.terrain_colours[usize::from(square.0 & 15)], self.reached.get(index).copied().unwrap_or(0));
        let mut layer = self.layers[entry as usize & 255];
        if square.0 & 14 != 0 {
            layer = layer.blend(terrain_colour, 128);
        }
        let is_reached = u32::from(entry.wrapping_sub(1) < self.now).wrapping_neg();
        Colour(layer.0 & is_reached | terrain_colour.0 & !is_reached)
    }

    pub fn colour(&self, index: usize, square: Square) -> Colour {
        let colour = match (self.replay, self.reached.get(index)) {
            _ if self.region.get(index / 8).is_some_and(|bits| bits >> (index % 8) & 1 == 1) => {
                self.palette.region
            }
            (Some(replay), Some(entry)) if entry.wrapping_sub(1) < self.now => {
                self.activity_colour(replay, Cell(index as u32), self.base_colour(index, square))
            }
            _ => self.base_colour(index, square),
        };
        match self.overlay {
            Some(overlay) if !square.is_blocked() => self.overlay_colour(overlay, Cell(index as u32), colour),
            _ => colour,
        }
    }

    fn overlay_colour(
        &self,
        Overlay { maze, fire: (fire_times, now), field: (values, largest) }: Overlay,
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
            colour = colour.blend(
                palette.terrain,
                120 + (u64::from(number) * 120 / u64::from(maze.largest_number())) as u32,
            );
        }
        if fire_times.get(cell.index()).is_some_and(|&time| time <= now) {
            colour = colour.blend(palette.fire, 70);
        }
        extra.mark().map_or(colour, |mark| colour.blend(marks::colour(palette, mark), self.mark_share))
    }

    fn activity_colour(&self, replay: &Replay, cell: Cell, mut colour: Colour) -> Colour {
        let activity = replay.activity(cell);
        if let Some(kind) = Kind::among(replay.keys_at(cell)).last() {
            colour = self.palette.floor.blend(self.palette.keys[kind.index()], 80);
        }
        if self.heat && activity.expansions > 1 {
            colour = colour.blend(self.palette.heat, (30 + 42 * activity.expansions.ilog2()).min(240));
        }
        if activity.waiting > 0 && replay.position() < replay.trace().summary.length && replay.is_detailed() {
            colour = colour.blend(self.palette.accent, 110);
        }
        colour
    }
}
