//! The errors of this crate. They hold only data, which the page and the command turn into messages.

use crate::rules::{Measure, Rule};
use mazelab_grid::{GridError, Point};
use serde::Serialize;

/// Why a question cannot be asked of a maze, or a maze cannot be generated.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[error("{self:?}")]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum SearchError {
    /// The list of measures to minimize is empty, repeats a measure, or has one that cannot be minimized.
    Measures,
    /// The cost of a turn or of a door is too large.
    Price {
        most: u32,
    },
    Weight {
        most: u32,
    },
    NoEnd {
        end: End,
    },
    EndOutside {
        end: End,
        at: Point,
        width: u32,
        height: u32,
    },
    EndBlocked {
        end: End,
        at: Point,
    },
    #[serde(rename = "misfit")]
    Unsupported {
        algorithm: String,
        why: Unsupported,
    },
    /// A rule or a measure needs heights, but the numbers in the maze are prices.
    NeedsHeights {
        name: String,
    },
    /// Heights and thresholds need a maze without fractional prices.
    NeedsWholeNumbers,
    /// A unit wider than one cell does not fit at this start or goal.
    NoRoom {
        end: End,
        at: mazelab_grid::Point,
        size: u32,
    },
    /// The rules need more than the 64 bits that a state has for them.
    TooMuchToRemember,
    /// A search ran out of work or memory.
    Budget,
    /// Two rules that cannot be combined, by their names in a question.
    Clash {
        one: String,
        other: String,
    },
    NeedsGoal,
    /// This rule needs the goal `regions`.
    OnlyForRegions {
        name: String,
    },
    /// This part of a question is about routes, but the goal is `regions`.
    NotForRegions {
        name: String,
    },
    /// There is no distance map, because the best move from a cell depends on how it was reached.
    NoField {
        why: NoFieldReason,
    },
    NoKeys,
    TooManyGoals {
        most: u32,
    },
    /// A portal's letter is not in exactly two cells.
    PortalPair {
        letter: char,
        found: u32,
    },
    /// A generator's setting is not between 0 and 1.
    Share {
        name: String,
    },
    /// No generated maze met the requirement.
    NoSuchPuzzle,
    #[serde(untagged)]
    #[error(transparent)]
    Grid(#[from] GridError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum End {
    Start,
    Goal,
}

/// The part of a question or a maze that a distance map does not support.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum NoFieldReason {
    Rule { rule: Rule },
    Locks,
    Turns,
    Peak { measure: Measure },
    Limit { measure: Measure },
}

/// Why an algorithm does not support a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Unsupported {
    Measure,
    OtherLimits,
    Locks,
    Diagonals,
    NoDiagonals,
    Heading,
    /// It needs a maze of only open and blocked cells, and no cost for turns.
    NotPlain,
    SeveralEnds,
    Rules,
    /// It needs straight runs with a maximum length, or rolling.
    NoLines,
    NoLocks,
    /// It finds routes, and the question asks for regions.
    Regions,
}
