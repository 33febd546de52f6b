//! Undo and redo. A change holds the other version of what it touched, so one swap goes either way.

use mazelab_solver::limits::MAX_UNDO_BYTES;
use mazelab_solver::maze::Square;
use mazelab_solver::puzzle::Origin;
use mazelab_solver::{Maze, Point, Puzzle};

pub struct Patch {
    /// Oldest first. A cell may appear more than once.
    pub cells: Vec<(Point, Square, u16)>,
    pub starts: Vec<Point>,
    pub goals: Vec<Point>,
    pub origin: Option<Origin>,
}

impl Patch {
    pub fn of_ends(Puzzle { maze, origin, .. }: &Puzzle) -> Self {
        Self { cells: Vec::new(), starts: maze.starts.clone(), goals: maze.goals.clone(), origin: *origin }
    }

    pub fn has_same_ends(&self, puzzle: &Puzzle) -> bool {
        self.starts == puzzle.maze.starts && self.goals == puzzle.maze.goals
    }

    pub fn swap_with(&mut self, puzzle: &mut Puzzle) {
        let mut other = Self::of_ends(puzzle);
        for &(at, square, keys) in self.cells.iter().rev() {
            other.cells.push((at, puzzle.maze.square(at), puzzle.maze.keys(at)));
            puzzle.maze.set_square(at, square);
            puzzle.maze.set_keys(at, keys);
        }
        puzzle.maze.set_ends(&self.starts, &self.goals);
        puzzle.origin = self.origin;
        *self = other;
    }
}

pub enum Change {
    Part(Patch),
    Whole(Box<Maze>),
}

impl Change {
    fn swap_with(mut self, puzzle: &mut Puzzle) -> Self {
        match &mut self {
            Self::Part(patch) => patch.swap_with(puzzle),
            Self::Whole(maze) => std::mem::swap(&mut **maze, &mut puzzle.maze),
        }
        self
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Part(patch) => {
                    size_of_val(&patch.cells[..]) + 8 * (patch.starts.len() + patch.goals.len())
                }
                Self::Whole(maze) => maze.bytes() + maze.moves().len(),
            }
    }
}

#[derive(Default)]
pub struct History {
    past: Vec<Change>,
    future: Vec<Change>,
}

impl History {
    /// Forgets the oldest changes past the bound, but never the newest.
    pub fn push(&mut self, change: Change) {
        self.future.clear();
        let mut bytes = change.bytes();
        let too_old = self.past.iter().rposition(|change| {
            bytes += change.bytes();
            bytes > MAX_UNDO_BYTES
        });
        self.past.drain(..too_old.map_or(0, |last| last + 1));
        self.past.push(change);
    }

    pub fn undo(&mut self, puzzle: &mut Puzzle) -> bool {
        self.past.pop().map(|change| self.future.push(change.swap_with(puzzle))).is_some()
    }

    pub fn redo(&mut self, puzzle: &mut Puzzle) -> bool {
        self.future.pop().map(|change| self.past.push(change.swap_with(puzzle))).is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
