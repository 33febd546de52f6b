//! Lower bounds on what is left from a state, which let a search pass most states by.

mod ceilings;
mod descent;
mod regions;
mod tour;

pub use ceilings::Ceilings;
pub use tour::Tour;

use crate::rules::{Effects, Graph, Measure, PathCost, State};
use descent::{Descent, UNREACHED, Weights};

/// Larger mazes go without bounds, which costs time but no exactness.
const MAX_STATES: usize = 1 << 24;

/// Whether a limit on steps keeps a search to so little of the maze that flooding all of it would not pay.
pub fn stays_near(graph: &Graph) -> bool {
    let reach =
        |steps: u32| (2 * u64::from(steps) + 1).saturating_pow(2).saturating_mul(graph.starts.len() as u64);
    graph.limits[Measure::Steps as usize].is_some_and(|steps| reach(steps) < graph.maze.area() as u64 / 64)
}

/// The least of each measure, by itself, for someone with every key.
pub struct Bounds<'a> {
    graph: &'a Graph<'a>,
    /// By measure, then by cell (and by heading, for turns). Empty when not worked out.
    counts: [Vec<u32>; 3],
    /// By cell, without the fees for turns. Empty unless cost is minimized.
    costs: Vec<u64>,
}

impl<'a> Bounds<'a> {
    pub fn new(graph: &'a Graph<'a>) -> Self {
        let affordable = graph.maze.padded_len() * (graph.headings + 1) <= MAX_STATES && !stays_near(graph);
        let is_sound = !graph.has(Effects::SHORTCUTS) && !graph.is_field();
        let left = |graph: &Graph, measure, is_wanted: bool| match affordable && is_sound && is_wanted {
            true => Descent::to_goals(graph, Weights::only(measure)).left,
            false => Vec::new(),
        };
        let counts = Measure::COUNTED.map(|measure| {
            let values = left(graph, measure, measure != Measure::Turns || graph.headings > 1);
            values.iter().map(|&value| value as u32).collect()
        });
        let mut unbending = graph.clone();
        unbending.terms.turn_cost = 0;
        let has_cost = graph.order.measures.contains(&Measure::Cost) && graph.is_unaltered();
        Self { graph, counts, costs: left(&unbending, Measure::Cost, has_cost) }
    }

    /// By cell, and for turns then by heading. Empty when not worked out.
    #[inline(always)]
    pub fn of_count(&self, measure: Measure) -> &[u32] {
        &self.counts[measure as usize]
    }

    /// `None` when no goal can be reached.
    #[inline(always)]
    pub fn from(&self, state: State) -> Option<PathCost> {
        let (cell, headings) = (state.cell.index(), self.graph.directions().len());
        let at =
            |measure: Measure, index: usize| self.counts[measure as usize].get(index).copied().unwrap_or(0);
        let (steps, doors) = (at(Measure::Steps, cell), at(Measure::Doors, cell));
        if steps == UNREACHED as u32 {
            return None;
        }
        let turns = state.heading.map_or(0, |heading| at(Measure::Turns, cell * headings + heading as usize));
        let with_turns =
            |cost: &u64| cost.saturating_add(self.graph.fees(turns, 0).saturating_mul(self.graph.unit));
        Some(PathCost {
            counts: [steps, turns, doors],
            peak: 0,
            cost: self.costs.get(cell).map_or(0, with_turns),
        })
    }
}
