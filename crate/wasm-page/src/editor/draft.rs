//! The edits of a stroke that may yet be taken back.

use super::change::{CellVersion, Patch};
use mazelab_formats::puzzle::Puzzle;
use mazelab_grid::{Contents, Point};
use mazelab_search::End;

pub struct Draft {
    /// What the stroke replaced.
    before: Patch,
    has_news: bool,
}

impl Draft {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { before: Patch::without_cells(puzzle), has_news: false }
    }

    /// Whether the maze has changed since this was last asked.
    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    pub fn set(&mut self, puzzle: &mut Puzzle, at: Point, contents: Contents) {
        if puzzle.maze.contents(at) != contents {
            self.before.cells.push(CellVersion::of(puzzle, at));
            puzzle.maze.set_contents(at, contents);
            self.has_news = true;
        }
    }

    /// Sets one kind of end to those from before the stroke, less `lifted` and with `placed`.
    pub fn move_end(&mut self, puzzle: &mut Puzzle, end: End, lifted: Option<Point>, placed: Option<Point>) {
        let (mut starts, mut goals) = (self.before.starts.clone(), self.before.goals.clone());
        let ends = if end == End::Start { &mut starts } else { &mut goals };
        ends.retain(|&at| Some(at) != lifted);
        ends.extend(placed);
        let old = Patch::without_cells(puzzle);
        puzzle.maze.set_ends(&starts, &goals);
        puzzle.origin = self.before.origin.clone();
        if let Some(origin) = puzzle.origin.as_mut().filter(|_| puzzle.maze.goals != self.before.goals) {
            origin.far_goal = None;
        }
        self.has_news |= !old.has_same_ends(puzzle);
    }

    pub fn roll_back(&mut self, puzzle: &mut Puzzle) {
        self.has_news |= self.differs(puzzle);
        self.before.swap_with(puzzle);
        self.before = Patch::without_cells(puzzle);
    }

    fn differs(&self, puzzle: &Puzzle) -> bool {
        !self.before.cells.is_empty() || !self.before.has_same_ends(puzzle)
    }

    pub fn into_patch(self, puzzle: &Puzzle) -> Option<Patch> {
        self.differs(puzzle).then_some(self.before)
    }
}
