//! The last touches that several generators share.

use super::carver::Carver;
use crate::rules::Measure;
use crate::{Question, Solver};
use mazelab_grid::{Direction, Edge, Point, Square};

impl Carver<'_> {
    /// For a maze of corridors: opens dead ends into loops, then hangs doors.
    pub fn finish_corridors(&mut self) {
        self.open(Point::new(0, 0));
        for at in self.plan.points().filter(|_| self.recipe.loops > 0.0) {
            let walled = self.sides(at, |_, side| self.plan.edge(at, side) == Edge::Wall);
            let dead_end = (self.sides(at, |_, _| true) & !walled).count_ones() == 1;
            if dead_end
                && self.rng.chance(self.recipe.loops)
                && let Some(side) = self.rng.side(walled)
            {
                self.set_edge(at, side, Edge::Open);
            }
        }
        self.hang_doors(Edge::Open);
    }

    /// Turns the recipe's share of one kind of edge between open cells into doors.
    pub fn hang_doors(&mut self, replaced: Edge) {
        for at in self.plan.points().filter(|_| self.recipe.doors > 0.0) {
            for side in [Direction::East, Direction::South] {
                let open =
                    !self.plan.square(at).is_blocked() && !self.plan.square(at.toward(side)).is_blocked();
                if open && self.plan.edge(at, side) == replaced && self.rng.chance(self.recipe.doors) {
                    self.set_edge(at, side, Edge::Door);
                }
            }
        }
    }

    /// For a maze of blocked cells: digs from start to goal where the rock is thinnest, then hangs doors.
    pub fn finish_rock(&mut self) {
        // With a door on every face of the rock, the fewest doors is the least digging.
        let mut porous = self.plan.clone();
        for at in self.plan.points() {
            let rock =
                |side| self.plan.square(at).is_blocked() || self.plan.square(at.toward(side)).is_blocked();
            let face = |side| if rock(side) { Edge::Door } else { Edge::Open };
            *porous.square_mut(at) =
                Square::OPEN.with_east(face(Direction::East)).with_south(face(Direction::South));
        }
        let answer = Solver::new().solve(&porous.build(), &Question::minimizing(&[Measure::Doors]));
        answer
            .iter()
            .filter_map(|answer| answer.route())
            .flat_map(|route| &route.path)
            .for_each(|&at| self.open(at));
        self.hang_doors(Edge::Open);
    }
}
