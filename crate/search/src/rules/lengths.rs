//! Searches add whole numbers, so that equal costs compare as equal. This file says which whole numbers stand for
//! a step, a jump and a fee, and converts their sums back to costs.

use super::cost::Measure;
use super::graph::RuleOptions;
use mazelab_grid::{DIAGONAL, Maze, STRAIGHT};

/// The length of a straight step if a diagonal one has its own price. That price has three decimal places, and the
/// factor of 128 lets the tables of landmarks be used without rounding.
const STRAIGHT_BESIDE_OWN_DIAGONAL: u64 = 128_000;

#[derive(Clone, Copy)]
pub struct Lengths {
    /// A step costs its length times the number that is stored in the cell that it enters.
    pub straight: u64,
    pub diagonal: u64,
    /// A jump's length is this times its price.
    pub per_jump_price: u64,
    /// What 1 of `turn_cost` or `door_cost` adds.
    pub per_fee: u64,
    /// What the answer reports as a cost of 1.
    pub per_cost: u64,
    /// Whether `diagonal` stands for √2, which it only approximates.
    pub is_diagonal_sqrt2: bool,
}

/// The numbers in the cells that a route enters, summed for each kind of step. Those of jumps are multiplied by
/// the jump's price.
#[derive(Clone, Copy, Default)]
pub struct EnteredSums {
    pub straight: u64,
    pub diagonal: u64,
    pub jumps: u64,
}

impl EnteredSums {
    #[inline(always)]
    pub fn add_step(&mut self, is_diagonal: bool, number: u64) {
        *if is_diagonal { &mut self.diagonal } else { &mut self.straight } += number;
    }
}

impl Lengths {
    #[inline(always)]
    pub fn new(maze: &Maze, options: &RuleOptions) -> Self {
        let [straight, diagonal] = match options.diagonal_cost {
            _ if !options.diagonal => [1, 0],
            Some(price) => {
                [STRAIGHT_BESIDE_OWN_DIAGONAL, (price * STRAIGHT_BESIDE_OWN_DIAGONAL as f64 + 0.5) as u64]
            }
            None => [STRAIGHT, DIAGONAL],
        };
        let (denominator, scale) = (u64::from(options.denominator), u64::from(maze.price_scale()));
        Self {
            straight: straight * denominator,
            diagonal: diagonal * denominator,
            per_jump_price: straight,
            per_fee: straight * scale,
            per_cost: straight * denominator * scale,
            is_diagonal_sqrt2: straight == STRAIGHT,
        }
    }

    #[inline(always)]
    pub fn of_step(&self, is_diagonal: bool) -> u64 {
        if is_diagonal { self.diagonal } else { self.straight }
    }

    /// What a search counts for 1 of this measure.
    #[inline(always)]
    pub fn unit_of(&self, measure: Measure) -> u64 {
        if measure == Measure::Cost { self.per_cost } else { 1 }
    }

    /// The cost of a route. Equal costs give equal floats.
    pub fn cost(&self, sums: EnteredSums, fees: u64) -> f64 {
        // Dividing out the length that stands for 1 keeps the sum small enough to be exact.
        let common = if self.is_diagonal_sqrt2 { STRAIGHT } else { 1 };
        let weighted = |sum: u64, length: u64| sum as f64 * (length / common) as f64;
        let diagonal = if self.is_diagonal_sqrt2 {
            weighted(sums.diagonal, self.straight) * std::f64::consts::SQRT_2
        } else {
            weighted(sums.diagonal, self.diagonal)
        };
        let whole = weighted(sums.straight, self.straight)
            + weighted(sums.jumps, self.per_jump_price)
            + weighted(fees, self.per_fee);
        (whole + diagonal) / weighted(1, self.per_cost)
    }
}
