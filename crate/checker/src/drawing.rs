//! What the user may draw on a test case of a problem, so that the page offers no tool whose result the problem's
//! input cannot hold.

use mazelab_grid::legend::{CellType, Role};
use mazelab_grid::{Feature, MarkKind};
use mazelab_problems::Problem;
use mazelab_problems::input::Form;
use mazelab_problems::rules::{Parameter, Variable};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Drawable {
    pub features: Vec<Feature>,
    pub marks: Vec<MarkKind>,
    /// Whether a test case says where its start is, and where its goal is.
    pub ends: [bool; 2],
    /// The fields of the question that a test case gives, each with the name of its number in the input.
    pub parameters: Vec<(&'static str, String)>,
}

fn field_name(parameter: Parameter) -> &'static str {
    match parameter {
        Parameter::MaxSteps => "maxSteps",
        Parameter::MaxTurns => "maxTurns",
        Parameter::MaxDoors => "maxDoors",
        Parameter::TurnCost => "turnCost",
        Parameter::DoorCost => "doorCost",
        Parameter::Rule(rule) => rule.name(),
    }
}

impl Drawable {
    pub fn of(problem: &Problem) -> Self {
        let entries = &problem.legend.entries;
        let has_mark = |&kind: &MarkKind| {
            entries.iter().any(|entry| matches!(entry.cell_type, CellType::Mark(mark, _) if mark == kind))
        };
        let gives_end = |end: usize, role: Role| {
            entries.iter().any(|entry| entry.role == role || entry.role == Role::Ends)
                || problem.layout().is_some_and(|layout| layout.gives_end(end))
        };
        let parameters = problem.rules.parameters.iter().filter_map(|&(parameter, amount)| {
            let Variable::Number(index) = amount.variable else { return None };
            Some((field_name(parameter), problem.input.numbers[index].clone()))
        });
        Self {
            features: problem.supported_features(),
            marks: MarkKind::ALL.iter().copied().filter(has_mark).collect(),
            ends: [
                gives_end(0, Role::Start),
                gives_end(1, Role::Goal) || matches!(problem.input.form, Form::Plane),
            ],
            parameters: parameters.collect(),
        }
    }
}
