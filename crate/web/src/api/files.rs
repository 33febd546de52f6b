//! Reading and writing files. JSON goes through the host's own parser.

use super::puzzle::Puzzle;
use super::{Fallible, field_names, from_js, from_value, from_words, message, to_js, to_value};
use js_sys::{JSON, Reflect, Uint32Array};
use mazelab_solver::formats::json::{self, Document};
use mazelab_solver::formats::scenario::{self, Scenario};
use mazelab_solver::formats::{self, image, picture};
use mazelab_solver::limits::MAX_FILE_BYTES;
use mazelab_solver::notice::Cause;
use mazelab_solver::{Format, Notice, Question};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct ReadingNotes {
    format: Option<Format>,
    warnings: Vec<Notice>,
    /// For an image: the threshold used, and the pixels per cell.
    scan: Option<(u8, f32)>,
}

#[wasm_bindgen]
pub struct Reading {
    reading: formats::Reading,
    scan: Option<(u8, f32)>,
}

#[wasm_bindgen]
impl Reading {
    #[wasm_bindgen(js_name = ofText)]
    pub fn of_text(text: &str, format: Option<Ts<Format>>) -> Fallible<Reading> {
        let reading = match formats::json_body(text) {
            Some(body) if format.is_none() => read_json(&body)?.into(),
            _ => formats::read(text, format.map(from_js).transpose()?)?,
        };
        Ok(Self { reading, scan: None })
    }

    #[wasm_bindgen(js_name = ofPixels)]
    pub fn of_pixels(rgba: &[u8], width: u32, height: u32, threshold: Option<u8>) -> Fallible<Reading> {
        let scan = image::read(rgba, width, height, threshold)?;
        Ok(Self { reading: scan.reading, scan: Some((scan.threshold, scan.pitch)) })
    }

    pub fn notes(&self) -> Ts<ReadingNotes> {
        to_js(&ReadingNotes {
            format: self.reading.format,
            warnings: self.reading.warnings.clone(),
            scan: self.scan,
        })
    }

    #[wasm_bindgen(js_name = intoPuzzles)]
    pub fn into_puzzles(self) -> Vec<Puzzle> {
        self.reading.puzzles.into_iter().map(Puzzle).collect()
    }
}

fn read_json(text: &str) -> Fallible<mazelab_solver::Puzzle> {
    let value = JSON::parse(text).map_err(|error| syntax_error(text, &message(error)))?;
    // A newer file may have another shape, so its version is looked at first.
    match Reflect::get(&value, &"mazelab".into()).ok().and_then(|version| version.as_f64()) {
        Some(version) if version > json::VERSION.into() => {
            Err(Cause::Newer { version: version as u32 }.into())
        }
        Some(_) => {
            // A misspelt field would otherwise be passed over, and its walls or its limit lost.
            let (question, known) = (
                Reflect::get(&value, &"question".into()).unwrap_or_default(),
                to_value(&Question::default()),
            );
            let in_file = field_names(&value)
                .filter_map(|name| name.as_string())
                .filter(|name| !json::FIELDS.contains(&name.as_str()));
            let in_question =
                field_names(&question).filter(|name| !name.js_in(&known)).filter_map(|name| name.as_string());
            match in_file.chain(in_question).next() {
                Some(name) => Err(Cause::UnknownField { name }.into()),
                None => Ok(from_value::<Document>(value)?.try_into()?),
            }
        }
        None => Err(Cause::Field { name: "mazelab".into(), entry: 0 }.into()),
    }
}

/// Hosts give a position in the text, a line, or neither.
fn syntax_error(text: &str, message: &str) -> Notice {
    let number_after = |word: &str| message.split_once(word)?.1.split(' ').next()?.parse::<usize>().ok();
    let line_at = |position| text.chars().take(position).filter(|&character| character == '\n').count() + 1;
    let cause = Cause::Invalid { detail: message.split_whitespace().collect::<Vec<_>>().join(" ") };
    match number_after("position ").map(line_at).or(number_after("line ")) {
        Some(line) => cause.at(line as u32),
        None => cause.into(),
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
pub fn write(puzzles: Vec<Puzzle>, format: Ts<Format>, convert: bool) -> Fallible<Ts<Written>> {
    let puzzles: Vec<_> = puzzles.into_iter().map(|puzzle| puzzle.0).collect();
    let written = formats::write(&puzzles, from_js(format)?, convert)?;
    Ok(to_js(&Written { text: written.text, warnings: written.warnings }))
}

#[wasm_bindgen]
impl Puzzle {
    /// The object that a `json` file holds.
    #[wasm_bindgen(unchecked_return_type = "Record<string, unknown>")]
    pub fn document(&self) -> JsValue {
        to_value(&Document::from(&self.0))
    }

    pub fn svg(&self, path: Option<Uint32Array>, title: &str) -> Fallible<String> {
        Ok(picture::svg(&self.0.maze, &path.as_ref().map(from_words).unwrap_or_default(), title)?)
    }

    pub fn scenarios(&self, text: &str) -> Fallible<Vec<Ts<Scenario>>> {
        Ok(scenario::read(text, &self.0.maze)?.iter().map(to_js).collect())
    }
}
