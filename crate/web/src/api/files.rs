//! Reading and writing files.

use super::field::Field;
use super::puzzle::Puzzle;
use super::{Fallible, from_words, json, to_js};
use js_sys::Uint32Array;
use mazelab_solver::formats::scenario::{self, Scenario};
use mazelab_solver::formats::{self, image, picture};
use mazelab_solver::limits::MAX_FILE_BYTES;
use mazelab_solver::{Notice, files};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct ReadingNotes {
    /// The id of the problem whose input it was.
    problem: Option<String>,
    warnings: Vec<Notice>,
    /// For an image: the threshold used, and the pixels per cell.
    scan: Option<(u8, f32)>,
    /// For a `json` file: those of each maze.
    scenarios: Vec<Vec<Scenario>>,
}

#[wasm_bindgen]
pub struct Reading {
    reading: formats::Reading,
    scenarios: Vec<Vec<Scenario>>,
    scan: Option<(u8, f32)>,
}

#[wasm_bindgen]
impl Reading {
    /// `format` is a format's name or a problem's id.
    #[wasm_bindgen(js_name = ofText)]
    pub fn of_text(
        text: &str,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] format: JsValue,
    ) -> Fallible<Reading> {
        let format: Option<String> = Field::new("format", format).read()?;
        let body = if format.is_none() { formats::json::body(text)? } else { None };
        let (reading, scenarios) = match body {
            Some(body) => json::read(&body)?,
            None => (files::read_as(text, format.as_deref())?, Vec::new()),
        };
        Ok(Self { reading, scenarios, scan: None })
    }

    #[wasm_bindgen(js_name = ofPixels)]
    pub fn of_pixels(rgba: &[u8], width: u32, height: u32, threshold: Option<u8>) -> Fallible<Reading> {
        let scan = image::read(rgba, width, height, threshold)?;
        Ok(Self { reading: scan.reading, scenarios: Vec::new(), scan: Some((scan.threshold, scan.pitch)) })
    }

    pub fn notes(&self) -> Ts<ReadingNotes> {
        to_js(&ReadingNotes {
            problem: self.reading.problem.clone(),
            warnings: self.reading.warnings.clone(),
            scan: self.scan,
            scenarios: self.scenarios.clone(),
        })
    }

    #[wasm_bindgen(js_name = intoPuzzles)]
    pub fn into_puzzles(self) -> Vec<Puzzle> {
        self.reading.puzzles.into_iter().map(Puzzle).collect()
    }
}

/// Lets the host refuse a file before it reads it.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64) -> Fallible<()> {
    Ok(formats::check_file_size(bytes.min(2.0 * MAX_FILE_BYTES as f64) as usize)?)
}

#[wasm_bindgen(js_name = checkImageSize)]
pub fn check_image_size(width: u32, height: u32) -> Fallible<()> {
    Ok(image::check_size(width, height)?)
}

#[derive(Serialize, Tsify)]
pub struct Written {
    text: String,
    warnings: Vec<Notice>,
}

#[wasm_bindgen]
pub fn write(puzzles: Vec<Puzzle>, format: &str, convert: bool) -> Fallible<Ts<Written>> {
    let puzzles: Vec<_> = puzzles.into_iter().map(|puzzle| puzzle.0).collect();
    let written = files::write(&puzzles, format, convert)?;
    Ok(to_js(&Written { text: written.text, warnings: written.warnings }))
}

#[wasm_bindgen]
impl Puzzle {
    pub fn svg(&self, path: Option<Uint32Array>, title: &str) -> Fallible<String> {
        Ok(picture::svg(&self.0.maze, &path.as_ref().map(from_words).unwrap_or_default(), title)?)
    }

    pub fn scenarios(&self, text: &str) -> Fallible<Vec<Ts<Scenario>>> {
        Ok(scenario::read(text, &self.0.maze)?.iter().map(to_js).collect())
    }
}
