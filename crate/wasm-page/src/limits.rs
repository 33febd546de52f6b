//! Size limits of the editor. docs/limits.md lists them for users.

/// The oldest undo steps are dropped when the history grows beyond this.
pub const MAX_UNDO_BYTES: usize = 128 << 20;
/// How many undo steps are saved with a maze.
pub const MAX_SAVED_UNDO_STEPS: usize = 100;
pub const MAX_SAVED_UNDO_BYTES: usize = 8 << 20;
