//! Dial's algorithm, where a state is just a cell: Dijkstra's with a ring of buckets for a heap. It serves
//! fire, and jumps with small prices. O(cells · moves).

use super::Runner;
use crate::fit::{Fit, Grade, Profile, only};
use crate::listener::{Listener, Why};
use crate::rules::{Graph, Leg, Measure, Move, Path, Rule, State};
use crate::{Finding, Search, Strategy, Unsupported};
use mazelab_grid::{Cell, Maze};

pub(super) const PROFILE: Profile = Profile {
    takes: only(&[Rule::Moves, Rule::Fire, Rule::Goal, Rule::Rubble]),
    fields: true,
    ..Profile::kernel(&[Measure::Steps, Measure::Cost], grade)
};

pub(super) const RUNNER: Runner =
    Runner { recorded: |search| run(search), silent: Some(|search| run(search)) };

/// The dearest move, and so the length of the ring.
const MAX_PRICE: u32 = 1 << 10;

fn grade(graph: &Graph, _: Strategy) -> Fit {
    let is_cheap = graph.ways().iter().all(|way| 9 * way.price < MAX_PRICE) && graph.fees(1, 1) == 0;
    let is_cost_by_cell = is_cheap && !graph.rules().has(Rule::Fire);
    let remembers = matches!(graph.terms.settings.choice(Rule::Goal), Some("every" | "keys"));
    if remembers || (graph.order.first() == Measure::Cost && !is_cost_by_cell) {
        Err(Unsupported::Rules)
    } else {
        Ok(Grade::Exact)
    }
}

/// By cell: a value that an arrival must be below. It is 0 in a block, and in a fire's way when that comes.
fn first_bounds(maze: &Maze, has_fire: bool) -> Vec<u32> {
    let mut bounds = if has_fire { maze.fire_times().to_vec() } else { vec![u32::MAX; maze.padded_len()] };
    for (bound, square) in bounds.iter_mut().zip(maze.squares()) {
        *bound *= u32::from(!square.is_blocked());
    }
    bounds
}

struct Hop {
    offset: i32,
    price: u32,
    /// The bit that a step needs in its cell's moves. A jump needs none.
    side: u8,
}

fn run<L: Listener>(search: Search<L>) -> Finding {
    let Search { graph, listener, mut meter, scratch, .. } = search;
    let (maze, by_cost) = (graph.maze, graph.order.first() == Measure::Cost);
    let has_terrain = by_cost && maze.census().terrain > 0;
    let hops: Vec<_> = graph
        .ways()
        .iter()
        .map(|&way| Hop {
            offset: graph.offset(way),
            price: if by_cost { way.price } else { 1 },
            side: way.direction.map_or(0, |side| side.bit()),
        })
        .collect();
    // The ring of blocks round the grid stops any move that is no longer than one cell.
    let reach = graph.ways().iter().map(|way| way.delta[0].abs().max(way.delta[1].abs()) as u32 - 1).max();
    let is_near_border = |cell| {
        reach.filter(|&reach| reach > 0).is_some_and(|reach| {
            let at = maze.point(cell);
            at.x.min(at.y).min(maze.width() - 1 - at.x).min(maze.height() - 1 - at.y) < reach
        })
    };
    let mut bounds = first_bounds(maze, graph.rules().has(Rule::Fire));
    // By cell: one more than the index of the way into it, or 0 at a start.
    let mut entered = vec![0u8; maze.padded_len()];
    let mut ring = vec![Vec::new(); MAX_PRICE as usize];
    for opening in graph.openings() {
        bounds[opening.to.cell.index()] = 0;
        ring[0].push((opening.to.cell, listener.reached(None, &opening, 0)));
    }
    let (mut value, mut waiting) = (0, ring[0].len());
    while waiting > 0 {
        let place = (value % MAX_PRICE) as usize;
        let bucket = std::mem::take(&mut ring[place]);
        meter.spend(bucket.len())?;
        waiting -= bucket.len();
        for (position, &(cell, tag)) in bucket.iter().enumerate() {
            if bounds[cell.index()] != value {
                listener.skipped(tag, Why::Superseded);
                continue;
            }
            listener.expanded(tag, cell);
            scratch.field.note(cell, value.into());
            let state = State { cell, heading: entered[cell.index()].checked_sub(1), memory: 0 };
            if graph.is_finished(state) {
                let later = ring[place..].iter().chain(&ring[..place]).flatten();
                bucket[position + 1..]
                    .iter()
                    .chain(later)
                    .filter(|_| L::LISTENS)
                    .for_each(|(_, tag)| listener.abandoned(*tag));
                return Ok(Some(back_from(cell, &entered, &hops)));
            }
            let (moves, must_look) = (maze.moves()[cell.index()], is_near_border(cell));
            for (way, hop) in (0..).zip(&hops) {
                if moves & hop.side != hop.side || (must_look && !graph.is_landing(cell, graph.way(way))) {
                    continue;
                }
                let to = cell.offset(hop.offset);
                let terrain = if has_terrain { maze.squares()[to.index()].terrain().into() } else { 1 };
                let arrival = value + hop.price * terrain;
                if arrival < bounds[to.index()] {
                    (bounds[to.index()], entered[to.index()]) = (arrival, way + 1);
                    let tag = match L::LISTENS {
                        true => listener.reached(Some(tag), &measured(graph, state, way), arrival),
                        false => listener.queued(Some(tag), to, arrival),
                    };
                    ring[(arrival % MAX_PRICE) as usize].push((to, tag));
                    waiting += 1;
                }
            }
        }
        // A free move may have added to this very bucket.
        value += u32::from(ring[place].is_empty());
    }
    Ok(None)
}

fn measured(graph: &Graph, from: State, way: u8) -> Move {
    graph.step(from, way, &mut Cell(0)).unwrap_or(Move::staying(from))
}

fn back_from(mut cell: Cell, entered: &[u8], hops: &[Hop]) -> Path {
    let mut legs = Vec::new();
    while let Some(way) = entered[cell.index()].checked_sub(1) {
        legs.push(Leg { way, steps: 1 });
        cell = cell.offset(-hops[usize::from(way)].offset);
    }
    Path::from_the_end(cell, legs)
}
