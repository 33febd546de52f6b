//! The list of search algorithms, and how `Auto` chooses among them.
//!
//! Each algorithm has one file with two constants. Its `PROFILE` says which questions it supports. Its
//! `RUNNER` holds its *entry points*: the function that runs it while recording, and a faster one that does not
//! record.

#![expect(clippy::redundant_closure, reason = "a generic `run` fits every lifetime only through a closure")]

/// Compiles one search for both listeners.
macro_rules! runner {
    ($run:expr) => {
        Runner { recorded: |job| job.run_recorded($run), silent: |job| job.run_silent($run) }
    };
}

mod best_first;

use super::job::{Finished, Job};
use super::profile::{Grade, Profile, Support};
use super::{Strategy, Unsupported};
use crate::rules::Graph;
use serde::{Deserialize, Serialize};

mod astar;
mod bellman_ford;
mod bfs;
mod bfs_counting_doors;
mod bidirectional;
mod bit_astar;
mod bit_rays;
mod bit_rooms;
mod dfs;
mod dial;
mod dijkstra;
mod drop_ties;
mod frugal_bfs;
mod greedy;
pub(super) mod jps;
mod key_tour;
pub(super) mod lines;
mod mark_once;
mod one_mark;
pub(super) mod pareto;
pub(super) mod rays;
mod relaxing_dfs;
mod requeue_bfs;
mod rooms;
mod spfa;
mod zero_one_bfs;

macro_rules! algorithms {
    ($($variant:ident => $module:ident,)*) => {
        /// A search strategy. `Auto` is always exact.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Algorithm {
            Auto,
            $($variant,)*
            /// What `Auto` runs in a prepared maze. Requesting it is the same as requesting `Auto`.
            #[serde(skip_deserializing)]
            Subgoals,
            /// What `Auto` runs to find regions. Requesting it is the same as requesting `Auto`.
            #[serde(skip_deserializing)]
            UnionFind,
        }

        impl Algorithm {
            #[doc(hidden)]
            pub const ALL: &[Self] = &[Self::Auto, $(Self::$variant,)*];

            #[doc(hidden)]
            pub fn revisits(self) -> bool {
                (const { [false, $($module::PROFILE.revisits,)* false, false] })[self as usize]
            }

            pub(super) fn name(self) -> String {
                ["auto", $(stringify!($module),)* "subgoals", "union_find"][self as usize].chars().map(|character| if character == '_' { '-' } else { character }).collect()
            }

            pub(super) fn is_automatic(self) -> bool {
                matches!(self, Self::Auto | Self::Subgoals | Self::UnionFind)
            }

            pub(super) fn finds_regions(self) -> bool {
                self.is_automatic() || matches!(self, Self::Bfs | Self::Dfs)
            }

            /// Replaces `Auto` by the algorithm that it chooses for this graph.
            pub(super) fn resolve(self, graph: &Graph) -> Self {
                if self.is_automatic() { fastest_exact(graph) } else { self }
            }

            // The functions below do not accept `Auto`, so call `resolve` first.

            pub(super) fn profile(self) -> &'static Profile {
                (const { [$(&$module::PROFILE,)*] })[self as usize - 1]
            }

            pub(super) fn entry_point(self, needs_trace: bool) -> EntryPoint {
                if needs_trace {
                    (const { [$($module::RUNNER.recorded,)*] })[self as usize - 1]
                } else {
                    self.silent_entry_point()
                }
            }

            /// The table is constant, so a wasm module that calls only this has no code for recording.
            pub(super) fn silent_entry_point(self) -> EntryPoint {
                (const { [$($module::RUNNER.silent,)*] })[self as usize - 1]
            }
        }
    };
}

// Links store an index into this list, so add new entries only at the end.
algorithms! {
    Bfs => bfs,
    Bidirectional => bidirectional,
    ZeroOneBfs => zero_one_bfs,
    Dijkstra => dijkstra,
    Astar => astar,
    BitAstar => bit_astar,
    Jps => jps,
    Rays => rays,
    Rooms => rooms,
    Pareto => pareto,
    RequeueBfs => requeue_bfs,
    RelaxingDfs => relaxing_dfs,
    Spfa => spfa,
    BellmanFord => bellman_ford,
    Greedy => greedy,
    Dfs => dfs,
    MarkOnce => mark_once,
    DropTies => drop_ties,
    BfsCountingDoors => bfs_counting_doors,
    BitRays => bit_rays,
    BitRooms => bit_rooms,
    FrugalBfs => frugal_bfs,
    Lines => lines,
    OneMark => one_mark,
    Dial => dial,
    KeyTour => key_tour,
}

/// The entry points of an algorithm. They are separate from the [`Profile`], so that a wasm module that only
/// asks what is supported does not contain the searches.
#[derive(Clone, Copy)]
pub(super) struct Runner {
    pub recorded: EntryPoint,
    pub silent: EntryPoint,
}

pub(super) type EntryPoint = fn(Job) -> Finished;

/// Chooses the entry point of an algorithm. A wasm module contains only the searches that this function can
/// return.
pub(super) type ChooseEntryPoint = fn(Algorithm, needs_trace: bool) -> EntryPoint;

/// The entry points for [plain questions](super::is_plain) only: their three searches, and Dijkstra's
/// algorithm for breaking ties.
pub(super) fn plain_entry_point(algorithm: Algorithm) -> EntryPoint {
    match algorithm {
        Algorithm::Bfs => bfs::RUNNER.recorded,
        Algorithm::Rays => rays::RUNNER.recorded,
        Algorithm::Rooms => rooms::RUNNER.recorded,
        _ => |job| job.run_recorded(|search| best_first::run_inline(search, &best_first::Priority::Cost)),
    }
}

impl Strategy {
    pub(super) fn support(self, graph: &Graph) -> Support {
        match self.algorithm {
            // `Auto` runs whatever further searches the limits and ties need.
            Algorithm::Auto => Ok(Grade::Exact),
            algorithm if graph.finds_regions() => {
                if algorithm.finds_regions() {
                    Ok(Grade::Exact)
                } else {
                    Err(Unsupported::Regions)
                }
            }
            algorithm => algorithm.resolve(graph).profile().support(graph, self),
        }
    }
}

/// Below this many cells every search is instant, so `Auto` prefers those that are easy to watch cell by
/// cell.
pub(super) const SMALL_MAZE: usize = 128 * 128;

/// The first candidate that is exact for this graph and is worth its set-up time.
fn fastest_exact(graph: &Graph) -> Algorithm {
    use Algorithm::*;
    let candidates =
        [BitAstar, BitRays, BitRooms, Dial, KeyTour, Bfs, Rays, Rooms, Jps, Lines, Astar, Dijkstra];
    let key_kinds = graph.lock_kinds.count_ones();
    let is_worthwhile = |algorithm: &Algorithm| match algorithm {
        BitAstar | BitRays | BitRooms | Dial => key_kinds == 0 && graph.maze.area() >= SMALL_MAZE,
        // A tour needs a search of the whole maze for each key, so it saves time only if there are many
        // states. Each kind of key doubles the states.
        KeyTour => key_kinds >= 3 && graph.maze.area() << key_kinds >= 16 * SMALL_MAZE,
        _ => true,
    };
    let is_exact = |&one: &Algorithm| {
        // Without rules, the later candidates are at least as fast as `Dial`, and simpler.
        Strategy::of(one).support(graph) == Ok(Grade::Exact) && !(one == Dial && graph.rules().is_empty())
    };
    // With a resource such as fuel, the candidates would need a state for each amount of it. `Pareto` is then
    // much faster, because it keeps only the best paths to each cell.
    let candidate =
        candidates.into_iter().filter(is_worthwhile).find(is_exact).filter(|_| !graph.has_resources());
    candidate.unwrap_or(Pareto)
}
