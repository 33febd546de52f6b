//! Tests the editor with simulated pointer strokes.

use super::{document, field, js, parse};
use js_sys::JSON;
use mazelab::editor::Editor;
use mazelab_wasm_puzzle::Puzzle;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

struct TestEditor(Editor, Puzzle);

impl TestEditor {
    fn new() -> Self {
        Self(Editor::default(), parse("S....\n.....\n.....\n....G"))
    }

    fn begin(&mut self, tool: &str, points: &[(f64, f64)], straight: bool) -> &mut Self {
        let brush = js(&format!(r#"{{"tool":"{tool}","value":2,"another":{straight}}}"#));
        self.0.press(&mut self.1, brush, points[0].0, points[0].1).unwrap();
        points[1..].iter().for_each(|&(x, y)| _ = self.0.drag(&mut self.1, x, y, straight));
        self
    }

    fn stroke(&mut self, tool: &str, points: &[(f64, f64)]) -> JsValue {
        self.begin(tool, points, false);
        self.0.release(&mut self.1).into()
    }

    /// Returns a field of the maze's `json` file, with its rows joined by spaces.
    fn json_field(&self, name: &str) -> String {
        let text = JSON::stringify(&field(document(&self.1), name)).ok().and_then(|text| text.as_string());
        text.unwrap_or_default().replace("\",\"", " ").replace("[\"", "").replace("\"]", "")
    }
}

#[wasm_bindgen_test]
fn a_click_sets_the_nearest_edge_and_a_second_clears_it() {
    let mut editor = TestEditor::new();
    editor.stroke("door", &[(1.9, 1.4)]);
    assert_eq!(editor.json_field("eastEdges"), "..... .+... ..... .....");
    editor.stroke("wall", &[(2.1, 1.6)]);
    assert_eq!(editor.json_field("eastEdges"), "..... .#... ..... .....");
    editor.stroke("wall", &[(2.1, 1.6), (2.12, 1.58)]);
    assert_eq!(editor.json_field("eastEdges"), "");
}

#[wasm_bindgen_test]
fn a_shaky_drag_draws_one_straight_wall() {
    for phase in 0..20 {
        let wobble = |step: i32| (1.0 + 0.05 * f64::from(step), 2.0 + 0.33 * f64::from(step + phase).sin());
        let mut editor = TestEditor::new();
        editor.stroke("wall", &(0..=60).map(wobble).collect::<Vec<_>>());
        assert_eq!(
            (editor.json_field("southEdges").as_str(), editor.json_field("eastEdges").as_str()),
            ("..... .###. ..... .....", "")
        );
    }
}

#[wasm_bindgen_test]
fn a_fast_drag_leaves_no_gaps_and_turns_corners() {
    let mut editor = TestEditor::new();
    editor.stroke("wall", &[(-0.2, 2.1), (3.1, 2.0), (3.0, 9.0)]);
    assert_eq!(editor.json_field("southEdges"), "..... ###.. ..... .....");
    assert_eq!(editor.json_field("eastEdges"), "..... ..... ..#.. ..#..");
    editor.stroke("block", &[(0.5, 3.6), (3.5, 0.6)]);
    assert_eq!(editor.json_field("cells"), "...#. ..##. .##.. ##...");
}

#[wasm_bindgen_test]
fn the_first_thing_touched_decides_between_drawing_and_erasing() {
    let mut editor = TestEditor::new();
    editor.stroke("block", &[(2.5, 1.5)]);
    editor.stroke("block", &[(1.5, 1.5), (3.5, 1.5)]);
    assert_eq!(editor.json_field("cells"), "..... .###. ..... .....");
    editor.stroke("block", &[(2.5, 1.5), (4.5, 1.5)]);
    assert_eq!(editor.json_field("cells"), "..... .#... ..... .....");
}

#[wasm_bindgen_test]
fn the_eraser_follows_a_wall_and_keeps_the_walls_that_cross_it() {
    let mut editor = TestEditor::new();
    editor.stroke("wall", &[(0.0, 2.0), (5.0, 2.0)]);
    editor.stroke("wall", &[(2.0, 0.0), (2.0, 4.0)]);
    editor.stroke("erase", &[(0.5, 2.1), (2.0, 2.3), (4.0, 1.8)]);
    assert_eq!(editor.json_field("southEdges"), "..... ....# ..... .....");
    assert_eq!(editor.json_field("eastEdges"), ".#... .#... .#... .#...");
    editor.stroke("erase", &[(1.5, 0.5), (2.5, 0.5)]);
    assert_eq!(editor.json_field("eastEdges"), "..... .#... .#... .#...");
}

#[wasm_bindgen_test]
fn a_straight_stroke_stays_on_one_axis_and_can_be_cancelled() {
    let mut editor = TestEditor::new();
    editor.begin("block", &[(1.5, 1.5), (1.5, 3.5), (4.5, 2.5)], true);
    assert_eq!(editor.json_field("cells"), "..... .#### ..... .....");
    assert!(editor.0.cancel(&mut editor.1) && editor.0.undo_case().is_none());
    assert_eq!(editor.1.pack(), TestEditor::new().1.pack());
}

#[wasm_bindgen_test]
fn starts_and_goals_can_be_dragged_with_any_tool_and_are_never_blocked() {
    let mut editor = TestEditor::new();
    editor.stroke("block", &[(3.5, 3.5), (4.5, 3.5), (4.5, 2.5)]);
    assert_eq!(editor.json_field("cells"), "..... ..... ....# ...#.");
    editor.stroke("wall", &[(0.5, 0.5), (2.5, 2.5), (4.5, 2.5)]);
    assert_eq!(editor.json_field("starts"), "[[2,2]]");
    assert_eq!(editor.stroke("start", &[(2.5, 2.5)]), "tappedStart");
    editor.begin("goal", &[(0.5, 1.5)], true);
    editor.0.release(&mut editor.1);
    assert_eq!(editor.json_field("goals"), "[[0,1],[4,3]]");
    editor.stroke("erase", &[(4.5, 3.5)]);
    editor.stroke("erase", &[(0.5, 1.5)]);
    assert_eq!(editor.json_field("goals"), "[[0,1]]");
}

#[wasm_bindgen_test]
fn every_edit_is_one_step_of_undo_and_redo() {
    let mut editor = TestEditor::new();
    let mut versions = vec![editor.1.pack()];
    for tool in ["terrain", "key", "lock", "wall", "block", "erase", "goal"] {
        assert_eq!(editor.stroke(tool, &[(1.5, 1.45), (3.5, 1.4), (3.4, 2.6)]), "changed", "{tool}");
        versions.push(editor.1.pack());
        editor.stroke("door", &[(0.95, versions.len() as f64 % 3.0 + 1.5)]);
        versions.push(editor.1.pack());
    }
    editor.0.resize(&mut editor.1, 2, 9, 1).unwrap();
    versions.push(editor.1.pack());
    editor.0.ask(&mut editor.1, js(r#"{"heading":"east","to":[0,5]}"#), false).unwrap();
    versions.push(editor.1.pack());
    editor.0.clear(&mut editor.1);
    versions.push(editor.1.pack());
    versions.dedup();
    // Restore the history from its saved form, as a reload does.
    editor.0 =
        Editor::new(editor.0.saved_steps().into_iter().map(JsValue::from).collect::<js_sys::Array>().into());
    for version in versions.iter().rev().skip(1) {
        assert!(editor.0.undo(&mut editor.1) && editor.1.pack() == *version);
    }
    assert_eq!(editor.0.undo_case(), None);
    for version in &versions[1..] {
        assert!(editor.0.redo(&mut editor.1) && editor.1.pack() == *version);
    }
}

#[wasm_bindgen_test]
fn a_stroke_that_widens_the_plane_is_one_undo_step() {
    let mut editor = TestEditor(Editor::default(), parse("1 0\n1 1 0 2\n9.5 1.5\n-1 -1"));
    let before = editor.1.pack();
    editor.stroke("wall", &[(3.0, 1.0), (4.0, 1.0)]);
    assert_eq!(
        (editor.json_field("southEdges").as_str(), editor.json_field("goals").as_str()),
        (".###. .....", "[[4,0]]")
    );
    assert!(editor.0.undo(&mut editor.1) && editor.1.pack() == before && editor.0.undo_case().is_none());
}
