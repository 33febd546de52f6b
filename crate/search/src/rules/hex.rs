//! Maps of hexagons, stored in rows and columns.
//!
//! All the geometry uses *cube coordinates*: three numbers that sum to zero, in which a step is the same vector
//! everywhere. The layouts have the names that Amit Patel's *Hexagonal Grids* gives them.

use mazelab_grid::Point;
use serde::Serialize;

/// How the cells of a maze are read as hexagons, each with six neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub enum Hex {
    /// x is q and y is r, so each row lies half a cell to the right of the one above.
    #[serde(rename = "hex-axial")]
    Axial,
    /// The odd rows lie half a cell to the right.
    #[serde(rename = "hex-odd-r")]
    OddR,
    #[serde(rename = "hex-even-r")]
    EvenR,
    /// The odd columns lie half a cell lower.
    #[serde(rename = "hex-odd-q")]
    OddQ,
    #[serde(rename = "hex-even-q")]
    EvenQ,
}

#[doc(hidden)]
impl Hex {
    pub const ALL: [Self; 5] = [Self::Axial, Self::OddR, Self::EvenR, Self::OddQ, Self::EvenQ];
    pub const STEPS: [[i32; 3]; 6] = [[1, 0, -1], [0, 1, -1], [-1, 1, 0], [-1, 0, 1], [0, -1, 1], [1, -1, 0]];

    /// What x and y exceed q and r by. A row has the same number in both systems if rows are shifted, and a column
    /// if columns are.
    #[inline(always)]
    fn shift(self, column: i32, row: i32) -> (i32, i32) {
        match self {
            Self::Axial => (0, 0),
            Self::OddR => (row >> 1, 0),
            Self::EvenR => ((row + 1) >> 1, 0),
            Self::OddQ => (0, column >> 1),
            Self::EvenQ => (0, (column + 1) >> 1),
        }
    }

    /// The vector from one cell to another.
    #[inline(always)]
    pub fn between(self, from: Point, to: Point) -> [i32; 3] {
        let axial = |Point { x, y }| {
            let (right, down) = self.shift(x as i32, y as i32);
            (x as i32 - right, y as i32 - down)
        };
        let (from, to) = (axial(from), axial(to));
        let (q, r) = (to.0 - from.0, to.1 - from.1);
        [q, r, -q - r]
    }

    /// The change in x and y that a step makes from this cell.
    pub fn step_from(self, at: Point, [q, r, _]: [i32; 3]) -> [i32; 2] {
        let (before, after) =
            (self.shift(at.x as i32, at.y as i32), self.shift(at.x as i32 + q, at.y as i32 + r));
        [q + after.0 - before.0, r + after.1 - before.1]
    }

    /// 0 or 1. Cells of equal parity have the same steps in x and y.
    #[inline(always)]
    pub fn parity(self, at: Point) -> usize {
        (if matches!(self, Self::OddQ | Self::EvenQ) { at.x } else { at.y } & 1) as usize
    }

    /// The fewest steps if nothing is in the way.
    #[inline(always)]
    pub fn steps(self, from: Point, to: Point) -> u32 {
        let [q, r, s] = self.between(from, to);
        (q.unsigned_abs() + r.unsigned_abs() + s.unsigned_abs()) / 2
    }

    pub fn squared_distance(self, from: Point, to: Point) -> u32 {
        let [q, r, s] = self.between(from, to);
        (q * q + r * r + s * s) as u32 / 2
    }
}
