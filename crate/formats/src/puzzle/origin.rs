//! Where a maze came from: a judge's problem, and perhaps the checking of a program.

use mazelab_grid::Point;
use serde::{Deserialize, Serialize};
use std::ops::Not;

/// The judge problem that a maze came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Origin {
    pub problem: String,
    /// The text of someone's own problem, which then counts in place of the name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The judge's x and y of the cell that its axes start from: top left, or bottom left if y runs up.
    pub corner: (i32, i32),
    #[serde(default, skip_serializing_if = "Not::not")]
    pub row_first: bool,
    /// Where the goal really is, if that is off the grid. The marked goal then stands in for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub far_goal: Option<(f64, f64)>,
}

impl Origin {
    /// The names that someone's own problem goes by.
    pub const OWN: &str = "own";
    pub const PLANE: &str = "poj2049";

    pub fn new(problem: &str, file: Option<String>, first: i32, row_first: bool) -> Self {
        Self { problem: problem.into(), file, corner: (first, first), row_first, far_goal: None }
    }

    pub fn y_runs_up(&self) -> bool {
        self.problem == Self::PLANE
    }

    /// What version 1 stored does not say so of Luogu P4011.
    pub fn row_comes_first(&self) -> bool {
        self.row_first || self.problem == "luogu-p4011"
    }
}

/// What a program got wrong on a maze.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Finding {
    /// The start of what it printed.
    pub output: String,
    /// A mistake's code, and those of any that cannot be told from it, with spaces between. Or nothing.
    pub mistake: String,
    /// The failures and the passes that fit that mistake.
    pub evidence: (u32, u32),
    /// The first that it gets wrong.
    pub cell: Option<Point>,
}
