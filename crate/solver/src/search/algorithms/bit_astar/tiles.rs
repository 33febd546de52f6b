//! The maze as 8×8 tiles: for each direction, one word of the cells that can move that way.

use crate::maze::{Maze, Point};

/// Bit `8y + x` is the cell at (x, y) in its tile.
#[derive(Clone, Debug)]
pub struct Tiles {
    /// With a ring of empty tiles round the maze.
    pub ways: Vec<[u64; 4]>,
    pub across: usize,
}

impl Tiles {
    pub fn new(maze: &Maze) -> Self {
        let across = maze.width().div_ceil(8) as usize + 2;
        let mut ways = vec![[0; 4]; across * (maze.height().div_ceil(8) as usize + 2)];
        for y in 0..maze.height() {
            let row = &maze.moves()[maze.cell(Point::new(0, y)).index()..][..maze.width() as usize];
            let (whole, rest) = row.as_chunks::<8>();
            let mut last = [0; 8];
            last[..rest.len()].copy_from_slice(rest);
            let tiles = &mut ways[(y as usize / 8 + 1) * across + 1..];
            for (tile, eight) in tiles.iter_mut().zip(whole.iter().chain([&last])) {
                let eight = u64::from_le_bytes(*eight);
                for_each_side!(side => {
                    tile[side as usize] |= low_bit_of_each_byte(eight >> side as u32) << (y % 8 * 8);
                });
            }
        }
        Self { ways, across }
    }

    /// A cell's tile and its bit there.
    #[inline(always)]
    pub fn locate(&self, at: Point) -> (usize, u64) {
        ((at.y as usize / 8 + 1) * self.across + at.x as usize / 8 + 1, 1 << (at.y % 8 * 8 + at.x % 8))
    }

    pub fn point(&self, tile: usize, bit: u32) -> Point {
        Point::new(
            (tile % self.across - 1) as u32 * 8 + bit % 8,
            (tile / self.across - 1) as u32 * 8 + bit / 8,
        )
    }
}

/// The multiplication moves bit 8i to bit 56 + i, and no two of its terms collide.
#[inline(always)]
fn low_bit_of_each_byte(bytes: u64) -> u64 {
    (bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
}
