//! Someone's own way through a maze, a move at a time.
//!
//! Limits do not stop a walker, who can go past one and see by how much.

use super::graph::Graph;
use super::list::Rule;
use super::route::{Leg, Path, Route};
use super::state::{Move, State};
use super::tally::Measure;
use mazelab_grid::Cell;

/// Something that a walker can do next.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub leg: Leg,
    /// Whether it takes the last leg's place, as going on with a run does.
    pub lengthens: bool,
    /// Where it ends, or the portal that it steps on.
    pub entered: Cell,
    /// Of one step: right, down, and to a later floor.
    pub delta: [i32; 3],
}

pub struct Walk<'a> {
    graph: Graph<'a>,
    course: Path,
    /// At the start, and after each leg.
    states: Vec<State>,
}

impl<'a> Walk<'a> {
    /// `None` if no route may begin there.
    pub fn new(graph: &Graph<'a>, start: Cell) -> Option<Self> {
        let graph = graph.unlimited(&[Measure::Steps]);
        let opening = graph.opening(start).filter(|_| graph.starts.contains(&start))?;
        Some(Self { graph, course: Path { start, legs: Vec::new() }, states: vec![opening.to] })
    }

    fn state(&self) -> State {
        self.states[self.course.legs.len()]
    }

    pub fn is_finished(&self) -> bool {
        self.graph.is_finished(self.state())
    }

    pub fn route(&self) -> Route {
        self.graph.measure(&self.course)
    }

    /// What the rules remember of it, such as the fuel used.
    pub fn notes(&self) -> Vec<(Rule, u32)> {
        let notes = self.graph.notes().iter().filter(|note| note.mask & self.graph.book.memory.limited == 0);
        notes.map(|note| (note.rule, note.value(self.state().memory))).collect()
    }

    fn moves_after(&self, legs: usize) -> Vec<Move> {
        let mut moves = Vec::new();
        self.graph.legal_moves(self.states[legs], &mut moves);
        moves
    }

    /// The shorter of two in one way comes first.
    pub fn choices(&self) -> Vec<Choice> {
        let legs = &self.course.legs;
        let choice = |next: &Move, lengthens: bool| {
            let leg = Leg::of(next);
            let is_portal = leg.steps == 1 && !next.is_simple && !lengthens;
            let entered = if is_portal {
                self.graph.landing(self.state().cell, self.graph.way(leg.way))
            } else {
                next.to.cell
            };
            Choice { leg, lengthens, entered, delta: self.graph.way(leg.way).delta }
        };
        let mut choices: Vec<_> =
            self.moves_after(legs.len()).iter().map(|next| choice(next, false)).collect();
        if let Some(last) = legs.last() {
            let longer = self.moves_after(legs.len() - 1).into_iter().map(|next| choice(&next, true));
            choices.extend(longer.filter(|other| other.leg.way == last.way && other.leg.steps > last.steps));
        }
        if self.is_finished() { Vec::new() } else { choices }
    }

    pub fn course_after(&self, choice: &Choice) -> Path {
        let kept = &self.course.legs[..self.course.legs.len() - usize::from(choice.lengthens)];
        Path { start: self.course.start, legs: [kept, &[choice.leg]].concat() }
    }

    /// Returns whether the rules allow it. If not, nothing changes.
    pub fn take(&mut self, leg: Leg, lengthens: bool) -> bool {
        let Some(kept) = self.course.legs.len().checked_sub(lengthens.into()) else { return false };
        let Some(next) = self.moves_after(kept).into_iter().find(|next| Leg::of(next) == leg) else {
            return false;
        };
        self.course.legs.truncate(kept);
        self.states.truncate(kept + 1);
        self.course.legs.push(leg);
        self.states.push(next.to);
        true
    }
}
