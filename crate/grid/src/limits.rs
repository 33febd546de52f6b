//! The size limits of a maze. docs/limits.md lists them for users.

/// The maximum width and height, in cells.
pub const MAX_SIDE: u32 = 4096;
/// The number of different door keys, `A` to `J`.
pub const KEY_KINDS: u8 = 10;
/// The largest price or height that a cell can have.
pub const MAX_NUMBER: u32 = 1_000_000;
/// The common denominator of fractional prices.
pub const MAX_DENOMINATOR: u32 = 1000;
/// The side of a square unit, in cells.
pub const MAX_UNIT_SIZE: u32 = 32;
