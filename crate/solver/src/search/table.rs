//! A value for every state, in pages that appear when first written.
//!
//! Ten kinds of key make 1,024 copies of the maze, of which a search mostly sees a little of a few.

use super::meter::OverBudget;
use crate::limits::{KEY_KINDS, MAX_TABLE_BYTES};

const PAGE: usize = 1024;

pub struct Table<T> {
    /// By set of keys: where its page numbers begin. Unused sets share the first, all-zero, range.
    directories: Vec<u32>,
    /// Where each page begins. Unused pages share the first, all-default, one.
    pages: Vec<u32>,
    values: Vec<T>,
    pages_per_set: usize,
}

impl<T: Copy + Default> Table<T> {
    pub fn new(slots: usize, lock_kinds: u16) -> Self {
        let pages_per_set = slots.div_ceil(PAGE);
        Self {
            directories: vec![0; usize::from(lock_kinds).min(1 << KEY_KINDS) + 1],
            pages: vec![0; pages_per_set],
            values: vec![T::default(); PAGE],
            pages_per_set,
        }
    }

    #[inline(always)]
    fn page(&self, keys: u16, slot: usize) -> usize {
        self.pages[self.directories[usize::from(keys)] as usize + slot / PAGE] as usize
    }

    #[inline(always)]
    pub fn get(&self, keys: u16, slot: usize) -> T {
        self.values[self.page(keys, slot) + slot % PAGE]
    }

    #[inline(always)]
    pub fn get_mut(&mut self, keys: u16, slot: usize) -> Result<&mut T, OverBudget> {
        let page = match self.page(keys, slot) {
            0 => self.add_page(keys, slot)?,
            page => page,
        };
        Ok(&mut self.values[page + slot % PAGE])
    }

    #[cold]
    fn add_page(&mut self, keys: u16, slot: usize) -> Result<usize, OverBudget> {
        let page = self.values.len();
        if page * size_of::<T>() + self.pages.len() * 4 > MAX_TABLE_BYTES {
            return Err(OverBudget);
        }
        let directory = &mut self.directories[usize::from(keys)];
        if *directory == 0 {
            *directory = self.pages.len() as u32;
            self.pages.resize(self.pages.len() + self.pages_per_set, 0);
        }
        self.pages[*directory as usize + slot / PAGE] = page as u32;
        self.values.resize(page + PAGE, T::default());
        Ok(page)
    }
}
