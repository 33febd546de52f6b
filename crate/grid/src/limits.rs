//! The sizes past which this crate refuses. docs/limits.md lists them for users.

pub const MAX_SIDE: u32 = 4096;
pub const KEY_KINDS: u8 = 10;
pub const MAX_NUMBER: u32 = 1_000_000;
