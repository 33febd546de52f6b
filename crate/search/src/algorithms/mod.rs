//! The algorithms: one file each, and one line in the list below.

#![expect(clippy::redundant_closure, reason = "a generic `run` fits every lifetime only through a closure")]

mod best_first;

use super::fit::{Fit, Grade, Profile};
use super::listener::Silent;
use super::{Finding, Recorder, Search, Strategy};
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
            /// What `Auto` runs in a prepared maze. Asking for it is asking for `Auto`.
            #[serde(skip_deserializing)]
            Subgoals,
        }

        impl Algorithm {
            #[doc(hidden)]
            pub const ALL: &[Self] = &[Self::Auto, $(Self::$variant,)*];

            #[doc(hidden)]
            pub fn revisits(self) -> bool {
                (const { [false, $($module::PROFILE.revisits,)* false] })[self as usize]
            }

            pub(super) fn name(self) -> String {
                ["auto", $(stringify!($module),)* "subgoals"][self as usize].chars().map(|mark| if mark == '_' { '-' } else { mark }).collect()
            }

            /// The algorithm itself, or what `Auto` stands for.
            pub(super) fn resolve(self, graph: &Graph) -> Self {
                if matches!(self, Self::Auto | Self::Subgoals) { fastest_exact(graph) } else { self }
            }

            /// Of a resolved algorithm.
            pub(super) fn profile(self) -> &'static Profile {
                (const { [$(&$module::PROFILE,)*] })[self as usize - 1]
            }

            /// Of a resolved algorithm.
            pub(super) fn runner(self) -> Runner {
                (const { [$($module::RUNNER,)*] })[self as usize - 1]
            }
        }
    };
}

// Links store a position in this list, so it only ever grows at the end.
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

/// An algorithm's code. It is apart from the [`Profile`], so that asking what fits a question links no search.
#[derive(Clone, Copy)]
pub(super) struct Runner {
    pub recorded: fn(Search<Recorder>) -> Finding,
    /// The same code with no listener, where speed is worth the download of a second copy.
    pub silent: Option<fn(Search<Silent>) -> Finding>,
}

/// Where a solver finds each algorithm's code.
pub(super) type Runners = fn(Algorithm) -> Runner;

/// The code for [plain questions](super::is_plain): their three searches, and Dijkstra's to break ties.
pub(super) fn plain_runner(algorithm: Algorithm) -> Runner {
    let recorded = match algorithm {
        Algorithm::Bfs => bfs::RUNNER.recorded,
        Algorithm::Rays => rays::RUNNER.recorded,
        Algorithm::Rooms => rooms::RUNNER.recorded,
        _ => dijkstra::RUNNER.recorded,
    };
    Runner { recorded, silent: None }
}

impl Strategy {
    pub(super) fn fit(self, graph: &Graph) -> Fit {
        match self.algorithm {
            // It settles each limit and each tie with whatever further search that takes.
            Algorithm::Auto => Ok(Grade::Exact),
            algorithm => algorithm.resolve(graph).profile().fit(graph, self),
        }
    }
}

/// Below this many cells any search is instant, and one cell at a time is the clearest to watch.
pub(super) const SMALL_MAZE: usize = 128 * 128;

fn fastest_exact(graph: &Graph) -> Algorithm {
    use Algorithm::*;
    let candidates =
        [BitAstar, BitRays, BitRooms, Dial, KeyTour, Bfs, Rays, Rooms, Jps, Lines, Astar, Dijkstra];
    // Each kind of key doubles the states, and a tour takes a flood for each.
    let skipped = match graph.lock_kinds.count_ones() {
        kinds @ 3.. if graph.maze.area() << kinds >= 16 * SMALL_MAZE => 4,
        0 if graph.maze.area() >= SMALL_MAZE => 0,
        _ => 5,
    };
    let is_exact = |&one: &Algorithm| {
        // Under no rule the others are quicker, or as quick and plainer.
        Strategy::of(one).fit(graph) == Ok(Grade::Exact) && !(one == Dial && graph.rules().is_empty())
    };
    // Several labels a cell are far fewer than a state for each reading of a gauge.
    let single = candidates[skipped..].iter().copied().find(is_exact).filter(|_| !graph.has_gauges());
    single.unwrap_or(Pareto)
}
