//! The steps that a question allows from a cell, and what they cost.

use crate::rules::{Measure, Rule, jump_table};
use crate::{Algorithm, Question};
use mazelab_grid::{Cell, DIAGONAL, Direction, Maze, Point, STRAIGHT};

#[derive(Clone, Copy)]
pub struct Step {
    pub dx: i32,
    pub dy: i32,
    /// What to add to a cell's index.
    pub offset: i32,
    /// The price of a jump, and 1 for a step to a neighbour.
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
}

pub struct Steps<'a> {
    pub maze: &'a Maze,
    pub moves: Moves,
    /// Steps to neighbours are in the order of `Direction::ALL`.
    pub table: Vec<Step>,
    /// The length of a straight step.
    pub unit: u64,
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
            && question.check_numbers().is_ok();
        let jumps = jump_table(settings.get(Rule::Moves));
        let moves = match (question.diagonal, settings.get(Rule::Corners), jumps) {
            _ if !is_supported => return None,
            (false, [], []) => Moves::Straight,
            (false, [], _) => Moves::Jumps,
            (true, corners, []) => Moves::Diagonal(corners.first().map_or(0, |&cut| cut as u8)),
            _ => return None,
        };
        let counts_cost = question.minimize[0] == Measure::Cost;
        let unit = if question.diagonal && counts_cost { STRAIGHT } else { 1 };
        let step = |dx: i32, dy: i32, price: u32, length: u64| Step {
            dx,
            dy,
            offset: dy * maze.stride() as i32 + dx,
            price,
            length: if counts_cost { length } else { 1 },
        };
        let mut table = Vec::with_capacity(jumps.len().max(8));
        for &[dx, dy, price] in jumps {
            table.push(step(dx, dy, price as u32, price as u64));
        }
        if jumps.is_empty() {
            for direction in &Direction::ALL[..if question.diagonal { 8 } else { 4 }] {
                let (dx, dy) = direction.delta();
                table.push(step(dx, dy, 1, if direction.is_diagonal() { DIAGONAL } else { unit }));
            }
        }
        let is_priced = counts_cost && stats.has_numbers();
        Some(Self { maze, moves, table, unit, counts_cost, is_priced, is_backward: false })
    }

    /// Turns the search round. A step to a neighbour can always be taken back, so only jumps change.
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
        let is_for_jps = self.moves == Moves::Diagonal(0) && self.counts_cost && self.maze.stats().is_plain();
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
