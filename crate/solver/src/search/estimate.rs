//! Heuristics: the distance to the goals as the crow flies, in units of the first measure.

use super::{Heuristic, Strategy};
use crate::maze::{Cell, Point};
use crate::rules::Graph;
use crate::rules::Quantity;
use crate::rules::{DIAGONAL, STRAIGHT};

/// Past this many goals, the distance is to the box round them.
const MOST_TARGETS: usize = 16;

pub struct Estimate<'a> {
    graph: &'a Graph<'a>,
    heuristic: Heuristic,
    weight: f64,
    /// The length of a straight move.
    unit: u64,
    /// Opposite corners.
    targets: Vec<(Point, Point)>,
}

/// The largest heuristic that never overestimates.
fn tightest(graph: &Graph) -> Heuristic {
    match (graph.terms.diagonal, graph.order.first()) {
        _ if graph.counts_a_bearing() => Heuristic::Zero,
        (false, _) => Heuristic::Manhattan,
        (true, Quantity::Cost) => Heuristic::Octile,
        (true, _) => Heuristic::Chebyshev,
    }
}

/// Whether the question's heuristic and weight keep A* exact.
pub fn never_overestimates(graph: &Graph, strategy: Strategy) -> bool {
    let heuristic = strategy.heuristic.unwrap_or(tightest(graph));
    // Heuristics are declared from the largest down.
    heuristic == Heuristic::Zero || (heuristic as u8 >= tightest(graph) as u8 && strategy.weight <= 1.0)
}

impl<'a> Estimate<'a> {
    pub fn new(graph: &'a Graph<'a>, strategy: Strategy) -> Self {
        let mut targets: Vec<_> =
            graph.goals.iter().map(|&goal| graph.maze.point(goal)).map(|at| (at, at)).collect();
        if targets.len() > MOST_TARGETS {
            let grow = |(low, high): (Point, Point), (at, _): (Point, Point)| {
                (Point::new(low.x.min(at.x), low.y.min(at.y)), Point::new(high.x.max(at.x), high.y.max(at.y)))
            };
            targets = targets.into_iter().reduce(grow).into_iter().collect();
        }
        let unit = if graph.order.first() == Quantity::Cost { graph.unit } else { 1 };
        let heuristic = strategy.heuristic.unwrap_or(tightest(graph));
        Self { graph, heuristic, weight: strategy.weight, unit, targets }
    }

    pub fn from(&self, cell: Cell) -> u64 {
        let at = self.graph.maze.point(cell);
        let nearest = self.targets.iter().map(|(low, high)| {
            let gap =
                |at: u32, low: u32, high: u32| u64::from(low.saturating_sub(at) + at.saturating_sub(high));
            self.distance(gap(at.x, low.x, high.x), gap(at.y, low.y, high.y))
        });
        let distance = nearest.min().unwrap_or(0);
        if self.weight == 1.0 { distance } else { (distance as f64 * self.weight) as u64 }
    }

    /// In the first measure's own units.
    pub fn shown(&self, cell: Cell) -> f32 {
        self.from(cell) as f32 / self.unit as f32
    }

    fn distance(&self, dx: u64, dy: u64) -> u64 {
        let (straight, short, long) = (self.unit, dx.min(dy), dx.max(dy));
        match self.heuristic {
            Heuristic::Manhattan => (dx + dy) * straight,
            Heuristic::Octile if straight == 1 => long - short + short * DIAGONAL / STRAIGHT,
            Heuristic::Octile => (long - short) * straight + short * DIAGONAL,
            Heuristic::Euclidean => (((dx * dx + dy * dy) as f64).sqrt() * straight as f64) as u64,
            Heuristic::Chebyshev => long * straight,
            Heuristic::Zero => 0,
        }
    }
}
