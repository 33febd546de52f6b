//! The *sections* of a link, which hold everything that version 1 could not store, such as floors and rules.
//! Each is a tag, a length and a list of numbers, so a new kind of section needs no new version.
//!
//! docs/formats.md describes the layout, which must not change.

use super::bytes::{Reader, Writer};
use super::payload::Parts;
use crate::limits::MAX_PROBLEM_BYTES;
use crate::link::LinkError;
use crate::puzzle::{Comparison, Finding, Puzzle};
use mazelab_grid::limits::MAX_NUMBER;
use mazelab_grid::{Contents, Mark, MazeData, Point};
use mazelab_search::limits::MAX_WEIGHT;
use mazelab_search::rules::{Measure, Rule};
use mazelab_search::{Algorithm, Heuristic};

const FLOORS: u32 = 1;
const MARKS: u32 = 2;
const NUMBERS: u32 = 3;
/// The measures to minimize.
const ORDER: u32 = 4;
/// There is one such section for each rule that is set.
const SETTING: u32 = 5;
/// The maze opens with the answer hidden.
const PLAY: u32 = 6;
const PROBLEM: u32 = 7;
/// What a checked program got wrong on this maze.
const FINDING: u32 = 8;
/// The selected trade-off.
const PICK: u32 = 9;
const COMPARISON: u32 = 10;
/// The text of the test case, in UTF-8.
const CASE: u32 = 11;
const INSPECT: u32 = 12;
const LESSON: u32 = 13;

/// A tag and the bytes that follow it.
pub type Section<'a> = (u32, &'a [u8]);

pub fn write(
    Puzzle { maze, question, play, origin, finding, pick, comparison, inspect, lesson, .. }: &Puzzle,
    out: &mut Writer,
) {
    let mut section = |tag: u32, numbers: &mut dyn Iterator<Item = u32>| {
        let mut body = Writer::default();
        numbers.for_each(|number| body.number(number));
        out.number(tag);
        out.number(body.0.len() as u32);
        out.0.append(&mut body.0);
    };
    let extras = || maze.points().map(|at| maze.extra_at(maze.cell(at)));
    if maze.floors() > 1 {
        section(FLOORS, &mut [maze.floors()].into_iter());
    }
    if maze.stats().has_marks() {
        section(MARKS, &mut extras().map(|extra| extra.mark().map_or(0, Mark::character).into()));
    }
    if maze.stats().numbers > 0 {
        section(NUMBERS, &mut extras().map(|extra| extra.number().map_or(0, |number| number + 1)));
    }
    section(ORDER, &mut question.minimize.iter().map(|&measure| measure as u32));
    for (rule, setting) in question.settings.iter() {
        section(SETTING, &mut encode_text(rule.name()).chain(setting.iter().map(|&number| number as u32)));
    }
    if *play {
        section(PLAY, &mut std::iter::empty());
    }
    if let Some(origin) = origin {
        let texts = encode_text(&origin.problem).chain(encode_text(origin.file.as_deref().unwrap_or("")));
        section(PROBLEM, &mut texts.chain([origin.row_first.into()]));
    }
    if let Some(case) = origin.as_ref().and_then(|origin| origin.case.as_ref()) {
        section(CASE, &mut case.bytes().map(u32::from));
    }
    if let Some(Finding { output, mistake, evidence, cell }) = finding {
        let cell = cell.iter().flat_map(|at| [at.x, at.y]);
        section(
            FINDING,
            &mut encode_text(output).chain(encode_text(mistake)).chain([evidence.0, evidence.1]).chain(cell),
        );
    }
    if let &Some((turns, doors)) = pick {
        section(PICK, &mut [turns, doors].into_iter());
    }
    if let &Some(Comparison { algorithm, heuristic, weight, offsets }) = comparison {
        let (heuristic, weight) = (heuristic.map_or(0, |one| one as u32 + 1), weight.to_bits());
        let numbers = [
            algorithm as u32,
            heuristic,
            weight as u32,
            (weight >> 32) as u32,
            offsets.0 as u32,
            offsets.1 as u32,
        ];
        section(COMPARISON, &mut numbers.into_iter());
    }
    if *inspect {
        section(INSPECT, &mut std::iter::empty());
    }
    if let Some(name) = lesson {
        section(LESSON, &mut encode_text(name));
    }
    out.number(0);
}

/// One number per character, followed by 0.
fn encode_text(text: &str) -> impl Iterator<Item = u32> {
    text.chars().map(u32::from).filter(|&code| code != 0).chain([0])
}

fn decode_text(numbers: &mut dyn Iterator<Item = u32>) -> String {
    numbers.take(MAX_PROBLEM_BYTES + 1).take_while(|&code| code != 0).filter_map(char::from_u32).collect()
}

pub fn split<'a>(input: &mut Reader<'a>) -> Option<Vec<Section<'a>>> {
    let mut sections = Vec::new();
    while let tag @ 1.. = input.number()? {
        let length = input.number().filter(|_| sections.len() < 256)?;
        sections.push((tag, input.take(length as usize)?));
    }
    Some(sections)
}

/// Adds a section's content to the puzzle. An unknown section is an error, since skipping it could change the
/// answer.
pub fn apply(&(tag, body): &Section, parts: &mut Parts) -> Result<(), LinkError> {
    let mut input = Reader(body);
    let mut numbers = std::iter::from_fn(|| input.number());
    let read = match tag {
        FLOORS => numbers.next().and_then(|floors| parts.maze.set_floors(floors).ok()),
        MARKS => {
            let is_unknown = |&byte: &u8| byte != 0 && Mark::from_character(byte).is_none();
            if body.iter().any(is_unknown) {
                return Err(LinkError::NewerPart);
            }
            update_cells(&mut parts.maze, &mut numbers, |cell, mark| {
                Some(cell.with_mark(Mark::from_character(mark as u8)))
            })
        }
        NUMBERS => update_cells(&mut parts.maze, &mut numbers, |cell, number| {
            (number <= MAX_NUMBER + 1).then(|| cell.with_number(number - 1))
        }),
        ORDER => {
            let order: Option<Vec<_>> =
                numbers.take(16).map(|index| Measure::MINIMIZED.get(index as usize).copied()).collect();
            parts.question.minimize = order.ok_or(LinkError::NewerPart)?;
            Some(())
        }
        SETTING => {
            let name = decode_text(&mut numbers);
            let setting: Vec<_> = numbers.take(1024).map(|number| number as i32).collect();
            let rule = Rule::named(&name).ok_or(LinkError::NewerPart)?;
            parts.question.settings.set(rule, &setting).or(Err(LinkError::NewerPart))?;
            Some(())
        }
        PLAY => {
            parts.play = true;
            Some(())
        }
        PROBLEM => parts.origin.as_mut().and_then(|origin| {
            origin.problem = decode_text(&mut numbers);
            origin.file = Some(decode_text(&mut numbers)).filter(|file| !file.is_empty());
            numbers.next().map(|row_first| origin.row_first = row_first != 0)
        }),
        CASE => {
            let text = String::from_utf8(numbers.map(|byte| byte as u8).collect()).ok();
            parts.origin.as_mut().zip(text).map(|(origin, text)| origin.case = Some(text))
        }
        FINDING => {
            let (output, mistake) = (decode_text(&mut numbers), decode_text(&mut numbers));
            let evidence = numbers.next().zip(numbers.next());
            let cell =
                numbers.next().zip(numbers.next()).map(Point::from).filter(|&at| parts.maze.contains(at));
            evidence.map(|evidence| parts.finding = Some(Finding { output, mistake, evidence, cell }))
        }
        PICK => numbers.next().zip(numbers.next()).map(|pick| parts.pick = Some(pick)),
        COMPARISON => {
            parts.comparison = Some(read_comparison(&mut numbers)?);
            Some(())
        }
        INSPECT => {
            parts.inspect = true;
            Some(())
        }
        LESSON => {
            parts.lesson = Some(decode_text(&mut numbers));
            Some(())
        }
        _ => return Err(LinkError::NewerPart),
    };
    read.filter(|()| input.0.is_empty()).ok_or(LinkError::LinkDamaged)
}

fn read_comparison(numbers: &mut dyn Iterator<Item = u32>) -> Result<Comparison, LinkError> {
    let numbers: Vec<_> = numbers.take(6).collect();
    let [algorithm, heuristic, low, high, first_offset, second_offset] = numbers[..] else {
        return Err(LinkError::LinkDamaged);
    };
    let algorithm = *Algorithm::ALL.get(algorithm as usize).ok_or(LinkError::NewerPart)?;
    let heuristic = match heuristic.checked_sub(1) {
        Some(index) => Some(*Heuristic::ALL.get(index as usize).ok_or(LinkError::NewerPart)?),
        None => None,
    };
    let weight = f64::from_bits(u64::from(high) << 32 | u64::from(low));
    if !(0.0..=MAX_WEIGHT).contains(&weight) {
        return Err(LinkError::LinkDamaged);
    }
    Ok(Comparison { algorithm, heuristic, weight, offsets: (first_offset as i32, second_offset as i32) })
}

/// Reads one number per cell, in reading order. Zero leaves the cell unchanged.
fn update_cells(
    maze: &mut MazeData,
    numbers: &mut dyn Iterator<Item = u32>,
    change: fn(Contents, u32) -> Option<Contents>,
) -> Option<()> {
    for at in maze.points() {
        let number = numbers.next()?;
        if number != 0 {
            maze.set_contents(
                at,
                change(maze.contents(at), number).filter(|_| !maze.square(at).is_blocked())?,
            );
        }
    }
    Some(())
}
