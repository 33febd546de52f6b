//! The wasm module that the page loads first: the editor, the canvas painter, and a solver for simple questions.
//!
//! It stays small by leaving out file formats, problems and most algorithms. The page's workers load
//! `mazelab-wasm-tools` for those. None of this is public API.

pub mod editor;
mod limits;
pub mod painter;
pub mod plain;
