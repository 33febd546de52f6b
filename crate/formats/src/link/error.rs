//! The errors of links and saved mazes.

use serde::Serialize;

/// Why a link or a saved maze cannot be written or opened.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[error("{self:?}")]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum LinkError {
    LinkTooLong {
        most: u32,
    },
    LinkDamaged,
    /// A section or a rule that a later release added.
    NewerPart,
    Newer {
        version: u32,
    },
}
