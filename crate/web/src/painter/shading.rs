//! The colour of a cell: its ground, and what the search has done to it so far.

use super::colour::{Colour, Palette};
use mazelab_solver::Kind;
use mazelab_solver::maze::{Cell, Square};
use mazelab_solver::trace::Replay;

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
    region: &'a [u8],
}

impl<'a> Shading<'a> {
    pub fn new(
        palette: &'a Palette,
        replay: Option<&'a Replay>,
        region: &'a [u8],
        heat: bool,
        close: bool,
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
            replay: replay.filter(|replay| close && (heat || (replay.is_detailed() && !over))),
            heat,
            region: if over || replay.is_none() { region } else { &[] },
        }
    }

    pub fn palette(&self) -> &Palette {
        self.palette
    }

    /// Whether `quick_colour` says all there is.
    pub fn is_quick(&self) -> bool {
        self.replay.is_none() && self.region.is_empty()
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
        if self.region.get(index / 8).is_some_and(|bits| bits >> (index % 8) & 1 == 1) {
            return self.palette.region;
        }
        let colour = self.quick_colour(index, square);
        match (self.replay, self.reached.get(index)) {
            (Some(replay), Some(word)) if word.wrapping_sub(1) < self.now => {
                self.active(replay, Cell(index as u32), colour)
            }
            _ => colour,
        }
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
