//! Computes the distance from every cell to a set of target cells, by a Dijkstra search backward from the
//! targets. The length of a path is a weighted sum of its steps, turns, doors and cost.
//!
//! It ignores all rules such as fuel, and treats every lock as open if its key is in a given set. The results
//! are exact distances in an easier maze, so they are an admissible and consistent heuristic for A*.

use crate::distance_queue::{DistanceQueue, UNREACHED};
use crate::rules::{Graph, Measure, PathCost, State};
use mazelab_grid::{Cell, Direction};

/// The `next_direction` of a target, from which no move is needed.
const AT_TARGET: u8 = u8::MAX;

/// The weights of steps, turns, doors and cost.
#[derive(Clone, Copy, Default)]
pub struct Weights(pub [u64; 4]);

impl Weights {
    pub fn and(mut self, measure: Measure, weight: u64) -> Self {
        self.0[measure as usize] += weight;
        self
    }

    pub fn only(measure: Measure) -> Self {
        Self::default().and(measure, 1)
    }

    /// The weights that order paths as the question does. A path's weighted sum is then
    /// [`crate::rules::Rank::high`].
    pub fn of_order(graph: &Graph) -> Self {
        Self(Measure::SUMMED.map(|measure| graph.order.rank(&PathCost::default().with(measure, 1)).high))
    }

    #[inline(always)]
    pub fn weigh(&self, &PathCost { counts: [steps, turns, doors], cost, .. }: &PathCost) -> u64 {
        let part = |measure: usize, value: u64| self.0[measure].saturating_mul(value);
        (part(0, steps.into()).saturating_add(part(1, turns.into())))
            .saturating_add(part(2, doors.into()).saturating_add(part(3, cost)))
    }

    /// The weighted sum of some turns and doors, including what they add to the cost.
    fn of_fees(&self, graph: &Graph, turns: u32, doors: u32) -> u64 {
        self.weigh(&PathCost {
            counts: [0, turns, doors],
            peak: 0,
            cost: graph.lengths.per_fee * graph.fees(turns, doors),
        })
    }

    /// The number of values that a cell needs: one for each heading if turns have a weight, and otherwise
    /// one.
    pub fn headings(&self, graph: &Graph) -> usize {
        if self.of_fees(graph, 1, 0) > 0 { graph.directions().len() } else { 1 }
    }
}

pub struct ReverseDistances {
    /// Indexed by cell and then by heading.
    pub distances: Vec<u64>,
    /// The direction of a best move from each state.
    next_direction: Vec<u8>,
    headings: usize,
}

impl ReverseDistances {
    pub fn to_goals(graph: &Graph, weights: Weights) -> Self {
        Self::new(graph, weights, &graph.goals, None, u16::MAX)
    }

    /// `targets` are the targets. If a heading is given, they must be entered in that direction. `keys` has a
    /// bit for each kind of lock that is open.
    pub fn new(graph: &Graph, weights: Weights, targets: &[Cell], heading: Option<usize>, keys: u16) -> Self {
        let (directions, headings) = (graph.directions(), weights.headings(graph));
        let states = graph.maze.padded_len() * headings;
        let (mut queue, mut next_direction) = (DistanceQueue::new(states), vec![AT_TARGET; states]);
        for target in targets {
            for facing in heading.map_or(0..headings, |only| only..only + 1) {
                queue.relax(target.index() * headings + facing, 0, *target);
            }
        }
        let (turn_weight, door_weight) = (weights.of_fees(graph, 1, 0), weights.of_fees(graph, 0, 1));
        // The weighted cost of a straight move and of a diagonal one, onto a cell with a price of 1.
        let lengths = [graph.lengths.straight, graph.lengths.diagonal]
            .map(|length| weights.0[3].saturating_mul(length));
        while let Some((state, distance, cell)) = queue.pop() {
            let heading = state - cell.index() * headings;
            let price = if lengths[0] > 0 { graph.price(cell) } else { 0 };
            for &moved in if headings > 1 { &directions[heading..=heading] } else { directions } {
                let from = graph.beside(cell, moved.opposite());
                if !graph.has_exit(from, moved) {
                    continue;
                }
                let (doors, needed) = graph.doors_and_keys(from, moved);
                if needed & !keys != 0 {
                    continue;
                }
                // Wrapping or saturating only makes a value smaller, so it is still a lower bound.
                let straight_on = distance
                    .saturating_add(weights.0[0] + door_weight.wrapping_mul(doors.into()))
                    .saturating_add(lengths[usize::from(moved.is_diagonal())].wrapping_mul(price));
                for facing in 0..headings {
                    let turns = Direction::from_index(facing).turns_to(moved);
                    let total =
                        straight_on.saturating_add(turn_weight.wrapping_mul(turns.into())).min(UNREACHED - 1);
                    let index = from.index() * headings + facing;
                    if queue.relax(index, total, from) {
                        next_direction[index] = moved as u8;
                    }
                }
            }
        }
        Self { distances: queue.into_distances(), next_direction, headings }
    }

    /// A state with no heading uses the best heading.
    #[inline(always)]
    fn index(&self, State { cell, heading, .. }: State) -> usize {
        let first = cell.index() * self.headings;
        match heading {
            _ if self.headings == 1 => first,
            Some(heading) => first + usize::from(heading),
            None => {
                (first..first + self.headings).min_by_key(|&index| self.distances[index]).unwrap_or(first)
            }
        }
    }

    #[inline(always)]
    pub fn remaining_from(&self, state: State) -> u64 {
        self.distances[self.index(state)]
    }

    /// The cost of the best route from any start. The graph must have plain moves and no locks.
    pub fn best_route(&self, graph: &Graph) -> Option<PathCost> {
        let facing = graph.options.heading.map(|heading| heading as u8);
        let starts = graph.starts.iter().map(|&cell| State { cell, heading: facing, memory: 0 });
        let mut state = starts
            .min_by_key(|&start| self.remaining_from(start))
            .filter(|&start| self.remaining_from(start) != UNREACHED)?;
        let mut total = PathCost::default();
        while self.next_direction[self.index(state)] != AT_TARGET {
            let step = graph.step(state, self.next_direction[self.index(state)], &mut Cell(0)).ok()?;
            (state, total) = (step.to, total.plus(&step.adds));
        }
        Some(total)
    }
}
