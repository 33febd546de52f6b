//! Lower bounds on the remaining cost from a state, which let a search skip most states.

mod lagrangian;
mod regions;
mod reverse_distances;
mod tour;

pub use lagrangian::LagrangianBounds;
pub use tour::Tour;

use crate::distance_queue::UNREACHED;
use crate::rules::{Effects, Graph, Measure, PathCost, State};
use reverse_distances::{ReverseDistances, Weights};

/// Larger mazes are searched without bounds, which is slower but still exact.
const MAX_STATES: usize = 1 << 24;

/// Whether a step limit keeps the search in so small an area that computing bounds for the whole maze would
/// not pay off.
pub fn stays_near_start(graph: &Graph) -> bool {
    let reach =
        |steps: u32| (2 * u64::from(steps) + 1).saturating_pow(2).saturating_mul(graph.starts.len() as u64);
    graph.limits[Measure::Steps as usize].is_some_and(|steps| reach(steps) < graph.maze.area() as u64 / 64)
}

/// For each state, the fewest steps, turns and doors and the least cost that are still needed to reach a
/// goal. Each is minimized on its own, and every lock counts as open.
pub struct Bounds<'a> {
    graph: &'a Graph<'a>,
    /// Indexed by measure, then by cell, and for turns then by heading. Empty if not computed.
    counts: [Vec<u32>; 3],
    /// Indexed by cell, without the cost of turns. Empty unless cost is minimized.
    costs: Vec<u64>,
}

impl<'a> Bounds<'a> {
    pub fn zero(graph: &'a Graph<'a>) -> Self {
        Self { graph, counts: Default::default(), costs: Vec::new() }
    }

    pub fn new(graph: &'a Graph<'a>) -> Self {
        let is_worthwhile =
            graph.maze.padded_len() * (graph.headings + 1) <= MAX_STATES && !stays_near_start(graph);
        let is_admissible = !graph.has(Effects::SHORTCUTS) && !graph.is_distance_map();
        let distances = |graph: &Graph, measure, is_wanted: bool| {
            if is_worthwhile && is_admissible && is_wanted {
                ReverseDistances::to_goals(graph, Weights::only(measure)).distances
            } else {
                Vec::new()
            }
        };
        let counts = Measure::COUNTED.map(|measure| {
            let values = distances(graph, measure, measure != Measure::Turns || graph.headings > 1);
            values.iter().map(|&value| value as u32).collect()
        });
        let mut without_turn_cost = graph.clone();
        without_turn_cost.options.turn_cost = 0;
        let has_cost = graph.order.measures.contains(&Measure::Cost) && graph.is_unmodified();
        Self { graph, counts, costs: distances(&without_turn_cost, Measure::Cost, has_cost) }
    }

    /// Indexed by cell, and for turns then by heading. Empty if not computed.
    #[inline(always)]
    pub fn of_count(&self, measure: Measure) -> &[u32] {
        &self.counts[measure as usize]
    }

    /// `None` when no goal can be reached.
    #[inline(always)]
    pub fn remaining_from(&self, state: State) -> Option<PathCost> {
        let (cell, headings) = (state.cell.index(), self.graph.directions().len());
        let at =
            |measure: Measure, index: usize| self.counts[measure as usize].get(index).copied().unwrap_or(0);
        let (steps, doors) = (at(Measure::Steps, cell), at(Measure::Doors, cell));
        if steps == UNREACHED as u32 {
            return None;
        }
        let turns = state.heading.map_or(0, |heading| at(Measure::Turns, cell * headings + heading as usize));
        let with_turns = |cost: &u64| {
            cost.saturating_add(self.graph.fees(turns, 0).saturating_mul(self.graph.lengths.per_fee))
        };
        Some(PathCost {
            counts: [steps, turns, doors],
            peak: 0,
            cost: self.costs.get(cell).map_or(0, with_turns),
        })
    }
}
