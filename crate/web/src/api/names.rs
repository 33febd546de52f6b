//! The lists that menus, forms and command-line choices are made from.

use super::to_js;
use mazelab_solver::generate::Generator;
use mazelab_solver::judges::Problem;
use mazelab_solver::maze::MarkKind;
use mazelab_solver::rules::{Quantity, Rule, Shape};
use mazelab_solver::{Algorithm, Format};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MarkChoice {
    kind: MarkKind,
    /// Those that one may choose between. A pair's is chosen by the editor.
    characters: &'static str,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Names {
    formats: Vec<Format>,
    /// Those whose files hold more than one maze.
    formats_of_several: Vec<Format>,
    problems: Vec<Problem>,
    stress_problems: Vec<Problem>,
    algorithms: Vec<Algorithm>,
    /// Those that come back to cells so often that this is what there is to see.
    revisiting: Vec<Algorithm>,
    generators: Vec<Generator>,
    measures: Vec<Quantity>,
    /// The rules that a question can set.
    settings: Vec<(Rule, Shape)>,
    marks: Vec<MarkChoice>,
}

/// Everything that can be chosen by name.
#[wasm_bindgen]
pub fn names() -> Ts<Names> {
    let choice = |&kind: &MarkKind| MarkChoice {
        kind,
        characters: kind.characters().get(..1).filter(|_| kind.comes_in_pairs()).unwrap_or(kind.characters()),
    };
    to_js(&Names {
        formats: Format::all().collect(),
        formats_of_several: Format::all().filter(|format| format.holds_several()).collect(),
        problems: Problem::ALL.to_vec(),
        stress_problems: mazelab_solver::stress::PROBLEMS.to_vec(),
        algorithms: Algorithm::ALL.to_vec(),
        revisiting: Algorithm::ALL.iter().copied().filter(|algorithm| algorithm.revisits()).collect(),
        generators: Generator::ALL.to_vec(),
        measures: Quantity::MINIMIZED.to_vec(),
        settings: Rule::ALL.iter().filter_map(|&rule| Some((rule, rule.shape()?))).collect(),
        marks: MarkKind::ALL.iter().map(choice).collect(),
    })
}
