//! A sort for code that is not hot.

/// A stable sort. Each use of `sort_by_key` adds 2 kB to the download, while all uses of this share one copy.
pub fn sort_by_rank<T>(items: &mut [T], rank: impl FnMut(&T) -> i64) {
    items.sort_by_cached_key(rank);
}
