//! Explains an answer that is worse than the best, by the step at which the search lost the last best path.
//!
//! For example, `if (nr <= 0) continue` refuses a move into row 0 that every best path needs. `loss` finds the
//! step. This file decides whether that finding can be trusted, by checking it against the printed answer and
//! against the runs that the program gets right. A *test* is one operand of a condition in the source.

use super::decisions::{Decision, DecisionFinder, Reason};
use super::fault::{Fault, FaultKind, FaultTarget, fault_at_item};
use super::log::Probe;
use super::loss::{BestPaths, Loss};
use super::starts::late_start;
use super::trial::TracedRun;
use mazelab_problems::Solution;
use mazelab_problems::output::OutputError;
use mazelab_search::Solver;
use mazelab_search::rules::{Graph, Measure};
use std::collections::HashSet;

/// In a maze that is small enough to trace, a cost of at least this much must be the program's infinity.
const MIN_INFINITY: i64 = 99_999;

/// The graph in which to look for a lost path. For a distance map, its goal is the nearest wrong cell.
fn target_graph<'a>(run: &TracedRun<'a>) -> Option<Graph<'a>> {
    let trial = run.trial;
    if !trial.graph.is_distance_map() {
        return Some(trial.graph.clone());
    }
    let right = Solver::new().solve(&trial.puzzle.maze, &trial.puzzle.question).ok()?.field?;
    Some(trial.graph.clone().with_goals(vec![run.first_cell_missed(&right)?]))
}

/// Whether the program says that there is no path. If a problem promises a path, it may instead print the value
/// that its table of distances began with.
fn gives_up(run: &TracedRun) -> bool {
    let is_initial_value = |cost: i64| cost <= 0 || cost >= MIN_INFINITY;
    run.trial.reply.as_ref().is_some_and(|reply| !reply.is_found)
        || (run.trial.claimed_cost().is_some_and(is_initial_value)
            && run.first_pop().is_some()
            && run.paths_to_goal().is_empty())
}

/// Whether the traced search gives the answer that the program printed.
fn explains_answer(run: &TracedRun) -> bool {
    let trial = run.trial;
    let output = &run.trial.problem.output;
    let Some(reply) = &trial.reply else { return false };
    if trial.graph.is_distance_map() {
        let traced = Solution::of_search(None, Some(run.distance_map()));
        let is_found = output.is_found(trial.graph.maze, &traced);
        return is_found == reply.is_found
            && (!is_found || output.numbers(trial.graph.maze, &traced) == reply.numbers);
    }
    let is_legal = |item: usize| run.nodes[item].as_ref().is_some_and(|node| node.is_legal);
    gives_up(run)
        || run
            .paths_to_goal()
            .iter()
            .any(|(item, total)| is_legal(*item) && Some(trial.cost(total)) == trial.claimed_cost())
}

/// The site of a test and its result.
type TestOutcome = (u32, Option<i32>);

fn test_outcome(run: &TracedRun, decision: Decision) -> TestOutcome {
    let event = &run.trial.log.events[decision.event];
    (event.id, event.values.first().copied())
}

/// The test outcomes with which the program recognises the goal in its right runs. Returns `None` if a
/// right run seems to lose its answer, because the analysis then does not understand this program.
fn goal_test_outcomes(right_runs: &[&TracedRun], finder: &DecisionFinder) -> Option<HashSet<TestOutcome>> {
    let mut outcomes = HashSet::new();
    // Skip the runs that have no items, because a program may answer an easy case without a search.
    for run in right_runs.iter().filter(|run| run.item_nodes().next().is_some()) {
        for (item, node) in run.item_nodes().filter(|(_, node)| run.trial.graph.is_finished(node.total.to)) {
            let decision = finder.deciding_event(run, &run.items.events_of(item), node.at);
            outcomes.extend(decision.map(|decision| test_outcome(run, decision)));
        }
        let Some(graph) = target_graph(run) else { continue };
        let mut record_goal_test = |decision| {
            outcomes.insert(test_outcome(run, decision));
            true
        };
        match BestPaths::new(run, &graph)?.loss(run, finder, &mut record_goal_test) {
            // An answer that summarises a distance map is often right even without one of the starts.
            Some(Loss::Start(_)) if run.trial.graph.is_distance_map() && explains_answer(run) => {}
            Some(_) => return None,
            None => {}
        }
    }
    Some(outcomes)
}

pub fn lost_path_fault(run: &TracedRun, right_runs: &[&TracedRun], finder: &DecisionFinder) -> Option<Fault> {
    // Only a wrong value or a path that is not the best points to the search. Other errors may be in the
    // printing.
    if !matches!(run.trial.error, Some(OutputError::Value | OutputError::NotBest { .. })) {
        return None;
    }
    let goal_tests = goal_test_outcomes(right_runs, finder)?;
    let graph = target_graph(run)?;
    if !explains_answer(run) {
        return None;
    }
    let best_paths = BestPaths::new(run, &graph)?;

    let reports_a_path = |run: &TracedRun| run.trial.reply.as_ref().is_some_and(|reply| reply.is_found);
    let knows_goal_tests = right_runs.iter().any(|run| reports_a_path(run));
    let mut may_be_goal_test = |decision: Decision| {
        decision.reason == Reason::Test
            && (!knows_goal_tests || goal_tests.contains(&test_outcome(run, decision)))
    };
    let loss = best_paths.loss(run, finder, &mut may_be_goal_test)?;
    // If no run reaches the goal, we cannot tell a rejected move from the program's way of finishing.
    if right_runs.is_empty() && gives_up(run) && !matches!(loss, Loss::Start(_)) {
        return None;
    }
    // A program that crosses a door in one longer move rightly refuses a single step into it.
    let has_long_move = |run: &&TracedRun| {
        run.item_nodes()
            .any(|(_, node)| node.last_move.steps() > 1 && node.last_move.adds.get(Measure::Doors) > 0)
    };
    if matches!(loss, Loss::Move(_, next, _) if next.adds.get(Measure::Doors) > 0)
        && right_runs.iter().any(has_long_move)
    {
        return None;
    }
    let lost_route = best_paths.path_through(run, &loss)?;
    let fault = late_start(run, &lost_route).or_else(|| describe_loss(run, &loss))?;
    Some(Fault { lost_route, ..fault })
}

fn describe_loss(run: &TracedRun, loss: &Loss) -> Option<Fault> {
    match *loss {
        Loss::Move(item, next, decision) => {
            rejection(run, item, decision?, FaultTarget::MissingMove(Some(item), next))
        }
        Loss::Item(item, decision) => rejection(run, item, decision?, FaultTarget::Item(item)),
        Loss::Start(initial_move) => {
            let (other_start, _) = run.item_nodes().find(|(_, node)| node.is_from_a_start)?;
            let fault =
                fault_at_item(run, other_start, run.items.list[other_start].pushed?, FaultKind::StartLeftOut);
            Some(Fault { target: FaultTarget::MissingMove(None, initial_move), ..fault })
        }
        Loss::Waiting(item) => {
            // The search must have stopped because it reached the goal.
            let last =
                run.items.last().filter(|last| run.paths_to_goal().iter().any(|(item, _)| item == last))?;
            let is_test = |&event: &usize| run.trial.log.events[event].is(Probe::Test);
            let test = run.items.events_of(last).into_iter().rfind(is_test)?;
            Some(fault_at_item(run, item, test, FaultKind::Stopped { at: run.nodes[last].as_ref()?.at }))
        }
    }
}

/// The fault for a rejected move or item. `item` was being expanded at the time.
fn rejection(run: &TracedRun, item: usize, decision: Decision, target: FaultTarget) -> Option<Fault> {
    let site = run.trial.log.events[decision.cause].site;
    let kind = match decision.reason {
        Reason::Visited { .. } => FaultKind::Marked { is_stale: false },
        Reason::Stale { .. } => FaultKind::Marked { is_stale: true },
        Reason::Test => FaultKind::Refused { test: site.name.clone() },
        Reason::NeverTried => FaultKind::NeverTried { from: run.nodes[item].as_ref()?.at },
    };
    let mark = match decision.reason {
        Reason::Visited { mark } | Reason::Stale { mark } => Some(mark),
        Reason::Test | Reason::NeverTried => None,
    };
    Some(Fault { line: site.line, target, mark, ..fault_at_item(run, item, decision.event, kind) })
}
