//! Reads the marks and the inner edges of a drawing. Its cells repeat a few patterns of characters, so each
//! pattern is worked out once.

use super::strip::Strip;
use crate::FormatNotice;
use crate::sheet::{Id, Sheet};
use mazelab_grid::Square;

/// What was made of the latest patterns, by a hash of their bytes. No text has the pattern 0.
struct Patterns<T>([(u64, T); 256]);

impl<T: Copy> Patterns<T> {
    /// Of the characters after one post, up to and with the next.
    #[inline(always)]
    fn known(
        &mut self,
        text: &[u8],
        post: usize,
        mask: u64,
        work_out: impl FnOnce() -> Result<T, FormatNotice>,
    ) -> Result<T, FormatNotice> {
        let pattern = text
            .get(post + 1..)
            .and_then(<[u8]>::first_chunk)
            .map_or(0, |eight| u64::from_le_bytes(*eight) & mask);
        let held = &mut self.0[(pattern.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as usize];
        if held.0 != pattern || pattern == 0 {
            *held = (pattern, work_out()?);
        }
        Ok(held.1)
    }
}

struct Reader {
    pitch: usize,
    sheet: Sheet,
    /// A cell's mark with its east edge, and its south edge.
    insides: Patterns<(Id, u8)>,
    floors: Patterns<u8>,
}

impl Reader {
    #[inline(never)]
    fn read_row(&mut self, row: &Strip, floor: &Strip, edges: &mut [u8]) -> Result<(), FormatNotice> {
        let Self { pitch, ref mut sheet, ref mut insides, ref mut floors } = *self;
        let mask = if pitch > 8 { 0 } else { u64::MAX >> (64 - 8 * pitch) };
        let high_byte = |square: Square| (square.0 >> 8) as u8;
        let (row_text, floor_text, mut post) = (row.bytes(), floor.bytes(), 0);
        for edges in edges {
            let (id, east) = insides.known(row_text, post, mask, || {
                Ok((
                    row.mark(post, pitch, sheet)?,
                    high_byte(Square::OPEN.with_east(row.side(post + pitch)?)),
                ))
            })?;
            let south = floors.known(floor_text, post, mask, || {
                Ok(high_byte(Square::OPEN.with_south(floor.span(post, pitch)?)))
            })?;
            sheet.push_again(id);
            (*edges, post) = (east | south, post + pitch);
        }
        Ok(())
    }
}

/// Gives the marks, and in reading order the high byte of each square, which has its east and south edges.
pub fn read(
    strips: &[Strip],
    pitch: usize,
    (width, height): (u32, u32),
) -> Result<(Sheet, Vec<u8>), FormatNotice> {
    let sheet = Sheet::new(width as usize, height as usize)?;
    let mut edges = vec![0; (width * height) as usize];
    let mut reader =
        Reader { pitch, sheet, insides: Patterns([(0, (0, 0)); 256]), floors: Patterns([(0, 0); 256]) };
    for (pair, edges) in strips[1..].chunks(2).zip(edges.chunks_mut(width as usize)) {
        reader.read_row(&pair[0], &pair[1], edges)?;
    }
    Ok((reader.sheet, edges))
}

#[inline(never)]
pub fn add_edges(row: &mut [Square], edges: &[u8]) {
    for (square, &edges) in row.iter_mut().zip(edges) {
        square.0 |= u16::from(edges) << 8;
    }
}
