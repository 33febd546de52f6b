//! The maze as 8×8 tiles, for the searches that move 64 cells at a time.

use crate::maze::{Cell, Direction, Maze, Point};

pub const WEST_EDGE: u64 = 0x0101_0101_0101_0101;
const EAST_EDGE: u64 = WEST_EDGE << 7;

/// Bit `8y + x` of a word is the cell at (x, y) in its tile.
#[derive(Clone, Debug)]
pub struct Tiles {
    /// By tile and direction: the cells that can move that way. A ring of empty tiles surrounds the maze.
    pub ways: Vec<[u64; 4]>,
    pub across: usize,
}

impl Tiles {
    pub fn of_all_moves(maze: &Maze) -> Self {
        Self::new(maze, 0)
    }

    pub fn of_doors(maze: &Maze) -> Self {
        Self::new(maze, 4)
    }

    fn new(maze: &Maze, first_bit: u32) -> Self {
        let across = maze.width().div_ceil(8) as usize + 2;
        let mut ways = vec![[0; 4]; across * (maze.height().div_ceil(8) as usize + 2)];
        for y in 0..maze.height() {
            let row = &maze.moves()[maze.cell(Point::new(0, y)).index()..][..maze.width() as usize];
            let (whole, rest) = row.as_chunks::<8>();
            let mut last = [0; 8];
            last[..rest.len()].copy_from_slice(rest);
            let tiles = &mut ways[(y as usize / 8 + 1) * across + 1..];
            for (tile, eight) in tiles.iter_mut().zip(whole.iter().chain([&last])) {
                let eight = u64::from_le_bytes(*eight) >> first_bit;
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

    #[inline(always)]
    pub fn beside(&self, tile: usize, side: Direction) -> usize {
        let (dx, dy) = side.delta();
        tile.wrapping_add_signed(dy as isize * self.across as isize + dx as isize)
    }

    /// The cells whose bits are set.
    pub fn cells(&self, maze: &Maze, tile: usize, mut bits: u64) -> impl Iterator<Item = Cell> + use<> {
        let corner =
            maze.cell(Point::new((tile % self.across - 1) as u32 * 8, (tile / self.across - 1) as u32 * 8));
        let stride = maze.stride() as u32;
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(Cell(corner.0 + bit / 8 * stride + bit % 8))
        })
    }
}

/// Moves cells one step. Gives those that stay in their tile, and those that enter the next.
#[inline(always)]
pub fn shift(cells: u64, side: Direction) -> (u64, u64) {
    match side {
        Direction::North => (cells >> 8, cells << 56),
        Direction::East => ((cells & !EAST_EDGE) << 1, (cells & EAST_EDGE) >> 7),
        Direction::South => (cells << 8, cells >> 56),
        _ => ((cells & !WEST_EDGE) >> 1, (cells & WEST_EDGE) << 7),
    }
}

/// The multiplication moves bit 8i to bit 56 + i, and no two of its terms collide.
#[inline(always)]
fn low_bit_of_each_byte(bytes: u64) -> u64 {
    (bytes & WEST_EDGE).wrapping_mul(0x0102_0408_1020_4080) >> 56
}
