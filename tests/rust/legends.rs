//! Tests how the meanings of symbols and the format of a file are inferred, or set by a legend.

use crate::search::maze;
use mazelab_formats::{FormatCause, Hints, scenario};
use mazelab_grid::GridError;
use mazelab_image::svg;
use mazelab_problems::files::{embedded, read_hinted, write};
use mazelab_problems::{Notice, ProblemCause};
use mazelab_solver::{Format, Maze, Measure, Point, Puzzle, Question, read, read_with_legend};

pub fn on_line(line: u32, cause: impl Into<Notice>) -> Notice {
    cause.into().or_at(line)
}

/// Reads a maze and its warnings. A plain maze file must only get warnings from the formats crate.
pub fn maze_and_causes(text: &str) -> (Maze, Vec<FormatCause>) {
    let of_format = |warning: Notice| match warning.cause {
        ProblemCause::Format(cause) => cause,
        other => panic!("{other} for {text}"),
    };
    let mut reading = read(text, None).unwrap_or_else(|error| panic!("{text}: {error}"));
    (reading.puzzles.remove(0).maze, reading.warnings.into_iter().map(of_format).collect())
}

const ROOM: &str = "#######\n#S..#.#\n###.#.#\n#.....#\n#.###G#\n#######";

#[test]
fn unusual_symbols_are_inferred_with_a_warning() {
    for alphabet in [
        "# AB",
        "#.SF",
        "% P.",
        "xose",
        "█ SG",
        "+.SG",
        "#-SG",
        "1023",
        "0123",
        "01SG",
        "WoME",
        "⬛⬜🐭🧀",
        "@_ab",
        "墙路起终",
    ] {
        let symbols: Vec<_> = alphabet.chars().collect();
        let text: String =
            ROOM.chars().map(|mark| "#.SG".find(mark).map_or(mark, |at| symbols[at])).collect();
        let spaced: String =
            text.chars().flat_map(|mark| [mark, ',']).collect::<String>().replace("\n,", "\n");
        for text in [text, spaced] {
            let (found, causes) = maze_and_causes(&text);
            assert_eq!(found, maze(ROOM), "{text}");
            assert!(matches!(causes[..], [FormatCause::Assumed { .. }]), "{text}: {causes:?}");
        }
    }
    assert_eq!(maze_and_causes(ROOM).1, []);
}

#[test]
fn an_ambiguous_grid_warns_with_the_alternative_legend() {
    let text = "1 1 0 0\n0 1 1 0\n0 0 1 1\n0 0 0 1";
    let [FormatCause::Assumed { swap, .. }] = &maze_and_causes(text).1[..] else {
        panic!("no warning was given")
    };
    let swap: Vec<_> = swap.iter().map(|(symbol, meaning)| (symbol.as_str(), meaning.as_str())).collect();
    let other = read_with_legend(text, &swap).unwrap();
    assert_eq!((&other.puzzles[0].maze, &other.warnings[..]), (&maze("..##\n#..#\n##..\n###."), &[][..]));
}

#[test]
fn a_legend_overrides_the_usual_symbols_and_accepts_any_cell_type() {
    let legend = [("#", "open"), (".", "wall"), ("~", "5"), ("k", "key"), ("=", "lock"), ("space", "goal")];
    let reading = read_with_legend("S#~.\nk= #", &legend).unwrap();
    let found = &reading.puzzles[0].maze;
    assert_eq!(found.contents(Point::new(2, 0)).number(), 5);
    assert_eq!(
        found.points().filter(|&at| found.square(at).is_blocked()).collect::<Vec<_>>(),
        [Point::new(3, 0)]
    );
    assert_eq!(
        (found.contents(Point::new(0, 1)).keys, found.square(Point::new(1, 1)).lock().is_some()),
        (1, true)
    );
    assert_eq!(found.goals, [Point::new(2, 1)]);
    assert!(matches!(
        read_with_legend("S.G", &[("S", "hero")]).unwrap_err().cause,
        ProblemCause::Format(FormatCause::Grid(GridError::Legend { .. }))
    ));
}

#[test]
fn a_matrix_is_read_as_a_grid_rather_than_as_a_judge_input() {
    for text in ["0 0 0\n0 1 0\n0 0 0", "0 0 1 1 0 1\n0 1 0 0 0 1\n1 0 0 1 1 0", "0 0\n1 1\n0 0\n1 1"] {
        assert_eq!(read(text, None).unwrap().format, Some(Format::Grid), "{text}");
    }
    let error = read("1\n2 3\n...\n**.\n1 1 1 2 3", None).unwrap_err();
    assert_eq!(error.format.as_deref(), Some("hdu1728"));
}

#[test]
fn spreadsheets_and_printed_grids_keep_their_shape() {
    for (text, clean) in [
        (",,\nS,#,G\n,,", "...\nS#G\n..."),
        ("0,0;1,0;0,0\n0,0;0,0;0,0", ".#.\n..."),
        ("0,,1\n0,1,0\n,0,0", "..#\n.#.\n..."),
        ("   0  1  2\n0  0  1  0\n1  0  0  0\n2  1  0  0", ".#.\n...\n#.."),
        ("0,0,,1\n1,0,,0", "...#\n#..."),
        ("０，１\n０，０", ".#\n.."),
        (",0,1,2\n0.0,0.0,1.0,0.0\n1.0,0.0,0.0,0.0", ".#.\n..."),
        ("\t#\t\t\nS\t#\t\tG\n\t\t\t", ".#..\nS#.G\n...."),
        ("wall,wall,wall\nStart,path,End", "###\nS.G"),
        ("maze = [[0, 1, 0],\n [0, 0, 0]]\nstart = (0, 0)\ngoal = (1, 2)", "S#.\n..G"),
        ("[[0, 1], [0, 0]]\nstart_x, start_y = 0, 1", ".#\nS."),
        ("array([[0, 1,\n   0],\n [0, 0,\n   0]], dtype=uint8)", ".#.\n..."),
        ("\x1b[31m#\x1b[0mS.\n..\x1b[1;32mG\x1b[0m", "#S.\n..G"),
        ("[][][][]\n[]S   []\n[]  G []\n[][][][]", "####\n#S.#\n#.G#\n####"),
        ("┌───┐\n│S.#│\n│#.G│\n└───┘", "S.#\n#.G"),
        ("2 4\n0 0\n1 3\n0 1 0 0\n0 0 0 0", "S#..\n...G"),
        ("start = (0, 0)\nend = (1, 3)\n.#..\n....", "S#..\n...G"),
    ] {
        assert_eq!(maze_and_causes(text).0, maze(clean), "{text}");
    }
}

#[test]
fn an_empty_margin_of_a_spreadsheet_is_floor_on_both_sides() {
    for delimiter in [",", ";", "\t"] {
        let text = ",,,\n,S,1,\n,1,G,".replace(',', delimiter);
        for text in [text.replace('1', "1.0"), text] {
            assert_eq!(maze_and_causes(&text).0, maze("....\n.S#.\n.#G."), "{text}");
        }
    }
    assert_eq!(maze_and_causes("S,1,1,\n,,G,"), (maze("S##\n..G"), vec![FormatCause::EmptyColumn]));
}

#[test]
fn a_number_that_could_be_a_cost_or_a_wall_gives_a_warning() {
    let warning_cause = FormatCause::PriceOrWall { symbol: "4".into() };
    for text in ["0 0 0\n4 4 0\n0 0 0", "2 2 2\n4 4 2\n2 2 2", "S,,\n4,4,\nG,,"] {
        assert!(maze_and_causes(text).1.contains(&warning_cause), "{text}");
        for meaning in ["wall", "4"] {
            let warnings = read_with_legend(text, &[("4", meaning)]).unwrap().warnings;
            assert!(
                !warnings.iter().any(|warning| matches!(
                    warning.cause,
                    ProblemCause::Format(FormatCause::PriceOrWall { .. })
                )),
                "{text}"
            );
        }
    }
    assert_eq!(maze_and_causes("S..\n44.\nG..").1, []);
}

#[test]
fn the_digit_1_is_not_a_wall_if_walls_and_floor_have_other_symbols() {
    let (found, causes) = maze_and_causes("#######\n#0.1.2#\n#######");
    assert_eq!(found, maze("#######\n#....2#\n#######"));
    assert!(matches!(causes[..], [FormatCause::Assumed { .. }]));
}

#[test]
fn a_map_need_not_be_a_rectangle() {
    for (text, clean) in [
        ("####  \n#S.###\n#...G#\n######", "####..\n#S.###\n#...G#\n######"),
        ("####\n#S.#\n#..###\n#...G#\n######", "####..\n#S.#..\n#..###\n#...G#\n######"),
        (" ######\n##S...#\n#G...##\n######", ".######\n##S...#\n#G...##\n######."),
        ("S.  \n.#..\n..G ", "S...\n.#..\n..G."),
    ] {
        let (found, causes) = maze_and_causes(text);
        assert_eq!((found, &causes[0]), (maze(clean), &FormatCause::UnevenRows), "{text}");
    }
    let short_row = read("####\n#S.#\n#G#\n####", None).unwrap_err();
    assert_eq!(short_row, on_line(3, FormatCause::RowLength { expected: 4, found: 3 }));
}

#[test]
fn a_likely_typo_gives_a_warning_or_an_error() {
    let causes = |text| maze_and_causes(text).1;
    assert_eq!(
        causes("#####\n#S  #\n#  #\n#  G#\n#####"),
        [FormatCause::RowLength { expected: 5, found: 4 }]
    );
    assert!(matches!(causes("#####\n#S*.#\n#*.G#\n#..*#\n#####")[..], [FormatCause::Assumed { .. }]));
    let error = |text: &str| read(text, None).unwrap_err().cause;
    assert_eq!(error("[[1 1 ... 1 1]\n [1 0 ... 0 1]\n ...\n [1 1 ... 1 1]]"), FormatCause::Elided.into());
    assert_eq!(error(&"# ####\n#    #\n#### #\n\n".repeat(2)), FormatCause::BlankLine.into());
}

#[test]
fn a_drawing_may_use_other_line_characters() {
    let expected = maze("+---+---+\n| S   G |\n+---+   +\n|       |\n+---+---+");
    for text in [
        "┌───────┐\n│ S   G │\n├───╴   │\n│       │\n└───────┘",
        "╔═══╦═══╗\n║ S   G ║\n╠═══╬   ╣\n║       ║\n╚═══╩═══╝",
        "+---+---+\n| S   G |\n+---+   +\n| *   * |\n+---+---+",
        "2 2\n+-+-+\n|S G|\n+-+ +\n|   |\n+-+-+",
    ] {
        assert_eq!(maze_and_causes(text).0, expected, "{text}");
    }
}

#[test]
fn a_tiled_map_gives_the_layer_named_like_walls_or_the_one_asked_for() {
    let map = r#"<?xml version="1.0"?>
        <map orientation="orthogonal" width="3" height="2">
          <layer name="Ground" width="3" height="2"><data encoding="csv">7,7,8,7,7,7</data></layer>
          <layer name="Walls" width="3" height="2"><data encoding="base64">AAAAAAUAAIAAAAAAAAAAAAAAAAAAAAAA</data></layer>
        </map>"#;
    assert_eq!(maze_and_causes(map).0, maze(".#.\n..."));
    let ground = read_hinted(map, None, &Hints { layer: Some("Ground".into()), ..Hints::default() }).unwrap();
    assert_eq!(ground.puzzles[0].maze, maze("..#\n..."));
}

#[test]
fn unusable_scenarios_are_skipped_with_one_warning() {
    let map = maze("type octile-corner\nheight 2\nwidth 3\nmap\n.@.\n...");
    assert_eq!(map, maze(".#.\n..."));
    let text = "version 1\n0 m.map 3 2 0 0 2 0 4\n0 m.map 3 2 1 0 2 0 1\n0 m.map 9 9 0 0 2 0 4\n";
    assert_eq!(read(text, None).unwrap_err().cause, ProblemCause::NeedsMap);
    let (usable, warning) = scenario::read(text, &map).unwrap();
    assert_eq!(
        (usable.len(), warning.map(Notice::from)),
        (1, Some(on_line(3, FormatCause::SkippedScenarios { count: 2 })))
    );
}

#[test]
fn an_export_warns_only_of_what_it_loses() {
    let warnings =
        |question| write(&[Puzzle::new(maze("S.\n#G"), question)], "grid", false).unwrap().warnings;
    assert_eq!(warnings(Question::minimizing(&[Measure::Steps, Measure::Turns])), []);
    let mut question = Question::minimizing(&[Measure::Turns]);
    question.max_steps = Some(4);
    let lost = ProblemCause::QuestionNotKept {
        format: "grid".into(),
        order: vec!["turns".into()],
        fields: vec!["maxSteps".into()],
    };
    assert_eq!(warnings(question), [lost.into()]);
}

#[test]
fn an_exported_svg_reopens_exactly_unless_it_was_edited() {
    let puzzle = read("1\n2 3\n...\n**.\n1 1 1 3 2", None).unwrap().puzzles.remove(0);
    let svg = embedded::into_svg(&svg::svg(&puzzle.maze, &[], "", false).unwrap(), &puzzle);
    assert_eq!(read(&svg.replace('\n', "\r\n"), None).unwrap().puzzles, [puzzle]);
    assert_eq!(read(&svg.replace("h40", "h20"), None).unwrap_err().cause, ProblemCause::IsPicture);
}
