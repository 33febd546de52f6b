//! Works out the true state and cost of each item that a program pushes, such as `(r, c, steps)`.
//!
//! Only the item's cell is taken from the program. The move to it from its parent, the item that was being
//! expanded, is then made under the problem's rules. The result is the item's *node*.

use super::items::Item;
use super::position::Position;
use mazelab_formats::puzzle::Puzzle;
use mazelab_grid::{Cell, MarkKind, Point};
use mazelab_problems::output::{Obstacle, obstacle};
use mazelab_search::rules::{Graph, Leg, Move, PathCost, State};

/// The true search node of a queue item.
#[derive(Clone)]
pub struct Node {
    pub at: Point,
    /// The index of the parent item, or `None` for a root.
    pub parent: Option<usize>,
    /// The move from the parent.
    pub last_move: Move,
    /// The whole path from the root, as one move.
    pub total: Move,
    /// The straight parts of `last_move`. Empty if it stays on the parent's cell or is illegal.
    pub legs: Vec<Leg>,
    /// What forbids `last_move`, if anything does.
    pub obstacle: Option<Obstacle>,
    pub is_from_a_start: bool,
    /// Whether the node is reached from a start by legal moves only.
    pub is_legal: bool,
}

/// The node of each item. An item has none if it is outside the grid, or belongs to the search that spreads a fire.
pub type Nodes = Vec<Option<Node>>;

pub fn build_nodes(puzzle: &Puzzle, graph: &Graph, position: Position, items: &[Item]) -> Nodes {
    let mut nodes = Nodes::new();
    let mut is_fire = Vec::<bool>::new();
    for item in items {
        let numbers = |item: &Item| position.row_and_column(puzzle, &item.values);
        let is_adjacent = |parent: &usize| {
            let ends = numbers(&items[*parent]).zip(numbers(item));
            ends.is_some_and(|(from, to)| {
                from[0].abs_diff(to[0]).saturating_add(from[1].abs_diff(to[1])) == 1
            })
        };
        // On an open plane, a program may step off the part that the maze shows.
        let beyond_border =
            || item.parent.filter(is_adjacent).and_then(|_| position.nearest_point(puzzle, &item.values));
        let at = position.point(puzzle, &item.values).or_else(beyond_border);
        let is_on_fire = |at| graph.maze.extra_at(graph.maze.cell(at)).is(MarkKind::Fire);
        let spreads_fire = item.parent.map_or(at.is_some_and(is_on_fire), |parent| is_fire[parent]);
        let parent = item.parent.and_then(|parent| Some((parent, nodes[parent].as_ref()?)));
        let node = at.filter(|_| !spreads_fire).map(|at| match parent {
            Some((index, parent)) => Node { parent: Some(index), ..child_node(graph, parent, at) },
            None => root_node(graph, at),
        });
        nodes.push(node);
        is_fire.push(spreads_fire);
    }
    nodes
}

fn root_node(graph: &Graph, at: Point) -> Node {
    let cell = graph.maze.cell(at);
    let initial_move = graph.start_move(cell);
    let total = initial_move.unwrap_or(Move::staying(State { cell, heading: None, memory: 0 }));
    let is_from_a_start = graph.starts.contains(&cell);
    let is_legal = is_from_a_start && initial_move.is_some();
    Node {
        at,
        parent: None,
        last_move: total,
        total,
        legs: Vec::new(),
        obstacle: None,
        is_from_a_start,
        is_legal,
    }
}

fn child_node(graph: &Graph, parent: &Node, at: Point) -> Node {
    let from = parent.total.to;
    let cell = graph.maze.cell(at);
    let (last, legs, obstacle) = match legal_move(graph, from, cell) {
        _ if at == parent.at || cell == from.cell => (Move::staying(from), Vec::new(), None),
        Some((last, legs)) => (last, legs, None),
        None => {
            let (last, obstacle) = forced_move(graph, from, cell);
            (last, Vec::new(), Some(obstacle))
        }
    };
    let total = parent.total.then(&last);
    let obstacle = obstacle.or(Obstacle::of_limits(graph, total.adds.counts));
    let is_legal = parent.is_legal && obstacle.is_none();
    Node { at, last_move: last, total, legs, obstacle, is_legal, ..*parent }
}

/// The legal way to `cell`: one move, or several in a straight line for a search that pushes a whole line of cells
/// at once. A program may record a jump through a portal by the cell where it enters.
fn legal_move(graph: &Graph, from: State, cell: Cell) -> Option<(Move, Vec<Leg>)> {
    let mut first_moves = Vec::new();
    let mut next_moves = Vec::new();
    graph.legal_moves(from, &mut first_moves);
    let enters = |next: &Move| {
        next.steps() == 1
            && next.to.heading.is_some_and(|way| graph.landing(from.cell, graph.step_type(way)) == cell)
    };
    let direct = first_moves.iter().filter(|next| next.to.cell == cell || enters(next));
    if let Some(next) = direct.min_by_key(|next| next.adds.get(graph.order.first())) {
        return Some((*next, vec![Leg::of(next)]));
    }
    first_moves.iter().filter(|first| first.is_simple).find_map(|&first| {
        let mut line = first;
        let mut legs = vec![Leg::of(&first)];
        while line.to.cell != cell {
            graph.legal_moves(line.to, &mut next_moves);
            let next =
                next_moves.iter().find(|next| next.to.heading == first.to.heading && next.is_simple)?;
            legs.push(Leg::of(next));
            line = line.then(next);
        }
        Some((line, legs))
    })
}

/// An illegal move as if it were allowed, and what forbids it.
fn forced_move(graph: &Graph, from: State, cell: Cell) -> (Move, Obstacle) {
    let way =
        graph.step_types().iter().position(|&way| graph.landing(from.cell, way) == cell).map(|way| way as u8);
    let turns = way.zip(graph.facing(from)).map_or(0, |(way, facing)| facing.turns_to(graph.step_type(way)));
    let (steps, doors) = (1, 0);
    let adds =
        PathCost { counts: [steps, turns, doors], peak: 0, cost: graph.lengths.straight * graph.price(cell) };
    let is_valid_step = |&way: &u8| graph.step(from, way, &mut Cell(0)).is_ok();
    let why =
        way.filter(|way| !is_valid_step(way)).map_or(Obstacle::NotAMove, |way| obstacle(graph, from, way));
    (Move { to: State { cell, heading: way, ..from }, adds, is_simple: false }, why)
}

/// An item's node, followed by its ancestors up to the root.
pub fn ancestors(nodes: &Nodes, item: usize) -> impl Iterator<Item = (usize, &Node)> {
    let known = |item: usize| Some((item, nodes[item].as_ref()?));
    std::iter::successors(known(item), move |(_, node)| known(node.parent?))
}
