//! Indexes: data that is computed from a maze's cells to make searches faster. Each index is built on first
//! use. An edit updates those that it can, and discards the others.

mod contraction;
mod fire;
mod hierarchy;
mod landmarks;
mod stops;
mod subgoals;
pub mod tiles;

pub use fire::{Fire, NEVER};
pub use hierarchy::Hierarchy;
pub use landmarks::Landmarks;
pub use stops::Stops;

use super::units::UnitMaze;
use super::{Cell, Contents, Direction, MarkKind, Maze, Point};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use tiles::Tiles;

#[derive(Clone, Debug, Default)]
pub(super) struct Indexes {
    tiles: OnceLock<Tiles>,
    door_tiles: OnceLock<Tiles>,
    stops: OnceLock<Stops>,
    fire: OnceLock<Fire>,
    portals: OnceLock<Vec<Vec<Cell>>>,
    least_number: OnceLock<u32>,
    largest_number: OnceLock<u32>,
    /// One without diagonals and one with them. Only `prepare` builds these.
    hierarchies: [Option<Hierarchy>; 2],
    /// Also without and with diagonals.
    landmarks: [Landmarks; 2],
    passages_id: PassagesId,
    pub(super) wide: Vec<UnitMaze>,
}

/// The indexes that opening a cell discards. They are valid again when it is closed.
pub(super) struct Discarded([Option<Hierarchy>; 2], PassagesId);

#[derive(Debug, Default)]
struct PassagesId(OnceLock<u64>);

/// A copy gets its own number, since closing a cell in one maze seals nothing in the other.
impl Clone for PassagesId {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Maze {
    /// Builds an index that speeds up later questions with one start and one goal: the fewest steps, or with
    /// `diagonal` the least cost. The next edit discards it. Returns `false`, and builds nothing, if the
    /// index would not help in this maze.
    pub fn prepare(&mut self, diagonal: bool) -> bool {
        let stats = self.stats();
        let has_prices = stats.zeros > 0 || (diagonal && stats.has_numbers());
        let is_supported = stats.lock_kinds() == 0 && !stats.has_marks() && self.floors() == 1 && !has_prices;
        if is_supported && self.hierarchy(diagonal).is_none() {
            self.indexes.hierarchies[usize::from(diagonal)] = Hierarchy::new(self, diagonal);
        }
        self.hierarchy(diagonal).is_some()
    }

    #[doc(hidden)]
    #[inline(always)]
    pub fn hierarchy(&self, diagonal: bool) -> Option<&Hierarchy> {
        self.indexes.hierarchies[usize::from(diagonal)].as_ref()
    }
}

#[doc(hidden)]
impl Maze {
    /// Call this after a cell and the move masks around it have changed.
    pub(super) fn update_indexes(&mut self, point: Point, old: Contents) {
        let new = self.contents(point);
        let Indexes {
            tiles,
            door_tiles,
            stops,
            portals,
            least_number,
            largest_number,
            hierarchies,
            passages_id,
            ..
        } = &mut self.indexes;
        for at in Direction::STRAIGHT.map(|side| point.toward(side)).into_iter().chain([point]) {
            if self.data.contains(at) {
                let moves = self.moves[self.data.cell(at).index()];
                tiles.get_mut().into_iter().for_each(|tiles| tiles.set_exits(at, moves));
                door_tiles.get_mut().into_iter().for_each(|tiles| tiles.set_exits(at, moves >> 4));
            }
        }
        if let Some((stops, tiles)) = stops.get_mut().zip(tiles.get()) {
            stops.update_jump_points_around(tiles, point);
        }
        if old.extra.is(MarkKind::Portal) || new.extra.is(MarkKind::Portal) {
            portals.take();
        }
        if let Some(least) = least_number.get_mut().filter(|_| !new.square.is_blocked()) {
            *least = new.number().min(*least);
        }
        largest_number.take();
        *hierarchies = [None, None];
        let (before, after) = (old.square, new.square);
        let may_join = (before.is_blocked() && !after.is_blocked())
            || (before.east(), before.south()) != (after.east(), after.south())
            || old.extra.mark() != new.extra.mark()
            || before.lock() != after.lock();
        if may_join {
            passages_id.0.take();
        }
        self.repair_indexes(point, may_join || (!after.is_blocked() && new.number() < old.number()));
    }

    /// Updates the indexes whose repair reads the whole maze. `may_shorten` is false if no route has become cheaper.
    fn repair_indexes(&mut self, point: Point, may_shorten: bool) {
        for kind in 0..2 {
            self.indexes.landmarks[kind].is_fresh = false;
            if may_shorten && !self.indexes.landmarks[kind].tables.is_empty() {
                let mut tables = std::mem::take(&mut self.indexes.landmarks[kind].tables);
                landmarks::repair_around(&mut tables, self, kind == 1, point);
                self.indexes.landmarks[kind].tables = tables;
            }
        }
        if let Some(fire) = self.indexes.fire.take().and_then(|fire| fire.repaired(self, self.cell(point))) {
            self.indexes.fire = fire.into();
        }
        if !self.indexes.wide.is_empty() {
            let mut wide = std::mem::take(&mut self.indexes.wide);
            wide.iter_mut().for_each(|wide| (wide.update)(wide, self, point));
            self.indexes.wide = wide;
        }
    }

    /// Covers the mazes of wide units too.
    pub(super) fn set_aside_indexes(&mut self, discarded: &mut Vec<Discarded>) {
        let Indexes { hierarchies, passages_id, wide, .. } = &mut self.indexes;
        discarded.push(Discarded(std::mem::take(hierarchies), std::mem::take(passages_id)));
        wide.iter_mut().for_each(|wide| wide.maze.set_aside_indexes(discarded));
    }

    pub(super) fn restore_indexes(&mut self, discarded: &mut std::vec::IntoIter<Discarded>) {
        let Some(Discarded(hierarchies, passages_id)) = discarded.next() else { return };
        (self.indexes.hierarchies, self.indexes.passages_id) = (hierarchies, passages_id);
        self.indexes.wide.iter_mut().for_each(|wide| wide.maze.restore_indexes(discarded));
    }

    /// A number that changes whenever an edit may have joined two regions. No two mazes share one.
    pub fn passages_id(&self) -> u64 {
        static LAST_ID: AtomicU64 = AtomicU64::new(0);
        *self.indexes.passages_id.0.get_or_init(|| LAST_ID.fetch_add(1, Ordering::Relaxed))
    }

    pub fn landmarks(&self, diagonal: bool) -> &Landmarks {
        &self.indexes.landmarks[usize::from(diagonal)]
    }

    pub fn landmarks_mut(&mut self, diagonal: bool) -> &mut Landmarks {
        &mut self.indexes.landmarks[usize::from(diagonal)]
    }

    pub fn tiles(&self) -> &Tiles {
        self.indexes.tiles.get_or_init(|| Tiles::of_all_moves(self))
    }

    pub fn door_tiles(&self) -> &Tiles {
        self.indexes.door_tiles.get_or_init(|| Tiles::of_doors(self))
    }

    pub fn stops(&self) -> &Stops {
        self.indexes.stops.get_or_init(|| Stops::for_jump_points(self.tiles()))
    }

    /// For each cell, the move at which it catches fire, or [`NEVER`].
    pub fn fire_times(&self) -> &[u32] {
        &self.fire().times
    }

    pub fn fire(&self) -> &Fire {
        self.indexes.fire.get_or_init(|| Fire::new(self))
    }

    /// Like `portals`, but a lone portal is listed with a partner that `set_blocked` has covered.
    /// It is kept until an edit changes a portal.
    pub fn portal_cells(&self) -> &[Vec<Cell>] {
        self.indexes.portals.get_or_init(|| {
            let mut portals = self.portals();
            for (index, under) in (0..).zip(&self.under_blocks) {
                if let Some(variant) = under.extra.variant(MarkKind::Portal)
                    && portals[usize::from(variant)].len() == 1
                {
                    portals[usize::from(variant)].push(Cell(index));
                }
            }
            portals
        })
    }

    /// A lower bound on the numbers in the open cells.
    pub fn least_number(&self) -> u32 {
        if self.stats().zeros > 0 {
            return 0;
        }
        let least = || {
            let mut least = crate::limits::MAX_NUMBER;
            for (index, square) in (0..).zip(self.squares()) {
                if least == 1 {
                    break;
                } else if !square.is_blocked() {
                    least = least.min(self.number_at(Cell(index)));
                }
            }
            least
        };
        (*self.indexes.least_number.get_or_init(least)).max(1)
    }

    /// A copy of the maze in which the fire reaches each cell `moves` moves later.
    pub fn with_fire_delayed(&self, moves: i32) -> Self {
        let delayed = |&time: &u32| {
            if time == 0 || time == NEVER { time } else { time.saturating_add_signed(moves).max(1) }
        };
        let times: Vec<_> = self.fire_times().iter().map(delayed).collect();
        let last_time = times.iter().copied().filter(|&time| time != NEVER).max().unwrap_or(0);
        Self {
            indexes: Indexes {
                fire: Fire { times, last_time, is_delayed: true }.into(),
                ..Indexes::default()
            },
            ..self.clone()
        }
    }

    /// The largest number in any cell, or 9 if that is larger.
    pub fn largest_number(&self) -> u32 {
        let largest = || self.extras().iter().filter_map(|extra| extra.number()).fold(9, u32::max);
        *self.indexes.largest_number.get_or_init(largest)
    }
}
