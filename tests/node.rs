//! The tests that need no DOM, for `wasm-pack test --node`.
#![cfg(target_arch = "wasm32")]

mod suite;
