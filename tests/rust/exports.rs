//! Tests that every export reopens as the same maze, or warns that it will not.

use crate::formats::formats;
use crate::search::maze;
use crate::strategies::{Features, any_model, model, seeded_config};
use mazelab_checker::{random_case, template};
use mazelab_formats::{FormatCause, json};
use mazelab_problems::files::{export, read_as};
use mazelab_problems::{Problem, ProblemCause, Writing};
use mazelab_search::rules::Rule;
use mazelab_solver::{Maze, Measure, Puzzle, Question, read};
use proptest::prelude::*;

fn causes(written: &Writing) -> Vec<ProblemCause> {
    written.warnings.iter().map(|warning| warning.cause.clone()).collect()
}

/// Reopens an export, in the format that its warnings name if they name one. Returns whether they did, and
/// the mazes.
fn reopened(written: &Writing, format: &str) -> (bool, Option<Vec<Maze>>) {
    assert_eq!(json::body(&written.text), Ok(None));
    let named = causes(written).into_iter().find_map(|cause| match cause {
        ProblemCause::NeedsFormat { name, .. } => name,
        _ => None,
    });
    assert!(named.as_ref().is_none_or(|named| named == format));
    let puzzles = read_as(&written.text, named.as_deref()).ok().map(|reading| reading.puzzles);
    (named.is_some(), puzzles.map(|puzzles| puzzles.into_iter().map(|puzzle| puzzle.maze).collect()))
}

/// Checks that the export reopens unchanged or has a warning. Returns whether the format supports the maze.
fn check_round_trip(maze: &Maze, format: &str) -> bool {
    let Ok(written) = export(&[maze.clone().into()], format, false) else { return false };
    let is_same = reopened(&written, format).1 == Some(vec![maze.clone()]);
    let explains_change = |cause: &ProblemCause| {
        matches!(cause, ProblemCause::Format(FormatCause::EndsNotKept { .. }) | ProblemCause::Enclosed)
    };
    let warns_of_change =
        causes(&written).iter().any(|cause| matches!(cause, ProblemCause::ReopensChanged { .. }));
    assert!(
        is_same || warns_of_change || causes(&written).iter().any(explains_change),
        "{format}:\n{}",
        written.text
    );
    assert!(!(is_same && warns_of_change), "{format}:\n{}", written.text);
    true
}

#[test]
fn a_valid_test_case_of_every_problem_round_trips() {
    for problem in Problem::all() {
        let mut puzzles = vec![template(problem, 7, 5).unwrap()];
        let small = Problem::find(&problem.text.replace("1000]", "40]").replace("2000]", "40]")).unwrap();
        puzzles.extend((0..24).map(|seed| random_case(&small, seed, 4 + seed).unwrap()));
        // POJ 2049's plane is unbounded, so the size of the grid is only fixed after one round trip.
        let as_read = |puzzle: &Puzzle| {
            let text = export(std::slice::from_ref(puzzle), problem.id(), false).unwrap().text;
            read_as(&text, Some(problem.id())).unwrap().puzzles.remove(0)
        };
        if problem.id() == "poj2049" {
            puzzles = puzzles.iter().map(as_read).collect();
        }
        let together = problem.has_several_cases().then_some(&puzzles[..]);
        for cases in puzzles.chunks(1).chain(together) {
            let written = export(cases, problem.id(), false).unwrap();
            let mazes = reopened(&written, problem.id()).1;
            let expected = cases.iter().map(|case| case.maze.clone()).collect();
            assert!(mazes == Some(expected), "{}:\n{}", problem.id(), written.text);
            assert!(
                !causes(&written).iter().any(|cause| matches!(cause, ProblemCause::ReopensChanged { .. }))
            );
        }
    }
}

#[test]
fn an_ordinary_maze_reopens_from_every_format_that_supports_it() {
    let mazes = [
        "S....\n.###.\n...#.\n##.#.\n....G",
        "#######\n#S..#.#\n###.#.#\n#....G#\n#######",
        "S.3\n.9.\n2.G",
        "S..\n...\n..G",
        "+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+",
        "+---+---+\n|     G |\n+   +-D-+\n| S |   |\n+---+---+",
    ]
    .map(maze);
    let supporting =
        formats().filter(|format| mazes.iter().filter(|maze| check_round_trip(maze, format)).count() > 0);
    assert!(supporting.count() > 35);
}

#[test]
fn an_export_names_its_format_only_if_it_cannot_be_detected() {
    let corners = [Puzzle::from(maze("S....\n.###.\n...#.\n##.#.\n....G"))];
    for (format, label) in [("lc1091", "LeetCode 1091"), ("poj3984", "POJ 3984")] {
        let needs = ProblemCause::NeedsFormat { name: Some(format.into()), label: label.into() };
        assert_eq!(causes(&export(&corners, format, false).unwrap())[0], needs);
    }
    for format in ["grid", "drawing", "cses1193", "hdu1072"] {
        let written = export(&corners, format, false).unwrap();
        assert_eq!(reopened(&written, format), (false, Some(vec![corners[0].maze.clone()])), "{format}");
    }
    let sealed = read_as("+-+-+\n|S| |\n+-+-+\n| |G|\n+-+-+", Some("drawing")).unwrap().puzzles;
    let needs = ProblemCause::NeedsFormat { name: Some("drawing".into()), label: "drawing".into() };
    assert_eq!(causes(&export(&sealed, "drawing", false).unwrap()), [needs], "it looks like a table");
}

#[test]
fn an_input_that_fits_only_one_problem_opens_as_that_problem() {
    for name in ["hdu1072", "boj4179", "uva11624", "poj2251", "lc1293"] {
        let case = template(Problem::named(name).unwrap(), 7, 5).unwrap();
        let reading = read(&export(std::slice::from_ref(&case), name, false).unwrap().text, None).unwrap();
        assert_eq!(
            (reading.puzzles, reading.warnings),
            (vec![case], vec![ProblemCause::OnlyFits { format: name.into() }.into()])
        );
    }
}

#[test]
fn export_warnings_distinguish_added_rules_from_dropped_rules() {
    let warnings = |format, question: &Question| {
        let mut causes =
            causes(&export(&[Puzzle::new(maze("S.\n.G"), question.clone())], format, false).unwrap());
        causes.retain(|cause| {
            matches!(
                cause,
                ProblemCause::QuestionNotKept { .. }
                    | ProblemCause::ProblemDiffers { .. }
                    | ProblemCause::MeasureDiffers { .. }
            )
        });
        causes
    };
    let names = |names: &[&str]| names.iter().map(|&name| name.into()).collect::<Vec<String>>();
    let differs = |added, replaced| ProblemCause::ProblemDiffers {
        format: "hdu1072".into(),
        added: names(added),
        replaced: names(replaced),
    };
    let mut question = Question::minimizing(&[Measure::Steps]);
    assert_eq!(warnings("hdu1072", &question), [differs(&["fuel"], &[])]);
    assert!(matches!(&warnings("boj6087", &question)[..],
        [ProblemCause::MeasureDiffers { kept, asked, .. }] if kept == "turns" && asked == "steps"));
    for problem in Problem::all() {
        let case = Puzzle::from(template(problem, 5, 5).unwrap().maze);
        let causes = causes(&export(&[case], problem.id(), false).unwrap());
        assert!(
            !causes.iter().any(|cause| matches!(cause, ProblemCause::QuestionNotKept { .. })),
            "{}",
            problem.id()
        );
    }
    question.max_turns = Some(3);
    question.settings.set(Rule::Fuel, &[9]).unwrap();
    let dropped = ProblemCause::QuestionNotKept {
        format: "hdu1072".into(),
        order: vec![],
        fields: names(&["maxTurns"]),
    };
    assert_eq!(warnings("hdu1072", &question), [dropped, differs(&[], &["fuel"])]);
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn any_drawn_maze_reopens_or_its_export_says_why_not(
        model in prop_oneof![any_model(6), model(Features { blocks: true, ..Features::default() }, 8)],
    ) {
        let maze = model.maze();
        formats().for_each(|format| _ = check_round_trip(&maze, format));
    }
}
