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
    /// Nothing but four walls round Nemo, which keeps a fault that depends only on where he is.
    BoxIn,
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
        Edit::BoxIn => smaller.maze = boxed_in(maze).unwrap_or(smaller.maze),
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
    let kinds: [(Range<u32>, Cut); 4] = [
        (ring..maze.width().saturating_sub(ring), Edit::Columns),
        (ring..maze.height().saturating_sub(ring), Edit::Rows),
        (0..(census.blocked + census.walls + census.doors) as u32, Edit::Open),
        (0..census.doors as u32, Edit::Shut),
    ];
    // Every kind is tried in halves before any is tried in quarters.
    let cuts = (0..24).flat_map(move |halvings| {
        kinds.clone().into_iter().flat_map(move |(whole, cut)| pieces(whole, halvings).map(cut))
    });
    (ring == 1 && census.walls + census.doors > 4)
        .then_some(Edit::BoxIn)
        .into_iter()
        .chain(cuts)
        .chain((1..puzzle.question.max_turns.unwrap_or(0)).map(Edit::FewerTurns))
        .chain(nearer.map(|(x, y)| Edit::NearerGoal(x, y)))
}

type Cut = fn(Range<u32>) -> Edit;

/// A range halved so many times. Nothing, once single items have been given.
fn pieces(whole: Range<u32>, halvings: u32) -> impl Iterator<Item = Range<u32>> {
    let count = whole.len() as u32;
    let (length, is_new) = (count.div_ceil(1 << halvings).max(1), 1 << halvings < 2 * count);
    let firsts = whole.clone().step_by(length as usize).take_while(move |_| is_new);
    firsts.map(move |first| first..(first + length).min(whole.end))
}

fn boxed_in(maze: &Maze) -> Option<Maze> {
    let goal = maze.goals.first().filter(|&&goal| !maze.on_border(goal))?;
    let mut plan = maze.cleared().into_plan();
    Direction::STRAIGHT.into_iter().for_each(|side| plan.set_edge(*goal, side, Edge::Wall));
    Some(plan.build())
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
