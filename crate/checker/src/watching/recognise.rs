//! Which container is the search, and which of its values are the position, by what fits the mazes.

use super::containers::{Container, candidates};
use super::items::{Item, Items};
use super::log::Log;
use super::position::Position;
use super::retrace::retrace;
use super::trial::Trial;
use mazelab_problems::output::Obstacle;
use std::cmp::Reverse;
use std::collections::HashSet;

/// Of each run, in judging a fit.
const ITEMS_JUDGED: usize = 120;
/// Of one container's positions, so many are followed under the rules.
const SHORTLIST: usize = 6;
/// In all the runs together. Fewer cells might fit by chance.
const MIN_CELLS: i32 = 8;

pub struct Reading {
    pub container: Container,
    pub position: Position,
    pub width: usize,
    score: i32,
}

/// Those that fit, the best first.
pub fn readings(trials: &[Trial]) -> Vec<Reading> {
    let logs: Vec<&Log> = trials.iter().map(|trial| &trial.log).collect();
    let has_floors = trials.iter().any(|trial| trial.puzzle.maze.floors() > 1);
    let mut found = Vec::new();
    for container in candidates(&logs) {
        let items: Vec<_> = trials.iter().map(|trial| trial.items(&container)).collect();
        let runs = || {
            let judged = items.iter().map(|Items { list, .. }| &list[..list.len().min(ITEMS_JUDGED)]);
            trials.iter().zip(judged)
        };
        let children = || runs().flat_map(|(_, items)| items).filter(|item| item.parent.is_some());
        // What is never taken out again is a list of marks or of results.
        if !children().any(|item| item.taken.is_some()) {
            continue;
        }
        let width = children().map(|item| item.values.len()).max().unwrap_or(0);
        let mut positions = Position::all(width, has_floors);
        positions.sort_by_cached_key(|&position| {
            Reverse(runs().map(|(trial, items)| rough_fit(trial, position, items)).sum::<i32>())
        });
        for &position in positions.iter().take(SHORTLIST) {
            let fits = runs().map(|(trial, items)| fit(trial, position, items));
            let [cells, misfits, ends] = fits.fold([0; 3], |sum, one| [0, 1, 2].map(|at| sum[at] + one[at]));
            if cells >= MIN_CELLS && 4 * misfits <= cells {
                let score = cells - 2 * misfits + 2 * ends;
                found.push(Reading { container: container.clone(), position, width, score });
            }
        }
    }
    found.sort_by_key(|reading| Reverse(reading.score));
    let best = found.first().map_or(0, |reading| reading.score);
    found.retain(|reading| 3 * reading.score >= best);
    found
}

/// The open cells that are reached from a neighbour or along a line, and a little for each start.
fn rough_fit(trial: &Trial, position: Position, items: &[Item]) -> i32 {
    let (maze, point) = (&trial.puzzle.maze, |item: &Item| position.point(trial.puzzle, &item.values));
    let fitting = items.iter().filter_map(|item| {
        let at = point(item).filter(|&at| !maze.square(at).is_blocked())?;
        let Some(parent) = item.parent else { return maze.starts.contains(&at).then_some(at) };
        let from = point(&items[parent])?;
        let (across, down) = (at.x.abs_diff(from.x), at.y.abs_diff(from.y));
        (at != from && (across.min(down) == 0 || across.max(down) <= 2)).then_some(at)
    });
    fitting.collect::<HashSet<_>>().len() as i32
}

/// The cells that moves reach, those from which the search goes on though no move reaches them, and
/// whether it begins at an end.
fn fit(trial: &Trial, position: Position, items: &[Item]) -> [i32; 3] {
    let arrivals = retrace(trial.puzzle, &trial.graph, position, items);
    let parents: HashSet<_> = items.iter().filter_map(|item| item.parent).collect();
    let (mut cells, mut misfits, mut is_at_an_end) = (HashSet::new(), HashSet::new(), false);
    let is_plane = trial.puzzle.origin.as_ref().is_some_and(|origin| origin.y_runs_up());
    for (index, (item, arrival)) in items.iter().zip(&arrivals).enumerate() {
        let is_outside = !is_plane && position.point(trial.puzzle, &item.values).is_none();
        match arrival.as_ref().map(|arrival| (arrival, arrival.obstacle)) {
            Some((arrival, _)) if arrival.parent.is_none() => {
                is_at_an_end |= arrival.is_from_a_start || trial.graph.is_goal(arrival.whole.to.cell)
            }
            // A search from the goal goes against arrows and slopes.
            Some((arrival, None | Some(Obstacle::Barred | Obstacle::Fatal))) if arrival.last.steps() > 0 => {
                cells.insert(arrival.at);
            }
            Some((_, None)) => {}
            None if !is_outside => {}
            _ => {
                misfits.extend(position.own(trial.puzzle, &item.values).filter(|_| parents.contains(&index)))
            }
        }
    }
    [cells.len() as i32, misfits.len() as i32, is_at_an_end.into()]
}
