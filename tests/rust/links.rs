//! Tests links: round trips, their length, and damaged or newer links.

use crate::judges::test_case_for;
use crate::search::{maze, with_algorithm};
use crate::strategies::{any_model, model_with_rules, question, seeded_config};
use mazelab_formats::link;
use mazelab_formats::link::LinkError;
use mazelab_formats::puzzle::{Comparison, Origin};
use mazelab_search::generate::{Generator, Recipe, generate};
use mazelab_solver::{Algorithm, Heuristic, Puzzle, read};
use miniz_oxide::deflate::compress_to_vec_zlib;
use proptest::prelude::*;
use proptest::{option, sample};

fn fragment(puzzle: &Puzzle) -> String {
    link::fragment(&link::pack(puzzle)).unwrap()
}

#[test]
fn a_link_keeps_the_selected_tradeoff_and_the_comparison() {
    let mut puzzle = Puzzle::from(maze("S.\n.G"));
    puzzle.pick = Some((1, 0));
    puzzle.comparison = Some(Comparison {
        algorithm: Algorithm::Astar,
        heuristic: Some(Heuristic::Zero),
        weight: 1.3,
        offsets: (-2, 0),
    });
    assert_eq!(link::open(&fragment(&puzzle)), Ok(puzzle));
}

#[test]
fn a_frozen_link_keeps_its_lesson() {
    let puzzle = link::open(include_str!("../frozen/v2.lesson.link")).unwrap();
    assert_eq!(
        (puzzle.lesson.as_deref(), puzzle.inspect, puzzle.step.is_some()),
        (Some("markOnce"), true, true)
    );
    assert_eq!(link::open(&fragment(&puzzle)), Ok(puzzle));
}

#[test]
fn links_are_short() {
    for seed in 0..20 {
        let generate_maze = |generator, side, doors, density| {
            let recipe = Recipe { generator, width: side, height: side, seed, loops: 0.3, doors, density };
            generate(&recipe, false, &|_| {}).unwrap().0
        };
        assert!(fragment(&generate_maze(Generator::Wilson, 16, 0.3, None).into()).len() <= 250);
        let random = test_case_for("hdu1728", generate_maze(Generator::Obstacles, 100, 0.0, Some(0.5)));
        assert!(fragment(&random).len() <= 1900);
    }
}

#[test]
fn a_link_opens_from_any_origin_and_after_line_wrapping() {
    let puzzle = Puzzle::from(maze("S..#\n.#5.\n...G"));
    let fragment = fragment(&puzzle);
    let (head, tail) = fragment.split_at(18);
    for text in [
        format!("https://example.org/a/?b=c#{fragment}\n"),
        format!("<http://127.0.0.1:1728/#{fragment}>"),
        format!("My maze\nhttps://example.org/#{head}\r\n{tail}."),
        format!("#{fragment}"),
        fragment.clone(),
    ] {
        assert_eq!(read(&text, None).unwrap().puzzles, std::slice::from_ref(&puzzle), "{text}");
    }
    assert_eq!(
        read(&fragment.replace("v2.", "v3."), None).unwrap_err().cause,
        LinkError::Newer { version: 3 }.into()
    );
    assert_eq!(read("https://example.org/", None).unwrap_err().cause, LinkError::LinkDamaged.into());
}

#[test]
fn a_decompression_bomb_is_rejected() {
    let bomb = [vec![1], compress_to_vec_zlib(&vec![0; 140 << 20], 1)].concat();
    assert_eq!(link::unpack(&bomb).unwrap_err(), LinkError::LinkDamaged);
}

#[test]
fn a_section_from_a_newer_release_is_rejected() {
    let current = miniz_oxide::inflate::decompress_to_vec_zlib(&link::pack(&maze("SG").into())[1..]).unwrap();
    let open = |sections: &[u8]| {
        link::unpack(&[vec![2], compress_to_vec_zlib(&[sections, &current].concat(), 1)].concat())
    };
    assert!(open(&[]).is_ok());
    for later in [&[99, 1, 7][..], &[5, 4, b'i', b'c', 0, 1], &[2, 2, 0, b'~']] {
        assert_eq!(open(later).unwrap_err(), LinkError::NewerPart);
    }
}

fn puzzle() -> impl Strategy<Value = Puzzle> {
    let origin = (
        sample::select(&["hdu1728", "poj2049", "aoc2024-16", "lc490", "own"][..]),
        any::<(i32, i32)>(),
        option::of((-1e9..1e9, -1e9..1e9)),
    );
    let asked = prop_oneof![(any_model(9), question()), model_with_rules()];
    let parts = (
        asked,
        sample::select(Algorithm::ALL),
        option::of(origin),
        any::<Option<u32>>(),
        proptest::bool::weighted(0.1),
    );
    parts.prop_map(|((model, question), algorithm, origin, step, play)| {
        let mut puzzle = Puzzle::new(model.maze(), with_algorithm(algorithm, &question));
        puzzle.origin = origin.map(|(problem, corner, far_goal)| {
            let file = (problem == "own").then(|| "title = \"迷宫\"\n".into());
            Origin { corner, far_goal, ..Origin::new(problem, file, 0, corner.0 < 0) }
        });
        (puzzle.step, puzzle.play) = (step, play);
        puzzle
    })
}

proptest! {
    #![proptest_config(seeded_config(2000))]

    #[test]
    fn links_and_snapshots_round_trip(puzzle in puzzle()) {
        prop_assert_eq!(&link::open(&fragment(&puzzle)).unwrap(), &puzzle);
        let (head, squares) = link::snapshot(&puzzle);
        prop_assert_eq!(link::restore(&[&head, squares].concat()), Ok(puzzle));
    }

    #[test]
    fn a_truncated_or_mistyped_link_never_opens_as_another_maze(puzzle in puzzle(), at in any::<usize>(), typo in "[A-Za-z0-9_-]") {
        let mut text = fragment(&puzzle);
        let at = at % text.len();
        prop_assert!(link::open(&text[..at]).is_err());
        text.replace_range(at..=at, &typo);
        prop_assert!(link::open(&text).ok().is_none_or(|opened| opened == puzzle));
    }

    #[test]
    fn a_corrupted_payload_is_rejected_or_is_a_valid_maze(puzzle in puzzle(), at in any::<usize>(), byte in any::<u8>()) {
        let mut payload = miniz_oxide::inflate::decompress_to_vec_zlib(&link::pack(&puzzle)[1..]).unwrap();
        let at = at % payload.len();
        payload[at] = byte;
        if let Ok(opened) = link::unpack(&[vec![link::pack(&puzzle)[0]], compress_to_vec_zlib(&payload, 1)].concat()) {
            let _ = mazelab_solver::Solver::new().solve(&opened.maze, &opened.question);
            prop_assert_eq!(link::open(&fragment(&opened)), Ok(opened));
        }
    }
}
