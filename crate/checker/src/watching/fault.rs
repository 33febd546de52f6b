//! The step at which a wrong program lost its answer.
//!
//! A step is named only if the search, as it was followed, accounts for the answer that was printed, and if
//! the same reasoning finds no fault in the runs that the program gets right.

use super::decider::{Deciders, Decision, Reason};
use super::items::Item;
use super::log::Probe;
use super::loss::{Loss, Need};
use super::retrace::lineage;
use super::trial::Followed;
use super::values::wrong_value;
use mazelab_grid::Point;
use mazelab_problems::Solution;
use mazelab_problems::output::{Obstacle, OutputError};
use mazelab_search::Solver;
use mazelab_search::rules::{Graph, Move, Rule};
use serde::Serialize;
use std::cell::RefCell;
use std::collections::HashSet;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum FaultKind {
    /// An arrival is skipped for a mark. A stale one was set in an earlier case.
    Marked {
        is_stale: bool,
    },
    Refused {
        test: String,
    },
    NeverTried {
        from: Point,
    },
    /// The search ends while the arrival waits.
    Stopped {
        at: Point,
    },
    /// An item of an earlier case is taken out.
    Leftover {
        values: Vec<i32>,
    },
    StartLeftOut,
    /// It begins where the start would be with rows and columns exchanged.
    WrongStart {
        start: Point,
    },
    Illegal {
        from: Point,
        obstacle: Obstacle,
    },
    WrongValue {
        name: String,
        given: f64,
        right: f64,
    },
}

/// What the fault is about: an item, or a move that became none.
#[derive(Clone, Copy)]
pub enum Subject {
    Item(usize),
    Missing(Option<usize>, Move),
}

pub struct Fault {
    pub lapse: FaultKind,
    pub line: u32,
    pub event: usize,
    pub subject: Subject,
    pub lost_route: Vec<Point>,
}

/// `runs` has the failing one first.
pub fn find(runs: &[Followed], fields: &[String]) -> Option<Fault> {
    let run = runs.first()?;
    let is_in_runs = !run.trial.puzzle.question.settings.get(Rule::Runs).is_empty();
    if run.trial.reply.is_none()
        || run.trial.is_right()
        || is_in_runs
        || runs.iter().any(Followed::is_repeated)
    {
        return None;
    }
    let right: Vec<_> = runs.iter().filter(|run| run.trial.is_right()).collect();
    let valued = || {
        let wrong = wrong_value(run, &right, fields)?;
        let lapse =
            FaultKind::WrongValue { name: wrong.name, given: wrong.given as f64, right: wrong.right as f64 };
        Some(at_item(run, wrong.item, wrong.event, lapse))
    };
    leftover(run)
        .or_else(|| wrong_start(run))
        .or_else(valued)
        .or_else(|| illegal_move(run))
        .or_else(|| lost(run, &right, &Deciders::learn(runs)))
}

fn at_item(run: &Followed, item: usize, event: usize, lapse: FaultKind) -> Fault {
    Fault { lapse, line: run.line_of(event), event, subject: Subject::Item(item), lost_route: Vec::new() }
}

/// It may lie outside this maze, so the timeline stops at the start, which was queued before it.
fn leftover(run: &Followed) -> Option<Fault> {
    let (start, item) = (run.each().next()?, run.items.leftover?);
    let Item { values, taken, .. } = &run.items.list[item];
    let event = taken.filter(|_| start.1.is_from_a_start && start.0 < item)?;
    Some(at_item(run, start.0, event, FaultKind::Leftover { values: values.clone() }))
}

fn wrong_start(run: &Followed) -> Option<Fault> {
    let ((item, root), graph) = (run.each().next()?, &run.trial.graph);
    let &[start] = &graph.maze.starts[..] else { return None };
    let is_exchanged = root.at == Point::new(start.y, start.x) && !graph.is_goal(root.whole.to.cell);
    let event = run.items.list[item]
        .put
        .filter(|_| is_exchanged && !run.each().any(|(_, one)| one.is_from_a_start))?;
    Some(at_item(run, item, event, FaultKind::WrongStart { start }))
}

/// For an answer that is better than any route gives.
fn illegal_move(run: &Followed) -> Option<Fault> {
    let (trial, claimed) = (run.trial, run.trial.claimed());
    let best = trial.solution.route.as_ref().map(|route| route.measure(trial.graph.order.first()) as i64);
    let is_too_good = match trial.slip {
        Some(OutputError::IllegalMove { .. } | OutputError::OverLimit) => true,
        _ => {
            trial.reply.as_ref()?.is_found
                && best.is_none_or(|best| claimed.is_some_and(|claimed| claimed < best))
        }
    };
    let mut finishes = run.finishes();
    finishes.retain(|(_, whole)| is_too_good && claimed.is_none_or(|claimed| claimed == trial.value(whole)));
    // A search that tries a cell before it checks it has harmless arrivals beside the goal.
    let has_gone_on = |item: usize| {
        let is_finished =
            run.arrivals[item].as_ref().is_some_and(|one| trial.graph.is_finished(one.whole.to));
        is_finished || run.items.last() == Some(item)
    };
    finishes.retain(|&(item, _)| has_gone_on(item));
    let &(finish, _) =
        finishes.iter().find(|&&(item, _)| run.items.last() == Some(item)).or(finishes.first())?;
    let (item, arrival) = lineage(&run.arrivals, finish).filter(|(_, one)| one.obstacle.is_some()).last()?;
    let lapse =
        FaultKind::Illegal { from: run.arrivals[arrival.parent?].as_ref()?.at, obstacle: arrival.obstacle? };
    Some(at_item(run, item, run.items.list[item].put?, lapse))
}

/// The graph in which a route is missed. In a field, that is one to the first cell that is wrong.
fn aim<'a>(run: &Followed<'a>) -> Option<Graph<'a>> {
    let trial = run.trial;
    if !trial.graph.is_field() {
        return Some(trial.graph.clone());
    }
    let right = Solver::new().solve(&trial.puzzle.maze, &trial.puzzle.question).ok()?.field?;
    Some(trial.graph.clone().with_goal(Some(run.first_cell_missed(&right)?)))
}

/// Whether the search as it was followed gives the answer that was printed.
fn accounts_for_answer(run: &Followed) -> bool {
    let (trial, output) = (run.trial, &run.trial.problem.output);
    let Some(reply) = &trial.reply else { return false };
    if trial.graph.is_field() {
        let own = Solution { route: None, field: Some(run.field()) };
        let is_found = output.is_found(trial.graph.maze, &own);
        return is_found == reply.is_found
            && (!is_found || output.numbers(trial.graph.maze, &own) == reply.numbers);
    }
    let is_sound = |item: usize| run.arrivals[item].as_ref().is_some_and(|one| one.is_sound);
    !reply.is_found
        || run
            .finishes()
            .iter()
            .any(|(item, whole)| is_sound(*item) && Some(trial.value(whole)) == trial.claimed())
}

fn lost(run: &Followed, right: &[&Followed], deciders: &Deciders) -> Option<Fault> {
    let outcome = |run: &Followed, decision: Decision| {
        let event = &run.trial.log.events[decision.event];
        (event.id, event.values.first().copied())
    };
    // A route that is printed wrongly may well have been found rightly.
    if !matches!(run.trial.slip, Some(OutputError::Value | OutputError::NotBest { .. })) {
        return None;
    }
    let at_sight = RefCell::new(HashSet::new());
    for one in right {
        let finished = one.each().filter(|(_, arrival)| one.trial.graph.is_finished(arrival.whole.to));
        let goal_tests = finished
            .filter_map(|(item, arrival)| deciders.last_word(one, &one.items.events_of(item), arrival.at));
        at_sight.borrow_mut().extend(goal_tests.map(|decision| outcome(one, decision)));
        let Some(graph) = aim(one) else { continue };
        let note = |decision| {
            at_sight.borrow_mut().insert(outcome(one, decision));
            true
        };
        match Need::new(one, &graph)?.loss(one, deciders, &note) {
            // An answer that sums up a field is often right without one of its starts.
            Some(Loss::Start(_)) if one.trial.graph.is_field() && accounts_for_answer(one) => {}
            Some(_) => return None,
            None => {}
        }
    }
    let (graph, at_sight) = (aim(run).filter(|_| accounts_for_answer(run))?, at_sight.into_inner());
    let need = Need::new(run, &graph)?;
    let has_shown_an_end =
        right.iter().any(|one| one.trial.reply.as_ref().is_some_and(|reply| reply.is_found));
    let may_end_a_route = |decision: Decision| {
        let is_known = has_shown_an_end && !at_sight.contains(&outcome(run, decision));
        decision.reason == Reason::Test && !is_known
    };
    let loss = need.loss(run, deciders, &may_end_a_route)?;
    // With no run that ends well, nothing shows how this program comes to a finish.
    if right.is_empty() && !run.trial.reply.as_ref()?.is_found && !matches!(loss, Loss::Start(_)) {
        return None;
    }
    let (events, at) = (&run.trial.log.events, |item: usize| Some(run.arrivals[item].as_ref()?.at));
    let decided = |item, decision: Decision, subject| {
        let lapse = match decision.reason {
            Reason::Marked | Reason::Stale => {
                FaultKind::Marked { is_stale: decision.reason == Reason::Stale }
            }
            Reason::Test => FaultKind::Refused { test: events[decision.cause].site.name.clone() },
            Reason::NeverTried => FaultKind::NeverTried { from: at(item)? },
        };
        Some((lapse, decision.cause, decision.event, subject))
    };
    let (lapse, cause, event, subject) = match loss {
        Loss::Move(item, next, decision) => decided(item, decision?, Subject::Missing(Some(item), next))?,
        Loss::Item(item, decision) => decided(item, decision?, Subject::Item(item))?,
        Loss::Start(opening) => {
            let put = run.items.list[run.each().find(|(_, one)| one.is_from_a_start)?.0].put?;
            (FaultKind::StartLeftOut, put, put, Subject::Missing(None, opening))
        }
        Loss::Waiting(item) => {
            let last = run.items.last()?;
            let test = run.items.events_of(last).into_iter().rfind(|&event| events[event].is(Probe::Test))?;
            // It must have stopped for having come to the finish.
            run.finishes().iter().find(|&&(finish, _)| finish == last)?;
            (FaultKind::Stopped { at: at(last)? }, test, test, Subject::Item(item))
        }
    };
    Some(Fault { lapse, line: run.line_of(cause), event, subject, lost_route: need.route(run, &loss)? })
}
