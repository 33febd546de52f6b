//! Buffers that are reused from one search to the next.

use super::algorithms::{jps, lines, rays};
use super::tile_stack::TileStack;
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
    pub cell_search: super::cell_search::CellSearch,
    pub distance_map: BestValues,
    tile_bitmaps: Vec<u64>,
    stacks: Vec<u32>,
}

impl Scratch {
    /// For the searches that work on tiles of 8×8 cells. Returns `COUNT` empty sets of cells for each tile,
    /// and two empty stacks of tiles.
    pub fn for_tiles<const COUNT: usize>(
        &mut self,
        tiles: &Tiles,
    ) -> (&mut [[u64; COUNT]], [TileStack<'_>; 2])
    where
        [u64; COUNT]: Pod,
    {
        let length = COUNT * tiles.exits.len();
        self.tile_bitmaps.resize(self.tile_bitmaps.len().max(length), 0);
        bytemuck::fill_zeroes(&mut self.tile_bitmaps[..length]);
        (bytemuck::cast_slice_mut(&mut self.tile_bitmaps[..length]), TileStack::pair(&mut self.stacks, tiles))
    }
}

/// The lowest cost at which each cell was reached. Empty unless a distance map is wanted.
#[derive(Default)]
pub(super) struct BestValues(pub Vec<u64>);

impl BestValues {
    #[inline(always)]
    pub fn update(&mut self, cell: Cell, value: u64) {
        if let Some(best) = self.0.get_mut(cell.index()) {
            *best = value.min(*best);
        }
    }
}
