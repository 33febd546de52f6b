//! The lists that menus and command-line choices are made from.

use super::to_js;
use mazelab_solver::generate::Generator;
use mazelab_solver::judges::Problem;
use mazelab_solver::{Algorithm, Format};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Names {
    formats: Vec<Format>,
    /// Those whose files hold more than one maze.
    #[serde(rename = "formatsOfSeveral")]
    formats_of_several: Vec<Format>,
    problems: Vec<Problem>,
    #[serde(rename = "stressProblems")]
    stress_problems: Vec<Problem>,
    algorithms: Vec<Algorithm>,
    generators: Vec<Generator>,
}

/// Everything that can be chosen by name.
#[wasm_bindgen]
pub fn names() -> Ts<Names> {
    to_js(&Names {
        formats: Format::all().collect(),
        formats_of_several: Format::all().filter(|format| format.holds_several()).collect(),
        problems: Problem::ALL.to_vec(),
        stress_problems: mazelab_solver::stress::PROBLEMS.to_vec(),
        algorithms: Algorithm::ALL.to_vec(),
        generators: Generator::ALL.to_vec(),
    })
}
