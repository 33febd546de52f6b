//! Dial's algorithm: Dijkstra's algorithm with one bucket of cells for each cost, in place of the heap. The
//! buckets are reused in a circle. A state is just a cell. It is used for mazes with fire, and for jumps
//! (such as a knight's moves) with small prices. O(cells · moves).
//!
//! It is separate from `best_first` because it is over ten times faster for a knight's moves.

use super::Runner;
use crate::listener::{Listener, Why};
use crate::profile::{Grade, Profile, Support, only_rules};
use crate::rules::{Graph, Leg, Measure, Move, Path, Rule, State};
use crate::{Search, SearchResult, Strategy, Unsupported};
use mazelab_grid::{Cell, Maze};

pub(super) const PROFILE: Profile = Profile {
    rules: only_rules(&[Rule::Moves, Rule::Fire, Rule::Goal, Rule::Rubble]),
    distance_maps: true,
    ..Profile::specialized(&[Measure::Steps, Measure::Cost], grade)
};

pub(super) const RUNNER: Runner = runner!(|search| run(search));

/// Every move must cost less than this, which is also the number of buckets.
const MAX_PRICE: u32 = 1 << 10;

fn grade(graph: &Graph, _: Strategy) -> Support {
    // Terrain multiplies a move's price by up to 9.
    let is_cheap =
        graph.step_types().iter().all(|step_type| 9 * step_type.price < MAX_PRICE) && graph.fees(1, 1) == 0;
    let is_cost_by_cell = is_cheap && !graph.rules().has(Rule::Fire);
    let needs_more_than_cell = matches!(graph.options.settings.choice(Rule::Goal), Some("every" | "keys"));
    if needs_more_than_cell
        || graph.options.hex.is_some()
        || (graph.order.first() == Measure::Cost && !is_cost_by_cell)
    {
        Err(Unsupported::Rules)
    } else {
        Ok(Grade::Exact)
    }
}

/// For each cell, the cost that a path must stay below to enter it: 0 if it is blocked, or the time at which
/// fire reaches it.
fn initial_costs_to_beat(maze: &Maze, has_fire: bool) -> Vec<u32> {
    let mut cost_to_beat =
        if has_fire { maze.fire_times().to_vec() } else { vec![u32::MAX; maze.padded_len()] };
    for (bound, square) in cost_to_beat.iter_mut().zip(maze.squares()) {
        *bound *= u32::from(!square.is_blocked());
    }
    cost_to_beat
}

/// What the inner loop needs to know about one type of step.
struct StepInfo {
    offset: i32,
    price: u32,
    /// The direction's bit, which must be set in `Maze::moves`. It is 0 for a jump, which walls do not stop.
    side: u8,
}

fn run<L: Listener>(search: Search<L>) -> SearchResult {
    let Search { graph, listener, mut budget, scratch, .. } = search;
    let (maze, by_cost) = (graph.maze, graph.order.first() == Measure::Cost);
    let has_terrain = by_cost && maze.stats().terrain > 0;
    let step_infos: Vec<_> = graph
        .step_types()
        .iter()
        .map(|&step_type| StepInfo {
            offset: graph.offset(step_type),
            price: if by_cost { step_type.price } else { 1 },
            side: step_type.direction.map_or(0, |side| side.bit()),
        })
        .collect();
    // The border of blocked cells stops moves of one cell. Longer jumps need a bounds check near the border.
    let margin = graph
        .step_types()
        .iter()
        .map(|step_type| step_type.delta[0].abs().max(step_type.delta[1].abs()) as u32 - 1)
        .max();
    let is_near_border = |cell| {
        margin.filter(|&margin| margin > 0).is_some_and(|margin| {
            let at = maze.point(cell);
            at.x.min(at.y).min(maze.width() - 1 - at.x).min(maze.height() - 1 - at.y) < margin
        })
    };
    let mut cost_to_beat = initial_costs_to_beat(maze, graph.rules().has(Rule::Fire));
    // For each cell, the index of the step type that entered it plus one, or 0 at a start.
    let mut entered_by = vec![0u8; maze.padded_len()];
    let mut buckets = vec![Vec::new(); MAX_PRICE as usize];
    for start_move in graph.start_moves() {
        cost_to_beat[start_move.to.cell.index()] = 0;
        buckets[0].push((start_move.to.cell, listener.queued_move(None, &start_move, 0)));
    }
    let (mut cost, mut queued) = (0, buckets[0].len());
    while queued > 0 {
        let index = (cost % MAX_PRICE) as usize;
        let bucket = std::mem::take(&mut buckets[index]);
        budget.spend(bucket.len())?;
        queued -= bucket.len();
        for (position, &(cell, tag)) in bucket.iter().enumerate() {
            if cost_to_beat[cell.index()] != cost {
                listener.skipped(tag, Why::Superseded);
                continue;
            }
            listener.expanded(tag, cell);
            scratch.expanded_cells.add(cell, cost.into());
            let state = State { cell, heading: entered_by[cell.index()].checked_sub(1), memory: 0 };
            if graph.is_finished(state) {
                let later = buckets[index..].iter().chain(&buckets[..index]).flatten();
                bucket[position + 1..]
                    .iter()
                    .chain(later)
                    .filter(|_| L::RECORDS)
                    .for_each(|(_, tag)| listener.still_queued(*tag));
                return Ok(Some(trace_back(cell, &entered_by, &step_infos)));
            }
            let (moves, needs_bounds_check) = (maze.moves()[cell.index()], is_near_border(cell));
            for (step_type, info) in (0..).zip(&step_infos) {
                if moves & info.side != info.side
                    || (needs_bounds_check && !graph.is_landing(cell, graph.step_type(step_type)))
                {
                    continue;
                }
                let to = cell.offset(info.offset);
                let terrain = if has_terrain { maze.squares()[to.index()].terrain().into() } else { 1 };
                let next_cost = cost + info.price * terrain;
                if next_cost < cost_to_beat[to.index()] {
                    (cost_to_beat[to.index()], entered_by[to.index()]) = (next_cost, step_type + 1);
                    let tag = match L::RECORDS {
                        true => {
                            listener.queued_move(Some(tag), &full_move(graph, state, step_type), next_cost)
                        }
                        false => listener.queued(Some(tag), to, next_cost),
                    };
                    buckets[(next_cost % MAX_PRICE) as usize].push((to, tag));
                    queued += 1;
                }
            }
        }
        // A move of cost 0 may have refilled this bucket.
        cost += u32::from(buckets[index].is_empty());
    }
    Ok(None)
}

/// The move with all its costs, which only a recording needs.
fn full_move(graph: &Graph, from: State, step_type: u8) -> Move {
    graph.step(from, step_type, &mut Cell(0)).unwrap_or(Move::staying(from))
}

fn trace_back(mut cell: Cell, entered_by: &[u8], step_infos: &[StepInfo]) -> Path {
    let mut legs = Vec::new();
    while let Some(step_type) = entered_by[cell.index()].checked_sub(1) {
        legs.push(Leg { step_type, steps: 1 });
        cell = cell.offset(-step_infos[usize::from(step_type)].offset);
    }
    Path::from_reversed_legs(cell, legs)
}
