//! Starts and goals in formats that mark them with one character, or not at all.

use super::{Format, Writing};
use crate::{FormatCause, FormatNotice};
use mazelab_grid::{Direction, Maze, Plan, Point, Square};

/// The cells along one side, in reading order.
fn along(plan: &Plan, side: Direction) -> Vec<Point> {
    let (right, bottom) = (plan.width() - 1, plan.height() - 1);
    match side {
        Direction::North => (0..=right).map(|x| Point::new(x, 0)).collect(),
        Direction::South => (0..=right).map(|x| Point::new(x, bottom)).collect(),
        Direction::West => (0..=bottom).map(|y| Point::new(0, y)).collect(),
        _ => (0..=bottom).map(|y| Point::new(right, y)).collect(),
    }
}

/// One cell for each gap in the outer wall, in reading order. A side that is much more open than the
/// others has been cropped off, and has none.
pub fn gaps(plan: &Plan, is_open: &dyn Fn(Point, Direction) -> bool) -> Vec<Point> {
    let is_corner =
        |at: &&Point| (at.x == 0 || at.x + 1 == plan.width()) && (at.y == 0 || at.y + 1 == plan.height());
    let sides = Direction::STRAIGHT.map(|side| {
        let cells = along(plan, side);
        let runs = cells.split(|&at| !is_open(at, side)).filter(|run| !run.is_empty());
        let open = runs.clone().map(<[_]>::len).sum::<usize>();
        let gaps: Vec<_> = runs.map(|run| *run.iter().find(is_corner).unwrap_or(&run[0])).collect();
        (gaps, open > 2 && 5 * open > 2 * cells.len())
    });
    let collected = |with_cropped: bool| {
        let kept = sides.iter().filter(|(_, is_cropped)| with_cropped || !is_cropped);
        let mut gaps: Vec<_> = kept.flat_map(|(gaps, _)| gaps).copied().collect();
        gaps.sort_by_key(|at| (at.y, at.x));
        gaps.dedup();
        gaps
    };
    let has_one_cropped = sides.iter().filter(|(_, is_cropped)| *is_cropped).count() == 1;
    Some(collected(false))
        .filter(|gaps| has_one_cropped && gaps.len() == 2)
        .unwrap_or_else(|| collected(true))
}

/// Those of a maze whose outer wall is blocked cells. An open field has none.
pub fn gaps_in_blocks(plan: &Plan) -> Vec<Point> {
    let is_open = |at: Point| !plan.square(at).is_blocked();
    let border: Vec<_> = Direction::STRAIGHT.iter().flat_map(|&side| along(plan, side)).collect();
    let is_walled = plan.width().min(plan.height()) > 2
        && 3 * border.iter().filter(|&&at| is_open(at)).count() <= border.len();
    if is_walled { gaps(plan, &|at, _| is_open(at)) } else { Vec::new() }
}

/// Supplies the ends that are not marked, if just so many gaps are left for them.
pub fn take_gaps(plan: &mut Plan, gaps: &[Point], warnings: &mut Vec<FormatNotice>) -> bool {
    let is_marked = |gap: &Point| plan.starts.contains(gap) || plan.goals.contains(gap);
    let missing = usize::from(plan.starts.is_empty()) + usize::from(plan.goals.is_empty());
    if missing == 0 || gaps.len() > 2 {
        return missing == 0;
    }
    let unmarked: Vec<_> = gaps.iter().copied().filter(|gap| !is_marked(gap)).collect();
    if unmarked.len() == missing {
        supply(plan, vec![unmarked[0]], vec![unmarked[missing - 1]]);
        warnings.push(FormatCause::EndsFromGaps.into());
    }
    unmarked.len() == missing
}

/// Supplies the ends that a maze with thin walls does not mark, and says by which rule.
pub fn infer(plan: &mut Plan, gaps: &[Point], warnings: &mut Vec<FormatNotice>) {
    if !take_gaps(plan, gaps, warnings) {
        let (width, height) = (plan.width(), plan.height());
        let centre = |side: u32| (side - 1) / 2..=side / 2;
        let goals = centre(height).flat_map(|y| centre(width).map(move |x| Point::new(x, y))).collect();
        supply(plan, vec![Point::new(0, height - 1)], goals);
        warnings.push(FormatCause::EndsFromContest.into());
    }
}

fn supply(plan: &mut Plan, mut starts: Vec<Point>, mut goals: Vec<Point>) {
    for ends in [&mut starts, &mut goals] {
        ends.retain(|&end| !plan.square(end).is_blocked());
    }
    for (ends, inferred) in [(&mut plan.starts, starts), (&mut plan.goals, goals)] {
        if ends.is_empty() {
            *ends = inferred;
        }
    }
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
                _ => out.warn(FormatCause::EndsNotKept { format: format.name().into() }),
            }
        }
    }
    characters
}
