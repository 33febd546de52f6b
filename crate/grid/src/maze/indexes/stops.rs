//! Answers "how far is it to the next stop in this direction?" without visiting each cell. A *stop* is a cell
//! at which a straight scan must end, such as a blocked cell. Jump point search and `subgoals` scan in this
//! way.
//!
//! The stops of each direction are one bitmap, so a scan tests 64 cells at once by counting zero bits.

use super::tiles::Tiles;
use crate::{Direction, Point};

/// The east and west bitmaps are stored row by row, and the north and south ones column by column. All
/// include a border of 8 blocked cells around the maze.
#[derive(Clone, Debug, PartialEq)]
pub struct Stops {
    bitmaps: [Vec<u64>; 4],
    /// The length of a column and of a row, in bits.
    lengths: [u32; 2],
}

/// Exchanges the rows and columns of a tile, which is 8×8 bits. It swaps single cells across the diagonal of
/// each 2×2 block, then 2×2 blocks within each 4×4 block, and then 4×4 blocks.
fn transposed(tile: u64) -> u64 {
    let swaps = [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0x0000_0000_f0f0_f0f0)];
    swaps.into_iter().fold(tile, |tile, (by, mask)| {
        let differing = (tile ^ tile >> by) & mask;
        tile ^ differing ^ differing << by
    })
}

/// The stops of jump point search: the cells from which a sideways move is possible, although it was not possible
/// from the cell before.
fn jump_points(tiles: &Tiles, tile: usize, side: Direction) -> u64 {
    let opens_up = |direction: usize| {
        tiles.exits[tile][direction]
            & !tiles.neighbour_bits(side.opposite(), tile, |tile| tiles.exits[tile][direction])
    };
    // `^ 1` and `^ 3` give the two directions at right angles to `side`.
    opens_up(side as usize ^ 1) | opens_up(side as usize ^ 3)
}

impl Stops {
    /// A scan stops at a cell that it cannot enter, and at the cells that `other_stops` returns for a tile
    /// and a direction.
    pub fn new(tiles: &Tiles, other_stops: &dyn Fn(usize, Direction) -> u64) -> Self {
        let (across, down) = (tiles.tiles_per_row, tiles.exits.len() / tiles.tiles_per_row);
        let bitmaps = Direction::STRAIGHT.map(|_| vec![u64::MAX; tiles.exits.len()]);
        let mut stops = Self { bitmaps, lengths: [8 * down as u32, 8 * across as u32] };
        tiles.inner().for_each(|tile| stops.set_tile(tiles, tile, other_stops));
        stops
    }

    fn set_tile(&mut self, tiles: &Tiles, tile: usize, other_stops: &dyn Fn(usize, Direction) -> u64) {
        let [down, across] = self.lengths.map(|bits| bits as usize / 8);
        let (x, y) = (tile % across, tile / across);
        for side in Direction::STRAIGHT {
            let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut self.bitmaps[side as usize]);
            let stops = !tiles.exits[tile][side.opposite() as usize] | other_stops(tile, side);
            let (mut stops, first, stride) = match side {
                Direction::East | Direction::West => (stops, 8 * y * across + x, across),
                _ => (transposed(stops), 8 * x * down + y, down),
            };
            for line in 0..8 {
                bytes[first + line * stride] = stops as u8;
                stops >>= 8;
            }
        }
    }

    pub fn for_jump_points(tiles: &Tiles) -> Self {
        Self::new(tiles, &|tile, side| jump_points(tiles, tile, side))
    }

    /// An edit of one cell changes the stops at most two cells away. Those lie in at most four tiles.
    pub fn update_jump_points_around(&mut self, tiles: &Tiles, at: Point) {
        // The lengths include the border of 8 cells on both sides.
        let [last_y, last_x] = self.lengths.map(|bits| bits - 17);
        for y in at.y.saturating_sub(2) / 8..=last_y.min(at.y + 2) / 8 {
            for x in at.x.saturating_sub(2) / 8..=last_x.min(at.x + 2) / 8 {
                let (tile, _) = tiles.locate(Point::new(8 * x, 8 * y));
                self.set_tile(tiles, tile, &|tile, side| jump_points(tiles, tile, side));
            }
        }
    }

    /// The distance to the next stop. The border guarantees that there is one.
    #[inline(always)]
    pub fn distance(&self, direction: Direction, at: Point) -> u32 {
        let words = &self.bitmaps[direction as usize & 3];
        let position = match direction {
            Direction::East | Direction::West => (at.y + 8) * self.lengths[1] + at.x + 8,
            _ => (at.x + 8) * self.lengths[0] + at.y + 8,
        };
        let mut distance = 1;
        if matches!(direction, Direction::East | Direction::South) {
            loop {
                let bit = position + distance;
                let ahead = u64::from_le(words[bit as usize / 64]) >> (bit % 64);
                if ahead != 0 {
                    return distance + ahead.trailing_zeros();
                }
                distance += 64 - bit % 64;
            }
        }
        loop {
            let bit = position - distance;
            let ahead = u64::from_le(words[bit as usize / 64]) << (63 - bit % 64);
            if ahead != 0 {
                return distance + ahead.leading_zeros();
            }
            distance += bit % 64 + 1;
        }
    }
}
