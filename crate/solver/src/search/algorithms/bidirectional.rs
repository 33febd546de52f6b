//! Breadth-first search from both ends, a whole level at a time from the smaller side. O(cells).
//!
//! Before a level the two sides share no cell, so the first cell they share lies on a shortest route.

use super::Spec;
use crate::maze::Direction;
use crate::question::Measure;
use crate::search::listener::{Listener, Why};
use crate::search::space::State;
use crate::search::trail::Trail;
use crate::search::{Finding, Search};
use crate::trace::Recorder;

pub(super) const SPEC: Spec = Spec { locks: false, ..Spec::new(&[Measure::Steps], run) };

struct Side<'a> {
    trail: Trail<'a>,
    level: Vec<(State, u32)>,
    steps: u32,
}

fn run(search: Search<Recorder>) -> Finding {
    let Search { space, listener, mut meter, .. } = search;
    let space = &space.clone().asking(&[Measure::Steps], [None; 3]);
    let mut sides = [(); 2].map(|()| Side { trail: Trail::new(space), level: Vec::new(), steps: 0 });
    for (side, ends) in sides.iter_mut().zip([&space.starts, &space.goals]) {
        for &cell in ends {
            let end = space.start(cell);
            side.trail.mark(end, end.into())?;
            side.level.push((end, listener.queued(None, cell, 0)));
        }
    }
    if let Some(&cell) = space.starts.iter().find(|&&cell| space.is_goal(cell)) {
        return Ok(Some(vec![cell]));
    }
    while sides.iter().all(|side| !side.level.is_empty()) {
        let own = usize::from(sides[1].level.len() < sides[0].level.len());
        let mut level = std::mem::take(&mut sides[own].level).into_iter();
        meter.spend(level.len())?;
        sides[own].steps += 1;
        while let Some((state, tag)) = level.next() {
            listener.expanded(tag, state.cell);
            for direction in Direction::among(space.exits(state)) {
                let (arrival, side) = (space.after(state, direction), &mut sides[own]);
                if !side.trail.mark(arrival, state.into())? {
                    listener.dropped(tag, arrival.cell, Why::Marked);
                    continue;
                }
                side.level.push((arrival, listener.queued(Some(tag), arrival.cell, side.steps)));
                if sides[1 - own].trail.has(arrival) {
                    let waiting = level.as_slice().iter().chain(&sides[0].level).chain(&sides[1].level);
                    waiting.for_each(|(_, tag)| listener.abandoned(*tag));
                    let mut cells = sides[1].trail.back_from(arrival);
                    cells.reverse();
                    cells.extend(sides[0].trail.back_from(arrival));
                    return Ok(Some(cells));
                }
            }
        }
    }
    Ok(None)
}
