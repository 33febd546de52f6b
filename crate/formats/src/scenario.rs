//! Reads the `.scen` files of `movingai` maps: start and goal pairs, each with its published cost.

use super::source::{Line, Source, normalise};
use super::tokens::{Tokens, is_integer};
use crate::error::AtLine;
use crate::{FormatCause, FormatNotice, Item};
use mazelab_grid::limits::MAX_SIDE;
use mazelab_grid::{Maze, Point, excerpt};
use mazelab_search::rules::{Measure, checked_end};
use mazelab_search::{End, Question};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Scenario {
    pub from: Point,
    pub to: Point,
    /// `None` once the map has been edited.
    pub cost: Option<f64>,
}

/// Whether the published costs apply to a question: least cost with diagonal moves, and no other rule.
pub fn is_published(question: &Question) -> bool {
    let is_limited = Measure::COUNTED.iter().any(|&measure| question.limit(measure).is_some());
    let has_prices = question.turn_cost > 0 || question.door_cost > 0;
    question.minimize.first() == Some(&Measure::Cost)
        && question.settings.is_empty()
        && question.diagonal
        && !is_limited
        && !has_prices
}

fn after_version<'s, 'a>(source: &'s Source<'a>) -> Option<&'s [Line<'a>]> {
    let is_version =
        |line: &Line| line.words().next().is_some_and(|word| word.eq_ignore_ascii_case("version"));
    source.lines.iter().take(16).position(is_version).map(|version| &source.lines[version + 1..])
}

pub fn resembles(source: &Source) -> bool {
    after_version(source).and_then(|lines| lines.first()).is_some_and(|line| {
        let mut words = line.words();
        line.words().count() >= 9 && words.next().is_some_and(is_integer) && !words.all(is_integer)
    })
}

/// Invalid lines are skipped with one warning. It is an error if all lines are invalid.
pub fn read(text: &str, map: &Maze) -> Result<(Vec<Scenario>, Option<FormatNotice>), FormatNotice> {
    let text = normalise(text)?;
    let source = Source::new(&text)?;
    let unexpected = |line: &Line| {
        FormatCause::Expected { item: Item::Scenario, found: excerpt(line.text) }.at(line.number)
    };
    let lines = after_version(&source)
        .filter(|lines| !lines.is_empty())
        .ok_or_else(|| unexpected(&source.lines[0]))?;
    let scenario = |line: &Line| {
        // The map's name may contain spaces, so the numbers are counted from the end.
        let before = line
            .words()
            .count()
            .checked_sub(7)
            .filter(|&before| before >= 2)
            .ok_or_else(|| unexpected(line))?;
        let mut tokens = Tokens::new(std::slice::from_ref(line));
        (0..before).for_each(|_| _ = tokens.word());
        let (width, height) =
            (tokens.count(Item::Columns, 1..=MAX_SIDE)?, tokens.count(Item::Rows, 1..=MAX_SIDE)?);
        if (width, height) != (map.width(), map.height()) {
            return Err(FormatCause::ScenarioSize { width, height }.at(line.number));
        }
        let mut end = |end: End| {
            let at =
                Point::new(tokens.count(Item::X, 0..=width - 1)?, tokens.count(Item::Y, 0..=height - 1)?);
            checked_end(map, end, at).map_err(|error| error.at(line.number))
        };
        Ok(Scenario {
            from: end(End::Start)?,
            to: end(End::Goal)?,
            cost: Some(tokens.decimal(Item::Length)?),
        })
    };
    let (mut usable, mut first_error) = (Vec::new(), None);
    for line in lines {
        match scenario(line) {
            Ok(scenario) => usable.push(scenario),
            Err(error) => _ = first_error.get_or_insert(error),
        }
    }
    let count = (lines.len() - usable.len()) as u32;
    match first_error {
        Some(error) if usable.is_empty() => Err(error),
        error => Ok((
            usable,
            error.map(|error| FormatNotice { cause: FormatCause::SkippedScenarios { count }, ..error }),
        )),
    }
}
