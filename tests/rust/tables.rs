//! Tests reading tables that have bars between their cells.

use crate::legends::{maze_and_causes, on_line};
use crate::search::maze;
use mazelab_formats::FormatCause;
use mazelab_solver::{Format, read, read_with_legend};

#[test]
fn a_markdown_table_is_a_grid_whatever_its_header_holds() {
    let body = "| S | . | # |\n| # | . | G |";
    for (text, is_silent) in [
        (format!("|   |   |   |\n|---|---|---|\n{body}"), true),
        ("| S | . | # |\n| :-: | :-: | :-: |\n| # | . | G |".into(), true),
        ("| S | . | # |\n| - | - | - |\n| # | . | G |".into(), true),
        ("S | . | #\n--|---|--\n# | . | G".into(), true),
        ("| **S** | . | \\# |\n|-|-|-|\n| `#` | . | **G** |".into(), true),
        (format!("| A | B | C |\n|---|---|---|\n{body}"), false),
        (format!("| left | middle | right |\n|---|---|---|\n{body}"), false),
        ("| y\\x | 0 | 1 | 2 |\n|--|--|--|--|\n| 1 | S |   | # |\n| 0 | # |   | G |".into(), false),
        ("| | c0 | c1 | c2 |\n|--|--|--|--|\n| **r0** | S | . | # |\n| **r1** | # | . | G |".into(), false),
    ] {
        let (found, causes) = maze_and_causes(&text);
        assert_eq!((found, causes.is_empty()), (maze("S.#\n#.G"), is_silent), "{text}");
    }
    assert_eq!(maze_and_causes("| 0 | 1 |\n|---|---|\n| 0 | 0 |").0, maze(".#\n.."));
}

#[test]
fn table_borders_are_not_read_as_walls() {
    for text in [
        "+---+---+---+\n| S | . | # |\n+---+---+---+\n| # | . | G |\n+---+---+---+",
        "+-+-+-+\n|S| |#|\n+-+-+-+\n|#| |G|\n+-+-+-+",
        "+---+---+---+\n| S | . | # |\n| # | . | G |\n+---+---+---+",
        "┌───┬───┬───┐\n│ S │   │███│  S = Start\n├───┼───┼───┤  G = Goal\n│ █ │   │ G │\n└───┴───┴───┘",
        "    0   1   2\n  -------------\n0 | S |   | # |\n  -------------\n1 | # |   | G |\n  -------------",
        "| S | . | # |\n| # | . | G |",
        "| S | - | # |\n| # | - | G |",
        "S|0|1\n1|0|G",
        "S | . | # | \n# | . | G | ",
        "Maze 1\n| S | . | # |\n| # | . | . |\ngoal = (1, 2)",
    ] {
        let (found, causes) = maze_and_causes(text);
        assert_eq!((found, causes.contains(&FormatCause::Table)), (maze("S.#\n#.G"), true), "{text}");
    }
}

#[test]
fn lines_are_walls_if_one_has_a_gap_or_the_legend_says_so() {
    for text in [
        "+---+---+\n| S | G |\n+   +   +\n|   |   |\n+---+---+",
        "+---+---+\n| S   G |\n+---+---+\n|   |   |\n+---+---+",
        " _ _\n| | |\n|_ _|",
    ] {
        assert_eq!(read(text, None).unwrap().format, Some(Format::Drawing), "{text}");
    }
    assert_eq!(maze_and_causes("|S | |\n| |G |").0, maze("#S.#.#\n#.#G.#"));
    let with_legend = read_with_legend("S|.\n.|G", &[("|", "wall")]).unwrap();
    assert_eq!(with_legend.puzzles[0].maze, maze("S#.\n.#G"));
}

#[test]
fn a_malformed_table_is_rejected_with_its_line() {
    let short = |line| on_line(line, FormatCause::RowLength { expected: 3, found: 2 });
    for (text, error) in [
        ("| S | . | # |\n|---|---|---|\n| # | G |", short(3)),
        ("| S | . | # |\n| # | G |", short(2)),
        ("| S | . |\n| # | G |\n\n| S | . |\n| . | G |", on_line(3, FormatCause::BlankLine)),
    ] {
        assert_eq!(read(text, None).unwrap_err(), error, "{text}");
    }
}
