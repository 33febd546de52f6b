//! A sort that keeps the WebAssembly file small. Use it where sorting speed matters little.

use std::collections::BinaryHeap;

/// Sorts by the integer that `rank` gives for each item, smallest first. Equal items keep their order.
///
/// Each use of the standard sorts adds 2 to 3 kB of WebAssembly. A heap needs a tenth of that, and all callers share it.
pub fn sort_by_rank<T>(items: &mut [T], rank: impl FnMut(&T) -> i64) {
    let ranked = items.iter().map(rank).zip(0..).collect();
    for (place, (_, source)) in swaps_to_sort(ranked).into_iter().enumerate() {
        items.swap(place, source);
    }
}

/// Takes each item's rank and index. For each place in turn, it gives the index of the item to swap into it.
fn swaps_to_sort(ranked: Vec<(i64, usize)>) -> Vec<(i64, usize)> {
    let mut sorted = BinaryHeap::from(ranked).into_sorted_vec();
    for place in 0..sorted.len() {
        // An item from an earlier place has been swapped away by now.
        while sorted[place].1 < place {
            sorted[place].1 = sorted[sorted[place].1].1;
        }
    }
    sorted
}
