//! A question as JavaScript passes it: fields that replace those of another question.

use crate::{Fallible, Field, FromField};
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

/// Typed as `Changes`.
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

pub fn changed(before: &Question, changes: Ts<Changes>) -> Fallible<Question> {
    read_over(before, &Field::new("question", changes.into()))
}

impl FromField for Question {
    fn from_field(field: &Field) -> Fallible<Self> {
        read_over(&Self::default(), field)
    }
}

fn read_over(before: &Question, fields: &Field) -> Fallible<Question> {
    let mut question = before.clone();
    let price = |field: &Field| {
        if field.is_null() { Ok(0) } else { field.whole(0.0, MAX_PRICE.into()).map(|price| price as u32) }
    };
    // Of those that `Question::complete` asks about.
    let mut given: Vec<&str> = Vec::new();
    fields.each_given(&mut |field| {
        match field.name {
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
            "starts" => question.starts = ends(field, End::Start)?,
            "goals" => question.goals = ends(field, End::Goal)?,
            "algorithm" => question.algorithm = field.or(Algorithm::Auto)?,
            "heuristic" => question.heuristic = field.read()?,
            "weight" => question.weight = field.or(1.0)?,
            name => {
                let Some((rule, shape)) = Rule::named(name).and_then(|rule| Some((rule, rule.shape()?)))
                else {
                    return field.unknown();
                };
                match field.read::<String>().as_deref() {
                    _ if field.is_null() => question.settings.clear(rule),
                    Ok(count @ ("four" | "eight")) if rule == Rule::Moves => {
                        if fields
                            .get("diagonal")
                            .read()
                            .is_ok_and(|diagonal: bool| diagonal != (count == "eight"))
                        {
                            return Err(
                                SearchError::Clash { one: "moves".into(), other: "diagonal".into() }.into()
                            );
                        }
                        question.settings.clear(rule);
                        question.diagonal = count == "eight";
                        given.push("diagonal");
                    }
                    Ok(choice) if !shape.names().is_empty() => question.settings.choose(rule, choice)?,
                    _ => question.settings.set(rule, &numbers(field, shape).unwrap_or_default())?,
                }
                given.extend((!field.is_null()).then(|| rule.name()));
            }
        }
        Ok(())
    })?;
    question.complete(before, &|name| given.contains(&name))?;
    Ok(question)
}

/// An empty list must not stand for the marked ends.
fn ends(field: &Field, end: End) -> Fallible<Vec<mazelab_grid::Point>> {
    match field.read::<Option<Vec<_>>>()? {
        Some(points) if points.is_empty() => Err(SearchError::NoEnd { end }.into()),
        points => Ok(points.unwrap_or_default()),
    }
}

/// A jump's price may be left out.
fn numbers(field: &Field, shape: Shape) -> Option<Vec<i32>> {
    let jump = |jump: Vec<i32>| match jump[..] {
        [dx, dy] => Some([dx, dy, 1]),
        _ => jump.try_into().ok(),
    };
    match shape {
        Shape::Whole { .. } => Some(vec![field.read().ok()?]),
        Shape::Span => field.read().ok(),
        Shape::Jumps { .. } => {
            Some(field.read::<Vec<_>>().ok()?.into_iter().map(jump).collect::<Option<Vec<_>>>()?.concat())
        }
        Shape::Choice { .. } => None,
    }
}
