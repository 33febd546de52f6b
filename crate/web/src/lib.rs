//! The WebAssembly side of Mazelab: the bindings, the editor and the canvas painter.
//!
//! None of this is public API. The `mazelab` package exposes a small facade over it.

pub mod api;
pub mod editor;
pub mod painter;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
