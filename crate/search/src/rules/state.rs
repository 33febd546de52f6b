//! States, and the moves between them.

use super::cost::PathCost;
use mazelab_grid::{Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub cell: Cell,
    /// The index of the last move among the graph's step types. `None` at a start.
    pub heading: Option<u8>,
    /// The keys held, in the low bits, and then whatever the rules in use must remember.
    pub memory: u64,
}

/// One or more steps of the same type, or no step at a start.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub to: State,
    /// What the move adds to the cost of a path.
    pub adds: PathCost,
    /// Whether it is a single step that ends on the cell that it enters.
    pub is_simple: bool,
}

impl Move {
    /// A move of no steps.
    pub fn staying(to: State) -> Self {
        Self { to, adds: PathCost::default(), is_simple: false }
    }

    pub fn steps(&self) -> u32 {
        self.adds.counts[0]
    }

    /// Joins two moves into one.
    pub fn then(&self, next: &Self) -> Self {
        Self { to: next.to, adds: self.adds.plus(&next.adds), is_simple: self.steps() == 0 && next.is_simple }
    }
}

/// One of the kinds of step that a graph has, such as north or one knight's jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepType {
    /// The change in x, y and floor, or between hexagons in cube coordinates.
    pub delta: [i32; 3],
    /// A step to a neighbour has a direction, and walls can block it. A jump has none, and needs only an open
    /// landing cell.
    pub direction: Option<Direction>,
    /// What a jump's cost is multiplied by, times the question's denominator.
    pub price: u32,
}

impl StepType {
    pub const fn toward(direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        Self { delta: [dx, dy, 0], direction: Some(direction), price: 1 }
    }

    pub fn jump(delta: [i32; 3], price: u32) -> Self {
        Self { delta, direction: None, price }
    }

    /// The step that takes this one back.
    #[inline(always)]
    pub fn reversed(self) -> Self {
        let [dx, dy, dz] = self.delta;
        Self { delta: [-dx, -dy, -dz], direction: self.direction.map(Direction::opposite), ..self }
    }

    /// The dot product of two steps, which is negative if the angle between them is over 90°.
    fn dot(self, other: Self) -> i64 {
        (0..3).map(|axis| i64::from(self.delta[axis]) * i64::from(other.delta[axis])).sum()
    }

    fn is_in_line(self, other: Self) -> bool {
        self.dot(other).pow(2) == self.dot(self) * other.dot(other)
    }

    /// The number of turns needed to continue with `next`: one for up to 90°, and two for more.
    pub fn turns_to(self, next: Self) -> u32 {
        if self.dot(next) < 0 { 2 } else { u32::from(!self.is_in_line(next)) }
    }

    pub fn reverses(self, other: Self) -> bool {
        self.dot(other) < 0 && self.is_in_line(other)
    }

    /// Whether the step has a component in a straight direction.
    pub fn goes_toward(self, direction: Direction) -> bool {
        self.dot(Self::toward(direction)) > 0
    }
}

/// Some bits of a state's memory.
#[derive(Clone, Copy, Debug)]
pub struct BitField {
    pub shift: u32,
    pub mask: u64,
}

impl BitField {
    #[inline(always)]
    pub fn get(self, state: &State) -> u32 {
        ((state.memory & self.mask) >> self.shift) as u32
    }

    #[inline(always)]
    pub fn set(self, state: &mut State, value: u32) {
        state.memory = state.memory & !self.mask | u64::from(value) << self.shift;
    }
}
