//! A maze under construction. Readers and generators fill one in, and the moves are worked out once.

use super::{Cell, Direction, Edge, Maze, Point, Square};
use crate::limits::{KEY_KINDS, MAX_SIDE};
use crate::notice::{Cause, Notice};

/// Everything that a maze stores. The arrays have a ring of blocked cells round the grid, so that no
/// search checks bounds.
#[derive(Clone, Debug)]
pub struct Plan {
    width: u32,
    height: u32,
    pub(super) squares: Vec<Square>,
    /// Empty until the first key is placed.
    pub(super) keys: Vec<u16>,
    pub starts: Vec<Point>,
    pub goals: Vec<Point>,
}

impl Plan {
    pub fn check_size(width: u64, height: u64) -> Result<(u32, u32), Notice> {
        let allowed = 1..=u64::from(MAX_SIDE);
        if allowed.contains(&width) && allowed.contains(&height) {
            Ok((width as u32, height as u32))
        } else {
            Err(Cause::Size { width: width as f64, height: height as f64, most: MAX_SIDE }.into())
        }
    }

    /// An open grid. The size is checked before anything is allocated.
    pub fn new(width: u32, height: u32) -> Result<Self, Notice> {
        Self::check_size(width.into(), height.into())?;
        let squares = vec![Square::BLOCKED; (width as usize + 2) * (height as usize + 2)];
        let mut plan =
            Self { width, height, squares, keys: Vec::new(), starts: Vec::new(), goals: Vec::new() };
        plan.fill(Square::OPEN);
        Ok(plan)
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

    #[inline(always)]
    pub fn stride(&self) -> usize {
        self.width as usize + 2
    }

    /// The length of an array indexed by [`Cell`].
    pub fn padded_len(&self) -> usize {
        self.squares.len()
    }

    pub fn bytes(&self) -> usize {
        2 * (self.squares.len() + self.keys.len()) + 8 * (self.starts.len() + self.goals.len())
    }

    #[inline(always)]
    pub fn contains(&self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    pub fn on_border(&self, point: Point) -> bool {
        point.x == 0 || point.y == 0 || point.x == self.width - 1 || point.y == self.height - 1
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
    pub(crate) fn squares_mut(&mut self) -> &mut [Square] {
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

    /// The square that stores an edge, and what it becomes. The outer border stores nothing.
    #[inline(always)]
    pub(crate) fn edge_change(&self, point: Point, side: Direction, edge: Edge) -> Option<(Point, Square)> {
        let beyond = point.toward(side);
        (self.contains(point) && self.contains(beyond)).then(|| match side {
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

    pub fn build(mut self) -> Maze {
        for y in 0..self.height {
            self.update(Point::new(self.width - 1, y), |square| square.with_east(Edge::Open));
        }
        for square in self.row_mut(self.height - 1) {
            *square = square.with_south(Edge::Open);
        }
        for (keys, square) in self.keys.iter_mut().zip(&self.squares) {
            *keys *= u16::from(!square.is_blocked());
        }
        Maze::from_plan(self)
    }
}

impl PartialEq for Plan {
    fn eq(&self, other: &Self) -> bool {
        self.width == other.width
            && self.squares == other.squares
            && self.key_cells().eq(other.key_cells())
            && (&self.starts, &self.goals) == (&other.starts, &other.goals)
    }
}
