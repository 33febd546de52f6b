//! The algorithms: one file each, and one line in the list below.

#![expect(clippy::redundant_closure, reason = "a generic `run` fits every lifetime only through a closure")]

/// Repeats a block for each straight direction. A build for size would leave a loop rolled up.
macro_rules! for_each_side {
    ($side:ident => $body:block) => {
        for_each_side!($side => $body, North East South West)
    };
    ($side:ident => $body:block, $($name:ident)*) => {
        $({
            let $side = $crate::maze::Direction::$name;
            $body
        })*
    };
}

mod best_first;

use super::fit::{Fit, Grade, Ties};
use super::listener::Silent;
use super::space::Space;
use super::{Finding, Search};
use crate::question::Measure;
use crate::trace::Recorder;
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

mod astar;
mod bellman_ford;
mod bfs;
mod bfs_counting_doors;
mod bidirectional;
mod bit_astar;
mod dfs;
mod dijkstra;
mod drop_ties;
mod greedy;
mod jps;
mod mark_once;
pub(super) mod pareto;
mod rays;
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
                    $(Self::$variant => (self, &$module::SPEC),)*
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

impl Algorithm {
    pub(super) fn fit(self, space: &Space) -> Fit {
        if self == Self::Auto { Ok(Grade::Exact) } else { self.resolve(space).1.fit(space) }
    }
}

/// Below this many cells any search is instant, and breadth-first search is the clearest to watch.
const SMALL_MAZE: usize = 128 * 128;

fn fastest_exact(space: &Space) -> Algorithm {
    use Algorithm::*;
    let candidates = [BitAstar, Bfs, Rays, Rooms, Jps, Astar];
    let skipped = usize::from(space.maze.area() < SMALL_MAZE);
    candidates[skipped..].iter().copied().find(|one| one.fit(space) == Ok(Grade::Exact)).unwrap_or(Dijkstra)
}

/// Buffers that outlive a search.
#[derive(Default)]
pub(super) struct Scratch {
    bit_astar: bit_astar::Scratch,
    jps: jps::Scratch,
    rays: rays::Scratch,
    rooms: Vec<u8>,
}

/// Other views of a maze's cells, built at first use and thrown away at any edit.
#[derive(Clone, Debug, Default)]
pub struct Indexes {
    tiles: OnceLock<bit_astar::Tiles>,
    stops: OnceLock<jps::Stops>,
}
