//! Writes puzzles in a format, and never drops a part of a maze in silence.

use crate::formats::{Format, Writing};
use crate::judges;
use crate::maze::Maze;
use crate::notice::{Cause, Feature, Notice};
use crate::puzzle::Puzzle;
use crate::search::Question;

/// Refuses a maze with something that the format cannot hold. With `convert`, thin walls first become
/// blocked cells, or blocked cells walls, if that is all that stands in the way.
pub fn write(puzzles: &[Puzzle], format: Format, convert: bool) -> Result<Writing, Notice> {
    let mut out = Writing::default();
    let frame = format.problem().and_then(|problem| judges::judge(problem).several);
    if !format.holds_several() && puzzles.len() > 1 {
        return Err(Cause::OneMazeOnly { format, found: puzzles.len() as u32 }.into());
    }
    if frame == Some(judges::Several::Counted) {
        out.numbers(&[puzzles.len() as i64]);
    }
    for puzzle in puzzles {
        let widened = if format == Format::Poj2049 { puzzle.widened()? } else { None };
        let puzzle = widened.as_ref().unwrap_or(puzzle);
        let converted = converted(puzzle, format, convert, &mut out)?;
        let puzzle = converted.as_ref().unwrap_or(puzzle);
        let kept = match format.problem() {
            Some(problem) => judges::keeps_question(problem, &puzzle.question),
            None => puzzle.question == Question::default(),
        };
        if !kept {
            out.warn(Cause::QuestionNotKept { format });
        }
        (format.codec().write)(puzzle, &mut out)?;
    }
    if frame == Some(judges::Several::Terminated) {
        out.numbers(&[-1, -1]);
    }
    Ok(out)
}

fn converted(
    puzzle: &Puzzle,
    format: Format,
    convert: bool,
    out: &mut Writing,
) -> Result<Option<Puzzle>, Notice> {
    let holds = format.codec().holds;
    let features: Vec<_> = features(&puzzle.maze).filter(|feature| !holds.contains(feature)).collect();
    let fixable = |feature: &Feature| match feature {
        Feature::Walls => true,
        Feature::LockedDoors => holds.contains(&Feature::LockedCells),
        Feature::Blocks => holds.contains(&Feature::Walls),
        _ => false,
    };
    let convertible = features.iter().all(fixable);
    let Some(&feature) = features.first() else { return Ok(None) };
    if !(convert && convertible) {
        return Err(Cause::CannotHold { format, features, convertible }.into());
    }
    out.warn(Cause::Converted { feature });
    let maze = if feature == Feature::Blocks {
        puzzle.maze.blocks_as_walls()
    } else {
        puzzle.maze.walls_as_blocks()?
    };
    Ok(Some(puzzle.with_maze(maze)))
}

fn features(maze: &Maze) -> impl Iterator<Item = Feature> {
    let census = maze.census();
    let counts = [
        (Feature::Blocks, census.blocked),
        (Feature::Walls, census.walls),
        (Feature::Doors, census.doors),
        (Feature::Terrain, census.terrain),
        (Feature::LockedCells, census.locked_cells),
        (Feature::LockedDoors, census.locked_edges),
        (Feature::Keys, census.key_cells),
        (Feature::Numbers, census.numbers),
        (Feature::Marks, census.has_marks().into()),
        (Feature::Floors, maze.floors() as i32 - 1),
    ];
    counts.into_iter().filter(|(_, count)| *count > 0).map(|(feature, _)| feature)
}
