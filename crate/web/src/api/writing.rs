//! Writing files.

use super::puzzle::Puzzle;
use super::{Fallible, from_words, to_js};
use js_sys::Uint32Array;
use mazelab_solver::Notice;
use mazelab_solver::files::{self, carried};
use mazelab_solver::formats::picture;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Written {
    text: String,
    warnings: Vec<Notice>,
}

#[wasm_bindgen]
pub fn write(puzzles: Vec<Puzzle>, format: &str, convert: bool) -> Fallible<Ts<Written>> {
    let puzzles: Vec<_> = puzzles.into_iter().map(|puzzle| puzzle.0).collect();
    let written = files::export(&puzzles, format, convert)?;
    Ok(to_js(&Written { text: written.text, warnings: written.warnings }))
}

#[wasm_bindgen]
impl Puzzle {
    pub fn svg(&self, path: Option<Uint32Array>, title: &str, is_ruled: bool) -> Fallible<Ts<Written>> {
        let drawn =
            picture::svg(&self.0.maze, &path.as_ref().map(from_words).unwrap_or_default(), title, is_ruled)?;
        let warnings = picture::legibility(&self.0.maze).into_iter().collect();
        Ok(to_js(&Written { text: carried::into_svg(&drawn, &self.0), warnings }))
    }
}

/// Gives a PNG the maze of the SVG that it was rendered from.
#[wasm_bindgen(js_name = carryInPng)]
pub fn carry_in_png(png: &[u8], svg: &str) -> Fallible<Vec<u8>> {
    Ok(carried::into_png(png, svg)?)
}
