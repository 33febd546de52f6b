//! Where a straight jump must stop, as one bit per cell for each direction, so that it is found 64
//! cells at a time.

use crate::maze::{Direction, Maze};

/// A bit is set at a blocked cell, and where a cell to the side opens up. East and west are laid out by
/// rows, north and south by columns, both with the maze's padding.
#[derive(Clone, Debug)]
pub struct Stops([Vec<u64>; 4]);

impl Stops {
    pub fn new(maze: &Maze) -> Self {
        let (squares, stride, rows) = (maze.squares(), maze.stride(), maze.height() as usize + 2);
        let mut stops = Direction::STRAIGHT.map(|_| vec![0u64; squares.len().div_ceil(64)]);
        let moves = maze.moves();
        for y in 0..rows {
            for x in 0..stride {
                let (by_row, by_column) = (y * stride + x, x * rows + y);
                let blocked = squares[by_row].is_blocked();
                for_each_side!(side => {
                    let (bit, sideways) = if side as u8 & 1 == 1 { (by_row, 0b0101) } else { (by_column, 0b1010) };
                    let behind = by_row.wrapping_add_signed(-maze.offset(side) as isize);
                    let stop = blocked || moves[by_row] & !moves[behind] & sideways != 0;
                    stops[side as usize][bit / 64] |= u64::from(stop) << (bit % 64);
                });
            }
        }
        Self(stops)
    }

    /// How many cells on from `position` the next stop lies. The padding ensures that there is one.
    #[inline(always)]
    pub fn distance(&self, direction: Direction, position: u32) -> u32 {
        let words = &self.0[direction as usize & 3];
        let mut distance = 1;
        if matches!(direction, Direction::East | Direction::South) {
            loop {
                let bit = position + distance;
                let ahead = words[bit as usize / 64] >> (bit % 64);
                if ahead != 0 {
                    return distance + ahead.trailing_zeros();
                }
                distance += 64 - bit % 64;
            }
        }
        loop {
            let bit = position - distance;
            let ahead = words[bit as usize / 64] << (63 - bit % 64);
            if ahead != 0 {
                return distance + ahead.leading_zeros();
            }
            distance += bit % 64 + 1;
        }
    }
}
