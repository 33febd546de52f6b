//! What is asked after an answer, and puzzles made to order, against brute force.

use crate::brute;
use crate::generators::recipe;
use crate::laws::Laws;
use crate::model::Model;
use crate::search::{maze, using};
use crate::strategies::{Mix, model, seeded};
use crate::validator::validate;
use mazelab_search::SearchError;
use mazelab_search::generate::Generator;
use mazelab_search::generate::wish::{Wish, grant};
use mazelab_solver::{Algorithm, Measure, Outcome, Question, Solver};
use proptest::prelude::*;
use proptest::sample::select;

fn with_doors() -> impl Strategy<Value = Model> {
    model(Mix { walls: true, blocks: true, doors: true, ..Mix::default() }, 6)
}

/// The steps, turns and doors of every route that no other beats.
fn frontier(model: &Model) -> Vec<[u32; 3]> {
    let scores = brute::scores(&Laws::new(model, &Question::default()), &Measure::COUNTED);
    scores.iter().map(|(_, score)| score.counts()).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn each_limit_is_told_what_it_needs_under_the_other(model in with_doors(), turns in 0..4u32, doors in 0..2u32) {
        let mut question = Question::default();
        (question.max_turns, question.max_doors) = (Some(turns), Some(doors));
        let found = Solver::new().relaxations(&model.maze(), &question).unwrap();
        let least = |free: usize, held: usize, limit| {
            frontier(&model).iter().filter(|counts| counts[held] <= limit).map(|counts| counts[free]).min()
        };
        prop_assert_eq!([found[0].needed(), found[1].needed()], [least(1, 2, doors), least(2, 1, turns)]);
    }

    #[test]
    fn a_preset_shows_a_route_that_no_other_beats(model in with_doors(), order in select(&[[0, 1, 2], [1, 0, 2], [2, 0, 1]][..])) {
        let measures = order.map(|index: usize| Measure::COUNTED[index]);
        let question = Question::minimizing(&measures[..if order[0] == 0 { 1 } else { 2 }]);
        let (mut solver, maze) = (Solver::new(), model.maze());
        let answer = solver.solve(&maze, &question).unwrap();
        let shown = solver.better_tie(&maze, &question, &answer).or(answer.route().cloned());
        shown.iter().for_each(|route| _ = validate(&Laws::new(&model, &question), route));
        let ranked = |counts: [u32; 3]| order.map(|index| counts[index]);
        prop_assert_eq!(shown.map(|route| ranked([route.steps, route.turns, route.doors])), frontier(&model).into_iter().map(ranked).min());
    }
}

#[test]
fn a_search_with_no_guarantee_does_not_say_what_is_needed() {
    let needs = |most| {
        let mut question = using(Algorithm::Dfs, &Question::minimizing(&[Measure::Steps]));
        question.max_steps = Some(most);
        let outcome = Solver::new().solve(&maze("S..G\n....\n...."), &question).unwrap().outcome;
        let Outcome::Limit { needs, .. } = outcome else { panic!("dfs wanders here") };
        needs.iter().map(|need| need.needed).collect::<Vec<_>>()
    };
    assert_eq!((needs(3), needs(2)), (vec![], vec![3]));
}

#[test]
fn a_generated_puzzle_is_the_one_asked_for() {
    for &generator in Generator::ALL {
        let best = |wish, order: &[Measure]| {
            let (maze, _) = grant(&recipe(generator, 14, 12, 7), wish, false, &|_| {}).unwrap();
            Solver::new().solve(&maze, &Question::minimizing(order)).unwrap().route().unwrap().clone()
        };
        assert_eq!(best(Wish::Turns(4), &[Measure::Turns]).turns, 4, "{generator:?}");
        // A small cave is so open that some shortest route is also the straightest.
        for &measure in &[Measure::Turns, Measure::Doors][usize::from(generator == Generator::Caves)..] {
            let wish = Wish::ShortestIsNot(measure);
            let least = |order: &[Measure]| best(wish, order).measure(measure);
            assert!(least(&[measure]) < least(&[Measure::Steps, measure]), "{generator:?} {measure:?}");
        }
    }
    let too_many = grant(&recipe(Generator::Prim, 3, 3, 1), Wish::Turns(40), false, &|_| {});
    assert_eq!(too_many.unwrap_err(), SearchError::NoSuchPuzzle);
}
