//! `[output]`: what is printed for a case.

use super::amount;
use super::entry::{Entry, names_of};
use crate::error::AtLine;
use crate::input::{Form, Input};
use crate::output::{Output, Piece, Placeholder, Routes, Template};
use crate::rules::Rules;
use crate::{Flaw, Notice};
use mazelab_formats::FormatCause;
use mazelab_grid::legend::{Ground, Legend, Role};
use mazelab_grid::{GridError, MarkKind, excerpt};
use mazelab_search::rules::{Measure, Rule};

pub fn read(section: &Entry, input: &Input, legend: &Legend, rules: &Rules) -> Result<Output, Notice> {
    section.has_only(&[
        "found",
        "none",
        "cell",
        "step",
        "wait",
        "letters",
        "routes",
        "mostSteps",
        "unreached",
        "paysStart",
    ])?;
    let is_field = rules.fixed.settings.choice(Rule::Goal) == Some("none");
    let line = |name| section.optional(name, |field| template(field, Placeholder::IN_ROUTES));
    let minus_one = || Template { pieces: vec![Piece::Text("-1".into())] };
    let letters = |field: &Entry| {
        let letters: Vec<_> = field.text()?.chars().collect();
        let are_distinct = (0..letters.len())
            .all(|index| !letters[..index].contains(&letters[index]) && !letters[index].is_whitespace());
        letters
            .try_into()
            .ok()
            .filter(|_| are_distinct)
            .ok_or_else(|| field.flaw(Flaw::Needs, "letters = \"URDL\""))
    };
    let ways = [("best", Routes::Best), ("any", Routes::Any), ("first", Routes::First)];
    let output = Output {
        found: template(
            section.need("found")?,
            if is_field { Placeholder::IN_FIELDS } else { Placeholder::IN_ANSWERS },
        )?,
        none: section
            .optional("none", |field| template(field, Placeholder::IN_MISSES))?
            .or((!is_field).then(minus_one)),
        cell: line("cell")?,
        step: line("step")?,
        wait: line("wait")?,
        letters: section.optional("letters", letters)?.unwrap_or(['U', 'R', 'D', 'L']),
        routes: section.optional("routes", |field| field.one_of(&ways))?.unwrap_or(Routes::Best),
        most_steps: section.optional("mostSteps", |field| amount(field, &[]))?,
        unreached: section
            .optional("unreached", |field| field.whole(i32::MIN.into(), i32::MAX.into()))?
            .unwrap_or(-1),
        pays_start: section.optional("paysStart", Entry::flag)?.unwrap_or(false),
    };
    check(section.need("found")?, &output, input, legend, rules)?;
    Ok(output)
}

fn template(field: &Entry, holes: &[(&str, Placeholder)]) -> Result<Template, Notice> {
    let text = field.word()?;
    if text.trim().is_empty() {
        return Err(FormatCause::MissingField { name: field.name.clone() }.at(field.line));
    }
    let refusal = |inside: &str| GridError::Invalid {
        name: format!("{{{}}}", excerpt(inside)),
        entry: 0,
        allowed: names_of(holes),
    };
    Template::parse(text.trim(), holes).map_err(|inside| refusal(inside).at(field.line))
}

fn check(
    field: &Entry,
    output: &Output,
    input: &Input,
    legend: &Legend,
    rules: &Rules,
) -> Result<(), Notice> {
    let (question, found) = (&rules.fixed, &output.found);
    let (order, is_set) = (&question.minimize, |rule| !question.settings.get(rule).is_empty());
    if output.none.as_ref() == Some(found) {
        return Err(field.flaw(Flaw::Repeated, &field.word()?));
    }
    for &(name, hole) in Placeholder::IN_ANSWERS.iter().filter(|(_, hole)| found.has(*hole)) {
        // Best routes may differ in it, and so right programs would.
        if matches!(hole, Placeholder::Measure(measure) if !order.contains(&measure)) && !output.shows_route()
        {
            return Err(field.flaw(Flaw::NotMinimized, name));
        }
    }
    let shows_cost = found.has(Placeholder::Measure(Measure::Cost))
        || (order[0] == Measure::Cost && (found.has(Placeholder::Field) || found.has(Placeholder::Farthest)));
    if shows_cost && question.diagonal {
        return Err(field.flaw(Flaw::NotWhole, ""));
    }
    let has_floors = !matches!(&input.form, Form::Grid(layout) if !layout.has_floors());
    let (has_moves, has_cells) = (found.has(Placeholder::Moves), found.has(Placeholder::Route));
    let is_unwritable = (has_moves && has_cells)
        || (output.shows_route() && (has_floors || is_set(Rule::Runs)))
        || (has_moves && (question.diagonal || is_set(Rule::Moves)))
        || (has_cells && (is_set(Rule::Roll) || legend.has_kind(Ground::Mark(MarkKind::Portal, 0))));
    let has = |line: &Option<Template>, holes: &[Placeholder]| {
        line.as_ref().is_some_and(|line| holes.iter().all(|&hole| line.has(hole)))
    };
    let has_lines = match (&output.cell, &output.step) {
        (Some(_), None) => {
            has(&output.cell, &[Placeholder::Row, Placeholder::Column]) && output.wait.is_none()
        }
        (None, _) => has(
            &output.step,
            &[Placeholder::Row, Placeholder::Column, Placeholder::FromRow, Placeholder::FromColumn],
        ),
        _ => false,
    };
    match () {
        () if is_unwritable => {
            Err(field.flaw(Flaw::Unwritable, if has_moves { "{moves}" } else { "{route}" }))
        }
        () if has_cells && !has_lines => Err(field.flaw(Flaw::Needs, "cell = \"{row} {column}\"")),
        // A start with a symbol has a fixed price, and there may be several.
        () if output.pays_start && legend.has_role(Role::Start) => {
            Err(field.flaw(Flaw::Needs, "paysStart = false"))
        }
        () if output.routes == Routes::First && !has_moves => Err(field.flaw(Flaw::Needs, "{moves}")),
        () => Ok(()),
    }
}
