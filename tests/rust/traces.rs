//! Tests recording and replaying searches.

use crate::search::{maze, with_algorithm};
use crate::strategies::{any_model, model_with_rules, question, seeded_config};
use mazelab_search::limits::MAX_TRACE_STEPS;
use mazelab_search::trace::{Action, Detail, Replay, StateView, Trace, find_losing_step};
use mazelab_search::{Watch, Why, fits};
use mazelab_solver::Measure::*;
use mazelab_solver::{Algorithm, Answer, Maze, Point, Question, Solver};
use proptest::prelude::*;

pub fn solve_with_trace(maze: &Maze, question: &Question) -> (Answer, Trace) {
    let watch = Watch { detail: Some(Detail::Steps), ..Watch::NOTHING };
    let (answer, trace) = Solver::new().solve_watched(maze, question, watch).unwrap();
    (answer, trace.unwrap())
}

proptest! {
    #![proptest_config(seeded_config(600))]

    #[test]
    fn a_path_is_called_worse_only_if_a_better_one_is_known(model in any_model(8), index in 0..3usize) {
        let (maze, measure) = (model.maze(), [Steps, Turns, Doors][index]);
        let mut question = Question::default();
        question.minimize = vec![measure];
        let value = |state: &StateView| [state.steps, state.turns, state.doors][index];
        for (algorithm, _) in fits(&maze, &question).unwrap().into_iter().filter(|(_, fit)| fit.is_ok()) {
            let (_, trace) = solve_with_trace(&maze, &with_algorithm(algorithm, &question));
            let (length, mut replay) = (trace.summary.length, Replay::new(trace));
            for position in 1..=length.min(150) {
                replay.seek(position);
                let step = replay.snapshot(&maze).recent_steps.pop().unwrap();
                if matches!(step.action, Action::Dropped | Action::Skipped) && matches!(step.why, Why::Worse | Why::Superseded) {
                    // The better label may be pushed in the step after the one that replaces this one.
                    replay.seek((position + 1).min(length));
                    let known = replay.labels_at(&maze, step.state.at, measure);
                    prop_assert!(known.iter().any(|label| value(label) < value(&step.state)), "{:?} {:?}", algorithm, step);
                }
            }
        }
    }

    #[test]
    fn a_replay_is_consistent_with_the_answer((model, question) in prop_oneof![(any_model(10), question()), model_with_rules()]) {
        let maze = model.maze();
        for (algorithm, _) in fits(&maze, &question).unwrap().into_iter().filter(|(_, fit)| fit.is_ok()) {
            let question = with_algorithm(algorithm, &question);
            let (answer, trace) = solve_with_trace(&maze, &question);
            prop_assert_eq!(&answer, &Solver::new().solve(&maze, &question).unwrap());
            let (summary, mut replay) = (trace.summary, Replay::new(trace));
            let start = replay.snapshot(&maze);
            // These two algorithms do not pop from the front of a queue.
            let has_queue = !matches!(algorithm, Algorithm::RelaxingDfs | Algorithm::BellmanFord);
            let mut front = None;
            for position in (1..=summary.length.min(150)).filter(|_| has_queue) {
                replay.seek(position);
                let snapshot = replay.snapshot(&maze);
                let act = snapshot.recent_steps.last().unwrap().clone();
                if act.action == Action::Expanded {
                    prop_assert_eq!(front, Some(act.state), "{:?} at {}", algorithm, position);
                }
                front = snapshot.front.first().cloned();
            }
            replay.seek(summary.length);
            prop_assert_eq!(replay.snapshot(&maze).counters, Some(summary.counters));
            // The final value at the goal must equal the answer.
            if let Some(route) = answer.route().filter(|_| answer.exact && question.settings.is_empty() && algorithm != Algorithm::Bidirectional && question.max_steps.or(question.max_turns).or(question.max_doors).is_none()) {
                let measure = question.minimize[0];
                let traced_value = replay.values_at(maze.cell(route.path[route.path.len() - 1]), measure).unwrap().0;
                prop_assert!((f64::from(traced_value) - route.measure(measure)).abs() < 0.01 + route.measure(measure) / 1e6, "{:?}", algorithm);
            }
            replay.seek(0);
            prop_assert_eq!(replay.snapshot(&maze), start);
        }
    }
}

#[test]
fn a_long_trace_keeps_its_start_in_detail_and_every_cell_coarsely() {
    let mut maze = Maze::new(600, 600).unwrap();
    maze.set_ends(&[Point::new(0, 0)], &[Point::new(599, 599)]);
    let (_, trace) =
        solve_with_trace(&maze, &with_algorithm(Algorithm::Bfs, &Question::minimizing(&[Steps])));
    assert_eq!(trace.steps.len(), MAX_TRACE_STEPS);
    assert_eq!(trace.summary.counters.expanded, 360_000);
    // Each cell is queued and expanded, and each further edge is dropped from both of its ends.
    assert!((2 * 360_000 + 2 * 599 * 599_u32).abs_diff(trace.step_count()) < 64);
    assert_eq!(trace.position_of(trace.step_count()), trace.summary.length);
    let times: Vec<_> = (0..600).map(|at| trace.cells[maze.cell(Point::new(at, at)).index()] >> 8).collect();
    assert!(times.is_sorted() && times[0] == 1 && times[599] as usize > MAX_TRACE_STEPS);
}

#[test]
fn the_fatal_step_is_where_the_needed_heading_is_dropped() {
    // Both routes reach (1,1) with one turn, but only the later one heads east, straight to the goal.
    let maze = maze("S.##\n...G");
    let question = with_algorithm(Algorithm::DropTies, &Question::minimizing(&[Turns]));
    let (answer, trace) = solve_with_trace(&maze, &question);
    assert_eq!(answer.route().unwrap().turns, 2);
    let best = Solver::new().missed(&maze, &question, &answer, Watch::NOTHING).unwrap().unwrap();
    let step = find_losing_step(&maze, &question, &trace, &best).unwrap();
    let mut replay = Replay::new(trace);
    replay.seek(step);
    let act = replay.snapshot(&maze).recent_steps.pop().unwrap();
    assert_eq!((act.action, act.why, act.state.at), (Action::Dropped, Why::Tied, Point::new(1, 1)));
}
