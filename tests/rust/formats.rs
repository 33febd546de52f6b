//! Tests reading and writing each file format, including untidy and damaged files.

use crate::search::maze;
use crate::strategies::{Features, any_model, model, model_with_rules, question, seeded_config};
use mazelab_formats::FormatCause;
use mazelab_formats::json::{self, Document};
use mazelab_formats::names::PLAIN_FORMATS;
use mazelab_grid::Feature;
use mazelab_image::svg;
use mazelab_problems::files::{read_as, write};
use mazelab_problems::{Problem, ProblemCause};
use mazelab_solver::{Format, Measure, Point, Puzzle, Question, Solver, read};
use proptest::prelude::*;

const SAMPLES: [(Format, &str); 15] = [
    (Format::Grid, "S..#\n.#5.\n...G\n"),
    (Format::Grid, "#####\n#S  #\n# #G#\n#####\n"),
    (Format::Grid, "0 1 0\n0 0 0\n1 0 0\n"),
    (Format::Drawing, "+---+---+---+\n| S D   | # |\n+   +-D-+   +\n| 5       G |\n+---+---+---+\n"),
    (Format::Mms, "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 0 1 1\n1 1 1 1 0 0\n2 0 0 1 1 0\n2 1 1 1 0 1\n"),
    (Format::Movingai, "type octile\nheight 2\nwidth 3\nmap\n.@T\n..G\n"),
    (Format::Hdu1728, "2\n2 3\n...\n**.\n1 1 1 3 2\n1 3\n...\n1 1 1 1 1\n"),
    (Format::Poj2049, "2 1\n1 1 0 2\n1 1 1 2\n1 1 0\n1.5 1.5\n-1 -1\n"),
    (Format::LuoguP1649, "2\nA x\n. B\n"),
    (Format::Boj6087, "3 2\nC..\n*.C\n"),
    (Format::Cf793b, "2 3\nS..\n*.T\n"),
    (Format::Cses1193, "2 3\nA..\n#.B\n"),
    (Format::Hdu1242, "2 3\nr.x\n#.a\n"),
    (Format::Hdu1429, "2 5 9\n@abAB\n*...^\n"),
    (Format::LuoguP4011, "2 2 1\n1\n1 1 1 2 1\n1\n2 1 1\n"),
];

#[test]
fn whitespace_titles_and_letter_case_do_not_change_how_a_file_is_read() {
    for (format, clean) in SAMPLES {
        let each_line = |before: &str, after: &str| {
            clean.lines().map(|line| format!("{before}{line}{after}\n")).collect::<String>()
        };
        let mut variants = vec![
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            format!("\u{feff}{clean}"),
            clean.trim_end().to_owned(),
            format!("\n\n{clean}\n  \n"),
            each_line("", "\n"),
            each_line("", "  \t"),
            each_line("    ", ""),
            each_line("\t", ""),
            each_line("\u{a0} ", "").replace(' ', "\u{a0}"),
            format!("Sample Input\n{clean}"),
            format!("# Maze 1\n======\n\n{clean}"),
            format!("迷宫样例\n{clean}"),
            format!("{clean}\nSample Output\n"),
            format!("Try this:\n```text\n{clean}```\nThanks, 1 2 3\n"),
            format!("{clean}```\n"),
            clean.replace("-1 -1\n", ""),
        ];
        if format != Format::Hdu1429 {
            variants.extend([clean.to_lowercase(), clean.to_uppercase()]);
        }
        let expected = read(clean, None).unwrap();
        assert_eq!(expected.format, Some(format));
        for variant in variants {
            let reading = read(&variant, None).unwrap_or_else(|error| panic!("{variant:?}: {error}"));
            assert_eq!((reading.format, &reading.puzzles), (Some(format), &expected.puzzles), "{variant:?}");
        }
    }
}

#[test]
fn different_notations_give_the_same_grid() {
    let expected = maze(".#.\n...");
    for text in [
        "010\n000",
        "0,1,0\n0,0,0\n,,",
        "\"0\";\"1\";\"0\"\n\"0\";\"0\";\"0\"",
        "0\t1\t0\n0\t0\t0",
        "[[0, 1, 0], [0, 0, 0]]",
        "maze = [[0, 1, 0],\n        [0, 0, 0]]",
        "int maze[2][3] = {\n  {0, 1, 0},\n  {0, 0, 0},\n};",
        ". X .\n. . .",
        ".*.\n…",
        "2 3\n.#.\n...",
        "0.0,1.0,0.0\n0.0,0.0,0.0",
        "0E+00,1E+00,0E+00\n0E+00,0E+00,0E+00",
        "[[0. 1. 0.]\n [0. 0. 0.]]",
        "maze = np.array([[0,1,0],[0,0,0]])",
        "g = ((0,1,0),(0,0,0))",
        "maze = [\n[0,1,0], # row one\n[0,0,0]]",
        "[0 1 0; 0 0 0]",
        "[\".#.\", \"...\"]",
        "\"010\",\n\"000\"",
        "\" # \",\n\"   \"",
        "[' ','#',' '],\n[' ',' ',' ']",
        "0,1,2\n0,1,0\n0,0,0",
        "2 3\n0 1 0\n0 0 0",
    ] {
        assert_eq!(
            read(text, None).map(|mut reading| reading.puzzles.remove(0).maze),
            Ok(expected.clone()),
            "{text}"
        );
    }
}

#[test]
fn blanks_titles_and_row_numbers_are_distinguished_from_cells() {
    for (text, clean) in [
        ("S#G\n   \n###", "S#G\n...\n###"),
        ("#####\n#S G#\n     \n#####", "#####\n#S.G#\n#####"),
        ("# # # # #\n# S   G #\n# # # # #", "#####\n#S.G#\n#####"),
        ("S\t\t#\n\t#\t#\n#\t\tG", "S.#\n.##\n#.G"),
        ("S,#,\n,,\n#,,G", "S#.\n...\n#.G"),
        ("# test\n######\n#S  G#\n######", "######\n#S..G#\n######"),
        ("#2\n######\n#S  G#\n######", "######\n#S..G#\n######"),
        ("1 S..\n2 ##.\n3 G..", "S..\n##.\nG.."),
        (",0,1,2\n0,0,1,0\n1,0,0,0\n2,1,0,0", ".#.\n...\n#.."),
        ("+-----+\n|S...G|\n+-----+", "S...G"),
        ("Sxxxg\n.....", "S###G\n....."),
        ("S.....\n......\nGxxx.G", "S.....\n......\nG###.G"),
    ] {
        assert_eq!(
            read(text, None).map(|mut reading| reading.puzzles.remove(0).maze),
            Ok(maze(clean)),
            "{text}"
        );
    }
}

#[test]
fn a_malformed_file_is_rejected_with_its_line_and_cause() {
    for (text, line, cause) in [
        ("S..\n..\n..G", 2, "RowLength"),
        ("S.?\n...\n..G", 1, "UnknownSymbol"),
        ("S.G\n\nS.G\n...", 2, "BlankLine"),
        ("0 1 0\n0 10\n", 2, "RowLength"),
        ("0 0.5\n0 1", 1, "Expected"),
        ("0\tabout 1\t0\n0\t1\t0", 1, "Expected"),
        ("about 0,1,0\n0,1,0\n0,0,0", 1, "Expected"),
        ("0 0\n1.5 1.5\nCase 2\n0 0\n1.5 1.5", 3, "Leftover"),
        ("+---+\n| S |\n+---+\n\n+---+\n| G |\n+---+", 4, "BlankLine"),
        ("1\n2 3\n...\n*.\n1 1 1 3 2", 4, "RowLength"),
        ("1\n2 3\n...\n**.\n1 1 1 2 3", 5, "Range"),
        ("2\n1 2\n..\n1 1 1 2 1", 4, "Missing"),
        ("1\n1 2\n..\n1 1 1 2 1\n1 2\n..\n1 1 1 2 1", 5, "Leftover"),
        ("1\n99999999999 5\n.....", 2, "Range"),
        ("1 0\n1 1 0 999999\n1.5 1.5", 2, "Size"),
        ("1 0\n1 1 2 1\n1.5 1.5", 2, "Range"),
        ("1 0\n1 1 0 1\nnan 1.5", 3, "Expected"),
        ("+---+---+\n| S   G |\n+---+--", 3, "RowLength"),
        ("+---+---+\n| S ? G |\n+---+---+", 2, "Character"),
        ("+---+---+\n| S   G |", 2, "Missing"),
        ("0 0 0 1 1 1\n0 1 0 1 0 1\n0 2 1 1 1 1", 3, "WallMismatch"),
        ("0 0 1 1 1 1\n0 2 1 1 1 1", 2, "MissingCell"),
        ("type octile\nheight 5000\nwidth 2\nmap", 2, "Range"),
    ] {
        let error = read(text, None).expect_err(text);
        assert!(error.line == Some(line) && error.cause.to_string().starts_with(cause), "{text:?}: {error}");
    }
    let unfinished = read("2 3\nA..\n#..", Some(Format::Cses1193)).unwrap_err();
    assert!(unfinished.line == Some(3) && matches!(unfinished.cause, ProblemCause::Marks { .. }));
    assert_eq!(read(" \n\u{b}\n\u{85}\u{1680}", None).unwrap_err().cause, FormatCause::Empty.into());
    assert_eq!(read("S\0.\0G\0", None).unwrap_err().cause, FormatCause::NotText.into());
}

#[test]
fn an_unmarked_start_and_goal_come_from_border_gaps_or_micromouse_rules() {
    let gaps = read("+---+   +\n|       |\n+   +   +\n        |\n+---+---+", None).unwrap();
    let ends = |puzzle: &Puzzle| (puzzle.maze.starts.clone(), puzzle.maze.goals.clone());
    assert_eq!(ends(&gaps.puzzles[0]), (vec![Point::new(1, 0)], vec![Point::new(0, 1)]));
    assert_eq!(gaps.warnings, [FormatCause::EndsFromGaps.into()]);
    let contest = read("o---o---o---o\n|           |\no---o---o---o", None).unwrap();
    assert_eq!(ends(&contest.puzzles[0]), (vec![Point::new(0, 0)], vec![Point::new(1, 0)]));
    assert_eq!(contest.warnings, [FormatCause::EndsFromContest.into()]);
}

#[test]
fn a_failed_export_lists_the_unsupported_features() {
    let puzzle = read(SAMPLES[3].1, None).unwrap().puzzles;
    let features = vec![Feature::Walls, Feature::Doors];
    assert_eq!(
        write(&puzzle, "grid", true).unwrap_err().cause,
        ProblemCause::CannotHold { format: "grid".into(), features, convertible: false }
    );
}

#[test]
fn json_is_distinguished_from_a_matrix_and_keeps_its_line_numbers() {
    assert_eq!(
        json::body("\u{feff}```json\r\n{\r\n\"a\": 1}\r\n```").unwrap().as_deref(),
        Some("\n{\n\"a\": 1}")
    );
    assert_eq!(json::body("{{0,1},{1,0}}"), Ok(None));
}

#[test]
fn an_svg_title_is_escaped() {
    let svg = svg::svg(&maze("SG"), &[], "<script>&\u{0}", false).unwrap();
    assert!(svg.contains(">&lt;script&gt;&amp;</text>"));
}

#[test]
fn a_long_title_is_wrapped_and_not_cut() {
    let svg = svg::svg(&maze("S.......\n.......G"), &[], &"迷".repeat(40), false).unwrap();
    let lines: Vec<_> =
        svg.lines().map(|line| line.matches('迷').count()).filter(|&count| count > 0).collect();
    // The picture is 200 units wide, and each of these characters 10.
    assert!(lines.iter().sum::<usize>() == 40 && lines.iter().all(|&count| count <= 20), "{lines:?}");
}

pub fn formats() -> impl Iterator<Item = &'static str> {
    PLAIN_FORMATS.iter().copied().chain(Problem::all().map(Problem::id))
}

proptest! {
    #![proptest_config(seeded_config(1500))]

    #[test]
    fn every_format_round_trips(model in any_model(6)) {
        for format in formats() {
            let puzzle = match Problem::named(format) {
                Some(problem) => problem.puzzle(model.maze(), &Question::default()).unwrap(),
                None => model.maze().into(),
            };
            let Ok(written) = write(std::slice::from_ref(&puzzle), format, false) else { continue };
            let again = read_as(&written.text, Some(format)).unwrap_or_else(|error| panic!("{}: {error}", written.text)).puzzles;
            if format == "poj2049" {
                // The grid is cropped to the walls, so only the second round trip must change nothing.
                let third = read_as(&write(&again, format, false).unwrap().text, Some(format)).unwrap().puzzles;
                prop_assert_eq!(third, again);
            } else if written.warnings.is_empty() {
                // Some problems also keep the text that was read, which a drawn maze does not have.
                let mut again = again;
                again.iter_mut().flat_map(|puzzle| &mut puzzle.origin).for_each(|origin| origin.case = None);
                prop_assert_eq!(&again, &[puzzle], "{}", written.text);
            } else {
                // A format that puts the start in a corner unblocks that corner.
                let read = &again[0].maze;
                prop_assert_eq!(read.squares().len(), puzzle.maze.squares().len());
                for at in read.points().filter(|&at| !read.starts.contains(&at) || !puzzle.maze.square(at).is_blocked()) {
                    prop_assert_eq!(read.square(at), puzzle.maze.square(at), "{}", format);
                }
            }
        }
    }

    #[test]
    fn json_round_trips((model, question) in prop_oneof![(any_model(6), question()), model_with_rules()]) {
        let puzzle = Puzzle::new(model.maze(), question);
        prop_assert_eq!(Puzzle::try_from(Document::from(&puzzle)), Ok(puzzle));
    }

    #[test]
    fn converting_walls_to_blocks_doubles_the_steps(model in model(Features { walls: true, blocks: true, doors: true, locks: true, ..Features::default() }, 6)) {
        let question = Question::minimizing(&[Measure::Steps, Measure::Doors]);
        let solve = |maze, times| Solver::new().solve(maze, &question).unwrap().route().map(|route| (route.steps * times, route.doors));
        let (remove_obstacles, thick) = (model.maze(), model.maze().walls_as_blocks().unwrap());
        prop_assert_eq!(solve(&remove_obstacles, 2), solve(&thick, 1));
    }

    #[test]
    fn damaged_files_never_make_a_reader_panic(
        sample in 0..SAMPLES.len(),
        edits in proptest::collection::vec((any::<usize>(), 0..3usize, "[ \n\t0-9.#*SGD|+o\\[\\]é{}()/,'\"-]{0,3}"), 1..4),
    ) {
        let mut characters: Vec<char> = SAMPLES[sample].1.chars().collect();
        for (at, removed, inserted) in edits {
            let at = at % (characters.len() + 1);
            characters.splice(at..(at + removed).min(characters.len()), inserted.chars());
        }
        let text: String = characters.into_iter().collect();
        for format in formats().map(Some).chain([None]) {
            if let Err(error) = read_as(&text, format) {
                prop_assert!(error.line.is_none_or(|line| line as usize <= text.split('\n').count()));
            }
        }
    }
}

proptest::proptest! {
    #![proptest_config(crate::strategies::seeded_config(5000))]

    #[test]
    fn decimals_are_read_as_the_standard_library_reads_them(
        text in "[-+]?[0-9]{0,7}(\\.[0-9]{0,8}0{0,14})?([eE][-+]?[0-9]?)?|[-+.e0-9x]{0,4}|-?(inf|Infinity)",
    ) {
        let (ours, standard) = (mazelab_formats::decimal::parse(&text), text.parse::<f64>().ok());
        if standard.is_some_and(|value| value.abs() > 1e22) {
            proptest::prop_assert!(ours == standard || ours.zip(standard).is_some_and(|(ours, standard)| (ours / standard - 1.0).abs() < 1e-14));
        } else {
            proptest::prop_assert_eq!(ours, standard);
        }
    }
}
