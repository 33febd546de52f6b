//! A trace as it crosses from a worker to a painter.

use js_sys::Uint32Array;
use mazelab_search::trace::Trace;
use mazelab_wasm_common::{from_words, words};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct TraceData {
    length: u32,
    /// The steps up to this one are kept in detail.
    detailed: u32,
    /// The step at which each of those expansions is over.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    stops: Uint32Array,
    /// The summary, the steps, the arrivals and the cells.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint32Array<ArrayBuffer>[]")]
    parts: js_sys::Array,
}

impl From<&Trace> for TraceData {
    fn from(trace @ Trace { summary, steps, arrivals, cells }: &Trace) -> Self {
        let parts = js_sys::Array::of4(&words(&[*summary]), &words(steps), &words(arrivals), &words(cells));
        Self { length: trace.step_count(), detailed: steps.len() as u32, stops: words(&trace.stops()), parts }
    }
}

pub fn trace_from(parts: &[Uint32Array]) -> Option<Trace> {
    let [summary, steps, arrivals, cells] = parts else { return None };
    let summary = *from_words(summary).first()?;
    Some(Trace {
        summary,
        steps: from_words(steps),
        arrivals: from_words(arrivals),
        cells: from_words(cells),
    })
}
