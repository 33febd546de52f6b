//! Mistakes that amount to solving another case rightly.

use super::{Candidate, Evidence, MIN_FAILURES, Mistake, Model};
use crate::cases::Case;
use crate::trial::Observation;
use mazelab_formats::puzzle::Puzzle;
use mazelab_grid::legend::{CellType, Role};
use mazelab_grid::{Contents, MarkKind, Point};
use mazelab_problems::input::Form;
use mazelab_problems::output::Placeholder;
use mazelab_problems::rules::Parameter;
use mazelab_problems::{Problem, Solution};
use mazelab_search::Solver;
use mazelab_search::rules::Rule;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Several {
    Starts,
    Goals,
    Fires,
}

#[derive(Clone, Debug)]
pub enum Change {
    RightDownOnly,
    /// For the start and the goal, whether its row and column are exchanged.
    Swapped([bool; 2]),
    Limits(Vec<Parameter>, i64),
    /// Added to the least and the most.
    Runs([i32; 2]),
    FireDelayed(i32),
    /// Only one of them counts, and the others are floor or in the way.
    OnlyOne {
        of: Several,
        is_last: bool,
        blocks_others: bool,
    },
}

pub fn changes(problem: &Problem) -> Vec<Change> {
    let mut changes = vec![Change::RightDownOnly];
    let gives = |end| {
        problem
            .layout()
            .map_or(end == 1 && matches!(problem.input.form, Form::Plane), |layout| layout.gives_end(end))
    };
    let swaps = [[true, true], [true, false], [false, true]].into_iter();
    changes.extend(swaps.filter(|swap| (0..2).all(|end| !swap[end] || gives(end))).map(Change::Swapped));
    let limits: Vec<_> =
        problem.rules.parameters.iter().map(|&(dial, _)| dial).filter(|dial| dial.is_limit()).collect();
    let sets = limits.iter().map(|&dial| vec![dial]).chain((limits.len() > 1).then(|| limits.clone()));
    changes.extend(sets.flat_map(|dials| [-1, 1].map(|by| Change::Limits(dials.clone(), by))));
    if !problem.rules.fixed.settings.get(Rule::Runs).is_empty() {
        changes.extend([[0, -1], [0, 1], [1, 0], [-1, 0]].map(Change::Runs));
    }
    for (entry, allowed) in problem.legend.entries.iter().zip(&problem.limits.counts) {
        let of = match (entry.role, entry.cell_type) {
            (Role::Start, _) => Several::Starts,
            (Role::Goal, _) => Several::Goals,
            (_, CellType::Mark(MarkKind::Fire, _)) => Several::Fires,
            _ => continue,
        };
        changes.extend([-1, 1].map(Change::FireDelayed).into_iter().filter(|_| of == Several::Fires));
        let ways = [(false, false), (false, true), (true, false), (true, true)]
            .into_iter()
            .filter(|_| *allowed.end() > 1);
        changes.extend(ways.map(|(is_last, blocks_others)| Change::OnlyOne { of, is_last, blocks_others }));
    }
    changes
}

impl Change {
    fn mistake(&self) -> Mistake {
        match self {
            Self::RightDownOnly => Mistake::RightDownOnly,
            Self::Swapped(_) => Mistake::SwappedAxes,
            Self::Limits(..) | Self::Runs(_) | Self::FireDelayed(_) => Mistake::StrictLimit,
            Self::OnlyOne { of: Several::Goals, .. } => Mistake::OneGoal,
            Self::OnlyOne { .. } => Mistake::OneSource,
        }
    }

    /// `None` where the changed case makes no sense, as with an end in a wall.
    pub fn solve(&self, problem: &Problem, solver: &mut Solver, case: &Case) -> Option<(Puzzle, Solution)> {
        let puzzle = self.apply(case.puzzle.clone())?;
        let solution = problem.solve(solver, &puzzle.maze, &puzzle.question).ok()?;
        Some((puzzle, solution))
    }

    fn apply(&self, mut puzzle: Puzzle) -> Option<Puzzle> {
        let is_plane = puzzle.plane_origin().is_some();
        let Puzzle { maze, question, .. } = &mut puzzle;
        match *self {
            Self::RightDownOnly => [Rule::MaxNorth, Rule::MaxWest]
                .into_iter()
                .try_for_each(|rule| Parameter::Rule(rule).set(question, 0))
                .ok()?,
            Self::Swapped(_) if is_plane => {
                let near = puzzle.coordinates(*puzzle.maze.goals.first()?).map(f64::from);
                let far_goal = &mut puzzle.origin.as_mut()?.far_goal;
                *far_goal = Some(far_goal.map_or((near[1], near[0]), |(x, y)| (y, x)));
                puzzle.place_far_goal();
            }
            Self::Swapped(which) => {
                let swapped = |ends: &[Point], is_swapped: bool| -> Option<Vec<_>> {
                    let moved = ends.iter().map(|&at| if is_swapped { Point::new(at.y, at.x) } else { at });
                    moved
                        .map(|at| Some(at).filter(|&at| maze.contains(at) && !maze.square(at).is_blocked()))
                        .collect()
                };
                let (starts, goals) = (swapped(&maze.starts, which[0])?, swapped(&maze.goals, which[1])?);
                maze.set_ends(&starts, &goals);
            }
            Self::Limits(ref dials, by) => {
                for dial in dials {
                    dial.set(
                        question,
                        Some(i64::from(dial.get(question)?) + by).filter(|&value| value >= 0)?,
                    )
                    .ok()?;
                }
            }
            Self::Runs(by) => {
                let runs: Vec<_> =
                    question.settings.get(Rule::Runs).iter().zip(by).map(|(end, by)| end + by).collect();
                question.settings.set(Rule::Runs, &runs).ok()?;
            }
            Self::FireDelayed(by) => *maze = maze.with_fire_delayed(by),
            Self::OnlyOne { of, is_last, blocks_others } => {
                let (mut starts, mut goals) = (maze.starts.clone(), maze.goals.clone());
                let fires = maze.extra_cells().filter(|(_, extra)| extra.is(MarkKind::Fire));
                let mut fires = fires.map(|(cell, _)| maze.point(cell)).collect();
                let all = match of {
                    Several::Starts => &mut starts,
                    Several::Goals => &mut goals,
                    Several::Fires => &mut fires,
                };
                if is_last {
                    all.reverse();
                }
                for at in all.split_off(all.len().min(1)) {
                    maze.set_contents(
                        at,
                        if blocks_others { CellType::Wall.contents() } else { Contents::default() },
                    );
                }
                maze.set_ends(&starts, &goals);
            }
        }
        Some(puzzle)
    }

    /// `None` if such a program could have done anything.
    fn fits(&self, problem: &Problem, solver: &mut Solver, seen: &Observation) -> Option<bool> {
        let (puzzle, solution) = self.solve(problem, solver, &seen.case)?;
        // Nothing says what to print where the statement promises a route, or for a cell of a field.
        if problem.limits.promises_route() && !problem.output.is_found(&puzzle.maze, &solution) {
            return (!seen.is_failure()).then_some(false);
        }
        let values = solution
            .field
            .as_ref()
            .filter(|_| problem.output.found.placeholders().eq([Placeholder::Field]))
            .map(|field| &field.values);
        match (&seen.reply, values) {
            (None, Some(values)) if values.iter().any(|value| value.is_infinite()) && !seen.has_crashed => {
                None
            }
            (None, _) => Some(false),
            (Some(reply), Some(values)) => {
                let mut cells =
                    values.iter().zip(problem.output.numbers(&puzzle.maze, &solution)).zip(&reply.numbers);
                Some(cells.all(|((value, right), said)| value.is_infinite() || right == *said))
            }
            (Some(reply), None) => Some(problem.find_error(&puzzle, &solution, reply, seen.number).is_none()),
        }
    }
}

pub(super) fn fitting(evidence: &Evidence, solver: &mut Solver) -> Vec<Candidate> {
    let Evidence { problem, failures, passes } = evidence;
    let mut count = |change: &Change, seen: &[&Observation]| {
        let mut fits = seen.iter().filter_map(|seen| change.fits(problem, solver, seen));
        fits.try_fold(0, |count, fits| fits.then_some(count + 1))
    };
    let is_small = failures.first().is_some_and(|seen| seen.case.size().cells() <= crate::plan::SMALL_CASE);
    let candidate = |change: Change| {
        // Where the change leaves no route, the failure is foretold though its output is not.
        let least = if problem.limits.promises_route() && matches!(change, Change::RightDownOnly) {
            0
        } else {
            MIN_FAILURES
        };
        count(&change, failures)
            .filter(|&foretold| foretold >= least && failures.len() as u32 >= MIN_FAILURES)?;
        count(&change, passes)?;
        Some(evidence.named(change.mistake(), passes.len(), Some(Model::Reading(change))))
    };
    changes(problem).into_iter().filter(|_| is_small).filter_map(candidate).collect()
}
