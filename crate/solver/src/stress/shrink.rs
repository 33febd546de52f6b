//! Smaller versions of a case, the boldest first. Each is still a valid input.

use crate::judges::Problem;
use crate::maze::{Direction, Edge, Maze, Plan, Point};
use crate::puzzle::Puzzle;
use std::ops::Range;

enum Edit {
    Columns(Range<u32>),
    Rows(Range<u32>),
    /// Of the blocked cells and the edges, in reading order.
    Open(Range<u32>),
    /// Wall up some of the doors.
    Shut(Range<u32>),
    FewerTurns(u32),
    NearerGoal(f64, f64),
}

/// The version with this number, or `None` past the last. An edit that cannot be made changes nothing.
pub fn smaller(puzzle: &Puzzle, number: usize) -> Option<Puzzle> {
    let mut smaller = puzzle.clone();
    let maze = &puzzle.maze;
    match edits(puzzle).nth(number)? {
        Edit::Columns(cut) => smaller.maze = without(maze, cut, 0..0).unwrap_or(smaller.maze),
        Edit::Rows(cut) => smaller.maze = without(maze, 0..0, cut).unwrap_or(smaller.maze),
        Edit::Open(chosen) => smaller.maze = replaced(maze, chosen, |edge| edge != Edge::Open, Edge::Open),
        Edit::Shut(chosen) => smaller.maze = replaced(maze, chosen, |edge| edge == Edge::Door, Edge::Wall),
        Edit::FewerTurns(limit) => smaller.question.max_turns = Some(limit),
        Edit::NearerGoal(x, y) => smaller.origin.as_mut()?.far_goal = Some((x, y)),
    }
    super::as_read(smaller)
}

fn edits(puzzle: &Puzzle) -> impl Iterator<Item = Edit> {
    let (maze, census) = (&puzzle.maze, puzzle.maze.census());
    // The free ring round a POJ 2049 case must stay.
    let ring = u32::from(puzzle.origin.is_some_and(|origin| origin.problem == Problem::Poj2049));
    let far = puzzle.origin.and_then(|origin| origin.far_goal);
    let nearer = far.into_iter().flat_map(|(x, y)| {
        let scaled = |at: f64, factor: f64| (at.floor() * factor).trunc() + 0.5;
        [0.0, 0.5, 0.9, 0.999]
            .into_iter()
            .flat_map(move |factor| [(scaled(x, factor), y), (x, scaled(y, factor))])
    });
    pieces(ring..maze.width().saturating_sub(ring))
        .map(Edit::Columns)
        .chain(pieces(ring..maze.height().saturating_sub(ring)).map(Edit::Rows))
        .chain(pieces(0..(census.blocked + census.walls + census.doors) as u32).map(Edit::Open))
        .chain(pieces(0..census.doors as u32).map(Edit::Shut))
        .chain((1..puzzle.question.max_turns.unwrap_or(0)).map(Edit::FewerTurns))
        .chain(nearer.map(|(x, y)| Edit::NearerGoal(x, y)))
}

/// The whole range, then its halves, its quarters, and so on down to single items.
fn pieces(whole: Range<u32>) -> impl Iterator<Item = Range<u32>> {
    let lengths =
        std::iter::successors(Some(whole.len() as u32), |&length| (length > 1).then(|| length.div_ceil(2)));
    lengths.flat_map(move |length| {
        whole.clone().step_by(length.max(1) as usize).map(move |first| first..(first + length).min(whole.end))
    })
}

/// Cuts out columns and rows. An end among them moves to the cell after, or before.
fn without(maze: &Maze, columns: Range<u32>, rows: Range<u32>) -> Option<Maze> {
    let mut plan = Plan::new(maze.width() - columns.len() as u32, maze.height() - rows.len() as u32).ok()?;
    let source = |at: u32, cut: &Range<u32>| if at < cut.start { at } else { at + cut.len() as u32 };
    for at in plan.points() {
        *plan.square_mut(at) = maze.square(Point::new(source(at.x, &columns), source(at.y, &rows)));
    }
    let target = |at: u32, cut: &Range<u32>, length: u32| {
        (at - (at.clamp(cut.start, cut.end) - cut.start)).min(length - 1)
    };
    let mut moved = |end: &Point| {
        let at = Point::new(target(end.x, &columns, plan.width()), target(end.y, &rows, plan.height()));
        plan.update(at, |square| square.with_terrain(1));
        at
    };
    (plan.starts, plan.goals) =
        (maze.starts.iter().map(&mut moved).collect(), maze.goals.iter().map(&mut moved).collect());
    Some(plan.build())
}

/// Numbers the blocked cells and the matching edges, and opens or replaces the chosen ones.
fn replaced(maze: &Maze, chosen: Range<u32>, matches: fn(Edge) -> bool, new: Edge) -> Maze {
    let mut plan = maze.clone().into_plan();
    let mut numbers = 0..;
    let mut is_chosen = || numbers.next().is_some_and(|number| chosen.contains(&number));
    for at in maze.points() {
        if maze.square(at).is_blocked() && is_chosen() {
            plan.update(at, |square| square.with_terrain(1));
        }
        for side in [Direction::East, Direction::South] {
            if matches(maze.edge(at, side)) && is_chosen() {
                plan.set_edge(at, side, new);
            }
        }
    }
    plan.build()
}
