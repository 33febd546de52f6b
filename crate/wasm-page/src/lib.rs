//! The wasm module that the page starts with: the editor, the canvas painter, and answers to plain questions.
//!
//! It is small because it calls on no file format, problem or further algorithm. The page's workers load
//! `mazelab-wasm-tools` for those. None of this is public API.

pub mod editor;
mod limits;
pub mod painter;
pub mod plain;
