//! Finds the route with the fewest turns, with ties broken by steps. Each round extends whole straight lines
//! from its *seeds*, which are the cells that the previous round reached. So round k reaches every cell that
//! needs k turns. O(cells).
//!
//! The direction need not be part of the state. A line is extended once, in the first round that touches it,
//! and it continues through cells that were already reached.

use super::Runner;
use crate::listener::{Listener, Why};
use crate::profile::{Grade, Profile, Support, Ties, only_rules};
use crate::rules::{Graph, Measure, Path, Rule};
use crate::tags::Tags;
use crate::{Search, SearchResult, Strategy, Unsupported};
use mazelab_grid::{Cell, Direction};

pub(super) const PROFILE: Profile = Profile {
    ties: Ties::Steps,
    rules: only_rules(&[Rule::Rubble, Rule::Numbers]),
    ..Profile::specialized(&[Measure::Turns], grade)
};

pub(super) const RUNNER: Runner = runner!(|search| run(search));

pub(super) fn grade(graph: &Graph, _: Strategy) -> Support {
    if graph.options.heading.is_some() { Err(Unsupported::Heading) } else { Ok(Grade::Exact) }
}

/// What each round adds to `Label::mark`.
const ROUND: u32 = 16;
/// Larger than any number of steps.
const FAR: u32 = u32::MAX / 2;

/// The best path to a cell.
#[derive(Clone, Copy, Default)]
struct Label {
    /// Bit 0 says that the cell's column has been extended, and bit 1 that its row has. Bits 2 and 3 are the
    /// direction in which it was reached. The bits above them are the round that reached it.
    mark: u32,
    steps: u32,
}

/// Round numbers continue from one search to the next, so old labels never need to be cleared.
#[derive(Default)]
pub struct Scratch {
    labels: Vec<Label>,
    last_round: u32,
}

struct RaySearch<'a, L: Listener> {
    graph: &'a Graph<'a>,
    listener: &'a mut L,
    labels: &'a mut [Label],
    tags: Tags<L>,
    round: u32,
    turns: u32,
    /// The seeds of the next round, each with the listener's id for it.
    next: Vec<(Cell, L::Tag)>,
    goals_reached: Vec<Cell>,
}

fn run<L: Listener>(search: Search<L>) -> SearchResult {
    let Search { graph, listener, mut budget, scratch, .. } = search;
    let Scratch { labels, last_round } = &mut scratch.rays;
    if *last_round > FAR {
        (*labels, *last_round) = (Vec::new(), 0);
    }
    labels.resize(labels.len().max(graph.maze.padded_len()), Label::default());
    let tags = Tags::new(graph.maze);
    let first_round = *last_round + 2 * ROUND;
    let mut rays = RaySearch {
        graph,
        listener,
        labels,
        tags,
        round: first_round,
        turns: 0,
        next: vec![],
        goals_reached: vec![],
    };
    for &cell in &graph.starts {
        rays.labels[cell.index()] = Label { mark: first_round, steps: 0 };
        rays.record(None, cell, true);
    }
    let breaks_ties = graph.order.measures.len() > 1;
    let mut seeds = Vec::new();
    *last_round = first_round;
    while rays.goals_reached.is_empty() && !rays.next.is_empty() {
        seeds.clear();
        std::mem::swap(&mut seeds, &mut rays.next);
        budget.spend(seeds.len())?;
        rays.round += ROUND;
        *last_round = rays.round;
        let mut waiting = seeds.iter();
        while let Some(&(cell, tag)) = waiting.next() {
            rays.extend_from(cell, tag, breaks_ties);
            if !breaks_ties && !rays.goals_reached.is_empty() {
                waiting.for_each(|(_, tag)| rays.listener.still_queued(*tag));
                break;
            }
        }
        rays.turns += 1;
    }
    rays.next.iter().for_each(|(_, tag)| rays.listener.still_queued(*tag));
    let nearest = rays.goals_reached.iter().min_by_key(|goal| rays.labels[goal.index()].steps);
    Ok(nearest.map(|&goal| Path::from_reversed_cells(graph.maze, &rays.trace_back(goal))))
}

impl<L: Listener> RaySearch<'_, L> {
    /// Reports a cell that has been reached, and makes it a seed if a route can turn there.
    #[inline(always)]
    fn record(&mut self, from: Option<Cell>, cell: Cell, can_turn: bool) {
        let from = from.map(|from| self.tags.get(from));
        let tag = if can_turn {
            let tag = self.listener.queued(from, cell, self.turns);
            self.next.push((cell, tag));
            tag
        } else {
            self.listener.passed(from, cell, self.turns)
        };
        self.tags.set(self.listener, cell, tag);
        if self.graph.is_goal(cell) {
            self.goals_reached.push(cell);
        }
    }

    #[inline(always)]
    fn extend_from(&mut self, seed: Cell, tag: L::Tag, breaks_ties: bool) {
        // Bit 0 is set if the seed's column has been extended, and bit 1 if its row has.
        let done = self.labels[seed.index()].mark & 3;
        if done == 3 {
            return self.listener.skipped(tag, Why::LineDone);
        }
        self.listener.expanded(tag, seed);
        for one in [Direction::North, Direction::East] {
            if done & u32::from(one.bit()) == 0 {
                let other = one.opposite();
                let ends = [(self.sweep(seed, one), other), (self.sweep(seed, other), one)];
                // Another seed on the line may be nearer to some cells, so the line is swept again from that
                // end.
                for ((end, met_seed), back) in ends {
                    if met_seed && breaks_ties {
                        self.sweep(end, back);
                    }
                }
            }
        }
    }

    /// Walks to the end of the line, and gives each cell its steps from the best seed behind it. A seed is a
    /// cell of the previous round. Returns the last cell, and whether there was a seed after the first cell.
    #[inline(always)]
    fn sweep(&mut self, first: Cell, direction: Direction) -> (Cell, bool) {
        let (moves, stride) = (self.graph.maze.moves(), self.graph.maze.offset(direction));
        let line = 1 << (direction as u32 & 1);
        // The two directions across the line: `0b1010` is east and west, and `0b0101` is north and south.
        let sideways = 0b1010 >> (direction as u32 & 1);
        let new_mark = self.round | (direction as u32) << 2 | line;
        let (mut cell, mut source, mut steps, mut met_seed) = (first, first, FAR, false);
        loop {
            let (exits, label) = (moves[cell.index()], &mut self.labels[cell.index()]);
            // The cell is new, or a seed, or was reached in this round by a longer path, or by one that is no
            // longer.
            if label.mark < self.round - ROUND {
                *label = Label { mark: new_mark, steps };
                self.record(Some(source), cell, exits & sideways != 0);
            } else if label.mark < self.round {
                label.mark |= line;
                met_seed |= cell != first;
                if label.steps < steps {
                    (source, steps) = (cell, label.steps);
                }
            } else if steps < label.steps {
                *label = Label { mark: new_mark | label.mark & 3, steps };
                self.record(Some(source), cell, false);
            } else {
                label.mark |= line;
            }
            if exits & direction.bit() == 0 {
                return (cell, met_seed);
            }
            (cell, steps) = (cell.offset(stride), steps + 1);
        }
    }

    fn trace_back(&self, mut cell: Cell) -> Vec<Cell> {
        let mut corners = vec![cell];
        while self.labels[cell.index()].steps > 0 {
            let Label { mark, mut steps } = self.labels[cell.index()];
            let back = Direction::from_index(mark as usize >> 2 & 3).opposite();
            loop {
                (cell, steps) = (self.graph.beside(cell, back), steps - 1);
                let label = self.labels[cell.index()];
                if label.mark / ROUND + 1 == mark / ROUND && label.steps == steps {
                    break;
                }
            }
            corners.push(cell);
        }
        corners
    }
}
