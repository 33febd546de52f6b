//! Tests the expected outputs of judge problems, especially in their edge cases.

use crate::strategies::{Features, model, seeded_config};
use mazelab_problems::files::{read_as, write};
use mazelab_problems::{Problem, ProblemCause};
use mazelab_solver::{Format, Maze, Point, Puzzle, Question, Solver, read};
use proptest::prelude::*;

pub fn expected(puzzle: &Puzzle, number: u32) -> String {
    let problem = Problem::of(puzzle.origin.as_ref().unwrap()).unwrap();
    problem.expected(&mut Solver::new(), puzzle, number).unwrap().unwrap()
}

pub fn output(problem: &str, input: &str) -> String {
    let puzzles = read_as(input, Some(problem)).unwrap().puzzles;
    (1..).zip(&puzzles).map(|(number, puzzle)| expected(puzzle, number) + "\n").collect()
}

pub fn test_case_for(problem: &str, maze: Maze) -> Puzzle {
    Problem::named(problem).unwrap().puzzle(maze, &Question::default()).unwrap()
}

#[test]
fn hdu1728_edge_cases_give_the_expected_output() {
    assert_eq!(output("hdu1728", "1\n2 3\n...\n**.\n1 1 1 3 2"), "yes\n", "x is the column");
    assert_eq!(output("hdu1728", "1\n1 1\n.\n0 1 1 1 1"), "yes\n", "start on goal");
    assert_eq!(
        output("hdu1728", "2\n2 4\n..**\n....\n1 1 1 4 2\n2 4\n..**\n....\n0 1 1 4 2"),
        "yes\nno\n",
        "the limit"
    );
    assert_eq!(output("hdu1728", "1 2 2 .. .. 1 1 1 2 2"), "yes\n", "all on one line");
    for (input, verdict, warning) in [
        ("1\n1 2\n.*\n5 1 1 2 1", "no\n", ProblemCause::BlockedGoal),
        ("1\n1 1\n*\n5 1 1 1 1", "no\n", ProblemCause::BlockedGoal),
        ("1\n1 2\n*.\n5 1 1 2 1", "yes\n", ProblemCause::BlockedStart),
    ] {
        assert_eq!(output("hdu1728", input), verdict);
        assert_eq!(read(input, None).unwrap().warnings, [crate::legends::on_line(4, warning)]);
    }
}

#[test]
fn poj2049_edge_cases_give_the_expected_output() {
    let cell = "1 1 0 1\n1 2 0 1\n1 1 1 1\n2 1 1 1\n";
    for (input, doors) in [
        (format!("4 0\n{cell}1.5 1.5\n-1 -1"), "-1"),
        (format!("4 1\n{cell}2 1 1\n1.99999999 1.5\n-1 -1"), "1"),
        (format!("4 1\n{cell}1 2 0\n1.5 1.5"), "1"),
        (format!("4 0\n{cell}1e9 5000.5"), "0"),
        (format!("4 0\n{cell}-1.5 1.5"), "0"),
        (format!("4 0\n{cell}0.5 0.5"), "0"),
        ("0 0\n1.5 1.5\n-1 -1".into(), "0"),
        ("0 4\n300 7 0\n300 8 0\n300 7 1\n301 7 1\n300.5 7.5".into(), "1"),
        ("0 4\n-5 -5 0\n-5 -4 0\n-5 -5 1\n-4 -5 1\n-4.5 -4.5".into(), "1"),
    ] {
        assert_eq!(output("poj2049", &input), format!("{doors}\n"), "{input}");
        assert_eq!(read(&input, None).unwrap().format, Some(Format::Poj2049), "{input}");
    }
    let far = read(&format!("4 0\n{cell}1e9 5000.5"), None).unwrap().puzzles.remove(0);
    assert_eq!((far.maze.width(), far.origin.as_ref().unwrap().far_goal), (3, Some((1e9, 5000.5))));
    assert_eq!(far.coordinates(Point::new(0, 0)), [0, 2], "y runs up");
}

#[test]
fn other_problems_follow_their_own_rules() {
    assert_eq!(output("boj6087", "3 2\nC..\n*.C"), "1\n");
    assert_eq!(output("luogu-p1649", "2\nAx\nxB"), "-1\n");
    assert_eq!(output("cf793b", "1 3\nS*T"), "NO\n");
    assert_eq!(output("cses1193", "2 2\nA.\n#B"), "YES\n2\nRD\n");
    assert_eq!(
        output("hdu1242", "1 7\nrxxa..r\n1 3\nr#a"),
        "3\nPoor ANGEL has to stay in the prison all his life.\n"
    );
    assert_eq!(output("hdu1429", "1 4 5\nj@J^\n1 4 4\nj@J^\n1 2 0\n@^"), "4\n-1\n-1\n");
    assert_eq!(output("luogu-p4011", "1 3 2\n2\n1 1 1 2 1\n1 2 1 3 2\n2\n1 1 1\n1 1 2"), "2\n");
    assert_eq!(output("aoc2024-16", "#####\n#E.S#\n#####"), "2002\n");
}

proptest! {
    #![proptest_config(seeded_config(400))]

    #[test]
    fn exporting_a_drawn_maze_to_poj2049_keeps_its_answer(
        mut model in model(Features { walls: true, doors: true, blocks: true, ..Features::default() }, 7),
    ) {
        model.starts[0].0 = 0;
        model.tiles[model.starts[0].1 as usize][0].blocked = false;
        let puzzle = test_case_for("poj2049", model.maze());
        let expected = expected(&puzzle, 1);
        let written = write(&[puzzle], "poj2049", true).unwrap();
        prop_assert_eq!(output("poj2049", &written.text), expected + "\n");
    }
}
