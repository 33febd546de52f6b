//! The maze as a game's unit sees it: one that is wider than a cell, or that stands on cells which are blocked for
//! the others.
//!
//! A wide unit is a square, and its position is its top left cell. Its maze is open where the square covers no
//! block and no wall, so every search works on it unchanged.

use super::{Contents, Edge, Feature, Maze, MazeData, Point, Square};
use crate::limits::MAX_UNIT_SIZE;
use crate::{Allowed, GridError};

/// Stands for a block or a wall among prices. It is larger than any price, so taking a maximum keeps it.
const BLOCKED: u32 = u32::MAX;

impl Maze {
    /// The maze for a square unit that is `size` cells wide. A cell is open in it if the unit fits with its top left
    /// corner there, and its price is the highest one under the unit. It is computed once, and edits update it.
    ///
    /// Fails if the maze has doors, keys, locks, special cells or floors.
    pub fn for_unit(&mut self, size: u32) -> Result<&Self, GridError> {
        self.for_unit_mut(size).map(|maze| &*maze)
    }

    /// Opens some blocked cells, calls `ask`, and blocks them again. Use it for a start or a goal that a unit occupies.
    pub fn with_open_cells<T>(&mut self, cells: &[Point], ask: impl FnOnce(&mut Self) -> T) -> T {
        let opened = self.open_for_now(cells);
        let answer = ask(self);
        self.close_again(opened);
        answer
    }
}

#[derive(Clone, Debug)]
pub(super) struct UnitMaze {
    size: u32,
    pub maze: Maze,
    /// Call this after a cell has changed. It is a pointer, so that a wasm module without wide units lacks its code.
    pub update: fn(&mut Self, &Maze, Point),
}

impl UnitMaze {
    fn update(&mut self, source: &Maze, point: Point) {
        let first = Point::new(point.x.saturating_sub(self.size - 1), point.y.saturating_sub(self.size - 1));
        source.for_each_position(self.size, [first, point], &mut |at, contents| {
            if self.maze.contents(at) != contents {
                self.maze.set_contents(at, contents);
            }
        });
    }
}

/// The cells that were opened, and what opening them discarded.
struct Opened(Vec<Point>, Vec<super::indexes::Discarded>);

#[doc(hidden)]
impl Maze {
    /// Only the result's indexes may be changed.
    #[inline(always)]
    pub fn for_unit_mut(&mut self, size: u32) -> Result<&mut Self, GridError> {
        if size == 1 { Ok(self) } else { self.for_wide_unit(size) }
    }

    fn for_wide_unit(&mut self, size: u32) -> Result<&mut Self, GridError> {
        if !(1..=MAX_UNIT_SIZE).contains(&size) {
            let allowed = Allowed::Whole { least: 1.0, most: MAX_UNIT_SIZE.into() };
            return Err(GridError::Invalid { name: "unitSize".into(), entry: 0, allowed });
        }
        use Feature::{Blocks, Numbers, Terrain, Walls};
        if let Some(feature) =
            self.features().find(|feature| !matches!(feature, Blocks | Walls | Terrain | Numbers))
        {
            return Err(GridError::WideUnit { feature });
        }
        let index =
            self.indexes.wide.iter().position(|wide| wide.size == size).unwrap_or(self.indexes.wide.len());
        if index == self.indexes.wide.len() {
            let mut data = MazeData::new(self.width(), self.height())?;
            data.margin = size - 1;
            let last = Point::new(self.width() - 1, self.height() - 1);
            self.for_each_position(size, [Point::new(0, 0), last], &mut |at, contents| {
                data.set_contents(at, contents)
            });
            let maze = Self::from_data(data).with_price_scale(self.price_scale);
            self.indexes.wide.push(UnitMaze { size, maze, update: UnitMaze::update });
        }
        let wide = &mut self.indexes.wide[index].maze;
        wide.data.starts.clone_from(&self.data.starts);
        wide.data.goals.clone_from(&self.data.goals);
        Ok(wide)
    }

    /// Gives the contents of each cell of a unit's maze in a rectangle. It takes the maximum down each column first,
    /// so the time for each cell grows with the unit's side and not with its area.
    fn for_each_position(
        &self,
        size: u32,
        [first, last]: [Point; 2],
        visit: &mut dyn FnMut(Point, Contents),
    ) {
        // For each column: its highest price, and whether a wall runs along its east side.
        let mut columns = Vec::with_capacity((last.x - first.x + size) as usize);
        for y in first.y..last.y + 1 {
            columns.clear();
            for x in first.x..last.x + size {
                let (mut highest, mut has_wall) = (0, false);
                for row in y..y + size {
                    let at = Point::new(x, row);
                    if !self.is_open(at) || (row + 1 < y + size && self.square(at).south() == Edge::Wall) {
                        highest = BLOCKED;
                        break;
                    }
                    highest = highest.max(self.number_at(self.cell(at)));
                    has_wall |= self.square(at).east() == Edge::Wall;
                }
                columns.push((highest, has_wall));
            }
            for (x, covered) in (first.x..).zip(columns.windows(size as usize)) {
                let mut highest = covered[size as usize - 1].0;
                for &(price, has_wall) in &covered[..size as usize - 1] {
                    highest = if has_wall { BLOCKED } else { highest.max(price) };
                }
                let open = Contents::default();
                visit(
                    Point::new(x, y),
                    if highest == BLOCKED {
                        Contents { square: Square::BLOCKED, ..open }
                    } else {
                        open.with_number(highest)
                    },
                );
            }
        }
    }

    fn open_for_now(&mut self, cells: &[Point]) -> Opened {
        let mut opened = Opened(Vec::new(), Vec::new());
        for &at in cells {
            if self.contains(at) && !self.is_open(at) {
                if opened.0.is_empty() {
                    self.set_aside_indexes(&mut opened.1);
                }
                self.set_blocked(at, false);
                opened.0.push(at);
            }
        }
        opened
    }

    fn close_again(&mut self, Opened(cells, discarded): Opened) {
        cells.into_iter().for_each(|at| self.set_blocked(at, true));
        self.restore_indexes(&mut discarded.into_iter());
    }
}
