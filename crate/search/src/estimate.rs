//! The heuristics of A* and greedy search: the distance to the nearest goal if there were no obstacles.

use super::{Heuristic, Strategy};
use crate::rules::{DIAGONAL, Graph, Measure, STRAIGHT};
use mazelab_grid::{Cell, Point};

/// With more goals than this, the distance is measured to their bounding box.
const MAX_TARGETS: usize = 16;

#[derive(Clone)]
pub struct Estimator<'a> {
    graph: &'a Graph<'a>,
    heuristic: Heuristic,
    weight: f64,
    /// The length of a straight move.
    unit: u64,
    /// Rectangles, each given by two opposite corners.
    targets: Vec<(Point, Point)>,
}

/// The largest heuristic that never overestimates.
pub fn tightest_heuristic(graph: &Graph) -> Heuristic {
    match (graph.options.diagonal, graph.order.first()) {
        _ if graph.counts_one_direction() => Heuristic::Zero,
        (false, _) => Heuristic::Manhattan,
        (true, Measure::Cost) => Heuristic::Octile,
        (true, _) => Heuristic::Chebyshev,
    }
}

/// Whether the question's heuristic and weight keep A* exact.
pub fn never_overestimates(graph: &Graph, strategy: Strategy) -> bool {
    let heuristic = strategy.heuristic.unwrap_or(tightest_heuristic(graph));
    // Heuristics are declared from the largest down.
    heuristic == Heuristic::Zero
        || (heuristic as u8 >= tightest_heuristic(graph) as u8 && strategy.weight <= 1.0)
}

impl<'a> Estimator<'a> {
    pub fn new(graph: &'a Graph<'a>, strategy: Strategy) -> Self {
        let mut targets: Vec<_> =
            graph.goals.iter().map(|&goal| graph.maze.point(goal)).map(|at| (at, at)).collect();
        if targets.len() > MAX_TARGETS {
            let grow = |(low, high): (Point, Point), (at, _): (Point, Point)| {
                (Point::new(low.x.min(at.x), low.y.min(at.y)), Point::new(high.x.max(at.x), high.y.max(at.y)))
            };
            targets = targets.into_iter().reduce(grow).into_iter().collect();
        }
        let unit = if graph.order.first() == Measure::Cost { graph.unit } else { 1 };
        let heuristic = strategy.heuristic.unwrap_or(tightest_heuristic(graph));
        Self { graph, heuristic, weight: strategy.weight, unit, targets }
    }

    /// The estimate in the units of the measure that is minimized first, rounded down.
    pub fn remaining_from(&self, cell: Cell) -> u64 {
        if self.has_fractions() { self.precise(cell) / STRAIGHT } else { self.scaled(cell, self.unit) }
    }

    /// Whether [`Self::remaining_from`] rounds away a fraction. With diagonals, a unit of cost is too small for that to
    /// matter.
    pub fn has_fractions(&self) -> bool {
        let has_roots = matches!(self.heuristic, Heuristic::Octile | Heuristic::Euclidean);
        self.unit == 1 && (has_roots || self.weight != 1.0)
    }

    /// The estimate with its fraction, in units where a straight step has length [`STRAIGHT`].
    pub fn precise(&self, cell: Cell) -> u64 {
        self.scaled(cell, STRAIGHT)
    }

    /// In steps, for display.
    pub fn shown(&self, cell: Cell) -> f32 {
        (self.precise(cell) as f64 / STRAIGHT as f64) as f32
    }

    /// `straight` is the length of a straight step: [`STRAIGHT`], or 1 if there are no fractions.
    fn scaled(&self, cell: Cell, straight: u64) -> u64 {
        let at = self.graph.maze.point(cell);
        let distances = self.targets.iter().map(|(low, high)| {
            let gap =
                |at: u32, low: u32, high: u32| u64::from(low.saturating_sub(at) + at.saturating_sub(high));
            self.distance(gap(at.x, low.x, high.x), gap(at.y, low.y, high.y), straight)
        });
        let nearest = distances.min().unwrap_or(0);
        if self.weight == 1.0 { nearest } else { (nearest as f64 * self.weight).round() as u64 }
    }

    fn distance(&self, dx: u64, dy: u64, straight: u64) -> u64 {
        let (short, long) = (dx.min(dy), dx.max(dy));
        match self.heuristic {
            Heuristic::Manhattan => (dx + dy) * straight,
            Heuristic::Octile => (long - short) * straight + short * DIAGONAL,
            Heuristic::Euclidean => (((dx * dx + dy * dy) as f64).sqrt() * straight as f64).round() as u64,
            Heuristic::Chebyshev => long * straight,
            Heuristic::Zero => 0,
        }
    }
}
