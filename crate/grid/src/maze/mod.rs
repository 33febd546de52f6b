//! The maze: its [`MazeData`] plus the derived data that searches need, which every edit keeps up to date.

mod data;
mod extra;
pub mod indexes;
mod passages;
mod path;
mod prices;
mod reshape;
mod smoothing;
mod square;
mod stats;
mod units;

pub use crate::geometry::{Cell, Direction, Heading, Point};
pub use data::MazeData;
pub use extra::{Contents, Extra, Mark, MarkKind};
pub use path::PathStep;
pub use square::{Edge, Kind, Square};
pub use stats::{Feature, MazeStats};

use crate::GridError;
use indexes::Indexes;
use std::collections::BinaryHeap;
use std::ops::Deref;

/// A grid of cells with walls and doors between them, and its starts and goals.
#[derive(Clone, Debug)]
pub struct Maze {
    data: MazeData,
    /// The *move mask* of each cell: one bit for each direction in which it can be left, as described in
    /// [`passages`]. Entering rubble also counts as a door.
    moves: Vec<u8>,
    stats: MazeStats,
    indexes: Indexes,
    /// What the stored numbers are divided by to give the prices. Only the library makes it more than 1.
    price_scale: u32,
    /// For each cell, its contents before `set_blocked` blocked it. Empty until a cell with contents is
    /// blocked.
    under_blocks: Vec<Contents>,
}

impl Maze {
    /// An open grid with no start or goal.
    pub fn new(width: u32, height: u32) -> Result<Self, GridError> {
        Ok(MazeData::new(width, height)?.build())
    }

    /// Blocks or opens a cell. Opening it again restores its price, keys, lock and mark.
    pub fn set_blocked(&mut self, point: Point, blocked: bool) {
        if !self.contains(point) || self.square(point).is_blocked() == blocked {
            return;
        }
        let (cell, contents) = (self.cell(point), self.contents(point));
        let square = contents.square;
        if blocked {
            let is_plain = contents.number() == self.price_scale
                && square.lock().is_none()
                && contents.keys == 0
                && contents.extra.mark().is_none();
            if !(is_plain && self.under_blocks.is_empty()) {
                let (cells, plain) = (self.padded_len(), self.plain_ground());
                self.under_blocks.resize(cells, plain);
                self.under_blocks[cell.index()] = contents;
            }
            self.set_square(point, square.blocked());
        } else {
            let plain = self.plain_ground();
            let under = self
                .under_blocks
                .get_mut(cell.index())
                .map_or(plain, |under| std::mem::replace(under, plain));
            let square = under.square.with_east(square.east()).with_south(square.south());
            self.set_contents(point, Contents { square, ..under });
        }
    }

    /// Sets the edge on one side of a cell. The outer border cannot be changed.
    pub fn set_edge(&mut self, point: Point, side: Heading, edge: Edge) {
        if let Some((owner, square)) = self.data.edge_change(point, side.into(), edge) {
            self.set_square(owner, square);
        }
    }

    /// Replaces the starts and goals, leaving out repeats and any that lie outside the grid.
    pub fn set_ends(&mut self, starts: &[Point], goals: &[Point]) {
        self.data.starts = self.in_reading_order(starts);
        self.data.goals = self.in_reading_order(goals);
    }
}

#[doc(hidden)]
impl Maze {
    fn from_data(data: MazeData) -> Self {
        let mut stats = MazeStats::default();
        stats.key_cells = data.key_cells().count() as i32;
        let moves = passages::of_all_cells(&data, &mut stats);
        let (starts, goals) = (data.starts.clone(), data.goals.clone());
        let mut maze = Self {
            data,
            moves,
            stats,
            indexes: Indexes::default(),
            price_scale: 1,
            under_blocks: Vec::new(),
        };
        maze.set_ends(&starts, &goals);
        for index in 0..maze.extras().len() {
            let extra = maze.extras()[index];
            maze.stats.count_extra(extra, 1);
            if extra.is(MarkKind::Rubble) {
                maze.add_doors_into(Cell(index as u32));
            }
        }
        maze
    }

    /// Makes each move into a cell of rubble count as a door.
    fn add_doors_into(&mut self, rubble: Cell) {
        for side in Direction::STRAIGHT {
            let from = rubble.offset(-self.offset(side)).index();
            self.moves[from] |= (self.moves[from] & side.bit()) << 4;
        }
    }

    fn in_reading_order(&self, points: &[Point]) -> Vec<Point> {
        self.cells_in_reading_order(points).into_iter().map(|cell| self.point(cell)).collect()
    }

    /// Sorts points, leaving out duplicates and points outside the grid.
    pub fn cells_in_reading_order(&self, points: &[Point]) -> Vec<Cell> {
        // Sorting with a heap needs a tenth of the wasm code that `sort` does.
        let cells: BinaryHeap<u32> =
            points.iter().filter(|p| self.contains(**p)).map(|p| self.cell(*p).0).collect();
        let mut cells = cells.into_sorted_vec();
        cells.dedup();
        cells.into_iter().map(Cell).collect()
    }

    pub fn into_data(self) -> MazeData {
        self.data
    }

    #[inline(always)]
    pub fn moves(&self) -> &[u8] {
        &self.moves
    }

    /// A bit for each direction in which a cell can be left, if there are no locks or rubble. A diagonal step must
    /// be able to go round its corners, or with `cuts_corner` round one, by straight steps that pass no door.
    #[inline(always)]
    pub fn exits_with_diagonals(&self, cell: Cell, cuts_corner: bool) -> u8 {
        let (moves, at, stride) = (&self.moves[..], cell.index(), self.stride());
        let free = |index: usize| moves[index] & !(moves[index] >> 4) & 15;
        let (here, north, east, south, west) =
            (free(at), free(at - stride), free(at + 1), free(at + stride), free(at - 1));
        // Diagonal i lies between sides i and i + 1. It can be passed with either side first.
        let turning_right = here & (north >> 1 & 1 | east >> 1 & 2 | south >> 1 & 4 | west << 3 & 8);
        let turning_left = (here >> 1 | here << 3) & (east & 1 | south & 2 | west & 4 | north & 8);
        let diagonals = if cuts_corner { turning_right | turning_left } else { turning_right & turning_left };
        moves[at] & 15 | diagonals << 4
    }

    pub fn stats(&self) -> &MazeStats {
        &self.stats
    }

    pub fn features(&self) -> impl Iterator<Item = Feature> {
        let stats = self.stats();
        let between_floors = ((self.floors() - 1) * self.width()) as i32;
        let counts = [
            (Feature::Blocks, stats.blocked),
            (Feature::Walls, stats.walls - between_floors),
            (Feature::Doors, stats.doors),
            (Feature::Terrain, stats.terrain),
            (Feature::LockedCells, stats.locked_cells),
            (Feature::LockedDoors, stats.locked_edges),
            (Feature::Keys, stats.key_cells),
            (Feature::Numbers, stats.numbers),
            (Feature::Marks, stats.has_marks().into()),
            (Feature::Floors, self.floors() as i32 - 1),
        ];
        counts.into_iter().filter(|(_, count)| *count > 0).map(|(feature, _)| feature)
    }

    pub fn set_square(&mut self, point: Point, square: Square) {
        self.set_contents(point, Contents { square, ..self.contents(point) });
    }

    pub fn set_contents(&mut self, point: Point, contents: Contents) {
        let before = self.contents(point);
        self.count(point, -1);
        self.data.set_contents(point, contents);
        self.count(point, 1);
        self.update_moves_around(point);
        self.update_indexes(point, before);
    }

    /// Adds a cell to the statistics if `times` is 1, or takes it out if `times` is −1.
    fn count(&mut self, point: Point, times: i32) {
        let Contents { square, keys, extra } = self.contents(point);
        self.stats.count(square, times);
        self.stats.count_extra(extra, times);
        self.stats.key_cells += times * i32::from(keys != 0);
    }

    fn update_moves_around(&mut self, point: Point) {
        for at in Direction::STRAIGHT.map(|side| point.toward(side)).into_iter().chain([point]) {
            if self.contains(at) {
                let cell = self.cell(at);
                let into_rubble =
                    |side: &Direction| self.extra_at(cell.offset(self.offset(*side))).is(MarkKind::Rubble);
                let moves = passages::of_cell(&self.data, cell.index());
                // The low four bits of a mask are the moves, and the high four bits are those that pass a
                // door.
                let with_doors =
                    Direction::among(moves & 15).filter(into_rubble).fold(0, |mask, side| mask | side.bit());
                self.moves[cell.index()] = moves | with_doors << 4;
            }
        }
    }
}

/// Gives read-only access to the stored data. Edits must go through the maze, which updates its derived data.
#[doc(hidden)]
impl Deref for Maze {
    type Target = MazeData;

    #[inline(always)]
    fn deref(&self) -> &MazeData {
        &self.data
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.data == other.data && self.price_scale == other.price_scale
    }
}
