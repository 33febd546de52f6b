//! Writes puzzles in a format, and never drops a part of a maze in silence.

use super::FileKind;
use crate::formats::Writing;
use crate::maze::Maze;
use crate::notice::{Cause, Feature, Notice};
use crate::problems::input::Form;
use crate::puzzle::Puzzle;
use crate::rules::{Quantity, Rule};
use crate::search::Question;

/// Refuses a maze with something that the format cannot hold. With `convert`, thin walls first become
/// blocked cells, or blocked cells walls, if that is all that stands in the way. `format` is a format's
/// name, or a problem's name or file.
pub fn write(puzzles: &[Puzzle], format: &str, convert: bool) -> Result<Writing, Notice> {
    let (kind, mut out, mut cases) = (FileKind::find(format)?, Writing::default(), Vec::new());
    let problem = if let FileKind::Problem(problem) = &kind { Some(problem) } else { None };
    if puzzles.len() > 1 && !problem.is_some_and(|problem| problem.has_several_cases()) {
        return Err(Cause::OneMazeOnly { format: kind.name(), found: puzzles.len() as u32 }.into());
    }
    for puzzle in puzzles {
        let is_plane = problem.is_some_and(|problem| matches!(problem.input.form, Form::Plane));
        let widened = if is_plane { puzzle.widened()? } else { None };
        let puzzle = widened.as_ref().unwrap_or(puzzle);
        let converted = converted(puzzle, &kind, convert, &mut out)?;
        let puzzle @ Puzzle { maze, question, .. } = converted.as_ref().unwrap_or(puzzle);
        let kept = problem.and_then(|problem| problem.question(maze, question).ok()).unwrap_or_default();
        let order: Vec<_> = lost_order(maze, question, &kept)
            .iter()
            .map(|measure| format!("{measure:?}").to_lowercase())
            .collect();
        let fields = lost_fields(question, &kept);
        if !order.is_empty() || !fields.is_empty() {
            out.warn(Cause::QuestionNotKept { format: kind.name(), order, fields });
        }
        match &kind {
            FileKind::Plain(_, codec) => (codec.write)(puzzle, &mut out)?,
            FileKind::Problem(problem) => {
                problem.write(puzzle, &mut out)?;
                cases.push(std::mem::take(&mut out.text));
            }
        }
    }
    Ok(Writing { text: problem.map_or(out.text, |problem| problem.framed(&cases)), ..out })
}

/// What is minimized, if a reader would minimize something else. How ties are broken does not count.
fn lost_order(maze: &Maze, asked: &Question, kept: &Question) -> Vec<Quantity> {
    let first = |question: &Question| match question.order()[0] {
        Quantity::Cost if question.cost_is_steps(maze) => Quantity::Steps,
        first => first,
    };
    if first(asked) == first(kept) { Vec::new() } else { asked.order() }
}

/// By their names in a question. The algorithm is a way to answer it, and no part of it.
fn lost_fields(asked: &Question, kept: &Question) -> Vec<String> {
    let own = [
        ("maxSteps", asked.max_steps != kept.max_steps),
        ("maxTurns", asked.max_turns != kept.max_turns),
        ("maxDoors", asked.max_doors != kept.max_doors),
        ("heading", asked.heading != kept.heading),
        ("diagonal", asked.diagonal != kept.diagonal),
        ("turnCost", asked.turn_cost != kept.turn_cost),
        ("doorCost", asked.door_cost != kept.door_cost),
    ];
    let rules =
        Rule::ALL.iter().map(|&rule| (rule.name(), asked.settings.get(rule) != kept.settings.get(rule)));
    own.into_iter().chain(rules).filter(|(_, differs)| *differs).map(|(name, _)| name.into()).collect()
}

fn converted(
    puzzle: &Puzzle,
    kind: &FileKind,
    convert: bool,
    out: &mut Writing,
) -> Result<Option<Puzzle>, Notice> {
    let holds = match kind {
        FileKind::Plain(_, codec) => codec.holds.to_vec(),
        FileKind::Problem(problem) => problem.holds(),
    };
    let features: Vec<_> = puzzle.maze.features().filter(|feature| !holds.contains(feature)).collect();
    let fixable = |feature: &Feature| match feature {
        Feature::Walls => holds.contains(&Feature::Blocks),
        Feature::LockedDoors => holds.contains(&Feature::LockedCells),
        Feature::Blocks => holds.contains(&Feature::Walls),
        _ => false,
    };
    let convertible = features.iter().all(fixable);
    let Some(&feature) = features.first() else { return Ok(None) };
    if !(convert && convertible) {
        return Err(Cause::CannotHold { format: kind.name(), features, convertible }.into());
    }
    out.warn(Cause::Converted { feature });
    let maze = if feature == Feature::Blocks {
        puzzle.maze.blocks_as_walls()
    } else {
        puzzle.maze.walls_as_blocks()?
    };
    Ok(Some(puzzle.with_maze(maze)))
}
