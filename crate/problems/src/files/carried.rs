//! The maze that our own pictures carry inside, so that they reopen exactly.
//!
//! A picture that has been edited since no longer shows that maze. An editor drops our PNG chunk, which is
//! marked unsafe to copy. In SVG it keeps metadata, so that holds a checksum of the drawing.

use crate::Notice;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use mazelab_formats::link::LinkError;
use mazelab_formats::puzzle::Puzzle;
use mazelab_formats::{FormatCause, link};

const CHUNK: &[u8; 4] = b"mzLB";
const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// The signature and the header chunk.
const PNG_HEAD: usize = 33;
const OPENING: &str = "<metadata id=\"mazelab\">";
const CLOSING: &str = "</metadata>";

/// Line ends and indentation do not count.
fn checksum(drawing: &str) -> String {
    let mut hasher = crc32fast::Hasher::new();
    drawing.lines().for_each(|line| hasher.update(line.trim().as_bytes()));
    format!("{:08x}", hasher.finalize())
}

/// `svg` has its root's tag on a line of its own.
pub fn into_svg(svg: &str, puzzle: &Puzzle) -> String {
    let (root, drawing) = svg.split_once('\n').unwrap_or((svg, ""));
    format!(
        "{root}\n{OPENING}{} {}{CLOSING}\n{drawing}",
        checksum(drawing),
        STANDARD.encode(link::pack(puzzle))
    )
}

fn packed_in(svg: &str) -> Option<Vec<u8>> {
    let (carried, drawing) = svg.split_once(OPENING)?.1.split_once(CLOSING)?;
    let (sum, packed) = carried.split_once(' ')?;
    STANDARD.decode(packed).ok().filter(|_| sum == checksum(drawing))
}

pub fn from_svg(svg: &str) -> Option<Result<Puzzle, LinkError>> {
    packed_in(svg).map(|packed| link::unpack(&packed))
}

/// Gives a PNG the maze of the SVG that it was rendered from.
pub fn into_png(png: &[u8], svg: &str) -> Result<Vec<u8>, Notice> {
    let ((head, rest), packed) =
        png.split_at_checked(PNG_HEAD).zip(packed_in(svg)).ok_or(FormatCause::Empty)?;
    let named = [CHUNK, &packed[..]].concat();
    Ok([head, &(packed.len() as u32).to_be_bytes(), &named, &crc32fast::hash(&named).to_be_bytes(), rest]
        .concat())
}

pub fn from_png(png: &[u8]) -> Option<Result<Puzzle, LinkError>> {
    let mut rest = png.strip_prefix(PNG_SIGNATURE)?;
    loop {
        let (length, named) = rest.split_first_chunk()?;
        let (data, after) = named.get(4..)?.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        if named.starts_with(CHUNK) {
            return Some(link::unpack(data));
        }
        rest = after.get(4..)?;
    }
}
