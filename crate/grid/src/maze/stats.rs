//! Counts of each feature in a maze, so that a search or a format can be chosen without scanning the cells.

use super::{Edge, Extra, MarkKind, Square};
use crate::limits::KEY_KINDS;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MazeStats {
    pub blocked: i32,
    /// Cells whose number (price or height) is from 2 to 9.
    pub terrain: i32,
    pub walls: i32,
    pub doors: i32,
    pub locked_cells: i32,
    pub locked_edges: i32,
    pub key_cells: i32,
    /// Cells whose number is outside 1 to 9. `zeros` counts those whose number is 0.
    pub numbers: i32,
    pub zeros: i32,
    /// Whether the stored numbers are a multiple of the prices.
    pub(super) has_fractions: bool,
    marks: [i32; MarkKind::ALL.len()],
    locks_by_kind: [i32; KEY_KINDS as usize],
}

impl MazeStats {
    /// Adds a square to the counts, or takes it away when `times` is negative.
    pub(super) fn count(&mut self, square: Square, times: i32) {
        self.blocked += times * i32::from(square.is_blocked());
        self.terrain += times * i32::from(square.terrain() > 1);
        if let Some(kind) = square.lock() {
            self.locked_cells += times;
            self.locks_by_kind[kind.index()] += times;
        }
        for edge in [square.east(), square.south()] {
            self.walls += times * i32::from(edge == Edge::Wall);
            self.doors += times * i32::from(edge == Edge::Door);
            if let Edge::Locked(kind) = edge {
                self.locked_edges += times;
                self.locks_by_kind[kind.index()] += times;
            }
        }
    }

    pub(super) fn count_extra(&mut self, extra: Extra, times: i32) {
        self.numbers += times * i32::from(extra.number().is_some());
        self.zeros += times * i32::from(extra.number() == Some(0));
        if let Some(mark) = extra.mark() {
            self.marks[mark.kind as usize] += times;
        }
    }

    pub fn has(&self, kind: MarkKind) -> bool {
        self.marks[kind as usize] > 0
    }

    pub fn has_marks(&self) -> bool {
        self.marks.iter().any(|&count| count > 0)
    }

    /// Whether any open cell has a number other than 1.
    pub fn has_numbers(&self) -> bool {
        self.terrain + self.numbers > 0 || self.has_fractions
    }

    /// The kinds of lock in the maze, as a bit mask.
    pub fn lock_kinds(&self) -> u16 {
        self.locks_by_kind.iter().rev().fold(0, |kinds, &count| kinds << 1 | u16::from(count > 0))
    }

    /// Whether the maze has only open and blocked cells.
    pub fn is_plain(&self) -> bool {
        self.terrain + self.walls + self.doors + self.locked_cells + self.locked_edges == 0
    }
}

/// Something that a maze can contain but that not every file format can store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Feature {
    Blocks,
    Walls,
    Doors,
    /// Prices or heights from 2 to 9. `Numbers` are those outside 1 to 9.
    Terrain,
    LockedCells,
    LockedDoors,
    Keys,
    Numbers,
    /// Special cells, such as portals or fire.
    Marks,
    Floors,
}
