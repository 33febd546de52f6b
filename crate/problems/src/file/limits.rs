//! `[limits]` and `[counts]`: what the statement promises of its inputs.

use super::entry::Entry;
use super::{amount, symbols};
use crate::error::AtLine;
use crate::input::{Axis, Cases, Form, Input, Word};
use crate::limits::{Bounds, Limits, Promise, Range};
use crate::rules::{Rules, Size, Variable};
use crate::{Flaw, Notice};
use mazelab_formats::FormatCause;
use mazelab_formats::limits::MAX_CASES;
use mazelab_grid::legend::{Ground, Legend, Role};
use mazelab_grid::limits::MAX_SIDE;

const PROMISES: &[(&str, Promise)] = &[
    ("route", Promise::Route),
    ("only-route", Promise::OnlyRoute),
    ("distinct-ends", Promise::DistinctEnds),
    ("walled", Promise::Walled),
    ("walled-but-goal", Promise::WalledButGoal),
    ("square", Promise::Square),
    ("permutation", Promise::Permutation),
    ("key-pairs", Promise::KeyPairs),
    ("some-open", Promise::SomeOpen),
];

pub fn read(file: &Entry, input: &Input, legend: &Legend, rules: &Rules) -> Result<Limits, Notice> {
    let section = file.need("limits")?;
    let fixed = [
        "cases",
        "floors",
        "rows",
        "columns",
        "side",
        "cells",
        "underStart",
        "underGoal",
        "promises",
        "timed",
    ];
    section
        .has_only(&fixed.into_iter().chain(input.numbers.iter().map(|name| &name[..])).collect::<Vec<_>>())?;
    let has = |word| matches!(&input.form, Form::Grid(layout) if layout.has(word));
    let side = |name| {
        let field = section
            .get(name)
            .or(section.get("side"))
            .ok_or_else(|| FormatCause::MissingField { name: name.into() }.at(section.line))?;
        // The statement may allow more than a maze can hold.
        let range = range(field, 1, u32::MAX)?;
        if *range.start() > MAX_SIDE {
            Err(field.flaw(Flaw::Range, ""))
        } else {
            Ok(*range.start()..=MAX_SIDE.min(*range.end()))
        }
    };
    let cases = match section.optional("cases", |field| range(field, 1, u32::MAX))? {
        _ if input.cases == Cases::One => 1..=1,
        Some(cases) if *cases.end() < u32::MAX => {
            *cases.start().min(&(MAX_CASES as u32))..=*cases.end().min(&(MAX_CASES as u32))
        }
        _ => 1..=Limits::USUAL_CASES,
    };
    if *cases.start() > 1 {
        return Err(section.need("cases")?.flaw(Flaw::Needs, "cases = [1, …]"));
    }
    let under = |name| {
        let listed = section.get(name).map_or(&[][..], Entry::list).iter();
        listed
            .map(|entry| {
                symbols(entry, &entry.word()?).and_then(|symbols| match legend.meaning(symbols.first) {
                    Some(_) => Ok(symbols),
                    None => Err(entry.flaw(Flaw::NotInLegend, &symbols.to_string())),
                })
            })
            .collect::<Result<Vec<_>, Notice>>()
    };
    let mut limits = Limits {
        cases,
        floors: if has(Word::Length(Axis::Floor)) {
            range(section.need("floors")?, 1, MAX_SIDE)?
        } else {
            1..=1
        },
        rows: side("rows")?,
        columns: side("columns")?,
        cells: section.optional("cells", |field| range(field, 1, u32::MAX))?.unwrap_or(1..=u32::MAX),
        numbers: input.numbers.iter().map(|name| bounds(section.need(name)?)).collect::<Result<_, _>>()?,
        is_timed: section.optional("timed", Entry::flag)?.unwrap_or(true),
        counts: counts(file.get("counts"), legend)?,
        under: [under("underStart")?, under("underGoal")?],
        promises: section
            .get("promises")
            .map_or(&[][..], Entry::list)
            .iter()
            .map(|entry| entry.one_of(PROMISES))
            .collect::<Result<_, _>>()?,
        conflict: None,
    };
    if has(Word::Side) || section.get("side").is_some() {
        limits.promises.push(Promise::Square);
    }
    check(section, &limits, input, legend, rules)?;
    limits.conflict = size_conflict(section, &limits).or_else(|| count_conflict(file, &limits));
    Ok(limits)
}

/// A limit on the size that another one overrides, or that leaves no size at all.
fn size_conflict(section: &Entry, limits: &Limits) -> Option<Notice> {
    let conflict = |name, other| Some(section.get(name)?.flaw(Flaw::Conflict, other));
    let given = |name| section.get(name).map(|field| range(field, 1, u32::MAX));
    if let Some(Err(bad_range)) = given("side") {
        return Some(bad_range);
    }
    // An input with no count of floors or of cases has one of each.
    for (name, actual, other) in
        [("floors", &limits.floors, "layout"), ("cases", &limits.cases, "input.cases")]
    {
        if *actual == (1..=1) && given(name).is_some_and(|range| range.is_ok_and(|range| *range.start() > 1))
        {
            return conflict(name, other);
        }
    }
    for name in ["rows", "columns"] {
        if given("side").zip(given(name)).is_some_and(|(side, length)| side != length) {
            return conflict("side", name);
        }
    }
    let (rows, columns) = (&limits.rows, &limits.columns);
    let area = |rows: &u32, columns: &u32| u64::from(*rows) * u64::from(*columns);
    let (mut smallest, mut largest) = (area(rows.start(), columns.start()), area(rows.end(), columns.end()));
    if limits.promises(Promise::Square) {
        let (least, most) = (rows.start().max(columns.start()), rows.end().min(columns.end()));
        if least > most {
            return conflict("columns", "rows");
        }
        (smallest, largest) = (area(least, least), area(most, most));
    }
    let has_too_many = smallest * u64::from(*limits.floors.start()) > u64::from(*limits.cells.end());
    let has_too_few = largest * u64::from(*limits.floors.end()) < u64::from(*limits.cells.start());
    let size = if section.get("side").is_some() { "side" } else { "rows, columns" };
    (has_too_many || has_too_few).then(|| conflict("cells", size))?
}

/// More symbols are required than the largest grid has cells.
fn count_conflict(file: &Entry, limits: &Limits) -> Option<Notice> {
    let required: u64 = limits.counts.iter().map(|count| u64::from(*count.start())).sum();
    let largest =
        Size { floors: *limits.floors.end(), rows: *limits.rows.end(), columns: *limits.columns.end() };
    let first_count = file.get("counts")?.fields().ok()?.first()?;
    (required > largest.cells().min((*limits.cells.end()).into()))
        .then(|| first_count.flaw(Flaw::Conflict, "limits"))
}

/// A number, `[least]` or `[least, most]`.
fn range(field: &Entry, lowest: u32, highest: u32) -> Result<Range, Notice> {
    let ends: Vec<_> =
        field.list().iter().map(|end| end.whole(lowest.into(), highest.into())).collect::<Result<_, _>>()?;
    match ends[..] {
        [only] if !field.is_list() => Ok(only as u32..=only as u32),
        [least] => Ok(least as u32..=highest),
        [least, most] if least <= most => Ok(least as u32..=most as u32),
        _ => Err(field.flaw(Flaw::Range, "")),
    }
}

fn bounds(field: &Entry) -> Result<Bounds, Notice> {
    let ends: Vec<_> = field.list().iter().map(|end| amount(end, &[])).collect::<Result<_, _>>()?;
    match ends[..] {
        [least] => Ok(Bounds { least, most: (!field.is_list()).then_some(least) }),
        [least, most] if most.variable != Variable::Zero || least.plus <= most.plus => {
            Ok(Bounds { least, most: Some(most) })
        }
        _ => Err(field.flaw(Flaw::Range, "")),
    }
}

fn counts(section: Option<&Entry>, legend: &Legend) -> Result<Vec<Range>, Notice> {
    let usual = |role| match role {
        Role::None => 0..=u32::MAX,
        Role::Start | Role::Goal => 1..=1,
        Role::Ends => 2..=2,
    };
    let mut counts: Vec<_> = legend.entries.iter().map(|entry| usual(entry.role)).collect();
    for field in section.map(Entry::fields).transpose()?.unwrap_or_default() {
        let symbols = symbols(field, &field.name)?;
        let index = legend.entries.iter().position(|entry| entry.symbols == symbols);
        counts[index.ok_or_else(|| field.flaw(Flaw::NotInLegend, &field.name))?] = range(field, 0, u32::MAX)?;
    }
    Ok(counts)
}

fn check(
    section: &Entry,
    limits: &Limits,
    input: &Input,
    legend: &Legend,
    rules: &Rules,
) -> Result<(), Notice> {
    let needs = |what| Err(section.get("promises").unwrap_or(section).flaw(Flaw::Needs, what));
    let has_keys = legend.has_kind(Ground::Key(0)) && legend.has_kind(Ground::Lock(0));
    let largest = u64::from(*limits.rows.end()) * u64::from(*limits.columns.end());
    let is_one_run = matches!(legend.entries[..], [only] if u64::from(only.symbols.count()) >= largest.min((*limits.cells.end()).into()));
    match () {
        () if limits.is_walled() && !legend.has_kind(Ground::Wall) => return needs("\"wall\""),
        () if limits.promises(Promise::KeyPairs) && !has_keys => return needs("\"key\", \"lock\""),
        () if limits.promises(Promise::Permutation) && !is_one_run => return needs("\"0-N\" = \"height\""),
        () => {}
    }
    let Form::Grid(layout) = &input.form else { return Ok(()) };
    let is_read = layout.has(Word::Side) || layout.is_bare() || (input.method.is_some() && layout.has_grid());
    for (axis, name, range) in [(Axis::Row, "rows", &limits.rows), (Axis::Column, "columns", &limits.columns)]
    {
        if !is_read && !layout.has(Word::Length(axis)) && range.start() != range.end() {
            return Err(section.flaw(Flaw::NoSize, name));
        }
    }
    // No question has a limit below 0.
    let size = Size { floors: 1, rows: *limits.rows.end(), columns: *limits.columns.end() };
    for (index, name) in input.numbers.iter().enumerate() {
        let least = *limits.range(index, size).start();
        if rules
            .dials
            .iter()
            .any(|(_, amount)| amount.variable == Variable::Number(index) && least + amount.plus < 0)
        {
            return Err(section.need(name)?.flaw(Flaw::Range, ""));
        }
    }
    Ok(())
}
