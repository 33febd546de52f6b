//! One press, drag and release: which cells and edges the pointer's path touches.

use super::brush::{Brush, Spot, Target, Tool, end_at};
use super::draft::Draft;
use mazelab_formats::puzzle::Puzzle;
use mazelab_grid::{Direction, Maze, Point};
use mazelab_search::End;

/// The pointer's path is followed in steps this long, so that a fast drag skips nothing.
const SAMPLE: f64 = 0.1;
/// How far the pointer must stray from its grid line before the stroke turns a corner.
const TURNING: f64 = 0.67;

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Cells,
    Lines,
    Carrying { end: End, lifted: Option<Point> },
}

pub struct Stroke {
    pub draft: Draft,
    brush: Brush,
    mode: Mode,
    anchor: Spot,
    /// What the press touched.
    first: Option<Target>,
    nib: StrokeState,
}

/// Where a stroke has got to.
#[derive(Clone, Copy)]
struct StrokeState {
    spot: Spot,
    cell: (i32, i32),
    corner: (i32, i32),
    /// Whether the last line ran across; unknown until the first.
    across: Option<bool>,
    /// Decided by the first thing touched.
    erasing: Option<bool>,
    left_first_cell: bool,
}

impl StrokeState {
    fn at(spot: Spot) -> Self {
        let (cell, corner) =
            ((spot.x.floor() as i32, spot.y.floor() as i32), (spot.x.round() as i32, spot.y.round() as i32));
        Self { spot, cell, corner, across: None, erasing: None, left_first_cell: false }
    }
}

/// Keeps a wild drag from being followed far outside the maze.
fn near(maze: &Maze, Spot { x, y }: Spot) -> Spot {
    Spot {
        x: x.max(-1.5).min(f64::from(maze.width()) + 1.5),
        y: y.max(-1.5).min(f64::from(maze.height()) + 1.5),
    }
}

fn point((x, y): (i32, i32)) -> Point {
    Point::new(x as u32, y as u32)
}

impl Stroke {
    pub fn begin(puzzle: &mut Puzzle, brush: Brush, anchor: Spot) -> Self {
        let maze = &puzzle.maze;
        let anchor = near(maze, anchor);
        let (brush, first) = match brush.loaded(maze) {
            Some(loaded) => (loaded, loaded.aim(maze, anchor.x, anchor.y)),
            None => {
                (brush, brush.aim(maze, anchor.x, anchor.y).filter(|&target| brush.erases_from(maze, target)))
            }
        };
        let mode = match (first, brush.end()) {
            (Some(Target::End(at, end)), _) => Mode::Carrying { end, lifted: Some(at) },
            (_, Some(end)) => {
                let ends = if end == End::Start { &maze.starts } else { &maze.goals };
                let distance = |at: &Point| {
                    ((f64::from(at.x) - anchor.x).abs() + (f64::from(at.y) - anchor.y).abs()) as u32
                };
                Mode::Carrying {
                    end,
                    lifted: ends.iter().copied().min_by_key(distance).filter(|_| !brush.another),
                }
            }
            (Some(Target::Edge(..)), _) => Mode::Lines,
            _ if matches!(brush.tool, Tool::Wall | Tool::Door) => Mode::Lines,
            _ => Mode::Cells,
        };
        let mut stroke =
            Self { draft: Draft::new(puzzle), brush, mode, anchor, first, nib: StrokeState::at(anchor) };
        stroke.touch_first(puzzle);
        stroke
    }

    fn touch_first(&mut self, puzzle: &mut Puzzle) {
        match (self.mode, self.first) {
            (_, Some(Target::End(..)) | None) => {}
            (Mode::Carrying { end, lifted }, Some(target)) => {
                self.touch(puzzle, Some(target));
                self.draft.move_end(puzzle, end, lifted, Some(target.at()));
            }
            _ => self.touch(puzzle, self.first),
        }
    }

    fn touch(&mut self, puzzle: &mut Puzzle, target: Option<Target>) {
        let maze = &puzzle.maze;
        let Some(target) = target.filter(|target| maze.contains(target.at())) else { return };
        if self.brush.tool != Tool::Block || end_at(maze, target.at(), None).is_none() {
            let erasing = *self.nib.erasing.get_or_insert_with(|| self.brush.erases_from(maze, target));
            let painted = self.brush.painted(maze, target, erasing);
            self.draft.set(puzzle, target.at(), painted);
        }
    }

    pub fn extend(&mut self, puzzle: &mut Puzzle, spot: Spot, straight: bool) {
        let mut spot = near(&puzzle.maze, spot);
        if let Mode::Carrying { end, lifted } = self.mode {
            self.nib.left_first_cell |= StrokeState::at(spot).cell != self.nib.cell;
            if let Some(at) = spot.cell(&puzzle.maze).filter(|&at| !puzzle.maze.square(at).is_blocked()) {
                self.draft.move_end(puzzle, end, lifted, Some(at));
            }
            return;
        }
        if self.brush.is_stamp() {
            return;
        }
        if straight {
            self.draft.roll_back(puzzle);
            self.nib = StrokeState::at(self.anchor);
            self.touch_first(puzzle);
            spot = if self.runs_across(spot) {
                Spot { y: self.anchor.y, ..spot }
            } else {
                Spot { x: self.anchor.x, ..spot }
            };
        }
        let from = std::mem::replace(&mut self.nib.spot, spot);
        let samples = ((spot.x - from.x).abs().max((spot.y - from.y).abs()) / SAMPLE).ceil() as u32;
        for sample in 1..=samples {
            let share = f64::from(sample) / f64::from(samples);
            let spot = Spot { x: from.x + (spot.x - from.x) * share, y: from.y + (spot.y - from.y) * share };
            if self.mode == Mode::Lines {
                self.follow_lines(puzzle, spot);
            }
            if self.mode == Mode::Cells || self.brush.tool == Tool::Erase {
                self.follow_cells(puzzle, spot);
            }
        }
    }

    fn runs_across(&self, spot: Spot) -> bool {
        (spot.x - self.anchor.x).abs() >= (spot.y - self.anchor.y).abs()
    }

    /// One axis at a time, so that a diagonal line of blocks has no gap to slip through.
    fn follow_cells(&mut self, puzzle: &mut Puzzle, spot: Spot) {
        let (x, y) = StrokeState::at(spot).cell;
        for (cell, along) in [((x, self.nib.cell.1), spot.y), ((x, y), spot.x)] {
            let before = std::mem::replace(&mut self.nib.cell, cell);
            let Some(side) =
                Direction::STRAIGHT.into_iter().find(|&side| point(before).toward(side) == point(cell))
            else {
                continue;
            };
            // Along a grid line the eraser passes the ends of the walls that meet it, and spares them.
            let squarely = self.mode == Mode::Cells || (along - along.round()).abs() > 0.36;
            if self.brush.tool == Tool::Erase && squarely {
                self.touch(puzzle, Target::edge(&puzzle.maze, point(before), side));
            }
            if self.mode == Mode::Cells && puzzle.maze.contains(point(cell)) {
                self.touch(puzzle, Some(Target::Cell(point(cell))));
            }
        }
    }

    fn follow_lines(&mut self, puzzle: &mut Puzzle, spot: Spot) {
        let (x, y) = self.nib.corner;
        let (dx, dy) = (spot.x - f64::from(x), spot.y - f64::from(y));
        let was_across = self.nib.across.unwrap_or(self.runs_across(spot));
        let reach = |across: bool| if across == was_across { 0.5 } else { TURNING };
        let (across, corner) = match () {
            () if dx.abs() > reach(true) => (true, (x + dx.signum() as i32, y)),
            () if dy.abs() > reach(false) => (false, (x, y + dy.signum() as i32)),
            () => return,
        };
        if self.nib.across.replace(across).is_none() {
            self.drop_stray_first_edge(puzzle, across);
        }
        let low = point(std::mem::replace(&mut self.nib.corner, corner).min(corner));
        self.touch(
            puzzle,
            Target::edge(&puzzle.maze, low, if across { Direction::North } else { Direction::West }),
        );
    }

    /// The press set its nearest edge, as a click does. Now that it is a drag, that edge stays only if it
    /// lies along the drag and was pressed in its middle.
    fn drop_stray_first_edge(&mut self, puzzle: &mut Puzzle, across: bool) {
        let along = if across { self.anchor.x } else { self.anchor.y };
        let in_line =
            matches!(self.first, Some(Target::Edge(_, side)) if (side == Direction::South) == across);
        let aimed = (in_line && (along - along.round()).abs() > 0.35)
            || (self.brush.tool == Tool::Erase && self.pressed_squarely());
        if !aimed {
            self.draft.roll_back(puzzle);
            self.nib.erasing = None;
        }
    }

    fn pressed_squarely(&self) -> bool {
        [self.anchor.x, self.anchor.y].iter().any(|along| (along - along.round()).abs() > 0.35)
    }

    /// A press on an end that never left its cell was a click. Returns whether it was to turn a start.
    pub fn finish(&mut self, puzzle: &mut Puzzle) -> bool {
        let Some(Target::End(at, end)) = self.first.filter(|_| !self.nib.left_first_cell) else {
            return false;
        };
        let others = if end == End::Start { &puzzle.maze.starts } else { &puzzle.maze.goals }.len() > 1;
        match (self.brush.tool, self.brush.end()) {
            (Tool::Erase, _) if others => self.draft.move_end(puzzle, end, Some(at), None),
            (Tool::Erase | Tool::Terrain | Tool::Key | Tool::Lock | Tool::Mark, _) => {
                self.touch(puzzle, Some(Target::Cell(at)))
            }
            (_, Some(own)) if own != end => {
                let ends = if own == End::Start { &puzzle.maze.starts } else { &puzzle.maze.goals };
                self.draft.move_end(puzzle, own, ends.first().copied(), Some(at));
            }
            (tool, _) => return tool == Tool::Start,
        }
        false
    }
}
