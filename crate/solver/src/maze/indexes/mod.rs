//! Other views of a maze's cells, built at first use and thrown away at any edit.

mod fire;
mod stops;
pub mod tiles;

pub use fire::NEVER;
pub use stops::Stops;

use super::Maze;
use std::sync::OnceLock;
use tiles::Tiles;

#[derive(Clone, Debug, Default)]
pub(super) struct Indexes {
    tiles: OnceLock<Tiles>,
    door_tiles: OnceLock<Tiles>,
    stops: OnceLock<Stops>,
    fire: OnceLock<Vec<u32>>,
    largest_number: OnceLock<u32>,
}

#[doc(hidden)]
impl Maze {
    pub fn tiles(&self) -> &Tiles {
        self.indexes.tiles.get_or_init(|| Tiles::of_all_moves(self))
    }

    pub fn door_tiles(&self) -> &Tiles {
        self.indexes.door_tiles.get_or_init(|| Tiles::of_doors(self))
    }

    pub fn stops(&self) -> &Stops {
        self.indexes.stops.get_or_init(|| Stops::new(self))
    }

    /// By cell: the move at which it catches fire, or [`NEVER`].
    pub fn fire_times(&self) -> &[u32] {
        self.indexes.fire.get_or_init(|| fire::spread(self))
    }

    /// The same maze, in which the fire reaches each cell so many moves later.
    pub fn with_fire_delayed(&self, moves: i32) -> Self {
        let delayed = |&time: &u32| {
            if time == 0 || time == NEVER { time } else { time.saturating_add_signed(moves).max(1) }
        };
        let times: Vec<_> = self.fire_times().iter().map(delayed).collect();
        Self { indexes: Indexes { fire: times.into(), ..Indexes::default() }, ..self.clone() }
    }

    /// At least 9.
    pub fn largest_number(&self) -> u32 {
        let largest = || self.extras().iter().filter_map(|extra| extra.number()).fold(9, u32::max);
        *self.indexes.largest_number.get_or_init(largest)
    }
}
