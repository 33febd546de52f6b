//! Fewest steps within a limit on doors: breadth-first search that enters a state again whenever it
//! arrives with fewer doors than any arrival before. O(states · limit).

use super::Runner;
use crate::fit::{OtherLimits, Profile, Takes, exact};
use crate::limits::MAX_LABELS;
use crate::listener::{Listener, Why};
use crate::meter::OverBudget;
use crate::rules::{Effects, Leg, Measure, Path};
use crate::table::Table;
use crate::{Finding, Search};
use mazelab_grid::{Cell, Direction};

pub(super) const PROFILE: Profile = Profile {
    takes: Takes::AllBut(Effects::LONG_MOVES),
    other_limits: OtherLimits::KeepsDoors,
    prunes: true,
    ..Profile::general(&[Measure::Steps], exact)
};

pub(super) const RUNNER: Runner =
    Runner { recorded: |search| run(search), silent: Some(|search| run(search)) };

/// An arrival is 8 bytes, an eighth of a label.
const MAX_ARRIVALS: usize = 8 * MAX_LABELS;

#[derive(Clone, Copy)]
enum Arrival {
    Start(Cell),
    Step { way: u8, parent: u32 },
}

fn run<L: Listener>(search: Search<L>) -> Finding {
    let Search { graph, listener, mut meter, .. } = search;
    let graph = &graph.clone().asking(&[Measure::Steps], graph.limits);
    // By state: the complement of its fewest doors so far, so that zero is no arrival.
    let mut fewest: Table<u32> = Table::new(graph.slots());
    let (mut arrivals, mut level, mut next, mut spare) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let (mut steps, is_by_sides) = (0, !L::LISTENS && graph.has_only_sides());
    let too_many = !graph.limits[2].map_or(u32::MAX, |limit| limit.saturating_add(1));
    for opening in graph.openings().into_iter().filter(|opening| graph.within_limits(opening.adds.counts)) {
        let [so_far, _, doors] = opening.adds.counts;
        *fewest.get_mut(graph.layer_key(opening.to), graph.slot(opening.to))? = !doors;
        level.push((opening.to, doors, arrivals.len() as u32, listener.reached(None, &opening, 0)));
        arrivals.push(Arrival::Start(opening.to.cell));
        steps = so_far;
    }
    while !level.is_empty() {
        meter.spend(level.len())?;
        steps += 1;
        for (position, &(state, doors, parent, tag)) in level.iter().enumerate() {
            listener.expanded(tag, state.cell);
            if graph.is_finished(state) {
                level[position + 1..].iter().chain(&next).for_each(|(.., tag)| listener.abandoned(*tag));
                return Ok(Some(back_from(&arrivals, parent)));
            }
            // Most arrivals are no better even through the fewest doors that they could pass, and so need not be measured.
            if is_by_sides {
                graph.each_side(
                    state,
                    #[inline(always)]
                    |to| {
                        let best = fewest.get_mut(graph.layer_key(to), graph.slot(to))?;
                        let way = to.heading.unwrap_or(0);
                        let side = Direction::from_index(way.into());
                        let at_least = doors + u32::from(graph.is_gated(state.cell, side));
                        if !at_least > (*best).max(too_many) {
                            let doors = doors + graph.doors(state.cell, side);
                            if !doors > *best && graph.within_limits([steps, 0, doors]) {
                                *best = !doors;
                                let tag = listener.queued(Some(tag), to.cell, steps);
                                next.push((to, doors, arrivals.len() as u32, tag));
                                arrivals.push(Arrival::Step { way, parent });
                            }
                        }
                        Ok(())
                    },
                )?;
                continue;
            }
            graph.each_move(
                state,
                &mut spare,
                #[inline(always)]
                |step| {
                    let doors = doors + step.adds.counts[2];
                    let best = fewest.get_mut(graph.layer_key(step.to), graph.slot(step.to))?;
                    if !doors <= *best {
                        listener.refused(tag, step, Why::Dominated);
                    } else if !graph.within_limits([steps, 0, doors]) {
                        listener.refused(tag, step, Why::OverLimit);
                    } else {
                        *best = !doors;
                        next.push((
                            step.to,
                            doors,
                            arrivals.len() as u32,
                            listener.reached(Some(tag), step, steps),
                        ));
                        arrivals.push(Arrival::Step { way: Leg::of(step).way, parent });
                    }
                    Ok(())
                },
            )?;
        }
        if arrivals.len() > MAX_ARRIVALS {
            return Err(OverBudget);
        }
        std::mem::swap(&mut level, &mut next);
        next.clear();
    }
    Ok(None)
}

fn back_from(arrivals: &[Arrival], mut last: u32) -> Path {
    let mut legs = Vec::new();
    loop {
        match arrivals[last as usize] {
            Arrival::Start(start) => return Path::from_the_end(start, legs),
            Arrival::Step { way, parent } => {
                legs.push(Leg { way, steps: 1 });
                last = parent;
            }
        }
    }
}
