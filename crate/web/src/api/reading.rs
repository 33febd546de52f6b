//! Reading files.

use super::field::{Field, FromField};
use super::puzzle::Puzzle;
use super::{Fallible, json, to_js};
use js_sys::JsString;
use mazelab_solver::Notice;
use mazelab_solver::files::{self, carried};
use mazelab_solver::formats::guess::Interpretation;
use mazelab_solver::formats::image::{self, Scan, Settings};
use mazelab_solver::formats::legend::Legend;
use mazelab_solver::formats::scenario::{self, Scenario};
use mazelab_solver::formats::{self, Hints, wall_bits};
use mazelab_solver::limits::{MAX_FILE_BYTES, MAX_NUMBER};
use mazelab_solver::notice::{Allowed, Cause};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const ARGUMENTS: &str = "
export interface Hints { legend?: Readonly<Record<string, string | number>>; layer?: string; isDraft?: boolean }
export interface ScanSettings { threshold?: number; hasLightWalls?: boolean; corners?: [number, number][] }
";

#[derive(Serialize, Tsify)]
pub struct ReadingNotes {
    /// The id of the problem whose input it was.
    problem: Option<String>,
    warnings: Vec<Notice>,
    interpretation: Option<Interpretation>,
    layers: Vec<String>,
    scan: Option<Scan>,
    /// For a `json` file: those of each maze.
    scenarios: Vec<Vec<Scenario>>,
}

#[wasm_bindgen]
pub struct Reading {
    reading: formats::Reading,
    scenarios: Vec<Vec<Scenario>>,
    scan: Option<Scan>,
}

impl From<formats::Reading> for Reading {
    fn from(reading: formats::Reading) -> Self {
        Self { reading, scenarios: Vec::new(), scan: None }
    }
}

impl FromField for Legend {
    fn from_field(field: &Field) -> Fallible<Self> {
        let mut entries = Vec::new();
        field.each_field(&mut |entry| {
            let price = || entry.whole(0.0, MAX_NUMBER.into()).map(|price| (price as u32).to_string());
            let meaning = entry.read().or_else(|_| price())?;
            entries.push((entry.name.to_owned(), meaning));
            Ok(())
        })?;
        Ok(Self::of(&entries)?)
    }
}

impl FromField for Hints {
    fn from_field(field: &Field) -> Fallible<Self> {
        Ok(Self {
            legend: field.get("legend").read::<Option<_>>()?.unwrap_or_default(),
            layer: field.get("layer").read()?,
            is_draft: field.get("isDraft").read::<Option<_>>()?.unwrap_or(false),
        })
    }
}

impl FromField for Settings {
    fn from_field(field: &Field) -> Fallible<Self> {
        let corners = field.get("corners");
        let spots = || {
            let spot =
                |corner: Field| corner.pair::<f64>(Allowed::Pair).map(|(x, y)| [x as f32, y as f32]).ok();
            corners.entries().ok()?.map(spot).collect::<Option<Vec<_>>>()?.try_into().ok()
        };
        Ok(Self {
            threshold: field.get("threshold").read::<Option<u32>>()?.map(|grey| grey.min(255) as u8),
            has_light_walls: field.get("hasLightWalls").read()?,
            corners: spots(),
        })
    }
}

/// wasm-bindgen copies a string one character at a time, which takes as long as reading the largest maze.
fn utf8(text: &JsString) -> Fallible<Vec<u8>> {
    #[wasm_bindgen]
    extern "C" {
        type TextEncoder;
        #[wasm_bindgen(constructor)]
        fn new() -> TextEncoder;
        #[wasm_bindgen(method)]
        fn encode(this: &TextEncoder, text: &JsString) -> Vec<u8>;
        #[wasm_bindgen(method, js_name = encodeInto)]
        fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> JsValue;
    }
    formats::check_file_size(text.length() as usize)?;
    let (encoder, mut bytes) = (TextEncoder::new(), vec![0; text.length() as usize]);
    let read: u32 = Field::new("", encoder.encode_into(text, &mut bytes)).get("read").read()?;
    Ok(if read == text.length() { bytes } else { encoder.encode(text) })
}

#[wasm_bindgen]
impl Reading {
    /// `format` is a format's name or a problem's id.
    #[wasm_bindgen(js_name = ofText)]
    pub fn of_text(
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsString,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] format: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Hints")] hints: JsValue,
    ) -> Fallible<Reading> {
        let bytes = utf8(&text)?;
        let text = std::str::from_utf8(&bytes).or(Err(Cause::NotText))?;
        let format: Option<String> = Field::new("format", format).read()?;
        let hints: Hints = Field::new("hints", hints).read()?;
        let body = if format.is_none() { formats::json::body(text)? } else { None };
        let (reading, scenarios) = match body {
            Some(body) => json::read(&body, &hints)?,
            None => (files::read_hinted(text, format.as_deref(), &hints)?, Vec::new()),
        };
        Ok(Self { scenarios, ..reading.into() })
    }

    /// One of our own PNG files, or a `.maz` file. Anything else gives `undefined`.
    #[wasm_bindgen(js_name = ofBytes)]
    pub fn of_bytes(bytes: &[u8]) -> Fallible<Option<Reading>> {
        let own = carried::from_png(bytes).map(|puzzle| puzzle.map(Into::into));
        Ok(own.or_else(|| wall_bits::read_maz(bytes)).transpose()?.map(Into::into))
    }

    #[wasm_bindgen(js_name = ofPixels)]
    pub fn of_pixels(
        rgba: &[u8],
        width: u32,
        height: u32,
        #[wasm_bindgen(unchecked_param_type = "ScanSettings")] settings: JsValue,
    ) -> Fallible<Reading> {
        let (reading, scan) = image::read(rgba, width, height, &Field::new("settings", settings).read()?)?;
        Ok(Self { scan: Some(scan), ..reading.into() })
    }

    pub fn notes(&self) -> Ts<ReadingNotes> {
        to_js(&ReadingNotes {
            problem: self.reading.problem.clone(),
            warnings: self.reading.warnings.clone(),
            interpretation: self.reading.interpretation.clone(),
            layers: self.reading.layers.clone(),
            scan: self.scan.clone(),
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
pub struct ScenarioFile {
    list: Vec<Scenario>,
    warnings: Vec<Notice>,
}

#[wasm_bindgen]
impl Puzzle {
    pub fn scenarios(&self, text: &str) -> Fallible<Ts<ScenarioFile>> {
        let (list, skipped) = scenario::read(text, &self.0.maze)?;
        Ok(to_js(&ScenarioFile { list, warnings: skipped.into_iter().collect() }))
    }
}
