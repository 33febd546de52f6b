//! Starts and goals in formats that mark them with one character, or not at all.

use super::{Format, Writing};
use crate::maze::{Maze, Plan, Point, Square};
use crate::notice::{Cause, Notice};

/// Supplies the ends that a walled maze does not mark, and says by which rule. `gaps` holds one cell
/// for each gap in the outer wall, in reading order.
pub fn infer(plan: &mut Plan, gaps: &[Point], warnings: &mut Vec<Notice>) {
    if !plan.starts.is_empty() && !plan.goals.is_empty() {
        return;
    }
    let (width, height) = (plan.width(), plan.height());
    let unmarked: Vec<_> =
        gaps.iter().filter(|gap| !plan.starts.contains(gap) && !plan.goals.contains(gap)).collect();
    let missing = usize::from(plan.starts.is_empty()) + usize::from(plan.goals.is_empty());
    let (cause, starts, goals) = if gaps.len() <= 2 && unmarked.len() == missing {
        (Cause::EndsFromGaps, vec![*unmarked[0]], vec![*unmarked[missing - 1]])
    } else {
        let centre = |side: u32| (side - 1) / 2..=side / 2;
        let goals = centre(height).flat_map(|y| centre(width).map(move |x| Point::new(x, y))).collect();
        (Cause::EndsFromContest, vec![Point::new(0, height - 1)], goals)
    };
    let open =
        |ends: Vec<Point>| ends.into_iter().filter(|&end| !plan.square(end).is_blocked()).collect::<Vec<_>>();
    let (starts, goals) = (open(starts), open(goals));
    for (ends, inferred) in [(&mut plan.starts, starts), (&mut plan.goals, goals)] {
        if ends.is_empty() {
            *ends = inferred;
        }
    }
    warnings.push(cause.into());
}

/// Reads the character of a cell in a `grid` or a `drawing`.
#[inline(always)]
pub fn read_cell(plan: &mut Plan, at: Point, character: u8) -> bool {
    match character.to_ascii_uppercase() {
        b'.' | b' ' | b'0' => {}
        b'#' | b'*' | b'X' => plan.update(at, |square| square.blocked()),
        b'S' => plan.starts.push(at),
        b'G' | b'E' | b'T' => plan.goals.push(at),
        b'2'..=b'9' => plan.update(at, |square| square.with_terrain(character - b'0')),
        _ => return false,
    }
    true
}

/// Each cell's character in a `grid` or a `drawing`, by cell. What a cell is made of wins over an end
/// on it, with a warning.
pub fn cell_characters(maze: &Maze, open: u8, format: Format, out: &mut Writing) -> Vec<u8> {
    let character = |square: &Square| match square.terrain() {
        _ if square.is_blocked() => b'#',
        1 => open,
        cost => b'0' + cost,
    };
    let mut characters: Vec<u8> = maze.squares().iter().map(character).collect();
    for (ends, mark) in [(&maze.starts, b'S'), (&maze.goals, b'G')] {
        for &end in ends {
            match &mut characters[maze.cell(end).index()] {
                character if *character == open => *character = mark,
                _ => out.warn(Cause::EndsNotKept { format: format.name().into() }),
            }
        }
    }
    characters
}
