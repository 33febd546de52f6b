//! Exports the readers for text, binary and image files to JavaScript.

use js_sys::JsString;
use mazelab_formats::guess::Interpretation;
use mazelab_formats::limits::MAX_FILE_BYTES;
use mazelab_formats::scenario::{self, Scenario};
use mazelab_formats::{FormatNotice, wall_bits};
use mazelab_grid::Allowed;
use mazelab_image::{ImageWarning, PictureReading, Scan, Settings};
use mazelab_problems::Notice;
use mazelab_problems::files::embedded;
use mazelab_wasm_common::reading::read_text;
use mazelab_wasm_common::{Fallible, JsInput, to_js};
use mazelab_wasm_puzzle::Puzzle;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const ARGUMENTS: &str = "
export interface ScanSettings { threshold?: number; hasLightWalls?: boolean; corners?: [number, number][] }
";

/// A warning about a text or a picture. Both serialize as a `Notice`.
#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Warning {
    Text(Notice),
    Picture { cause: ImageWarning },
}

impl From<Notice> for Warning {
    fn from(notice: Notice) -> Self {
        Self::Text(notice)
    }
}

#[derive(Serialize, Tsify)]
pub struct ReadingNotes {
    /// The problem's id, if the text was the input of a problem.
    problem: Option<String>,
    #[tsify(type = "Notice[]")]
    warnings: Vec<Warning>,
    interpretation: Option<Interpretation>,
    layers: Vec<String>,
    scan: Option<Scan>,
    /// For a `json` file: the scenarios of each maze.
    scenarios: Vec<Vec<Scenario>>,
}

#[wasm_bindgen]
pub struct Reading {
    reading: mazelab_formats::Reading<Warning>,
    scenarios: Vec<Vec<Scenario>>,
    scan: Option<Scan>,
}

impl From<mazelab_problems::Reading> for Reading {
    fn from(reading: mazelab_problems::Reading) -> Self {
        Self { reading: reading.convert_warnings(), scenarios: Vec::new(), scan: None }
    }
}

fn read_settings(input: &JsInput) -> Fallible<Settings> {
    let corners = input.get("corners");
    let read_corners = || {
        let read_corner =
            |corner: JsInput| corner.pair::<f64>(Allowed::Pair).map(|(x, y)| [x as f32, y as f32]).ok();
        corners.entries().ok()?.map(read_corner).collect::<Option<Vec<_>>>()?.try_into().ok()
    };
    Ok(Settings {
        threshold: input.get("threshold").read::<Option<u32>>()?.map(|grey| grey.min(255) as u8),
        has_light_walls: input.get("hasLightWalls").read()?,
        corners: read_corners(),
    })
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
        let (reading, scenarios) = read_text(&text, format, &JsInput::new("hints", hints).read()?)?;
        Ok(Self { scenarios, ..reading.into() })
    }

    /// Reads a PNG that Mazelab exported, or a `.maz` file. Returns `undefined` for anything else.
    #[wasm_bindgen(js_name = ofBytes)]
    pub fn of_bytes(bytes: &[u8]) -> Fallible<Option<Reading>> {
        if let Some(puzzle) = embedded::from_png(bytes) {
            return Ok(Some(mazelab_problems::Reading::from(puzzle?).into()));
        }
        Ok(wall_bits::read_maz(bytes).transpose()?.map(|reading| reading.convert_warnings().into()))
    }

    #[wasm_bindgen(js_name = ofPixels)]
    pub fn of_pixels(
        rgba: &[u8],
        width: u32,
        height: u32,
        #[wasm_bindgen(unchecked_param_type = "ScanSettings")] settings: JsValue,
    ) -> Fallible<Reading> {
        let settings = read_settings(&JsInput::new("settings", settings))?;
        let PictureReading { puzzle, warnings, scan } = mazelab_image::read(rgba, width, height, &settings)?;
        let mut reading = mazelab_formats::Reading::from(puzzle);
        reading.warnings.extend(warnings.into_iter().map(|cause| Warning::Picture { cause }));
        Ok(Self { reading, scenarios: Vec::new(), scan: Some(scan) })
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

/// Lets JavaScript reject a file that is too large before loading it.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64) -> Fallible<()> {
    Ok(mazelab_formats::check_file_size(bytes.min(2.0 * MAX_FILE_BYTES as f64) as usize)?)
}

#[wasm_bindgen(js_name = checkImageSize)]
pub fn check_image_size(width: u32, height: u32) -> Fallible<()> {
    Ok(mazelab_image::check_size(width, height)?)
}

#[derive(Serialize, Tsify)]
pub struct ScenarioFile {
    list: Vec<Scenario>,
    #[tsify(type = "Notice[]")]
    warnings: Vec<FormatNotice>,
}

#[wasm_bindgen(js_name = readScenarios)]
pub fn read_scenarios(puzzle: &Puzzle, text: &str) -> Fallible<Ts<ScenarioFile>> {
    let (list, skipped) = scenario::read(text, &puzzle.0.maze)?;
    Ok(to_js(&ScenarioFile { list, warnings: skipped.into_iter().collect() }))
}
