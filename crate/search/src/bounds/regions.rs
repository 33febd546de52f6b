//! The maze cut along its locks, to tell quickly where a set of keys can go.

use crate::rules::Graph;
use mazelab_grid::{Cell, Direction};

const UNLISTED: u32 = u32::MAX;

/// A region's cells are joined without a locked edge, and have one kind of lock or none.
pub struct Regions {
    by_cell: Vec<u32>,
    /// By region, and one more: where its crossings begin.
    firsts: Vec<u32>,
    /// Each leads to a region, and needs some keys.
    crossings: Vec<(u32, u16)>,
    starts: Vec<u32>,
}

impl Regions {
    /// Of the cells that someone with every key can reach from the starts.
    pub fn new(graph: &Graph) -> Self {
        let lock = |cell: Cell| graph.maze.squares()[cell.index()].lock().map_or(0, |kind| kind.bit());
        let mut by_cell = vec![UNLISTED; graph.maze.padded_len()];
        let (mut seeds, mut room, mut exits, mut firsts) =
            (graph.starts.clone(), Vec::new(), Vec::new(), vec![0]);
        while let Some(seed) = seeds.pop() {
            if by_cell[seed.index()] != UNLISTED {
                continue;
            }
            let region = firsts.len() as u32 - 1;
            by_cell[seed.index()] = region;
            room.push(seed);
            while let Some(cell) = room.pop() {
                for side in Direction::among(graph.ways_out(cell)) {
                    let (next, needed) = (graph.beside(cell, side), graph.gates_on(cell, side).1);
                    if needed != lock(seed) || lock(next) != needed {
                        exits.push((next, needed));
                        seeds.push(next);
                    } else if by_cell[next.index()] == UNLISTED {
                        by_cell[next.index()] = region;
                        room.push(next);
                    }
                }
            }
            firsts.push(exits.len() as u32);
        }
        // Two regions may meet along many cells.
        let (mut crossings, mut listed) = (Vec::new(), vec![(UNLISTED, 0); firsts.len()]);
        let mut first = 0;
        for (region, end) in (0..).zip(&mut firsts[1..]) {
            for &(cell, needed) in &exits[first..*end as usize] {
                let beyond = by_cell[cell.index()];
                if std::mem::replace(&mut listed[beyond as usize], (region, needed)) != (region, needed) {
                    crossings.push((beyond, needed));
                }
            }
            first = std::mem::replace(end, crossings.len() as u32) as usize;
        }
        let starts = graph.starts.iter().map(|start| by_cell[start.index()]).collect();
        Self { by_cell, firsts, crossings, starts }
    }

    /// The work of one call of [`Self::open_to`].
    pub fn size(&self) -> usize {
        self.crossings.len()
    }

    /// Tells whether a cell can be reached with these keys, and no more.
    pub fn open_to(&self, keys: u16) -> impl Fn(&Cell) -> bool {
        let (mut is_open, mut waiting) = (vec![false; self.firsts.len()], self.starts.clone());
        waiting.iter().for_each(|&start| is_open[start as usize] = true);
        while let Some(region) = waiting.pop() {
            let own = self.firsts[region as usize] as usize..self.firsts[region as usize + 1] as usize;
            for &(beyond, needed) in &self.crossings[own] {
                if needed & !keys == 0 && !std::mem::replace(&mut is_open[beyond as usize], true) {
                    waiting.push(beyond);
                }
            }
        }
        move |cell| is_open.get(self.by_cell[cell.index()] as usize) == Some(&true)
    }
}
