//! The size limits of a maze. docs/limits.md lists them for users.

pub const MAX_SIDE: u32 = 4096;
pub const KEY_KINDS: u8 = 10;
pub const MAX_NUMBER: u32 = 1_000_000;
