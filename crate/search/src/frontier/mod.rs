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
use crate::rules::{Effects, Graph, Leg, Measure, Path, Rule, RuleSet};
use mazelab_grid::{Cell, Direction};
use staircases::{Label, NO_LABEL, Source, Span, Staircases, merge};

const MAX_CELLS: usize = 1 << 21;

pub fn fits(graph: &Graph) -> bool {
    graph.rules().is_within(RuleSet::of(&[Rule::Rubble, Rule::Numbers]))
        && !graph.has(Effects::SHORTCUTS)
        && graph.lock_kinds == 0
        && !graph.terms.diagonal
        && graph.terms.heading.is_none()
        && (graph.starts.len(), graph.goals.len()) == (1, 1)
        && graph.maze.area() <= MAX_CELLS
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
    /// By doors: the fewest turns of a route found with no more, or else one past the limit.
    at_goal: Vec<u32>,
    most_doors: u32,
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
    found: &mut dyn FnMut(Path),
) -> Result<(), OverBudget> {
    let cells = graph.maze.padded_len();
    let mut frontier = Frontier {
        graph,
        bounds: Bounds::new(graph),
        staircases: Staircases::new(2 * cells),
        at_goal: vec![graph.limits[1].map_or(u32::MAX, |most| most.saturating_add(1))],
        most_doors: graph.limits[2].unwrap_or(u32::MAX),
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
    fn steps_from(&self, cell: Cell) -> u32 {
        self.bounds.of_count(Measure::Steps)[cell.index()]
    }

    fn search(&mut self, meter: &mut Meter, found: &mut dyn FnMut(Path)) -> Result<(), OverBudget> {
        let (graph, start) = (self.graph, self.graph.starts[0]);
        let shortest = self.steps_from(start);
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
                        match self.steps_from(beside) < left {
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
    fn visit(&mut self, cell: Cell, left: u32, round: u32, found: &mut dyn FnMut(Path)) -> u8 {
        let now = round as usize & 1;
        if self.rounds[now].by_cell[cell.index()].0 == round {
            return 0;
        }
        self.gather(cell, left, round);
        let (mut spans, mut sides) = ([Span::default(); 2], 0);
        let mut labels = std::mem::take(&mut self.spare);
        for (axis, span) in spans.iter_mut().enumerate().take(if left == 0 { 1 } else { 2 }) {
            let arrived = |by: usize| Source {
                labels: &self.arriving[by],
                turns: u32::from(by != axis && left > 0),
                ..Source::default()
            };
            let by_heading = &self.bounds.of_count(Measure::Turns)[4 * cell.index()..];
            let (turns_left, doors_left) = (
                by_heading[axis].min(by_heading[axis + 2]),
                self.bounds.of_count(Measure::Doors)[cell.index()],
            );
            let (at_goal, most_doors) = (&self.at_goal[..], self.most_doors);
            merge(
                [arrived(0), arrived(1)],
                #[inline(always)]
                |label| {
                    let (turns, doors) = (label.turns + turns_left, label.doors + doors_left);
                    turns < at_goal[(doors as usize).min(at_goal.len() - 1)] && doors <= most_doors
                },
                &mut labels,
            );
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
            let source = |side: usize| {
                let side = Direction::from_index(side);
                let (beside, way) = (self.graph.beside(cell, side), side.opposite());
                if self.graph.maze.moves()[cell.index()] & side.bit() == 0 {
                    return Source::default();
                }
                let then = round - u32::from(self.steps_from(beside) < left);
                let Round { labels, by_cell } = &self.rounds[then as usize & 1];
                let (met, spans) = by_cell[beside.index()];
                let labels = if met == then { spans[axis].of(labels) } else { &[] };
                Source { labels, turns: 0, doors: self.graph.doors(beside, way), way: Some(way as u32) }
            };
            merge([source(axis), source(axis + 2)], |_| true, &mut arriving);
            if round == 1 && cell == self.graph.starts[0] {
                arriving.push(Label { turns: 0, doors: 0, link: NO_LABEL });
            }
            self.arriving[axis] = arriving;
        }
    }

    fn finish(&mut self, &Label { turns, doors, mut link }: &Label) -> Path {
        let last = self.at_goal[self.at_goal.len() - 1];
        self.at_goal.resize(self.at_goal.len().max(doors as usize + 1), last);
        self.at_goal[doors as usize..].iter_mut().for_each(|least| *least = turns.min(*least));
        let mut legs = Vec::new();
        while link != NO_LABEL {
            legs.push(Leg { way: link as u8 & 3, steps: 1 });
            link = self.links[link as usize / 4];
        }
        Path::from_the_end(self.graph.starts[0], legs)
    }
}
