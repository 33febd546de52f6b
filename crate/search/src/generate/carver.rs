//! What every generator works with: the plan, seeded chance, and a record of each change.

use super::{Cut, Recipe};
use crate::limits::MAX_CUTS;
use mazelab_grid::{Direction, Edge, Maze, Plan, Point, Square};

/// PCG, whose sequence is fixed by its definition.
pub struct Rng(oorandom::Rand32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(oorandom::Rand32::new(seed))
    }

    #[inline(always)]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.rand_u32()) * u64::from(bound)) >> 32) as u32
    }

    pub fn between(&mut self, least: u32, most: u32) -> u32 {
        least + self.below(most - least + 1)
    }

    #[inline(always)]
    pub fn chance(&mut self, share: f64) -> bool {
        f64::from(self.0.rand_u32()) < share * 4_294_967_296.0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// One of the directions in a mask.
    #[inline(always)]
    pub fn side(&mut self, mask: u8) -> Option<Direction> {
        Direction::among(mask).nth(self.below(mask.count_ones()) as usize)
    }

    pub fn point(&mut self, plan: &Plan) -> Point {
        Point::new(self.below(plan.width()), self.below(plan.height()))
    }
}

pub struct Carver<'a> {
    pub plan: Plan,
    pub recipe: &'a Recipe,
    pub rng: Rng,
    pub progress: &'a dyn Fn(f64),
    cuts: Option<Vec<Cut>>,
}

impl<'a> Carver<'a> {
    pub fn new(plan: Plan, recipe: &'a Recipe, record: bool, progress: &'a dyn Fn(f64)) -> Self {
        Self { plan, recipe, rng: Rng::new(recipe.seed.into()), progress, cuts: record.then(Vec::new) }
    }

    /// Makes the grid solid rock, with a wall on every edge.
    pub fn solidify(&mut self) {
        self.plan.fill(Square::BLOCKED.with_east(Edge::Wall).with_south(Edge::Wall));
    }

    #[inline(always)]
    pub fn set(&mut self, at: Point, square: Square) {
        let flipped = std::mem::replace(self.plan.square_mut(at), square).0 ^ square.0;
        match &mut self.cuts {
            Some(cuts) if cuts.len() == MAX_CUTS => self.cuts = None,
            Some(cuts) if flipped != 0 => {
                cuts.push(Cut { cell: self.plan.cell(at), flipped: flipped.into() })
            }
            _ => {}
        }
    }

    #[inline(always)]
    pub fn open(&mut self, at: Point) {
        self.set(at, self.plan.square(at).with_terrain(1));
    }

    #[inline(always)]
    pub fn set_edge(&mut self, at: Point, side: Direction, edge: Edge) {
        if let Some((owner, square)) = self.plan.edge_change(at, side, edge) {
            self.set(owner, square);
        }
    }

    /// Opens an edge and the cells on both sides of it, and gives the cell beyond.
    #[inline(always)]
    pub fn tunnel(&mut self, from: Point, side: Direction) -> Point {
        self.open(from);
        self.set_edge(from, side, Edge::Open);
        self.open(from.toward(side));
        from.toward(side)
    }

    /// The sides of a cell whose neighbour is in the grid and passes a test.
    #[inline(always)]
    pub fn sides(&self, at: Point, test: impl Fn(Point, Direction) -> bool) -> u8 {
        let passes = |side: Direction| self.plan.contains(at.toward(side)) && test(at.toward(side), side);
        Direction::STRAIGHT.into_iter().fold(0, |mask, side| mask | (side.bit() * u8::from(passes(side))))
    }

    #[inline(always)]
    pub fn solid_sides(&self, at: Point) -> u8 {
        self.sides(at, |beyond, _| self.plan.square(beyond).is_blocked())
    }

    pub fn finish(self) -> (Maze, Vec<Cut>) {
        (self.plan.build(), self.cuts.unwrap_or_default())
    }
}
