//! A prepared maze gives the answers of a plain one.

use crate::laws::Laws;
use crate::model::Model;
use crate::search::{ROOMY, maze, using};
use crate::strategies::{Mix, any_model, model, question, ruled, seeded, thin};
use crate::validator::validate;
use mazelab_solver::Measure::*;
use mazelab_solver::{Algorithm, Point, Question, Solver};
use proptest::collection::vec;
use proptest::prelude::*;

fn any_ground() -> impl Strategy<Value = Model> {
    (any::<[bool; 2]>(), 1..40usize).prop_flat_map(|([walls, doors], thinning)| {
        model(Mix { walls, doors, ..ROOMY }, 60).prop_map(move |mut model| {
            thin(&mut model, thinning % 20 + 1);
            model
        })
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn its_routes_are_as_short_as_dijkstras(mut model in any_ground(), diagonal: bool, picks in vec(any::<[usize; 2]>(), 25)) {
        let (mut maze, open, mut solver) = (model.maze(), model.open_cells().collect::<Vec<_>>(), Solver::new());
        prop_assert!(maze.prepare(diagonal));
        let mut question = Question::default();
        question.diagonal = diagonal;
        for pick in picks {
            let [from, to] = pick.map(|index| open[index % open.len()]);
            (model.starts, model.goals) = (vec![from], vec![to]);
            [question.from, question.to] = [from, to].map(|(x, y)| Some(Point::new(x as u32, y as u32)));
            let [fast, general] = [Algorithm::Auto, Algorithm::Dijkstra].map(|one| solver.solve(&maze, &using(one, &question)).unwrap());
            prop_assert_eq!(fast.algorithm, Algorithm::Subgoals);
            fast.route().inspect(|route| _ = validate(&Laws::new(&model, &question), route));
            prop_assert_eq!(fast.route().map(|route| route.cost), general.route().map(|route| route.cost));
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_question_has_another_answer_for_it((model, question) in prop_oneof![(any_model(6), question()), ruled()]) {
        let (plain, mut prepared, mut solver) = (model.maze(), model.maze(), Solver::new());
        prepared.prepare(false);
        prepared.prepare(true);
        let [before, after] = [plain, prepared].map(|maze| {
            let answer = solver.solve(&maze, &question).unwrap();
            let route = answer.route().inspect(|route| assert!(answer.field.is_some() || Laws::new(&model, &question).obeys(&validate(&Laws::new(&model, &question), route))));
            route.map(|route| question.minimize.clone().into_iter().map(|measure| route.measure(measure)).collect::<Vec<_>>())
        });
        prop_assert_eq!(before, after);
    }
}

#[test]
fn an_edit_undoes_it() {
    let (mut maze, question) = (maze("S...\n.##.\n.##.\n.#G.\n...."), Question::minimizing(&[Steps]));
    let solve = |maze: &_| {
        let answer = Solver::new().solve(maze, &question).unwrap();
        (answer.route().map(|route| route.steps), answer.algorithm == Algorithm::Subgoals)
    };
    assert!(maze.prepare(false));
    assert_eq!(solve(&maze), (Some(7), true));
    maze.set_blocked(Point::new(1, 3), false);
    assert_eq!(solve(&maze), (Some(5), false));
    assert!(maze.prepare(false));
    assert_eq!(solve(&maze), (Some(5), true));
    maze.set_kind(Point::new(0, 1), "lock A").unwrap();
    assert!(!maze.prepare(false));
    assert_eq!(solve(&maze), (Some(7), false));
}
