//! What outlives a search: the solver's buffers, and other views of a maze's cells.

use super::algorithms::{jps, rays};
use super::tiles::{Pile, Tiles};
use crate::maze::Maze;
use bytemuck::Pod;
use std::sync::OnceLock;

#[derive(Default)]
pub(super) struct Scratch {
    pub jps: jps::Scratch,
    pub rays: rays::Scratch,
    pub rooms: Vec<u8>,
    tile_marks: Vec<u64>,
    piles: Vec<u32>,
}

impl Scratch {
    /// `WORDS` zeroed words for each tile, and two empty piles.
    pub fn for_tiles<const WORDS: usize>(&mut self, tiles: &Tiles) -> (&mut [[u64; WORDS]], [Pile<'_>; 2])
    where
        [u64; WORDS]: Pod,
    {
        let words = WORDS * tiles.ways.len();
        self.tile_marks.resize(self.tile_marks.len().max(words), 0);
        bytemuck::fill_zeroes(&mut self.tile_marks[..words]);
        (bytemuck::cast_slice_mut(&mut self.tile_marks[..words]), Pile::pair(&mut self.piles, tiles))
    }
}

/// Built at first use, and thrown away at any edit.
#[derive(Clone, Debug, Default)]
pub struct Indexes {
    tiles: OnceLock<Tiles>,
    door_tiles: OnceLock<Tiles>,
    stops: OnceLock<jps::Stops>,
}

impl Indexes {
    pub(super) fn tiles(&self, maze: &Maze) -> &Tiles {
        self.tiles.get_or_init(|| Tiles::of_all_moves(maze))
    }

    pub(super) fn door_tiles(&self, maze: &Maze) -> &Tiles {
        self.door_tiles.get_or_init(|| Tiles::of_doors(maze))
    }

    pub(super) fn stops(&self, maze: &Maze) -> &jps::Stops {
        self.stops.get_or_init(|| jps::Stops::new(maze))
    }
}
