//! Tests the painter by reading pixels back from a real canvas.

use crate::suite::{field, js, parse};
use js_sys::{Array, Function};
use mazelab::painter::Painter;
use mazelab_wasm_tools::solving::record;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

const WALL: [u8; 3] = [0, 0, 0];
const FLOOR: [u8; 3] = [255, 255, 255];
const OTHER: [u8; 3] = [255, 0, 0];

fn painter_and_pixel_reader() -> (Painter, impl Fn(u32, u32) -> [u8; 3]) {
    let document = web_sys::window().unwrap().document().unwrap();
    let canvas: HtmlCanvasElement = document.create_element("canvas").unwrap().unchecked_into();
    let context: CanvasRenderingContext2d = canvas.get_context("2d").unwrap().unwrap().unchecked_into();
    let mut painter = Painter::new(context.clone());
    painter.set_palette(&Function::new_with_args(
        "name",
        "return {wall: 0, floor: 0xffffff, grid: 0xffffff}[name] ?? 0xff0000",
    ));
    (painter, move |x, y| {
        context.get_image_data(x.into(), y.into(), 1.0, 1.0).unwrap().data()[..3].try_into().unwrap()
    })
}

#[wasm_bindgen_test]
fn a_wall_is_crisp_at_any_scale_and_ratio() {
    let puzzle = parse("+---+---+---+---+\n| S     |     G |\n+---+---+---+---+");
    let (mut painter, pixel) = painter_and_pixel_reader();
    for (scale, ratio) in [(40.0, 1.0), (33.37, 1.25), (61.5, 2.0), (19.9, 1.0)] {
        painter.paint(&puzzle, 20.4, 30.6, scale, ratio);
        let row: Vec<_> = ((20.0 + 1.5 * scale) as u32..(20.0 + 2.5 * scale) as u32)
            .map(|x| pixel(x, 31 + scale as u32 / 2))
            .collect();
        assert!(
            row.contains(&WALL) && row.iter().all(|pixel| [WALL, FLOOR].contains(pixel)),
            "{scale}: {row:?}"
        );
    }
}

#[wasm_bindgen_test]
fn the_search_is_painted_only_up_to_the_replay_position() {
    let puzzle = parse("S......G");
    let (mut painter, pixel) = painter_and_pixel_reader();
    let parts: Array = field(record(&puzzle, js("{}"), true, None).unwrap(), "trace.parts").unchecked_into();
    painter.set_trace(parts.iter().map(JsCast::unchecked_into).collect());
    let mut colours = |position| {
        painter.seek(position);
        painter.paint(&puzzle, 20.0, 30.0, 20.0, 1.0);
        [2, 5].map(|cell| pixel(30 + 20 * cell, 40))
    };
    assert_eq!([colours(7), colours(13), colours(0)], [[OTHER, FLOOR], [OTHER, OTHER], [FLOOR, FLOOR]]);
}
