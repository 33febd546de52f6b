//! Encodes a puzzle as a link, and decodes it. The part after the `#` is `v1.` or `v2.`, the zlib-compressed
//! bytes in base64url, and `Z`. `sections` and `payload` define those bytes.
//!
//! zlib's checksum detects damage. The final `Z` keeps the link from ending in `-` or `_`, which chat
//! programs treat as punctuation.

mod bytes;
mod error;
mod payload;
mod sections;

use crate::limits::{MAX_INFLATED_BYTES, MAX_LINK_CHARS};
use crate::puzzle::Puzzle;
use base64ct::{Base64UrlUnpadded, Encoding};
pub use error::LinkError;

use bytes::{Reader, Writer};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use payload::{Layout, Parts};

const VERSION: u32 = 2;

/// The version byte and the compressed payload. Links encode these bytes, and the browser saves them.
pub fn pack(puzzle: &Puzzle) -> Vec<u8> {
    let payload = write(puzzle, Layout::Planes);
    let level = if payload.len() < 1 << 16 { 9 } else { 1 };
    [&[VERSION as u8], &compress_to_vec_zlib(&payload, level)[..]].concat()
}

pub fn unpack(packed: &[u8]) -> Result<Puzzle, LinkError> {
    let (&version, compressed) = packed.split_first().ok_or(LinkError::LinkDamaged)?;
    check_version(version.into())?;
    let payload = decompress_to_vec_zlib_with_limit(compressed, MAX_INFLATED_BYTES);
    read(&payload.or(Err(LinkError::LinkDamaged))?, version.into(), Layout::Planes)
}

/// A fast copy for another thread, in two parts that the caller concatenates. Never store it: it has no
/// version.
pub fn snapshot(puzzle: &Puzzle) -> (Vec<u8>, &[u8]) {
    (write(puzzle, Layout::Memory), bytemuck::cast_slice(puzzle.maze.squares()))
}

pub fn restore(snapshot: &[u8]) -> Result<Puzzle, LinkError> {
    read(snapshot, VERSION, Layout::Memory)
}

fn write(puzzle: &Puzzle, layout: Layout) -> Vec<u8> {
    let mut out = Writer::default();
    sections::write(puzzle, &mut out);
    payload::write(puzzle, layout, out)
}

fn read(bytes: &[u8], version: u32, layout: Layout) -> Result<Puzzle, LinkError> {
    let mut input = Reader(bytes);
    let sections =
        if version > 1 { sections::split(&mut input).ok_or(LinkError::LinkDamaged)? } else { Vec::new() };
    let mut parts = payload::read(input, layout).ok_or(LinkError::LinkDamaged)?;
    sections.iter().try_for_each(|section| sections::apply(section, &mut parts))?;
    let Parts { maze, question, origin, step, play, finding, pick, comparison, inspect, lesson } = parts;
    question.check().or(Err(LinkError::LinkDamaged))?;
    Ok(Puzzle {
        maze: maze.build(),
        question,
        origin,
        step,
        play,
        finding,
        pick,
        comparison,
        inspect,
        lesson,
    })
}

/// The part of the link after the `#`.
pub fn fragment(packed: &[u8]) -> Result<String, LinkError> {
    if packed.len() > (MAX_LINK_CHARS - 4) / 4 * 3 {
        return Err(LinkError::LinkTooLong { most: MAX_LINK_CHARS as u32 });
    }
    let (version, compressed) = packed.split_first().ok_or(LinkError::LinkDamaged)?;
    Ok(format!("v{version}.{}Z", Base64UrlUnpadded::encode_string(compressed)))
}

/// Whether the text looks like a link: a URL from any origin, or a bare fragment.
pub fn is_link(text: &str) -> bool {
    let text = text.trim_start().trim_start_matches('<');
    let is_url = ["http://", "https://", "file://"].iter().any(|scheme| text.starts_with(scheme));
    let first_word = text.split_ascii_whitespace().next().unwrap_or("");
    let tail = first_word.rsplit('#').next().unwrap_or("");
    let is_alone = first_word.len() == text.trim_end().len();
    // A maze's title may also be a URL, or look like "v1.2".
    split_version(tail).is_some_and(|(_, data)| is_alone || data.len() > 12) || (is_url && is_alone)
}

pub fn open(link: &str) -> Result<Puzzle, LinkError> {
    if link.len() > 2 * MAX_LINK_CHARS {
        return Err(LinkError::LinkTooLong { most: MAX_LINK_CHARS as u32 });
    }
    // Mail programs wrap long lines, and punctuation may follow a link in a sentence.
    let mut fragment = link.rsplit('#').next().unwrap_or("").to_owned();
    fragment.retain(|character| !character.is_whitespace());
    let (version, data) =
        split_version(fragment.trim_end_matches(['>', ')', '.', ','])).ok_or(LinkError::LinkDamaged)?;
    check_version(version)?;
    let compressed = data.strip_suffix('Z').and_then(|data| Base64UrlUnpadded::decode_vec(data).ok());
    unpack(&[&[version as u8], &compressed.ok_or(LinkError::LinkDamaged)?[..]].concat())
}

fn split_version(fragment: &str) -> Option<(u32, &str)> {
    let (version, data) = fragment.strip_prefix('v')?.split_once('.')?;
    Some((version.parse().ok()?, data))
}

fn check_version(version: u32) -> Result<(), LinkError> {
    match version {
        1..=VERSION => Ok(()),
        0 => Err(LinkError::LinkDamaged),
        _ => Err(LinkError::Newer { version }),
    }
}
