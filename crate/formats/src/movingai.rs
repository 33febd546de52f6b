//! The `movingai` format: the maps of Sturtevant's grid pathfinding benchmarks.

use super::source::{Line, Source};
use super::tokens::Tokens;
use super::{Format, FormatReader, FormatWriter, Hints, Reading, Writing};
use crate::error::AtLine;
use crate::puzzle::Puzzle;
use crate::{FormatCause, FormatNotice, Item};
use mazelab_grid::legend::{CellType, Role, Symbol, apply_meaning};
use mazelab_grid::limits::MAX_SIDE;
use mazelab_grid::{Feature, MazeData, excerpt};

pub const READER: FormatReader = FormatReader { resembles: |source| header(source).is_some(), read };
pub const WRITER: FormatWriter = FormatWriter { supported_features: &[Feature::Blocks], write };

fn header<'s, 'a>(source: &'s Source<'a>) -> Option<&'s [Line<'a>]> {
    let is_first_line = |line: &Line| {
        let mut words = line.words();
        let mut next_begins = |wanted: &str| {
            words
                .next()
                .and_then(|word| word.get(..wanted.len()))
                .is_some_and(|word| word.eq_ignore_ascii_case(wanted))
        };
        next_begins("type") && next_begins("octile")
    };
    source.lines.iter().take(16).position(is_first_line).map(|first| &source.lines[first..])
}

fn read(source: &Source, hints: &Hints, reading: &mut Reading) -> Result<(), FormatNotice> {
    let unexpected =
        |found: &str, line| FormatCause::Expected { item: Item::MapHeader, found: excerpt(found) }.at(line);
    let lines = header(source).ok_or_else(|| unexpected(source.lines[0].text, source.lines[0].number))?;
    let mut tokens = Tokens::new(lines);
    let (mut width, mut height) = (None, None);
    let size = loop {
        let word =
            tokens.word().ok_or_else(|| FormatCause::Missing { item: Item::MapHeader }.at(tokens.line()))?;
        match (word.get(..word.len().min(7)).unwrap_or("").to_ascii_lowercase().as_str(), width.zip(height)) {
            ("type", _) => _ = tokens.word(),
            ("height", _) => height = Some(tokens.count(Item::Rows, 1..=MAX_SIDE)?),
            ("width", _) => width = Some(tokens.count(Item::Columns, 1..=MAX_SIDE)?),
            ("map", Some(size)) => break size,
            _ => return Err(unexpected(word, tokens.line())),
        }
    };
    let mut has_water = false;
    let mut maze = MazeData::new(size.0, size.1).map_err(|error| error.at(tokens.line()))?;
    tokens.rows(size, ". G S @ O T W", &mut |at, character| {
        let standard_meaning = || match character.to_ascii_uppercase() {
            '.' | 'G' | 'S' => Some((CellType::Open, Role::None)),
            other => {
                has_water |= other == 'W';
                matches!(other, '@' | 'O' | 'T' | 'W').then_some((CellType::Wall, Role::None))
            }
        };
        let meaning = hints.legend.meaning(Symbol::of_character(character)).or_else(standard_meaning);
        meaning.map(|meaning| apply_meaning(&mut maze, at, meaning)).is_some()
    })?;
    tokens.finish(&mut reading.warnings)?;
    reading.warnings.extend(has_water.then(|| FormatCause::Water.into()));
    reading.add(maze.build().into())
}

fn write(Puzzle { maze, .. }: &Puzzle, out: &mut Writing) -> Result<(), FormatNotice> {
    if !maze.starts.is_empty() || !maze.goals.is_empty() {
        out.warn(FormatCause::EndsNotKept { format: Format::Movingai.name().into() });
    }
    out.text += &format!("type octile\nheight {}\nwidth {}\nmap\n", maze.height(), maze.width());
    out.write_rows(maze, &|at| if maze.square(at).is_blocked() { b'@' } else { b'.' });
    Ok(())
}
