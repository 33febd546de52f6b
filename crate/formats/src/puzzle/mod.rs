//! A *puzzle* is a maze with its question (what to minimize, under which limits and rules). It also has the
//! judge problem that it came from, if any, and what the page was showing. This is what a link or a `json`
//! file contains.

pub mod digest;
mod origin;
pub mod plane;

pub use origin::{Finding, Origin};

use mazelab_grid::{GridError, Maze, Point};
use mazelab_search::rules::{Measure, checked_end};
use mazelab_search::{Algorithm, End, Heuristic, Question, SearchError};

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Puzzle {
    pub maze: Maze,
    pub question: Question,
    #[doc(hidden)]
    pub origin: Option<Origin>,
    /// A position on the search's timeline.
    #[doc(hidden)]
    pub step: Option<u32>,
    /// Whether it opens in play mode, with the answer hidden.
    #[doc(hidden)]
    pub play: bool,
    #[doc(hidden)]
    pub finding: Option<Finding>,
    /// The turns and doors of the selected trade-off.
    #[doc(hidden)]
    pub pick: Option<(u32, u32)>,
    #[doc(hidden)]
    pub comparison: Option<Comparison>,
    /// Whether it opens with the inspector, which explains the step.
    #[doc(hidden)]
    pub inspect: bool,
    /// The name of the page's example whose lesson is shown.
    #[doc(hidden)]
    pub lesson: Option<String>,
}

/// A second search, shown next to the main one. `Puzzle::step` then counts expanded states, so that the two
/// searches advance together.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Comparison {
    pub algorithm: Algorithm,
    pub heuristic: Option<Heuristic>,
    pub weight: f64,
    /// For each of the two searches, how many single steps the user has moved from the end of that expansion.
    pub offsets: (i32, i32),
}

impl Puzzle {
    pub fn new(maze: Maze, question: Question) -> Self {
        Self {
            maze,
            question,
            origin: None,
            step: None,
            play: false,
            finding: None,
            pick: None,
            comparison: None,
            inspect: false,
            lesson: None,
        }
    }

    /// Moves the question's starts and goals onto the maze, since files store them only there.
    #[doc(hidden)]
    pub fn mark_ends(&mut self) -> Result<(), SearchError> {
        let ends = |end, marked: &[Point]| {
            let given = self.question.options().given(end);
            given.iter().try_for_each(|&at| checked_end(&self.maze, end, at).map(drop))?;
            Ok::<_, SearchError>(if given.is_empty() { marked.to_vec() } else { given })
        };
        let starts = ends(End::Start, &self.maze.starts)?;
        let goals = ends(End::Goal, &self.maze.goals)?;
        if let (Some(origin), Some(_)) = (&mut self.origin, self.question.to) {
            origin.far_goal = None;
        }
        self.maze.set_ends(&starts, &goals);
        (self.question.from, self.question.to) = (None, None);
        (self.question.starts, self.question.goals) = (Vec::new(), Vec::new());
        Ok(())
    }

    /// Crops or extends the maze on the sides opposite the origin, so that coordinates do not change.
    /// `height` is the height of one floor.
    #[doc(hidden)]
    pub fn resized(&self, width: u32, height: u32, floors: u32) -> Result<Puzzle, GridError> {
        if floors.max(self.maze.floors()) > 1 {
            let resized = self.with_maze(self.maze.with_floor_size(width, height, floors)?);
            return Ok(Puzzle { origin: resized.origin.filter(|origin| !origin.y_runs_up()), ..resized });
        }
        let y_runs_up = self.plane_origin().is_some();
        let down = if y_runs_up { height.wrapping_sub(self.maze.height()) as i32 } else { 0 };
        let mut resized = self.with_maze(self.maze.resized((width, height), 0, down)?);
        resized.place_far_goal();
        Ok(resized.widened()?.unwrap_or(resized))
    }

    #[doc(hidden)]
    pub fn with_origin(self, origin: Origin) -> Self {
        Self { origin: Some(origin), ..self }
    }

    #[doc(hidden)]
    pub fn with_maze(&self, maze: Maze) -> Puzzle {
        Puzzle { origin: self.origin.clone(), ..Self::new(maze, self.question.clone()) }
    }

    /// Replaces the default question, least cost, by fewest steps if the two are equivalent. A judge's
    /// question is kept, since its next case may have terrain.
    #[doc(hidden)]
    pub fn prefer_steps(&mut self) {
        let is_default = self.origin.is_none() && self.question.minimize == [Measure::Cost];
        if is_default && self.question.cost_is_steps(&self.maze) {
            self.question.minimize = vec![Measure::Steps];
        }
    }

    /// A cell's coordinates in its judge's convention, or as x and y if there is no judge.
    #[doc(hidden)]
    pub fn coordinates(&self, at: Point) -> [i32; 2] {
        let Some(origin @ &Origin { corner: (x0, y0), .. }) = self.origin.as_ref() else {
            return [at.x as i32, at.y as i32];
        };
        let rows = if origin.y_runs_up() { self.maze.height() as i32 - 1 - at.y as i32 } else { at.y as i32 };
        let (x, y) = (x0.saturating_add(at.x as i32), y0.saturating_add(rows));
        if origin.row_comes_first() { [y, x] } else { [x, y] }
    }
}

impl From<Maze> for Puzzle {
    fn from(maze: Maze) -> Self {
        Self::new(maze, Question::default())
    }
}
