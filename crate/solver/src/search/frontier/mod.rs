//! Every trade-off between one start and one goal under no rule, a whole cell's labels at a time.
//!
//! Every move goes one step nearer the goal or one further. Round k holds the routes with k moves away, and
//! takes cells from the farthest to the nearest, so each is met once a round with all its labels of one length.
//! A label counts only if it is below the staircase of turns by doors that shorter ones have left at its
//! cell, and below the goal's. So no label waits in a heap, and an old one takes four bytes.
//! O(labels + rounds · cells · staircase).

mod staircases;

use super::Work;
use super::bounds::{Bounds, stays_near};
use super::meter::{Meter, OverBudget};
use crate::limits::MAX_TABLE_BYTES;
use crate::maze::{Cell, Direction};
use crate::rules::{Course, Effects, Graph, Leg, Rule, RuleSet, State};
use staircases::{Label, NO_LABEL, Span, Staircases, merge};

const MOST_CELLS: usize = 1 << 21;

pub fn fits(graph: &Graph) -> bool {
    graph.rules().is_within(RuleSet::of(&[Rule::Rubble, Rule::Numbers]))
        && !graph.has(Effects::SHORTCUTS)
        && graph.lock_kinds == 0
        && !graph.terms.diagonal
        && graph.terms.heading.is_none()
        && (graph.starts.len(), graph.goals.len()) == (1, 1)
        && graph.maze.area() <= MOST_CELLS
        && !stays_near(graph)
}

/// The labels that leave cells in one round. Here a label's `link` is the index of its own.
struct Round {
    labels: Vec<Label>,
    /// By cell: the round that it was last met in, from 1, and its labels by axis.
    by_cell: Vec<(u32, [Span; 2])>,
}

struct Frontier<'a> {
    graph: &'a Graph<'a>,
    bounds: Bounds<'a>,
    staircases: Staircases,
    /// By doors: the fewest turns of a route found with no more.
    at_goal: Vec<u32>,
    links: Vec<u32>,
    /// By the round's parity.
    rounds: [Round; 2],
    /// By axis.
    arriving: [Vec<Label>; 2],
    spare: Vec<Label>,
}

/// Gives one route for each undominated triple, by rising steps and then turns.
pub fn search(
    graph: &Graph,
    meter: &mut Meter,
    work: &mut Work,
    found: &mut dyn FnMut(Course),
) -> Result<(), OverBudget> {
    let cells = graph.maze.padded_len();
    let mut frontier = Frontier {
        graph,
        bounds: Bounds::new(graph),
        staircases: Staircases::new(2 * cells),
        at_goal: vec![u32::MAX],
        links: Vec::new(),
        rounds: [(); 2].map(|()| Round { labels: Vec::new(), by_cell: vec![Default::default(); cells] }),
        arriving: Default::default(),
        spare: Default::default(),
    };
    let searched = frontier.search(meter, found);
    *work = Work { searches: 1, queued: frontier.links.len() as u64, expanded: frontier.links.len() as u64 };
    searched
}

impl Frontier<'_> {
    #[inline(always)]
    fn left_from(&self, cell: Cell, heading: Option<u8>) -> [u32; 3] {
        self.bounds.from(State { cell, heading, memory: 0 }).map_or([u32::MAX; 3], |left| left.counts)
    }

    fn search(&mut self, meter: &mut Meter, found: &mut dyn FnMut(Course)) -> Result<(), OverBudget> {
        let (graph, start) = (self.graph, self.graph.starts[0]);
        let shortest = self.left_from(start, None)[0];
        // The cells that a move away has reached, farthest first, each with its steps left.
        let mut turned_away = if shortest == u32::MAX { Vec::new() } else { vec![(start, shortest)] };
        let (mut level, mut nearer, mut round) = (Vec::new(), Vec::new(), 0);
        while !turned_away.is_empty() && graph.within_limits([shortest + 2 * round, 0, 0]) {
            round += 1;
            self.rounds[round as usize & 1].labels.clear();
            let mut entering = std::mem::take(&mut turned_away).into_iter().peekable();
            let mut left = 0;
            while let Some(next) =
                if level.is_empty() { entering.peek().map(|one| one.1) } else { Some(left - 1) }
            {
                left = next;
                level.extend(std::iter::from_fn(|| entering.next_if(|one| one.1 == left)).map(|one| one.0));
                let links_before = self.links.len();
                for &cell in &level {
                    for side in Direction::among(self.visit(cell, left, round, found)) {
                        let beside = graph.beside(cell, side);
                        match self.left_from(beside, None)[0] < left {
                            true => nearer.push(beside),
                            false => turned_away.push((beside, left + 1)),
                        }
                    }
                }
                meter.spend(level.len() + self.links.len() - links_before)?;
                let fresh = self.rounds[0].labels.len() + self.rounds[1].labels.len();
                if 4 * self.links.len() + self.staircases.bytes() + 12 * fresh > 2 * MAX_TABLE_BYTES {
                    return Err(OverBudget);
                }
                level.clear();
                std::mem::swap(&mut level, &mut nearer);
            }
        }
        Ok(())
    }

    /// Gives the sides by which new labels leave the cell.
    fn visit(&mut self, cell: Cell, left: u32, round: u32, found: &mut dyn FnMut(Course)) -> u8 {
        let now = round as usize & 1;
        if self.rounds[now].by_cell[cell.index()].0 == round {
            return 0;
        }
        self.gather(cell, left, round);
        let (mut spans, mut sides) = ([Span::default(); 2], 0);
        let mut labels = std::mem::take(&mut self.spare);
        for (axis, span) in spans.iter_mut().enumerate().take(if left == 0 { 1 } else { 2 }) {
            let turn = |list: usize, label: &Label| Label {
                turns: label.turns + u32::from(list != axis && left > 0),
                ..*label
            };
            merge([&self.arriving[0], &self.arriving[1]], turn, &mut labels);
            let [one, back] = [axis, axis + 2].map(|way| self.left_from(cell, Some(way as u8)));
            let (turns_left, doors_left) = (one[1].min(back[1]), one[2]);
            labels.retain(|label| {
                let (turns, doors) = (label.turns + turns_left, label.doors + doors_left);
                turns < self.at_goal[(doors as usize).min(self.at_goal.len() - 1)]
                    && self.graph.within_limits([0, turns, doors])
            });
            let ways = self.graph.ways_out(cell) & 0b0101 << axis;
            if left == 0 {
                labels.iter().rev().for_each(|label| found(self.finish(label)));
            } else if ways != 0 && !labels.is_empty() {
                self.staircases.admit(2 * cell.index() + axis, &mut labels);
                let leaving = &mut self.rounds[now].labels;
                *span = Span { first: leaving.len() as u32, length: labels.len() as u32 };
                for label in &labels {
                    leaving.push(Label { link: self.links.len() as u32, ..*label });
                    self.links.push(label.link);
                }
                sides |= ways * u8::from(!labels.is_empty());
            }
        }
        self.spare = labels;
        self.rounds[now].by_cell[cell.index()] = (round, spans);
        sides
    }

    /// Fills `arriving` from farther neighbours in this round, and from nearer ones in the last.
    #[inline(always)]
    fn gather(&mut self, cell: Cell, left: u32, round: u32) {
        for axis in 0..2 {
            let mut arriving = std::mem::take(&mut self.arriving[axis]);
            let sources = [axis, axis + 2].map(|side| {
                let side = Direction::from_index(side);
                let (beside, way) = (self.graph.beside(cell, side), side.opposite());
                if self.graph.ways_out(cell) & side.bit() == 0 {
                    return (&[][..], 0, 0);
                }
                let then = round - u32::from(self.left_from(beside, None)[0] < left);
                let Round { labels, by_cell } = &self.rounds[then as usize & 1];
                let (met, spans) = by_cell[beside.index()];
                (
                    if met == then { spans[axis].of(labels) } else { &[] },
                    self.graph.doors(beside, way),
                    way as u32,
                )
            });
            let moved = |list: usize, label: &Label| Label {
                turns: label.turns,
                doors: label.doors + sources[list].1,
                link: 4 * label.link + sources[list].2,
            };
            merge([sources[0].0, sources[1].0], moved, &mut arriving);
            if round == 1 && cell == self.graph.starts[0] {
                arriving.push(Label { turns: 0, doors: 0, link: NO_LABEL });
            }
            self.arriving[axis] = arriving;
        }
    }

    fn finish(&mut self, &Label { turns, doors, mut link }: &Label) -> Course {
        let last = self.at_goal[self.at_goal.len() - 1];
        self.at_goal.resize(self.at_goal.len().max(doors as usize + 1), last);
        self.at_goal[doors as usize..].iter_mut().for_each(|least| *least = turns.min(*least));
        let mut legs = Vec::new();
        while link != NO_LABEL {
            legs.push(Leg { way: link as u8 & 3, steps: 1 });
            link = self.links[link as usize / 4];
        }
        Course::from_the_end(self.graph.starts[0], legs)
    }
}
