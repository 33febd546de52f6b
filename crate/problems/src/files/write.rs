//! Writes puzzles in a given format. Nothing is dropped from a maze without a warning or an error.

use super::questions::compare_questions;
use super::{FileKind, round_trip};
use crate::input::Form;
use crate::{Notice, ProblemCause, Writing};
use mazelab_formats::puzzle::Puzzle;
use mazelab_formats::{FormatWriter, drawing, grid, mms, movingai};
use mazelab_grid::Feature;
use std::borrow::Cow;

/// In the order of `Format::ALL`.
const WRITERS: [&FormatWriter; 4] = [&grid::WRITER, &drawing::WRITER, &mms::WRITER, &movingai::WRITER];

/// Fails if the format cannot store some feature of a maze. With `convert`, thin walls become blocked cells,
/// or the reverse, if that is enough. `format` is a format name, a problem name, or the text of a problem
/// file.
pub fn write(puzzles: &[Puzzle], format: &str, convert: bool) -> Result<Writing, Notice> {
    Ok(write_kind(puzzles, &FileKind::find(format)?, convert)?.0)
}

/// Like [`write`], for a file that will be opened again. It also warns if the format cannot be detected, or
/// if reading the file gives different mazes.
pub fn export(puzzles: &[Puzzle], format: &str, convert: bool) -> Result<Writing, Notice> {
    let kind = FileKind::find(format)?;
    let (mut out, written) = write_kind(puzzles, &kind, convert)?;
    let warnings = round_trip::warnings(&out, &written, &kind);
    out.warnings.splice(..0, warnings.into_iter().map(Notice::from));
    Ok(out)
}

/// Also returns the puzzles as they were written, after any conversion.
fn write_kind<'a>(
    puzzles: &'a [Puzzle],
    kind: &FileKind,
    convert: bool,
) -> Result<(Writing, Vec<Cow<'a, Puzzle>>), Notice> {
    let (mut out, mut cases, mut written) = (Writing::default(), Vec::new(), Vec::new());
    let problem = kind.problem();
    if puzzles.len() > 1 && !problem.is_some_and(|problem| problem.has_several_cases()) {
        return Err(ProblemCause::OneMazeOnly { format: kind.name(), found: puzzles.len() as u32 }.into());
    }
    for puzzle in puzzles {
        let is_plane = problem.is_some_and(|problem| matches!(problem.input.form, Form::Plane));
        let widened = if is_plane { puzzle.widened()? } else { None };
        let puzzle = widened.map_or(Cow::Borrowed(puzzle), Cow::Owned);
        let converted = convert_if_needed(&puzzle, kind, convert, &mut out)?;
        let puzzle = converted.map_or(puzzle, Cow::Owned);
        compare_questions(&puzzle, kind, &mut out);
        match kind {
            FileKind::Plain(format, _) => {
                let mut plain = mazelab_formats::Writing::default();
                (WRITERS[*format as usize].write)(&puzzle, &mut plain)?;
                out.text = plain.text;
                plain.warnings.into_iter().for_each(|warning| out.warn(warning));
            }
            FileKind::Problem(problem) => {
                problem.write(&puzzle, &mut out)?;
                cases.push(std::mem::take(&mut out.text));
            }
        }
        written.push(puzzle);
    }
    Ok((Writing { text: problem.map_or(out.text, |problem| problem.join_cases(&cases)), ..out }, written))
}

/// Returns the converted puzzle, or `None` if the format can store it as it is.
fn convert_if_needed(
    puzzle: &Puzzle,
    kind: &FileKind,
    convert: bool,
    out: &mut Writing,
) -> Result<Option<Puzzle>, Notice> {
    let supported = match kind {
        FileKind::Plain(format, _) => WRITERS[*format as usize].supported_features.to_vec(),
        FileKind::Problem(problem) => problem.supported_features(),
    };
    let features: Vec<_> = puzzle.maze.features().filter(|feature| !supported.contains(feature)).collect();
    let fixable = |feature: &Feature| match feature {
        Feature::Walls => supported.contains(&Feature::Blocks),
        Feature::LockedDoors => supported.contains(&Feature::LockedCells),
        Feature::Blocks => supported.contains(&Feature::Walls),
        _ => false,
    };
    let convertible = features.iter().all(fixable);
    let Some(&feature) = features.first() else { return Ok(None) };
    if !(convert && convertible) {
        return Err(ProblemCause::CannotHold { format: kind.name(), features, convertible }.into());
    }
    out.warn(ProblemCause::Converted { feature });
    let maze = if feature == Feature::Blocks {
        puzzle.maze.blocks_as_walls()
    } else {
        puzzle.maze.walls_as_blocks()?
    };
    Ok(Some(puzzle.with_maze(maze)))
}
