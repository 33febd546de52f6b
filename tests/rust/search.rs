use crate::brute;
use crate::laws::Laws;
use crate::model::{Model, Side};
use crate::strategies::{Mix, any_model, model, ruled, seeded, thin};
use crate::validator::validate;
use mazelab_search::SearchError;
use mazelab_search::rules::{Rule, Walk};
use mazelab_solver::Measure::*;
use mazelab_solver::{Algorithm, Maze, Outcome, Point, Question, Solver, read};
use proptest::prelude::*;

pub fn maze(text: &str) -> Maze {
    read(text, None).unwrap().puzzles.remove(0).maze
}

pub fn using(algorithm: Algorithm, question: &Question) -> Question {
    let mut question = question.clone();
    question.algorithm = algorithm;
    question
}

/// One solver serves several mazes, so that its uncleared buffers are tested too.
pub fn agrees_with_dijkstra(models: &[Model], algorithm: Algorithm, question: &Question) {
    let mut solver = Solver::new();
    for model in models {
        let mut solve = |algorithm| solver.solve(&model.maze(), &using(algorithm, question)).unwrap();
        match [solve(algorithm), solve(Algorithm::Dijkstra)]
            .map(|answer| Some(validate(&Laws::new(model, question), answer.route()?)))
        {
            [Some(fast), Some(general)] => {
                assert!(brute::compare(&fast, &general, &question.minimize).is_eq())
            }
            [fast, general] => assert_eq!(fast, general),
        }
    }
}

pub fn larger(mix: Mix) -> impl Strategy<Value = Vec<Model>> {
    proptest::collection::vec(model(mix, 75), 3)
}

pub const ROOMY: Mix =
    Mix { blocks: true, walls: true, doors: true, terrain: false, locks: false, several_ends: true };

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_tile_searches_agree_with_dijkstra(models in larger(Mix { several_ends: false, ..ROOMY }), count in 1..=2usize) {
        agrees_with_dijkstra(&models, Algorithm::BitAstar, &Question::minimizing(&[Steps]));
        agrees_with_dijkstra(&models, Algorithm::BitRays, &Question::minimizing(&[Turns, Steps][..count]));
        agrees_with_dijkstra(&models, Algorithm::BitRooms, &Question::minimizing(&[Doors, Steps][..count]));
    }

    #[test]
    fn so_they_do_with_many_ties(mut models in larger(Mix { several_ends: false, ..ROOMY }), thinning in 2..12usize, has_rubble: bool) {
        for model in &mut models {
            thin(model, thinning);
            for tile in model.tiles.iter_mut().flatten().filter(|_| has_rubble) {
                tile.mark = if tile.east == Side::Door && !tile.blocked { '%' } else { '.' };
                (tile.east, tile.south) = (Side::Open, Side::Open);
            }
        }
        agrees_with_dijkstra(&models, Algorithm::BitRays, &Question::minimizing(&[Turns, Steps]));
        agrees_with_dijkstra(&models, Algorithm::BitRooms, &Question::minimizing(&[Doors, Steps]));
    }

    #[test]
    fn rays_and_rooms_agree_with_dijkstra(models in larger(ROOMY), count in 1..=2usize) {
        agrees_with_dijkstra(&models, Algorithm::Rays, &Question::minimizing(&[Turns, Steps][..count]));
        agrees_with_dijkstra(&models, Algorithm::Rooms, &Question::minimizing(&[Doors, Steps][..count]));
    }

    #[test]
    fn jps_agrees_with_dijkstra(mut models in larger(Mix { blocks: true, ..Mix::default() }), thinning in 1..12usize) {
        models.iter_mut().for_each(|model| thin(model, thinning));
        let mut question = Question::default();
        question.diagonal = true;
        agrees_with_dijkstra(&models, Algorithm::Jps, &question);
    }

    #[test]
    fn lines_agrees_with_dijkstra(models in larger(Mix { terrain: true, walls: false, ..ROOMY }), (rule, setting) in prop::sample::select(vec![(Rule::Runs, vec![1, 3]), (Rule::Runs, vec![4, 10]), (Rule::Roll, vec![0]), (Rule::Roll, vec![1])])) {
        let mut question = Question::default();
        question.settings.set(rule, &setting).unwrap();
        agrees_with_dijkstra(&models, Algorithm::Lines, &question);
    }

    #[test]
    fn an_edited_maze_answers_like_a_fresh_one(before in model(ROOMY, 20), after in prop_oneof![any_model(20), ruled().prop_map(|(model, _)| model)]) {
        let (mut edited, source, mut solver) = (before.maze(), after.maze(), Solver::new());
        edited.set_ends(&edited.starts.clone()[..1], &edited.goals.clone()[..1]);
        let question = using(Algorithm::BitAstar, &Question::minimizing(&[Steps]));
        solver.solve(&edited, &question).unwrap();
        for at in source.points().filter(|&at| at.x + 1 < edited.width() && at.y + 1 < edited.height()).collect::<Vec<_>>() {
            edited.set_contents(at, source.contents(at));
        }
        let fresh = edited.clone().into_plan().build();
        prop_assert_eq!((edited.moves(), edited.census()), (fresh.moves(), fresh.census()));
        prop_assert_eq!(solver.solve(&edited, &question), solver.solve(&fresh, &question));
    }
}

#[test]
fn the_shortest_route_within_a_limit_may_go_the_long_way() {
    let maze = maze("S....\n..##.\n#..#.\n##.G.");
    let mut question = Question::minimizing(&[Steps]);
    let mut solve = |limit| {
        question.max_turns = limit;
        Solver::new().solve(&maze, &question).unwrap().route().map(|route| route.steps)
    };
    assert_eq!([solve(None), solve(Some(2)), solve(Some(1))], [Some(6), Some(8), None]);
}

#[test]
fn a_corridor_of_a_million_cells_needs_no_stack() {
    let mut maze = Maze::new(1000, 1999).unwrap();
    for y in (1..1999).step_by(2) {
        (0..999).for_each(|x| maze.set_blocked(Point::new(x + y / 2 % 2, y), true));
    }
    maze.set_ends(&[Point::new(0, 0)], &[Point::new(0, 1998)]);
    for (measure, algorithm) in [
        (Steps, Algorithm::Auto),
        (Turns, Algorithm::Auto),
        (Doors, Algorithm::RelaxingDfs),
        (Steps, Algorithm::Dfs),
    ] {
        let answer =
            Solver::new().solve(&maze, &using(algorithm, &Question::minimizing(&[measure]))).unwrap();
        assert_eq!(answer.route().map(|route| (route.steps, route.turns)), Some((1_000_998, 1998)));
    }
}

#[test]
fn a_search_that_blows_up_stops_at_its_budget() {
    // On a lattice of obstacles, the routes that tie in turns multiply with the distance.
    let mut open = Maze::new(300, 300).unwrap();
    open.points().filter(|at| (at.x + 2 * at.y) % 7 == 3).for_each(|at| open.set_blocked(at, true));
    open.set_ends(&[Point::new(0, 0)], &[Point::new(299, 299)]);
    let question = Question::minimizing(&[Turns]);
    assert_eq!(
        Solver::new().solve(&open, &using(Algorithm::RequeueBfs, &question)).unwrap().outcome,
        Outcome::Budget
    );
    assert!(Solver::new().solve(&open, &question).unwrap().route().is_some());
}

#[test]
fn a_bad_question_is_refused() {
    let maze = maze("S#G");
    let cause = |change: fn(&mut Question)| {
        let mut question = Question::default();
        change(&mut question);
        Solver::new().solve(&maze, &question).unwrap_err()
    };
    assert_eq!(cause(|question| question.minimize.clear()), SearchError::Measures);
    assert_eq!(cause(|question| question.minimize = vec![Steps, Steps]), SearchError::Measures);
    assert!(matches!(cause(|question| question.turn_cost = u32::MAX), SearchError::Price { .. }));
    assert!(matches!(cause(|question| question.weight = f64::NAN), SearchError::Weight { .. }));
    assert!(matches!(
        cause(|question| question.from = Some(Point::new(1, 0))),
        SearchError::EndBlocked { .. }
    ));
    assert!(matches!(cause(|question| question.to = Some(Point::new(3, 0))), SearchError::EndOutside { .. }));
}

#[test]
fn no_hint_leads_into_rubble_past_the_limit() {
    let mut maze = maze("S\nG");
    maze.set_kind(Point::new(0, 1), "rubble").unwrap();
    let mut question = Question::minimizing(&[Steps]);
    question.max_doors = Some(0);
    question.settings.choose(Rule::Goal, "every").unwrap();
    let graph = question.graph(&maze).unwrap();
    let walk = Walk::new(&graph, graph.starts[0]).unwrap();
    assert!(Solver::new().hint(&graph, &walk).unwrap().is_none());
}
