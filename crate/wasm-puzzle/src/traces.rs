//! Converts a search trace to and from typed arrays, to send it from a worker to the painter.

use js_sys::Uint32Array;
use mazelab_search::trace::Trace;
use mazelab_wasm_common::{from_u32_array, to_u32_array};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct TraceData {
    length: u32,
    /// How many steps are recorded in detail.
    detailed: u32,
    /// The step at which each expansion ends, within the detailed part.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    stops: Uint32Array,
    /// The four parts of a `Trace`, in the order that `trace_from_parts` reads them.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint32Array<ArrayBuffer>[]")]
    parts: js_sys::Array,
}

impl From<&Trace> for TraceData {
    fn from(trace @ Trace { summary, steps, labels, cells }: &Trace) -> Self {
        let parts = js_sys::Array::of4(
            &to_u32_array(&[*summary]),
            &to_u32_array(steps),
            &to_u32_array(labels),
            &to_u32_array(cells),
        );
        Self {
            length: trace.step_count(),
            detailed: steps.len() as u32,
            stops: to_u32_array(&trace.stops()),
            parts,
        }
    }
}

pub fn trace_from_parts(parts: &[Uint32Array]) -> Option<Trace> {
    let [summary, steps, labels, cells] = parts else { return None };
    let summary = *from_u32_array(summary).first()?;
    Some(Trace {
        summary,
        steps: from_u32_array(steps),
        labels: from_u32_array(labels),
        cells: from_u32_array(cells),
    })
}
