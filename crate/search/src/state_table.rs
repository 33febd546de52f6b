//! A table with a value for every state, which uses memory only for the parts that are written.
//!
//! The states that have the same `State::memory`, such as the same door keys, form a *layer*. `memory`
//! selects a layer, and `slot` is a state's index in it. Ten kinds of door key make 1,024 layers, but a
//! search usually visits only small parts of a few. So a layer is divided into *pages*, which are allocated
//! on the first write. A layer's *directory* is the list of its pages.

use super::budget::OverBudget;
use crate::limits::MAX_TABLE_BYTES;
use std::cell::RefCell;

/// The number of values in a page.
const PAGE: usize = 1024;
/// Longer lists of pages are freed and not reused.
const MAX_SPARE_LENGTH: usize = 1 << 20;
/// A smaller `memory` indexes `directories` directly. This covers every set of door keys and goals.
const MAX_DIRECT: u64 = 1 << 22;

thread_local! {
    /// Lists of pages that hold only zeros. Making one anew would take a short search in a large maze most of its time.
    static SPARE_LISTS: RefCell<Vec<Vec<u32>>> = const { RefCell::new(Vec::new()) };
}

pub struct StateTable<T> {
    pages: Pages,
    values: Vec<T>,
}

/// Says where each page begins in a table's `values`.
struct Pages {
    /// For each layer, the offset of its directory in `offsets`. Unused layers share the first directory, which
    /// is all zeros.
    directories: Vec<u32>,
    /// The same for a `memory` of `MAX_DIRECT` or more, as a sorted list of pairs.
    sparse: Vec<(u64, u32)>,
    /// The offset of each page in `values`. Unused pages share the first page, which holds default values.
    offsets: Vec<u32>,
    /// The indices of the `offsets` that are not 0.
    used: Vec<u32>,
    /// The number of directories, including the shared one.
    layers: usize,
    per_layer: usize,
}

impl<T: Copy + Default> StateTable<T> {
    pub fn new(slots: usize) -> Self {
        Self { pages: Pages::new(slots.div_ceil(PAGE)), values: vec![T::default(); PAGE] }
    }

    #[inline(always)]
    pub fn get(&self, memory: u64, slot: usize) -> T {
        self.values[self.pages.offset(memory, slot) + slot % PAGE]
    }

    #[inline(always)]
    pub fn get_mut(&mut self, memory: u64, slot: usize) -> Result<&mut T, OverBudget> {
        let page = match self.pages.offset(memory, slot) {
            0 => self.add_page(memory, slot)?,
            page => page,
        };
        Ok(&mut self.values[page + slot % PAGE])
    }

    #[cold]
    fn add_page(&mut self, memory: u64, slot: usize) -> Result<usize, OverBudget> {
        let page = self.values.len();
        if page * size_of::<T>() + self.pages.layers * self.pages.per_layer * 4 > MAX_TABLE_BYTES {
            return Err(OverBudget);
        }
        self.pages.set_offset(memory, slot, page as u32);
        // The first page always holds default values.
        self.values.extend_from_within(..PAGE);
        Ok(page)
    }
}

impl Pages {
    fn new(per_layer: usize) -> Self {
        let mut offsets = SPARE_LISTS.with_borrow_mut(Vec::pop).unwrap_or_default();
        offsets.resize(offsets.len().max(per_layer), 0);
        Self { directories: Vec::new(), sparse: Vec::new(), offsets, used: Vec::new(), layers: 1, per_layer }
    }

    #[inline(always)]
    fn directory(&self, memory: u64) -> usize {
        (if memory < self.directories.len() as u64 {
            self.directories[memory as usize]
        } else {
            find(&self.sparse, memory)
        }) as usize
    }

    #[inline(always)]
    fn offset(&self, memory: u64, slot: usize) -> usize {
        self.offsets[self.directory(memory) + slot / PAGE] as usize
    }

    fn set_offset(&mut self, memory: u64, slot: usize, offset: u32) {
        let mut directory = self.directory(memory);
        if directory == 0 {
            directory = self.layers * self.per_layer;
            self.layers += 1;
            self.offsets.resize(self.offsets.len().max(directory + self.per_layer), 0);
            if memory < MAX_DIRECT {
                self.directories.resize(self.directories.len().max(memory as usize + 1), 0);
                self.directories[memory as usize] = directory as u32;
            } else {
                self.sparse.insert(
                    self.sparse.partition_point(|entry| entry.0 < memory),
                    (memory, directory as u32),
                );
            }
        }
        self.offsets[directory + slot / PAGE] = offset;
        self.used.push((directory + slot / PAGE) as u32);
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        if self.offsets.len() <= MAX_SPARE_LENGTH {
            self.used.iter().for_each(|&index| self.offsets[index as usize] = 0);
            SPARE_LISTS.with_borrow_mut(|lists| lists.push(std::mem::take(&mut self.offsets)));
        }
    }
}

#[inline(never)]
fn find(sparse: &[(u64, u32)], memory: u64) -> u32 {
    sparse.binary_search_by_key(&memory, |entry| entry.0).map_or(0, |index| sparse[index].1)
}
