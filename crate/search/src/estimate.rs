//! The heuristics of A* and greedy search: the distance to the nearest goal if there were no obstacles.

use super::{Heuristic, Strategy};
use crate::rules::{DIAGONAL, Graph, Lengths, Measure, STRAIGHT};
use mazelab_grid::{Cell, Point};

/// With more goals than this, the distance is measured to their bounding box.
const MAX_TARGETS: usize = 16;

#[derive(Clone)]
pub struct Estimator<'a> {
    graph: &'a Graph<'a>,
    heuristic: Heuristic,
    weight: f64,
    /// The least that a straight move adds to the first measure.
    unit: u64,
    /// What each row or column adds to the estimate, along the longer and the shorter side of the way. `None` if the
    /// estimate is not such a sum, or has fractions.
    rates: Option<[u64; 2]>,
    has_fractions: bool,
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
    let has_short_diagonals = graph.options.diagonal_cost.is_some_and(|cost| cost < std::f64::consts::SQRT_2);
    let is_too_long = heuristic == Heuristic::Euclidean && has_short_diagonals;
    heuristic == Heuristic::Zero
        || (heuristic as u8 >= tightest_heuristic(graph) as u8 && strategy.weight <= 1.0 && !is_too_long)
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
        let Lengths { straight, per_cost, .. } = graph.lengths;
        // With fractional prices, ground may be cheaper than plain ground.
        let cheapest = if per_cost > straight {
            per_cost.min(straight * u64::from(graph.maze.least_number()))
        } else {
            straight
        };
        let unit = if graph.order.first() == Measure::Cost { cheapest } else { 1 };
        let (heuristic, weight) = (strategy.heuristic.unwrap_or(tightest_heuristic(graph)), strategy.weight);
        let has_roots = matches!(heuristic, Heuristic::Octile | Heuristic::Euclidean);
        let has_fractions = unit == 1 && (has_roots || weight != 1.0);
        let mut estimator = Self { graph, heuristic, weight, unit, rates: None, has_fractions, targets };
        if weight == 1.0 && heuristic != Heuristic::Euclidean && !has_fractions {
            let [side, corner] = [0, 1].map(|short| estimator.distance(1, short, unit));
            estimator.rates = Some([side, corner - side]);
        }
        estimator
    }

    /// The estimate in the units of the measure that is minimized first, rounded down.
    #[inline(always)]
    pub fn remaining_from(&self, cell: Cell) -> u64 {
        if let (Some([per_long, per_short]), &[(low, high)]) = (self.rates, &self.targets[..]) {
            let [dx, dy] = gaps(self.graph.maze.point(cell), low, high);
            dx.max(dy) * per_long + dx.min(dy) * per_short
        } else if self.has_fractions {
            self.precise(cell) / STRAIGHT
        } else {
            self.scaled(cell, self.unit)
        }
    }

    /// Whether [`Self::remaining_from`] rounds away a fraction. With diagonals, a unit of cost is too small for that to
    /// matter.
    #[inline(always)]
    pub fn has_fractions(&self) -> bool {
        self.has_fractions
    }

    /// The estimate with its fraction, in units where a straight step has length [`STRAIGHT`].
    pub fn precise(&self, cell: Cell) -> u64 {
        self.scaled(cell, STRAIGHT)
    }

    /// In steps, for display.
    pub fn shown(&self, cell: Cell) -> f32 {
        (self.precise(cell) as f64 / STRAIGHT as f64) as f32
    }

    /// `straight` is the length of a straight step.
    fn scaled(&self, cell: Cell, straight: u64) -> u64 {
        let at = self.graph.maze.point(cell);
        let distances = self.targets.iter().map(|&(low, high)| {
            let [dx, dy] = gaps(at, low, high);
            self.distance(dx, dy, straight)
        });
        let nearest = distances.min().unwrap_or(0);
        if self.weight == 1.0 { nearest } else { (nearest as f64 * self.weight).round() as u64 }
    }

    fn distance(&self, dx: u64, dy: u64, straight: u64) -> u64 {
        let (short, long) = (dx.min(dy), dx.max(dy));
        match self.heuristic {
            Heuristic::Manhattan => (dx + dy) * straight,
            Heuristic::Octile => {
                // Two straight steps replace a diagonal one that costs more.
                let ratio = self
                    .graph
                    .options
                    .diagonal_cost
                    .map_or(DIAGONAL as f64 / STRAIGHT as f64, |cost| cost.min(2.0));
                // The addend makes up for the error of the product.
                (long - short) * straight + short * (straight as f64 * ratio + 1e-3) as u64
            }
            Heuristic::Euclidean => (((dx * dx + dy * dy) as f64).sqrt() * straight as f64).round() as u64,
            Heuristic::Chebyshev => long * straight,
            Heuristic::Zero => 0,
        }
    }
}

/// The numbers of columns and of rows between a cell and a rectangle.
#[inline(always)]
fn gaps(at: Point, low: Point, high: Point) -> [u64; 2] {
    let gap = |at: u32, low: u32, high: u32| u64::from(low.saturating_sub(at) + at.saturating_sub(high));
    [gap(at.x, low.x, high.x), gap(at.y, low.y, high.y)]
}
