//! Finds a grid's rows among lines that may also hold a size, a title or a program's punctuation.

use super::ALLOWED;
use crate::formats::source::{Line, Source, is_separator, skipped, without_caption};
use crate::limits::MAX_SIDE;
use crate::maze::Plan;
use crate::notice::{Cause, Notice};

/// A stretch of a line, so that an error can name the real column.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: Line<'a>,
    pub start: usize,
    end: usize,
}

impl<'a> Row<'a> {
    pub fn whole(line: Line<'a>) -> Self {
        Self { line, start: 0, end: line.text.len() }
    }

    pub fn text(&self) -> &'a str {
        &self.line.text[self.start..self.end]
    }

    pub fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text().split(is_separator).filter(|word| !word.is_empty())
    }

    /// `part` must be a slice of this row's text.
    pub fn offset_of(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.line.text.as_ptr().addr()
    }

    fn part(&self, part: &str) -> Self {
        Self { line: self.line, start: self.offset_of(part), end: self.offset_of(part) + part.len() }
    }

    pub fn marks(&self) -> usize {
        self.text().bytes().filter(|&byte| !is_separator(byte.into())).count()
    }
}

pub fn find<'a>(source: &Source<'a>, warnings: &mut Vec<Notice>) -> Result<Vec<Row<'a>>, Notice> {
    let mut rows = Vec::new();
    for &line in without_caption(source.body(), warnings) {
        split(Row::whole(line), &mut rows);
        // A header and a title may yet come off the top.
        Plan::check_size(1, rows.len().saturating_sub(2).max(1) as u64).map_err(|_| {
            let height = source.body().len().max(rows.len()) as f64;
            Cause::Size { width: rows[0].marks() as f64, height, most: MAX_SIDE }.at(line.number)
        })?;
    }
    if has_size_header(&rows) {
        warnings.push(Cause::SizeHeader.at(rows.remove(0).line.number));
    } else if has_short_title(&rows) {
        warnings.push(skipped(&rows.remove(0).line));
    }
    for row in rows.iter().filter(|row| !row.text().is_ascii()) {
        if let Some(offset) = row.text().bytes().position(|byte| !byte.is_ascii()) {
            return Err(row.line.unexpected(row.start + offset, ALLOWED));
        }
    }
    check_one_maze(&rows)?;
    Ok(rows)
}

/// In a program's array a row is the inside of a bracket, or a string, and a line may hold several.
fn split<'a>(line: Row<'a>, rows: &mut Vec<Row<'a>>) {
    let mut text = line.text();
    if !text.bytes().any(|byte| b"[]{}()\"'".contains(&byte)) {
        return rows.push(line);
    }
    if let Some((_, value)) = text.split_once('=') {
        text = value.trim_start_matches(|character: char| {
            character.is_ascii_alphabetic() || " ._".contains(character)
        });
    }
    if let Some(last) = text.rfind([']', '}', ')', '"', '\'']) {
        let is_comment = ["#", "//"]
            .iter()
            .any(|mark| text[last + 1..].trim_start_matches([',', ';', ' ']).starts_with(mark));
        text = if is_comment { &text[..=last] } else { text };
    }
    let semicolons_end_rows = line.text().contains('[');
    for part in
        text.split(|character| "[]{}()".contains(character) || (character == ';' && semicolons_end_rows))
    {
        let strings = || part.split(['"', '\'']).skip(1).step_by(2);
        if strings().any(|string| string.len() > 1 && string.parse::<f64>().is_err())
            || strings().all(|string| string.len() > 1 && !string.contains('.')) && strings().next().is_some()
        {
            rows.extend(strings().map(|string| line.part(string)));
        } else if line.part(part).marks() > 0 || strings().next().is_some() {
            rows.push(line.part(part));
        }
    }
}

/// Numbers above the grid that give its size, either way round.
fn has_size_header(rows: &[Row]) -> bool {
    let [header, first, ..] = rows else { return false };
    let numbers: Vec<_> = header.words().take(3).map(|word| word.parse::<usize>().ok()).collect();
    let is_a_row = header.marks() == first.marks() && header.words().count() == first.words().count();
    let height = Some(rows.len() - 1);
    let fits = |width| {
        numbers == [height, width] || numbers == [width, height] || (numbers == [width] && width == height)
    };
    !is_a_row && [first.marks(), first.text().trim().len()].into_iter().any(|width| fits(Some(width)))
}

/// A title such as `# test` or `#2`, made only of a grid's characters, above rows of another length.
fn has_short_title(rows: &[Row]) -> bool {
    let [title, first, others @ ..] = rows else { return false };
    let (text, length) = (title.text().trim().as_bytes(), first.text().len());
    let is_worded = text
        .windows(2)
        .any(|pair| pair.iter().all(|byte| b"estEST".contains(byte)) || pair.eq_ignore_ascii_case(b"ex"));
    let is_numbered = matches!(text, [b'#', rest @ ..] if rest.trim_ascii().iter().all(u8::is_ascii_digit) && !rest.is_empty());
    let stands_out = !others.is_empty() && others.iter().all(|row| row.text().len() == length);
    !text.contains(&b'.')
        && stands_out
        && (is_worded || is_numbered)
        && (title.text().len() != length || text.contains(&b' '))
}

/// Blank lines mean nothing, unless there is a start on each side of one: that is two mazes.
fn check_one_maze(rows: &[Row]) -> Result<(), Notice> {
    let gap = |y: usize| rows[y].line.number - rows[y - 1].line.number;
    let spacing = if rows.len() > 2 { (1..rows.len()).map(gap).min().unwrap_or(0).max(1) } else { 1 };
    let has_start = |part: &[Row]| part.iter().any(|row| row.text().contains(['S', 's']));
    match (1..rows.len()).find(|&y| gap(y) > spacing) {
        Some(y) if has_start(&rows[..y]) && has_start(&rows[y..]) => {
            Err(Cause::BlankLine.at(rows[y - 1].line.number + 1))
        }
        _ => Ok(()),
    }
}

/// Where nothing marks an open cell, a blank line between two rows may be a row of them.
pub fn with_blank_rows<'a>(
    source: &Source<'a>,
    mut rows: Vec<Row<'a>>,
    is_row: &dyn Fn(&str) -> bool,
) -> Vec<Row<'a>> {
    for &blank in source.blanks.iter().filter(|blank| is_row(blank.text)).take(MAX_SIDE as usize + 1) {
        let y = rows.partition_point(|row| row.line.number < blank.number);
        if y > 0 && y < rows.len() {
            rows.insert(y, Row::whole(Line { text: "", ..blank }));
        }
    }
    rows
}
