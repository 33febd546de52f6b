//! The steps that a question allows from a cell, and what they cost.

use crate::rules::{Hex, Lengths, Measure, Rule, jumps};
use crate::{Algorithm, Question};
use mazelab_grid::{Cell, Direction, Maze, Point};
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Step {
    pub dx: i32,
    pub dy: i32,
    /// What to add to a cell's index.
    pub offset: i32,
    /// The price of a jump, times the question's denominator.
    pub price: u32,
    /// What the search pays for the step into a cell whose price is 1.
    pub length: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Moves {
    Straight,
    /// With the number of blocked corners that a diagonal step may cut.
    Diagonal(u8),
    Jumps,
    Hex(Hex),
}

impl Moves {
    /// Whether walls between cells are ignored, and only the landing cell must be open.
    #[inline(always)]
    pub fn are_jumps(self) -> bool {
        matches!(self, Self::Jumps | Self::Hex(_))
    }
}

pub struct Steps<'a> {
    pub maze: &'a Maze,
    pub moves: Moves,
    /// Steps to neighbours are in the order of `Direction::ALL`. Hexagons have six steps for each parity.
    pub table: Vec<Step>,
    /// The length of a straight step.
    pub unit: u64,
    pub lengths: Lengths,
    /// False if the fewest steps are wanted.
    counts_cost: bool,
    /// Whether the search pays the prices of cells.
    pub is_priced: bool,
    /// Whether the search runs from the goals. It then pays the price of the cell that it leaves.
    pub is_backward: bool,
}

impl<'a> Steps<'a> {
    /// `None` if a state must hold more than a cell, or if the question is not valid.
    pub fn new(maze: &'a Maze, question: &Question) -> Option<Self> {
        let (stats, settings) = (maze.stats(), &question.settings);
        let is_supported = question.strategy().algorithm == Algorithm::Auto
            && matches!(question.minimize[..], [Measure::Steps | Measure::Cost])
            && settings.iter().all(|(rule, _)| matches!(rule, Rule::Moves | Rule::Corners))
            && !(question.has_fees(maze) || question.has_limits() || stats.has_marks())
            && stats.locked_cells + stats.locked_edges + stats.key_cells == 0
            && maze.floors() == 1
            // With both, the cost of one step could overflow the bits that the search has for a cost.
            && !(question.diagonal && question.denominator > 1)
            && question.check_numbers().is_ok();
        let jumps = jumps(settings.get(Rule::Moves), question.denominator);
        let moves = match (question.diagonal, settings.get(Rule::Corners), jumps.len(), question.hex) {
            _ if !is_supported => return None,
            (false, [], 0, None) => Moves::Straight,
            (false, [], 0, Some(hex)) if question.heading.is_none() => Moves::Hex(hex),
            (false, [], _, None) => Moves::Jumps,
            (true, corners, 0, None) => Moves::Diagonal(corners.first().map_or(0, |&cut| cut as u8)),
            _ => return None,
        };
        let (counts_cost, lengths) =
            (question.minimize[0] == Measure::Cost, Lengths::new(maze, &question.options()));
        let mut table = Vec::with_capacity(jumps.len().max(12));
        let mut add = |dx: i32, dy: i32, price: u32, length: u64| {
            let offset = dy * maze.stride() as i32 + dx;
            table.push(Step { dx, dy, offset, price, length: if counts_cost { length } else { 1 } });
        };
        match moves {
            Moves::Jumps => {
                for (dx, dy, price) in jumps {
                    add(dx, dy, price, price.into());
                }
            }
            Moves::Hex(hex) => {
                for index in 0..12 {
                    let [dx, dy] =
                        hex.step_from(Point::new(index / 6, index / 6), Hex::STEPS[index as usize % 6]);
                    add(dx, dy, question.denominator, lengths.straight);
                }
            }
            _ => {
                for direction in &Direction::ALL[..if question.diagonal { 8 } else { 4 }] {
                    let (dx, dy) = direction.delta();
                    add(dx, dy, 1, lengths.of_step(direction.is_diagonal()));
                }
            }
        }
        let (unit, is_priced) =
            (if counts_cost { lengths.straight } else { 1 }, counts_cost && stats.has_numbers());
        Some(Self { maze, moves, table, unit, lengths, counts_cost, is_priced, is_backward: false })
    }

    pub fn hex(&self) -> Option<Hex> {
        if let Moves::Hex(hex) = self.moves { Some(hex) } else { None }
    }

    /// The indices of the steps that leave a cell.
    #[inline(always)]
    pub fn indices_at(&self, at: Point) -> Range<usize> {
        match self.moves {
            Moves::Hex(hex) => 6 * hex.parity(at)..6 * hex.parity(at) + 6,
            _ => 0..self.table.len(),
        }
    }

    /// The least that entering a cell multiplies a length by.
    pub fn least_price(&self) -> u64 {
        if self.is_priced { self.maze.least_number().into() } else { 1 }
    }

    /// Turns the search round. A step to a neighbour can always be taken back, so only a table of jumps changes.
    pub fn reversed(mut self) -> Self {
        if self.moves == Moves::Jumps {
            for step in &mut self.table {
                (step.dx, step.dy, step.offset) = (-step.dx, -step.dy, -step.offset);
            }
        }
        Self { is_backward: !self.is_backward, ..self }
    }

    /// Whether `bit-astar` or `jps` can answer the question.
    pub fn suits_bitmaps(&self) -> bool {
        let is_for_jps = self.moves == Moves::Diagonal(0)
            && self.counts_cost
            && self.lengths.is_diagonal_sqrt2
            && self.maze.stats().is_plain();
        !self.is_priced && (self.moves == Moves::Straight || is_for_jps)
    }

    pub fn suits_landmarks(&self) -> bool {
        self.is_priced && matches!(self.moves, Moves::Straight | Moves::Diagonal(0))
    }

    #[inline(always)]
    pub fn cost(&self, step: &Step, from: Cell, to: Cell) -> u64 {
        let price =
            if self.is_priced { self.maze.number_at(if self.is_backward { from } else { to }) } else { 1 };
        step.length * u64::from(price)
    }

    /// A bit for each step to a neighbour that can be taken from a cell.
    #[inline(always)]
    pub fn exits(&self, cell: Cell) -> u8 {
        let straight = self.maze.moves()[cell.index()] & 15;
        match self.moves {
            Moves::Diagonal(corners_cut @ 0..2) => self.maze.exits_with_diagonals(cell, corners_cut > 0),
            Moves::Diagonal(_) => {
                let is_open = |index: usize| {
                    !self.maze.squares()[cell.offset(self.table[index].offset).index()].is_blocked()
                };
                (4..8).fold(straight, |exits, index| exits | u8::from(is_open(index)) << index)
            }
            _ => straight,
        }
    }
}

impl Step {
    /// Where the step leads. That may be outside the maze.
    #[inline(always)]
    pub fn after(&self, at: Point) -> Point {
        Point::new(at.x.wrapping_add_signed(self.dx), at.y.wrapping_add_signed(self.dy))
    }
}
