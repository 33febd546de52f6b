//! The buffers that outlive a search.

use super::algorithms::{jps, lines, rays};
use super::pile::Pile;
use bytemuck::Pod;
use mazelab_grid::Cell;
use mazelab_grid::indexes::tiles::Tiles;

#[derive(Default)]
pub(super) struct Scratch {
    pub jps: jps::Scratch,
    pub rays: rays::Scratch,
    pub rooms: Vec<u8>,
    pub lines: lines::Scratch,
    pub prepared: super::prepared::Scratch,
    pub field: Values,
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

/// By cell: the best value of the first measure. Empty unless a field is wanted.
#[derive(Default)]
pub(super) struct Values(pub Vec<u64>);

impl Values {
    #[inline(always)]
    pub fn note(&mut self, cell: Cell, value: u64) {
        if let Some(best) = self.0.get_mut(cell.index()) {
            *best = value.min(*best);
        }
    }
}
