//! Positions and directions.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// An unrolled loop over north, east, south and west: `for_each_side!(side => { … })`. The build is optimized
/// for size, so the compiler does not unroll loops by itself.
#[doc(hidden)]
#[macro_export]
macro_rules! for_each_side {
    ($side:ident => $body:block) => {
        $crate::for_each_side!($side => $body, North East South West)
    };
    ($side:ident => $body:block, $($name:ident)*) => {
        $({
            let $side = $crate::Direction::$name;
            $body
        })*
    };
}

/// The integer lengths of a straight and of a diagonal move, used when diagonals are allowed.
///
/// `DIAGONAL / STRAIGHT` is very close to √2. So the integer lengths of two paths compare exactly as their
/// real lengths do, as long as their numbers of diagonal moves differ by less than `STRAIGHT`.
pub const STRAIGHT: u64 = 543_339_720;
pub const DIAGONAL: u64 = 768_398_401;

/// A cell's position: x runs right and y down, both from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "[x: number, y: number]"))]
#[serde(from = "(u32, u32)", into = "(u32, u32)")]
#[repr(C)]
pub struct Point {
    pub x: u32,
    pub y: u32,
}

impl Point {
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    #[doc(hidden)]
    #[inline(always)]
    pub fn squared_distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).pow(2) + self.y.abs_diff(other.y).pow(2)
    }

    /// The neighbouring point. A negative coordinate wraps around, so it lies outside every maze.
    #[doc(hidden)]
    #[inline(always)]
    pub fn toward(self, direction: Direction) -> Self {
        self.along(direction, 1)
    }

    #[doc(hidden)]
    #[inline(always)]
    pub fn along(self, direction: Direction, steps: u32) -> Self {
        let ((dx, dy), steps) = (direction.delta(), steps as i32);
        Self::new(self.x.wrapping_add_signed(dx * steps), self.y.wrapping_add_signed(dy * steps))
    }
}

impl From<(u32, u32)> for Point {
    fn from((x, y): (u32, u32)) -> Self {
        Self { x, y }
    }
}

impl From<Point> for (u32, u32) {
    fn from(point: Point) -> Self {
        (point.x, point.y)
    }
}

/// An index into a maze's arrays, which are padded with a border of blocked cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub struct Cell(pub u32);

impl Cell {
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub fn offset(self, by: i32) -> Self {
        Self(self.0.wrapping_add_signed(by))
    }
}

/// The direction of a move. The straight directions come first, so that a mask of them fits in four bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    North,
    East,
    South,
    West,
    NorthEast,
    SouthEast,
    SouthWest,
    NorthWest,
}

use Direction::*;

impl Direction {
    pub const STRAIGHT: [Self; 4] = [North, East, South, West];
    pub const ALL: [Self; 8] = [North, East, South, West, NorthEast, SouthEast, SouthWest, NorthWest];

    #[inline(always)]
    pub fn from_index(index: usize) -> Self {
        // Behind a reference, so that the table is not copied at each call.
        const ALL: &[Direction; 8] = &Direction::ALL;
        ALL[index & 7]
    }

    /// The direction of the straight or diagonal line from one point to another.
    #[inline(always)]
    pub fn between(from: Point, to: Point) -> Option<Self> {
        const BY_SIGNS: &[[Option<Direction>; 3]; 3] = &[
            [Some(NorthWest), Some(North), Some(NorthEast)],
            [Some(West), None, Some(East)],
            [Some(SouthWest), Some(South), Some(SouthEast)],
        ];
        BY_SIGNS[(to.y.cmp(&from.y) as i8 + 1) as usize][(to.x.cmp(&from.x) as i8 + 1) as usize]
    }

    /// The directions in a bit mask. For example, `0b0101` gives north and then south.
    #[inline(always)]
    pub fn among(mut mask: u8) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let lowest = (mask != 0).then(|| Self::from_index(mask.trailing_zeros() as usize));
            mask &= mask.wrapping_sub(1);
            lowest
        })
    }

    /// This direction's bit in a mask of directions.
    #[inline(always)]
    pub fn bit(self) -> u8 {
        1 << self as u8
    }

    #[inline(always)]
    pub const fn delta(self) -> (i32, i32) {
        const DELTAS: &[(i32, i32); 8] =
            &[(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
        DELTAS[self as usize]
    }

    #[inline(always)]
    pub fn opposite(self) -> Self {
        // Opposite directions differ only in bit 1: north is 0 and south is 2, east is 1 and west is 3.
        Self::from_index(self as usize ^ 2)
    }

    #[inline(always)]
    pub fn is_diagonal(self) -> bool {
        self as u8 >= 4
    }

    /// The two straight directions that make up a diagonal.
    #[inline(always)]
    pub fn parts(self) -> [Self; 2] {
        [Self::from_index(self as usize & 3), Self::from_index((self as usize + 1) & 3)]
    }

    /// The number of turns needed to face `next`: one for up to 90°, and two for more.
    #[inline(always)]
    pub fn turns_to(self, next: Self) -> u32 {
        // Each direction's angle from north in eighths of a circle, and the turns for each difference of
        // angles.
        const EIGHTHS: &[u8; 8] = &[0, 2, 4, 6, 1, 3, 5, 7];
        const TURNS: &[u8; 8] = &[0, 1, 1, 2, 2, 2, 1, 1];
        TURNS[(EIGHTHS[next as usize].wrapping_sub(EIGHTHS[self as usize]) & 7) as usize].into()
    }
}

/// A side of a cell, or the direction that a route faces before its first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Heading {
    North,
    East,
    South,
    West,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];
}

impl From<Heading> for Direction {
    fn from(heading: Heading) -> Self {
        Self::from_index(heading as usize)
    }
}
