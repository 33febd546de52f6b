//! Tests how answers, errors, JSON and links pass between wasm and JavaScript.

use super::{document, field, js, parse};
use js_sys::{JSON, Uint32Array};
use mazelab_wasm_puzzle::{Puzzle, fragment};
use mazelab_wasm_tools::reading::Reading;
use mazelab_wasm_tools::solving::solve;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn an_answer_returns_its_path_as_a_typed_array() {
    let answer: JsValue = solve(&parse("S.\n#G"), js(r#"{"minimize":["turns"]}"#)).unwrap().into();
    assert_eq!(field(&answer, "route.turns"), 1);
    assert_eq!(field(&answer, "route.path").dyn_into::<Uint32Array>().unwrap().to_vec(), [0, 0, 1, 0, 1, 1]);
}

#[wasm_bindgen_test]
fn bad_input_is_thrown_as_data_and_leaves_the_module_usable() {
    let thrown = JsValue::from(
        Reading::of_text("S..\n.G".into(), JsValue::UNDEFINED, JsValue::UNDEFINED).err().unwrap(),
    );
    assert_eq!(
        JSON::stringify(&thrown).unwrap(),
        r#"{"line":2,"cause":{"code":"rowLength","expected":3,"found":2}}"#
    );
    let puzzle = parse("SG");
    for question in [r#"{"maxTurns":-1}"#, r#"{"maxSteps":1.5}"#, r#"{"minimize":["speed"]}"#, "7"] {
        assert_eq!(field(solve(&puzzle, js(question)).err().unwrap(), "cause.code"), "invalid");
    }
    assert_eq!(field(solve(&puzzle, js("{}")).unwrap(), "route.steps"), 1);
}

#[wasm_bindgen_test]
fn json_links_and_snapshots_round_trip() {
    let puzzle = parse("1 4 9\na@A^");
    let text = String::from(JSON::stringify(&document(&puzzle)).unwrap());
    assert_eq!(parse(&text).pack(), puzzle.pack());
    assert_eq!(Puzzle::of_link(&fragment(&puzzle.pack()).unwrap()).unwrap().pack(), puzzle.pack());
    assert_eq!(Puzzle::restore(&puzzle.snapshot().to_vec()).unwrap().pack(), puzzle.pack());
    assert_eq!(
        field(
            Reading::of_text(r#"{"mazelab":3,"cells":7}"#.into(), JsValue::UNDEFINED, JsValue::UNDEFINED)
                .err()
                .unwrap(),
            "cause.code"
        ),
        "newer"
    );
}
