//! The least steps, turns and doors left from every state, each by itself, for someone with every key.
//!
//! Found by searching back from the goals. They are true distances in a relaxed maze, so they never
//! overestimate and never fall by more than a move adds.

use super::space::{Space, State};
use super::tally::Tally;
use crate::maze::{Cell, Direction};
use crate::question::Measure;

/// Larger mazes go without bounds, which costs time but no exactness.
const MOST_STATES: usize = 1 << 24;
const UNREACHED: u32 = u32::MAX;

pub struct Bounds<'a> {
    space: &'a Space<'a>,
    /// By measure, then by cell (and by heading, for turns). Empty when not worked out.
    left: [Vec<u32>; 3],
}

impl<'a> Bounds<'a> {
    pub fn new(space: &'a Space<'a>) -> Self {
        let affordable = space.maze.padded_len() * (space.headings + 1) <= MOST_STATES;
        let wanted = |measure| affordable && (measure != Measure::Turns || space.headings > 1);
        let left = Measure::COUNTED
            .map(|measure| if wanted(measure) { search_back(space, measure) } else { Vec::new() });
        Self { space, left }
    }

    /// `None` when no goal can be reached.
    pub fn from(&self, state: State) -> Option<Tally> {
        let (cell, headings) = (state.cell.index(), self.space.directions().len());
        let at =
            |measure: Measure, index: usize| self.left[measure as usize].get(index).copied().unwrap_or(0);
        let (steps, doors) = (at(Measure::Steps, cell), at(Measure::Doors, cell));
        if steps == UNREACHED {
            return None;
        }
        let turns = state.heading.map_or(0, |heading| at(Measure::Turns, cell * headings + heading as usize));
        let cost = (u64::from(steps) + self.space.fees(turns, doors)).saturating_mul(self.space.unit);
        Some(Tally { counts: [steps, turns, doors], cost })
    }
}

/// A move adds at most 2, so three buckets taken in turn keep the states in order.
fn search_back(space: &Space, measure: Measure) -> Vec<u32> {
    let directions = space.directions();
    let headings = if measure == Measure::Turns { directions.len() } else { 1 };
    let mut left = vec![UNREACHED; space.maze.padded_len() * headings];
    let mut buckets: [Vec<u32>; 3] = Default::default();
    for index in space.goals.iter().flat_map(|goal| goal.index() * headings..(goal.index() + 1) * headings) {
        left[index] = 0;
        buckets[0].push(index as u32);
    }
    let mut distance = 0;
    while buckets.iter().any(|bucket| !bucket.is_empty()) {
        while let Some(index) = buckets[distance as usize % 3].pop() {
            let (cell, heading) = (Cell(index / headings as u32), index as usize % headings);
            if left[index as usize] != distance {
                continue;
            }
            let moves_in = if headings > 1 { &directions[heading..=heading] } else { directions };
            for &moved in moves_in {
                let from = space.beside(cell, moved.opposite());
                if space.ways(from) & moved.bit() == 0 {
                    continue;
                }
                for facing in 0..headings {
                    let total = distance
                        + match measure {
                            Measure::Turns => Direction::from_index(facing).turns_to(moved),
                            Measure::Doors => space.doors(from, moved),
                            _ => 1,
                        };
                    let index = from.index() * headings + facing;
                    if total < left[index] {
                        left[index] = total;
                        buckets[total as usize % 3].push(index as u32);
                    }
                }
            }
        }
        distance += 1;
    }
    left
}
