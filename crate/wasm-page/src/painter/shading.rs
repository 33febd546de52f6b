//! Chooses the colour of each cell from its terrain and the state of the search.

use super::colour::{Colour, Palette};
use super::marks;
use super::raster::MIN_ZOOM_FOR_SYMBOLS;
use super::regions::FilledRegions;
use mazelab_grid::{Cell, Kind, Maze, Square};
use mazelab_search::trace::Replay;

/// The smallest cell size, in CSS pixels, at which the queue, the heat map and the keys held are shown.
pub const MIN_ZOOM_FOR_ACTIVITY: f64 = 3.0;

/// The bits of a square that hold its terrain: 0 for plain floor, 1 for a block, or a cost of 2 or more.
const TERRAIN_BITS: u16 = 0b1111;
/// At least one of these bits is set if the terrain has a cost of 2 or more.
const COSTLY_TERRAIN_BITS: u16 = 0b1110;

// Blend amounts, out of 256.
const TINT_PER_TERRAIN_COST: u32 = 26;
const FINISHED_SEARCH_FADE: u32 = 90;
const MARK_TINT_WITH_SYMBOL: u32 = 36;
const MARK_TINT_WITHOUT_SYMBOL: u32 = 170;
const FIRE_TINT: u32 = 70;
const KEY_TINT: u32 = 80;
const QUEUED_TINT: u32 = 110;
const QUEUED_IN_REGION_FADE: u32 = 64;

pub struct Shading<'a> {
    palette: &'a Palette,
    /// Indexed by the four terrain bits of a square.
    terrain_colours: [Colour; 16],
    /// The colour of a reached cell, indexed by its layer: how far from the start the search found it.
    layer_colours: [Colour; 256],
    /// For each cell, the timeline position at which it was reached (high 24 bits) and its layer (low 8
    /// bits). Empty if there is no search.
    reached: &'a [u32],
    /// A cell has been reached if its entry in `reached` is between 1 and this value. One comparison tests
    /// both ends, because `0.wrapping_sub(1)` is the largest number.
    max_reached_entry: u32,
    /// Present only if the cells are large enough to show activity, and there is activity to show.
    replay: Option<&'a Replay>,
    activity: ShownActivity,
    /// How strongly a mark tints its cell, out of 256. It is higher when zoomed out, where marks have no symbol.
    mark_tint: u32,
    /// When the goal is unreachable: a bit for each cell that the start can reach. Empty during playback.
    reachable_cells: &'a [u8],
    /// Present only if the maze has marks or large numbers, or a distance map is shown.
    overlay: Option<Overlay<'a>>,
    pub regions: Option<FilledRegions<'a>>,
}

/// What the cells show of the search's work.
#[derive(Clone, Copy)]
pub struct ShownActivity {
    /// Cells that were expanded often are highlighted.
    pub heat: bool,
    pub queue: bool,
    pub keys_held: bool,
}

/// What tints the cells apart from the search: marks, large numbers, fire and a distance map.
#[derive(Clone, Copy)]
pub struct Overlay<'a> {
    pub maze: &'a Maze,
    /// When each cell catches fire, and the current time. Both count moves.
    pub fire: (&'a [u32], u32),
    /// The distance map in row-major order, and its maximum.
    pub distance_map: (&'a [f64], f64),
}

impl<'a> Shading<'a> {
    pub fn new(
        palette: &'a Palette,
        replay: Option<&'a Replay>,
        reachable_cells: &'a [u8],
        activity: ShownActivity,
        zoom: f64,
        overlay: Option<Overlay<'a>>,
        regions: Option<FilledRegions<'a>>,
    ) -> Self {
        let terrain_colour = |code: usize| match Square(code as u16) {
            square if square.is_blocked() => palette.block,
            square => palette.floor.blend(
                palette.terrain,
                (u32::from(square.terrain()) * TINT_PER_TERRAIN_COST).min(256)
                    * u32::from(square.terrain() > 1),
            ),
        };
        let trace = replay.map(Replay::trace);
        let last_layer = trace.map_or(1, |trace| trace.summary.last_layer.clamp(1, 255));
        let is_finished = replay.is_some_and(|replay| replay.position() == replay.trace().summary.length);
        // Fade a finished search, so that the route stands out.
        let layer_colour = |layer: usize| {
            palette
                .layer(layer as u32 * 255 / last_layer)
                .blend(palette.floor, if is_finished { FINISHED_SEARCH_FADE } else { 0 })
        };
        Self {
            palette,
            terrain_colours: std::array::from_fn(terrain_colour),
            layer_colours: std::array::from_fn(layer_colour),
            reached: trace.map_or(&[], |trace| &trace.cells),
            max_reached_entry: replay.map_or(0, |replay| replay.position() << 8 | 255),
            replay: replay.filter(|replay| {
                zoom >= MIN_ZOOM_FOR_ACTIVITY && (activity.heat || (replay.is_detailed() && activity.queue))
            }),
            activity,
            overlay,
            regions,
            mark_tint: if zoom >= MIN_ZOOM_FOR_SYMBOLS {
                MARK_TINT_WITH_SYMBOL
            } else {
                MARK_TINT_WITHOUT_SYMBOL
            },
            reachable_cells: if is_finished || replay.is_none() { reachable_cells } else { &[] },
        }
    }

    pub fn palette(&self) -> &Palette {
        self.palette
    }

    /// Whether `base_colour` is enough, so that the slower `colour` can be skipped.
    pub fn needs_only_base_colour(&self) -> bool {
        self.replay.is_none()
            && self.reachable_cells.is_empty()
            && self.overlay.is_none()
            && self.regions.is_none()
    }

    /// Avoids branching on whether the cell is blocked or reached, which the CPU cannot predict in a dense maze.
    #[inline(always)]
    pub fn base_colour(&self, index: usize, square: Square) -> Colour {
        let (terrain_colour, entry) = (
            self.terrain_colours[usize::from(square.0 & TERRAIN_BITS)],
            self.reached.get(index).copied().unwrap_or(0),
        );
        let mut layer_colour = self.layer_colours[entry as usize & 255];
        if square.0 & COSTLY_TERRAIN_BITS != 0 {
            layer_colour = layer_colour.blend(terrain_colour, 128);
        }
        // All ones if the cell has been reached, and zero otherwise.
        let reached_mask = u32::from(entry.wrapping_sub(1) < self.max_reached_entry).wrapping_neg();
        Colour(layer_colour.0 & reached_mask | terrain_colour.0 & !reached_mask)
    }

    pub fn colour(&self, index: usize, square: Square) -> Colour {
        let cell = Cell(index as u32);
        if let Some(colour) = self.regions.and_then(|regions| regions.colour(self.palette, cell)) {
            // A tint would make a queued cell look like part of another region.
            let is_queued =
                self.replay.is_some_and(|replay| replay.is_detailed() && replay.activity(cell).waiting > 0);
            return if is_queued {
                self.palette.accent.blend(self.palette.floor, QUEUED_IN_REGION_FADE)
            } else {
                colour
            };
        }
        let by_distance = self.overlay.and_then(|overlay| self.distance_colour(overlay, cell, square));
        let base_colour = by_distance.unwrap_or_else(|| self.base_colour(index, square));
        let colour = match (self.replay, self.reached.get(index)) {
            _ if self.reachable_cells.get(index / 8).is_some_and(|bits| bits >> (index % 8) & 1 == 1) => {
                self.palette.region
            }
            (Some(replay), Some(entry)) if entry.wrapping_sub(1) < self.max_reached_entry => {
                self.activity_colour(replay, cell, base_colour)
            }
            _ => base_colour,
        };
        match self.overlay {
            Some(overlay) if !square.is_blocked() => self.overlay_colour(overlay, cell, colour),
            _ => colour,
        }
    }

    /// An open cell's colour in the distance map, if one is shown.
    fn distance_colour(&self, overlay: Overlay, cell: Cell, square: Square) -> Option<Colour> {
        let Overlay { maze, distance_map: (values, largest), .. } = overlay;
        if values.is_empty() || square.is_blocked() {
            return None;
        }
        let at = maze.point(cell);
        let value = values[(at.y * maze.width() + at.x) as usize];
        let layer = (255.0 * value / largest.max(1e-9)) as u32;
        Some(if value.is_finite() { self.palette.layer(layer) } else { self.palette.floor })
    }

    fn overlay_colour(
        &self,
        Overlay { maze, fire: (fire_times, current_time), distance_map: (values, _) }: Overlay,
        cell: Cell,
        mut colour: Colour,
    ) -> Colour {
        let (palette, extra) = (self.palette, maze.extra_at(cell));
        if let Some(number @ 10..) = extra.number().filter(|_| values.is_empty()) {
            colour = colour.blend(
                palette.terrain,
                120 + (u64::from(number) * 120 / u64::from(maze.largest_number())) as u32,
            );
        }
        if fire_times.get(cell.index()).is_some_and(|&time| time <= current_time) {
            colour = colour.blend(palette.fire, FIRE_TINT);
        }
        extra.mark().map_or(colour, |mark| colour.blend(marks::colour(palette, mark), self.mark_tint))
    }

    /// Shows the keys that the search held at a cell, how often it expanded the cell, and whether the cell is
    /// queued.
    fn activity_colour(&self, replay: &Replay, cell: Cell, mut colour: Colour) -> Colour {
        let activity = replay.activity(cell);
        if let Some(kind) = Kind::among(replay.keys_at(cell)).last().filter(|_| self.activity.keys_held) {
            colour = self.palette.floor.blend(self.palette.keys[kind.index()], KEY_TINT);
        }
        if self.activity.heat && activity.expansions > 1 {
            colour = colour.blend(self.palette.heat, (30 + 42 * activity.expansions.ilog2()).min(240));
        }
        if activity.waiting > 0 && self.activity.queue && replay.is_detailed() {
            colour = colour.blend(self.palette.accent, QUEUED_TINT);
        }
        colour
    }
}
