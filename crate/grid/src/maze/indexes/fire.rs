//! Computes when fire reaches each cell. It spreads one straight step for each move, also between floors.
//! Blocks, rubble and walls stop it.

use crate::{Cell, MarkKind, Maze, for_each_side};
use std::collections::VecDeque;

/// The time of a cell that the fire never reaches.
pub const NEVER: u32 = u32::MAX;
/// If an edit changes the times of more cells than this, starting again is faster.
const MAX_REPAIRED: usize = 1 << 12;

#[derive(Clone, Debug)]
pub struct Fire {
    /// The time at which each cell starts to burn.
    pub times: Vec<u32>,
    /// No cell starts to burn later.
    pub last_time: u32,
    /// Whether the times have been changed, so that they do not follow from the maze.
    pub(super) is_delayed: bool,
}

/// Visits the cells to which fire spreads from this one. If this one can burn, it spreads back too.
#[inline(always)]
fn for_each_neighbour(maze: &Maze, cell: Cell, mut visit: impl FnMut(Cell)) {
    let mut visit = |cell| {
        if !(maze.stats().has(MarkKind::Rubble) && maze.extra_at(cell).is(MarkKind::Rubble)) {
            visit(cell);
        }
    };
    for_each_side!(side => {
        if maze.moves()[cell.index()] & side.bit() != 0 {
            visit(cell.offset(maze.offset(side)));
        }
    });
    if maze.floors() > 1 {
        let offset = maze.floor_height() as i32 * maze.stride() as i32;
        let is_open =
            |cell: &Cell| maze.squares().get(cell.index()).is_some_and(|square| !square.is_blocked());
        [cell.offset(-offset), cell.offset(offset)].into_iter().filter(is_open).for_each(visit);
    }
}

impl Fire {
    pub(super) fn new(maze: &Maze) -> Self {
        let (mut fire, mut burning) = (
            Self { times: vec![NEVER; maze.padded_len()], last_time: 0, is_delayed: false },
            VecDeque::new(),
        );
        for (cell, _) in maze.extra_cells().filter(|(_, extra)| extra.is(MarkKind::Fire)) {
            fire.times[cell.index()] = 0;
            burning.push_back(cell);
        }
        fire.spread(maze, burning, usize::MAX);
        fire
    }

    /// A BFS that only lowers times. Returns `None` if it gives up after `max_cells`.
    #[inline(never)]
    fn spread(&mut self, maze: &Maze, mut burning: VecDeque<Cell>, mut max_cells: usize) -> Option<()> {
        while let Some(cell) = burning.pop_front() {
            max_cells = max_cells.checked_sub(1)?;
            let time = self.times[cell.index()];
            self.last_time = self.last_time.max(time);
            for_each_neighbour(maze, cell, |next| {
                if time + 1 < self.times[next.index()] {
                    self.times[next.index()] = time + 1;
                    burning.push_back(next);
                }
            });
        }
        Some(())
    }

    /// The time that a cell's own fire or its neighbours give it.
    #[inline(never)]
    fn time_from_neighbours(&self, maze: &Maze, cell: Cell) -> u32 {
        let (extra, mut time) = (maze.extra_at(cell), NEVER);
        if extra.is(MarkKind::Fire) {
            time = 0;
        } else if !(maze.squares()[cell.index()].is_blocked() || extra.is(MarkKind::Rubble)) {
            for_each_neighbour(maze, cell, |next| {
                time = time.min(self.times[next.index()].saturating_add(1))
            });
        }
        time
    }

    /// Call this after the cell has been edited. It forgets the times that have lost their cause, and spreads again.
    pub(super) fn repaired(mut self, maze: &Maze, edited: Cell) -> Option<Self> {
        (!self.is_delayed).then_some(())?;
        let (stride, floor) = (maze.stride() as i32, (maze.floor_height() as usize * maze.stride()) as i32);
        let around = |cell: Cell| [-1, 1, -stride, stride, -floor, floor].map(|offset| cell.offset(offset));
        let mut suspects = [&[edited][..], &around(edited)].concat();
        let mut next = 0;
        while let Some(&cell) = suspects.get(next) {
            next += 1;
            (next < MAX_REPAIRED).then_some(())?;
            if self.times.get(cell.index()).is_some_and(|&time| time < self.time_from_neighbours(maze, cell))
            {
                self.times[cell.index()] = NEVER;
                suspects.extend(around(cell));
            }
        }
        let mut burning = VecDeque::new();
        for cell in suspects.into_iter().filter(|cell| cell.index() < maze.padded_len()) {
            let time = self.time_from_neighbours(maze, cell);
            if time < self.times[cell.index()] {
                self.times[cell.index()] = time;
                burning.push_back(cell);
            }
        }
        self.spread(maze, burning, MAX_REPAIRED).map(|()| self)
    }
}
