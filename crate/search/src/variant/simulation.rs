//! Runs a [`SearchVariant`] without recording it, to predict the answer of a program that searches in the
//! same way.

use super::SearchVariant;
use super::search::VariantSearch;
use crate::budget::Budget;
use crate::listener::Silent;
use crate::loss::{Fate, lost_paths};
use crate::rules::{Graph, Measure, Move, Route, Rule};
use crate::{DistanceMap, Question, RemainingCost};
use mazelab_grid::{Maze, Point};

/// Some variants take exponential time, so a simulation gives up after this many nodes per cell.
const MAX_NODES_PER_CELL: usize = 400;

impl SearchVariant {
    /// The route that the variant finds, without its cells, and its distance map if the question asks for one.
    /// Returns `None` if the search takes too long.
    pub fn simulate(self, maze: &Maze, question: &Question) -> Option<(Option<Route>, Option<DistanceMap>)> {
        let mut question = first_measure_only(question);
        let runs = match *question.settings.get(Rule::Runs) {
            [min, ref max @ ..] if self.by_cells => {
                Some((min as u32, max.first().map_or(u32::MAX, |&max| max as u32)))
            }
            _ => None,
        };
        if runs.is_some() {
            question.settings.clear(Rule::Runs);
        }
        let graph = &question.graph(maze).ok()?;
        let (best, expanded) = self.search(graph, runs)?;
        let measure = graph.order.first();
        let route = best.map(|best| best.adds).filter(|adds| graph.within_limits(adds.counts)).map(|adds| {
            let cost = if measure == Measure::Steps {
                adds.counts[0].into()
            } else {
                (adds.cost / graph.lengths.per_cost) as f64
            };
            Route::without_path(adds, cost)
        });
        let costs =
            expanded.map(|total| (maze.point(total.to.cell), graph.layer(total.adds.get(measure)).into()));
        Some((route, graph.is_distance_map().then(|| DistanceMap::from_costs(maze, costs))))
    }

    /// The first cell of `path`, which must be a best path, that the variant reaches only by worse paths.
    pub fn lost_cell(self, maze: &Maze, question: &Question, path: &[Point]) -> Option<Point> {
        let question = first_measure_only(question);
        let graph = &question.graph(maze).ok()?;
        // A long move passes over cells of the path without stopping on them.
        if graph.rules().has(Rule::Runs) || graph.rules().has(Rule::Roll) {
            return None;
        }
        let (cost_left, expanded) =
            (RemainingCost::new(graph).ok()?, Vec::from_iter(self.search(graph, None)?.1));
        let promising = expanded.iter().filter(|total| cost_left.is_on_a_best_route(total));
        let is_reached =
            |&(_, &at): &(usize, &Point)| expanded.iter().any(|total| total.to.cell == maze.cell(at));
        let on_path = path
            .iter()
            .enumerate()
            .skip(1)
            .filter(is_reached)
            .map(|(index, &at)| (maze.cell(at).0, Fate::Dropped(index)));
        let lost =
            lost_paths(promising.map(|total| (total.to.cell.0, Fate::Expanded)).chain(on_path).collect());
        // With keys, a path may visit a cell twice and lose only the second visit.
        let first =
            (1..path.len()).find(|&index| lost.contains(&index) || path[..index].contains(&path[index]));
        first.map(|index| path[index])
    }

    /// The best path found, and every path that was expanded.
    fn search(
        self,
        graph: &Graph,
        runs: Option<(u32, u32)>,
    ) -> Option<(Option<Move>, impl Iterator<Item = Move>)> {
        let (directions, mut legal, mut listener) =
            (self.direction_order(graph.step_types()), Vec::new(), Silent::default());
        let mut search = VariantSearch::new(self, graph, &mut listener);
        (search.runs, search.max_nodes) = (runs, MAX_NODES_PER_CELL * graph.maze.area());
        let best = search.run(Budget::new(&|_| {}), |state, moves| {
            graph.legal_moves(state, &mut legal);
            moves.clear();
            for &step_type in &directions {
                moves.extend(legal.iter().filter(|next| next.to.heading == Some(step_type)));
            }
        });
        let VariantSearch { nodes, expanded, .. } = search;
        let best = best.ok()?.map(|id| nodes[id as usize].total);
        Some((best, expanded.into_iter().map(move |id| nodes[id as usize].total)))
    }
}

/// People's programs minimize one measure, and break its ties by chance.
fn first_measure_only(question: &Question) -> Question {
    let mut question = question.clone();
    question.minimize.truncate(1);
    question
}
