//! Draws the shapes that appear when zoomed in: doors, locks, keys, numbers and rulers.

use super::colour::Palette;
use super::pen::{CanvasPoint, Pen};
use super::view::{View, clamp};
use mazelab_formats::puzzle::{Origin, Puzzle};
use mazelab_grid::{Direction, Edge, Kind, MazeData, Point};
use mazelab_search::rules::Measure;
use mazelab_search::trace::Replay;

/// The smallest cell size, in CSS pixels, at which a cell shows its own number or its value in a distance
/// map.
pub const MIN_ZOOM_FOR_CELL_NUMBERS: f64 = 18.0;
/// The smallest cell size, in CSS pixels, at which a cell shows the search's values or when it catches fire.
pub const MIN_ZOOM_FOR_DETAIL_LABELS: f64 = 26.0;

/// Formats to one decimal place. Rust's float formatting would add too much to the page's WebAssembly file.
fn format_decimal(value: f64) -> String {
    let tenths = (value * 10.0).round() as u64;
    if tenths.is_multiple_of(10) {
        (tenths / 10).to_string()
    } else {
        format!("{}.{}", tenths / 10, tenths % 10)
    }
}

/// What is needed to draw a shape on the canvas. `marks` and `markers` add more methods.
pub struct Symbols<'a> {
    pub pen: &'a Pen,
    pub view: &'a View,
    pub palette: &'a Palette,
}

impl Symbols<'_> {
    pub fn edge_centre(&self, at: Point, side: Direction) -> CanvasPoint {
        let (x, y) = self.view.centre(at);
        if side == Direction::East {
            (self.view.x(at.x + 1).into(), y)
        } else {
            (x, self.view.y(at.y + 1).into())
        }
    }

    /// Draws each door as on a floor plan: a frame, a half-open door, and the arc that it swings through.
    pub fn draw_doors(&self, maze: &MazeData) {
        let Self { pen, view, palette } = self;
        let mut doors = Vec::new();
        view.each_visible(maze, &mut |at| {
            for (side, edge) in
                [(Direction::East, maze.square(at).east()), (Direction::South, maze.square(at).south())]
            {
                doors.extend(
                    (!matches!(edge, Edge::Open | Edge::Wall))
                        .then(|| (self.edge_centre(at, side), side == Direction::East)),
                );
            }
        });
        let (cell_size, wall_width) = (view.cell_size, f64::from(view.wall_width()));
        // Converts offsets along and across the edge, measured from its middle, to a pixel.
        let to_canvas = |&((x, y), is_vertical): &(CanvasPoint, bool), along: f64, across: f64| {
            if is_vertical {
                (x + across * cell_size, y - along * cell_size)
            } else {
                (x - along * cell_size, y + across * cell_size)
            }
        };
        pen.begin();
        // The door is 0.64 cells wide, with its hinge at -0.32. The arc has points at 0°, 15°, 30° and 45°.
        for door in &doors {
            let arc = [(0.0, 1.0), (0.26, 0.966), (0.5, 0.866), (0.707, 0.707)]
                .map(|(sin, cos)| to_canvas(door, 0.64 * cos - 0.32, -0.64 * sin));
            pen.polyline(&[to_canvas(door, -0.32, 0.0), arc[0], arc[1], arc[2], arc[3]]);
        }
        pen.opacity(0.25)
            .fill(palette.door)
            .opacity(1.0)
            .stroke(palette.door, (wall_width / 3.0).max(1.0))
            .begin();
        for door in &doors {
            pen.polyline(&[to_canvas(door, -0.32, 0.0), to_canvas(door, 0.132, -0.452)]);
        }
        pen.stroke(palette.door, (wall_width * 0.8).max(1.5)).begin();
        for door in &doors {
            let length = 0.16 * cell_size + wall_width;
            let (width, height) = if door.1 { (wall_width, length) } else { (length, wall_width) };
            pen.rect(to_canvas(door, -0.42, 0.0), width, height).rect(
                to_canvas(door, 0.42, 0.0),
                width,
                height,
            );
        }
        pen.fill(palette.wall);
    }

    /// Draws each cell's number. The default of 1 is drawn only with `show_ones`, which is used for heights.
    pub fn draw_numbers(&self, maze: &MazeData, show_ones: bool) {
        let cell_size = self.view.cell_size;
        if self.view.zoom() >= MIN_ZOOM_FOR_CELL_NUMBERS {
            self.pen.opacity(0.75).0.set_text_align("right");
            self.view.each_visible(maze, &mut |at| {
                let ((x, y), cell) = (self.view.centre(at), maze.contents(at));
                if cell.number() != 1 || (show_ones && !cell.square.is_blocked()) {
                    let digits = cell.number().to_string();
                    let size = (cell_size * 0.28)
                        .max(8.0 * self.view.pixel_ratio)
                        .min(1.4 * cell_size / digits.len() as f64);
                    self.pen
                        .text_style(size, self.palette.wall)
                        .draw_text((x + 0.4 * cell_size, y + 0.3 * cell_size), &digits);
                }
            });
            self.pen.opacity(1.0).0.set_text_align("center");
        }
    }

    /// Draws the values of a distance map, which are in row-major order.
    pub fn draw_distance_map(&self, maze: &MazeData, values: &[f64]) {
        let cell_size = self.view.cell_size;
        if self.view.zoom() >= MIN_ZOOM_FOR_CELL_NUMBERS {
            self.pen.0.set_text_align("left");
            self.view.each_visible(maze, &mut |at| {
                if let Some(&value) =
                    values.get((at.y * maze.width() + at.x) as usize).filter(|value| value.is_finite())
                {
                    let ((x, y), text) = (self.view.centre(at), format_decimal(value));
                    let size = (cell_size * 0.28)
                        .max(9.0 * self.view.pixel_ratio)
                        .min(1.4 * cell_size / text.len() as f64);
                    self.pen
                        .text_style(size, self.palette.wall)
                        .draw_text((x - 0.42 * cell_size, y - 0.28 * cell_size), &text);
                }
            });
            self.pen.0.set_text_align("center");
        }
    }

    /// Draws a text in the top left corner of each cell, clear of the route. The texts are in row-major order.
    pub fn draw_grid_texts(&self, maze: &MazeData, texts: &[String]) {
        let Self { pen, view, palette } = self;
        if view.zoom() < MIN_ZOOM_FOR_CELL_NUMBERS || texts.is_empty() {
            return;
        }
        let largest = clamp(view.cell_size * 0.27, 9.0 * view.pixel_ratio, 20.0 * view.pixel_ratio);
        pen.0.set_text_align("left");
        view.each_visible(maze, &mut |at| {
            let Some(text) = texts.get((at.y * maze.width() + at.x) as usize) else { return };
            let size = largest.min(1.4 * view.cell_size / text.chars().count() as f64);
            let colour = if maze.square(at).is_blocked() { palette.floor } else { palette.wall };
            let (x, y) = view.centre(at);
            let corner = (x - 0.43 * view.cell_size, y - 0.44 * view.cell_size + 0.6 * size);
            pen.text_style(size, colour).draw_text(corner, text);
        });
        pen.0.set_text_align("center");
    }

    pub fn draw_locks_and_keys(&self, maze: &MazeData) {
        let cell_size = self.view.cell_size;
        self.view.each_visible(maze, &mut |at| {
            let (square, (x, y)) = (maze.square(at), self.view.centre(at));
            for (side, edge) in [(Direction::East, square.east()), (Direction::South, square.south())] {
                if let Edge::Locked(kind) = edge {
                    self.draw_padlock(self.edge_centre(at, side), 0.4 * cell_size, kind);
                }
            }
            if let Some(kind) = square.lock() {
                self.pen
                    .begin()
                    .rect((x, y), 0.84 * cell_size, 0.84 * cell_size)
                    .stroke(self.palette.keys[kind.index()], cell_size * 0.06);
                self.draw_padlock((x, y), 0.48 * cell_size, kind);
            }
            let count = f64::from(maze.keys(at).count_ones());
            for (row, kind) in (0..).zip(Kind::among(maze.keys(at))) {
                let size = cell_size * (0.9 / count).min(0.46);
                self.draw_key((x, y + (f64::from(row) - (count - 1.0) / 2.0) * size), size, kind);
            }
        });
    }

    fn draw_padlock(&self, (x, y): CanvasPoint, size: f64, kind: Kind) {
        let (colour, body) = (self.palette.keys[kind.index()], (x, y + 0.14 * size));
        self.pen.begin().circle((x, y - 0.36 * size), 0.3 * size).stroke(colour, 0.16 * size);
        self.pen.begin().rect(body, size, 0.88 * size).fill(colour);
        self.pen.text_style(0.78 * size, self.palette.floor).draw_text(body, &String::from(kind.letter()));
    }

    fn draw_key(&self, (x, y): CanvasPoint, size: f64, kind: Kind) {
        let (colour, handle) = (self.palette.keys[kind.index()], (x - 0.35 * size, y));
        let tooth = |along: f64| [(x + along * size, y), (x + along * size, y + 0.3 * size)];
        self.pen
            .begin()
            .polyline(&[handle, (x + 0.8 * size, y)])
            .polyline(&tooth(0.8))
            .polyline(&tooth(0.5))
            .stroke(colour, 0.17 * size);
        self.pen.begin().circle(handle, 0.5 * size).fill(colour);
        self.pen.text_style(0.74 * size, self.palette.floor).draw_text(handle, &String::from(kind.letter()));
    }

    /// Draws the keys that the search held in each cell and, if a measure is given, the cell's cost so far
    /// (g), estimated remaining cost (h) and their sum (f).
    pub fn draw_search_values(&self, maze: &MazeData, replay: &Replay, measure: Option<Measure>) {
        let cell_size = self.view.cell_size;
        if self.view.zoom() < MIN_ZOOM_FOR_DETAIL_LABELS || !replay.is_detailed() {
            return;
        }
        let size = clamp(cell_size * 0.22, 9.0 * self.view.pixel_ratio, 15.0 * self.view.pixel_ratio);
        self.pen.text_style(size, self.palette.wall).opacity(0.75).0.set_text_align("left");
        self.view.each_visible(maze, &mut |at| {
            let (cell, (x, y)) = (maze.cell(at), self.view.centre(at));
            if let Some((value, estimate)) = measure.and_then(|measure| replay.values_at(cell, measure)) {
                self.pen
                    .draw_text((x - 0.41 * cell_size, y - 0.29 * cell_size), &format_decimal(value.into()));
                if let Some(remaining) = estimate {
                    self.pen.0.set_text_align("right");
                    // In a smaller cell, h would overlap g.
                    if cell_size >= 4.0 * size {
                        self.pen.draw_text(
                            (x + 0.41 * cell_size, y - 0.29 * cell_size),
                            &format_decimal(remaining.into()),
                        );
                    }
                    self.pen.opacity(1.0).text_style(1.25 * size, self.palette.wall);
                    self.pen.draw_text(
                        (x + 0.41 * cell_size, y + 0.28 * cell_size),
                        &format_decimal((value + remaining).into()),
                    );
                    self.pen.text_style(size, self.palette.wall).opacity(0.75).0.set_text_align("left");
                }
            }
            if replay.keys_at(cell) != 0 {
                self.pen.draw_text(
                    (x - 0.44 * cell_size, y + 0.33 * cell_size),
                    &Kind::letters(replay.keys_at(cell)),
                );
            }
        });
        self.pen.opacity(1.0).0.set_text_align("center");
    }

    /// Draws coordinates along two sides, in the judge's convention. If y runs up, as in a graph, they
    /// label grid lines instead of cells, and the x axis is at the bottom.
    pub fn draw_rulers(&self, puzzle: &Puzzle, maze: &MazeData) {
        let Self { pen, view, palette } = self;
        let origin = puzzle.origin.as_ref();
        let (y_runs_up, row_comes_first) =
            (origin.is_some_and(Origin::y_runs_up), origin.is_some_and(Origin::row_comes_first));
        let min_spacing = if maze.width().max(maze.height()) > 100 { 40.0 } else { 22.0 };
        let interval = [1, 2, 5, 10, 20, 50, 100, 200, 500]
            .into_iter()
            .find(|&interval| f64::from(interval) * view.zoom() >= min_spacing)
            .unwrap_or(1000);
        let (gap, shift) = (12.0 * view.pixel_ratio, if y_runs_up { view.cell_size / 2.0 } else { 0.0 });
        let (columns, rows) = view.visible(maze);
        let draw_label = |at: Point, axis: usize, to_canvas: &dyn Fn(CanvasPoint) -> CanvasPoint| {
            // `axis` is 0 for x and 1 for y. A judge that gives the row first has them the other way round.
            // A judge counts the rows of each floor separately.
            let on_floor = if origin.is_some() { Point::new(at.x, at.y % maze.floor_height()) } else { at };
            let number = puzzle.coordinates(on_floor)[axis ^ usize::from(row_comes_first)];
            if number % interval == 0 {
                pen.draw_text(to_canvas(view.centre(at)), &number.to_string());
            }
        };
        pen.text_style(10.5 * view.pixel_ratio, palette.label);
        let x_axis_y = if y_runs_up { f64::from(view.y(maze.height())) + gap } else { view.top - gap };
        columns.for_each(|x| draw_label(Point::new(x, 0), 0, &|(x, _)| (x - shift, x_axis_y)));
        pen.0.set_text_align("right");
        rows.for_each(|y| draw_label(Point::new(0, y), 1, &|(_, y)| (view.left - 0.65 * gap, y + shift)));
        pen.0.set_text_align("center");
    }
}
