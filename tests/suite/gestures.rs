use super::{document, field, js, parse};
use js_sys::JSON;
use mazelab::editor::Editor;
use mazelab_wasm_puzzle::Puzzle;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

struct Desk(Editor, Puzzle);

impl Desk {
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

    /// A field of the maze's `json` file, with its rows joined by spaces.
    fn shows(&self, name: &str) -> String {
        let text = JSON::stringify(&field(document(&self.1), name)).ok().and_then(|text| text.as_string());
        text.unwrap_or_default().replace("\",\"", " ").replace("[\"", "").replace("\"]", "")
    }
}

#[wasm_bindgen_test]
fn a_click_sets_the_nearest_edge_and_a_second_clears_it() {
    let mut desk = Desk::new();
    desk.stroke("door", &[(1.9, 1.4)]);
    assert_eq!(desk.shows("eastEdges"), "..... .+... ..... .....");
    desk.stroke("wall", &[(2.1, 1.6)]);
    assert_eq!(desk.shows("eastEdges"), "..... .#... ..... .....");
    desk.stroke("wall", &[(2.1, 1.6), (2.12, 1.58)]);
    assert_eq!(desk.shows("eastEdges"), "");
}

#[wasm_bindgen_test]
fn a_wobbling_drag_leaves_no_spurs() {
    for phase in 0..20 {
        let wobble = |step: i32| (1.0 + 0.05 * f64::from(step), 2.0 + 0.33 * f64::from(step + phase).sin());
        let mut desk = Desk::new();
        desk.stroke("wall", &(0..=60).map(wobble).collect::<Vec<_>>());
        assert_eq!(
            (desk.shows("southEdges").as_str(), desk.shows("eastEdges").as_str()),
            ("..... .###. ..... .....", "")
        );
    }
}

#[wasm_bindgen_test]
fn a_fast_drag_leaves_no_gaps_and_turns_corners() {
    let mut desk = Desk::new();
    desk.stroke("wall", &[(-0.2, 2.1), (3.1, 2.0), (3.0, 9.0)]);
    assert_eq!(desk.shows("southEdges"), "..... ###.. ..... .....");
    assert_eq!(desk.shows("eastEdges"), "..... ..... ..#.. ..#..");
    desk.stroke("block", &[(0.5, 3.6), (3.5, 0.6)]);
    assert_eq!(desk.shows("cells"), "...#. ..##. .##.. ##...");
}

#[wasm_bindgen_test]
fn the_first_thing_touched_decides_between_drawing_and_erasing() {
    let mut desk = Desk::new();
    desk.stroke("block", &[(2.5, 1.5)]);
    desk.stroke("block", &[(1.5, 1.5), (3.5, 1.5)]);
    assert_eq!(desk.shows("cells"), "..... .###. ..... .....");
    desk.stroke("block", &[(2.5, 1.5), (4.5, 1.5)]);
    assert_eq!(desk.shows("cells"), "..... .#... ..... .....");
}

#[wasm_bindgen_test]
fn the_eraser_follows_a_wall_and_spares_those_that_meet_it() {
    let mut desk = Desk::new();
    desk.stroke("wall", &[(0.0, 2.0), (5.0, 2.0)]);
    desk.stroke("wall", &[(2.0, 0.0), (2.0, 4.0)]);
    desk.stroke("erase", &[(0.5, 2.1), (2.0, 2.3), (4.0, 1.8)]);
    assert_eq!(desk.shows("southEdges"), "..... ....# ..... .....");
    assert_eq!(desk.shows("eastEdges"), ".#... .#... .#... .#...");
    desk.stroke("erase", &[(1.5, 0.5), (2.5, 0.5)]);
    assert_eq!(desk.shows("eastEdges"), "..... .#... .#... .#...");
}

#[wasm_bindgen_test]
fn shift_draws_straight_and_escape_abandons() {
    let mut desk = Desk::new();
    desk.begin("block", &[(1.5, 1.5), (1.5, 3.5), (4.5, 2.5)], true);
    assert_eq!(desk.shows("cells"), "..... .#### ..... .....");
    assert!(desk.0.cancel(&mut desk.1) && desk.0.undo_case().is_none());
    assert_eq!(desk.1.pack(), Desk::new().1.pack());
}

#[wasm_bindgen_test]
fn ends_are_dragged_with_any_tool_and_never_blocked() {
    let mut desk = Desk::new();
    desk.stroke("block", &[(3.5, 3.5), (4.5, 3.5), (4.5, 2.5)]);
    assert_eq!(desk.shows("cells"), "..... ..... ....# ...#.");
    desk.stroke("wall", &[(0.5, 0.5), (2.5, 2.5), (4.5, 2.5)]);
    assert_eq!(desk.shows("starts"), "[[2,2]]");
    assert_eq!(desk.stroke("start", &[(2.5, 2.5)]), "tappedStart");
    desk.begin("goal", &[(0.5, 1.5)], true);
    desk.0.release(&mut desk.1);
    assert_eq!(desk.shows("goals"), "[[0,1],[4,3]]");
    desk.stroke("erase", &[(4.5, 3.5)]);
    desk.stroke("erase", &[(0.5, 1.5)]);
    assert_eq!(desk.shows("goals"), "[[0,1]]");
}

#[wasm_bindgen_test]
fn every_edit_is_one_step_of_undo_and_redo() {
    let mut desk = Desk::new();
    let mut versions = vec![desk.1.pack()];
    for tool in ["terrain", "key", "lock", "wall", "block", "erase", "goal"] {
        assert_eq!(desk.stroke(tool, &[(1.5, 1.45), (3.5, 1.4), (3.4, 2.6)]), "changed", "{tool}");
        versions.push(desk.1.pack());
        desk.stroke("door", &[(0.95, versions.len() as f64 % 3.0 + 1.5)]);
        versions.push(desk.1.pack());
    }
    desk.0.resize(&mut desk.1, 2, 9, 1).unwrap();
    versions.push(desk.1.pack());
    desk.0.ask(&mut desk.1, js(r#"{"heading":"east","to":[0,5]}"#), false).unwrap();
    versions.push(desk.1.pack());
    desk.0.clear(&mut desk.1);
    versions.push(desk.1.pack());
    versions.dedup();
    // As after a reload.
    desk.0 =
        Editor::new(desk.0.saved_steps().into_iter().map(JsValue::from).collect::<js_sys::Array>().into());
    for version in versions.iter().rev().skip(1) {
        assert!(desk.0.undo(&mut desk.1) && desk.1.pack() == *version);
    }
    assert_eq!(desk.0.undo_case(), None);
    for version in &versions[1..] {
        assert!(desk.0.redo(&mut desk.1) && desk.1.pack() == *version);
    }
}

#[wasm_bindgen_test]
fn a_stroke_that_widens_the_plane_is_one_step() {
    let mut desk = Desk(Editor::default(), parse("1 0\n1 1 0 2\n9.5 1.5\n-1 -1"));
    let before = desk.1.pack();
    desk.stroke("wall", &[(3.0, 1.0), (4.0, 1.0)]);
    assert_eq!((desk.shows("southEdges").as_str(), desk.shows("goals").as_str()), (".###. .....", "[[4,0]]"));
    assert!(desk.0.undo(&mut desk.1) && desk.1.pack() == before && desk.0.undo_case().is_none());
}
