//! The errors of this crate. They hold only data, which the page and the command turn into messages.

use crate::Point;
use serde::Serialize;

/// Why a maze cannot be made or changed as asked.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[error("{self:?}")]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum GridError {
    Size {
        width: f64,
        height: f64,
        most: u32,
    },
    Floors {
        floors: u32,
        height: u32,
    },
    /// An invalid field of an argument or of a `json` file. `entry` counts list items from 1, and is 0 if the
    /// whole field is invalid.
    Invalid {
        name: String,
        entry: u32,
        allowed: Allowed,
    },
    UnknownField {
        name: String,
    },
    Legend {
        flaw: LegendFlaw,
        found: String,
    },
    Kind {
        found: String,
    },
    /// Two kinds that cannot share a cell.
    KindClash {
        one: String,
        other: String,
    },
    UnknownTile {
        tile: i32,
        at: Point,
    },
    /// Prices have no common denominator that is small enough.
    Fraction {
        price: f64,
    },
    /// The common denominator of the prices allows none to be over `most`.
    PriceBesideFractions {
        most: f64,
    },
    /// A unit wider than one cell is not supported in a maze with this feature.
    WideUnit {
        feature: crate::Feature,
    },
    /// The tiles do not fill rows of this width.
    RaggedTiles {
        count: u32,
        width: u32,
    },
}

/// The values that a field accepts.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Allowed {
    Whole {
        least: f64,
        most: f64,
    },
    /// With up to three decimal places.
    Decimal {
        least: f64,
        most: f64,
    },
    Number,
    Flag,
    Text,
    OneOf {
        names: Vec<String>,
    },
    List,
    Fields,
    Point,
    Pair,
    KeyEntry,
    Span {
        most: u32,
    },
    Jumps {
        most: u32,
        reach: u32,
        price: u32,
    },
}

/// What is wrong with an entry of a legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum LegendFlaw {
    Symbol,
    Meaning,
    Repeated,
    TooMany,
}

/// The start of some input, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    let mut characters = text.trim().chars();
    let mut quoted: String = characters.by_ref().take(24).collect();
    quoted.extend(characters.next().map(|_| '…'));
    quoted
}
