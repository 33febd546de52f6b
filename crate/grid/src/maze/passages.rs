//! Works out the moves from each cell, eight cells at a time.
//!
//! A cell's low nibble has a bit for each straight move that is possible, and its high nibble for each of those
//! that passes a door or a lock. Rubble is left out, which keeps building a plain maze quick.

use super::{Census, Edge, Plan, Square};

/// Of a byte of traits. Each is followed by the bit that says whether passing takes a door.
const ENTERED: u32 = 0;
const LEFT_EAST: u32 = 2;
const LEFT_SOUTH: u32 = 4;
const ONES: u64 = u64::MAX / 255;

fn traits(square: Square) -> u8 {
    let edge = |edge: Edge| u8::from(edge != Edge::Wall) | u8::from(edge != Edge::Open) << 1;
    let cell = u8::from(!square.is_blocked()) | u8::from(square.lock().is_some()) << 1;
    cell << ENTERED | edge(square.east()) << LEFT_EAST | edge(square.south()) << LEFT_SOUTH
}

/// Each word has the traits of up to eight cells.
#[inline(always)]
fn moves(here: u64, north: u64, east: u64, south: u64, west: u64) -> u64 {
    let way = |edge: u64, beyond: u64| {
        let possible = here & edge & beyond & ONES;
        possible | (possible & (edge | beyond) >> 1) << 4
    };
    way(north >> LEFT_SOUTH, north)
        | way(here >> LEFT_EAST, east) << 1
        | way(here >> LEFT_SOUTH, south) << 2
        | way(west >> LEFT_EAST, west) << 3
}

pub fn of_cell(plan: &Plan, index: usize) -> u8 {
    let (at, stride) = (|index: usize| traits(plan.squares()[index]).into(), plan.stride());
    moves(at(index), at(index - stride), at(index + 1), at(index + stride), at(index - 1)) as u8
}

/// Also counts the squares. A square's low byte is its cell and its high byte its edges, so each is tabled alone.
pub fn of_plan(plan: &Plan, census: &mut Census) -> Vec<u8> {
    let (length, stride) = (plan.padded_len(), plan.stride());
    // By half and byte: how many squares have it, and its traits.
    let mut table = [(0, 0); 512];
    let square = |index: usize| Square(if index < 256 { index } else { (index - 256) << 8 } as u16);
    for (index, entry) in table.iter_mut().enumerate() {
        entry.1 = traits(square(index)) & if index < 256 { 3 } else { !3 };
    }
    let mut all = vec![0; length + 8];
    for (traits, squares) in all.chunks_mut(stride).zip(plan.squares().chunks(stride)) {
        look_up(squares, &mut table, traits);
    }
    for (index, &(times, _)) in table.iter().enumerate().filter(|(_, entry)| entry.0 > 0) {
        census.count(square(index), times);
    }
    census.blocked -= (length - plan.area()) as i32;
    let mut found = vec![0; length + 8];
    for y in 1..=plan.height() as usize {
        work_out(&all[(y - 1) * stride..], stride, &mut found[y * stride..]);
    }
    found.truncate(length);
    found
}

// A browser optimizes a function only between calls, so a long loop is a call for each row.

#[inline(never)]
fn look_up(row: &[Square], table: &mut [(i32, u8); 512], traits: &mut [u8]) {
    for (traits, square) in traits.iter_mut().zip(row) {
        let (cell, edges) = (usize::from(square.0 & 255), usize::from(square.0 >> 8) + 256);
        table[cell].0 += 1;
        table[edges].0 += 1;
        *traits = table[cell].1 | table[edges].1;
    }
}

/// `traits` begins with the row above.
#[inline(never)]
fn work_out(traits: &[u8], stride: usize, row: &mut [u8]) {
    let at = |index: usize| u64::from_le_bytes(*traits[index..].first_chunk().unwrap_or(&[0; 8]));
    for (place, eight) in row.as_chunks_mut().0.iter_mut().take(stride.div_ceil(8)).enumerate() {
        let index = stride + 8 * place;
        *eight = moves(at(index), at(index - stride), at(index + 1), at(index + stride), at(index - 1))
            .to_le_bytes();
    }
}
