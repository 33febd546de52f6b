//! The algorithms: one file each, and one line in the list below.

#![expect(clippy::redundant_closure, reason = "a generic `run` fits every lifetime only through a closure")]

mod best_first;

use super::fit::{Fit, Grade, Misfit, Ties};
use super::listener::Silent;
use super::meter::OverBudget;
use super::space::Space;
use super::{Finding, Search};
use crate::question::Measure;
use crate::trace::Recorder;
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
mod dijkstra;
mod drop_ties;
mod greedy;
pub(super) mod jps;
mod mark_once;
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
        pub enum Algorithm { Auto, $($variant,)* }

        impl Algorithm {
            #[doc(hidden)]
            pub const ALL: &[Self] = &[Self::Auto, $(Self::$variant,)*];

            /// What `Auto` stands for, and how to run it.
            pub(super) fn resolve(self, space: &Space) -> (Self, &'static Spec) {
                match self {
                    Self::Auto => fastest_exact(space).resolve(space),
                    $(Self::$variant => (self, &const { $module::SPEC.in_this_build(Self::$variant) }),)*
                }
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
}

pub(super) struct Spec {
    /// What it can minimize first.
    pub measures: &'static [Measure],
    pub ties: Ties,
    pub locks: bool,
    pub diagonals: bool,
    /// Whether it takes limits on measures other than its first.
    pub other_limits: bool,
    /// Whether it drops arrivals that are over a limit.
    pub prunes: bool,
    /// Its grade, or a reason of its own for not fitting.
    pub grade: fn(&Space) -> Fit,
    pub run: fn(Search<Recorder>) -> Finding,
    /// The same code with no listener, where speed is worth the download of a second copy.
    pub silent: Option<fn(Search<Silent>) -> Finding>,
}

impl Spec {
    /// An exact algorithm for any maze and any moves, blind to ties.
    const fn new(measures: &'static [Measure], run: fn(Search<Recorder>) -> Finding) -> Self {
        Self {
            measures,
            ties: Ties::None,
            locks: true,
            diagonals: true,
            other_limits: false,
            prunes: false,
            grade: |_| Ok(Grade::Exact),
            run,
            silent: None,
        }
    }

    /// The same for straight moves in a maze without locks.
    const fn basic(measures: &'static [Measure], run: fn(Search<Recorder>) -> Finding) -> Self {
        Self { locks: false, diagonals: false, ..Self::new(measures, run) }
    }
}

impl Spec {
    /// Drops the code of an algorithm that this build leaves out, and keeps what it says of itself.
    const fn in_this_build(self, algorithm: Algorithm) -> Self {
        if algorithm.is_built() { self } else { Self { run: |_| Err(OverBudget), silent: None, ..self } }
    }
}

impl Algorithm {
    /// The page's first download has only what its three plain questions take.
    pub(super) const fn is_built(self) -> bool {
        cfg!(feature = "all-algorithms")
            || matches!(self, Self::Bfs | Self::BitAstar | Self::Rays | Self::Rooms)
    }

    pub(super) fn fit(self, space: &Space) -> Fit {
        if self == Self::Auto { Ok(Grade::Exact) } else { self.resolve(space).1.fit(space) }
    }
}

/// Below this many cells any search is instant, and one cell at a time is the clearest to watch.
const SMALL_MAZE: usize = 128 * 128;

fn fastest_exact(space: &Space) -> Algorithm {
    use Algorithm::*;
    let candidates = [BitAstar, BitRays, BitRooms, Bfs, Rays, Rooms, Jps, Astar];
    let skipped = if space.maze.area() < SMALL_MAZE { 3 } else { 0 };
    candidates[skipped..].iter().copied().find(|one| one.fit(space) == Ok(Grade::Exact)).unwrap_or(Dijkstra)
}

fn single_ends(space: &Space) -> Fit {
    if space.starts.len() == 1 && space.goals.len() == 1 {
        Ok(Grade::Exact)
    } else {
        Err(Misfit::SeveralEnds)
    }
}
