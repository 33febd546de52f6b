//! Breadth-first search: states in order of steps, each marked when it is first queued. O(states).

use super::Spec;
use crate::maze::Direction;
use crate::question::Measure;
use crate::search::listener::{Listener, Why};
use crate::search::meter::OverBudget;
use crate::search::space::{Space, State};
use crate::search::trail::Trail;
use crate::search::{Finding, Search};

pub(super) const SPEC: Spec =
    Spec { silent: Some(|search| run(search)), ..Spec::new(&[Measure::Steps], |search| run(search)) };

pub(super) fn run<L: Listener>(search: Search<L>) -> Finding {
    let Search { space, listener, mut meter, .. } = search;
    // Whatever else is asked, this search knows nothing of headings.
    let space = &space.clone().asking(&[Measure::Steps], [None; 3]);
    let mut trail = Trail::new(space);
    let (mut level, mut next) = (Vec::new(), Vec::new());
    for &cell in &space.starts {
        let start = space.start(cell);
        trail.mark(start, start.into())?;
        level.push((start, listener.queued(None, cell, 0)));
    }
    let mut steps = 0;
    while !level.is_empty() {
        meter.spend(level.len())?;
        steps += 1;
        for (position, &(state, tag)) in level.iter().enumerate() {
            listener.expanded(tag, state.cell);
            if space.is_goal(state.cell) {
                level[position + 1..].iter().chain(&next).for_each(|(_, tag)| listener.abandoned(*tag));
                return Ok(Some(trail.back_from(state)));
            }
            let exits = space.exits(state);
            for_each_side!(side => {
                if exits & side.bit() != 0 {
                    visit(space, listener, &mut trail, &mut next, (state, tag), side, steps)?;
                }
            });
            for diagonal in Direction::among(exits & 0xf0) {
                visit(space, listener, &mut trail, &mut next, (state, tag), diagonal, steps)?;
            }
        }
        std::mem::swap(&mut level, &mut next);
        next.clear();
    }
    Ok(None)
}

#[inline(always)]
fn visit<L: Listener>(
    space: &Space,
    listener: &mut L,
    trail: &mut Trail,
    next: &mut Vec<(State, L::Tag)>,
    (state, tag): (State, L::Tag),
    direction: Direction,
    steps: u32,
) -> Result<(), OverBudget> {
    let arrival = space.after(state, direction);
    if trail.mark_headless(arrival, state.keys)? {
        next.push((arrival, listener.queued(Some(tag), arrival.cell, steps)));
    } else {
        listener.dropped(tag, arrival.cell, Why::Marked);
    }
    Ok(())
}
