//! A followed search as a trace, with the line and the item of each step.

use super::fault::{Fault, FaultKind, Subject};
use super::trial::Followed;
use mazelab_grid::Point;
use mazelab_search::limits::MAX_TRACE_STEPS;
use mazelab_search::record::{Action, Trace};
use mazelab_search::rules::Move;
use mazelab_search::trace::{ArrivalView, Replay};
use mazelab_search::{Detail, Listener, Recorder, Why};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Shot {
    pub action: Action,
    /// 0 for what a container held from the outset.
    pub line: u32,
    /// Absent for a move that is not made.
    pub entry: Option<u32>,
}

/// An item, and the positions on the timeline between which the container holds it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Queued {
    pub at: Point,
    pub values: Vec<i32>,
    pub from: u32,
    pub until: Option<u32>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FatalStep {
    pub lapse: FaultKind,
    pub line: u32,
    pub position: u32,
    pub arrival: ArrivalView,
    /// The x and y of each cell.
    pub lost_route: Vec<Point>,
}

pub struct Film {
    pub trace: Trace,
    pub shots: Vec<Shot>,
    pub entries: Vec<Queued>,
    pub fatal: Option<FatalStep>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Moment {
    Put(usize),
    Take(usize),
    Return(usize),
    Fault,
}

fn moments(run: &Followed, fault: Option<&Fault>) -> Vec<(Option<usize>, Moment)> {
    let mut moments: Vec<_> = fault.iter().map(|fault| (Some(fault.event), Moment::Fault)).collect();
    let mut is_parent = vec![false; run.arrivals.len()];
    run.each().filter_map(|(_, one)| one.parent).for_each(|parent| is_parent[parent] = true);
    for (item, arrival) in run.each() {
        // Many a search tries a cell first and checks it afterwards.
        if is_parent[item] || !run.trial.graph.maze.square(arrival.at).is_blocked() {
            let own = &run.items.list[item];
            moments.push((own.put, Moment::Put(item)));
            moments.extend(own.taken.map(|event| (Some(event), Moment::Take(item))));
            moments.extend(own.returned.map(|event| (Some(event), Moment::Return(item))));
        }
    }
    moments.sort();
    moments.truncate(MAX_TRACE_STEPS);
    moments
}

pub fn film(run: &Followed, fault: Option<Fault>) -> Film {
    let graph = &run.trial.graph;
    let mut recorder = Recorder::new(graph, Detail::Steps);
    let (mut shots, mut entries) = (Vec::<Shot>::new(), Vec::<Queued>::new());
    // By item: its tag and its entry.
    let mut shown: Vec<Option<(u32, usize)>> = vec![None; run.arrivals.len()];
    // Where the timeline stops, and the step that shows the arrival that the fault is about.
    let mut fatal = None;
    for (event, moment) in moments(run, fault.as_ref()) {
        let (line, next) = (event.map_or(0, |event| run.line_of(event)), shots.len() as u32 + 1);
        let mut shoot = |action, line, entry: Option<usize>| {
            shots.push(Shot { action, line, entry: entry.map(|entry| entry as u32) })
        };
        let tag = |item: Option<usize>| Some(shown[item?]?.0);
        match moment {
            Moment::Put(item) => {
                let Some(arrival) = &run.arrivals[item] else { continue };
                let layer = run.trial.value(&arrival.whole) as u32;
                shown[item] =
                    Some((recorder.queued_move(tag(arrival.parent), &arrival.last, layer), entries.len()));
                shoot(Action::Queued, line, Some(entries.len()));
                let values = run.items.list[item].values.clone();
                entries.push(Queued { at: arrival.at, values, from: next, until: None });
            }
            Moment::Take(item) => {
                let Some(((tag, entry), arrival)) = shown[item].zip(run.arrivals[item].as_ref()) else {
                    continue;
                };
                recorder.expanded(tag, arrival.whole.to.cell);
                let own = &run.items.list[item];
                entries[entry].until = (own.put != own.taken).then_some(next);
                shoot(Action::Expanded, line, Some(entry));
            }
            Moment::Return(item) => {
                shown[item].into_iter().for_each(|(_, entry)| entries[entry].until = Some(next))
            }
            Moment::Fault => {
                let Some(fault) = &fault else { continue };
                let is_dropped = matches!(
                    fault.lapse,
                    FaultKind::Marked { .. } | FaultKind::Refused { .. } | FaultKind::NeverTried { .. }
                );
                let (parent, last, entry): (_, Move, _) = match fault.subject {
                    Subject::Missing(parent, next) => (parent, next, None),
                    Subject::Item(item) => {
                        let Some(((_, entry), arrival)) = shown[item].zip(run.arrivals[item].as_ref()) else {
                            continue;
                        };
                        if !is_dropped {
                            fatal = Some((next - 1, entries[entry].from));
                            continue;
                        }
                        (arrival.parent, arrival.last, Some(entry))
                    }
                };
                recorder.dropped_label(tag(parent), &last, Why::Marked);
                shoot(Action::Dropped, fault.line, entry);
                fatal = Some((next, next));
            }
        }
    }
    let mut replay = Replay::new(recorder.finish());
    let fatal = fault.zip(fatal).and_then(|(Fault { lapse, line, lost_route, .. }, (position, showing))| {
        replay.seek(showing);
        let mut arrival = replay.moment(graph.maze).acts.pop()?.arrival;
        arrival.heading = arrival.heading.filter(|_| graph.headings > 1);
        Some(FatalStep { lapse, line, position, arrival, lost_route })
    });
    Film { trace: replay.trace().clone(), shots, entries, fatal }
}
