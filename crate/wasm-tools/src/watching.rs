//! Exposes the watcher to JavaScript, which runs the program and passes in its probe logs.

use crate::checking::read_run;
use mazelab_checker::watching::{
    self, FatalStep, Inference, Probe, QueueEntry, ReplayStep, Site, WatchedRun,
};
use mazelab_problems::Problem;
use mazelab_problems::output::OutputError;
use mazelab_wasm_common::{Fallible, Field, to_js};
use mazelab_wasm_puzzle::Puzzle;
use mazelab_wasm_puzzle::traces::TraceData;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface WatchedRun extends Run { log: Int32Array; isCut: boolean }
";

#[derive(Serialize, Tsify)]
pub struct ProgramReplayData {
    trace: TraceData,
    steps: Vec<ReplayStep>,
    entries: Vec<QueueEntry>,
    fatal: Option<FatalStep>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WatchedData {
    expected: String,
    answer: String,
    error: Option<OutputError>,
    is_legal: bool,
    has_start: bool,
    inferences: Vec<Inference>,
    replay: Option<ProgramReplayData>,
}

fn read_site(field: &Field) -> Fallible<Site> {
    Ok(Site {
        probe: field.get("probe").one_of(Probe::ALL.into_iter())?,
        line: field.get("line").read()?,
        scope: field.get("scope").read()?,
        name: field.get("name").read()?,
        fields: field.get("fields").read()?,
    })
}

fn read_watched_run(field: &Field) -> Fallible<WatchedRun> {
    Ok(WatchedRun {
        run: read_run(field)?,
        log: field.get("log").numbers()?,
        is_cut: field.get("isCut").read()?,
    })
}

#[wasm_bindgen]
pub struct Watcher(watching::Watcher);

#[wasm_bindgen]
impl Watcher {
    /// `texts` are the cases of an input that ends with `puzzle`, or empty for a drawn maze. `in_a_row` has
    /// the same meaning as in `CheckOptions`.
    #[wasm_bindgen(constructor)]
    pub fn new(id: &str, puzzle: &Puzzle, texts: Vec<String>, in_a_row: bool) -> Fallible<Watcher> {
        let problem = Problem::find(id)?;
        let problem = if in_a_row { problem.with_consecutive_cases() } else { problem.into_owned() };
        Ok(Self(watching::Watcher::new(&problem, &puzzle.0, texts)?))
    }

    pub fn inputs(&self) -> Vec<String> {
        self.0.inputs()
    }

    pub fn read(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Site[]")] sites: JsValue,
        #[wasm_bindgen(unchecked_param_type = "WatchedRun[]")] runs: JsValue,
        chosen: usize,
    ) -> Fallible<Option<Ts<WatchedData>>> {
        let (sites, runs): (Vec<_>, Vec<_>) =
            (Field::new("sites", sites).list(read_site)?, Field::new("runs", runs).list(read_watched_run)?);
        Ok(self.0.read(&sites, &runs, chosen)?.map(|watched| {
            let watching::Watched { expected, answer, error, is_legal, has_start, inferences, replay } =
                watched;
            let replay = replay.map(|watching::ProgramReplay { trace, steps, entries, fatal }| {
                ProgramReplayData { trace: (&trace).into(), steps, entries, fatal }
            });
            to_js(&WatchedData { expected, answer, error, is_legal, has_start, inferences, replay })
        }))
    }
}
