//! Buffers that are reused from one search to the next.

use super::algorithms::{jps, lines, rays};
use super::distance_queue::DistanceQueue;
use super::expanded_cells::ExpandedCells;
use super::open_list::OpenList;
use super::tile_stack::TileStack;
use bytemuck::Pod;
use mazelab_grid::indexes::tiles::Tiles;
use mazelab_grid::{Direction, Point};

/// Clearing this many bitmaps takes less time than finding those that were used.
const MAX_CLEARED_WHOLE: usize = 1 << 15;

#[derive(Default)]
pub(super) struct Scratch {
    pub jps: jps::Scratch,
    pub rays: rays::Scratch,
    pub rooms: Vec<u8>,
    pub lines: lines::Scratch,
    pub prepared: super::prepared::Scratch,
    pub cell_search: super::cell_search::CellSearch,
    pub expanded_cells: ExpandedCells,
    pub open_list: OpenList,
    /// Every distance in it is unreached.
    pub field_queue: Option<DistanceQueue<[i8; 2]>>,
    tile_bitmaps: Vec<u64>,
    /// For the last search: where its start's row of tiles begins in `tile_bitmaps`, a row's length, and the whole length.
    last_tiles: (usize, usize, usize),
    stacks: Vec<u32>,
}

impl Scratch {
    /// For the searches that work on tiles of 8×8 cells. Returns `COUNT` empty sets of cells for each tile,
    /// and two empty stacks of tiles.
    pub fn for_tiles<const COUNT: usize>(
        &mut self,
        tiles: &Tiles,
        start: Point,
    ) -> (&mut [[u64; COUNT]], [TileStack<'_>; 2])
    where
        [u64; COUNT]: Pod,
    {
        let (length, row_length) = (COUNT * tiles.exits.len(), COUNT * tiles.beside(0, Direction::South));
        self.clear_tiles();
        self.last_tiles = (COUNT * tiles.locate(start).0 / row_length * row_length, row_length, length);
        self.tile_bitmaps.resize(self.tile_bitmaps.len().max(length), 0);
        (bytemuck::cast_slice_mut(&mut self.tile_bitmaps[..length]), TileStack::pair(&mut self.stacks, tiles))
    }

    /// The cells that the last search reached are connected, so they lie between the first empty rows of tiles
    /// above and below its start.
    fn clear_tiles(&mut self) {
        let (first, row_length, length) = self.last_tiles;
        if length <= MAX_CLEARED_WHOLE {
            return bytemuck::fill_zeroes(&mut self.tile_bitmaps[..length]);
        }
        let (above, below) = self.tile_bitmaps[..length].split_at_mut(first);
        let mut clear = |row: &mut [u64]| {
            let is_used = row.iter().any(|&cells| cells != 0);
            if is_used {
                bytemuck::fill_zeroes(row);
            }
            is_used
        };
        above.rchunks_mut(row_length).all(&mut clear);
        below.chunks_mut(row_length).all(&mut clear);
    }
}
