//! The stored data of a maze. Parsers and generators fill in a `MazeData`, and `build` then turns it into a
//! `Maze` by computing the possible moves.

use super::{Cell, Contents, Direction, Edge, Extra, MarkKind, Maze, Point, Square};
use crate::GridError;
use crate::limits::{KEY_KINDS, MAX_SIDE};

/// The cells, edges, starts and goals of a maze. The arrays have a border of blocked cells around the grid,
/// so that searches need no bounds checks.
#[derive(Clone, Debug)]
pub struct MazeData {
    width: u32,
    height: u32,
    /// What each cell and its east and south edges hold.
    pub(super) squares: Vec<Square>,
    /// The door keys in each cell, with one bit for each kind. Empty until the first key is placed.
    pub(super) keys: Vec<u16>,
    /// Each cell's mark, such as a portal, and any number outside 1 to 9. Empty until the first one is set.
    pub(super) extras: Vec<Extra>,
    /// The floors are stacked vertically in the grid, with a wall between each floor and the next.
    floors: u32,
    /// In the maze of a wide unit, the unit touches the right and the bottom border from this many cells away.
    pub(super) margin: u32,
    pub starts: Vec<Point>,
    pub goals: Vec<Point>,
}

impl MazeData {
    pub fn check_size(width: u64, height: u64) -> Result<(u32, u32), GridError> {
        let allowed = 1..=u64::from(MAX_SIDE);
        if allowed.contains(&width) && allowed.contains(&height) {
            Ok((width as u32, height as u32))
        } else {
            Err(GridError::Size { width: width as f64, height: height as f64, most: MAX_SIDE })
        }
    }

    /// An open grid. The size is checked before anything is allocated.
    pub fn new(width: u32, height: u32) -> Result<Self, GridError> {
        Self::check_size(width.into(), height.into())?;
        let stride = width as usize + 2;
        let (mut squares, mut row) = (vec![Square::BLOCKED; stride], vec![Square::OPEN; stride]);
        (row[0], row[stride - 1]) = (Square::BLOCKED, Square::BLOCKED);
        squares.reserve_exact(stride * (height as usize + 1));
        (0..height).for_each(|_| squares.extend_from_slice(&row));
        squares.extend_from_within(..stride);
        Ok(Self {
            width,
            height,
            squares,
            keys: Vec::new(),
            extras: Vec::new(),
            floors: 1,
            margin: 0,
            starts: Vec::new(),
            goals: Vec::new(),
        })
    }

    pub fn fill(&mut self, square: Square) {
        (0..self.height).for_each(|y| self.row_mut(y).fill(square));
    }

    #[inline(always)]
    pub fn width(&self) -> u32 {
        self.width
    }

    #[inline(always)]
    pub fn height(&self) -> u32 {
        self.height
    }

    pub fn area(&self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The length of a row in the arrays, including the border.
    #[inline(always)]
    pub fn stride(&self) -> usize {
        self.width as usize + 2
    }

    /// The length of an array indexed by [`Cell`].
    pub fn padded_len(&self) -> usize {
        self.squares.len()
    }

    pub fn floors(&self) -> u32 {
        self.floors
    }

    pub fn floor_height(&self) -> u32 {
        self.height / self.floors
    }

    pub fn set_floors(&mut self, floors: u32) -> Result<(), GridError> {
        if floors == 0 || !self.height.is_multiple_of(floors) {
            return Err(GridError::Floors { floors, height: self.height });
        }
        self.floors = floors;
        Ok(())
    }

    /// Whether two cells are inside the grid and on the same floor.
    pub fn on_same_floor(&self, one: Point, other: Point) -> bool {
        let is_inside = self.contains(one) && self.contains(other);
        is_inside && (self.floors == 1 || one.y / self.floor_height() == other.y / self.floor_height())
    }

    #[inline(always)]
    pub fn contains(&self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// Whether a point is inside the grid and not blocked.
    #[inline(always)]
    pub fn is_open(&self, point: Point) -> bool {
        self.contains(point) && !self.square(point).is_blocked()
    }

    /// Whether a point is on the border of its own floor.
    pub fn on_border(&self, point: Point) -> bool {
        let (y, height) = (point.y % self.floor_height(), self.floor_height());
        point.x == 0 || y == 0 || point.x + self.margin == self.width - 1 || y + self.margin == height - 1
    }

    pub fn margin(&self) -> u32 {
        self.margin
    }

    /// Every position, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }

    #[inline(always)]
    pub fn cell(&self, point: Point) -> Cell {
        Cell(point.y.wrapping_add(1) * (self.width + 2) + point.x.wrapping_add(1))
    }

    #[inline(always)]
    pub fn point(&self, cell: Cell) -> Point {
        let stride = self.width + 2;
        Point::new(cell.0 % stride - 1, cell.0 / stride - 1)
    }

    /// What to add to a cell's index to reach its neighbour.
    #[inline(always)]
    pub fn offset(&self, direction: Direction) -> i32 {
        let (dx, dy) = direction.delta();
        dy * self.stride() as i32 + dx
    }

    #[inline(always)]
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    #[inline(always)]
    pub fn squares_mut(&mut self) -> &mut [Square] {
        &mut self.squares
    }

    #[inline(always)]
    pub fn row(&self, y: u32) -> &[Square] {
        &self.squares[self.cell(Point::new(0, y)).index()..][..self.width as usize]
    }

    pub fn row_mut(&mut self, y: u32) -> &mut [Square] {
        let first = self.cell(Point::new(0, y)).index();
        &mut self.squares[first..][..self.width as usize]
    }

    #[inline(always)]
    pub fn square(&self, point: Point) -> Square {
        self.squares[self.cell(point).index()]
    }

    #[inline(always)]
    pub fn square_mut(&mut self, point: Point) -> &mut Square {
        let cell = self.cell(point);
        &mut self.squares[cell.index()]
    }

    #[inline(always)]
    pub fn update(&mut self, point: Point, change: impl FnOnce(Square) -> Square) {
        let square = self.square_mut(point);
        *square = change(*square);
    }

    /// The edge on one of a cell's four sides. The outer border reads as open.
    #[inline(always)]
    pub fn edge_at(&self, cell: Cell, side: Direction) -> Edge {
        match side {
            Direction::East => self.squares[cell.index()].east(),
            Direction::South => self.squares[cell.index()].south(),
            Direction::West => self.squares[cell.index() - 1].east(),
            _ => self.squares[cell.index() - self.stride()].south(),
        }
    }

    pub fn edge(&self, point: Point, side: Direction) -> Edge {
        self.edge_at(self.cell(point), side)
    }

    /// The cell that stores an edge, and its square after the change. `None` for the outer border, which is
    /// not stored.
    #[inline(always)]
    pub fn edge_change(&self, point: Point, side: Direction, edge: Edge) -> Option<(Point, Square)> {
        let beyond = point.toward(side);
        self.on_same_floor(point, beyond).then(|| match side {
            Direction::East => (point, self.square(point).with_east(edge)),
            Direction::South => (point, self.square(point).with_south(edge)),
            Direction::West => (beyond, self.square(beyond).with_east(edge)),
            _ => (beyond, self.square(beyond).with_south(edge)),
        })
    }

    pub fn set_edge(&mut self, point: Point, side: Direction, edge: Edge) {
        if let Some((owner, square)) = self.edge_change(point, side, edge) {
            *self.square_mut(owner) = square;
        }
    }

    #[inline(always)]
    pub fn keys_at(&self, cell: Cell) -> u16 {
        self.keys.get(cell.index()).copied().unwrap_or(0)
    }

    pub fn keys(&self, point: Point) -> u16 {
        self.keys_at(self.cell(point))
    }

    pub fn set_keys(&mut self, point: Point, keys: u16) {
        if keys != self.keys(point) {
            let cell = self.cell(point);
            self.keys.resize(self.squares.len(), 0);
            self.keys[cell.index()] = keys & ((1 << KEY_KINDS) - 1);
        }
    }

    /// Each cell that holds keys, in reading order.
    pub fn key_cells(&self) -> impl Iterator<Item = (Point, u16)> {
        let held = self.keys.iter().enumerate().filter(|(_, keys)| **keys != 0);
        held.map(|(index, &keys)| (self.point(Cell(index as u32)), keys))
    }

    #[inline(always)]
    pub fn extras(&self) -> &[Extra] {
        &self.extras
    }

    #[inline(always)]
    pub fn extra_at(&self, cell: Cell) -> Extra {
        self.extras.get(cell.index()).copied().unwrap_or_default()
    }

    /// Each cell that has a mark or a number outside 1 to 9, in reading order.
    pub fn extra_cells(&self) -> impl Iterator<Item = (Cell, Extra)> {
        (0..).map(Cell).zip(self.extras.iter().copied()).filter(|(_, extra)| extra.0 != 0)
    }

    /// For each portal letter, the cells that have it.
    pub fn portals(&self) -> Vec<Vec<Cell>> {
        let mut portals = vec![Vec::new(); MarkKind::Portal.characters().len()];
        for (cell, extra) in self.extra_cells() {
            if let Some(variant) = extra.variant(MarkKind::Portal) {
                portals[usize::from(variant)].push(cell);
            }
        }
        portals
    }

    /// A price or a height. It is 1 where none is set.
    #[inline(always)]
    pub fn number_at(&self, cell: Cell) -> u32 {
        self.extra_at(cell).number().unwrap_or(self.squares[cell.index()].terrain().into())
    }

    pub fn contents(&self, point: Point) -> Contents {
        Contents {
            square: self.square(point),
            keys: self.keys(point),
            extra: self.extra_at(self.cell(point)),
        }
    }

    /// The keys and extras of a blocked cell are discarded.
    pub fn set_contents(&mut self, point: Point, contents: Contents) {
        let Contents { square, .. } = contents;
        let Contents { keys, extra, .. } = if square.is_blocked() { Contents::default() } else { contents };
        let cell = self.cell(point);
        self.squares[cell.index()] = square;
        self.set_keys(point, keys);
        if extra != self.extra_at(cell) {
            self.extras.resize(self.squares.len(), Extra::default());
            self.extras[cell.index()] = extra;
        }
    }

    /// Resets the outer edges, puts walls between the floors and empties the blocked cells. Then computes the
    /// moves.
    pub fn build(mut self) -> Maze {
        for y in 0..self.height {
            self.update(Point::new(self.width - 1, y), |square| square.with_east(Edge::Open));
        }
        for floor in 1..=self.floors {
            let edge = if floor == self.floors { Edge::Open } else { Edge::Wall };
            self.row_mut(floor * self.floor_height() - 1)
                .iter_mut()
                .for_each(|square| *square = square.with_south(edge));
        }
        for (extra, square) in self.extras.iter_mut().zip(&self.squares) {
            extra.0 *= u32::from(!square.is_blocked());
        }
        for (keys, square) in self.keys.iter_mut().zip(&self.squares) {
            *keys *= u16::from(!square.is_blocked());
        }
        Maze::from_data(self)
    }
}

impl PartialEq for MazeData {
    fn eq(&self, other: &Self) -> bool {
        (self.width, self.floors) == (other.width, other.floors)
            && self.extra_cells().eq(other.extra_cells())
            && self.squares == other.squares
            && self.key_cells().eq(other.key_cells())
            && (&self.starts, &self.goals) == (&other.starts, &other.goals)
    }
}
