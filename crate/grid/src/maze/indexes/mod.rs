//! Other views of a maze's cells, built at first use and thrown away at any edit.

mod contraction;
mod fire;
mod hierarchy;
mod stops;
mod subgoals;
pub mod tiles;

pub use fire::NEVER;
pub use hierarchy::Hierarchy;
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
    /// Without diagonals, and with them. Only `prepare` builds one.
    hierarchies: [Option<Hierarchy>; 2],
}

impl Maze {
    /// Takes a moment to speed up later questions between one start and one goal: the fewest steps, or with
    /// `diagonal` the least cost. The next edit undoes it. Gives whether it will be of use in this maze.
    pub fn prepare(&mut self, diagonal: bool) -> bool {
        let census = self.census();
        let has_prices = census.zeros > 0 || (diagonal && census.has_numbers());
        let fits = census.lock_kinds() == 0 && !census.has_marks() && self.floors() == 1 && !has_prices;
        if fits && self.hierarchy(diagonal).is_none() {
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
    pub fn tiles(&self) -> &Tiles {
        self.indexes.tiles.get_or_init(|| Tiles::of_all_moves(self))
    }

    pub fn door_tiles(&self) -> &Tiles {
        self.indexes.door_tiles.get_or_init(|| Tiles::of_doors(self))
    }

    pub fn stops(&self) -> &Stops {
        self.indexes.stops.get_or_init(|| Stops::at_openings(self.tiles()))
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
