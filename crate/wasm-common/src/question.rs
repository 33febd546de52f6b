//! Reads a question (what to minimize, under which limits and rules) from JavaScript. The object lists only
//! the fields that differ from an existing question.

use crate::{Fallible, FromJsInput, JsInput};
use mazelab_search::limits::MAX_PRICE;
use mazelab_search::rules::{Measure, Rule, Shape};
use mazelab_search::{Algorithm, End, Question, SearchError};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type RuleSetting = number | string | readonly number[] | readonly (readonly number[])[];
export type RuleSettings = { [Name in Rule]?: RuleSetting };
export interface Question extends RuleSettings {}
/** `null` sets a field to its default, and `undefined` leaves it as it is. */
export type Changes = { [Name in keyof Question]?: Question[Name] | null };
";

/// Gives an argument the TypeScript type `Changes`.
pub struct Changes;

impl tsify::Tsify for Changes {
    type JsType = JsChanges;
    const DECL: &'static str = "";
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Changes")]
    #[derive(Clone)]
    pub type JsChanges;
}

pub fn apply_changes(before: &Question, changes: Ts<Changes>) -> Fallible<Question> {
    read_changes(before, &JsInput::new("question", changes.into()), &mut |_, _| Ok(false))
}

impl FromJsInput for Question {
    fn from_input(input: &JsInput) -> Fallible<Self> {
        read_changes(&Self::default(), input, &mut |_, _| Ok(false))
    }
}

/// `read_first` is offered each field, and returns whether it has read it.
pub fn read_changes(
    before: &Question,
    fields: &JsInput,
    read_first: &mut dyn FnMut(&mut Question, &JsInput) -> Fallible<bool>,
) -> Fallible<Question> {
    let mut question = before.clone();
    let price = |field: &JsInput| {
        if field.is_null() {
            Ok(0)
        } else {
            field.integer_in_range(0.0, MAX_PRICE.into()).map(|price| price as u32)
        }
    };
    // `Question::complete` needs to know which of `diagonal` and the rules were set explicitly.
    let mut given: Vec<&str> = Vec::new();
    fields.for_each_defined(&mut |field| {
        match field.name {
            _ if read_first(&mut question, field)? => {}
            "minimize" => question.minimize = field.or(vec![Measure::Cost])?,
            "maxSteps" => question.max_steps = field.read()?,
            "maxTurns" => question.max_turns = field.read()?,
            "maxDoors" => question.max_doors = field.read()?,
            "heading" => question.heading = field.read()?,
            "diagonal" => {
                question.diagonal = field.or(false)?;
                given.push("diagonal");
            }
            "turnCost" => question.turn_cost = price(field)?,
            "doorCost" => question.door_cost = price(field)?,
            "from" => question.from = field.read()?,
            "to" => question.to = field.read()?,
            "starts" => question.starts = read_ends(field, End::Start)?,
            "goals" => question.goals = read_ends(field, End::Goal)?,
            "algorithm" => question.algorithm = field.or(Algorithm::Auto)?,
            "heuristic" => question.heuristic = field.read()?,
            "weight" => question.weight = field.or(1.0)?,
            // Any other field is the setting of a rule.
            name => {
                let rule = Rule::named(name).and_then(|rule| Some((rule, rule.shape()?)));
                let Some((rule, shape)) = rule else { return field.unknown() };
                match field.read::<String>().as_deref() {
                    _ if field.is_null() => question.settings.clear(rule),
                    Ok(count @ ("four" | "eight")) if rule == Rule::Moves => {
                        set_diagonal(&mut question, fields, count == "eight")?;
                        given.push("diagonal");
                    }
                    Ok(choice) if !shape.names().is_empty() => question.settings.choose(rule, choice)?,
                    _ => question.settings.set(rule, &read_setting(field, shape).unwrap_or_default())?,
                }
                given.extend((!field.is_null()).then(|| rule.name()));
            }
        }
        Ok(())
    })?;
    question.complete(before, &|name| given.contains(&name))?;
    Ok(question)
}

/// `moves: "four"` and `moves: "eight"` are other ways to write `diagonal`, so the two must agree.
fn set_diagonal(question: &mut Question, fields: &JsInput, diagonal: bool) -> Fallible<()> {
    if fields.get("diagonal").read().is_ok_and(|given: bool| given != diagonal) {
        return Err(SearchError::Clash { one: "moves".into(), other: "diagonal".into() }.into());
    }
    question.settings.clear(Rule::Moves);
    question.diagonal = diagonal;
    Ok(())
}

/// Reads `starts` or `goals`. An empty list is an error, because the solver would use the maze's own instead.
fn read_ends(input: &JsInput, end: End) -> Fallible<Vec<mazelab_grid::Point>> {
    match input.read::<Option<Vec<_>>>()? {
        Some(points) if points.is_empty() => Err(SearchError::NoEnd { end }.into()),
        points => Ok(points.unwrap_or_default()),
    }
}

/// Reads a rule's setting as a flat list of numbers. A jump without a cost costs 1.
fn read_setting(input: &JsInput, shape: Shape) -> Option<Vec<i32>> {
    let jump = |jump: Vec<i32>| match jump[..] {
        [dx, dy] => Some([dx, dy, 1]),
        _ => jump.try_into().ok(),
    };
    match shape {
        Shape::Whole { .. } => Some(vec![input.read().ok()?]),
        Shape::Span => input.read().ok(),
        Shape::Jumps { .. } => {
            Some(input.read::<Vec<_>>().ok()?.into_iter().map(jump).collect::<Option<Vec<_>>>()?.concat())
        }
        Shape::Choice { .. } => None,
    }
}
