//! Errors and warnings as data. The page and the command put them into words.

use crate::geometry::Point;
use serde::Serialize;
use std::fmt;

/// What went wrong or deserves a warning, and on which line of the input.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Notice {
    pub line: Option<u32>,
    pub cause: Cause,
    /// The format that the input was taken for, unless that is a plain grid.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub format: Option<Box<str>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum End {
    Start,
    Goal,
}

/// What a reader was looking for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Item {
    Cases,
    Floors,
    Floor,
    Argument,
    Bracket,
    Rows,
    Columns,
    Row,
    Cell,
    Limit,
    X,
    Y,
    Walls,
    Doors,
    Keys,
    Axis,
    Length,
    Kind,
    Position,
    WallFlag,
    Posts,
    MapHeader,
    Scenario,
}

/// Something that a maze or a question may have and a format may lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Feature {
    Blocks,
    Walls,
    Doors,
    Terrain,
    LockedCells,
    LockedDoors,
    Keys,
    Numbers,
    Marks,
    Floors,
}

/// Why an algorithm does not fit a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Misfit {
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

/// Why an entry of a `json` file does not fit its maze.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Fault {
    Length { expected: u32, found: u32 },
    Value { found: String, allowed: String },
    Blocked { at: Point },
    Outside { at: Point, width: u32, height: u32 },
}

/// What is wrong with a problem's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Flaw {
    TooLong,
    Syntax,
    Section,
    Symbol,
    Meaning,
    Repeated,
    TooMany,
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
    NoEffect,
    NotMinimized,
    NotWhole,
    Unwritable,
}

/// What a field may hold.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Allowed {
    Whole { least: f64, most: f64 },
    Number,
    Flag,
    Text,
    OneOf { names: Vec<String> },
    List,
    Fields,
    Point,
    Pair,
    KeyEntry,
    Span { most: u32 },
    Jumps { most: u32, reach: u32, price: u32 },
}

/// The page's first download leaves out the code that reports what only the whole build can find.
macro_rules! causes {
    (anywhere { $($any:tt)* } whole { $($(#[$doc:meta])* $name:ident $({ $($fields:tt)* })?,)* }) => {
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(tag = "code", rename_all = "camelCase")]
        #[non_exhaustive]
        pub enum Cause {
            $($any)*
            $($(#[$doc])* #[cfg_attr(not(feature = "all-algorithms"), serde(skip))] $name $({ $($fields)* })?,)*
        }
    };
}

causes! {
    anywhere {
        Measures,
        Price { most: u32 },
        Weight { most: u32 },
        NoEnd { end: End },
        EndOutside { end: End, at: Point, width: u32, height: u32 },
        EndBlocked { end: End, at: Point },
        Misfit { algorithm: String, why: Misfit },
        /// A rule or a measure about heights, when numbers are prices.
        NeedsHeights { name: String },
        TooMuchToRemember,
        Floors { floors: u32, height: u32 },
        /// The question takes an algorithm or a rule that this build leaves out.
        NotBuilt,
        /// A field of an argument or of a `json` file. Entries of a list count from 1; 0 is the whole field.
        Invalid { name: String, entry: u32, allowed: Allowed },
        Budget,
        Size { width: f64, height: f64, most: u32 },
        LinkTooLong { most: u32 },
        UnknownField { name: String },
        LinkDamaged,
        /// A section or a rule that a later release added.
        NewerPart,
        Newer { version: u32 },
    }
    whole {
        // Questions.
        Share { name: String },
        /// Two rules, by their names in a question, that have no meaning together.
        Clash { one: String, other: String },
        NeedsGoal,
        /// The way on from a cell depends on how it was reached.
        NoField,
        Kind { found: String },
        /// Two things that one cell cannot be or hold together.
        KindClash { one: String, other: String },
        UnknownTile { tile: i32, at: Point },
        /// The tiles do not fill rows of this width.
        RaggedTiles { count: u32, width: u32 },
        NoKeys,
        /// No maze was found that makes the puzzle asked for.
        NoSuchPuzzle,
        TooManyGoals { most: u32 },
        PortalPair { letter: char, found: u32 },

        // Limits.
        FileSize { megabytes: u32 },
        TooManyLines { most: u32 },
        LineTooLong { most: u32 },
        TooManyCases { most: u32 },
        TooManyCells { most: u32 },
        ImageSize { most: u32, side: u32 },
        JsonDepth { most: u32 },
        JsonValues { most: u32, lists: u32 },
        PictureSize { most: u32 },
        TooManySymbols { most: u32 },

        // Reading.
        Empty,
        NotText,
        Ambiguous { formats: Vec<String> },
        Missing { item: Item },
        Expected { item: Item, found: String },
        Range { item: Item, found: String, least: f64, most: f64 },
        RowLength { expected: u32, found: u32 },
        Character { found: String, column: u32, allowed: String },
        Leftover { found: String },
        BlankLine,
        Marks { mark: String, expected: u32, found: u32 },
        NotNeighbours,
        MissingArgument { name: String },
        JsonSyntax { found: String },
        /// These are about a `json` file.
        NoVersion,
        MissingField { name: String },
        RowCount { name: String, expected: u32, found: u32 },
        /// Entries count from 1.
        Entry { name: String, entry: u32, fault: Fault },
        MissingCell { at: Point },
        RepeatedCell { at: Point },
        WallMismatch { at: Point },
        NeedsMap,
        ScenarioSize { width: u32, height: u32 },
        UnknownSymbol { found: String, column: u32 },
        /// A legend or a layer was given, and the format has no use for it.
        Unused { name: String },
        WrongSize { found: String, width: u32, height: u32 },
        Elided,
        SeveralArrays,
        XmlSyntax,
        TiledSetting { found: String },
        TileCount { name: String, expected: u32, found: u32 },
        /// The host is to supply its pixels.
        IsPicture,
        NoMazeInImage,
        SeveralMazes,

        // Problems.
        UnknownProblem { name: String },
        Flaw { flaw: Flaw, found: String },
        /// No input that keeps every limit and promise was found.
        NoLegalCase,

        // Writing.
        CannotHold { format: String, features: Vec<Feature>, convertible: bool },
        NotSquare { format: String },
        OneMazeOnly { format: String, found: u32 },
        NoSymbol { format: String, at: Point },
        Crowded { format: String },
        NoRoute,

        // Warnings.
        SkippedText { text: String },
        SizeHeader,
        RowNumbers,
        SpacedOut,
        DoubleWidth,
        MaybeDoubled,
        Frame,
        BlankRow,
        EmptyColumn,
        UnevenRows,
        Table,
        Booleans,
        PriceOrWall { symbol: String },
        WallBits,
        NoCount,
        /// `swap` is the rest of a legend for another reading that is as likely, or nothing.
        Assumed { legend: Vec<(String, String)>, swap: Vec<(String, String)> },
        Layer { name: String, names: Vec<String> },
        SkippedScenarios { count: u32 },
        AlsoGrid { format: String },
        /// No plain grid, but the input of just this problem.
        OnlyFits { format: String },
        EndsFromNumbers {
            #[serde(rename = "rowFirst")]
            row_first: bool,
            first: u32,
            start: Option<Point>,
            goal: Option<Point>,
            other: Option<(Option<Point>, Option<Point>)>
        },
        EndsUnplaced,
        EndsFromColours { start: bool, goal: bool },
        AlsoFits { format: String },
        EndsFromGaps,
        EndsFromContest,
        BlockedStart,
        BlockedGoal,
        Water,
        BorderDoor,
        NoGaps,
        /// Where the maze, drawn again, differs from the picture.
        Disagrees { places: u32, at: Point },
        UnreadMarks { places: u32, at: Point },
        Blurred,
        LightWalls,
        GridLines,
        PixelCells,
        TooFine { most: u32 },
        EndsNotKept { format: String },
        /// What the format drops. `order` is empty if that is kept. `fields` go by their names in a question.
        QuestionNotKept { format: String, order: Vec<String>, fields: Vec<String> },
        /// What the format's problem asks and the question does not, and the fields to which the two give
        /// different values.
        ProblemDiffers { format: String, added: Vec<String>, replaced: Vec<String> },
        /// The format's problem minimizes another measure than the question.
        MeasureDiffers { format: String, kept: String, asked: String },
        /// The written text does not show its format. `name` is absent for someone's own problem.
        NeedsFormat { name: Option<String>, label: String },
        /// Even with its format named, the written text opens as another maze or not at all.
        ReopensChanged { format: String },
        ScenariosNotKept,
        PastJudgeRange { format: String },
        Enclosed,
        Converted { feature: Feature },
    }
}

impl Cause {
    #[doc(hidden)]
    pub fn at(self, line: u32) -> Notice {
        Notice { line: Some(line), cause: self, format: None }
    }
}

impl Notice {
    pub(crate) fn or_at(self, line: u32) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }

    #[doc(hidden)]
    pub fn about(self, format: &str) -> Self {
        Self { format: Some(format.into()), ..self }
    }
}

impl From<Cause> for Notice {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause, format: None }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        write!(f, "{:?}", self.cause)
    }
}

impl std::error::Error for Notice {}

/// The start of some input, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    let mut characters = text.trim().chars();
    let mut quoted: String = characters.by_ref().take(24).collect();
    quoted.extend(characters.next().map(|_| '…'));
    quoted
}
