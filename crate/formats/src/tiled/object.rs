//! An object of a map: a shape that may be a wall, or that marks a start or a goal.

use mazelab_grid::limits::MAX_SIDE;
use mazelab_grid::{MazeData, Point, Square};

/// A line blocks the cells of this many of its points for each cell of its length.
const SAMPLES_PER_CELL: f64 = 4.0;
const RECTANGLE: &[[f64; 2]] = &[[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
/// Eight points on an ellipse.
const OCTAGON: &[[f64; 2]] =
    &[[0.5, 0.0], [0.85, 0.15], [1.0, 0.5], [0.85, 0.85], [0.5, 1.0], [0.15, 0.85], [0.0, 0.5], [0.15, 0.15]];

/// Its lengths are in pixels.
#[derive(Default)]
pub struct Object {
    pub layer: String,
    /// Its name and its class.
    pub label: String,
    pub position: [f64; 2],
    pub size: [f64; 2],
    /// Clockwise around its position.
    pub degrees: f64,
    pub shape: Shape,
}

#[derive(Default)]
pub enum Shape {
    /// A point is a rectangle without size.
    #[default]
    Rectangle,
    Ellipse,
    /// A picture, whose position is its bottom left corner.
    Tile,
    Polygon(Vec<[f64; 2]>),
    Polyline(Vec<[f64; 2]>),
}

/// Bhaskara's formula. It is exact for right angles, and far smaller in wasm than `f64::sin`.
fn sine(degrees: f64) -> f64 {
    let angle = degrees - 360.0 * (degrees / 360.0 + 0.5).floor();
    let product = angle.abs() * (180.0 - angle.abs());
    (4.0 * product / (40500.0 - product)).copysign(angle)
}

fn cell_at(maze: &MazeData, [x, y]: [f64; 2]) -> Option<Point> {
    Some(Point::new(x as u32, y as u32)).filter(|&at| x >= 0.0 && y >= 0.0 && maze.contains(at))
}

/// The corners of an object, measured in cells of the maze.
pub(super) struct Outline {
    corners: Vec<[f64; 2]>,
    is_closed: bool,
}

impl Outline {
    /// `origin` is the cell of the map at which the maze begins.
    pub fn of(object: &Object, tile_size: [f64; 2], origin: [i32; 2]) -> Self {
        let (points, [width, height], above) = match &object.shape {
            Shape::Rectangle => (RECTANGLE, object.size, 0.0),
            Shape::Ellipse => (OCTAGON, object.size, 0.0),
            Shape::Tile => (RECTANGLE, object.size, object.size[1]),
            Shape::Polygon(points) | Shape::Polyline(points) => (&points[..], [1.0; 2], 0.0),
        };
        let (sin, cos, mut corners) = (sine(object.degrees), sine(object.degrees + 90.0), Vec::new());
        for point in points {
            let (x, y) = (point[0] * width, point[1] * height - above);
            corners.push([
                (object.position[0] + x * cos - y * sin) / tile_size[0] - f64::from(origin[0]),
                (object.position[1] + x * sin + y * cos) / tile_size[1] - f64::from(origin[1]),
            ]);
        }
        Self { corners, is_closed: !matches!(object.shape, Shape::Polyline(_)) }
    }

    /// The lowest and the highest coordinate on one axis.
    fn span(&self, axis: usize) -> (f64, f64) {
        self.corners
            .iter()
            .fold((f64::MAX, f64::MIN), |(low, high), corner| (low.min(corner[axis]), high.max(corner[axis])))
    }

    pub fn middle_cell(&self, maze: &MazeData) -> Option<Point> {
        let ((left, right), (top, bottom)) = (self.span(0), self.span(1));
        cell_at(maze, [(left + right) / 2.0, (top + bottom) / 2.0])
    }

    /// The side that ends at a corner.
    fn side(&self, corner: usize) -> [[f64; 2]; 2] {
        [self.corners[corner.checked_sub(1).unwrap_or(self.corners.len() - 1)], self.corners[corner]]
    }

    /// A point is inside if a ray from it crosses an odd number of sides.
    fn surrounds(&self, x: f64, y: f64) -> bool {
        let mut is_inside = false;
        for corner in 0..self.corners.len() {
            let [[x1, y1], [x2, y2]] = self.side(corner);
            is_inside ^= (y1 > y) != (y2 > y) && x < x1 + (y - y1) / (y2 - y1) * (x2 - x1);
        }
        is_inside
    }

    /// Blocks the cells whose centres lie inside. A shape that is too thin for that blocks the cells that it crosses.
    pub fn block_cells(&self, maze: &mut MazeData) {
        let ((left, right), (top, bottom), mut has_blocked) = (self.span(0), self.span(1), false);
        for y in top as u32..maze.height().min(bottom.ceil() as u32) {
            for x in left as u32..maze.width().min(right.ceil() as u32) {
                if self.is_closed && self.surrounds(f64::from(x) + 0.5, f64::from(y) + 0.5) {
                    (*maze.square_mut(Point::new(x, y)), has_blocked) = (Square::BLOCKED, true);
                }
            }
        }
        if has_blocked {
            return;
        }
        // An outline on the edge of a cell must not spill into the next, so a closed one is drawn in a little.
        let (middle, inward) =
            ([(left + right) / 2.0, (top + bottom) / 2.0], if self.is_closed { 1e-6 } else { 0.0 });
        for corner in usize::from(!self.is_closed)..self.corners.len() {
            let [from, to] = self.side(corner);
            let length = ((to[0] - from[0]).abs() + (to[1] - from[1]).abs()).min(f64::from(4 * MAX_SIDE));
            let samples = (length * SAMPLES_PER_CELL) as u32 + 1;
            for sample in 0..samples {
                let share = (f64::from(sample) + 0.5) / f64::from(samples);
                let along = |axis: usize| {
                    from[axis] + (to[axis] - from[axis]) * share + (middle[axis] - from[axis]) * inward
                };
                if let Some(at) = cell_at(maze, [along(0), along(1)]) {
                    *maze.square_mut(at) = Square::BLOCKED;
                }
            }
        }
    }
}
