//! Indexes: data that is computed from a maze's cells to make searches faster. Each index is built on first
//! use. An edit updates those that it can, and discards the others.

mod contraction;
mod fire;
mod hierarchy;
mod landmarks;
mod stops;
mod subgoals;
pub mod tiles;

pub use fire::NEVER;
pub use hierarchy::Hierarchy;
pub use landmarks::Landmarks;
pub use stops::Stops;

use super::{Direction, Maze, Point, Square};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use tiles::Tiles;

#[derive(Clone, Debug, Default)]
pub(super) struct Indexes {
    tiles: OnceLock<Tiles>,
    door_tiles: OnceLock<Tiles>,
    stops: OnceLock<Stops>,
    fire: OnceLock<Vec<u32>>,
    largest_number: OnceLock<u32>,
    /// One without diagonals and one with them. Only `prepare` builds these.
    hierarchies: [Option<Hierarchy>; 2],
    /// Also without and with diagonals.
    landmarks: [Landmarks; 2],
    passages_id: PassagesId,
}

#[derive(Debug, Default)]
struct PassagesId(OnceLock<u64>);

/// A copy gets its own number, since closing a cell in one maze seals nothing in the other.
impl Clone for PassagesId {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Maze {
    /// Builds an index that speeds up later questions with one start and one goal: the fewest steps, or with
    /// `diagonal` the least cost. The next edit discards it. Returns `false`, and builds nothing, if the
    /// index would not help in this maze.
    pub fn prepare(&mut self, diagonal: bool) -> bool {
        let stats = self.stats();
        let has_prices = stats.zeros > 0 || (diagonal && stats.has_numbers());
        let is_supported = stats.lock_kinds() == 0 && !stats.has_marks() && self.floors() == 1 && !has_prices;
        if is_supported && self.hierarchy(diagonal).is_none() {
            self.indexes.hierarchies[usize::from(diagonal)] = Hierarchy::new(self, diagonal);
        }
        self.hierarchy(diagonal).is_some()
    }

    #[doc(hidden)]
    #[inline(always)]
    pub fn hierarchy(&self, diagonal: bool) -> Option<&Hierarchy> {
        self.indexes.hierarchies[usize::from(diagonal)].as_ref()
    }
}

#[doc(hidden)]
impl Maze {
    /// Call this after a cell and the move masks around it have changed.
    pub(super) fn update_indexes(&mut self, point: Point, old: Square) {
        let Indexes { mut tiles, mut door_tiles, mut stops, mut landmarks, mut passages_id, .. } =
            std::mem::take(&mut self.indexes);
        for at in Direction::STRAIGHT.map(|side| point.toward(side)).into_iter().chain([point]) {
            if self.contains(at) {
                let moves = self.moves()[self.cell(at).index()];
                tiles.get_mut().into_iter().for_each(|tiles| tiles.set_exits(at, moves));
                door_tiles.get_mut().into_iter().for_each(|tiles| tiles.set_exits(at, moves >> 4));
            }
        }
        if let Some((stops, tiles)) = stops.get_mut().zip(tiles.get()) {
            stops.update_jump_points_around(tiles, point);
        }
        landmarks.iter_mut().for_each(|landmarks| landmarks.repair_around(self, point));
        let new = self.square(point);
        if (old.is_blocked() && !new.is_blocked()) || (old.east(), old.south()) != (new.east(), new.south()) {
            passages_id.0.take();
        }
        self.indexes = Indexes { tiles, door_tiles, stops, landmarks, passages_id, ..Indexes::default() };
    }

    /// A number that changes whenever an edit may have joined two regions. No two mazes share one.
    pub fn passages_id(&self) -> u64 {
        static LAST_ID: AtomicU64 = AtomicU64::new(0);
        *self.indexes.passages_id.0.get_or_init(|| LAST_ID.fetch_add(1, Ordering::Relaxed))
    }

    pub fn landmarks(&self, diagonal: bool) -> &Landmarks {
        &self.indexes.landmarks[usize::from(diagonal)]
    }

    pub fn set_landmarks(&mut self, has_diagonals: bool, tables: Vec<Vec<i32>>) {
        self.indexes.landmarks[usize::from(has_diagonals)] =
            Landmarks { tables, has_diagonals, is_fresh: true };
    }

    pub fn tiles(&self) -> &Tiles {
        self.indexes.tiles.get_or_init(|| Tiles::of_all_moves(self))
    }

    pub fn door_tiles(&self) -> &Tiles {
        self.indexes.door_tiles.get_or_init(|| Tiles::of_doors(self))
    }

    pub fn stops(&self) -> &Stops {
        self.indexes.stops.get_or_init(|| Stops::for_jump_points(self.tiles()))
    }

    /// For each cell, the move at which it catches fire, or [`NEVER`].
    pub fn fire_times(&self) -> &[u32] {
        self.indexes.fire.get_or_init(|| fire::spread(self))
    }

    /// A copy of the maze in which the fire reaches each cell `moves` moves later.
    pub fn with_fire_delayed(&self, moves: i32) -> Self {
        let delayed = |&time: &u32| {
            if time == 0 || time == NEVER { time } else { time.saturating_add_signed(moves).max(1) }
        };
        let times: Vec<_> = self.fire_times().iter().map(delayed).collect();
        Self { indexes: Indexes { fire: times.into(), ..Indexes::default() }, ..self.clone() }
    }

    /// The largest number in any cell, or 9 if that is larger.
    pub fn largest_number(&self) -> u32 {
        let largest = || self.extras().iter().filter_map(|extra| extra.number()).fold(9, u32::max);
        *self.indexes.largest_number.get_or_init(largest)
    }
}
