//! Rules out labels by two measures at once, which is Lagrangian relaxation (Handler and Zang, 1980).
//!
//! The best route is within every limit, and no worse than any known route that is. So a weighted sum of its
//! measures is within the same sum of those ceilings. The weights that bind most are found by walking
//! along the convex hull of the two measures' trade-offs.

use super::descent::{Descent, Weights};
use crate::rules::{Graph, Measure, PathCost, Rule, RuleSet, State};

/// In a smaller maze they save nothing, and would hide the labels that are there to be watched.
const MIN_CELLS: usize = 32 * 32;
const MAX_STATES: usize = 1 << 22;
const MAX_ROUNDS: usize = 6;

#[derive(Default)]
pub struct Ceilings(Vec<(Weights, Descent, u64)>);

impl Ceilings {
    pub fn new(graph: &Graph) -> Self {
        let first = graph.order.first();
        let fits = graph.maze.area() >= MIN_CELLS
            && graph.maze.padded_len() * graph.directions().len() <= MAX_STATES
            && graph.rules().is_within(RuleSet::of(&[Rule::Rubble, Rule::Numbers]))
            && graph.is_unaltered()
            && graph.lock_kinds == 0
            && !graph.is_field()
            && !super::stays_near(graph);
        if !fits {
            return Self::default();
        }
        let mut hull = Hull { graph, ceilings: PathCost::default().with(first, u64::MAX) };
        let mut measures = vec![first];
        for (measure, most) in graph.all_limits() {
            hull.ceilings = hull.ceilings.with(measure, most.into());
            measures.extend((measure != first).then_some(measure));
        }
        let mut found = Vec::new();
        for (place, &other) in measures.iter().enumerate().rev() {
            found.extend(measures[..place].iter().filter_map(|&one| hull.edge(one, other)));
        }
        Self(
            found.into_iter().map(|(weights, left)| (weights, left, weights.weigh(&hull.ceilings))).collect(),
        )
    }

    #[inline(always)]
    pub fn rule_out(&self, state: State, so_far: &PathCost) -> bool {
        self.0
            .iter()
            .any(|(weights, left, most)| weights.weigh(so_far).saturating_add(left.from(state)) > *most)
    }
}

struct Hull<'a> {
    graph: &'a Graph<'a>,
    ceilings: PathCost,
}

impl Hull<'_> {
    /// Also lowers the first measure's ceiling, if that route is within the limits.
    fn best_by(&mut self, weights: Weights) -> Option<(Descent, PathCost)> {
        let descent = Descent::to_goals(self.graph, weights);
        let (route, first) = (descent.best_route(self.graph)?, self.graph.order.first());
        if self.graph.within_limits(route.counts) {
            self.ceilings = self.ceilings.with(first, route.get(first).min(self.ceilings.get(first)));
        }
        Some((descent, route))
    }

    /// The slope of the hull where it crosses the limit on `other`. `None` if that limit does not bind.
    fn edge(&mut self, one: Measure, other: Measure) -> Option<(Weights, Descent)> {
        let limit = self.ceilings.get(other);
        let mut over = self.best_by(Weights::only(one))?.1;
        let mut under = self.best_by(Weights::only(other))?.1;
        let mut edge = None;
        for _ in 0..MAX_ROUNDS {
            if over.get(other) <= limit || under.get(other) > limit {
                break;
            }
            let weights = (Weights::default().and(one, over.get(other) - under.get(other)))
                .and(other, under.get(one).checked_sub(over.get(one))?);
            let (descent, route) = self.best_by(weights)?;
            edge = Some((weights, descent));
            if weights.weigh(&route) >= weights.weigh(&over) {
                break;
            }
            *(if route.get(other) > limit { &mut over } else { &mut under }) = route;
        }
        edge
    }
}
