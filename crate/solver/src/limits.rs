//! Every size and budget past which Mazelab refuses. docs/limits.md lists them for users.

/// Whether this build answers every question. The page's first download answers only the plainest.
pub const WHOLE: bool = cfg!(feature = "all-algorithms");

pub const MAX_SIDE: u32 = 4096;
pub const KEY_KINDS: u8 = 10;
pub const MAX_PRICE: u32 = 1_000_000;
pub const MAX_NUMBER: u32 = 1_000_000;
/// In a table of moves.
pub const MAX_JUMPS: u32 = 120;
/// When every goal must be visited.
pub const MAX_GOALS: u32 = 12;
pub const MAX_WEIGHT: f64 = 100.0;

/// Holds the largest maze as a drawing with CRLF line ends.
pub const MAX_FILE_BYTES: usize = 160 << 20;
/// Holds 2,048 × 2,048 cells as `mms`.
pub const MAX_LINES: usize = 1 << 22;
pub const MAX_LINE_BYTES: usize = 1 << 22;
/// Different ones in a grid.
pub const MAX_SYMBOLS: usize = 65_000;
pub const MAX_PROBLEM_BYTES: usize = 16 << 10;
pub const MAX_CASES: usize = 10_000;
/// Over all the cases of one file: a POJ 2049 case of 30 bytes can span the largest grid.
pub const MAX_TOTAL_CELLS: u64 = 1 << 26;
pub const MAX_IMAGE_PIXELS: u64 = 1 << 25;
/// Decoding takes memory for each row and column, however few pixels they have.
pub const MAX_IMAGE_SIDE: u32 = 1 << 16;
/// The host's JSON parser builds every value before any is looked at.
pub const MAX_JSON_DEPTH: u32 = 16;
pub const MAX_JSON_VALUES: u32 = 4_500_000;
pub const MAX_JSON_LISTS: u32 = 1_500_000;
pub const MAX_PICTURE_SIDE: u32 = 2048;

/// Firefox refuses a URL past 1 MiB.
pub const MAX_LINK_CHARS: usize = 1_000_000;
/// Holds every bit plane and layer of the largest maze.
pub const MAX_INFLATED_BYTES: usize = 128 << 20;

/// States that one search may expand.
pub const MAX_EXPANSIONS: u64 = 80_000_000;
/// Labels or queue entries that a search may hold at once.
pub const MAX_LABELS: usize = 1 << 22;
pub const MAX_TABLE_BYTES: usize = 160 << 20;

/// In a table of the value left from every state.
pub const MAX_LISTED_STATES: usize = 1 << 21;

/// Steps of a search that a trace keeps in full detail.
pub const MAX_TRACE_STEPS: usize = 400_000;
/// Changes that a generator records for its animation. A larger maze just appears.
pub const MAX_CUTS: usize = 1 << 21;
/// Past this, the oldest undo steps are forgotten.
pub const MAX_UNDO_BYTES: usize = 128 << 20;
/// The undo steps that are saved with a maze.
pub const MAX_SAVED_UNDO_STEPS: usize = 100;
pub const MAX_SAVED_UNDO_BYTES: usize = 8 << 20;
