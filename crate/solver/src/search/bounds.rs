//! The least steps, turns and doors left from every state, each by itself, for someone with every key.
//!
//! Found by searching back from the goals. They are true distances in a relaxed maze, so they never
//! overestimate and never fall by more than a move adds.

use crate::maze::{Cell, Direction};
use crate::rules::Quantity;
use crate::rules::Tally;
use crate::rules::{Effects, Graph, State};

/// Larger mazes go without bounds, which costs time but no exactness.
const MOST_STATES: usize = 1 << 24;
const UNREACHED: u32 = u32::MAX;

pub struct Bounds<'a> {
    graph: &'a Graph<'a>,
    /// By measure, then by cell (and by heading, for turns). Empty when not worked out.
    left: [Vec<u32>; 3],
}

impl<'a> Bounds<'a> {
    pub fn new(graph: &'a Graph<'a>) -> Self {
        let affordable = graph.maze.padded_len() * (graph.headings + 1) <= MOST_STATES;
        let is_sound = !graph.has(Effects::SHORTCUTS) && !graph.is_field();
        let wanted = |measure| affordable && is_sound && (measure != Quantity::Turns || graph.headings > 1);
        let left = Quantity::COUNTED
            .map(|measure| if wanted(measure) { search_back(graph, measure) } else { Vec::new() });
        Self { graph, left }
    }

    /// `None` when no goal can be reached.
    pub fn from(&self, state: State) -> Option<Tally> {
        let (cell, headings) = (state.cell.index(), self.graph.directions().len());
        let at =
            |measure: Quantity, index: usize| self.left[measure as usize].get(index).copied().unwrap_or(0);
        let (steps, doors) = (at(Quantity::Steps, cell), at(Quantity::Doors, cell));
        if steps == UNREACHED {
            return None;
        }
        let turns =
            state.heading.map_or(0, |heading| at(Quantity::Turns, cell * headings + heading as usize));
        let cost = (u64::from(steps) + self.graph.fees(turns, doors)).saturating_mul(self.graph.unit);
        Some(Tally {
            counts: [steps, turns, doors],
            peak: 0,
            cost: if self.graph.is_unaltered() { cost } else { 0 },
        })
    }
}

/// A move adds at most 3, so four buckets taken in turn keep the states in order.
fn search_back(graph: &Graph, measure: Quantity) -> Vec<u32> {
    let directions = graph.directions();
    let headings = if measure == Quantity::Turns { directions.len() } else { 1 };
    let mut left = vec![UNREACHED; graph.maze.padded_len() * headings];
    let mut buckets: [Vec<u32>; 4] = Default::default();
    for index in graph.goals.iter().flat_map(|goal| goal.index() * headings..(goal.index() + 1) * headings) {
        left[index] = 0;
        buckets[0].push(index as u32);
    }
    let mut distance = 0;
    while buckets.iter().any(|bucket| !bucket.is_empty()) {
        while let Some(index) = buckets[distance as usize % 4].pop() {
            let (cell, heading) = (Cell(index / headings as u32), index as usize % headings);
            if left[index as usize] != distance {
                continue;
            }
            let moves_in = if headings > 1 { &directions[heading..=heading] } else { directions };
            for &moved in moves_in {
                let from = graph.beside(cell, moved.opposite());
                if graph.ways_out(from) & moved.bit() == 0 {
                    continue;
                }
                for facing in 0..headings {
                    let total = distance
                        + match measure {
                            Quantity::Turns => Direction::from_index(facing).turns_to(moved),
                            Quantity::Doors => graph.doors(from, moved),
                            _ => 1,
                        };
                    let index = from.index() * headings + facing;
                    if total < left[index] {
                        left[index] = total;
                        buckets[total as usize % 4].push(index as u32);
                    }
                }
            }
        }
        distance += 1;
    }
    left
}
