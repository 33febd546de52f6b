//! Jump point search (Harabor and Grastien, 2011 and 2014): A* with diagonal moves that skips most cells.
//! Diagonals may not cut corners. O(cells · log cells) at worst.
//!
//! Among routes of equal cost it follows only the one that takes its diagonals first. From each node it
//! *jumps* along a line, and queues only the cell where a side opens up after an obstacle. `Stops` finds that
//! cell.

use super::Runner;
use crate::budget::OverBudget;
use crate::heap::Heap;
use crate::limits::MAX_LABELS;
use crate::listener::{Listener, Why};
use crate::profile::{Grade, Profile, Support};
use crate::rules::{DIAGONAL, Graph, Measure, Path, STRAIGHT};
use crate::{Search, SearchResult, Strategy, Unsupported};
use mazelab_grid::indexes::Stops;
use mazelab_grid::{Cell, Direction, Point, for_each_side};

pub(super) const PROFILE: Profile =
    Profile { diagonals: true, ..Profile::specialized(&[Measure::Cost, Measure::Steps], grade) };

pub(super) const RUNNER: Runner = runner!(|search| run(search));

fn grade(graph: &Graph, _: Strategy) -> Support {
    if !graph.options.diagonal {
        Err(Unsupported::NoDiagonals)
    } else if graph.order.first() != Measure::Cost {
        Err(Unsupported::Measure)
    } else if !graph.maze.stats().is_plain()
        || graph.options.turn_cost > 0
        || graph.options.diagonal_cost.is_some()
    {
        Err(Unsupported::NotPlain)
    } else if graph.goals.len() != 1 {
        Err(Unsupported::SeveralEnds)
    } else {
        Ok(Grade::Exact)
    }
}

/// The newest node of each cell. An entry is valid only if that node is at the cell, so the buffer is never
/// cleared.
pub type Scratch = Vec<u32>;

#[derive(Clone, Copy)]
struct Node<Tag> {
    cost: u64,
    cell: Cell,
    /// A start is its own parent.
    parent: u32,
    /// The cell where the path from the parent changes from diagonal to straight.
    bend: Cell,
    heading: Option<Direction>,
    tag: Tag,
}

struct JumpSearch<'a, L: Listener> {
    graph: &'a Graph<'a>,
    listener: &'a mut L,
    stops: &'a Stops,
    newest: &'a mut [u32],
    nodes: Vec<Node<L::Tag>>,
    heap: Heap<u64, u32>,
    goal: Point,
}

fn run<L: Listener>(search: Search<L>) -> SearchResult {
    let Search { graph, listener, mut budget, scratch, .. } = search;
    let maze = graph.maze;
    scratch.jps.resize(scratch.jps.len().max(maze.padded_len()), 0);
    let (stops, goal) = (maze.stops(), maze.point(graph.goals[0]));
    let mut jps = JumpSearch {
        graph,
        listener,
        stops,
        newest: &mut scratch.jps,
        nodes: vec![],
        heap: Heap::new(),
        goal,
    };
    for (parent, &cell) in (0..).zip(&graph.starts) {
        let tag = jps.listener.queued(None, cell, 0);
        jps.queue(Node { cost: 0, cell, parent, bend: cell, heading: None, tag }, maze.point(cell));
    }
    while let Some((_, id)) = jps.heap.pop() {
        let node = jps.nodes[id as usize];
        if jps.newest[node.cell.index()] != id {
            jps.listener.skipped(node.tag, Why::Superseded);
            continue;
        }
        budget.spend(1)?;
        jps.listener.expanded(node.tag, node.cell);
        if node.cell == graph.goals[0] {
            if L::RECORDS {
                jps.heap.drain().for_each(|id| jps.listener.still_queued(jps.nodes[id as usize].tag));
            }
            return Ok(Some(Path::from_reversed_cells(graph.maze, &jps.trace_back(id))));
        }
        jps.expand(Node { parent: id, bend: node.cell, ..node });
        if jps.nodes.len() > 2 * MAX_LABELS {
            return Err(OverBudget);
        }
    }
    Ok(None)
}

impl<L: Listener> JumpSearch<'_, L> {
    /// Jumps in each direction in which a best route may continue from a node.
    fn expand(&mut self, from: Node<L::Tag>) {
        let moves = self.graph.maze.moves();
        let (at, exits) = (self.graph.maze.point(from.cell), moves[from.cell.index()]);
        let straight = match from.heading {
            None => exits,
            Some(heading) if heading.is_diagonal() => 0,
            Some(heading) => {
                let opened = !moves[self.graph.beside(from.cell, heading.opposite()).index()];
                // Goes straight on, or turns to a side that was closed one cell earlier. The mask `0b1010` is
                // east and west, and shifted by one it is north and south.
                exits & (heading.bit() | opened & 0b1010 >> (heading as u8 & 1))
            }
        };
        for_each_side!(side => {
            if straight & side.bit() != 0 {
                self.jump_straight(&from, at, side);
            }
        });
        // A diagonal is tried if both of its sides are. Diagonal i lies between sides i and i + 1, and is bit
        // 4 + i. For example, north and east (`0b0011`) give north-east (`0b1_0000`).
        for diagonal in Direction::among((straight & (straight >> 1 | straight << 3)) << 4) {
            self.jump_diagonally(from, at, diagonal);
        }
    }

    /// Makes straight jumps from each cell of the diagonal. The cells of the diagonal itself are not queued.
    fn jump_diagonally(&mut self, mut from: Node<L::Tag>, mut at: Point, diagonal: Direction) {
        let ([one, other], moves) = (diagonal.parts(), self.graph.maze.moves());
        let (both, behind) = (one.bit() | other.bit(), one.opposite().bit());
        loop {
            let next = self.graph.beside(from.bend, diagonal);
            if moves[from.bend.index()] & both != both || moves[next.index()] & behind == 0 {
                return;
            }
            (from.bend, from.cost, at) = (next, from.cost + DIAGONAL, at.toward(diagonal));
            if at == self.goal {
                return self.queue_if_better(Node { cell: next, heading: Some(diagonal), ..from }, at);
            }
            from.tag = self.listener.passed(Some(from.tag), next, (from.cost / STRAIGHT) as u32);
            self.jump_straight(&from, at, one);
            self.jump_straight(&from, at, other);
        }
    }

    /// Queues the next stop in this direction, or the goal if that comes first. `at` is the position of
    /// `from.bend`.
    #[inline(always)]
    fn jump_straight(&mut self, from: &Node<L::Tag>, at: Point, side: Direction) {
        let maze = self.graph.maze;
        let (dx, dy) = side.delta();
        let (in_line, to_goal) = if dy == 0 {
            (at.y == self.goal.y, (self.goal.x as i32 - at.x as i32) * dx)
        } else {
            (at.x == self.goal.x, (self.goal.y as i32 - at.y as i32) * dy)
        };
        let mut distance = self.stops.distance(side, at) as i32;
        if in_line && to_goal > 0 {
            distance = distance.min(to_goal);
        }
        let cell = from.bend.offset(distance * maze.offset(side));
        if maze.moves()[cell.index()] != 0 {
            let at =
                Point::new(at.x.wrapping_add_signed(dx * distance), at.y.wrapping_add_signed(dy * distance));
            self.queue_if_better(
                Node { cost: from.cost + distance as u64 * STRAIGHT, cell, heading: Some(side), ..*from },
                at,
            );
        }
    }

    /// Queues a node, unless its cell already has one that costs no more.
    fn queue_if_better(&mut self, mut node: Node<L::Tag>, at: Point) {
        match self.nodes.get(self.newest[node.cell.index()] as usize) {
            Some(existing) if existing.cell == node.cell && existing.cost <= node.cost => {
                self.listener.dropped(
                    node.tag,
                    node.cell,
                    if existing.cost < node.cost { Why::Worse } else { Why::Tied },
                );
            }
            _ => {
                node.tag = self.listener.queued(Some(node.tag), node.cell, (node.cost / STRAIGHT) as u32);
                self.queue(node, at);
            }
        }
    }

    #[inline(always)]
    fn queue(&mut self, node: Node<L::Tag>, at: Point) {
        let (dx, dy) = (u64::from(at.x.abs_diff(self.goal.x)), u64::from(at.y.abs_diff(self.goal.y)));
        let remaining = dx.max(dy) * STRAIGHT + dx.min(dy) * (DIAGONAL - STRAIGHT);
        self.newest[node.cell.index()] = self.nodes.len() as u32;
        self.heap.push(node.cost + remaining, self.nodes.len() as u32);
        self.nodes.push(node);
    }

    fn trace_back(&self, mut id: u32) -> Vec<Cell> {
        let mut cells = Vec::new();
        loop {
            let node = &self.nodes[id as usize];
            cells.extend([node.cell, node.bend]);
            if std::mem::replace(&mut id, node.parent) == node.parent {
                return cells;
            }
        }
    }
}
