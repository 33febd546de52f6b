//! Follows a program's items through the maze under its rules, which gives each its true state.

use super::items::Item;
use super::position::Position;
use mazelab_formats::puzzle::Puzzle;
use mazelab_grid::{Cell, MarkKind, Point};
use mazelab_problems::output::{Obstacle, obstacle};
use mazelab_search::rules::{Graph, Leg, Move, PathCost, State};

#[derive(Clone)]
pub struct Arrival {
    pub at: Point,
    /// `None` where a search begins.
    pub parent: Option<usize>,
    /// The way from its parent, and from the beginning.
    pub last: Move,
    pub whole: Move,
    /// None if it stays where its parent is, or if it is not legal.
    pub legs: Vec<Leg>,
    pub obstacle: Option<Obstacle>,
    pub is_from_a_start: bool,
    /// Whether it comes from a start by legal moves alone.
    pub is_sound: bool,
}

/// By item. Those off the grid, and those that spread a fire, have none.
pub type Arrivals = Vec<Option<Arrival>>;

pub fn retrace(puzzle: &Puzzle, graph: &Graph, position: Position, items: &[Item]) -> Arrivals {
    let (mut arrivals, mut is_fire) = (Arrivals::new(), Vec::<bool>::new());
    for item in items {
        let at = position.point(puzzle, &item.values);
        let burns = |at| graph.maze.extra_at(graph.maze.cell(at)).is(MarkKind::Fire);
        let is_foreign = item.parent.map_or(at.is_some_and(burns), |parent| is_fire[parent]);
        let parent = item.parent.and_then(|parent| Some((parent, arrivals[parent].as_ref()?)));
        let arrival = at.filter(|_| !is_foreign).map(|at| match parent {
            Some((index, parent)) => Arrival { parent: Some(index), ..following(graph, parent, at) },
            None => beginning(graph, at),
        });
        arrivals.push(arrival);
        is_fire.push(is_foreign);
    }
    arrivals
}

fn beginning(graph: &Graph, at: Point) -> Arrival {
    let cell = graph.maze.cell(at);
    let opening = graph.start_move(cell);
    let whole = opening.unwrap_or(Move::staying(State { cell, heading: None, memory: 0 }));
    let is_from_a_start = graph.starts.contains(&cell);
    let is_sound = is_from_a_start && opening.is_some();
    Arrival {
        at,
        parent: None,
        last: whole,
        whole,
        legs: Vec::new(),
        obstacle: None,
        is_from_a_start,
        is_sound,
    }
}

fn following(graph: &Graph, parent: &Arrival, at: Point) -> Arrival {
    let (from, cell) = (parent.whole.to, graph.maze.cell(at));
    let (last, legs, obstacle) = match legal_way(graph, from, cell) {
        _ if at == parent.at || cell == from.cell => (Move::staying(from), Vec::new(), None),
        Some((last, legs)) => (last, legs, None),
        None => {
            let (last, obstacle) = forced_way(graph, from, cell);
            (last, Vec::new(), Some(obstacle))
        }
    };
    let whole = parent.whole.then(&last);
    let obstacle = obstacle.or((!graph.within_limits(whole.adds.counts)).then_some(Obstacle::Fatal));
    Arrival { at, last, whole, legs, obstacle, is_sound: parent.is_sound && obstacle.is_none(), ..*parent }
}

/// One move, or several the same way, as a search by lines makes. A portal may be named by its near end.
fn legal_way(graph: &Graph, from: State, cell: Cell) -> Option<(Move, Vec<Leg>)> {
    let (mut firsts, mut more) = (Vec::new(), Vec::new());
    graph.legal_moves(from, &mut firsts);
    let enters = |next: &Move| {
        next.steps() == 1
            && next.to.heading.is_some_and(|way| graph.landing(from.cell, graph.step_type(way)) == cell)
    };
    let direct = firsts.iter().filter(|next| next.to.cell == cell || enters(next));
    if let Some(next) = direct.min_by_key(|next| next.adds.get(graph.order.first())) {
        return Some((*next, vec![Leg::of(next)]));
    }
    firsts.iter().filter(|first| first.is_simple).find_map(|&first| {
        let (mut line, mut legs) = (first, vec![Leg::of(&first)]);
        while line.to.cell != cell {
            graph.legal_moves(line.to, &mut more);
            let next = more.iter().find(|next| next.to.heading == first.to.heading && next.is_simple)?;
            legs.push(Leg::of(next));
            line = line.then(next);
        }
        Some((line, legs))
    })
}

/// The move as if it were allowed, and what forbids it.
fn forced_way(graph: &Graph, from: State, cell: Cell) -> (Move, Obstacle) {
    let way =
        graph.step_types().iter().position(|&way| graph.landing(from.cell, way) == cell).map(|way| way as u8);
    let turns = way.zip(graph.facing(from)).map_or(0, |(way, facing)| facing.turns_to(graph.step_type(way)));
    let adds = PathCost { counts: [1, turns, 0], peak: 0, cost: graph.unit * graph.price(cell) };
    let is_short = |&way: &u8| graph.step(from, way, &mut Cell(0)).is_ok();
    let why = way.filter(|way| !is_short(way)).map_or(Obstacle::NotAMove, |way| obstacle(graph, from, way));
    (Move { to: State { cell, heading: way, ..from }, adds, is_simple: false }, why)
}

/// An arrival and those that it comes from, back to where its search began.
pub fn lineage(arrivals: &Arrivals, item: usize) -> impl Iterator<Item = (usize, &Arrival)> {
    let known = |item: usize| Some((item, arrivals[item].as_ref()?));
    std::iter::successors(known(item), move |(_, arrival)| known(arrival.parent?))
}
