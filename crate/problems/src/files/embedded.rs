//! Hides a copy of the puzzle in exported SVG and PNG pictures, so that they reopen exactly.
//!
//! Once a picture has been edited, the copy must not be used. In a PNG it is a chunk that is marked unsafe to
//! copy, so editors drop it. In an SVG it is metadata, which editors keep, so it includes a checksum of the
//! drawing.

use crate::Notice;
use base64ct::{Base64, Encoding};
use mazelab_formats::link::LinkError;
use mazelab_formats::puzzle::Puzzle;
use mazelab_formats::{FormatCause, link};

const CHUNK: &[u8; 4] = b"mzLB";
const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// The length of the signature and the header chunk.
const PNG_HEADER_BYTES: usize = 33;
static CRC32: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
const OPENING: &str = "<metadata id=\"mazelab\">";
const CLOSING: &str = "</metadata>";

/// Ignores line endings and indentation.
fn checksum(drawing: &str) -> String {
    let mut hasher = CRC32.digest();
    drawing.lines().for_each(|line| hasher.update(line.trim().as_bytes()));
    format!("{:08x}", hasher.finalize())
}

/// The root tag of `svg` must be on its own line.
pub fn into_svg(svg: &str, puzzle: &Puzzle) -> String {
    let (root, drawing) = svg.split_once('\n').unwrap_or((svg, ""));
    format!(
        "{root}\n{OPENING}{} {}{CLOSING}\n{drawing}",
        checksum(drawing),
        Base64::encode_string(&link::pack(puzzle))
    )
}

fn extract_packed(svg: &str) -> Option<Vec<u8>> {
    let (metadata, drawing) = svg.split_once(OPENING)?.1.split_once(CLOSING)?;
    let (sum, packed) = metadata.split_once(' ')?;
    Base64::decode_vec(packed).ok().filter(|_| sum == checksum(drawing))
}

pub fn from_svg(svg: &str) -> Option<Result<Puzzle, LinkError>> {
    extract_packed(svg).map(|packed| link::unpack(&packed))
}

/// Copies the embedded puzzle from an SVG to the PNG that was rendered from it.
pub fn into_png(png: &[u8], svg: &str) -> Result<Vec<u8>, Notice> {
    let ((head, rest), packed) =
        png.split_at_checked(PNG_HEADER_BYTES).zip(extract_packed(svg)).ok_or(FormatCause::Empty)?;
    let chunk = [CHUNK, &packed[..]].concat();
    Ok([head, &(packed.len() as u32).to_be_bytes(), &chunk, &CRC32.checksum(&chunk).to_be_bytes(), rest]
        .concat())
}

pub fn from_png(png: &[u8]) -> Option<Result<Puzzle, LinkError>> {
    let mut rest = png.strip_prefix(PNG_SIGNATURE)?;
    loop {
        let (length, chunk) = rest.split_first_chunk()?;
        let (data, after) = chunk.get(4..)?.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        if chunk.starts_with(CHUNK) {
            return Some(link::unpack(data));
        }
        rest = after.get(4..)?;
    }
}
