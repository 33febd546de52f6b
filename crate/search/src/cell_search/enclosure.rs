//! Finds out whether a cell is enclosed in a small region, as a unit is that others surround. A search from outside
//! would visit the whole maze to learn that.

use super::steps::{Moves, Steps};
use mazelab_grid::Point;

/// How far a region may reach from the cell, in rows or columns.
const REACH: u32 = 31;

/// A region, as one bit for each cell of a square around `centre`.
pub struct Enclosure {
    centre: Point,
    rows: [u64; 2 * REACH as usize + 1],
}

impl Enclosure {
    /// The region of an open cell, if it is small and has none of the `starts`. The search is depth-first, so it leaves
    /// an open area after few steps.
    pub fn around(steps: &Steps, centre: Point, starts: &[Point]) -> Option<Self> {
        // A jump cannot always be taken back.
        (steps.moves != Moves::Jumps).then_some(())?;
        let (mut region, mut stack) =
            (Self { centre, rows: [0; 2 * REACH as usize + 1] }, Vec::with_capacity(128));
        stack.push(centre);
        while let Some(at) = stack.pop() {
            let (row, bit) = region.locate(at)?;
            if region.rows[row] & bit != 0 {
                continue;
            }
            region.rows[row] |= bit;
            let exits = steps.exits(steps.maze.cell(at));
            for index in steps.indices_at(at) {
                let next = steps.table[index].after(at);
                let is_exit =
                    if steps.moves.are_jumps() { steps.maze.is_open(next) } else { exits >> index & 1 == 1 };
                if is_exit {
                    stack.push(next);
                }
            }
        }
        (!starts.iter().any(|&start| region.contains(start))).then_some(region)
    }

    #[inline(always)]
    fn locate(&self, at: Point) -> Option<(usize, u64)> {
        let (x, y) = ((at.x + REACH).wrapping_sub(self.centre.x), (at.y + REACH).wrapping_sub(self.centre.y));
        (x <= 2 * REACH && y <= 2 * REACH).then(|| (y as usize, 1 << x))
    }

    pub fn contains(&self, at: Point) -> bool {
        self.locate(at).is_some_and(|(row, bit)| self.rows[row] & bit != 0)
    }
}
