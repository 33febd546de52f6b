//! Every wasm test, for `wasm-pack test --headless --chrome`.
#![cfg(target_arch = "wasm32")]

#[path = "suite/painter.rs"]
mod painter;
mod suite;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
