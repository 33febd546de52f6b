//! This crate's errors, as data. The page and the command put them into words.

use mazelab_grid::{GridError, Point};
use serde::Serialize;

/// Why a question cannot be asked of a maze, or a maze cannot be generated.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[error("{self:?}")]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum SearchError {
    Measures,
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
    /// A rule or a measure about heights, when numbers are prices.
    NeedsHeights {
        name: String,
    },
    TooMuchToRemember,
    Budget,
    /// Two rules, by their names in a question, that have no meaning together.
    Clash {
        one: String,
        other: String,
    },
    NeedsGoal,
    /// The way on from a cell depends on how it was reached.
    NoField,
    NoKeys,
    TooManyGoals {
        most: u32,
    },
    PortalPair {
        letter: char,
        found: u32,
    },
    Share {
        name: String,
    },
    /// No maze was found that makes the puzzle asked for.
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

/// Why an algorithm does not fit a question.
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
    NotPlain,
    SeveralEnds,
    Rules,
    NoLines,
    NoLocks,
}
