//! The sizes past which this crate refuses. docs/limits.md lists them for users.

pub const MAX_IMAGE_PIXELS: u64 = 1 << 25;
/// Decoding takes memory for each row and column, however few pixels they have.
pub const MAX_IMAGE_SIDE: u32 = 1 << 16;
pub const MAX_PICTURE_SIDE: u32 = 2048;
