//! Tells an input's format from its content.

use super::FileKind;
use crate::formats::source::{Source, normalise};
use crate::formats::{Format, Reading, scenario};
use crate::link;
use crate::notice::{Cause, Notice};
use crate::problems::Problem;
use crate::problems::input::Example;
use crate::search::Solver;

/// Reads a maze file, a judge's input or a link. Without a `format` it is recognised by content.
pub fn read(text: &str, format: Option<Format>) -> Result<Reading, Notice> {
    read_as(text, format.map(Format::name))
}

/// `format` is a format's name, or a problem's name or file.
pub fn read_as(text: &str, format: Option<&str>) -> Result<Reading, Notice> {
    let (kind, text) = (format.map(FileKind::find).transpose()?, normalise(text)?);
    // A row of tildes may be water.
    let has_tildes =
        matches!(&kind, Some(FileKind::Problem(problem)) if problem.legend.listed().contains('~'));
    let source = if has_tildes { Source::between(&text, &["```"]) } else { Source::new(&text) }?;
    if let Some(first) = source.lines.iter().take(8).position(|line| link::is_link(line.text)) {
        let rest: Vec<_> = source.lines[first..].iter().map(|line| line.text).collect();
        let whole = rest.join("\n");
        if link::is_link(&whole) {
            return Ok(link::open(rest[0]).or_else(|_| link::open(&whole))?.into());
        }
    }
    match kind {
        Some(kind) => kind.read(&source),
        None if scenario::resembles(&source) => Err(Cause::NeedsMap.into()),
        None => read_example(&source).unwrap_or_else(|| recognise(&source)),
    }
}

fn recognise(source: &Source) -> Result<Reading, Notice> {
    let mut fitting = Vec::new();
    let mut furthest: Option<Notice> = None;
    // Nearly anything could be a grid, so that is tried last.
    let (grid, others) = (FileKind::find(Format::Grid.name())?, &Format::NAMES[1..]);
    for kind in others.iter().flat_map(|name| FileKind::find(name)).filter(|kind| kind.resembles(source)) {
        match kind.read(source) {
            Ok(reading) => fitting.push((kind.name(), reading)),
            Err(error) if furthest.as_ref().is_none_or(|other| progress(&error) > progress(other)) => {
                furthest = Some(error)
            }
            Err(_) => {}
        }
    }
    match (only(fitting), furthest) {
        (Some(reading), _) => reading,
        (None, Some(error)) if !grid.resembles(source) => Err(error),
        (None, other) => {
            let mut reading = grid.read(source).map_err(|error| {
                other.filter(|other| progress(other) >= progress(&error)).unwrap_or(error)
            })?;
            let walled = Format::Aoc2024Day16.name();
            let is_walled = source.body()[0].words().all(|word| word.bytes().all(|byte| byte == b'#'));
            if is_walled
                && source.body().iter().any(|line| line.text.contains('E'))
                && FileKind::find(walled)?.read(source).is_ok()
            {
                reading.warnings.push(Cause::AlsoFits { format: walled.into() }.into());
            }
            Ok(reading)
        }
    }
}

fn only(mut fitting: Vec<(String, Reading)>) -> Option<Result<Reading, Notice>> {
    if fitting.len() > 1 {
        return Some(Err(
            Cause::Ambiguous { formats: fitting.into_iter().map(|(name, _)| name).collect() }.into()
        ));
    }
    fitting.pop().map(|(_, reading)| Ok(reading))
}

/// An example from a LeetCode statement, told by its arguments' names and then by its stated output. A
/// lone `grid = …` with no heading is as likely to be from a program, and is left to be a plain grid.
fn read_example(source: &Source) -> Option<Result<Reading, Notice>> {
    source.lines.iter().take(8).find(|line| line.text.contains('='))?;
    let example = Example::scan(source).ok().filter(|example| example.is_headed || example.count() > 1)?;
    let has_names = |problem: &&Problem| {
        problem.input.method.is_some() && problem.layout().is_some_and(|layout| example.has_names_of(layout))
    };
    let (mut fitting, mut errors) = (Vec::new(), Vec::new());
    for problem in Problem::all().iter().filter(has_names) {
        match FileKind::find(problem.id()).and_then(|kind| kind.read(source)) {
            Ok(reading) => fitting.push((problem, reading)),
            Err(error) => errors.push(error),
        }
    }
    let is_legal = |(problem, _): &(&Problem, Reading)| {
        problem.layout().is_some_and(|layout| {
            example.case(problem, layout).is_ok_and(|case| problem.allows(layout, &case))
        })
    };
    let agrees = |(problem, reading): &(&Problem, Reading)| {
        let expected = problem.expected(&mut Solver::new(), &reading.puzzles[0], 1).ok().flatten();
        example.output.is_some_and(|output| expected == Some(output.replace([' ', '`'], "")))
    };
    for test in [&is_legal as &dyn Fn(&_) -> bool, &agrees] {
        if fitting.len() > 1 && fitting.iter().any(test) {
            fitting.retain(test);
        }
    }
    let named = fitting.into_iter().map(|(problem, reading)| (problem.short_name(), reading));
    only(named.collect()).or_else(|| (errors.len() == 1).then(|| Err(errors.remove(0))))
}

/// The reader that got furthest most likely had the right format.
fn progress(error: &Notice) -> (Option<u32>, u32) {
    let column = if let Cause::Character { column, .. } = error.cause { column } else { u32::MAX };
    (error.line, column)
}
