//! A listener's tag for each cell, for the searches whose queue does not carry one.

use super::listener::Listener;
use super::table::Table;
use mazelab_grid::{Cell, Maze};

/// Takes memory only while the listener keeps details. After that it ignores tags anyway.
pub struct Tags<L: Listener>(Option<Table<L::Tag>>);

impl<L: Listener> Tags<L> {
    pub fn new(maze: &Maze) -> Self {
        Self(L::LISTENS.then(|| Table::new(maze.padded_len())))
    }

    #[inline(always)]
    pub fn get(&self, cell: Cell) -> L::Tag {
        match &self.0 {
            Some(table) if L::LISTENS => table.get(0, cell.index()),
            _ => L::Tag::default(),
        }
    }

    #[inline(always)]
    pub fn set(&mut self, listener: &L, cell: Cell, tag: L::Tag) {
        if listener.is_detailed()
            && let Some(Ok(held)) = self.0.as_mut().map(|table| table.get_mut(0, cell.index()))
        {
            *held = tag;
        }
    }

    /// Tells of a cell that a whole tile's step has reached and will move on from.
    pub fn visit(&mut self, listener: &mut L, from: Option<L::Tag>, cell: Cell, layer: u32) {
        let tag = listener.queued(from, cell, layer);
        self.set(listener, cell, tag);
        listener.expanded(tag, cell);
    }
}
