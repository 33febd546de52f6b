//! Tells an input's format from its content.

use super::{FileKind, carried};
use crate::input::{Cases, Example};
use crate::{Notice, Problem, ProblemCause, Reading};
use mazelab_formats::source::{Source, normalise};
use mazelab_formats::{Format, FormatCause, Hints, link, printouts, scenario, tiled};
use mazelab_grid::legend::Legend;
use mazelab_search::Solver;

/// Reads a maze file, a judge's input or a link. Without a `format` it is recognised by content.
pub fn read(text: &str, format: Option<Format>) -> Result<Reading, Notice> {
    read_as(text, format.map(Format::name))
}

/// `format` is a format's name, or a problem's name or file.
pub fn read_as(text: &str, format: Option<&str>) -> Result<Reading, Notice> {
    read_hinted(text, format, &Hints::default())
}

/// Reads a grid or a drawing whose symbols mean what `legend` says, as in `[("%", "wall"), ("P", "start")]`.
/// Any others are worked out from the picture that they make.
pub fn read_with_legend(text: &str, legend: &[(&str, &str)]) -> Result<Reading, Notice> {
    read_hinted(text, None, &Hints { legend: Legend::of(legend)?, ..Hints::default() })
}

pub fn read_hinted(text: &str, format: Option<&str>, hints: &Hints) -> Result<Reading, Notice> {
    let (kind, text) = (format.map(FileKind::find).transpose()?, normalise(text)?);
    if let Some(reading) = read_markup(&text, hints).filter(|_| kind.is_none()) {
        return reading;
    }
    if hints.layer.is_some() {
        return Err(FormatCause::Unused { name: "layer".into() }.into());
    }
    let text =
        if matches!(kind, Some(FileKind::Problem(_))) { text } else { printouts::without_colours(text) };
    // A row of tildes may be water.
    let legend = if let Some(FileKind::Problem(problem)) = &kind { &problem.legend } else { &hints.legend };
    let has_tildes = legend.listed().contains('~');
    let source = if has_tildes { Source::between(&text, &["```"]) } else { Source::new(&text) }?;
    if let Some(first) = source.lines.iter().take(8).position(|line| link::is_link(line.text)) {
        let rest: Vec<_> = source.lines[first..].iter().map(|line| line.text).collect();
        let whole = rest.join("\n");
        if link::is_link(&whole) {
            hints.refuse()?;
            return Ok(link::open(rest[0]).or_else(|_| link::open(&whole))?.into());
        }
    }
    let outcome = match kind {
        Some(kind) => kind.read(&source, hints),
        None if scenario::resembles(&source) => Err(ProblemCause::NeedsMap.into()),
        None if !hints.legend.entries.is_empty() => recognise(&source, hints),
        None => read_example(&source).unwrap_or_else(|| recognise(&source, hints)),
    };
    // The decoder leaves this character where the bytes are of another encoding.
    let is_garbled = |error: &Notice| {
        matches!(
            error.cause,
            ProblemCause::Format(FormatCause::RowLength { .. } | FormatCause::UnknownSymbol { .. })
        ) && source.body().iter().take(2).all(|line| line.text.contains(char::REPLACEMENT_CHARACTER))
    };
    outcome.map_err(|error| if is_garbled(&error) { FormatCause::NotText.into() } else { error })
}

/// A Tiled map, or an SVG.
fn read_markup(text: &str, hints: &Hints) -> Option<Result<Reading, Notice>> {
    let text = text.trim_start();
    let head = text.starts_with('<').then(|| text.chars().take(2000).collect::<String>())?;
    if head.contains("<svg") {
        let carried = carried::from_svg(text).ok_or(ProblemCause::IsPicture.into());
        Some(carried.and_then(|puzzle| Ok(puzzle?.into())))
    } else {
        let is_map = head.contains("<map ") || head.starts_with("<layer ");
        is_map.then(|| Ok(tiled::read_xml(text, hints).map_err(|error| error.about("Tiled"))?.widened()))
    }
}

/// Nearly anything could be a grid, so another format is taken only where the input shows what is particular to it.
fn recognise(source: &Source, hints: &Hints) -> Result<Reading, Notice> {
    let (mut fitting, mut errors) = (Vec::new(), Vec::new());
    let others = Format::NAMES[1..].iter().flat_map(|name| FileKind::find(name));
    let has_legend = !hints.legend.entries.is_empty();
    for kind in others.filter(|kind| (kind.takes_legend() || !has_legend) && kind.resembles(source)) {
        match (kind.read(source, hints), &kind) {
            (Ok(reading), _) => fitting.push((kind.name(), reading)),
            // A broken file of one of these would pass for terrain.
            (Err(error), FileKind::Plain(..)) => return Err(error),
            (Err(error), FileKind::Problem(_)) => errors.push(error),
        }
    }
    let as_grid = |hints| FileKind::find(Format::Grid.name())?.read(source, hints);
    let strict = Hints { is_draft: false, ..hints.clone() };
    if let Some(reading) = only(fitting) {
        let mut reading = reading?;
        let is_standard = |grid: Reading| {
            grid.puzzles[0].maze == reading.puzzles[0].maze
                && !grid
                    .warnings
                    .iter()
                    .any(|warning| matches!(warning.cause, ProblemCause::Format(FormatCause::Assumed { .. })))
        };
        if let Some(format) = reading
            .problem
            .clone()
            .filter(|_| reading.puzzles.len() == 1 && as_grid(&strict).is_ok_and(is_standard))
        {
            reading.warnings.push(ProblemCause::AlsoGrid { format }.into());
        }
        return Ok(reading);
    }
    let grid = as_grid(&strict);
    if let Some(reading) = read_later_problem(source, grid.is_ok()).filter(|_| !has_legend) {
        return reading;
    }
    let mut reading = grid.or_else(|error| {
        let is_own = matches!(
            error.cause,
            ProblemCause::Format(FormatCause::WrongSize { .. } | FormatCause::UnknownSymbol { .. })
        );
        // On the same line, a fault that any grid could have is the grid's.
        let is_particular =
            |error: &Notice| !matches!(error.cause, ProblemCause::Format(FormatCause::RowLength { .. }));
        let furthest =
            errors.into_iter().rev().max_by_key(progress).filter(|other| {
                !is_own && (progress(other), is_particular(other)) > (progress(&error), false)
            });
        furthest.map_or_else(|| if hints.is_draft { as_grid(hints) } else { Err(error) }, Err)
    })?;
    let walled = Format::Aoc2024Day16.name();
    let is_walled = source.body()[0].words().all(|word| word.bytes().all(|byte| byte == b'#'));
    if is_walled
        && source.body().iter().any(|line| line.text.contains('E'))
        && FileKind::find(walled)?.read(source, hints).is_ok()
    {
        reading.warnings.push(ProblemCause::AlsoFits { format: walled.into() }.into());
    }
    Ok(reading)
}

/// The problems that `Format` lacks have inputs much like plain grids. So one is taken only if the numbers round
/// its grid fit exactly, and they either count cases or leave no way to read a plain grid.
fn read_later_problem(source: &Source, is_grid: bool) -> Option<Result<Reading, Notice>> {
    let opens_with_count = source.body().iter().take(2).map(|line| line.words().count()).eq([1, 2]);
    let is_candidate = |problem: &&Problem| {
        Format::named(problem.id()).is_none()
            && problem.layout().is_some_and(|layout| !layout.is_bare())
            && (!is_grid || (opens_with_count && problem.input.cases == Cases::Counted))
    };
    let read = |problem: &Problem| {
        let mut reading = FileKind::find(problem.id()).ok()?.read(source, &Hints::default()).ok()?;
        let is_exact = !reading.puzzles.is_empty()
            && reading.warnings.iter().all(|warning| {
                matches!(warning.cause, ProblemCause::Format(FormatCause::SkippedText { .. }))
            });
        reading.warnings.push(ProblemCause::OnlyFits { format: problem.short_name() }.into());
        is_exact.then(|| (problem.short_name(), reading))
    };
    only(Problem::all().iter().filter(is_candidate).filter_map(read).collect())
}

fn only(mut fitting: Vec<(String, Reading)>) -> Option<Result<Reading, Notice>> {
    if fitting.len() > 1 {
        return Some(Err(ProblemCause::Ambiguous {
            formats: fitting.into_iter().map(|(name, _)| name).collect(),
        }
        .into()));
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
        match FileKind::find(problem.id()).and_then(|kind| kind.read(source, &Hints::default())) {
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
    let column = if let ProblemCause::Format(FormatCause::Character { column, .. }) = error.cause {
        column
    } else {
        u32::MAX
    };
    (error.line, column)
}
