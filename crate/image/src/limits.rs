//! The maximum image sizes. docs/limits.md lists them for users.

pub const MAX_IMAGE_PIXELS: u64 = 1 << 25;
/// Decoding needs memory for each row and column, however few pixels they have.
pub const MAX_IMAGE_SIDE: u32 = 1 << 16;
/// The maximum width and height of a maze that is drawn, in cells.
pub const MAX_PICTURE_SIDE: u32 = 2048;
