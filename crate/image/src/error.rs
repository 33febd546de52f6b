//! This crate's errors and warnings, as data. The page and the command turn them into messages.

use mazelab_formats::FormatCause;
use mazelab_grid::{GridError, Point};
use serde::Serialize;

/// Why a picture cannot be read or drawn.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[error("{self:?}")]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum ImageError {
    ImageSize {
        most: u32,
        side: u32,
    },
    PictureSize {
        most: u32,
    },
    NoMazeInImage,
    SeveralMazes,
    #[serde(untagged)]
    #[error(transparent)]
    Grid(#[from] GridError),
}

/// What had to be assumed about a picture, or is uncertain in it.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[error("{self:?}")]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum ImageWarning {
    /// The maze that was read differs from the picture in these places.
    Disagrees {
        places: u32,
        at: Point,
    },
    UnreadMarks {
        places: u32,
        at: Point,
    },
    Blurred,
    LightWalls,
    GridLines,
    PixelCells,
    EndsFromColours {
        start: bool,
        goal: bool,
    },
    NoGaps,
    TooFine {
        most: u32,
    },
    #[serde(untagged)]
    #[error(transparent)]
    Format(#[from] FormatCause),
}
