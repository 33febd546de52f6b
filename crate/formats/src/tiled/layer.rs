//! A tile layer. It is made of rectangular *chunks*: one in an ordinary map, and many in an infinite map.

use super::unsupported;
use crate::{FormatCause, FormatNotice};
use base64ct::{Base64, Encoding};
use mazelab_grid::MazeData;
use miniz_oxide::inflate::{decompress_to_vec_with_limit, decompress_to_vec_zlib_with_limit};

/// Selects the tile's ID from its 32-bit value. The top four bits are flags that flip and rotate the tile.
const TILE_ID_MASK: u32 = (1 << 28) - 1;
const GZIP_HEADER_BYTES: usize = 10;
const BYTES_PER_TILE: usize = 4;

pub struct Layer {
    pub name: String,
    pub compression: String,
    pub chunks: Vec<Chunk>,
}

pub struct Chunk {
    /// The top left cell, and the number of columns and rows.
    pub corner: [i32; 2],
    pub size: [u32; 2],
    pub tiles: Tiles,
}

pub enum Tiles {
    Listed(Vec<u32>),
    Base64(String),
}

impl Layer {
    fn decode(&self, Chunk { size: [width, height], tiles, .. }: &Chunk) -> Result<Vec<u32>, FormatNotice> {
        MazeData::check_size((*width).into(), (*height).into())?;
        let expected = width * height;
        let tiles: Vec<u32> = match tiles {
            Tiles::Listed(tiles) => tiles.clone(),
            Tiles::Base64(text) => {
                let packed = Base64::decode_vec(text.trim()).unwrap_or_default();
                let max_bytes = BYTES_PER_TILE * expected as usize;
                let bytes = match self.compression.as_str() {
                    "" => Ok(packed),
                    "zlib" => decompress_to_vec_zlib_with_limit(&packed, max_bytes),
                    "gzip" => decompress_to_vec_with_limit(
                        packed.get(GZIP_HEADER_BYTES..).unwrap_or_default(),
                        max_bytes,
                    ),
                    other => return Err(unsupported(other)),
                };
                bytes.unwrap_or_default().as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
            }
        };
        if tiles.len() != expected as usize {
            return Err(FormatCause::TileCount {
                name: self.name.clone(),
                expected,
                found: tiles.len() as u32,
            }
            .into());
        }
        Ok(tiles)
    }

    /// The ID of each cell's tile, or 0, in a rectangle that covers every chunk.
    pub(super) fn ids(
        &self,
        [left, top]: [i32; 2],
        [width, height]: [u32; 2],
    ) -> Result<Vec<u32>, FormatNotice> {
        let mut ids = vec![0; (width * height) as usize];
        for chunk in &self.chunks {
            let mut first =
                (chunk.corner[1] - top) as usize * width as usize + (chunk.corner[0] - left) as usize;
            for row in self.decode(chunk)?.chunks(chunk.size[0] as usize) {
                for (id, tile) in ids[first..].iter_mut().zip(row) {
                    *id = tile & TILE_ID_MASK;
                }
                first += width as usize;
            }
        }
        Ok(ids)
    }
}
