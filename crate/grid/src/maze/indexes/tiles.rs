//! The maze as *tiles* of 8×8 cells. A set of a tile's cells is one `u64`, so a search can move them all by
//! one step with one bit shift.

use crate::{Cell, Direction, Maze, Point, for_each_side};

/// The leftmost cell of each of a tile's 8 rows.
const WEST_EDGE: u64 = 0x0101_0101_0101_0101;
const EAST_EDGE: u64 = WEST_EDGE << 7;

/// Bit `8y + x` of a `u64` is the cell at (x, y) in its tile.
#[derive(Clone, Debug)]
pub struct Tiles {
    /// For each tile and direction, the cells that can move in that direction. A border of empty tiles
    /// surrounds the maze.
    pub exits: Vec<[u64; 4]>,
    /// The number of tiles in a row, including the border.
    pub tiles_per_row: usize,
}

impl Tiles {
    pub fn of_all_moves(maze: &Maze) -> Self {
        Self::new(maze, 0)
    }

    /// Only the moves that pass a door.
    pub fn of_doors(maze: &Maze) -> Self {
        Self::new(maze, 4)
    }

    /// Takes four bits of each cell's move mask: from bit 0 for all moves, or from bit 4 for those through
    /// doors.
    fn new(maze: &Maze, first_bit: u32) -> Self {
        let tiles_per_row = maze.width().div_ceil(8) as usize + 2;
        let mut exits = vec![[0; 4]; tiles_per_row * (maze.height().div_ceil(8) as usize + 2)];
        for y in 0..maze.height() {
            let row = &maze.moves()[maze.cell(Point::new(0, y)).index()..][..maze.width() as usize];
            let (whole, rest) = row.as_chunks::<8>();
            let mut last = [0; 8];
            last[..rest.len()].copy_from_slice(rest);
            let tiles = &mut exits[(y as usize / 8 + 1) * tiles_per_row + 1..];
            for (tile, eight_masks) in tiles.iter_mut().zip(whole.iter().chain([&last])) {
                let eight_masks = u64::from_le_bytes(*eight_masks) >> first_bit;
                for_each_side!(side => {
                    tile[side as usize] |= low_bit_of_each_byte(eight_masks >> side as u32) << (y % 8 * 8);
                });
            }
        }
        Self { exits, tiles_per_row }
    }

    /// The low four bits of `moves` say which ways the cell can be left.
    pub fn set_exits(&mut self, at: Point, moves: u8) {
        let (tile, bit) = self.locate(at);
        for (side, exits) in self.exits[tile].iter_mut().enumerate() {
            *exits = if moves >> side & 1 == 1 { *exits | bit } else { *exits & !bit };
        }
    }

    /// The tile of a point, and its bit in that tile. The point may lie just outside the maze.
    #[inline(always)]
    pub fn locate(&self, at: Point) -> (usize, u64) {
        let (x, y) = (at.x.wrapping_add(8) as usize, at.y.wrapping_add(8) as usize);
        (y / 8 * self.tiles_per_row + x / 8, 1 << (y % 8 * 8 + x % 8))
    }

    /// The index of the neighbouring tile.
    #[inline(always)]
    pub fn beside(&self, tile: usize, side: Direction) -> usize {
        let (dx, dy) = side.delta();
        tile.wrapping_add_signed(dy as isize * self.tiles_per_row as isize + dx as isize)
    }

    /// All tiles except the border.
    pub fn inner(&self) -> impl Iterator<Item = usize> + use<> {
        let tiles_per_row = self.tiles_per_row;
        (1..self.exits.len() / tiles_per_row - 1)
            .flat_map(move |row| row * tiles_per_row + 1..(row + 1) * tiles_per_row - 1)
    }

    /// The cells of a tile whose neighbour on `side` is in some set. `set_of` gives the part of that set that
    /// lies in any tile. `tile` must not be in the border.
    #[inline(always)]
    pub fn neighbour_bits(&self, side: Direction, tile: usize, set_of: impl Fn(usize) -> u64) -> u64 {
        shift(set_of(tile), side.opposite()).0 | shift(set_of(self.beside(tile, side)), side.opposite()).1
    }

    /// The cells whose bits are set.
    pub fn cells(&self, maze: &Maze, tile: usize, mut bits: u64) -> impl Iterator<Item = Cell> + use<> {
        let corner = maze.cell(Point::new(
            (tile % self.tiles_per_row - 1) as u32 * 8,
            (tile / self.tiles_per_row - 1) as u32 * 8,
        ));
        let stride = maze.stride() as u32;
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(Cell(corner.0 + bit / 8 * stride + bit % 8))
        })
    }
}

/// Masks that separate the moves toward a target cell from the moves away from it.
pub struct TowardMasks {
    /// For each column of tiles: its cells that are left of the target, and those that are right of it.
    columns: Vec<(u64, u64)>,
    /// For each row of tiles: its cells that are above the target, and those that are below it.
    rows: Vec<(u64, u64)>,
}

impl TowardMasks {
    pub fn new(tiles: &Tiles, target: Point) -> Self {
        // `first_lines(n)` is the set of a tile's first n columns, or of its first n rows.
        let sides = |target: u32, tiles: usize, first_lines: fn(u32) -> u64| {
            let before = |line: u32, tile: u32| first_lines((line + 8).saturating_sub(8 * tile).min(8));
            (0..tiles as u32).map(|tile| (before(target, tile), !before(target + 1, tile))).collect()
        };
        Self {
            columns: sides(target.x, tiles.tiles_per_row, |count| WEST_EDGE * ((1 << count) - 1)),
            rows: sides(target.y, tiles.exits.len() / tiles.tiles_per_row, |count| {
                !u64::MAX.unbounded_shl(8 * count)
            }),
        }
    }

    /// Keeps only those moves of a tile that go toward the target.
    #[inline(always)]
    pub fn toward(&self, tile: usize, exits: [u64; 4]) -> [u64; 4] {
        let row = tile / self.columns.len();
        let ((above, below), (left, right)) = (self.rows[row], self.columns[tile - row * self.columns.len()]);
        [exits[0] & below, exits[1] & left, exits[2] & above, exits[3] & right]
    }
}

/// Moves cells by one step. Returns the cells that stay in the tile, and the cells that enter the next tile.
#[inline(always)]
pub fn shift(cells: u64, side: Direction) -> (u64, u64) {
    match side {
        Direction::North => (cells >> 8, cells << 56),
        Direction::East => ((cells & !EAST_EDGE) << 1, (cells & EAST_EDGE) >> 7),
        Direction::South => (cells << 8, cells >> 56),
        _ => ((cells & !WEST_EDGE) >> 1, (cells & WEST_EDGE) << 7),
    }
}

/// Packs the low bit of each byte into one byte, so `0x01_00_01` gives `0b101`. The multiplication moves bit
/// 8i to bit 56 + i, and no two of its terms collide.
#[inline(always)]
fn low_bit_of_each_byte(bytes: u64) -> u64 {
    (bytes & WEST_EDGE).wrapping_mul(0x0102_0408_1020_4080) >> 56
}
