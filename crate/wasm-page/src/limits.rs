//! The sizes past which this crate refuses. docs/limits.md lists them for users.

/// Past this, the oldest undo steps are forgotten.
pub const MAX_UNDO_BYTES: usize = 128 << 20;
/// The undo steps that are saved with a maze.
pub const MAX_SAVED_UNDO_STEPS: usize = 100;
pub const MAX_SAVED_UNDO_BYTES: usize = 8 << 20;
