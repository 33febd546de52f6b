//! Exposes the watcher to JavaScript, which runs the program and passes in its probe logs.

use js_sys::{Array, Int32Array, Reflect};
use mazelab_checker::Job;
use mazelab_checker::watching::{
    self, Inference, ProgramGrid, ProgramReplay, QueueEntry, ReplayStep, RootCause, Traces, Watched,
    WatchedRun, WrongStep,
};
use mazelab_grid::Point;
use mazelab_problems::output::OutputError;
use mazelab_problems::{Language, Problem};
use mazelab_source::syntax::Tree;
use mazelab_wasm_common::{Fallible, Thrown, to_js};
use mazelab_wasm_puzzle::Puzzle;
use mazelab_wasm_puzzle::traces::TraceData;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface WatchedRun extends Run { log: Int32Array; isCut: boolean }
export interface Traces { sites: Site[]; runs: WatchedRun[] }
";

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProgramReplayData {
    trace: TraceData,
    steps: Vec<ReplayStep>,
    entries: Vec<QueueEntry>,
    wrong_step: Option<WrongStep>,
    grids: Vec<ProgramGrid>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WatchedData {
    expected: Option<String>,
    best_route: Vec<Point>,
    answer: String,
    error: Option<OutputError>,
    is_legal: bool,
    has_start: bool,
    inferences: Vec<Inference>,
    replay: Option<ProgramReplayData>,
    cause: Option<RootCause>,
}

impl From<ProgramReplay> for ProgramReplayData {
    fn from(ProgramReplay { trace, steps, entries, wrong_step, grids }: ProgramReplay) -> Self {
        Self { trace: (&trace).into(), steps, entries, wrong_step, grids }
    }
}

impl From<Watched> for WatchedData {
    fn from(
        Watched { expected, best_route, answer, error, is_legal, has_start, inferences, replay, cause }: Watched,
    ) -> Self {
        Self {
            expected,
            best_route,
            answer,
            error,
            is_legal,
            has_start,
            inferences,
            replay: replay.map(Into::into),
            cause,
        }
    }
}

#[derive(Deserialize)]
struct Source {
    text: String,
    language: Language,
}

/// serde would read each log one number at a time, so the logs are copied as whole arrays.
pub(crate) fn read_traces(traces: &JsValue) -> Result<Traces, JsValue> {
    let field = |object: &JsValue, name: &str| Reflect::get(object, &name.into());
    let read_run = |run: JsValue| {
        Ok::<_, JsValue>(WatchedRun {
            log: field(&run, "log")?.dyn_into::<Int32Array>()?.to_vec(),
            is_cut: field(&run, "isCut")?.is_truthy(),
            run: serde_wasm_bindgen::from_value(run)?,
        })
    };
    Ok(Traces {
        sites: serde_wasm_bindgen::from_value(field(traces, "sites")?)?,
        runs: Array::from(&field(traces, "runs")?).iter().map(read_run).collect::<Result<_, _>>()?,
    })
}

#[wasm_bindgen]
pub struct Watcher(watching::Watcher);

#[wasm_bindgen]
impl Watcher {
    /// `texts` are the cases of an input that ends with `puzzle`, or empty for a drawn maze. `calls_method` has
    /// the same meaning as in `Options`.
    #[wasm_bindgen(constructor)]
    pub fn new(id: &str, puzzle: &Puzzle, texts: Vec<String>, calls_method: bool) -> Fallible<Watcher> {
        let problem = Problem::find(id)?.as_run(calls_method);
        Ok(Self(watching::Watcher::new(&problem, &puzzle.0, texts)?))
    }

    pub fn jobs(&self) -> Vec<Ts<Job>> {
        self.0.jobs().iter().map(to_js).collect()
    }

    #[wasm_bindgen(js_name = setReferenceRun)]
    pub fn set_reference_run(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Run")] run: JsValue,
    ) -> Result<(), JsValue> {
        self.0.set_reference_run(&serde_wasm_bindgen::from_value(run)?);
        Ok(())
    }

    pub fn read(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Traces")] traces: JsValue,
        chosen: usize,
        #[wasm_bindgen(unchecked_param_type = "{ text: string; language: Language } | undefined")]
        source: JsValue,
    ) -> Result<Option<Ts<WatchedData>>, JsValue> {
        let source: Option<Source> = serde_wasm_bindgen::from_value(source)?;
        let tree = source.map(|Source { text, language }| Tree::parse(&text, language));
        let watched = self.0.read(&read_traces(&traces)?, chosen, tree.as_ref()).map_err(Thrown::from)?;
        Ok(watched.map(|watched| to_js(&WatchedData::from(watched))))
    }
}
