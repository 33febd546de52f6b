//! Breadth-first search from both ends, a whole level at a time from the smaller side. O(cells).
//!
//! Before a level the two sides share no cell, so the first cell they share lies on a shortest route.

use super::Runner;
use crate::fit::{Profile, exact, only};
use crate::listener::{Listener, Why};
use crate::rules::{Leg, Measure, Path, Rule, State};
use crate::trail::{Link, Trail};
use crate::{Finding, Recorder, Search};
use mazelab_grid::Direction;

/// It walks back from the goals by the moves out of each cell, so every move must go both ways.
pub(super) const PROFILE: Profile =
    Profile { diagonals: true, takes: only(&[Rule::Numbers]), ..Profile::kernel(&[Measure::Steps], exact) };

pub(super) const RUNNER: Runner = Runner { recorded: run, silent: None };

struct Side<'a> {
    trail: Trail<'a>,
    level: Vec<(State, u32)>,
    steps: u32,
}

fn run(search: Search<Recorder>) -> Finding {
    let Search { graph, listener, mut meter, .. } = search;
    let graph = &graph.unlimited(&[Measure::Steps]);
    let mut sides = [(); 2].map(|()| Side { trail: Trail::new(graph), level: Vec::new(), steps: 0 });
    for (side, ends) in sides.iter_mut().zip([&graph.starts, &graph.goals]) {
        for end in ends.iter().filter_map(|&cell| graph.opening(cell)) {
            side.trail.mark(end.to, Link::START)?;
            side.level.push((end.to, listener.reached(None, &end, 0)));
        }
    }
    if let Some(&start) = graph.starts.iter().find(|&&cell| graph.is_goal(cell)) {
        return Ok(Some(Path { start, legs: Vec::new() }));
    }
    let mut moves = Vec::new();
    while sides.iter().all(|side| !side.level.is_empty()) {
        let own = usize::from(sides[1].level.len() < sides[0].level.len());
        let mut level = std::mem::take(&mut sides[own].level).into_iter();
        meter.spend(level.len())?;
        sides[own].steps += 1;
        while let Some((state, tag)) = level.next() {
            listener.expanded(tag, state.cell);
            graph.useful_moves(state, &mut moves);
            for step in &moves {
                let side = &mut sides[own];
                if !side.trail.reach(state, step)? {
                    listener.refused(tag, step, Why::Marked);
                    continue;
                }
                side.level.push((step.to, listener.reached(Some(tag), step, side.steps)));
                if sides[1 - own].trail.has(step.to) {
                    let waiting = level.as_slice().iter().chain(&sides[0].level).chain(&sides[1].level);
                    waiting.for_each(|(_, tag)| listener.abandoned(*tag));
                    let [mut course, rest] = [0, 1].map(|side| sides[side].trail.back_from(step.to));
                    let reversed = |leg: &Leg| Leg {
                        way: Direction::from_index(leg.way.into()).opposite() as u8,
                        ..*leg
                    };
                    course.legs.extend(rest.legs.iter().rev().map(reversed));
                    return Ok(Some(course));
                }
            }
        }
    }
    Ok(None)
}
