//! This crate's errors, as data. The page and the command put them into words.

use mazelab_formats::link::LinkError;
use mazelab_formats::{FormatCause, FormatNotice};
use mazelab_grid::{Feature, GridError, Point};
use mazelab_search::SearchError;
use serde::Serialize;
use std::fmt;

/// An error or a warning, with the line of the input that it is about.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Notice {
    pub line: Option<u32>,
    pub cause: ProblemCause,
    /// The format that the input was taken for, unless that is a plain grid.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<Box<str>>,
}

#[doc(hidden)]
impl Notice {
    pub fn or_at(self, line: u32) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }

    pub fn about(self, format: &str) -> Self {
        Self { format: Some(format.into()), ..self }
    }
}

impl<Cause: Into<ProblemCause>> From<Cause> for Notice {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause: cause.into(), format: None }
    }
}

pub(crate) trait AtLine: Into<Notice> {
    fn at(self, line: u32) -> Notice {
        self.into().or_at(line)
    }
}

impl<Cause: Into<ProblemCause>> AtLine for Cause {}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.cause.fmt(f)
    }
}

impl std::error::Error for Notice {}

impl From<FormatNotice> for Notice {
    fn from(FormatNotice { line, cause, format }: FormatNotice) -> Self {
        Self { line, cause: cause.into(), format }
    }
}

/// What is wrong or doubtful in a problem's file, in its input, or in the choice of a format.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[error("{self:?}")]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum ProblemCause {
    UnknownProblem {
        name: String,
    },
    Flaw {
        flaw: Flaw,
        found: String,
    },
    Ambiguous {
        formats: Vec<String>,
    },
    NeedsMap,
    /// The host is to supply its pixels.
    IsPicture,
    Marks {
        mark: String,
        expected: u32,
        found: u32,
    },
    NotNeighbours,
    MissingArgument {
        name: String,
    },
    CannotHold {
        format: String,
        features: Vec<Feature>,
        convertible: bool,
    },
    NotSquare {
        format: String,
    },
    OneMazeOnly {
        format: String,
        found: u32,
    },
    NoSymbol {
        format: String,
        at: Point,
    },
    Crowded {
        format: String,
    },

    // Warnings.
    NoCount,
    BlockedStart,
    BlockedGoal,
    AlsoGrid {
        format: String,
    },
    AlsoFits {
        format: String,
    },
    /// No plain grid, but the input of just this problem.
    OnlyFits {
        format: String,
    },
    /// What the format drops. `order` is empty if that is kept. `fields` go by their names in a question.
    QuestionNotKept {
        format: String,
        order: Vec<String>,
        fields: Vec<String>,
    },
    /// What the format's problem asks and the question does not, and the fields to which the two give
    /// different values.
    ProblemDiffers {
        format: String,
        added: Vec<String>,
        replaced: Vec<String>,
    },
    /// The format's problem minimizes another measure than the question.
    MeasureDiffers {
        format: String,
        kept: String,
        asked: String,
    },
    /// The written text does not show its format. `name` is absent for someone's own problem.
    NeedsFormat {
        name: Option<String>,
        label: String,
    },
    /// Even with its format named, the written text opens as another maze or not at all.
    ReopensChanged {
        format: String,
    },
    PastJudgeRange {
        format: String,
    },
    Enclosed,
    Converted {
        feature: Feature,
    },
    #[serde(untagged)]
    #[error(transparent)]
    Format(FormatCause),
}

macro_rules! wraps_errors_of_lower_crates {
    ($($error:ty),*) => {
        $(impl From<$error> for ProblemCause {
            fn from(error: $error) -> Self {
                Self::Format(error.into())
            }
        })*
    };
}

wraps_errors_of_lower_crates!(FormatCause, GridError, LinkError, SearchError);

/// What is wrong with a problem's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Flaw {
    TooLong,
    Syntax,
    Section,
    Repeated,
    NoFloor,
    NotInLegend,
    Word,
    SizeLate,
    NoSize,
    NoEnd,
    EndTwice,
    Unused,
    Amount,
    Range,
    Needs,
    Beside,
    Conflict,
    NotMinimized,
    NotWhole,
    Unwritable,
}
