//! A grid that stands for the open plane. It does so while one can walk right round its border, so it
//! grows when something is drawn there.

use crate::puzzle::{Origin, Puzzle};
use mazelab_grid::{Direction, Edge, GridError, Maze, Point};

/// The origin is a corner, so the rescuer may set off into any cell round it. In reading order.
const ROUND_ORIGIN: [(i64, i64); 4] = [(-1, 0), (0, 0), (-1, -1), (0, -1)];

/// For the north, east, south and west side, whether something on it is in the way.
pub fn cut_sides(maze: &Maze) -> [bool; 4] {
    let (right, bottom) = (maze.width() - 1, maze.height() - 1);
    let is_cut = |x, y, along| {
        let square = maze.square(Point::new(x, y));
        square.is_blocked() || square.lock().is_some() || maze.edge(Point::new(x, y), along) != Edge::Open
    };
    let row = |y| (0..=right).any(|x| is_cut(x, y, Direction::East));
    let column = |x| (0..=bottom).any(|y| is_cut(x, y, Direction::South));
    [row(0), column(right), row(bottom), column(0)]
}

#[doc(hidden)]
impl Puzzle {
    pub fn plane_origin(&self) -> Option<&Origin> {
        self.origin.as_ref().filter(|origin| origin.y_runs_up())
    }

    /// Whether the grid's edge acts as a wall that the plane does not have.
    pub fn is_cramped(&self) -> bool {
        self.plane_origin().is_some() && cut_sides(&self.maze).contains(&true)
    }

    /// The same walls at the same coordinates, with room to walk round them. `None` if there is room.
    pub fn widened(&self) -> Result<Option<Puzzle>, GridError> {
        let Some(origin) = self.plane_origin().filter(|_| self.is_cramped()) else { return Ok(None) };
        let [north, east, south, west] = cut_sides(&self.maze).map(u32::from);
        let size = (self.maze.width() + west + east, self.maze.height() + north + south);
        let corner =
            (origin.corner.0.saturating_sub_unsigned(west), origin.corner.1.saturating_sub_unsigned(south));
        let mut wider = Puzzle::new(self.maze.reframed(size, west, north as i32)?, self.question.clone());
        wider.origin = Some(Origin { corner, ..origin.clone() });
        if self.maze.starts == self.round_origin() {
            wider.maze.set_ends(&wider.round_origin(), &wider.maze.goals.clone());
        }
        wider.place_far_goal();
        Ok(Some(wider))
    }

    /// Whether the grid reaches below 0, as it does once a wall lies where the statement allows none.
    pub fn crosses_axes(&self) -> bool {
        self.plane_origin().is_some_and(|origin| origin.corner.0.min(origin.corner.1) < 0)
    }

    /// Whether a start lies where the judge's rescuer would have to pass something to get.
    pub fn starts_indoors(&self) -> bool {
        let is_outside = |start: &Point| self.maze.on_border(*start) || self.round_origin().contains(start);
        self.plane_origin().is_some() && !self.maze.starts.iter().all(is_outside)
    }

    pub fn round_origin(&self) -> Vec<Point> {
        let cells = ROUND_ORIGIN.into_iter().map(|cell| self.nearest_cell(cell));
        cells.filter_map(|(at, is_on_grid)| is_on_grid.then_some(at)).collect()
    }

    /// Marks a far goal on its own cell if the grid has that, or else on the nearest, which is outdoors.
    pub fn place_far_goal(&mut self) {
        let Some((x, y)) = self.plane_origin().and_then(|origin| origin.far_goal) else { return };
        let (at, is_on_grid) = self.nearest_cell((x.floor() as i64, y.floor() as i64));
        self.maze.set_ends(&self.maze.starts.clone(), &[at]);
        if let Some(origin) = self.origin.as_mut().filter(|_| is_on_grid) {
            origin.far_goal = None;
        }
    }

    /// The grid's cell nearest to one of the plane's, and whether it is that very cell.
    fn nearest_cell(&self, (x, y): (i64, i64)) -> (Point, bool) {
        let (left, bottom) = self.origin.as_ref().map_or((0, 0), |origin| origin.corner);
        let (right, top) = (i64::from(self.maze.width()) - 1, i64::from(self.maze.height()) - 1);
        let cell = (x.saturating_sub(left.into()), y.saturating_sub(bottom.into()));
        let nearest = (cell.0.clamp(0, right), cell.1.clamp(0, top));
        (Point::new(nearest.0 as u32, (top - nearest.1) as u32), nearest == cell)
    }
}
