//! The sizes past which this crate refuses. docs/limits.md lists them for users.

/// Holds the largest maze as a drawing with CRLF line ends.
pub const MAX_FILE_BYTES: usize = 160 << 20;
/// Holds 2,048 × 2,048 cells as `mms`.
pub const MAX_LINES: usize = 1 << 22;
pub const MAX_LINE_BYTES: usize = 1 << 22;
/// Different ones in a grid.
pub const MAX_SYMBOLS: usize = 65_000;
pub const MAX_CASES: usize = 10_000;
/// Over all the cases of one file: a POJ 2049 case of 30 bytes can span the largest grid.
pub const MAX_TOTAL_CELLS: u64 = 1 << 26;
/// The host's JSON parser builds every value before any is looked at.
pub const MAX_JSON_DEPTH: u32 = 16;
pub const MAX_JSON_VALUES: u32 = 4_500_000;
pub const MAX_JSON_LISTS: u32 = 1_500_000;
/// Firefox refuses a URL past 1 MiB.
pub const MAX_LINK_CHARS: usize = 1_000_000;
/// Holds every bit plane and layer of the largest maze.
pub const MAX_INFLATED_BYTES: usize = 128 << 20;
/// Of a problem's file, which a link may carry.
pub const MAX_PROBLEM_BYTES: usize = 16 << 10;
