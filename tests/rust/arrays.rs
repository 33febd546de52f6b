//! Tests reading grids that are written as arrays in source code, or printed by programs.

use crate::legends::{maze_and_causes, on_line};
use crate::search::maze;
use mazelab_formats::{FormatCause, Item, json};
use mazelab_solver::{read, read_with_legend};

fn assert_reads_silently(texts: &[&str], clean: &str) {
    for text in texts {
        assert_eq!(json::body(text), Ok(None), "{text}");
        assert_eq!(maze_and_causes(text), (maze(clean), vec![]), "{text}");
    }
}

#[test]
fn declarations_constructors_and_comments_are_ignored() {
    let texts = [
        "int m[2][3] = {\n  {0,1,0}, // row 0\n  {0,0,0}  /* row 1 */\n};",
        "/* 0 = open,\n   1 = wall */\nint m[][3] = {\n/* 0 */ {0,1,0},\n/* a\n b */\n/* 1 */ {0,0,0,},\n};",
        "{ // the maze\n{0,1,0},\n{0,0,0}}",
        "{0,1,0}, /* top */\n{0,0,0}",
        "int m[] = {\n  0,1,0, // top\n  0,0,0 /* bottom */\n};",
        "int[][] m = new int[][]{new int[]{0,1,0}, new int[]{0,0,0}};",
        "float m[2][3] = {{0.0f,1.0f,0.0f},{0.0f,0.0f,0.0f}};",
        "let m: Vec<Vec<u8>> = vec![\n    vec![0,1,0],\n    vec![0,0,0],\n];",
        "m := [][]int{\n\t{0,1,0},\n\t{0,0,0},\n}",
        "val m = arrayOf(intArrayOf(0,1,0), intArrayOf(0,0,0))",
        "m = [\n[0,1,0], # top\n# [1,1,1],\n[0,0,0]]",
        ">>> m = [[0, 1, 0],\n...      [0, 0, 0]]",
        "m = [0 1 0 % top row\n 0 0 0];",
        "[\n  [\n    0,\n    1,\n    0\n  ],\n  [\n    0,\n    0,\n    0\n  ]\n]",
    ];
    assert_reads_silently(&texts, ".#.\n...");
}

#[test]
fn cells_may_be_characters_strings_or_names() {
    let texts = [
        "char[][] m = {\n  {'S','.','#'},\n  {'#','.','E'}\n};",
        "{'S','.','#'},\n{'#','.','E'}",
        "{{'S',' ','#',},{'#',' ','E',},}",
        "m = [[‘S’,‘.’,‘#’],[‘#’,‘.’,‘E’]]",
        "char[][] m = {\n  \"S.#\".toCharArray(),\n  \"#.E\".toCharArray()\n};",
        "char *m[] =\n{\n  \"S #\", // top\n  \"# E\" /* bottom */\n};",
        "String m = \"S.#\\n\" +\n  \"#.E\\n\";",
        "m = [list(\"S.#\"), list(\"#.E\")]",
        "[[S, ., #],\n [#, ., E]]",
        "{{Tile.START, Tile.PATH, Tile.WALL}, {Tile::Wall, Tile::Path, Tile::End}}",
    ];
    assert_reads_silently(&texts, "S.#\n#.G");
}

#[test]
fn booleans_are_read_with_a_warning_that_suggests_the_opposite_legend() {
    let text = "boolean[][] m = {\n  {true, true, true},\n  {true, false, true},\n  {true, true, true}\n};";
    assert_eq!(json::body(text), Ok(None));
    let (found, causes) = maze_and_causes(text);
    assert_eq!(found, maze("###\n#.#\n###"));
    assert!(
        matches!(&causes[..], [FormatCause::Booleans, FormatCause::Assumed { swap, .. }] if swap.len() == 2)
    );
    let with_legend = read_with_legend(text, &[("true", "open"), ("false", "wall")]).unwrap();
    assert_eq!((&with_legend.puzzles[0].maze, with_legend.warnings), (&maze("...\n.#.\n..."), vec![]));
}

#[test]
fn an_infinite_cost_is_a_wall() {
    for text in [
        "[[ 1. inf  1.]\n [inf  5.  1.]]",
        "np.array([[1, np.inf, 1],\n [np.inf, 5, 1]], dtype=np.float32)",
        "[[1, float('inf'), 1], [math.inf, 5, 1]]",
        "[[0, Infinity, 1], [Infinity, 5, 0]]",
        "{{1, Integer.MAX_VALUE, 1}, {INF, 5, 1}}",
        "1 inf 1\ninf 5 1",
        "1\tinfinity\t1\ninfinity\t5\t1",
        "1,Inf,1\nInf,5,1",
        "1.0e+00 inf 1.0e+00\ninf 5.0e+00 1.0e+00",
    ] {
        let (found, causes) = maze_and_causes(text);
        assert_eq!(found, maze(".#.\n#5."), "{text}");
        assert!(matches!(causes[..], [FormatCause::Assumed { .. }]), "{text}");
    }
}

#[test]
fn other_code_is_skipped_with_a_warning_and_errors_give_their_line() {
    let (found, causes) = maze_and_causes("moves = [(0,1),(1,0)]\nm = [[0,1,0],[0,0,0]]");
    let skipped = FormatCause::SkippedText { text: "moves = [(0,1),(1,0)]".into() };
    assert_eq!((found, causes), (maze(".#.\n..."), vec![skipped]));
    for (text, error) in [
        ("a = [[0,1,0],[0,0,0]]\nb = [[0,0,0],[0,0,0]]", on_line(2, FormatCause::SeveralArrays)),
        ("{/* a\n*/{0,1,\n0},\n{0,0}}", on_line(4, FormatCause::RowLength { expected: 3, found: 2 })),
        (
            "{{0,1,0},\n{0,LAVA,0}}",
            on_line(2, FormatCause::Expected { item: Item::Cell, found: "LAVA".into() }),
        ),
        (
            "m = {{'S','?','#'},\n{'#','.','G'}}",
            on_line(1, FormatCause::UnknownSymbol { found: "?".into(), column: 12 }),
        ),
    ] {
        assert_eq!(read(text, None).unwrap_err(), error, "{text}");
    }
}

#[test]
fn a_malformed_json_object_is_still_detected_as_json() {
    for text in ["{mazelab:1,cells:[]}", "{ cells: [\"..\"] }", "{'mazelab': 1}", "{ // mine\n\"mazelab\" 1}"]
    {
        assert!(json::body(text).unwrap().is_some(), "{text}");
    }
}
