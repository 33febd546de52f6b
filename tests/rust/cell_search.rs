//! Tests the library's fastest A*, and what a maze keeps across edits, against Dijkstra's algorithm in a new maze.

use crate::reference_rules::ReferenceRules;
use crate::search::with_algorithm;
use crate::strategies::{
    Features, any_model, model, model_with_rules, question, remove_obstacles, seeded_config,
};
use crate::validator::validate;
use mazelab_grid::{Edge, Heading};
use mazelab_search::rules::Rule;
use mazelab_solver::Measure::*;
use mazelab_solver::{Algorithm, Maze, Point, Question, Solver};
use proptest::collection::vec;
use proptest::prelude::*;

/// A question that needs only one state for each cell.
fn cell_question() -> impl Strategy<Value = Question> {
    let jumps = proptest::collection::btree_map((-3..4, -3..4), prop_oneof![0..4, Just(700)], 1..45);
    (prop_oneof![3 => Just(Cost), 1 => Just(Steps)], 0..8, jumps).prop_map(|(measure, kind, jumps)| {
        let mut question = Question::minimizing(&[measure]);
        question.diagonal = (2..6).contains(&kind);
        let table: Vec<_> = jumps
            .into_iter()
            .filter(|jump| jump.0 != (0, 0))
            .flat_map(|((dx, dy), price)| [dx, dy, price])
            .collect();
        match kind {
            4 | 5 => question.settings.set(Rule::Corners, &[kind - 3]).unwrap(),
            6 => question.settings.choose(Rule::Moves, "knight").unwrap(),
            7 if !table.is_empty() => question.settings.set(Rule::Moves, &table).unwrap(),
            _ => {}
        }
        question
    })
}

fn value(solver: &mut Solver, maze: &Maze, question: &Question) -> Option<f64> {
    solver.solve(maze, question).unwrap().route().map(|route| route.measure(question.minimize[0]))
}

fn edit(maze: &mut Maze, at: Point, [kind, amount]: [u32; 2]) {
    match kind % 8 {
        0..4 => maze.set_blocked(at, amount % 2 == 0),
        4 => maze.set_edge(
            at,
            Heading::ALL[amount as usize % 4],
            [Edge::Open, Edge::Wall, Edge::Door][amount as usize % 3],
        ),
        _ => maze.set_price(at, [0, 1, 1, 2, 5, 9, 300][amount as usize % 7]).unwrap(),
    }
}

proptest! {
    #![proptest_config(seeded_config(4000))]

    #[test]
    fn the_librarys_routes_are_valid_and_as_good_as_dijkstras(
        (model, question) in prop_oneof![3 => (any_model(7), cell_question()), 1 => (any_model(6), question()), 1 => model_with_rules()],
    ) {
        let maze = model.maze();
        let answer = Solver::without_traces().solve_fastest(&maze, &question).unwrap();
        prop_assume!(answer.field.is_none());
        answer.route().inspect(|route| _ = validate(&ReferenceRules::new(&model, &question), route));
        prop_assert_eq!(answer.route().map(|route| route.measure(question.minimize[0])), value(&mut Solver::new(), &maze, &question));
    }
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn answers_stay_exact_while_a_prepared_maze_is_edited(
        mut model in any::<[bool; 2]>().prop_flat_map(|[walls, terrain]| model(Features { blocks: true, walls, terrain, ..Features::default() }, 30)),
        thinning in 1..5usize,
        mut question in cell_question(),
        only_blocks: bool,
        turns in vec(any::<([u32; 6], [u32; 2])>(), 40),
    ) {
        remove_obstacles(&mut model, thinning);
        let (mut maze, mut solver) = (model.maze(), Solver::without_traces());
        solver.prepare(&mut maze, question.diagonal);
        for (places, [kind, amount]) in turns {
            let [at, from, to] = [0, 2, 4].map(|index| Point::new(places[index] % maze.width(), places[index + 1] % maze.height()));
            edit(&mut maze, at, [if only_blocks { 0 } else { kind }, amount]);
            if !(maze.is_open(from) && maze.is_open(to)) {
                continue;
            }
            (question.from, question.to) = (Some(from), Some(to));
            let fresh = maze.clone().into_data().build();
            let expected = value(&mut Solver::new(), &fresh, &with_algorithm(Algorithm::Dijkstra, &question));
            // The searches on bitmaps use indexes that each edit must update.
            for algorithm in [Algorithm::Auto, Algorithm::Jps, Algorithm::BitAstar] {
                if let Ok(answer) = solver.solve_fastest(&maze, &with_algorithm(algorithm, &question)) && answer.exact {
                    prop_assert_eq!(answer.route().map(|route| route.measure(question.minimize[0])), expected, "{:?}", algorithm);
                }
            }
            prop_assert_eq!(&maze.tiles().exits, &fresh.tiles().exits);
            prop_assert_eq!(&maze.door_tiles().exits, &fresh.door_tiles().exits);
            prop_assert_eq!(maze.stops(), fresh.stops());
        }
    }

    #[test]
    fn edits_keep_the_fire_and_the_portals_up_to_date(
        (model, _) in model_with_rules(),
        edits in vec(any::<[u32; 4]>(), 30),
    ) {
        let mut maze = model.maze();
        for [x, y, kind, amount] in edits {
            let at = Point::new(x % maze.width(), y % maze.height());
            match ["fire", "rubble", "portal A", "open"].get(kind as usize % 9) {
                Some(kind) => maze.set_kind(at, kind).unwrap(),
                None => edit(&mut maze, at, [kind / 9, amount]),
            }
            let fresh = maze.clone().into_data().build();
            prop_assert_eq!(maze.fire_times(), fresh.fire_times());
            prop_assert!(maze.fire().last_time >= fresh.fire().last_time);
            let open = |cells: &Vec<_>| cells.iter().copied().filter(|&cell| maze.is_open(maze.point(cell))).collect::<Vec<_>>();
            prop_assert_eq!(Vec::from_iter(maze.portal_cells().iter().map(open)), fresh.portals());
        }
    }

    #[test]
    fn fields_and_approaches_agree_with_a_search_for_each_cell(
        model in model(Features { blocks: true, walls: true, terrain: true, ..Features::default() }, 9),
        mut question in cell_question(),
        target: [u32; 2],
    ) {
        let (maze, mut solver) = (model.maze(), Solver::new());
        let (Some(&start), goal) = (maze.starts.first(), Point::new(target[0] % maze.width(), target[1] % maze.height())) else { return Ok(()) };
        (question.from, question.to) = (Some(start), Some(start));
        let fields = [Solver::field_from, Solver::field_to].map(|field| field(&mut solver, &maze, &question, f64::INFINITY).unwrap());
        let squared_distance = |at: Point| at.x.abs_diff(goal.x).pow(2) + at.y.abs_diff(goal.y).pow(2);
        let mut nearest = (u32::MAX, 0.0);
        for (index, at) in maze.points().enumerate().filter(|&(_, at)| maze.is_open(at)) {
            let values = [(start, at), (at, start)].map(|(from, to)| {
                let mut trip = with_algorithm(Algorithm::Dijkstra, &question);
                (trip.from, trip.to) = (Some(from), Some(to));
                value(&mut solver, &maze, &trip)
            });
            for (field, value) in fields.iter().zip(values) {
                prop_assert!(value.map_or(field.distance[index].is_infinite(), |value| (field.distance[index] - value).abs() < 1e-6));
            }
            nearest = values[0].map(|value| (squared_distance(at), value)).filter(|&one| one < nearest).unwrap_or(nearest);
        }
        question.to = Some(goal);
        let answer = solver.approach(&maze, &question).unwrap();
        let route = answer.route().unwrap();
        prop_assert_eq!((squared_distance(route.path[route.path.len() - 1]), route.measure(question.minimize[0])), nearest);
    }
}

#[test]
fn work_depends_on_the_trip_and_not_on_the_maze() {
    let (mut maze, mut solver, mut question) =
        (Maze::new(600, 600).unwrap(), Solver::new(), Question::default());
    for at in maze.points() {
        maze.set_price(at, (at.x * 7 + at.y * at.y * 13 + at.x * at.y) % 9 + 1).unwrap();
        maze.set_blocked(at, at.x == 300);
    }
    let mut expanded = |maze: &Maze, to, solver: &mut Solver| {
        (question.from, question.to) = (Some(Point::new(296, 5)), Some(to));
        let work = |answer: mazelab_solver::Answer| answer.work.expanded;
        if maze.is_open(to) { solver.solve(maze, &question) } else { solver.approach(maze, &question) }
            .map(work)
            .unwrap()
    };
    assert!(expanded(&maze, Point::new(300, 5), &mut solver) < 200);
    assert_eq!([0, 1].map(|_| expanded(&maze, Point::new(310, 5), &mut solver)), [300 * 600, 0]);
    let before = expanded(&maze, Point::new(20, 500), &mut solver);
    assert!(solver.prepare(&mut maze, false));
    maze.set_price(Point::new(100, 100), 1).unwrap();
    assert!(expanded(&maze, Point::new(20, 500), &mut solver) * 5 < before);
}

#[test]
fn a_goal_that_is_sealed_in_a_copy_stays_reachable_in_the_original() {
    let (original, mut solver) = (crate::search::maze("S...#.\n....#.\n..G.#."), Solver::new());
    let mut beyond_the_wall = Question::default();
    beyond_the_wall.to = Some(Point::new(5, 0));
    let mut is_found =
        |maze: &Maze, question: &Question| solver.solve_fastest(maze, question).unwrap().route().is_some();
    assert!(!is_found(&original, &beyond_the_wall));
    let mut copy = original.clone();
    (0..3).for_each(|y| copy.set_blocked(Point::new(1, y), true));
    assert_eq!([&copy, &original].map(|maze| is_found(maze, &Question::default())), [false, true]);
}
