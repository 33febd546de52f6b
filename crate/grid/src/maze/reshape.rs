//! Makes new mazes from an existing one: resized, cleared, or with walls and blocks converted.

use super::{Direction, Edge, Maze, MazeData, Point, Square};
use crate::GridError;

#[doc(hidden)]
impl Maze {
    /// A copy of the maze in a grid of another size, shifted `right` and `down`. A start or goal that would
    /// be cut off moves to the nearest cell.
    pub fn resized(&self, (width, height): (u32, u32), right: u32, down: i32) -> Result<Maze, GridError> {
        let mut maze = MazeData::new(width, height)?;
        let moved = |point: Point| Point::new(point.x + right, point.y.wrapping_add_signed(down));
        let copied_width = (width - right).min(self.width()) as usize;
        for y in 0..self.height() {
            let row = moved(Point::new(0, y)).y;
            if row < height {
                maze.row_mut(row)[right as usize..][..copied_width]
                    .copy_from_slice(&self.row(y)[..copied_width]);
            }
        }
        for (point, keys) in self.key_cells() {
            if maze.contains(moved(point)) {
                maze.set_keys(moved(point), keys);
            }
        }
        for at in self.extra_cells().map(|(cell, _)| self.point(cell)) {
            if maze.contains(moved(at)) {
                maze.set_contents(moved(at), self.contents(at));
            }
        }
        let mut place_end = |end: &Point| {
            let inside =
                Point::new(moved(*end).x.min(width - 1), end.y.saturating_add_signed(down).min(height - 1));
            if inside != moved(*end) {
                maze.update(inside, Square::opened);
            }
            inside
        };
        (maze.starts, maze.goals) = (
            self.starts.iter().map(&mut place_end).collect(),
            self.goals.iter().map(&mut place_end).collect(),
        );
        self.keep_ends_apart(&mut maze, moved);
        Ok(maze.build())
    }

    /// If cropping has brought the start and the goal onto one cell of `cropped`, moves one that was cut off to
    /// a neighbouring cell. `kept_at` gives the place of a cell that was not cut off.
    fn keep_ends_apart(&self, cropped: &mut MazeData, kept_at: impl Fn(Point) -> Point) {
        let (&[start], &[goal]) = (&self.starts[..], &self.goals[..]) else { return };
        let shared = cropped.starts[0];
        if start == goal || shared != cropped.goals[0] {
            return;
        }
        let mut neighbours = Direction::STRAIGHT.into_iter().map(|side| shared.toward(side));
        let Some(free) = neighbours.find(|&at| cropped.contains(at)) else { return };
        cropped.update(free, Square::opened);
        let ends = if kept_at(start) == shared { &mut cropped.goals } else { &mut cropped.starts };
        ends[0] = free;
    }

    /// Crops or extends each floor, and adds or drops floors at the end. Ends move to the nearest cell.
    pub fn with_floor_size(&self, width: u32, floor_height: u32, floors: u32) -> Result<Maze, GridError> {
        let (width, height) =
            MazeData::check_size(width.into(), u64::from(floor_height) * u64::from(floors))?;
        let mut maze = MazeData::new(width, height)?;
        maze.set_floors(floors)?;
        let old_height = self.floor_height();
        let nearest = |at: Point| {
            let (floor, y) = ((at.y / old_height).min(floors - 1), (at.y % old_height).min(floor_height - 1));
            Point::new(at.x.min(width - 1), floor * floor_height + y)
        };
        for at in self
            .points()
            .filter(|at| at.x < width && at.y / old_height < floors && at.y % old_height < floor_height)
        {
            maze.set_contents(nearest(at), self.contents(at));
            if at.y % old_height == old_height - 1 {
                maze.update(nearest(at), |square| square.with_south(Edge::Open));
            }
        }
        let mut place_end = |&end: &Point| {
            maze.update(nearest(end), Square::opened);
            nearest(end)
        };
        (maze.starts, maze.goals) = (
            self.starts.iter().map(&mut place_end).collect(),
            self.goals.iter().map(&mut place_end).collect(),
        );
        self.keep_ends_apart(&mut maze, |at| {
            Point::new(at.x, at.y / old_height * floor_height + at.y % old_height)
        });
        Ok(maze.build())
    }

    /// An open grid with the same size, starts and goals.
    pub fn cleared(&self) -> Maze {
        let mut maze = self.data.clone();
        maze.fill(Square::OPEN);
        (maze.keys, maze.extras) = (Vec::new(), Vec::new());
        maze.build()
    }

    /// Gives every edge a cell of its own: a wall becomes a blocked cell and a locked door a locked
    /// cell. Routes keep their turns and doors, and their steps double.
    pub fn walls_as_blocks(&self) -> Result<Maze, GridError> {
        let mut maze = MazeData::new(2 * self.width() + 1, 2 * self.height() + 1)?;
        maze.fill(Square::BLOCKED);
        for point in self.points().filter(|&point| !self.square(point).is_blocked()) {
            let centre = expanded_point(point);
            *maze.square_mut(centre) = self.square(point).with_east(Edge::Open).with_south(Edge::Open);
            maze.set_keys(centre, self.keys(point));
            for side in [Direction::East, Direction::South] {
                let gap = centre.toward(side);
                match self.edge(point, side) {
                    _ if self.square(point.toward(side)).is_blocked() => {}
                    Edge::Wall => {}
                    Edge::Locked(kind) => *maze.square_mut(gap) = Square::OPEN.with_lock(Some(kind)),
                    edge => {
                        *maze.square_mut(gap) = Square::OPEN;
                        maze.set_edge(centre, side, edge);
                    }
                }
            }
        }
        maze.starts = self.starts.iter().copied().map(expanded_point).collect();
        maze.goals = self.goals.iter().copied().map(expanded_point).collect();
        Ok(maze.build())
    }

    /// Replaces each blocked cell by an open cell with four walls. The routes stay the same.
    pub fn blocks_as_walls(&self) -> Maze {
        let mut maze = self.data.clone();
        for point in self.points().filter(|&point| self.square(point).is_blocked()) {
            maze.update(point, |square| square.with_terrain(1));
            Direction::STRAIGHT.into_iter().for_each(|side| maze.set_edge(point, side, Edge::Wall));
        }
        maze.build()
    }
}

/// Where a cell lies once every edge has a cell of its own.
fn expanded_point(point: Point) -> Point {
    Point::new(2 * point.x + 1, 2 * point.y + 1)
}
