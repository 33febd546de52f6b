//! Every algorithm, trade-offs, fields and hints, held against brute force under every mix of rules.

use crate::brute;
use crate::laws::{Laws, Score};
use crate::model::{At, Model};
use crate::search::using;
use crate::strategies::{Mix, any_model, model, question, ruled, seeded};
use crate::validator::validate;
use mazelab_search::rules::{Rule, Walk};
use mazelab_search::{Grade, SearchError, fits};
use mazelab_solver::{Algorithm, Answer, Measure, Outcome, Question, Solver};
use proptest::prelude::*;

fn best<'a>(laws: &Laws, scores: impl Iterator<Item = &'a (At, Score)>, order: &[Measure]) -> Option<Score> {
    scores
        .map(|(_, score)| *score)
        .filter(|score| laws.obeys(score))
        .min_by(|a, b| brute::compare(a, b, order))
}

/// Checks one algorithm's answer against every score there is, as far as its grade promises.
fn check_route(laws: &Laws, grade: Grade, answer: &Answer, scores: &[(At, Score)]) {
    let order = laws.question.minimize.clone();
    let promised = match grade {
        Grade::Exact => &order[..],
        Grade::FirstMeasure => &order[..1],
        _ => &[],
    };
    let best = best(laws, scores.iter(), promised);
    match &answer.outcome {
        Outcome::Found(route) => {
            let score = validate(laws, route);
            assert!(laws.obeys(&score));
            assert!(
                brute::compare(&score, &best.unwrap(), promised).is_eq(),
                "{score:?} is not as good as {best:?}"
            );
        }
        // To miss every route is what that one is there to show.
        Outcome::Sealed => assert!(scores.is_empty() || answer.algorithm == Algorithm::OneMark),
        Outcome::Limit { needs, nearest } => {
            assert!(!laws.obeys(&validate(laws, nearest)));
            if !promised.is_empty() {
                assert_eq!(best, None);
                let least =
                    |measure| scores.iter().map(|(_, score)| score.get(measure) as u32).min().unwrap();
                let unmet = laws.limits().into_iter().map(|(measure, most)| (measure, least(measure), most));
                let expected: Vec<_> = unmet.filter(|(_, least, most)| least > most).collect();
                assert_eq!(
                    needs.iter().map(|one| (one.measure, one.needed, one.limit)).collect::<Vec<_>>(),
                    expected
                );
            }
        }
        other => panic!("{other:?}"),
    }
}

fn check_field(laws: &Laws, answer: &Answer, scores: &[(At, Score)]) {
    let (first, field, width) =
        (laws.question.minimize[0], answer.field.as_ref().unwrap(), laws.model.tiles[0].len());
    let mut reached = Vec::new();
    for (index, &value) in field.values.iter().enumerate() {
        let here = scores.iter().filter(|(at, _)| *at == ((index % width) as i32, (index / width) as i32));
        let expected = best(laws, here, &[first]).map(|score| score.get(first));
        assert!(
            expected.map_or(value == f64::INFINITY, |best| (best - value).abs() < 1e-6),
            "{value} at {index} is not {expected:?}"
        );
        reached.extend(expected);
    }
    assert_eq!(field.reached as usize, reached.len());
    let farthest =
        answer.route().map(|route| validate(laws, route)).inspect(|score| assert!(laws.obeys(score)));
    assert_eq!(farthest.map(|score| score.get(first)), reached.into_iter().reduce(f64::max));
}

fn check_every_algorithm(model: &Model, question: &Question) {
    let (maze, laws, mut solver) = (model.maze(), Laws::new(model, question), Solver::new());
    let scores = brute::scores(&laws, &question.minimize);
    for (algorithm, fit) in fits(&maze, question).unwrap() {
        println!("{algorithm:?}");
        match (fit, solver.solve(&maze, &using(algorithm, question))) {
            (Ok(grade), Ok(answer)) => {
                assert_eq!(answer.exact, grade == Grade::Exact);
                if laws.is(Rule::Goal, "none") {
                    check_field(&laws, &answer, &scores)
                } else {
                    check_route(&laws, grade, &answer, &scores)
                }
            }
            (Err(misfit), Err(error)) => {
                assert!(matches!(error, SearchError::Unsupported { why, .. } if why == misfit))
            }
            other => panic!("{algorithm:?}: {other:?}"),
        }
    }
}

pub fn check_tradeoffs(model: &Model, question: &Question) {
    let laws = Laws::new(model, question);
    let scores = brute::scores(&laws, &Measure::COUNTED);
    let all: Vec<_> =
        scores.iter().filter(|(_, score)| laws.obeys(score)).map(|(_, score)| score.counts()).collect();
    let beaten = |one: &[u32; 3]| all.iter().any(|other| other != one && (0..3).all(|i| other[i] <= one[i]));
    let mut expected: Vec<_> = all.iter().copied().filter(|one| !beaten(one)).collect();
    expected.sort_unstable();
    expected.dedup();
    let tradeoffs = Solver::new().tradeoffs(&model.maze(), question).unwrap();
    assert!(tradeoffs.complete);
    assert_eq!(
        tradeoffs.routes.iter().map(|route| validate(&laws, route).counts()).collect::<Vec<_>>(),
        expected
    );
}

fn ruled_with_a_goal() -> impl Strategy<Value = (Model, Question)> {
    ruled().prop_map(|(model, mut question)| {
        if question.settings.choice(Rule::Goal) == Some("none") {
            question.settings.clear(Rule::Goal);
        }
        (model, question)
    })
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn every_algorithm_keeps_the_promise_of_its_grade(model in any_model(6), question in question()) {
        check_every_algorithm(&model, &question);
    }

    #[test]
    fn so_it_does_under_any_rules((model, question) in ruled()) {
        check_every_algorithm(&model, &question);
    }

    /// The route with the fewest steps one way may be a long way round, which needs room.
    #[test]
    fn so_it_does_with_few_steps_allowed_one_way(
        model in model(Mix { blocks: true, terrain: true, ..Mix::default() }, 8),
        rule in prop::sample::select(vec![Rule::MaxNorth, Rule::MaxEast, Rule::MaxSouth, Rule::MaxWest]),
        most in 0..2,
    ) {
        let mut question = Question::minimizing(&[Measure::Cost]);
        question.settings.set(rule, &[most]).unwrap();
        check_every_algorithm(&model, &question);
    }

    #[test]
    fn tradeoffs_are_all_the_undominated_routes(model in any_model(6), question in question()) {
        check_tradeoffs(&model, &question);
    }

    #[test]
    fn so_they_are_under_any_rules((model, question) in ruled_with_a_goal()) {
        check_tradeoffs(&model, &question);
    }

    #[test]
    fn following_the_hints_gives_a_best_route((mut model, question) in ruled_with_a_goal()) {
        model.starts.truncate(1);
        let (maze, laws, mut solver) = (model.maze(), Laws::new(&model, &question), Solver::new());
        let (graph, order) = (question.graph(&maze).unwrap(), question.minimize.clone());
        let expected = best(&laws, brute::scores(&laws, &order).iter(), &order);
        let mut walk = Walk::new(&graph, graph.starts[0]);
        for _ in 0..200 {
            let Some(walk) = &mut walk else { break };
            let Some(hint) = solver.hint(&graph, walk).unwrap() else { break };
            prop_assert!(walk.take(hint.leg, hint.lengthens));
        }
        let walked = walk.filter(Walk::is_finished).map(|walk| validate(&laws, &walk.route()));
        prop_assert_eq!(walked.is_some(), expected.is_some());
        prop_assert!(walked.zip(expected).is_none_or(|(walked, best)| laws.obeys(&walked) && brute::compare(&walked, &best, &order).is_eq()));
    }
}
