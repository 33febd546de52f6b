//! Parses maze text that comes from JavaScript. JSON is parsed by the JavaScript engine.

mod foreign_json;
mod json;
mod map_editors;

use crate::{Fallible, JsInput};
use js_sys::JsString;
use mazelab_formats::scenario::Scenario;
use mazelab_formats::{FormatCause, Hints};
use mazelab_problems::{Reading, files};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface Hints { legend?: Readonly<Record<string, string | number>>; layer?: string; isDraft?: boolean }
";

/// `format` is a format's name or a problem's id. For a `json` file, also returns each maze's scenarios.
pub fn read_text(text: &JsString, format: JsValue, hints: &Hints) -> Fallible<(Reading, Vec<Vec<Scenario>>)> {
    let bytes = utf8(text)?;
    let text = std::str::from_utf8(&bytes).or(Err(FormatCause::NotText))?;
    let format: Option<String> = JsInput::new("format", format).read()?;
    let body = if format.is_none() { mazelab_formats::json::body(text)? } else { None };
    match body {
        Some(body) => json::read(&body, hints),
        None => Ok((files::read_hinted(text, format.as_deref(), hints)?, Vec::new())),
    }
}

/// Encodes with `TextEncoder`. wasm-bindgen copies one character at a time, which is as slow as parsing.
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
    mazelab_formats::check_file_size(text.length() as usize)?;
    let (encoder, mut bytes) = (TextEncoder::new(), vec![0; text.length() as usize]);
    let read: u32 = JsInput::new("", encoder.encode_into(text, &mut bytes)).get("read").read()?;
    Ok(if read == text.length() { bytes } else { encoder.encode(text) })
}
