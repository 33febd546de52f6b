//! The work list of the searches that move 64 cells at a time.

use mazelab_grid::indexes::tiles::Tiles;

/// A stack of tiles that holds each at most once. It pushes without a branch, because whether a
/// neighbour has work is a toss-up that the processor cannot predict.
pub struct Pile<'a> {
    tiles: &'a mut [u32],
    count: usize,
}

impl<'a> Pile<'a> {
    /// Two piles in one buffer.
    pub fn pair(buffer: &'a mut Vec<u32>, tiles: &Tiles) -> [Self; 2] {
        let room = 2 * tiles.ways.len() + 1;
        buffer.resize(buffer.len().max(2 * room), 0);
        let (one, other) = buffer.split_at_mut(room);
        [Self { tiles: one, count: 0 }, Self { tiles: other, count: 0 }]
    }

    /// Adds cells to those that wait in a tile, and piles the tile if they are its first.
    #[inline(always)]
    pub fn add(&mut self, tile: usize, waiting: &mut u64, cells: u64) {
        self.tiles[self.count] = tile as u32;
        self.count += usize::from((cells != 0) & (*waiting == 0));
        *waiting |= cells;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        self.count = self.count.checked_sub(1)?;
        Some(self.tiles[self.count] as usize)
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }
}
