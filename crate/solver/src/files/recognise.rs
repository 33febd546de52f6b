//! Tells an input's format from its content.

use crate::formats::source::{Source, normalise};
use crate::formats::{Format, Reading, scenario};
use crate::link;
use crate::notice::{Cause, Notice};

/// Reads a maze file, a judge's input or a link. Without a `format` it is recognised by content.
pub fn read(text: &str, format: Option<Format>) -> Result<Reading, Notice> {
    let text = normalise(text)?;
    let source = Source::new(&text)?;
    if let Some(first) = source.lines.iter().take(8).position(|line| link::is_link(line.text)) {
        let rest: Vec<_> = source.lines[first..].iter().map(|line| line.text).collect();
        let whole = rest.join("\n");
        if link::is_link(&whole) {
            return Ok(link::open(rest[0]).or_else(|_| link::open(&whole))?.into());
        }
    }
    if let Some(format) = format {
        return read_as(&source, format);
    }
    if scenario::resembles(&source) {
        return Err(Cause::NeedsMap.into());
    }
    let mut fitting = Vec::new();
    let mut furthest: Option<Notice> = None;
    // Nearly anything could be a grid, so that is tried last. So is a judge input that is a bare grid.
    let distinct = |format: &Format| !matches!(format, Format::Grid | Format::Aoc2024Day16);
    for format in Format::all().filter(distinct).filter(|format| (format.codec().resembles)(&source)) {
        match read_as(&source, format) {
            Ok(reading) => fitting.push(reading),
            Err(error) if furthest.as_ref().is_none_or(|other| progress(&error) > progress(other)) => {
                furthest = Some(error)
            }
            Err(_) => {}
        }
    }
    if fitting.len() > 1 {
        return Err(Cause::Ambiguous {
            formats: fitting.iter().filter_map(|reading| reading.format).collect(),
        }
        .into());
    }
    match (fitting.pop(), furthest) {
        (Some(reading), _) => Ok(reading),
        (None, Some(error)) if !(Format::Grid.codec().resembles)(&source) => Err(error),
        (None, other) => {
            let mut reading = read_as(&source, Format::Grid).map_err(|error| {
                other.filter(|other| progress(other) >= progress(&error)).unwrap_or(error)
            })?;
            if (Format::Aoc2024Day16.codec().resembles)(&source) {
                reading.warnings.push(Cause::AlsoFits { format: Format::Aoc2024Day16 }.into());
            }
            Ok(reading)
        }
    }
}

/// The reader that got furthest most likely had the right format.
fn progress(error: &Notice) -> (Option<u32>, u32) {
    let column = if let Cause::Character { column, .. } = error.cause { column } else { u32::MAX };
    (error.line, column)
}

fn read_as(source: &Source, format: Format) -> Result<Reading, Notice> {
    let mut reading = Reading { format: Some(format), ..Reading::default() };
    reading.warnings.extend(source.title().filter(|_| format != Format::Movingai));
    (format.codec().read)(source, &mut reading)?;
    Ok(reading)
}
