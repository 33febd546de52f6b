//! Whether a reply is right. A route is walked under the rules, so that any right one passes.

use super::{Reply, Routes, Trail};
use crate::rules::Size;
use crate::{Problem, Solution};
use mazelab_formats::puzzle::Puzzle;
use mazelab_grid::{Cell, Maze, Point};
use mazelab_search::rules::{Graph, Leg, Measure, Path, Refusal, Route, State};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Obstacle {
    Outside,
    Wall,
    /// A lock, an arrow or a slope.
    Barred,
    /// Fire, an empty tank or a limit.
    Fatal,
    NotAMove,
}

/// Cells are as the judge counts them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum OutputError {
    /// Nothing is printed for the case.
    Missing,
    Unreadable,
    /// More follows the last answer.
    Extra,
    Value,
    WrongStart,
    /// Moves count from 1.
    IllegalMove {
        number: u32,
        from: [i32; 2],
        obstacle: Obstacle,
    },
    StopsShort {
        at: [i32; 2],
    },
    OverLimit,
    NotBest {
        measure: Measure,
        found: f64,
        best: f64,
    },
    NotFirst,
    /// The route is right, and the numbers beside it are not its own.
    Misreported,
}

impl Problem {
    /// `None` if the reply is right. `number` is the case's, from 1.
    pub fn slip(
        &self,
        puzzle: &Puzzle,
        solution: &Solution,
        reply: &Reply,
        number: u32,
    ) -> Option<OutputError> {
        let (output, maze) = (&self.output, &puzzle.maze);
        let is_found = output.is_found(maze, solution);
        if !reply.is_found || reply.trail == Trail::None {
            let is_right =
                reply.is_found == is_found && (!is_found || reply.numbers == output.numbers(maze, solution));
            return (!is_right).then_some(OutputError::Value);
        }
        let route = match self.walk(puzzle, &reply.trail) {
            Ok(route) => route,
            Err(slip) => return Some(slip),
        };
        let (order, Some(best)) = (&puzzle.question.minimize, &solution.route) else {
            return Some(OutputError::Value);
        };
        let behind = route.is_behind(best, &order[..output.measures_shown(order)]);
        if let Some(measure) = behind.filter(|_| output.routes != Routes::Any) {
            return Some(OutputError::NotBest {
                measure,
                found: route.measure(measure),
                best: best.measure(measure),
            });
        }
        let says = |solution: &Solution| {
            self.print(maze, solution, number).split_whitespace().eq(reply.text.split_whitespace())
        };
        if !says(&Solution { route: Some(route), field: None }) {
            Some(OutputError::Misreported)
        } else {
            (output.routes == Routes::First && !says(solution)).then_some(OutputError::NotFirst)
        }
    }

    /// The route that a trail describes, if it is legal and ends as a route must.
    pub fn walk(&self, puzzle: &Puzzle, trail: &Trail) -> Result<Route, OutputError> {
        let graph = &puzzle.question.graph(&puzzle.maze).or(Err(OutputError::Value))?;
        let (maze, first) = (&puzzle.maze, i64::from(self.input.first));
        let mut slip = OutputError::WrongStart;
        for opening in graph.openings() {
            let start = maze.point(opening.to.cell);
            let ways: Vec<Option<u8>> = match trail {
                Trail::Moves(ways) => ways.iter().copied().map(Some).collect(),
                Trail::Cells(cells)
                    if cells
                        .first()
                        .is_none_or(|&cell| cell == [start.y, start.x].map(|at| i64::from(at) + first)) =>
                {
                    let way = |pair: &[[i64; 2]]| {
                        let delta =
                            [pair[1][1].saturating_sub(pair[0][1]), pair[1][0].saturating_sub(pair[0][0]), 0];
                        graph
                            .ways()
                            .iter()
                            .position(|way| way.delta.map(i64::from) == delta)
                            .map(|way| way as u8)
                    };
                    cells.windows(2).map(way).collect()
                }
                _ => continue,
            };
            match follow(puzzle, graph, opening.to, &ways).map(|course| graph.route(&course)) {
                Ok(route) if graph.allows(&route) && !self.is_too_long(maze, &route) => return Ok(route),
                Ok(_) => slip = OutputError::OverLimit,
                Err(other) => slip = other,
            }
        }
        Err(slip)
    }

    fn is_too_long(&self, maze: &Maze, route: &Route) -> bool {
        self.output.most_steps.is_some_and(|most| i64::from(route.steps) > most.value(Size::of(maze), &[]))
    }
}

fn follow(
    puzzle: &Puzzle,
    graph: &Graph,
    mut state: State,
    ways: &[Option<u8>],
) -> Result<Path, OutputError> {
    let (mut course, mut moves) = (Path { start: state.cell, legs: Vec::new() }, Vec::new());
    let place = |state: State| puzzle.coordinates(puzzle.maze.point(state.cell));
    for (number, &way) in (1..).zip(ways) {
        graph.legal_moves(state, &mut moves);
        let Some(next) = moves.iter().find(|next| next.to.heading == way) else {
            let obstacle = way.map_or(Obstacle::NotAMove, |way| obstacle(graph, state, way));
            return Err(OutputError::IllegalMove { number, from: place(state), obstacle });
        };
        course.legs.push(Leg::of(next));
        state = next.to;
    }
    if graph.is_finished(state) { Ok(course) } else { Err(OutputError::StopsShort { at: place(state) }) }
}

pub fn obstacle(graph: &Graph, from: State, way: u8) -> Obstacle {
    let (at, [dx, dy, _]) = (graph.maze.point(from.cell), graph.way(way).delta);
    let to = Point::new(at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy));
    match graph.step(from, way, &mut Cell(0)) {
        _ if !graph.maze.contains(to) => Obstacle::Outside,
        _ if graph.maze.square(to).is_blocked() => Obstacle::Wall,
        Err(Refusal::Barred) => Obstacle::Barred,
        _ => Obstacle::Fatal,
    }
}
