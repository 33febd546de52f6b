//! The limits on questions and searches. docs/limits.md lists them for users.

/// The cost of a turn, a door or a jump.
pub const MAX_PRICE: u32 = 1_000_000;
/// The cost of a diagonal step, if a straight one costs 1.
pub const MAX_DIAGONAL_COST: f64 = 1000.0;
/// The number of jumps in a table of moves.
pub const MAX_JUMPS: u32 = 120;
/// The number of goals when every goal must be visited.
pub const MAX_GOALS: u32 = 12;
/// The factor by which A*'s heuristic is multiplied.
pub const MAX_WEIGHT: f64 = 100.0;
/// States that one search may expand.
pub const MAX_EXPANSIONS: u64 = 80_000_000;
/// Paths or queue entries that a search may hold at once.
pub const MAX_LABELS: usize = 1 << 22;
pub const MAX_TABLE_BYTES: usize = 160 << 20;
/// The number of states in a [`crate::RemainingCost`].
pub const MAX_LISTED_STATES: usize = 1 << 21;
/// Steps of a search that a trace keeps in full detail.
pub const MAX_TRACE_STEPS: usize = 400_000;
/// Changes that a generator records for its animation. A maze with more is not animated.
pub const MAX_RECORDED_CHANGES: usize = 1 << 21;
